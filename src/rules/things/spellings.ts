import type { Spellings, ThingKind } from "../marks/holding.ts";
import { wordKey } from "../marks/values.ts";

/** Signs beside figures stay, since "1.2" and "12" are different things. */
function unpunctuated(name: string): string {
  return wordKey(name)
    .replace(/(?<=\p{L})['.]/gu, "")
    .replace(/(?<=\p{L})-(?=\p{L})/gu, " ")
    .replace(" & ", " and ");
}

export function spellingsOf(things: Iterable<{ name: string }>): Spellings {
  const names = new Map<string, string | null>();
  for (const { name } of things) {
    const key = unpunctuated(name);
    names.set(key, names.has(key) ? null : name);
  }
  return { names, firstWords: new Set([...names.keys()].map(firstWordOf)) };
}

function firstWordOf(name: string): string {
  return name.split(" ", 1)[0] ?? "";
}

/** The one listed thing that has this name but for its punctuation, as "Kings Cross" is King's Cross. */
export function listedLike(kind: ThingKind | undefined, written: string): string | null {
  return kind?.spellings.names.get(unpunctuated(written)) ?? null;
}

export function startsLikeListed(kind: ThingKind | undefined, written: string): boolean {
  return kind?.spellings.firstWords.has(firstWordOf(unpunctuated(written))) ?? false;
}
