// Each piece of work is kept in the browser under its own id, so that tabs never overwrite one another's.
import type { Work } from "../work.ts";

const PREFIX = `nomic-speaker ${location.pathname} `;
const MOST_SENT = 3;

type Saved = Work & { savedAt: number };

/** A browser may forbid storage. The editor then works within one visit. */
function attempt<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export function loadWork(id: string): Saved | null {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null"));
}

/** Newest first. */
export function allWork(): Work[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const saved = keys.flatMap((key) => (key.startsWith(PREFIX) && loadWork(key.slice(PREFIX.length))) || []);
  return saved.sort((a, b) => b.savedAt - a.savedAt);
}

export function saveWork(work: Work): void {
  if (work.cards.length === 0 && !work.title && !work.comment && !work.original) forgetWork(work.id);
  else attempt(() => localStorage.setItem(PREFIX + work.id, JSON.stringify({ ...work, savedAt: Date.now() })));
  if (!work.sent) return;
  const allSent = allWork().filter(({ sent }) => sent);
  for (const { id } of allSent.slice(MOST_SENT)) forgetWork(id);
}

export function forgetWork(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** The id of the proposal that this tab is writing, so that edits begun on several rules' pages gather into it. */
export function workOfTab(): string | null {
  return attempt(() => sessionStorage.getItem(PREFIX));
}

export function setWorkOfTab(id: string): void {
  attempt(() => sessionStorage.setItem(PREFIX, id));
}

/** Calls back with the id of any work that another tab has changed. */
export function onSavedElsewhere(changed: (id: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed(key.slice(PREFIX.length)));
}
