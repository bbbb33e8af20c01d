import { sole } from "../../../text/sole.ts";
import { type Span, spanOf, startsWithin } from "../../../text/spans.ts";
import type { Row, Table } from "../../../text/tables.ts";
import { squash } from "../../marks/find-marks.ts";
import { readAmount } from "../../marks/held.ts";
import type { Alteration } from "../../plan.ts";
import { isOneWay } from "../../things/read-table.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { TableChange, TableInstruction, TextChange } from "../instruction.ts";
import { findPassages, replaceSpans } from "../passages.ts";
import {
  bareName,
  headingsOf,
  isNamed,
  type RuleTable,
  ruleTablesIn,
  sameName,
  stopsOf,
  wayOf,
} from "../table-names.ts";
import type { EditedRule } from "./locate.ts";
import { additionAt, replacementAt } from "./replacement.ts";
import { removeRows } from "./row-edit.ts";
import { type Cells, cellsOf, TableLayout } from "./table-layout.ts";

type Change<Does> = Extract<TableChange, { does: Does }>;

/** A dash inside a name, as in "Zone-1", is no minus sign. */
const FIGURE = /(?:^[-+−–] |(?<![\p{L}\p{N}])[-+−–])?\d+/gu;

/** Turns a change that is made by a table's names into an edit of the rows that it touches. */
export function tableEdit(rule: EditedRule, { headings, change }: TableInstruction): Alteration {
  // An earlier instruction may have changed a column, so the table is the one that has most of the headings.
  const shared = (table: Table): number => headingsOf(table).filter((heading) => headings.includes(heading)).length;
  const hasRow = ({ rows }: Table): boolean => rows.some((row) => "name" in change && isNamed(row, change.name ?? ""));
  const [table] = ruleTablesIn(rule.text).sort(
    (a, b) => shared(b) - shared(a) || Number(hasRow(b)) - Number(hasRow(a)),
  );
  if (!table || shared(table) === 0) giveUp({ reason: "which-list", rule: rule.number, unit: "table" });
  return new TableEditor(rule, table).make(change);
}

/** Quoted words that a cell wraps over its lines are not found in the rule's text, where other cells stand between. */
export function wrappedCellEdit(rule: EditedRule, change: TextChange): Alteration | null {
  const { quote } = change.target;
  if (!quote || change.verb === "insert" || findPassages(rule.text, quote.words, "words").length > 0) return null;
  const hits = ruleTablesIn(rule.text).flatMap((table) =>
    table.rows.flatMap((row) =>
      row.cells.flatMap(({ text }, column) =>
        findPassages(text, quote.words, "words").map((span) => ({ table, row, column, text, span })),
      ),
    ),
  );
  const hit = sole(hits);
  if (!hit) return null;
  const value = replaceSpans(hit.text, [hit.span], change.verb === "replace" ? squash(change.text.words) : "");
  const isRow = quote.unit === "item" || quote.unit === "row" || (!value && hit.column === 0);
  if (isRow) return change.verb === "remove" && hit.column === 0 ? removeRows(rule, hit.row) : null;
  return value.includes("|") ? null : new TableEditor(rule, hit.table).fill(hit.column, [[hit.row, value]]);
}

class TableEditor {
  private readonly rule: EditedRule;
  private readonly table: RuleTable;
  private readonly layout: TableLayout;
  private readonly headings: string[];

  constructor(rule: EditedRule, table: RuleTable) {
    [this.rule, this.table, this.layout] = [rule, table, new TableLayout(rule.text, table)];
    this.headings = headingsOf(table);
  }

  make(change: TableChange): Alteration {
    switch (change.does) {
      case "set-cell":
        return this.setCell(change);
      case "add-row":
        return this.addRow(change);
      case "remove-row":
        return removeRows(this.rule, this.runOfRows(change.name));
      case "add-column":
        return this.redraw((cells, nth) => [...cells, nth === 0 ? change.heading : valueIn(change, cells)]);
      case "remove-column":
        return this.redraw((cells) => cells.toSpliced(this.column(change.heading), 1));
      case "rename-column":
        return this.redraw((cells, nth) => (nth === 0 ? cells.with(this.column(change.heading), change.to) : cells));
      case "add-stops":
        return this.addStops(change);
      case "remove-stop":
        return this.removeStop(change);
    }
  }

