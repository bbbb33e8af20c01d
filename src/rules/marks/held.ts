import { readNumberWords } from "../../text/numbers.ts";
import { LIMITS } from "../limits.ts";
import { squash } from "./find-marks.ts";
import {
  type Contents,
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

/** How the values of one kind are written in commands, game files, rosters and the export. */
interface Notation<Kind extends ValueKind> {
  /** Null where the text is not a value of this kind. */
  read(text: string, findPlayer: FindPlayer): Held<Kind> | null;
  /** As `read` reads it. */
  print(value: Contents[Kind], nameOf: NameOf): string;
  /** For the export, where the value is not fit for it as it is. */
  json?(value: Contents[Kind], nameOf: NameOf): string | null;
}

const isOneOf = (text: string, ...words: string[]): boolean => words.includes(wordKey(plainWords(text)));

const KINDS: { [Kind in ValueKind]: Notation<Kind> } = {
  number: {
    read(text) {
      const number = readWholeNumber(plainWords(text));
      return number !== null && Math.abs(number) <= LIMITS.number ? heldNumber(number) : null;
    },
    print: String,
  },
  words: {
    read: (text) => (plainWords(text).length <= LIMITS.words ? heldWords(plainWords(text)) : null),
    print: String,
  },
  "yes-no": {
    read: (text) => (isOneOf(text, "true", "yes", "false", "no") ? heldYesNo(isOneOf(text, "true", "yes")) : null),
    print: String,
  },
  player: {
    read(text, findPlayer) {
      const player = findPlayer(plainWords(text));
      return player !== null || isOneOf(text, "nobody", "no one", "none") ? heldPlayer(player) : null;
    },
    print: (player, nameOf) => (player === null ? "nobody" : nameOf(player)),
    json: (player, nameOf) => (player === null ? null : nameOf(player)),
  },
  bag: {
    read: (text) => (wordKey(squash(text)) === "nothing" ? NOTHING : readThings(squash(text))),
    print(bag) {
      const needsQuotes = (thing: string): boolean => /[,;]|^nothing$/i.test(thing) || COUNTED.test(thing);
      return bag.map((thing) => (needsQuotes(thing) ? `"${thing}"` : thing)).join(", ") || "nothing";
    },
  },
};

export function readHeld({ kind }: { kind: ValueKind }, text: string, findPlayer: FindPlayer): Held | null {
  return KINDS[kind].read(text, findPlayer);
}

export function printHeld<Kind extends ValueKind>({ kind, value }: Held<Kind>, nameOf: NameOf): string {
  return KINDS[kind].print(value, nameOf);
}

export function heldAsJson<Kind extends ValueKind>({ kind, value }: Held<Kind>, nameOf: NameOf): unknown {
  const { json } = KINDS[kind];
  return json ? json(value, nameOf) : value;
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
