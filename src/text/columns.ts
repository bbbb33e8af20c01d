import { LIST_ITEM } from "./lists.ts";
import { endsSentence, STOPS } from "./sentences.ts";
import type { Span, TextLine } from "./spans.ts";

// Tables that have no walls, in which only spaces or tabs set the columns apart.

const GAP = / {2,}(?![ \t])| ?\t[ \t]*/g;
const ENDS_AS_PROSE = new RegExp(`[${STOPS}:]$`);
const QUOTE_MARKS = /^[\s>]+/;
/** A longer line is a paragraph, whatever gaps it holds. */
const WIDEST_ROW = 160;

/** The words between a line's gaps. The gap after a bullet, and two spaces after a full stop, part no cells. */
function piecesOf({ words, start, end }: TextLine): Span[] {
  const gaps = words.length > WIDEST_ROW ? [] : [...words.matchAll(GAP)];
  const pieces: Span[] = [{ start, end }];
  for (const { 0: gap, index } of gaps) {
    const before = words.slice(0, index);
    const isLead = !before.replace(QUOTE_MARKS, "") || !`${before} `.replace(LIST_ITEM, "");
    if (isLead || (gap === "  " && endsSentence(before))) continue;
    const last = pieces.pop() ?? { start };
    pieces.push({ start: last.start, end: start + index }, { start: start + index + gap.length, end });
  }
  return pieces;
}

/** How far a position in a line is from the left edge of the page. */
function columnOf(line: TextLine, position: number): number {
  return line.indent + position - line.start;
}

/** Where each cell after a gap starts, where it ends (for numbers set flush right), and the gap (for centred cells). */
function landmarksOf(line: TextLine): string[] {
  return piecesOf(line).flatMap(({ start }, index, pieces) => {
    const above = pieces[index - 1];
    if (!above) return [];
    const gap = line.words.slice(above.end - line.start, start - line.start);
    if (gap.includes("\t")) return ["tab"];
    const [word = ""] = line.words.slice(start - line.start).split(" ", 1);
    const isWide = gap.length > 2 && !endsSentence(line.words.slice(0, above.end - line.start));
    const spaces = isWide ? [...gap].map((_, at) => `gap ${columnOf(line, above.end) + at}`) : [];
    return [`from ${columnOf(line, start)}`, `to ${columnOf(line, start) + word.length}`, ...spaces];
  });
}

/** Columns take two lines that agree on where one stands, since a single wide gap may be a slip of the thumb. */
export function shareColumns(one: TextLine, other: TextLine): boolean {
  const landmarks = new Set(landmarksOf(one));
  return landmarks.size > 0 && landmarksOf(other).some((landmark) => landmarks.has(landmark));
}

/**
 * Whether a line next to a table is a row of it, though its gaps are out of line: it has as many cells as the
 * heading, as after an amendment, or it is no sentence and has no word across the start of a column.
 */
export function fitsUnder(heading: TextLine, line: TextLine): boolean {
  const [columns, pieces] = [piecesOf(heading), piecesOf(line)];
  if (pieces.length > 1) return pieces.length === columns.length || shareColumns(heading, line);
  const startsCell = columns.slice(1).some(({ start }) => wordStartsAt(line, columnOf(heading, start)));
  return startsCell && line.words.length <= WIDEST_ROW && !ENDS_AS_PROSE.test(line.words);
}

function wordStartsAt({ words, indent }: TextLine, column: number): boolean {
  return /^ \S/.test(` ${words}`.slice(Math.max(0, column - indent))) && column >= indent;
}

/** One span for each of the heading's columns. Where a line has too few gaps, each cell is known by its place. */
export function cellsUnder(heading: TextLine, line: TextLine): Span[] {
  const [columns, pieces] = [piecesOf(heading), piecesOf(line)];
  if (pieces.length >= columns.length) return pieces;
  const starts = columns.map(({ start }) => columnOf(heading, start));
  const cuts = starts.flatMap((column) => (wordStartsAt(line, column) ? [line.start - line.indent + column] : []));
  const edges = [...new Set([...pieces.map(({ start }) => start), ...cuts])].sort((a, b) => a - b);
  const distance = (column: number, edge: number): number => Math.abs(column - columnOf(line, edge));
  const cells = starts.map((): Span => ({ start: line.end, end: line.end }));
  for (const [index, edge] of edges.entries()) {
    const distances = starts.map((column) => distance(column, edge));
    const nearest = distances.indexOf(Math.min(...distances));
    cells[nearest] = { start: Math.min(edge, cells[nearest]?.start ?? edge), end: edges[index + 1] ?? line.end };
  }
  return cells;
}
