import type { Language } from "../messages/index.ts";
import { asSnippet, type Snippet } from "../snippet.ts";

/** The number is the format's version. */
const DRAFT = "twinloop.draft.1";
const LANGUAGE = "twinloop.language";

/** Storage throws when it is blocked or full. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The tab's own draft comes first, so that two tabs do not take each other's on a reload. */
export function loadDraft(): Snippet | undefined {
  return attempt(() =>
    asSnippet(JSON.parse(sessionStorage.getItem(DRAFT) ?? localStorage.getItem(DRAFT) ?? "{}")),
  );
}

/** Returns whether the draft was stored. */
export function saveDraft(draft: Snippet): boolean {
  const saved = attempt(() => {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(DRAFT, JSON.stringify(draft));
    return true;
  });
  return saved ?? false;
}

export function loadLanguage(): string | undefined {
  return attempt(() => localStorage.getItem(LANGUAGE)) ?? undefined;
}

export function saveLanguage(language: Language): void {
  attempt(() => localStorage.setItem(LANGUAGE, language));
}
