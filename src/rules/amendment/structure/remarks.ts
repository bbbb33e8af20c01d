import { CONDITION_WORD } from "../../../text/conditions.ts";
import { anywhere, atStart, matchAt, matchesFrom, phrase } from "../../../text/patterns.ts";
import { endsSentence, STOP, splitSentences } from "../../../text/sentences.ts";
import type { Doubt } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import { isInTitleCase } from "../titles.ts";
import { IMPERATIVE, REMARK_LABEL } from "../words.ts";
import { headingAt } from "./headings.ts";
import { type Enclosure, unclearEnclosure } from "./outline.ts";
import { isRider, stopsShort } from "./riders.ts";
import type { ScanContext, Scanner } from "./scanner.ts";
import { PLACEHOLDER, taskIn } from "./signs.ts";

const LABELLED = phrase(String.raw`${REMARK_LABEL}\x20?:-?`);
const LINE_OR_SENTENCE_BREAK = new RegExp(String.raw`(?:\n|${STOP} )\s*`, "g");
/** A label in capitals starts a remark, even below text that has no closing delimiter. */
export const PLAIN_REMARK_LABEL = /COMMENTS? ?:/y;

/** `[Dollis Escape]` or `[Special Ruleset: Fog]` names something, and remarks on nothing. */
export function isBracketedName({ kind, inside }: Enclosure): boolean {
  return kind === "brackets" && inside.length < 100 && !endsSentence(inside.trimEnd()) && isInTitleCase(inside);
}

/** Lets an enclosure pass as a remark, unless it may be meant to change what the proposal does. */
export function passRemark(scanner: Scanner, enclosure: Enclosure): void {
  const { kind, written, inside, isMidSentence } = enclosure;
  if (kind === "exact" || kind === "fence") giveUp({ reason: "prose", text: excerpt(inside) });
  if (isMidSentence) unclearEnclosure(enclosure);
  if (isRider(inside)) giveUp({ reason: "rider", text: excerpt(inside) });
  if (kind !== "braces") {
    if (isBracketedName(enclosure)) giveUp({ reason: "prose", text: excerpt(written) });
    checkRemark(scanner, inside);
    const words = inside.trim();
    if (words.length < SHORT && (CARRIES_ON.test(words) || HANGS_CONDITION.test(words))) {
      giveUp({ reason: "rider", text: excerpt(words) });
    }
  }
  checkLeadsNowhere(scanner, inside, scanner.enclosureAt(scanner.at) === enclosure ? scanner.at + 1 : scanner.at);
}

/** A few words that carry on the instruction's sentence, or hang a condition on it, say what it is to do. */
const CARRIES_ON = /^(?:[Ee]ither|[Oo]r|[Aa]nd|[Ee]xcept|every|each|the|just)\b/;
const HANGS_CONDITION = anywhere(CONDITION_WORD, "do not apply");
const SHORT = 45;
const QUOTES_WHAT_FOLLOWS = /\b(?:was|said|wrote|write|could|not|example|e\.g)\b[^.]*following\.$/i;

/** What a remark introduces, as in "My first draft was:", may be only quoted. */
function checkLeadsNowhere(scanner: Scanner, words: string, end: number): void {
  const next = scanner.afterBlanks(end);
  const lead = words.trim().slice(-200);
  const isSetOut = /\p{L}$/u.test(lead) && scanner.indentAt(next) > scanner.margin;
  if (scanner.opensInstruction(next) && (stopsShort(lead) || isSetOut || QUOTES_WHAT_FOLLOWS.test(lead))) {
    giveUp({ reason: "remark-or-instruction", text: scanner.excerpt(next) });
  }
}

/** Gives up on a remark that may change what the proposal does. One that asks for something is guessed to be a task. */
function checkRemark({ context }: Scanner, words: string): void {
  const doubt = doubtAboutRemark(words.trim(), context);
  if (doubt) giveUp(doubt);
  const task = taskIn(words.trim());
  if (task) context.guesses.make({ kind: "task", text: task }, { reason: "to-the-clerk", text: excerpt(words) });
}

/**
 * A label in capitals or on a line of its own covers all below it, up to the next heading, and any other its paragraph.
 * An instruction in there could be meant, or only discussed.
 */
