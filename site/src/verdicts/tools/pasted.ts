/** What stands around a line in a post: a comment's mark, a prompt, a bullet, a list's number, quotes. */
const DECORATIONS = [/^(?:\/\/|#|>|[-*•]\s|\d+[.)]\s)\s*/, /^["'`“‘](.*)["'`”’]$/];
/** What stands between lines that are written on one, the likeliest first. */
const SEPARATORS = [/\s*(?:->|=>|→)\s*/, /\s*[,;，；、]\s*/, /\s+/];

/**
 * Reads an output as people write it down, such as `1, 4, 3, 2` or `// "start"`. A line is changed only
 * if it is not one that the model prints, and all that it becomes are.
 */
export function readPasted(text: string, printed: string[]): string {
  const exact = new Set(printed);
  const trimmed = new Map(printed.map((line) => [line.trim(), line]));
  const readings = (line: string): string[] => {
    const forms = [line.trim()];
    for (const decoration of DECORATIONS)
      forms.push(
        (forms.at(-1) ?? "").replace(decoration, (_, inner) => (typeof inner === "string" ? inner : "")),
      );
    return forms;
  };
  const known = (line: string): string | undefined =>
    readings(line)
      .map((form) => trimmed.get(form))
      .find((found) => found !== undefined);

  const read = (line: string): string[] => {
    if (exact.has(line)) return [line];
    if (line.trim() === "") return trimmed.has("") ? [line] : [];
    const whole = known(line);
    if (whole !== undefined) return [whole];
    for (const form of readings(line)) {
      for (const separator of SEPARATORS) {
        const parts = form.split(separator).filter(Boolean).map(known);
        if (parts.length > 0 && parts.every((part) => part !== undefined)) return parts;
      }
    }
    return [line];
  };
  return text.split("\n").flatMap(read).join("\n");
}
