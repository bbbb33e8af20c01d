import { CARDINAL, cardinal } from "../../../text/numbers.ts";
import { matchAt, matchesFrom, oneOf, phrase } from "../../../text/patterns.ts";
import { squash, termName } from "../../marks/find-marks.ts";
import { isTermName, TERM_NAMES } from "../../term-table.ts";
import type { Instruction, Setting } from "../instruction.ts";
import { headingAt, ITEM_LABEL } from "../structure/headings.ts";
import type { Scanner } from "../structure/scanner.ts";
import { LINKING_WORDS, RULE } from "../words.ts";
import { readReference } from "./references.ts";

export const SETTING_OPENING = `set (?:the )?${oneOf(...TERM_NAMES)} (?:to|in)`;
const SETS = "set|change|raise|lower|increase|reduce";
const VALUE_FOLLOWS = String.raw`(?= (?:(?:to|at|from)\b|in ${RULE})| ?=)`;
const SET = phrase(
  `(?:${SETS}) (?:the )?(?:term )?["“]?(?<name>${oneOf(...TERM_NAMES)})["”]?(?: term)?${VALUE_FOLLOWS}`,
);
const IN = phrase("in");
const FROM = phrase(`from (?<was>${CARDINAL})`);
const TO = phrase("to(?: be)?(?::-?)?|at|=");
const NEXT_SETTING = phrase(`(?:[;,]| and| then){1,2} (?=${LINKING_WORDS}(?:set|award|give|grant|take|repeal) )`);
/** A quotation is matched whole, so that nothing inside it ends the value. */
const QUOTATION_OR_BREAK = /["“][^"“”]{0,400}["”]|\.(?=\s)|\n\s*|[;,]| (?=and|then)/g;
const WHOLE_NUMBER = phrase(`${CARDINAL}$`);

/** `Set quorum to 3`. */
export function readSetting(scanner: Scanner): Setting | null {
  const leading = scanner.take(IN) && readReference(scanner);
  if (leading) scanner.take(/[,:]/y);
  const { name = "" } = scanner.take(SET)?.groups ?? {};
  const term = termName(name);
  if (!isTermName(term)) return null;
  const rule = leading ?? (scanner.take(IN) && readReference(scanner));
  const from = scanner.take(FROM)?.groups?.was;
  if (!scanner.take(TO)) return null;
  scanner.skipBlanks();
  const value = readValue(scanner)
    .replace(/[.;,]$/, "")
    .replace(/^["“`]([^"“”`]*?)\.?["”`]$/, "$1");
  const was = from ? String(cardinal(from)) : null;
  return { verb: "set", term, rule, was, value: matchAt(WHOLE_NUMBER, value) ? String(cardinal(value)) : value };
}

function readValue(scanner: Scanner): string {
  const start = scanner.at;
  scanner.at = valueEnd(scanner);
  const value = squash(scanner.restore(start, scanner.at));
  scanner.take(/[.;,]/y);
  return value;
}

/** A value may be wrapped, so a line ends it only where something else plainly starts. */
function valueEnd(scanner: Scanner): number {
  const { text } = scanner;
  for (const { 0: found, index } of matchesFrom(QUOTATION_OR_BREAK, text, scanner.at)) {
    if (found === "." || found.startsWith("\n\n") || matchAt(NEXT_SETTING, text, index)) return index;
    if (!found.startsWith("\n")) continue;
    const next = index + found.length;
    const label = matchAt(ITEM_LABEL, text, next)?.[0] ?? "";
    // "3)" may be the end of a formula.
    const startsItem = /\w[.)]/.test(label) && !/^\d+\)/.test(label);
    const startsPart = startsItem || headingAt(text, next) || scanner.enclosureAt(next);
    if (startsPart || scanner.opensInstruction(scanner.afterLabel(next))) return index;
  }
  return text.length;
}

const GIVE = phrase("award|give|grant");
const POINTS = `(?<points>${CARDINAL}|an?) points?`;
const NAME = String.raw`[^\n.]{1,60}`;
const SOME_POINTS = `(?:${CARDINAL}|an?) points?`;
export const AWARD_OPENING = String.raw`(?:(?:award|give) (?:${NAME} ${SOME_POINTS}|${SOME_POINTS} to ${NAME})|take ${SOME_POINTS} from ${NAME})(?=[.!]?(?:\n|$))`;
const ENDS = String.raw`(?=[.!;]?(?:\n|$)|[.;] |,? and |, )`;
const PLAYER = String.raw`(?<player>[^\s,;]{1,60}?(?: [^\s,;]{1,60}?){0,4}?)`;
const POINTS_FIRST = phrase(`${POINTS} to ${PLAYER}${ENDS}`);
const PLAYER_FIRST = phrase(`${PLAYER} ${POINTS}${ENDS}`);
const AND = phrase(",? ?and|,");

/** `Award Bob 2 points` or `Give a point to Bob and 2 points to Cy`. */
export function readAwards(scanner: Scanner): Instruction[] | null {
  if (!scanner.take(GIVE)) return null;
  const readOne = (): Instruction | null => {
    const { player, points } = (scanner.take(POINTS_FIRST) ?? scanner.take(PLAYER_FIRST))?.groups ?? {};
    return player && points ? { verb: "award", player: squash(player), points: cardinal(points) } : null;
  };
  const first = readOne();
  if (!first) return null;
  const others = scanner.repeat(() => (scanner.take(AND) && !scanner.sees(GIVE) ? readOne() : null));
  scanner.take(/[.!;,]/y);
  return [first, ...others];
}

const AMOUNT = String.raw`(?:-?${CARDINAL}|an?\b|["“])`;
const GRANT_START = oneOf(
  `(?:award|give|grant) (?:${NAME}? )?${AMOUNT}`,
  `take ${AMOUNT}${NAME}? from`,
  `set ${NAME}? to`,
);
export const GRANT_OPENING = String.raw`${GRANT_START}[^\n]{1,100}(?=\n|$)`;
const GRANT = phrase(
  String.raw`(?=(?:award|give|grant|take(?=[^.]{1,100} from )(?! out)|set(?! the (?:text|title|wording) of (?:the )?rule))\s)`,
);

/** `Award Bo 5 Shells`, `Take 2 Shells from Bo` or `Set Warden to Carol`. The planner reads the words. */
export function readGrantSentence(scanner: Scanner): Instruction | null {
  if (!scanner.take(GRANT)) return null;
  return { verb: "grant", line: readValue(scanner).replace(/[.!;,]$/, "") };
}
