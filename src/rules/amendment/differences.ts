import { diffWordsWithSpace } from "diff";
import type { Span } from "../../text/spans.ts";

/** A stretch of an old text, and the words that take its place. */
export interface Difference extends Span {
  words: string;
}

/** In order, and no two of them touch. Null where more than `most` words differ, since finding them would be slow. */
export function differencesBetween(old: string, fresh: string, most: number): Difference[] | null {
  const parts = diffWordsWithSpace(old, fresh, { maxEditLength: most });
  if (!parts) return null;
  const differences: Difference[] = [];
  let start = 0;
  for (const { value, added, removed } of parts) {
    const end = added ? start : start + value.length;
    if (added || removed) differences.push({ start, end, words: added ? value : "" });
    start = end;
  }
  return merged(differences, 0, old);
}

/** Joins the differences that at most `gap` characters of the old text keep apart. */
export function merged(differences: Difference[], gap: number, old: string): Difference[] {
  const joined: Difference[] = [];
  for (const next of differences) {
    const last = joined.at(-1);
    if (!last || next.start - last.end > gap) joined.push({ ...next });
    else [last.words, last.end] = [last.words + old.slice(last.end, next.start) + next.words, next.end];
  }
  return joined;
}
