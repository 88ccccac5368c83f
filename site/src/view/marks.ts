/** What the code view shows on top of the text. Lines and columns count from 1. */
export interface Marks {
  /** The code that the current step is about. */
  running: { line: number; column: number; length: number } | undefined;
  problems: { line: number; column: number; message: string; severity: "error" | "warning" }[];
}
