import { matchAt, phrase } from "../../../text/patterns.ts";
import { STOP, STOPS } from "../../../text/sentences.ts";
import { DIVIDER } from "../../../text/tables.ts";
import { giveUp } from "../doubt.ts";
import type { Bounds, Text } from "../instruction.ts";
import { textOf } from "./asides.ts";
import { closingQuote, withoutComments } from "./delimiters.ts";
import { readExact } from "./exact-text.ts";
import { CONNECTIVE, endOfIndentedText, endOfRunningText } from "./extent.ts";
import { headingAt } from "./headings.ts";
import { ENCLOSED, type Enclosure, unclearEnclosure } from "./outline.ts";
import { dedent, OPENING_QUOTE, readQuotation } from "./quotation.ts";
import { isBracketedName, PLAIN_REMARK_LABEL, passRemark } from "./remarks.ts";
import type { Scanner } from "./scanner.ts";
import { isTalk } from "./voice.ts";

const DEFINED_WORD = phrase(
  String.raw`["“'‘][^"“”.\n]{1,40}["”'’] (?:means?|is|are|refers?|denotes?|includes?|shall|may|must|counts?|costs?|has)`,
);
const FINAL_DIVIDER = new RegExp(String.raw`\n\n[ \t]*${DIVIDER}$`);
const BEHIND_ANGLES = /(?:[ \t]*>[^\n]*(?:\n|$))+/y;
const WHOLE_SENTENCE = new RegExp(String.raw`^(?=\s*\p{Lu}\S*\s+\S+\s+\S)[\s\S]*${STOP}\s*$`, "u");
const ENDS_MID_CLAUSE = new RegExp(`[^${STOPS}:;]$`);
const NEW_SENTENCE = /[A-Z][a-z]/y;

export interface TextSetting {
  /** Whether these may be old words, with the new ones still to come. */
  mayBeOld?: boolean;
  /** Whether no instruction says that text comes here, as with the prose of an Enactment. */
  unannounced?: boolean;
  /** Whether only a heading stands above it, which is too little to make a comment's braces hold text. */
  underHeading?: boolean;
}

/** The text that an instruction introduces. Its first characters say how it is delimited, and so where it ends. */
export function readText(scanner: Scanner, setting: TextSetting = {}): Text {
  const { mayBeOld = false, unannounced } = setting;
  const introduced = scanner.at;
  const followsRemark = skipRemarks(scanner, setting);
  const gap = scanner.text.slice(introduced, scanner.at);
  const isUnclosed = passUnclosedQuote(scanner);
  const start = scanner.at;
  const setApart = gap.includes("\n") || introduced === 0;
  const delimited = isUnclosed || scanner.sees(DEFINED_WORD) ? null : readDelimited(scanner);
  if (delimited) return { ...delimited, setApart: setApart || delimited.setApart, mayHaveStrayStop: false };

  const indent = setApart ? gap.slice(gap.lastIndexOf("\n") + 1).replace(/[^ \t]/g, " ") : "";
  const lead = unannounced ? "nothing" : followsRemark ? "comment" : "instruction";
  const made = (words: string, bounds: Bounds): Text => ({ ...textOf(scanner, words, bounds, lead), setApart });
  if (setApart && !unannounced && scanner.text[start] === ">") {
    scanner.at += matchAt(BEHIND_ANGLES, scanner.text, start)?.[0].trimEnd().length ?? 0;
    return made(dedent(scanner.restore(start, scanner.at).replace(/^[ \t]*> ?/gm, ""), true), "indented");
  }
  if (gap.includes("\n") && scanner.indentAt(start) > scanner.margin && !scanner.done) {
    scanner.at = endOfIndentedText(scanner, mayBeOld);
    const words = indent + scanner.restore(start, scanner.at, withinIndent);
    return made(dedent(indentWrappedLines(words, scanner.margin), true), "indented");
  }
  scanner.at = endOfRunningText(scanner, mayBeOld, !gap.includes("\n\n"));
  const running = scanner.restore(start, scanner.at, (enclosure, index) => withinRunning(scanner, enclosure, index));
  return made(dedent(indent + closeUp(running), setApart).replace(FINAL_DIVIDER, ""), "running");
}

