import { nameKey } from "../../text/names.ts";
import { type Row, type Table, tablesIn } from "../../text/tables.ts";
import { findMarks } from "../marks/find-marks.ts";
import { orProblem } from "../marks/mark-problem.ts";
import type { Wording } from "../rule.ts";
import { BETWEEN_STOPS, columnOfStops } from "../things/read-table.ts";
import { readKindName } from "../things/thing-kind.ts";
import { lastParagraph } from "./passages.ts";
import { describes } from "./titles.ts";

// The names by which a proposal points into a table: those of its rows, its columns and, in a map, its stops.

const DECORATION = /^[["“*_`]+|[\]"”*_`]+$/g;

/** A table of a rule, with the column in which its rows would list their stops. */
export interface RuleTable extends Table {
  stopsAt: number;
}

/** A `map` mark names the kind of its table's stops. Without one, they are taken for stations. */
export function ruleTablesIn(text: string): RuleTable[] {
  const maps = findMarks(text).filter(({ name }) => name === "map");
  return tablesIn(text).map((table, nth, all) => {
    const mark = maps.find(({ end }) => end <= table.start && end > (all[nth - 1]?.start ?? 0));
    const kind = orProblem(() => readKindName(mark?.value ?? "Station")).read ?? "";
    return { ...table, stopsAt: columnOfStops(headingsOf(table).map(bareName), kind) };
  });
}

/** A name may stand in brackets or quotation marks, as an action's does, or be set in bold. */
export function bareName(written: string): string {
  return written.replace(DECORATION, "");
}

export function sameName(one: string, other: string): boolean {
  return nameKey(bareName(one)) === nameKey(bareName(other));
}

export function isNamed({ cells: [first] }: Row, name: string): boolean {
  return first !== undefined && sameName(first.text, name);
}

export function headingsOf({ rows: [head] }: Table): string[] {
  return head?.cells.map(({ text }) => text) ?? [];
}

/** A row's stops at the even places, with the signs that join them in between. */
export function wayOf(table: RuleTable, row: Row): string[] {
  return (row.cells[table.stopsAt]?.text ?? "").split(BETWEEN_STOPS);
}

export function stopsOf(table: RuleTable, row: Row): string[] {
  return wayOf(table, row).filter((_, at) => at % 2 === 0);
}

/** "The Fares table" is known by its rule's title, its headings or the paragraph above it, and "the map" by its mark. */
export function isAbout(words: string, { title, text }: Pick<Wording, "title" | "text">, table: Table): boolean {
  const above = lastParagraph(text.slice(0, table.start));
  return describes(words, [title, above, ...headingsOf(table)].join(" "));
}
