export type Language = "en" | "zh";

/** The first of the language tags that the interface speaks. */
export function languageOf(tags: readonly string[]): Language {
  const spoken = tags
    .map((tag) => tag.toLowerCase().split("-")[0])
    .find((tag) => tag === "en" || tag === "zh");
  return spoken ?? "en";
}
