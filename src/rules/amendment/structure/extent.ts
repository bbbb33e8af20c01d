import { LIST_LABEL } from "../../../text/lists.ts";
import { matchAt, matchesFrom, phrase } from "../../../text/patterns.ts";
import { introduces, STOP, STOPS } from "../../../text/sentences.ts";
import { isRowOrBorder } from "../../../text/tables.ts";
import { startsInLowerCase } from "../../../text/words.ts";
import { giveUp } from "../doubt.ts";
import { ANY_TITLE, CONTINUATION, DASH, RULE_WORD, WRAPPED_LINE } from "../words.ts";
import { headingAt, ITEM_LABEL, labelStyle } from "./headings.ts";
import { ENCLOSED, type Enclosure } from "./outline.ts";
import { isBracketedName, PLAIN_REMARK_LABEL } from "./remarks.ts";
import type { Scanner } from "./scanner.ts";
import { COMMAND } from "./text-signs.ts";

// Where text ends when no closing delimiter says so.

const SWAP =
  "with|by|to(?: (?:instead )?(?:read|say))?|(?:and )?(?:replac(?:e|ing) (?:it|them|this) with|(?:insert|substitut)(?:e|ing)?)";
const WHAT_FOLLOWS = String.raw`(?:,? (?:the following|this|these|the|as follows|instead))?(?:\x20\w+){0,2}?`;
/** The line between the old words and the new. */
export const CONNECTIVE = phrase(
  String.raw`(?:${SWAP})${WHAT_FOLLOWS}(?=\x20?[:${ENCLOSED}]|\x20${DASH}\n|\n|\x20["“])`,
);
/** The same, where it cannot be a short line of the old words themselves. */
const CLEAR_CONNECTIVE = phrase(
  String.raw`(?:${SWAP})(?:${WHAT_FOLLOWS}(?=\x20?:)|(?: the following)?(?:\x20\w+)?(?=\n|\x20["“]))`,
);

