import { matchAt, matchesFrom } from "../../../text/patterns.ts";
import { STOP } from "../../../text/sentences.ts";
import { findMarks } from "../../marks/find-marks.ts";
import type { Doubt } from "../../plan.ts";
import { excerpt } from "../doubt.ts";
import { maskMarks } from "../passages.ts";

// Pairs up quotation marks, braces and brackets.

const AFTER_SENTENCE = new RegExp(String.raw`(?:${STOP}\s+|\n\n\s*)$`);
const LABEL = String.raw`(?:\w+['’]s )?(?:comments?|commentary|notes?|nb|aside|rationale|public benefit)`;
/** The start of a comment that says that it is one. */
export const LABELLED = new RegExp(String.raw`\{(?:[ \t]*${LABEL}\b|\s*${LABEL} ?[:-])`, "iy");

/**
 * Takes labelled comments out of delimited text. Other braces count as text inside a sentence, and raise a doubt
 * between two sentences.
 */
export function withoutComments(text: string): { text: string; doubt: Doubt | null } {
  const kept: string[] = [];
  let doubt: Doubt | null = null;
  let [from, seen] = [0, 0];
  for (const [start, closer] of [...pairs(maskFinishedMarks(text), /[{}]/g)].sort(([a], [b]) => a - b)) {
    if (start < seen) continue;
    seen = closer + 1;
    if (matchAt(LABELLED, text, start)) {
      kept.push(text.slice(from, start).trimEnd());
      from = seen;
    } else if (AFTER_SENTENCE.test(text.slice(Math.max(0, start - 20), start))) {
      doubt ??= { reason: "braces", text: excerpt(text.slice(start, seen)) };
    }
  }
  return { text: kept.join("") + text.slice(from), doubt };
}

/** Where the double quotation that opens at `start` closes. Quotations may nest. */
export function closingQuote(text: string, start: number): number | null {
  let depth = 1;
  for (const { index } of matchesFrom(/["“”„«»]/g, text, start + 1)) {
    // Whether a quotation mark opens or closes is judged by its neighbours, since word processors often curl it the
    // wrong way.
    const followsGap =
      index === start + 1 ||
      /[\s([]/.test(text.charAt(index - 1)) ||
      /^\p{L}-.\p{L}/u.test(text.slice(index - 2, index + 2));
    depth += followsGap && /[^\s.,;]/.test(text[index + 1] ?? " ") ? 1 : -1;
    if (depth === 0) return index;
  }
  return null;
}

/** A comment may well speak of "[[", so only finished marks hide what is in them. */
export function maskFinishedMarks(text: string): string {
  const finished = findMarks(text).filter(({ value }) => value !== null);
  return maskMarks(text, finished);
}

/** The position of each opening delimiter, with that of its partner. */
export function pairs(text: string, delimiters: RegExp): Map<number, number> {
  const found = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: delimiter, index } of text.matchAll(delimiters)) {
    if ("{[".includes(delimiter)) open.push(index);
    else if (open.length > 0) found.set(open.pop() ?? 0, index);
  }
  return found;
}
