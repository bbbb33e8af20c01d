import { matchAt, matchesFrom, phrase } from "../../../text/patterns.ts";
import { giveUp } from "../doubt.ts";
import { QUOTE_MARK } from "../words.ts";
import { closingQuote } from "./delimiters.ts";
import type { Scanner } from "./scanner.ts";

export const OPENING_QUOTE = new RegExp(QUOTE_MARK, "y");

/** An apostrophe is taken to close a quotation only where the instruction could go on from there. */
const AFTER_SINGLE = phrase(
  String.raw`$|\n|[.,;:)]| (?:[[(]|with|to|by|for|and|in|from|after|before|at|as|is|shall|wherever|throughout|insert|substitute|replace)`,
);

/** The words of the quotation that starts here, if one does. */
export function readQuotation(scanner: Scanner): string | null {
  const opening = scanner.sees(OPENING_QUOTE);
  if (!opening) return null;
  const { index } = opening;
  const closer = (/['‘`]/.test(opening[0]) ? closingApostrophe : closingQuote)(scanner.masked, index);
  const end = closer ?? likelyEnd(scanner, index + 1);
  scanner.at = closer === null ? end : end + 1;
  return scanner.restore(index + 1, end);
}

const FEW_WORDS = /[^"“”.\n]{1,200}?(?= (?:with|to) ["“]| (?:in|from) Rule|\.?(?:\n\n|$))/y;

/** A few words that are never closed probably end where their instruction goes on, or ends. */
function likelyEnd(scanner: Scanner, start: number): number {
  const doubt = { reason: "unclosed-quotation", text: scanner.excerpt(start) } as const;
  const [text] = matchAt(FEW_WORDS, scanner.text, start) ?? giveUp(doubt);
  scanner.guesses.make({ kind: "closed-quotation", text }, doubt);
  return start + text.length;
}

function closingApostrophe(text: string, start: number): number | null {
  const marks = text[start] === "`" ? /[`']/g : /['’]/g;
  for (const { index } of matchesFrom(marks, text, start + 1)) {
    if (matchAt(AFTER_SINGLE, text, index + 1)) return index;
  }
  return null;
}

/** Removes the indentation that all the lines share. A first line that began mid-line has none to share. */
export function dedent(text: string, firstIsWhole: boolean): string {
  const lines = text.split("\n");
  const counted = lines.slice(firstIsWhole ? 0 : 1).filter((line) => line.trim());
  const shared = counted.reduce((least, line) => Math.min(least, line.length - line.trimStart().length), text.length);
  const flush = lines.map((line, index) => (index === 0 && !firstIsWhole ? line.trimStart() : line.slice(shared)));
  return flush.join("\n").replace(/^\n+/, "").trimEnd();
}
