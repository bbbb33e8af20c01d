import { LIST_ITEM } from "../../text/lists.ts";
import { type Span, slice } from "../../text/spans.ts";
import { isRowOrBorder, tablesIn } from "../../text/tables.ts";
import { startsInLowerCase } from "../../text/words.ts";

/**
 * What a line of someone's plain text is. A `drawn` line is part of a table and must keep every space. Prose `starts`
 * where its writer meant a break, and `continues` where only a margin made one.
 */
export type LineShape = "blank" | "drawn" | "starts" | "continues";

export type LineBreaks = "all meant" | "as typed";

/** A quoted line, or a brace or bracket that opens or closes a passage. */
const SET_OFF = /^\s*(?:>|[{}[\]]+\s*$)/;
/** As in a price list: "tea: 2 Shells". */
const LABELLED = /^\s*[^\s:=][^:=.,]{0,29}(?::| =) +\S/;
/** Mail clients and editors seldom wrap lines short of the usual width, and never outside the other two. */
const MARGIN = { narrowest: 36, usual: 56, widest: 100 };
/** How far short of its paragraph's widest line a wrapped line may end, once it has been edited by hand. */
const RAGGEDNESS = 8;

export function lineShapes(lines: readonly string[]): LineShape[] {
  const drawn = drawnLines(lines);
  let margin = 0;
  return lines.map((line, index) => {
    if (!line.trim()) return "blank";
    if (drawn[index]) return "drawn";
    const above = lines[index - 1];
    if (above?.trim() && !drawn[index - 1]) return runsOn(above.trimEnd(), line, margin) ? "continues" : "starts";
    margin = 0;
    for (let at = index; lines[at]?.trim() && !drawn[at]; at++) {
      const width = lines[at]?.trimEnd().length ?? 0;
      if (width <= MARGIN.widest) margin = Math.max(margin, width);
    }
    return "starts";
  });
}

/**
 * A line break came from wrapping if the next word would not have fitted. A small letter after it makes that likelier.
 */
function runsOn(above: string, line: string, margin: number): boolean {
  if (LIST_ITEM.test(line) || SET_OFF.test(line)) return false;
  if (LABELLED.test(line) && (LABELLED.test(above) || above.endsWith(":"))) return false;
  const [firstWord = ""] = line.trimStart().split(" ", 1);
  const needed = above.length + 1 + firstWord.length;
  if (startsInLowerCase(firstWord)) {
    const hangs = /^\s/.test(line) && LIST_ITEM.test(above);
    return hangs || needed > MARGIN.usual || (margin >= MARGIN.narrowest && needed > margin);
  }
  if (above.endsWith(":")) return false;
  return needed > Math.max(MARGIN.usual, margin - RAGGEDNESS) && above.length <= MARGIN.widest;
}

/** For each line, whether it belongs to a table or rules something off. */
function drawnLines(lines: readonly string[]): boolean[] {
  const tables = tablesIn(lines.join("\n"));
  let [start, next] = [0, 0];
  return lines.map((line) => {
    while ((tables[next]?.end ?? Infinity) <= start) next++;
    start += line.length + 1;
    return isRowOrBorder(line) || (tables[next]?.start ?? Infinity) < start;
  });
}

/** Cuts runs of text into lines. A run that spans a line break is cut in two. */
export function splitRuns<Run extends { text: string }>(runs: readonly Run[]): Run[][] {
  const pieces: Run[][] = [[]];
  for (const run of runs) {
    for (const [index, text] of run.text.split("\n").entries()) {
      if (index > 0) pieces.push([]);
      if (text) pieces.at(-1)?.push({ ...run, text });
    }
  }
  return pieces;
}

/** Undoes `splitRuns`, for lines that are not empty. */
function joinRuns<Run extends { text: string }>(lines: readonly Run[][]): Run[] {
  return lines.flatMap((line, index) =>
    line.map((run, at) => (index > 0 && at === 0 ? { ...run, text: `\n${run.text}` } : run)),
  );
}

export interface GridRow<Run> {
  cells: Run[][];
  underBorder: boolean;
}

/** The rows of drawn lines that are one table, walled into the same number of cells. Null for any other drawing. */
export function gridRows<Run extends { text: string }>(lines: readonly Run[][]): GridRow<Run>[] | null {
  const runs = joinRuns(lines);
  const whole = runs.map(({ text }) => text).join("");
  const [table] = tablesIn(whole);
  const isRegular = table?.rows.every(({ cells }) => cells.length === table.rows[0]?.cells.length);
  if (!table?.hasWalls || !isRegular || slice(whole, table) !== whole.trim()) return null;
  const runsAt = runFinder(runs);
  return table.rows.map(({ cells, underBorder }) => ({
    underBorder,
    cells: cells.map(({ places }) => joinRuns(places.filter(({ start, end }) => start < end).map(runsAt))),
  }));
}

/** Gives the parts of the runs that lie within a span of their joined text. */
function runFinder<Run extends { text: string }>(runs: readonly Run[]): (span: Span) => Run[] {
  let length = 0;
  const placed = runs.map((run) => {
    length += run.text.length;
    return { run, start: length - run.text.length, end: length };
  });
  return (span) =>
    placed
      .filter(({ start, end }) => start < span.end && end > span.start)
      .map(({ run, start }) => ({ ...run, text: run.text.slice(Math.max(0, span.start - start), span.end - start) }));
}
