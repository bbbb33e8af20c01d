import { diffChars } from "diff";

const MOST_EDITS = 4;
const MOST_OFFERED = 3;

/** The candidate that `written` is most likely a slip for. Case does not count, and longer words may differ more. */
export function nearest<Word extends string>(written: string, candidates: readonly Word[]): Word | undefined {
  return nearestFew(written, candidates)[0];
}

/** The same, and those that are next most likely. */
export function nearestFew<Word extends string>(written: string, candidates: readonly Word[]): Word[] {
  const fold = (words: string): string => words.normalize("NFKC").toLowerCase();
  const distanceTo = (candidate: string): number => {
    const maxEditLength = Math.min(MOST_EDITS, Math.floor((written.length + candidate.length) / 4));
    const changes = diffChars(fold(written), fold(candidate), { maxEditLength });
    return changes?.reduce((sum, { added, removed, count }) => sum + (added || removed ? count : 0), 0) ?? Infinity;
  };
  return candidates
    .map((candidate) => ({ candidate, distance: distanceTo(candidate) }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_OFFERED)
    .map(({ candidate }) => candidate);
}
