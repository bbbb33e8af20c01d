import { CONDITION_OR_TIME_WORD } from "../../../text/conditions.ts";
import { LIST_LABEL } from "../../../text/lists.ts";
import { anywhere, atStart, matchAt, matchesAny, matchesFrom, phrase } from "../../../text/patterns.ts";
import { endsSentence, STOP, splitSentences } from "../../../text/sentences.ts";
import { hasRows } from "../../../text/tables.ts";
import { startsInLowerCase } from "../../../text/words.ts";
import type { Doubt, Guess } from "../../plan.ts";
import { giveUp } from "../doubt.ts";
import type { Reference } from "../instruction.ts";
import { findLoosely } from "../passages.ts";
import { isOneOffAct } from "../structure/asides.ts";
import { ENCLOSED } from "../structure/outline.ts";
import { LIMITS_PROPOSAL } from "../structure/remarks.ts";
import { isRider } from "../structure/riders.ts";
import type { Scanner } from "../structure/scanner.ts";
import { taskIn } from "../structure/signs.ts";
import * as signs from "../structure/text-signs.ts";
import { isRemarkLike, voiceOf } from "../structure/voice.ts";
import { IMPERATIVE, RULE } from "../words.ts";
import { I_PROPOSE } from "./instructions.ts";
import { readReference } from "./references.ts";
import { EDIT_START } from "./tokens.ts";

// What a passage that is no instruction, no text and no marked remark probably is.

const NEXT_SENTENCE = new RegExp(String.raw`\n\n|${STOP}\s+|\n(?=\ufffc)|$`, "g");
const LINE_START = new RegExp(String.raw`(?:^|\n)\s*(?:${LIST_LABEL} +)?`, "g");
const LEADS_ON = /(?:[:,;]-?|\.\.\.|…)$/;
/** These take back or narrow what stands before them. */
const RETRACTS = atStart(
  "but|except|not|or|just (?:kidding|joking)|on second thoughts?|actually|ignore|do not|don['’]t",
);
const CHANGES_RULES = anywhere(String.raw`rules?(?:set)?|sections?|proposals?|R\d+|(?!make)${IMPERATIVE}`);
/** "Nobody uses it" and "It is dull" could be law, but beside an instruction they explain it. */
const ABOUT_THE_CHANGE = atStart("(?:no ?body|no one|it|they)\\b(?! (?:may|must|shall|can))");
const A_PROPOSAL = anywhere(String.raw`proposal #?\d+`);
const EDITS_RULE = anywhere(`${RULE}[^.]{0,100} ${IMPERATIVE}`, `${IMPERATIVE} ${RULE}`);
const HEDGES = anywhere(CONDITION_OR_TIME_WORD, "as (?:of|from|soon)|next|maybe|perhaps");
const CONDITIONAL = atStart(CONDITION_OR_TIME_WORD);
const STARTS_WITH_CONDITION = phrase(`(?:only )?${CONDITION_OR_TIME_WORD}|should`);
const OTHER_INSTRUCTION = phrase("create|enact");
const NUMBERED_START = phrase(String.raw`${RULE}|\d+\.\d|\d{3}`);

/** Whether the passage that starts here opens with neither an instruction nor a number. */
export function startsAsProse(scanner: Scanner): boolean {
  return !scanner.opensInstruction(scanner.next) && !scanner.sees(NUMBERED_START);
}

/** Why the passage that starts here could not be read as an instruction. */
export function doubtAboutPassage(scanner: Scanner): Doubt {
  const text = scanner.excerpt();
  const isConditional = scanner.sees(STARTS_WITH_CONDITION) && /\b(?:rule \d|set )/i.test(text);
  if (isConditional || signs.CONDITION.test(text)) return { reason: "condition", text };
  const appoints = /^make \p{L}+ (?:the|an?) /iu.test(text) && !/rule/i.test(text);
  const isLikeInstruction = !startsAsProse(scanner) || scanner.sees(EDIT_START) || scanner.sees(OTHER_INSTRUCTION);
  return { reason: isLikeInstruction && !appoints ? "not-understood" : "prose", text };
}

/**
 * Guesses at the passage that starts here, or gives up with the doubt. It moves past a remark or a task. `mayBeRule`
 * says that the passage opens a proposal which has no type.
 */