  private missing(text: string): never {
    return giveUp({ reason: "text-missing", rule: this.rule.number, text: excerpt(text) });
  }

  private column(heading: string): number {
    const column = this.headings.findIndex((each) => sameName(each, heading));
    return column < 0 ? this.missing(heading) : column;
  }

  /** A line that has branches has a row for each. */
  private rows(name: string | null): Row[] {
    const rows = this.table.rows.slice(1).filter((row) => name === null || isNamed(row, name));
    return rows.length > 0 ? rows : this.missing(name ?? "");
  }

  private onlyRow(name: string): Row {
    const rows = this.rows(name);
    return (
      sole(rows) ?? giveUp({ reason: "text-repeated", rule: this.rule.number, text: excerpt(name), count: rows.length })
    );
  }

  private runOfRows(name: string): Span {
    const run = spanOf(this.rows(name));
    const between = this.table.rows.filter((row) => startsWithin(run, row));
    return between.every((row) => isNamed(row, name)) ? run : this.onlyRow(name);
  }

  /** With an empty cell for each column that the row lacks. */
  private cellsOf(row: Row): Cells {
    const cells = cellsOf(this.rule.text, row);
    return [...cells, ...this.headings.slice(cells.length).map(() => "")];
  }

  /** Gives some rows a new value in one column. Whatever stands between them stays as it is. */
  fill(column: number, values: (readonly [Row, string])[]): Alteration {
    const { text } = this.rule;
    const words = values.map(([row, value], nth) => {
      const cells = this.cellsOf(row).map((old, at) => (at === column ? this.layout.wrap(value, at) : old));
      return text.slice(values[nth - 1]?.[0].end ?? row.start, row.start) + this.layout.drawRow(cells);
    });
    return replacementAt(text, spanOf(values.map(([row]) => row)), words.join(""));
  }

  private redraw(change: (cells: Cells, nth: number) => Cells): Alteration {
    const { text } = this.rule;
    const rows = this.table.rows.map((row, nth) => change(this.cellsOf(row), nth));
    const isRagged = this.table.rows.some(({ cells }) => cells.length > this.headings.length);
    if (isRagged) giveUp({ reason: "which-list", rule: this.rule.number, unit: "table" });
    return replacementAt(text, this.table, this.layout.drawTable(rows));
  }

  private setCell({ name, heading, value, was }: Change<"set-cell">): Alteration {
    if (heading === null) {
      const renamed = this.rows(name).map((row) => [row, String(value)] as const);
      return this.fill(0, renamed);
    }
    const [row, column] = [this.onlyRow(name), this.column(heading)];
    const old = row.cells[column]?.text ?? "";
    // In "+2 Red" or "3 Shells", a bare figure stands for the only figure that the cell has.
    const [figure, another] = old.match(FIGURE) ?? [];
    const amount = readAmount(figure ?? "") ?? 0;
    const isOnlyFigure = (words: string): boolean => !another && /^\d+$/.test(words) && figure !== undefined;
    if (was !== null && was !== old && !(isOnlyFigure(was) && Number(was) === amount)) this.missing(was);
    if (typeof value === "string" && !isOnlyFigure(value)) return this.fill(column, [[row, value]]);
    if (figure === undefined || another) giveUp({ reason: "unclear-join", text: excerpt(`${heading}: ${old}`) });
    const fresh = typeof value === "string" ? Number(value) : amount + value;
    const sign = figure.startsWith("+") && fresh >= 0 ? "+" : "";
    return this.fill(column, [[row, old.replace(figure, `${sign}${fresh}`)]]);
  }

