/** What stands around a line, from the outside in. */
const DECORATIONS = [
  /\p{Cc}\[[\d;]*m/gu, // a terminal's colours
  /^\d{4}-\d\d-\d\dT[\d:.]+Z\s+/, // a log's time
  /^(?:\/\/|#|>|[-*•]\s|\d+[.)]\s)\s*/, // a comment's mark, a prompt, a bullet or a list's number
  /^["'`“‘]|["'`”’]$/g,
];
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
    for (const decoration of DECORATIONS) forms.push((forms.at(-1) ?? "").replace(decoration, ""));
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
