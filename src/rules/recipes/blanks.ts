import { LEADING_BULLET } from "../../text/lists.ts";
import { CARDINAL } from "../../text/numbers.ts";
import { LIMITS } from "../limits.ts";
import { isReserved, nameKeyOf, readName } from "../marks/declared-names.ts";
import { plainWords, readAmount } from "../marks/held.ts";
import { type Declared, findHolding } from "../marks/holding.ts";
import { orProblem } from "../marks/mark-problem.ts";
import { samePlural, wordKey } from "../marks/values.ts";
import type { Blank, HoldingBlank, TableBlank } from "./recipe.ts";

export type Row = [name: string, value: string];

/** What a recipe's text is given for one blank. */
export type Filling = string | number | string[] | Row[];

/** Nothing in these words can end a mark, a step, a slot or a cell, so a blank adds no mark of its own. */
const PLAIN_WORDS = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’.&-]*$/u;
const NAME_AND_NUMBER = new RegExp(
  String.raw`^(?:an? )?(?<name>.+?)(?: (?:for|at|costs?|[-–]) | ?[:=|(] ?| )(?<number>${CARDINAL})\)?$`,
  "iu",
);

/** What the game has that this blank may name. The likeliest comes first. */
export function holdingsFor(
  { of }: HoldingBlank,
  { holdings, score, thingKinds }: Declared,
): readonly { name: string }[] {
  if (of === "kind") return thingKinds;
  const open = holdings.filter(({ secret }) => !secret);
  if (of === "office") return open.filter(({ owner, kind }) => owner === "game" && kind === "player");
  const own = open.filter(({ owner, kind }) => owner === "player" && kind === of);
  if (of === "bag") return own;
  // A number that players start with is more likely to be money than one that starts at nothing.
  return [...own.toSorted((a, b) => Number(a.start.value === 0) - Number(b.start.value === 0)), score];
}

/** The game's own spelling of what these words name, if it suits the blank. */
export function knownName(blank: HoldingBlank, words: string, declared: Declared): string | undefined {
  const found = blank.of === "kind" ? declared.thingKind(words) : findHolding(declared.all, words);
  return holdingsFor(blank, declared).find((each) => each === found)?.name;
}

/** What a blank that is left out stands for in this game, as a player would write it. */
export function defaultOf(blank: Blank, declared: Declared): string {
  switch (blank.is) {
    case "choice":
      return blank.choices[0] ?? "";
    case "new name":
      return blank.names.find((name) => isFree(name, declared)) ?? `New ${blank.names[0]}`;
    case "holding": {
      const { orWord, orNew = "", prefersNew } = blank;
      const [likeliest] = prefersNew ? [] : holdingsFor(blank, declared);
      return (
        orWord ??
        knownName(blank, orNew, declared) ??
        likeliest?.name ??
        (isFree(orNew, declared) ? orNew : `New ${orNew}`)
      );
    }
    default:
      return String(blank.default);
  }
}

/** Null where what was written does not suit the blank. */
export function readBlank(blank: Blank, written: string, declared: Declared): Filling | null {
  const words = plainWords(written.replace(/[.,;]\s*$/, ""));
  switch (blank.is) {
    case "number": {
      const number = readAmount(words);
      return number !== null && number >= blank.least && number <= (blank.most ?? LIMITS.number) ? number : null;
    }
    case "choice":
      return blank.choices.find((choice) => wordKey(choice) === wordKey(words)) ?? null;
    case "words":
      return arePlain([words]) ? words : null;
    case "list":
      return readList(written);
    case "new name":
      return isFree(words, declared) ? words : null;
    case "holding":
      if (wordKey(words) === blank.orWord) return blank.orWord;
      return knownName(blank, words, declared) ?? (blank.orNew && isFree(words, declared) ? words : null);
    case "table":
      return readRows(blank, written);
  }
}

export function isPlainName(words: string): boolean {
  return arePlain([words]) && orProblem(() => readName(words)).problem === null;
}

function isFree(name: string, declared: Declared): boolean {
  if (!isPlainName(name) || isReserved(nameKeyOf({ name }))) return false;
  return !findHolding(declared.all, name) && !declared.thingKind(name);
}

function arePlain(names: readonly string[]): boolean {
  return names.length > 0 && names.every((name) => PLAIN_WORDS.test(name) && name.length <= LIMITS.words);
}

function itemsIn(written: string, separator: RegExp): string[] {
  return written
    .trim()
    .replace(/\.$/, "")
    .split(separator)
    .map((item) => plainWords(item).replace(LEADING_BULLET, ""))
    .filter((item) => item !== "");
}

function readList(written: string): string[] | null {
  const names = itemsIn(written, /[,;\n](?: ?(?:and|or) )?/).map(plainWords);
  return names.length > 1 && arePlain(names) ? names : null;
}

/** The rows of a table, for its rule and for the editor's grid. */
export function readRows({ holds }: TableBlank, written: string): Row[] | null {
  const rows =
    holds === "number"
      ? itemsIn(written, /[,;\n](?: ?and )?|(?<=\d) and /).map(readNumberRow)
      : itemsIn(written, /[;\n]/).map(readListRow);
  if (rows.length === 0 || !rows.every((row) => row !== null)) return null;
  const isRepeated = ([name]: Row, index: number): boolean =>
    rows.slice(0, index).some(([other]) => samePlural(wordKey(other), wordKey(name)));
  // Two rows of a map with one name are branches, but a thing cannot have two prices.
  return holds === "number" && rows.some(isRepeated) ? null : rows;
}

/** As `readRows` reads them. */
export function printRows({ holds }: TableBlank, rows: readonly Row[]): string {
  return holds === "number"
    ? rows.map((row) => row.join(" ")).join(", ")
    : rows.map((row) => row.join(": ")).join("; ");
}

function readNumberRow(written: string): Row | null {
  const { name = "", number = "" } = (written.length < 2 * LIMITS.words && NAME_AND_NUMBER.exec(written)?.groups) || {};
  // "Hat 3 Map 5" has more likely lost a comma than it names one thing.
  const isOneName = arePlain([plainWords(name)]) && !/^[^"“]* \d+ /.test(name);
  return isOneName ? [plainWords(name), String(readAmount(number))] : null;
}

function readListRow(written: string): Row | null {
  const [name = "", stops = "", more] = written.split(/ ?: ?/);
  const list = readList(stops);
  return list && more === undefined && arePlain([name]) ? [name, list.join(", ")] : null;
}
