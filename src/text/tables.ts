import { cellsUnder, fitsUnder, shareColumns } from "./columns.ts";
import { linesOf, type Span, slice, spanOf, type TextLine, trimmed } from "./spans.ts";

/** A table in a plain text. Its span takes in its borders. */
export interface Table extends Span {
  /** Whether bars part its columns, and not only spaces. */
  hasWalls: boolean;
  /** Whether a border stands between each row and the next. */
  isRuled: boolean;
  /** The heading, if it has one, is the first. A row may have more or fewer cells than the others. */
  rows: Row[];
  borders: Span[];
}

export interface Row extends Span {
  cells: Cell[];
  /** A row has several lines where its cells wrap. */
  lines: Span[];
  underBorder: boolean;
}

interface Cell {
  /** Its words, as one line. */
  text: string;
  /** Where its words stand on each line of the row. The span is empty where it has none on that line. */
  places: Span[];
}

/** What parts two cells of a row. */
export const WALL = /[|│║]/;
/** The source of a pattern for a line that parts two passages, as `-----` and `* * *` do. */
export const DIVIDER = "(?:[-=_*~#–—─═] ?){3,500}";

const WALLS = new RegExp(WALL, "g");
const ONLY_DIVIDER = new RegExp(`^${DIVIDER}$`);
const STARTS_AS_ROW = new RegExp(String.raw`^\s*(?:${WALL.source}|\+[-=])`);
const BORDER = /^(?:[-=_]{4}|(?=.{3})[+|:┌├└╔╠╚][ :|]*[-=─═]|-{2,3} ?[|+] ?:?-)[-=_+|: ─-╬]*$/;
/** A wall, a gap or a corner. Most texts have none, and so have no table. */
const PARTS_CELLS = new RegExp(String.raw`${WALL.source}|\t| {2}|\+[-=]`);
/** A longer line is a paragraph, whatever bars it holds, unless it starts with one. */
const WIDEST_UNWALLED_ROW = 160;

export function isDivider(line: string): boolean {
  return ONLY_DIVIDER.test(line);
}

/** Whether the line only rules something off, as `+---+---+`, `|---|---|` and `-----` do. */
export function isBorder(line: string): boolean {
  return BORDER.test(line.trim());
}

/** Whether the line belongs to a table even if it stands alone, as a row does that is to be added to one. */
export function isRowOrBorder(line: string): boolean {
  return STARTS_AS_ROW.test(line) || isBorder(line);
}

/** Whether any line is laid out as a table's is, so that its line breaks and spaces matter. */
export function hasRows(text: string): boolean {
  return text.split("\n").some(isRowOrBorder) || tablesIn(text).length > 0;
}

