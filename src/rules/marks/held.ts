import { readNumberWords } from "../../text/numbers.ts";
import { LIMITS } from "../limits.ts";
import { squash } from "./find-marks.ts";
import {
  type Held,
  heldBag,
  heldNumber,
  heldPlayer,
  heldWords,
  heldYesNo,
  NOTHING,
  type ValueKind,
  wordKey,
} from "./values.ts";

const WHOLE_NUMBER = /^[-+−–]? ?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?$/;
const QUOTED = /^(?:["“”„]([^"“”]*)["“”]|«([^»]*)»)$/;
/** A comma inside quotation marks is part of a thing's name. */
const THING = /\s*["“][^"“”]*["”]\s*(?=[,;]|$)|[^,;]+/g;
const COUNTED = /^(?<count>\d{1,4}) ?[x×] (?<thing>.+)$/;

function readWholeNumber(written: string): number | null {
  if (!WHOLE_NUMBER.test(written)) return null;
  return Number(written.replace(/[−–]/, "-").replace(/[, ]/g, "")) + 0;
}

/** A whole number, in figures or in words. */
export function readAmount(written: string): number | null {
  return readNumberWords(written) ?? readWholeNumber(written);
}

/** What stands between the quotation marks, or null if it is not all between one pair. */
export function quotedWords(written: string): string | null {
  const match = QUOTED.exec(written);
  return match && squash(match[1] ?? match[2] ?? "");
}

/** Words as they are kept: on one line, and without quotation marks around them. */
export function plainWords(written: string): string {
  const words = squash(written);
  return asOneLine(quotedWords(words) ?? words);
}

/** Control codes become spaces, as do the codes that reverse the direction of the text around them. */
export function asOneLine(words: string): string {
  return squash(words.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")).normalize();
}

/** Finds a player by what some words call them. */
export type FindPlayer = (name: string) => number | null;
type NameOf = (player: number) => string;

/** A value as it is written in commands, game files and rosters. Null where the text is not a value of that kind. */
export function readHeld({ kind }: { kind: ValueKind }, text: string, findPlayer: FindPlayer): Held | null {
  const words = plainWords(text);
  const isOneOf = (...keys: string[]): boolean => keys.includes(wordKey(words));
  switch (kind) {
    case "number": {
      const number = readWholeNumber(words);
      return number !== null && Math.abs(number) <= LIMITS.number ? heldNumber(number) : null;
    }
    case "words":
      return words.length <= LIMITS.words ? heldWords(words) : null;
    case "yes-no":
      return isOneOf("true", "yes", "false", "no") ? heldYesNo(isOneOf("true", "yes")) : null;
    case "player": {
      const player = findPlayer(words);
      return player !== null || isOneOf("nobody", "no one", "none") ? heldPlayer(player) : null;
    }
    case "bag":
      return wordKey(squash(text)) === "nothing" ? NOTHING : readThings(squash(text));
  }
}

/** As `readHeld` reads it. */
export function printHeld({ kind, value }: Held, nameOf: NameOf): string {
  if (kind === "player") return value === null ? "nobody" : nameOf(value);
  if (kind !== "bag") return String(value);
  const needsQuotes = (thing: string): boolean => /[,;]|^nothing$/i.test(thing) || COUNTED.test(thing);
  return value.map((thing) => (needsQuotes(thing) ? `"${thing}"` : thing)).join(", ") || "nothing";
}

/** For the export, which gives a player by name. */
export function heldAsJson({ kind, value }: Held, nameOf: NameOf): unknown {
  return kind === "player" && value !== null ? nameOf(value) : value;
}

/** `Hat, 3 x Map`. */
function readThings(text: string): Held<"bag"> | null {
  const things: string[] = [];
  for (const written of text.match(THING) ?? []) {
    const counted = COUNTED.exec(written.trim())?.groups;
    const thing = plainWords(counted?.thing ?? written);
    const count = Number(counted?.count ?? 1);
    if (thing.length > LIMITS.words || things.length + count > LIMITS.bag) return null;
    if (thing) things.push(...Array<string>(count).fill(thing));
  }
  return heldBag(things);
}