export function guessAboutProse(scanner: Scanner, doubt: Doubt, mayBeRule: boolean): Guess["kind"] {
  const { guesses } = scanner;
  if (!guesses.areAllowed) giveUp(doubt);
  const end = endOfPassage(scanner);
  const text = scanner.restore(scanner.at, end).trim();
  const isAllProse = mayBeRule && !hasInstructionAfter(scanner, end);
  const kind = isAllProse ? (isLikeRule(text, scanner) ? "enactment" : null) : kindOf(text, scanner);
  if (!kind) giveUp(doubt);
  guesses.made.push({ kind, text: kind === "task" ? (taskIn(text) ?? text) : text });
  if (kind !== "enactment") scanner.at = end;
  return kind;
}

function kindOf(passage: string, { context }: Scanner): "remark" | "task" | null {
  const words = passage.replace(/^\[{1,2}|\]{1,2}$|^\(|\)$/g, "");
  const bearsOnProposal = (sentence: string): boolean =>
    isRider(sentence) || matchesAny(sentence, LIMITS_PROPOSAL, RETRACTS, signs.PROVISO, signs.CONDITION);
  const isSetOut = LEADS_ON.test(words) || startsInLowerCase(passage) || words.includes(ENCLOSED) || hasRows(words);
  if (isSetOut || splitSentences(words).some(bearsOnProposal) || signs.FURTHER_INSTRUCTION.test(words)) return null;
  if (taskIn(words)) return "task";
  const voice = voiceOf(words, "");
  const isAct = signs.COMMAND.test(words) || voice === "order" || isOneOffAct(words, context);
  if (isAct) return CHANGES_RULES.test(words) || CONDITIONAL.test(words) ? null : "task";
  const explains = voice === "talk" && (isRemarkLike(words) || words.split(" ").length < 4);
  return explains || words !== passage || ABOUT_THE_CHANGE.test(words) ? "remark" : null;
}

function isLikeRule(passage: string, { context }: Scanner): boolean {
  const voice = voiceOf(passage, "");
  const isStatement = voice === "talk" ? !isRemarkLike(passage) && endsSentence(passage) : voice !== "order";
  return isStatement && !isOneOffAct(passage, context) && !A_PROPOSAL.test(passage) && !EDITS_RULE.test(passage);
}

/** A passage runs to the end of its paragraph, or to a sentence that starts an instruction. */
function endOfPassage(scanner: Scanner): number {
  const { masked } = scanner;
  for (const found of matchesFrom(NEXT_SENTENCE, masked, scanner.at)) {
    const next = found.index + found[0].length;
    const isBreak = /\n\n/.test(found[0]) || masked[next] === ENCLOSED || next === masked.length;
    if (isBreak || scanner.opensInstruction(next)) return found.index + found[0].trimEnd().length;
  }
  return masked.length;
}

function hasInstructionAfter(scanner: Scanner, from: number): boolean {
  const starts = [...scanner.masked.slice(from).matchAll(LINE_START)];
  return starts.some(({ 0: lead, index }) => scanner.opensInstruction(from + index + lead.length));
}

const LEADING_REASON = phrase(
  String.raw`(?:(?:since|because|as|in order to|to (?!the |rule))[^,.:"“]{1,200},|[^.:"“]{1,200}?,? so) (?=\S)`,
);
const PROPOSING = phrase(I_PROPOSE);

/** Moves past the "Since nobody tows," of "Since nobody tows, repeal Rule 2", as a guess. */
export function guessLeadingReason(scanner: Scanner): void {
  const lead = scanner.guesses.areAllowed && !scanner.opensInstruction(scanner.next) && scanner.sees(LEADING_REASON);
  if (!lead) return;
  const end = lead.index + lead[0].length;
  const isProposed = scanner.opensInstruction(end) || matchAt(PROPOSING, scanner.text, end);
  if (!isProposed || HEDGES.test(lead[0])) return;
  scanner.guesses.made.push({ kind: "remark", text: lead[0] });
  scanner.at = end;
}

const READS_TODAY = phrase(`(?:currently|now|presently|at present) (?:reads|says|states)(?: as follows)?:?-?\\s*["“]?`);

/** "Rule 2 currently reads:" and its whole text only remind the voters. The result is that rule, which "it" then means. */
export function guessReminder(scanner: Scanner): Reference | null {
  if (!scanner.guesses.areAllowed) return null;
  return scanner.attempt(() => {
    const text = scanner.excerpt();
    const reference = readReference(scanner);
    const rule = scanner.rules.find(({ number }) => number === reference?.number);
    const [quoted] = rule && scanner.take(READS_TODAY) ? findLoosely(scanner.text.slice(scanner.at), rule.text) : [];
    if (quoted?.start !== 0) return null;
    scanner.at += quoted.end;
    scanner.take(/["”]/y);
    scanner.guesses.made.push({ kind: "remark", text });
    return reference;
  });
}
