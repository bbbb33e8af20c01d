import { LIST_LABEL } from "../../text/lists.ts";
import { matchAt } from "../../text/patterns.ts";
import { ABBREVIATION, STOP, STOPS } from "../../text/sentences.ts";
import { type Span, trimmed } from "../../text/spans.ts";
import { findMarks } from "../marks/find-marks.ts";
import type { Unit } from "../plan.ts";

/** The source of a pattern for a mark that `maskMarks` has blanked out. The shortest is this long. */
export const MASKED_MARK = "X{8}";

/** Blanks out the inside of each mark, whose punctuation is its own. Positions stay as they were. */
export function maskMarks(text: string, marks: Span[] = findMarks(text), blank = "X"): string {
  let from = 0;
  const parts = marks.map(({ start, end }) => {
    const part = text.slice(from, start) + blank.repeat(end - start);
    from = end;
    return part;
  });
  return parts.join("") + text.slice(from);
}

function splitAt(text: string, cuts: number[]): Span[] {
  return [0, ...cuts].flatMap((from, index) => {
    const span = trimmed(text, { start: from, end: cuts[index] ?? text.length });
    return span.start < span.end ? [span] : [];
  });
}

export const PARAGRAPH_GAP = "\n\n";
const PARAGRAPH_BREAK = String.raw`\n[ \t\r]*\n`;

export function paragraphs(text: string): Span[] {
  const breaks = [...maskMarks(text).matchAll(new RegExp(PARAGRAPH_BREAK, "g"))].map(({ index }) => index);
  return splitAt(text, breaks);
}

export function lastParagraph(text: string): string {
  return text.trimEnd().split(PARAGRAPH_GAP).at(-1) ?? "";
}

const SENTENCE_BREAK = new RegExp(
  String.raw`${PARAGRAPH_BREAK}|${STOP}(?=\s+[^\s\p{Ll}])|(?<item>\n)(?=[ \t]*(?:${LIST_LABEL}\s|[|+]))`,
  "gu",
);
const NEVER_ENDS = new RegExp(String.raw`(?:${ABBREVIATION}|\n[ \t]*\w{1,2})$`);
const MAY_NOT_END = /(?:\b(?:etc|St|No|approx|max|min|[ap]\.m|[A-Z])|\.\.)$/;

/** An `eager` reading also ends a sentence at "etc.", at an initial, inside quotes and before each item of a list. */
export function sentences(text: string, eager = false): Span[] {
  const masked = maskMarks(text);
  const cuts = [...masked.matchAll(SENTENCE_BREAK)].filter(({ 0: found, index, groups }) => {
    if (groups?.item) return eager;
    if (found.startsWith("\n")) return true;
    const before = `${index < 12 ? "\n" : ""}${masked.slice(Math.max(0, index - 12), index)}`;
    if (found === "." && NEVER_ENDS.test(before)) return false;
    return eager || !(MAY_NOT_END.test(before) || /^[!?]./.test(found));
  });
  return splitAt(
    text,
    cuts.map(({ 0: found, index }) => index + found.length),
  );
}

/** Makes all quotation marks alike, and all dashes. Positions stay as they were. */
function fold(text: string): string {
  return text.replace(/[“”„‘’'`]/g, '"').replace(/[‐‑–—−]/g, "-");
}

/** Every place where the words stand, however they are wrapped, even within longer words. */
export function findLoosely(text: string, words: string): Span[] {
  const needle = fold(words).trim().replace(/\s+/g, " ");
  const haystack = fold(text).replace(/\s+/g, " ");
  // For each character of the haystack, its index in the text.
  const origins: number[] = [];
  let from = 0;
  for (const { 0: space, index } of text.matchAll(/\s{2,}/g)) {
    while (from <= index) origins.push(from++);
    from = index + space.length;
  }
  while (from < text.length) origins.push(from++);
  const spans: Span[] = [];
  for (let at = needle ? haystack.indexOf(needle) : -1; at >= 0; at = haystack.indexOf(needle, at + 1)) {
    spans.push({ start: origins[at] ?? 0, end: (origins[at + needle.length - 1] ?? 0) + 1 });
  }
  return spans;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const INSIDE_WORD = new RegExp(
  [
    `(?<=${LETTER})(?=${LETTER}|-${LETTER})`,
    `(?<=${LETTER}-)(?=${LETTER})`,
    String.raw`(?<=\d)(?=[.,:/]\d)|(?<=\d[.,:/])(?=\d)`,
    String.raw`(?<=\p{L})(?=['’]t\b)|(?<=\p{L}['’])(?=\p{L})`,
  ].join("|"),
  "uy",
);

/** Every place where the words stand as whole words, whole sentences or whole paragraphs. */
export function findPassages(text: string, words: string, unit: Unit): Span[] {
  const found = findLoosely(text, words);
  if (unit === "words")
    return found.filter(({ start, end }) => !matchAt(INSIDE_WORD, text, start) && !matchAt(INSIDE_WORD, text, end));
  const units = unit === "sentence" ? sentences(text) : paragraphs(text);
  const [starts, ends] = [new Set(units.map(({ start }) => start)), new Set(units.map(({ end }) => end))];
  return found.filter(({ start, end }) => starts.has(start) && ends.has(end));
}

export function spansOverlap(spans: Span[]): boolean {
  return spans.some(({ start }, index) => start < (spans[index - 1]?.end ?? 0));
}

/** Puts `words` in place of each span. With no words, it closes the gap. */
export function replaceSpans(text: string, spans: Span[], words: string): string {
  const kept = [...spans, { start: text.length }].map(({ start }, index) =>
    text.slice(spans[index - 1]?.end ?? 0, start),
  );
  if (words) return kept.join(words);
  const joined: string[] = [];
  for (const piece of kept) {
    const left = joined.pop();
    joined.push(...(left === undefined ? [piece] : closeGap(left, piece)));
  }
  return joined.join("");
}

/** Punctuation that follows the word before it with no space. */
export const CLINGS = new RegExp(String.raw`^[${STOPS},;:)\]]`);
const BARE_BULLET = new RegExp(String.raw`(?<=^|\n)[ \t]{0,20}${LIST_LABEL}[ \t]{1,20}$`);

/** What is left on each side of a removal, the gap going with the right side. */
function closeGap(before: string, after: string): string[] {
  const left = /^(?:\r?\n|$)/.test(after) ? before.replace(BARE_BULLET, "") : before;
  const [head, tail] = [left.trimEnd(), after.trimStart()];
  if (!head) return [tail];
  if (!tail) return [head];
  const [leftGap, rightGap] = [left.slice(head.length), after.slice(0, after.length - tail.length)];
  if ((!rightGap && CLINGS.test(tail)) || (!leftGap && /[([]$/.test(head))) return [head, tail];
  const lines = (gap: string): number => gap.split("\n").length;
  return [head, (lines(leftGap) > lines(rightGap) ? leftGap : rightGap || leftGap) + tail];
}
