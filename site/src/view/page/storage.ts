import type { Language } from "../messages/index.ts";
import { asSnippet, ownHost, type Snippet } from "../snippet.ts";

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

function storedDrafts(): string[] {
  const texts = [attempt(() => sessionStorage.getItem(DRAFT)), attempt(() => localStorage.getItem(DRAFT))];
  return texts.filter((text) => typeof text === "string");
}

/** Code is not given up for the sake of an unknown host or kind. */
function readDraft(text: string): Snippet | undefined {
  const fields = attempt(() => ({ ...JSON.parse(text) })) ?? {};
  return asSnippet(fields) ?? asSnippet({ code: fields.code, host: ownHost(), kind: "js" });
}

/** The tab's own draft comes first, so that two tabs do not take each other's on a reload. */
export function loadDraft(): Snippet | undefined {
  return storedDrafts().map(readDraft).find(Boolean);
}

/** Whether there is a draft, readable or not. */
export function hasDraft(): boolean {
  return storedDrafts().length > 0;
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
