import { oneOf, phrase } from "../../../text/patterns.ts";
import type { Instruction, ReEnactment, Reference } from "../instruction.ts";
import type { Scanner } from "../structure/scanner.ts";
import { couldBeTitle } from "../titles.ts";
import { INSTRUCTION_END, NUMBER, PASSIVE, PROPOSAL_WORD, RULE, RULE_WORD } from "../words.ts";
import { LIST_JOINER } from "./references.ts";
import { IN_BRACKETS, takeTitle, withoutQuotes } from "./written-titles.ts";

const QUOTED_TITLE = phrase(',? ?["“](?<title>[^"“”]{1,100})["”]');

const UNDO =
  "(?:undo|revert|reverse|roll back) (?:(?:all )?(?:the )?(?:changes|edits|effects?|amendments?) (?:of|from|made (?:by|in)) )?";
const PROPOSAL = `${PROPOSAL_WORD}#?`;
const IS_UNDONE = `${PASSIVE} (?:undone|reverted|reversed|rolled back)`;
export const UNDOING_OPENING = oneOf(
  String.raw`${UNDO}${PROPOSAL}\d{1,9}`,
  String.raw`${PROPOSAL}\d{1,9} ${IS_UNDONE}`,
);
const UNDOING = { active: phrase(`${UNDO}(?=${PROPOSAL})`), passive: phrase(IS_UNDONE) };
const PROPOSAL_NUMBER = phrase(String.raw`(?:${PROPOSAL})?(?<number>\d{1,9})`);

const RE_ENACT = "(?:re-?enact|reinstate|restore|revive|bring back|un-?repeal) (?:the )?(?:repealed |former |old )?";
const IS_RE_ENACTED = `${PASSIVE} (?:re-?enacted|reinstated|restored|revived)`;
export const RE_ENACTMENT_OPENING = oneOf(`${RE_ENACT}${RULE}`, `${RULE} ${IS_RE_ENACTED}`);
const RE_ENACTING = { active: phrase(`${RE_ENACT}(?=${RULE})`), passive: phrase(IS_RE_ENACTED) };
const RULE_NUMBER = phrase(`${RULE_WORD}?(?<number>${NUMBER})`);
const NEW_NUMBER = phrase(`,? ?(?:as|numbered|with the number) ${RULE_WORD}?(?<number>${NUMBER})`);

/** `Undo Proposal 101.` Of several, the latest is undone first, since it may rest on the others. */
export function readUndoing(scanner: Scanner): Instruction[] | null {
  const named = readNamed(scanner, UNDOING, PROPOSAL_NUMBER);
  if (!named || !scanner.take(INSTRUCTION_END)) return null;
  const proposals = named.map(({ number }) => Number(number)).sort((a, b) => b - a);
  return proposals.map((proposal) => ({ verb: "undo", proposal }));
}

/** `Re-enact Rule 7.` or `Re-enact Rule 7 as Rule 12.` */
export function readReEnactment(scanner: Scanner): ReEnactment[] | null {
  const named = readNamed(scanner, RE_ENACTING, RULE_NUMBER);
  const as = named?.length === 1 ? (scanner.take(NEW_NUMBER)?.groups?.number ?? null) : null;
  return named && scanner.take(INSTRUCTION_END) ? named.map((rule) => ({ verb: "re-enact", ...rule, as })) : null;
}

interface Named extends Reference {
  number: string;
}

/** A verb with one or more numbers after it or before it, each perhaps with its title. */
function readNamed(scanner: Scanner, verb: { active: RegExp; passive: RegExp }, numbered: RegExp): Named[] | null {
  const isActive = scanner.take(verb.active) !== null;
  const readOne = (): Named | null => {
    const number = scanner.take(numbered)?.groups?.number;
    if (!number) return null;
    const title = withoutQuotes(takeTitle(scanner, IN_BRACKETS) || takeTitle(scanner, QUOTED_TITLE));
    return !title || couldBeTitle(title) ? { number, title: title || null } : null;
  };
  const first = readOne();
  const named = first && [first, ...scanner.repeat(() => scanner.take(LIST_JOINER) && readOne())];
  return isActive || scanner.take(verb.passive) ? named : null;
}
