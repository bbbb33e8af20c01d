import { nameKey } from "../../../text/names.ts";
import { sole } from "../../../text/sole.ts";
import { overlap, type Span, slice, startsWithin } from "../../../text/spans.ts";
import { isBorder, type Row, readRows, type Table, tablesIn } from "../../../text/tables.ts";
import type { Alteration } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Side, Text } from "../instruction.ts";
import { unclearJoin } from "./list-edit.ts";
import type { EditedRule } from "./locate.ts";
import { additionAt, replacementAt } from "./replacement.ts";
import { cellsOf, styleOf, TableLayout } from "./table-layout.ts";

/** Adds rows beside the row at `span`, or at one end of the only table within it. */
export function addRows(rule: EditedRule, span: Span, side: Side, fresh: Text): Alteration {
  const table = tableAt(rule, span);
  const within = table.rows.filter((row) => startsWithin(span, row));
  const beside = within.at(side === "before" ? 0 : -1);
  // At the start of a table, a row could go above its heading or below it.
  if (!beside || side === "start") return unclearJoin(fresh);
  const { betweenRows } = new TableLayout(rule.text, table);
  return additionAt(rule.text, beside, side === "before", betweenRows, layOut(rule, table, fresh));
}

export function replaceRows(rule: EditedRule, span: Span, fresh: Text): Alteration {
  const table = tableAt(rule, span);
  const words = span.start === table.rows[0]?.start ? fresh.words : layOut(rule, table, fresh);
  return replacementAt(rule.text, span, words);
}

/** A row that is ruled off goes with the border below it. */
export function removeRows(rule: EditedRule, span: Span): Alteration {
  const table = tableAt(rule, span);
  const border = table.isRuled ? table.borders.find(({ start }) => start >= span.end) : undefined;
  return replacementAt(rule.text, { start: span.start, end: (border ?? span).end }, "");
}

function tableAt({ text, number }: EditedRule, span: Span): Table {
  return (
    sole(tablesIn(text).filter((table) => overlap(table, span))) ??
    giveUp({ reason: "which-list", rule: number, unit: "table" })
  );
}

/** New rows as the table would have them. They must have its columns, and may repeat its heading. */
function layOut({ text, guesses }: EditedRule, table: Table, fresh: Text): string {
  const wordsOf = (row?: Row): string => row?.cells.map((cell) => nameKey(cell.text)).join("|") ?? "";
  // In a table of two columns, a colon will do to part them.
  const hasColons = table.rows[0]?.cells.length === 2 && !/[|\t]| {2}/.test(fresh.words);
  const written = hasColons ? fresh.words.replace(/^([^:\n]+):/gm, "$1 |") : fresh.words;
  const rows = readRows(written, table.isRuled).filter((row) => wordsOf(row) !== wordsOf(table.rows[0]));
  const fits = rows.every(({ cells }) => table.rows.some((row) => row.cells.length === cells.length));
  if (rows.length === 0 || !fits) unclearJoin(fresh);
  // Where every row is ruled off, a line with no border above it could be a new row or more of the last one.
  if (table.isRuled && rows.length > 1 && !fresh.words.split("\n").some(isBorder)) {
    guesses.make({ kind: "row-per-line", text: fresh.words }, { reason: "unclear-join", text: excerpt(fresh.words) });
  }
  const layout = new TableLayout(text, table);
  const drawn = rows.map((row) => {
    const lines = row.lines.map((line) => slice(written, line));
    const isAlike = layout.style !== "spaced" && lines.every((line) => styleOf(line) === layout.style);
    return isAlike ? lines.join(layout.newLine) : layout.drawRow(cellsOf(written, row));
  });
  return drawn.join(layout.betweenRows);
}