export function takeLabelledRemark(scanner: Scanner): boolean {
  const isPlain = scanner.sees(PLAIN_REMARK_LABEL) !== null;
  if (!scanner.take(LABELLED)) return false;
  const { text, at: start } = scanner;
  const runsOn = isPlain || scanner.atLineEnd;
  scanner.at = text.length;
  for (const { 0: gap, index } of matchesFrom(LINE_OR_SENTENCE_BREAK, text, start)) {
    const next = index + gap.length;
    if (headingAt(text, next) || (!runsOn && gap.includes("\n\n"))) {
      scanner.at = index;
      break;
    }
    if (scanner.opensInstruction(scanner.afterLabel(next))) {
      giveUp({ reason: "remark-or-instruction", text: scanner.excerpt(next) });
    }
  }
  const words = scanner.restore(start, scanner.at);
  checkRemark(scanner, words);
  // Only its label marks this remark, so it may have ended at any full stop.
  for (const sentence of splitSentences(words)) {
    if (LIMITS_PROPOSAL.test(sentence)) giveUp({ reason: "condition", text: excerpt(sentence) });
    if (isRider(sentence)) giveUp({ reason: "rider", text: excerpt(sentence) });
  }
  checkLeadsNowhere(scanner, words, scanner.at);
  return true;
}

const IN_PARENTHESES = phrase(String.raw`\((?<words>(?:I|because|since|it['’]s)\b[^()]{1,300})\)`);
const IN_SQUARE_BRACKETS = /\[(?<words>(?:[^\s[\]]{1,40}\s+){4}[^[\]]{1,600}|[^[\]]{1,40}[.!] ?)\](?=\.?(?:\n|$))/y;
const NARROWS = phrase(
  String.raw`\b(?:${CONDITION_WORD}|only|except|but|mean|instead|next|until|keep(?! \w+ing)|paragraph|sentence|line)`,
  "i",
);

/** The author's aside within an instruction, which is too long or too personal to be part of it. */
export function takePassingRemark(scanner: Scanner): boolean {
  const followsStop = /[.!]["”]?$/.test(scanner.text.slice(scanner.at - 2, scanner.at));
  return scanner.attempt(() => {
    const words = (scanner.take(IN_PARENTHESES) ?? scanner.take(IN_SQUARE_BRACKETS))?.groups?.words;
    if (!words) return false;
    const isOwnSentence = followsStop && words.length > 50;
    return (isOwnSentence || !NARROWS.test(words)) && !doubtAboutRemark(words, scanner.context) && !taskIn(words);
  });
}

/** Openings with which a remark limits the proposal itself. Most other sentences that start with "if" only explain it. */
export const LIMITS_PROPOSAL = atStart(
  "(?:but )?only (?:(?:do|apply) (?:this|it) )?(?:if|when|after|once|the)|unless|provided|except|subject to|conditional|effective (?:from|next|on)",
  "(?:this|that|the above)(?: \\w+)? (?:only )?(?:takes? effect|is conditional|applies only|is void|depends on)",
  String.raw`if (?:proposal |prop )?#?\d+|if [^.]{1,80}, (?:then )?(?:this|ignore|skip|do)`,
  "takes? effect|(?:from|until|not until) (?:next|the (?:start|end)|week)",
);
/** A few words that stand for text which the author has not typed. */
const STANDS_FOR_TEXT = anywhere(
  "^(?:snip|etc)|as (?:before|now|above)|unchanged|(?:goes?|insert(?:ed)?) here|omitted",
);

const IN_RULE_DO = anywhere(`(?<=, )${IMPERATIVE}`);

/** Why a marked remark may be meant to change what the proposal does. */
function doubtAboutRemark(words: string, { opening }: ScanContext): Doubt | null {
  const text = excerpt(words);
  if (LIMITS_PROPOSAL.test(words)) return { reason: "condition", text };
  if (PLACEHOLDER.test(`[${words}]`) || (words.length < 60 && STANDS_FOR_TEXT.test(words))) {
    return { reason: "to-the-clerk", text };
  }
  // A remark often starts "In Rule 5, ..." or "Amend Rule 5 so that ...", and then goes on at length to explain.
  const isOrder =
    words.length < 120 && matchAt(opening, words) && (!/^(?:in|to|from|at) /i.test(words) || IN_RULE_DO.test(words));
  return isOrder ? { reason: "remark-or-instruction", text } : null;
}
