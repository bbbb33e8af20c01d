import { nameKey } from "../../text/names.ts";
import { tablesIn } from "../../text/tables.ts";
import { LIMITS } from "../limits.ts";
import { byPrecedence, type Wording } from "../rule.ts";
import { declareKinds } from "../things/declare-kinds.ts";
import { holdingOfKind, readKindName } from "../things/thing-kind.ts";
import { isReserved, meansScore, nameKeyOf, readName } from "./declared-names.ts";
import { findMarks } from "./find-marks.ts";
import { plainWords, quotedWords, readAmount } from "./held.ts";
import { Declared, type Holding, SCORE } from "./holding.ts";
import { DECLARATIONS, mechanicNamed, type RuleMark, readsTable } from "./mark-names.ts";
import { type MarkProblem, malformed, orProblem, suggesting } from "./mark-problem.ts";
import { type Held, heldNumber, heldWords, heldYesNo, NOBODY, NOTHING, wordKey } from "./values.ts";

const STARTS = new Map<string, Held>([
  ["true", heldYesNo(true)],
  ["yes", heldYesNo(true)],
  ["false", heldYesNo(false)],
  ["no", heldYesNo(false)],
  ["nothing", NOTHING],
  ["nobody", NOBODY],
]);

export function isDeclaration({ name }: Pick<RuleMark, "name">): boolean {
  return DECLARATIONS.some((each) => each === mechanicNamed(name));
}

export function declaresHolding(mark: Pick<RuleMark, "name">): boolean {
  return isDeclaration(mark) && !readsTable(mark);
}

/** Every well-closed mark, those that take precedence first. */
export function marksOf(rules: readonly Wording[]): RuleMark[] {
  return byPrecedence(rules.filter(({ text }) => text.includes("[["))).flatMap((rule) => [...marksIn(rule).values()]);
}

/** The well-closed marks of one rule, by where they start in its text. */
export function marksIn({ number: rule, text }: Wording): Map<number, RuleMark> {
  const found = findMarks(text);
  const tables = found.some(readsTable) ? tablesIn(text) : [];
  const marks = new Map<number, RuleMark>();
  for (const { name, label, value, start, end } of found) {
    if (!value) continue;
    const mark: RuleMark = { name, value, rule };
    if (mechanicNamed(name) === "each thing has") mark.thingKind = label.split(" ").slice(1, -1).join(" ");
    const table = readsTable(mark) && tables.find((each) => each.start >= end);
    if (table) mark.rows = table.rows.map(({ cells }) => cells.map((cell) => cell.text));
    marks.set(start, mark);
  }
  return marks;
}

export function declaredIn(rules: readonly Wording[]): Declared {
  return declare(marksOf(rules));
}

/** Of two marks that give one name, the first holds. */
export function declare(marks: readonly RuleMark[]): Declared {
  const declared = new Map([[SCORE.key, SCORE]]);
  const holdings = marks.filter(declaresHolding).flatMap((mark) => orProblem(() => readDeclaration(mark)).read ?? []);
  for (const holding of holdings.filter(({ owner }) => owner !== "thing")) {
    if (declared.has(nameKeyOf(holding))) continue;
    if (holding.isScore && declared.get(holding.key) !== SCORE) continue;
    declared.set(holding.key, holding).set(nameKeyOf(holding), holding);
  }
  return new Declared(declared, declareKinds(marks.filter(readsTable), holdings));
}

/** Throws what `orProblem` catches. */
export function readDeclaration({ name: mark, value, rule, thingKind }: RuleMark): Holding {
  if (mark === "score is called") return { ...SCORE, name: readName(quotedWords(value) ?? value), rule };
  const [, written, start] = /^([^=]*?) ?= ?(.*?)[.;]?$/.exec(value) ?? [];
  if (!written || !start) return malformed(withoutEquals(value));
  const name = readName(written);
  const held = readStart(start, name, mark === "the game has" ? name : `${name} of every ${thingKind ?? "player"}`);
  if (thingKind !== undefined) return holdingOfKind(readKindName(thingKind), name, held, rule);
  const owner = mark === "the game has" ? "game" : "player";
  const secret = mark === "each player secretly has";
  return { key: nameKeyOf({ name }), name, kind: held.kind, owner, secret, start: held, rule };
}

/** "10 Shells" and "Shells: 10" are what players write first. */
function withoutEquals(value: string): MarkProblem {
  const found = /^(?<count>\d{1,9}) (?<name>.+)$/.exec(value) ?? /^(?<name>.+?):? (?<count>\d{1,9})$/.exec(value);
  const { count, name = value } = found?.groups ?? {};
  if (meansScore(name)) return { reason: "points-declared" };
  const isFree = count && orProblem(() => readName(name)).read && !isReserved(nameKeyOf({ name }));
  return { reason: "bad-declaration", ...suggesting(isFree ? `${name} = ${count}` : undefined) };
}

function readStart(written: string, name: string, whose: string): Held {
  const number = /^an?$/i.test(written) ? null : readAmount(written);
  if (number !== null) {
    if (Math.abs(number) > LIMITS.number) malformed({ reason: "number-too-large", limit: LIMITS.number });
    return heldNumber(number);
  }
  if (quotedWords(written) !== null) return heldWords(shortWords(plainWords(written)));
  const start = STARTS.get(wordKey(written));
  if (start !== undefined) return start;
  const meant = meantStart(written);
  if (meant || !BARE_WORDS.test(written))
    malformed({ reason: "bad-start", ...suggesting(meant && `${name} = ${meant}`) });
  return malformed({ reason: "office-or-words", name, whose, start: written });
}

/** Words without their quotation marks. "None" could as well be 0, an empty bag or an empty office. */
const BARE_WORDS = /^(?!(?:none|null|me)$)\p{L}[\p{L}\p{M}\p{N} .'’-]{0,79}$/iu;

function meantStart(written: string): string | undefined {
  if (/^(?:empty|\[ ?\]|\{ ?\})$/i.test(written)) return "nothing";
  if (/^(?:no[- ]?one|vacant)$/i.test(written)) return "nobody";
  const [, words] = /^['‘]([^"“”]{0,80})['’]$/.exec(written) ?? [];
  if (words !== undefined) return `"${words}"`;
  return /^\p{Sc}?(\d{1,9})(?: (?!hundred|thousand|[mb]illion|dozen)\p{L}+)?$/u.exec(written)?.[1];
}

/** A mark alone does not show whether `Keeper = Bob` names a player. With the players' names that is plain. */
export function amongPlayers(problem: MarkProblem, players: readonly { name: string }[]): MarkProblem {
  if (problem.reason !== "office-or-words") return problem;
  return players.some(({ name }) => nameKey(name) === nameKey(problem.start))
    ? { ...problem, reason: "office-start" }
    : { reason: "players-start", instead: `${problem.name} = "${problem.start}"` };
}

export function shortWords(words: string): string {
  if (words.length > LIMITS.words) malformed({ reason: "too-many-characters", what: "words", limit: LIMITS.words });
  return words;
}
