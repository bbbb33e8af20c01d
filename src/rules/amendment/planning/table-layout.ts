import { type Span, slice } from "../../../text/spans.ts";
import { type Row, type Table, WALL } from "../../../text/tables.ts";

// New and changed rows are drawn as the rest of their table is.

/** The cells of a row. A cell that wraps has a line break for each line that it goes on to. */
export type Cells = string[];

/** Whether bars stand around all the cells, only between them, or nowhere. */
export type Style = "walled" | "parted" | "spaced";

const JOINT = /[+|┬┼┴╦╬╩]/;
/** A narrower column is let overflow, since one word to a line would be harder to read. */
const NARROWEST_WRAPPED = 12;

export function styleOf(line: string): Style {
  const wall = line.search(WALL);
  return wall === 0 ? "walled" : wall > 0 ? "parted" : "spaced";
}

export function cellsOf(text: string, { cells }: Row): Cells {
  return cells.map(({ places }) =>
    places
      .map((place) => slice(text, place))
      .join("\n")
      .trimEnd(),
  );
}

/** Draws the rows of one table. */
export class TableLayout {
  readonly style: Style;
  /** A line break, and the table's indent. */
  readonly newLine: string;
  /** What stands between two rows: a line break, with a border if every row is ruled off. */
  readonly betweenRows: string;
  private readonly text: string;
  private readonly table: Table;
  private readonly wall: string;
  /** The room that the heading gives each column. */
  private readonly widths: number[];

  constructor(text: string, table: Table) {
    [this.text, this.table] = [text, table];
    const [head] = table.rows;
    const heading = slice(text, head?.lines[0] ?? table);
    this.style = styleOf(heading);
    this.wall = WALL.exec(heading)?.[0] ?? "";
    this.newLine = `\n${text.slice(text.lastIndexOf("\n", table.start) + 1, table.start).replace(/\S/g, " ")}`;
    const border = table.isRuled ? table.borders.find(({ start }) => start > (table.rows[1]?.start ?? 0)) : undefined;
    this.betweenRows = border ? this.newLine + slice(text, border) + this.newLine : this.newLine;
    const starts = head?.cells.map(({ places }) => places[0]?.start ?? 0) ?? [];
    const rooms = ` ${heading}`.split(WALL).slice(this.style === "walled" ? 1 : 0);
    this.widths = starts.map((start, column) => {
      if (table.hasWalls) return (rooms[column]?.length ?? 0) - 2;
      const next = starts[column + 1];
      return next === undefined ? widest(table.rows.map((row) => cellsOf(text, row)[column])) : next - start - 2;
    });
  }

  /** A new value, broken into lines if it is too long for its column and the table can show that they belong together. */
  wrap(value: string, column: number): string {
    const { isRuled, rows } = this.table;
    const wrapsAlready = this.style === "spaced" || rows.some(({ lines }) => lines.length > 1);
    const width = this.widths[column] ?? 0;
    const canWrap = this.style !== "parted" && (isRuled || (column > 0 && wrapsAlready));
    if (!canWrap || width < NARROWEST_WRAPPED) return value;
    return value.replace(new RegExp(`(.{1,${width}}|\\S+)(?: |$)`, "g"), "$1\n").trimEnd();
  }

  drawRow(cells: Cells, widths = this.widths): string {
    const wrapped = cells.map((cell) => cell.split("\n"));
    const lines = Array.from({ length: Math.max(...wrapped.map(({ length }) => length)) }, (_, nth) => {
      const padded = wrapped.map((cell, column) => (cell[nth] ?? "").padEnd(widths[column] ?? 0));
      const line = padded.join(this.style === "spaced" ? "  " : ` ${this.wall} `);
      return this.style === "walled" ? `${this.wall} ${line} ${this.wall}` : line.trimEnd();
    });
    return lines.join(this.newLine);
  }

  /** The whole table afresh, with these cells in its rows. */
  drawTable(rows: Cells[]): string {
    const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((cells) => cells[column])));
    const drawn: [Span, string][] = [
      ...this.table.rows.map((row, nth): [Span, string] => [row, this.drawRow(rows[nth] ?? [], widths)]),
      ...this.table.borders.map((span): [Span, string] => [span, this.drawBorder(slice(this.text, span), widths)]),
    ];
    return drawn
      .sort(([a], [b]) => a.start - b.start)
      .map(([, lines]) => lines)
      .join(this.newLine);
  }

  private drawBorder(old: string, widths: number[]): string {
    const fill = /[-=_─═]/.exec(old)?.[0] ?? "-";
    const joint = JOINT.exec(old.slice(1, -1))?.[0] ?? fill;
    const gap = this.style !== "spaced" ? fill + joint + fill : old.includes(" ") ? "  " : fill + fill;
    const line = widths.map((width) => fill.repeat(width)).join(gap);
    return this.style === "walled" ? old.charAt(0) + fill + line + fill + old.slice(-1) : line;
  }
}

function widest(cells: (string | undefined)[]): number {
  return Math.max(1, ...cells.flatMap((cell = "") => cell.split("\n").map(({ length }) => length)));
}
