import { allPlayers } from "../game/people.ts";
import type { Game } from "../game/state.ts";
import { hideKeys } from "../mail/reply-key.ts";

/** Gives plain data back with every text in it made fit for the viewer. */
export type Mask = <Value>(value: Value) => Value;

const LETTER_OR_DIGIT = String.raw`[\p{L}\p{M}\p{N}]`;
/** RFC 6531 allows any script. A slash is legal too, but far more often part of a link around the address. */
const BARE_NAME = String.raw`[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}.!#$%&'’*+=?^_\x60{|}~-]{0,63}`;
const QUOTED_NAME = String.raw`"[^"\n]{1,64}"`;
/** As typed, full width, and as links and HTML spell it. */
const AT = "(?:[@＠]|%(?:25)?40|&#0*64;|&#x0*40;|&commat;)";
const LABEL = String.raw`${LETTER_OR_DIGIT}(?:[\p{L}\p{M}\p{N}-]{0,61}${LETTER_OR_DIGIT})?`;
/** No top-level domain starts with a digit or is one letter long, which tells an address from "3@2.50". */
const DOMAIN = String.raw`(?:${LABEL}(?:[.．。]|%2E)){1,20}(?=\p{L}${LETTER_OR_DIGIT})${LABEL}`;
const NUMERIC_HOST = String.raw`\[(?:IPv6:)?[\da-f.:]{7,45}\]|\d{1,3}(?:\.\d{1,3}){3}`;
const ADDRESS = new RegExp(
  `(?:${BARE_NAME}|${QUOTED_NAME})${AT}(?:${DOMAIN}|${NUMERIC_HOST}|(?<bareHost>${LABEL}))`,
  "giu",
);
const HAS_AT = new RegExp(AT, "i");
const WORTH_A_LOOK = new RegExp(`${AT}|nk-`, "i");

/**
 * Each address is masked by a character of its own from a plane that Unicode leaves empty, so that a diff still shows
 * a change from one address to another. `showMasks` turns them into words.
 */
const MASKS = { first: 0xd0000, count: 0xfffe, pattern: /[\udb00-\udb3f][\udc00-\udfff]/g };

export function showMasks(text: string, words: string): string {
  return text.replace(MASKS.pattern, words);
}

export const unmasked: Mask = (value) => value;

/** Hides keys, and every address but the game's own, since one that is nobody's today may have been a player's. */
export function publicMask(game: Game): Mask {
  const personal = new Set([
    ...allPlayers(game).flatMap(({ addresses }) => addresses),
    ...game.moderators,
    ...game.watchers,
  ]);
  const forum = game.debate?.toLowerCase().match(ADDRESS) ?? [];
  const shown = new Set([game.address, ...forum.filter((address) => !personal.has(address))]);
  const masks = new Map<string, string>();

  function maskAddress(found: string, bareHost: string | undefined): string {
    const address = found.toLowerCase();
    if (shown.has(address) || (bareHost && !personal.has(address))) return found;
    const mask = masks.get(address) ?? String.fromCodePoint(MASKS.first + (masks.size % MASKS.count));
    masks.set(address, mask);
    return mask;
  }
  const maskLine = (line: string): string => (HAS_AT.test(line) ? line.replace(ADDRESS, maskAddress) : line);
  const maskText = (text: string): string => (WORTH_A_LOOK.test(text) ? hideKeys(text).replace(/.+/g, maskLine) : text);
  // What has nothing to hide is not copied. Keys are masked too, since values are kept under the names of things.
  function masked(value: unknown): unknown {
    if (!isWorthALook(value)) return value;
    if (typeof value === "string") return maskText(value);
    if (Array.isArray(value)) return value.map(masked);
    return Object.fromEntries(Object.entries(value as object).map(([key, inner]) => [maskText(key), masked(inner)]));
  }
  return masked as Mask;
}

/** Whether a value may have anything to mask. All that a page shows passes through here, so it allocates nothing. */
function isWorthALook(value: unknown): boolean {
  if (typeof value === "string") return WORTH_A_LOOK.test(value);
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some(isWorthALook);
  for (const key in value)
    if (WORTH_A_LOOK.test(key) || isWorthALook((value as Record<string, unknown>)[key])) return true;
  return false;
}