  private addRow({ name, cells: given, stops, side, beside }: Change<"add-row">): Alteration {
    const cells = this.headings.map((_, column) => (column === 0 ? name : ""));
    for (const [heading = "", value = ""] of given) cells[this.column(heading)] = value;
    if (stops.length > 0) cells[this.table.stopsAt] = this.newStops(stops).join(", ");
    const drawn = this.layout.drawRow(cells.map((cell, column) => this.layout.wrap(cell, column)));
    const span = beside === null ? (this.table.rows.at(-1) ?? this.table) : this.runOfRows(beside);
    return additionAt(this.rule.text, span, side === "before", this.layout.betweenRows, drawn);
  }

  /** Two new names at the end of a list may be one, as in "Harrow and Wealdstone". */
  private newStops(written: string[]): string[] {
    const known = this.table.rows.flatMap((row) => stopsOf(this.table, row));
    const pair = written
      .slice(-2)
      .filter((stop) => stop === bareName(stop) && !known.some((old) => sameName(old, stop)));
    const text = pair.join(" and ");
    if (pair.length === 2) this.rule.guesses.make({ kind: "two-stops", text }, { reason: "two-stops", text });
    return written.map(bareName);
  }

  private addStops(change: Change<"add-stops">): Alteration {
    const { name, side } = change;
    const stops = this.newStops(change.stops);
    const doubt = { reason: "which-stop", text: excerpt(stops.join(", ")) } as const;
    const places = this.rows(name).flatMap((row) =>
      placesFor(stopsOf(this.table, row), change).map((at) => ({ row, at })),
    );
    const { row, at } = sole(places) ?? giveUp(doubt);
    if (side === "somewhere") this.rule.guesses.make({ kind: "at-the-end", text: doubt.text }, doubt);
    const [way, old] = [wayOf(this.table, row), stopsOf(this.table, row)];
    // The new stops are joined as those beside them are, and are listed as the sentence travels.
    const sign = way[2 * at - 1] ?? way[at === 0 ? 1 : way.length - 2] ?? ", ";
    const isReversed =
      (side === "between" || side === "beyond") && !sameName(old[at - 1] ?? "", change.beside[0] ?? "");
    const added = (isReversed ? stops.toReversed() : stops).join(sign);
    const joined = at === 0 ? [added, sign, ...way] : way.toSpliced(2 * at - 1, 0, sign, added);
    return this.fill(this.table.stopsAt, [[row, squash(joined.join(""))]]);
  }

  private removeStop({ name, stop }: Change<"remove-stop">): Alteration {
    const values = this.rows(name).flatMap((row) => {
      const [way, stops] = [wayOf(this.table, row), stopsOf(this.table, row)];
      const [at, again] = stops.flatMap((each, nth) => (sameName(each, stop) ? [2 * nth] : []));
      if (at === undefined) return [];
      // A ring would be left open, and between two kinds of link it is not clear which is to stay.
      const [left, right] = [way[at - 1], way[at + 1]];
      const isMixed = left && right && left.trim() !== right.trim() && [left, right].some(isOneWay);
      if (again !== undefined || isMixed || stops.length < 2) giveUp({ reason: "which-stop", text: excerpt(stop) });
      return [[row, way.toSpliced(Math.max(0, at - 1), 2).join("")] as const];
    });
    return values.length > 0 ? this.fill(this.table.stopsAt, values) : this.missing(stop);
  }
}

function valueIn({ cells, others }: Change<"add-column">, [name = ""]: Cells): string {
  return cells.find(([row = ""]) => sameName(row, name))?.[1] ?? others;
}

/** Each place in a row where the new stops could go, as the number of stops that would stand before them. */
function placesFor(stops: string[], { side, beside: [one = "", other = ""] }: Change<"add-stops">): number[] {
  const is = (at: number, name: string): boolean => sameName(stops[at] ?? "", name);
  const fits = (at: number): boolean => {
    const [isStart, isEnd] = [at === 0, at === stops.length];
    if (side === "between") return (is(at - 1, one) && is(at, other)) || (is(at - 1, other) && is(at, one));
    if (side === "beyond") return (isStart && is(at, one)) || (isEnd && is(at - 1, one));
    if (side === "after" || side === "before") return is(side === "after" ? at - 1 : at, one);
    return side === "start" ? isStart : isEnd;
  };
  return [...stops.keys(), stops.length].filter(fits);
}