/** Every table: with bars, in boxes whose cells wrap over lines, or with columns set apart by spaces. */
export function tablesIn(text: string): Table[] {
  if (!PARTS_CELLS.test(text)) return [];
  const paragraphs: TextLine[][] = [];
  for (const line of linesOf(text)) {
    if (line.followsBlank || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
  }
  return paragraphs.flatMap(tableLinesIn).map((lines) => readTable(text, lines, false));
}

/** The rows of all its tables, with their headings. */
export function rowsIn(text: string): Row[] {
  return tablesIn(text).flatMap(({ rows }) => rows);
}

/** The rows of a text that is known to be part of a table, even if it is one line. `mayWrap` says that a row may have several. */
export function readRows(text: string, mayWrap: boolean): Row[] {
  return readTable(text, linesOf(text), mayWrap).rows;
}

function wallsOf({ words }: TextLine): number[] {
  const walls = [...words.matchAll(WALLS)].map(({ index }) => index);
  return walls[0] === 0 || words.length <= WIDEST_UNWALLED_ROW ? walls : [];
}

/** The runs of a paragraph's lines that are tables, each with the borders at its top and foot. */
function tableLinesIn(paragraph: TextLine[]): TextLine[][] {
  const tables: TextLine[][] = [];
  let run: TextLine[] = [];
  let rows: TextLine[] = [];
  const endRun = (): void => {
    const [first, second] = rows;
    if (first && (second || isRowOrBorder(first.words) || wallsOf(first).length > 1)) tables.push(run);
    [run, rows] = [[], []];
  };
  for (const line of paragraph) {
    if (!isBorder(line.words)) {
      if (rows.length > 0 && !continuesTable(rows, line)) {
        // The border between a caption and its table is the table's.
        const border = rows.length === 1 && !isRowOrBorder(rows[0]?.words ?? "") ? run.slice(1).slice(-1) : [];
        endRun();
        run = border.filter(({ words }) => isBorder(words));
      }
      rows.push(line);
    }
    run.push(line);
  }
  endRun();
  return tables;
}

function continuesTable(rows: TextLine[], line: TextLine): boolean {
  const [heading = line, last = line] = [rows[0], rows.at(-1)];
  if (wallsOf(heading).length + wallsOf(line).length > 0) {
    return wallsOf(heading).length > 0 && wallsOf(line).length > 0;
  }
  return shareColumns(last, line) || (rows.length > 1 && fitsUnder(heading, line));
}

/** One line of a row, cut into its cells. */
interface CutLine extends Span {
  cells: Span[];
  /** How many characters its first cell has room for, with the spaces around them. */
  room: number;
}

function readTable(text: string, lines: TextLine[], mayWrap: boolean): Table {
  const heading = lines.find(({ words }) => !isBorder(words));
  const hasWalls = heading !== undefined && wallsOf(heading).length > 0;
  const blocks: CutLine[][] = [[]];
  for (const line of lines) {
    if (isBorder(line.words)) blocks.push([]);
    else {
      const cells = hasWalls ? cellsBetweenWalls(line) : cellsUnder(heading ?? line, line);
      const room = slice(text, cells[0] ?? line).length;
      blocks.at(-1)?.push({ ...spanOf([line]), room, cells: cells.map((cell) => trimmed(text, cell)) });
    }
  }
  const filled = blocks.filter(({ length }) => length > 0);
  const isBoxed = hasWalls && blocks[0]?.length === 0 && filled.length > 1;
  const isWrapped = (isBoxed || mayWrap) && isOneRow(text, filled.at(-1) ?? []);
  const isRuled = hasWalls && (filled.length > 2 || isWrapped || (mayWrap && blocks.length > 1));
  const rows = filled.flatMap((block, nth) =>
    (isRuled || (isBoxed && nth === 0) ? [block] : withWrappedLines(block)).map((cut, index) =>
      rowOf(text, cut, index === 0 && block !== blocks[0]),
    ),
  );
  const borders = lines.flatMap((line) => (isBorder(line.words) ? [spanOf([line])] : []));
  return { ...spanOf(lines), hasWalls, isRuled, rows, borders };
}

/** The outer walls may be missing, as in Markdown or by a slip. */
function cellsBetweenWalls(line: TextLine): Span[] {
  const edges = [-1, ...wallsOf(line), line.words.length];
  const cells = edges.slice(1).map((edge, index) => ({
    start: line.start + (edges[index] ?? 0) + 1,
    end: line.start + edge,
  }));
  return cells.filter((cell, index) => !isEmpty(cell) || (index > 0 && index < cells.length - 1));
}

function isEmpty(cell: Span | undefined): boolean {
  return !cell || cell.start === cell.end;
}

/** With no border to say where a row ends, a line whose first cell is empty carries on the row above. */
function withWrappedLines(lines: CutLine[]): CutLine[][] {
  const rows: CutLine[][] = [];
  for (const line of lines) {
    if (rows.length === 0 || !isEmpty(line.cells[0])) rows.push([]);
    rows.at(-1)?.push(line);
  }
  return rows;
}

/**
 * A box with a heading and one block of lines below it may hold a row for each line, or one row that wraps. It wraps
 * if each later line leaves a cell empty that the first fills, and starts with a word that had no room above.
 */
function isOneRow(text: string, [first, ...rest]: CutLine[]): boolean {
  return (
    rest.length > 0 &&
    rest.every((line, index) => {
      const above = rest[index - 1] ?? first ?? line;
      const [word = ""] = slice(text, line.cells[0] ?? line).split(" ", 1);
      const needed = ` ${slice(text, above.cells[0] ?? above)} ${word} `.length;
      const leavesEmpty = line.cells.some((cell, column) => isEmpty(cell) && !isEmpty(first?.cells[column]));
      return !word || (leavesEmpty && needed > above.room);
    })
  );
}

function rowOf(text: string, lines: CutLine[], underBorder: boolean): Row {
  const length = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const cells = Array.from({ length }, (_, column): Cell => {
    const places = lines.map(({ cells: own, end }) => own[column] ?? { start: end, end });
    const words = places.map((place) => slice(text, place)).filter(Boolean);
    return { text: words.join(" "), places };
  });
  return { ...spanOf(lines), cells, lines: lines.map((line) => spanOf([line])), underBorder };
}

/** A text's words as one line, in which a table's borders would only be noise. One bar is left between two cells. */
export function withoutBorders(text: string): string {
  return text.replace(/[-=+|]{4,}/g, " ").replace(/\|[\s|]*/g, "| ");
}