const NUMBER_OR_PLACEHOLDER = String.raw`(?:[\d.]{1,40}[a-z?*]{0,2}|[xn?]{1,3})`;
const NEW_RULE = phrase(
  String.raw`${RULE_WORD}${NUMBER_OR_PLACEHOLDER}${ANY_TITLE}(?:\x20?(?::|${DASH}\s|["“])|(?=\n|$))`,
);
const LONE_CONNECTIVE = /^(?:with|to)(?: (?:read|the following|this)(?: \w+)?)?(?:$| ["“])/;
const ONE_WORD = /^\S+(?: the following)?:?$/;
const GOES_ON = phrase(CONTINUATION);
/** Ends in a stop, a semicolon or a blanked-out mark. */
const FINISHED = new RegExp(`(?:${STOP}|;|XX)$`);
const STOPS_OR_IS_LONG = new RegExp(String.raw`${STOP}\s*$|^\s*(?:\S+\s+){4}\S`);

interface OutlineLine {
  line: string;
  index: number;
  /** Where its words start, after any label of a list item. */
  words: number;
  item: string | undefined;
  startsParagraph: boolean;
}

/** The lines that are not blank, from the scanner's position on, with their marks blanked out. */
function* linesAhead({ text, masked, at: start }: Scanner): Generator<OutlineLine> {
  let previousEnd = start;
  for (const { 0: line, index } of matchesFrom(/\S[^\n]*/g, masked, start)) {
    const item = matchAt(ITEM_LABEL, text, index)?.[0];
    const words = index + (item ? line.length - line.slice(item.length).trimStart().length : 0);
    yield { line, index, words, item, startsParagraph: text.slice(previousEnd, index).includes("\n\n") };
    previousEnd = index + line.length;
  }
}

/** "By adding a Boat, ..." starts a sentence of the text, where "by adding" and "And by adding" carry on the instruction. */
function goesOn(text: string, index: number): boolean {
  return !/[BT]/.test(text.charAt(index)) && matchAt(GOES_ON, text, index) !== null;
}

function isRemark(enclosure: Enclosure | undefined): boolean {
  if (enclosure?.kind !== "brackets") return enclosure?.kind === "braces" || enclosure?.kind === "aside";
  // A short last line with no full stop may still be text, as the last item of a list.
  return !isBracketedName(enclosure) && STOPS_OR_IS_LONG.test(enclosure.inside);
}

/**
 * Undelimited text runs to the next instruction, and leaves out any remarks at its end. `mayBeOld` says that these may
 * be old words, with the new ones still to come, and `compact` that no blank line parts it from its instruction.
 */
export function endOfRunningText(scanner: Scanner, mayBeOld: boolean, compact: boolean): number {
  const { text, label } = scanner;
  const { areAllowed } = scanner.guesses;
  let hasOwnList = false;
  let previous = "";
  let end = scanner.at;
  for (const { line, index, words, item, startsParagraph } of linesAhead(scanner)) {
    if (headingAt(text, index) || matchAt(PLAIN_REMARK_LABEL, text, index)) break;
    if (previous && mayBeOld && matchAt(CLEAR_CONNECTIVE, text, index)) break;
    const isIntroduced = !previous || introduces(previous);
    if (line === ENCLOSED && isRemark(scanner.enclosureAt(index)) && !(previous && isIntroduced)) continue;
    const isSibling = item !== undefined && label !== null && labelStyle(item) === labelStyle(label);
    const followsText = previous && (matchAt(NEW_RULE, text, words) || goesOn(text, words));
    const opens = scanner.opensInstruction(words) || followsText;
    if (opens && (startsParagraph || FINISHED.test(previous) || isIntroduced || item)) {
      const standsApart = item ? isSibling || (startsParagraph && !hasOwnList) : startsParagraph || compact;
      if (standsApart && !isIntroduced) break;
      if (isIntroduced || item) giveUp({ reason: "text-or-instruction", text: scanner.excerpt(index) });
    }
    const mayBeOrder = !isIntroduced && !item && (startsParagraph || FINISHED.test(previous));
    if (mayBeOrder && (opens || (startsParagraph && areAllowed && COMMAND.test(line)))) {
      guessInstruction(scanner, index);
      break;
    }
    const stops = areAllowed && !item ? [...line.matchAll(/\. +/g)] : [];
    const stop = stops.find((found) => scanner.opensInstruction(index + found.index + found[0].length));
    if (stop) {
      guessInstruction(scanner, index + stop.index + 1);
      return index + stop.index + 1;
    }
    if (item && isIntroduced) hasOwnList = true;
    if (isSibling && !hasOwnList) break;
    previous = line;
    end = index + line.length;
  }
  return end;
}

function guessInstruction(scanner: Scanner, index: number): void {
  const text = scanner.excerpt(index);
  scanner.guesses.make({ kind: "instruction", text }, { reason: "text-or-instruction", text });
}

/** Indented text ends where the margin returns, but not at the tail of a long line that a mail client wrapped. */
export function endOfIndentedText(scanner: Scanner, mayBeOld: boolean): number {
  const { text, margin } = scanner;
  const depth = scanner.indentAt(scanner.at);
  let previous = "";
  let previousWidth = 0;
  let shallowest = depth;
  let hasList = false;
  // Whether a line of this paragraph has already spilt back to the margin.
  let isRagged = false;
  let end = scanner.at;
  for (const { line, index, words, item, startsParagraph } of linesAhead(scanner)) {
    const indent = scanner.indentAt(index);
    const carriesOnMark = previous.endsWith("XX") && startsInLowerCase(line);
    const followsStop = startsParagraph || !previous || (FINISHED.test(previous) && !carriesOnMark);
    const isOutdented = indent < depth;
    if (startsParagraph) isRagged = false;
    // A client breaks a line only before a word that does not fit on it.
    const mayBeTail = !startsParagraph && previousWidth + (line.split(" ", 1)[0]?.length ?? 0) >= WRAPPED_LINE;
    const enclosure = scanner.enclosureAt(index);
    const goesOnInBrackets =
      enclosure && mayBeTail && !followsStop && (isBracketedName(enclosure) || /^\[\p{Ll}+\s/u.test(enclosure.written));
    if (isOutdented && ((enclosure && !goesOnInBrackets) || headingAt(text, index))) break;
    // A "with" or a "to" that has spilt over from a long line is still part of the text.
    const isSpiltWord = mayBeTail && !followsStop && !line.includes(":") && !(mayBeOld && LONE_CONNECTIVE.test(line));
    const isConnective = matchAt(CLEAR_CONNECTIVE, text, index) !== null;
    if (isOutdented && (goesOn(text, index) || (isConnective && !isSpiltWord))) break;
    if (indent <= margin) {
      if (startsParagraph || scanner.opensInstruction(words) || (item && scanner.label)) break;
      if (followsStop && !(isRagged && previous.length >= WRAPPED_LINE)) break;
      if (!mayBeTail && !mayBeOld && !isRagged) break;
      isRagged = true;
    } else if (startsParagraph && indent < shallowest - 1 && !item && !hasList && !mayBeOld) {
      giveUp({ reason: "aside", text: scanner.excerpt(index) });
    } else if (previous && followsStop && isConnective && ONE_WORD.test(line)) {
      break;
    } else if (followsStop && (scanner.opensInstruction(words) || (previous && goesOn(text, words)))) {
      if (!startsParagraph || !previous || item)
        giveUp({ reason: "text-or-instruction", text: scanner.excerpt(index) });
      guessInstruction(scanner, index);
      break;
    }
    shallowest = Math.min(shallowest, indent);
    hasList ||= item !== undefined || isRowOrBorder(line);
    [previous, previousWidth] = [line, indent + line.length];
    end = index + line.length;
  }
  return end;
}

/** The line breaks after which a new instruction may start. */
const BEFORE_INSTRUCTION = new RegExp(
  String.raw`(?:(?<!:-?)\n\n|[${STOPS};"”]\n|\n(?=[ \t]{0,40}${LIST_LABEL} ))[ \t]*`,
  "g",
);

/** What could not be read runs to the next line that starts an instruction or a part, and is not indented further. */
export function endOfUnreadInstruction(scanner: Scanner, start: number): number {
  const { text } = scanner;
  for (const found of matchesFrom(BEFORE_INSTRUCTION, text, start)) {
    const line = found.index + found[0].length;
    const opens = scanner.opensInstruction(scanner.afterLabel(line)) || headingAt(text, line);
    if (opens && scanner.indentAt(line) <= scanner.indentAt(start)) return line;
  }
  return text.length;
}
