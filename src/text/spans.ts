/** A stretch of a text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

export function slice(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

/** From the start of the first part to the end of the last. */
export function spanOf(parts: readonly Span[]): Span {
  return { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
}

/** Whether `inner` starts within `outer`. */
export function startsWithin(outer: Span, inner: Pick<Span, "start">): boolean {
  return outer.start <= inner.start && inner.start < outer.end;
}

export function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function sameSpan(one: Span | null | undefined, other: Span | null | undefined): boolean {
  return one?.start === other?.start && one?.end === other?.end;
}

export function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

export function spanOfMatch({ 0: found, index }: RegExpExecArray): Span {
  return { start: index, end: index + found.length };
}

/** The same stretch without the white space at its ends. */
export function trimmed(text: string, span: Span = { start: 0, end: text.length }): Span {
  const words = slice(text, span);
  const start = span.end - words.trimStart().length;
  return { start, end: start + words.trim().length };
}

/** A line that is not blank. Its span leaves out the white space at its ends. */
export interface TextLine extends Span {
  /** What the span holds, with an X for each character of a mark. */
  words: string;
  indent: number;
  followsBlank: boolean;
}

const IN_DOUBLE_BRACKETS = /\[\[(?:(?!\[\[|\]\]).)*\]\]/gs;

/** Blanks out marks and wikis' links alike. Positions stay as they were. */
export function maskDoubleBrackets(text: string): string {
  return text.replace(IN_DOUBLE_BRACKETS, (mark) => "X".repeat(mark.length));
}

/** A mark may hold bars, bullets and line breaks that are no part of the layout, so it counts as one long word. */
export function linesOf(text: string): TextLine[] {
  const masked = maskDoubleBrackets(text);
  const lines: TextLine[] = [];
  let [margin, followsBlank] = [0, false];
  for (const line of masked.split("\n")) {
    const span = trimmed(masked, { start: margin, end: margin + line.length });
    const words = slice(masked, span);
    if (words) lines.push({ ...span, words, indent: span.start - margin, followsBlank });
    [margin, followsBlank] = [margin + line.length + 1, !words];
  }
  return lines;
}