/** A quotation that is never closed probably ends where the text would end if it had no quotation mark. */
function passUnclosedQuote(scanner: Scanner): boolean {
  if (!scanner.sees(/["“„«]/y) || closingQuote(scanner.masked, scanner.at) !== null) return false;
  const text = scanner.excerpt(scanner.at + 1);
  scanner.guesses.make({ kind: "closed-quotation", text }, { reason: "unclosed-quotation", text });
  scanner.at++;
  return true;
}

/** The text in quotation marks, braces or fences that starts here, if any does. */
export function readDelimited(scanner: Scanner): Text | null {
  const enclosure = scanner.enclosureAt(scanner.next);
  if (!enclosure) {
    const quotation = readQuotation(scanner);
    if (quotation === null) return null;
    const mayHaveStrayStop = scanner.atLineEnd || scanner.sees(NEW_SENTENCE) !== null;
    const setApart = quotation.startsWith("\n");
    return { ...textOf(scanner, dedent(quotation, setApart), "quoted"), setApart, mayHaveStrayStop };
  }
  if (!mayBeText(enclosure)) return null;
  const { kind, inside, isBlock } = enclosure;
  scanner.at = scanner.next + 1;
  if (kind === "exact") return { ...textOf(scanner, readExact(inside), "exact"), setApart: isBlock };
  const text = withoutSureComments(inside);
  const isOwnLines = text.startsWith("\n");
  const words = dedent(isOwnLines ? indentWrappedLines(text, 0) : text, isOwnLines);
  return { ...textOf(scanner, words, isBlock || kind === "fence" ? "quoted" : "braced"), setApart: isOwnLines };
}

function withoutSureComments(written: string): string {
  const { text, doubt } = withoutComments(written);
  return doubt ? giveUp(doubt) : text;
}

export function mayBeText({ kind }: Enclosure): boolean {
  return kind === "braces" || kind === "fence" || kind === "exact";
}

/** Moves to the start of the text. True if braces that could have been that text were passed on the way. */
function skipRemarks(scanner: Scanner, { unannounced, underHeading }: TextSetting): boolean {
  const isAnnounced = !unannounced && !underHeading;
  let passedBraces = false;
  for (scanner.skipBlanks(); ; scanner.skipBlanks()) {
    const enclosure = scanner.enclosureAt(scanner.at);
    if (!enclosure || isBracketedName(enclosure)) return passedBraces;
    const isComment = enclosure.kind === "braces" && !enclosure.isBlock;
    const isRemark = isComment && (!isAnnounced || textStartsAt(scanner, scanner.at + 1));
    if (mayBeText(enclosure) && !isRemark) return passedBraces;
    passRemark(scanner, enclosure);
    const couldBeText = enclosure.kind === "brackets" || (isComment && standsAsText(scanner, enclosure));
    if (isAnnounced && couldBeText && !delimitedTextFollows(scanner)) unclearEnclosure(enclosure);
    passedBraces ||= isComment && !underHeading;
    scanner.at++;
  }
}

/** Whether what comes after the enclosure that stands here is itself enclosed, quoted or indented. */
function delimitedTextFollows(scanner: Scanner): boolean {
  const next = scanner.afterBlanks(scanner.at + 1);
  const isIndented = scanner.indentAt(next) > scanner.indentAt(scanner.at);
  return isIndented || Boolean(scanner.enclosureAt(next) ?? matchAt(OPENING_QUOTE, scanner.text, next));
}

/** Whether braces follow on from their instruction, read like a rule, and are parted from what comes below. */
function standsAsText({ text, at }: Scanner, { inside }: Enclosure): boolean {
  const followsOn = !text.slice(Math.max(0, at - 40), at).endsWith("\n");
  return followsOn && text.startsWith("\n\n", at + 1) && WHOLE_SENTENCE.test(inside) && !isTalk(inside);
}

/** Whether what follows `from` can only be text, so that braces just before it are a remark. */
function textStartsAt(scanner: Scanner, from: number): boolean {
  const { text } = scanner;
  const index = scanner.afterBlanks(from);
  const enclosure = scanner.enclosureAt(index);
  if (enclosure) return mayBeText(enclosure) && enclosure.isBlock;
  if (matchAt(OPENING_QUOTE, text, index)) return true;
  const words = scanner.afterLabel(index);
  const isSomethingElse =
    headingAt(text, index) || matchAt(CONNECTIVE, text, index) || matchAt(PLAIN_REMARK_LABEL, text, index);
  return !isSomethingElse && !scanner.opensInstruction(words) && /[\p{Lu}\p{N}|+>]/u.test(text.charAt(words));
}

/** Gives the tails of lines that a mail client wrapped the indent of the lines that they belong to. */
function indentWrappedLines(text: string, margin: number): string {
  let indent = "";
  let previous = "";
  const lines = text.split("\n").map((line) => {
    const own = line.slice(0, line.length - line.trimStart().length);
    const isSpilt = own.length <= margin && indent.length > margin && line !== "" && ENDS_MID_CLAUSE.test(previous);
    if (!isSpilt) indent = own;
    previous = line;
    return isSpilt ? indent + line.trimStart() : line;
  });
  return lines.join("\n");
}

/** A remark that is indented with the text could be either. */
function withinIndent(enclosure: Enclosure): string {
  const isText =
    enclosure.kind === "braces" ? enclosure.isMidSentence : mayBeText(enclosure) || isBracketedName(enclosure);
  return isText ? enclosure.written : unclearEnclosure(enclosure);
}

/** What stands for an enclosure in running text: itself, or a placeholder that `closeUp` takes out. */
function withinRunning(scanner: Scanner, enclosure: Enclosure, index: number): string {
  const { kind, written, isBlock } = enclosure;
  if (kind === "exact" || isBracketedName(enclosure)) return written;
  if (kind === "fence") return withoutSureComments(written);
  // After a colon or an unfinished clause in the rule's own words, it may be what those words announce.
  const isAnnounced = /(?::-?\s*|\b(?:is|are|of) )$/.test(scanner.text.slice(Math.max(0, index - 40), index));
  const isLast = index + 1 >= scanner.at;
  // With more text below it, anything but a sentence of the author's may stand for something left out.
  const mayBelong =
    kind === "brackets" &&
    (!WHOLE_SENTENCE.test(enclosure.inside) || /^\s*(?:examples?|e\.g)\b/i.test(enclosure.inside));
  if (mayBelong || (isAnnounced && (kind !== "braces" || isBlock || isLast))) unclearEnclosure(enclosure);
  passRemark(scanner, enclosure);
  return ENCLOSED;
}

/** Takes out the placeholders of remarks, with the lines and spaces that they leave. */
function closeUp(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== ENCLOSED);
  const closed = lines.map((line) => line.split(ENCLOSED).reduce((left, right) => left.trimEnd() + right));
  return closed.join("\n").replace(/\n{3,}/g, "\n\n");
}
