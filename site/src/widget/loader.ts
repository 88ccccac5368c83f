// All that draws the stepper is in view/app.ts, which a post loads only when a widget opens.

export type App = typeof import("../view/app.ts").parts;

/** Absent until view/app.ts has run. The playground runs it before the element is defined. */
export let app: App | undefined;

export function provide(parts: App): void {
  app = parts;
}

export async function loadApp(): Promise<App> {
  return (await import("../view/app.ts")).parts;
}
