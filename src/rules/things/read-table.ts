import { LIMITS } from "../limits.ts";
import { nameKeyOf, readName } from "../marks/declared-names.ts";
import { asOneLine, plainWords } from "../marks/held.ts";
import type { RuleMark } from "../marks/mark-names.ts";
import { malformed, orProblem } from "../marks/mark-problem.ts";
import { kindStem } from "../marks/owner.ts";
import { wordKey } from "../marks/values.ts";
import { readKindName } from "./thing-kind.ts";

/** What one `table` or `map` mark says. The rows of a map are its lines. */
export interface ThingTable {
  rule: string;
  /** The name of the kind of which each row is one. */
  kind: string;
  /** For a map, the name of the kind of its stops. */
  stopKind: string | null;
  /** The names of its facts. */
  columns: string[];
  /** The headers that cannot be names, or that repeat an earlier one. */
  passedOver: string[];
  rows: ThingRow[];
}

interface ThingRow {
  name: string;
  /** One for each of the table's `columns`. */
  cells: string[];
  stops: string[];
  links: [from: string, to: string][];
}

const EMPHASIS = /^(\*{1,2}|_{1,2}|`)(.+)\1$/;
/** Tables often show an empty cell as a dash. */
const DASH = /^[-–—]{1,3}$/;
/** To split a row's stops by. It gives the stops at the even places, and the signs that join them in between. */
export const BETWEEN_STOPS = /(\s*(?:,|<?[-–—]{1,2}>|<[-–—]{1,2}|[↔→←])\s*)/;
const FORWARDS_ONLY = /^\s*(?:[-–—]+>|→)\s*$/;
const BACKWARDS_ONLY = /^\s*(?:<[-–—]+|←)\s*$/;

export function isOneWay(sign: string): boolean {
  return FORWARDS_ONLY.test(sign) || BACKWARDS_ONLY.test(sign);
}

/** Throws what `orProblem` catches. */
export function readThingTable({ name: mark, value, rule, rows: written }: RuleMark): ThingTable {
  const named = readKindName(value);
  const [heading, ...body] = (written ?? []).map((cells) => cells.map(plainCell));
  if (!heading) return malformed({ reason: "no-table", name: named });
  if (heading.length > LIMITS.columns) malformed({ reason: "too-many", what: "columns", limit: LIMITS.columns });
  if (mark === "map" && heading.length < 2) malformed({ reason: "bad-map", name: named });
  const stopsAt = mark === "map" ? columnOfStops(heading, named) : null;
  const { facts, passedOver } = readHeaders(heading, stopsAt);
  const rows = body
    .filter((cells) => cells.some(Boolean))
    .map((cells): ThingRow => {
      const name = readThingName(cells[0] ?? "", cells);
      if (cells.slice(heading.length).some(Boolean))
        malformed({ reason: "extra-cells", name, columns: heading.length });
      const way = stopsAt === null ? { stops: [], links: [] } : readStops(cells[stopsAt] ?? "", name);
      return { name, cells: facts.map(({ at }) => cells[at] ?? ""), ...way };
    });
  const table = { rule, columns: facts.map(({ name }) => name), passedOver, rows };
  if (stopsAt !== null) return { ...table, kind: readLineKind(heading, named), stopKind: named };
  refuseRepeats(rows);
  return { ...table, kind: named, stopKind: null };
}

function plainCell(written: string): string {
  const words = written.replace(EMPHASIS, "$2");
  // Quotation marks stay, since they tell where the items of a list end.
  return DASH.test(words) ? "" : asOneLine(words);
}

function readThingName(written: string, row: readonly string[]): string {
  const name = plainWords(written);
  if (!name) malformed({ reason: "unnamed-row", row: row.filter(Boolean).join(" | ").slice(0, LIMITS.words) });
  if (name.length > LIMITS.words) malformed({ reason: "long-thing", name: name.slice(0, 30), limit: LIMITS.words });
  return name;
}

function readHeaders(
  heading: readonly string[],
  stopsAt: number | null,
): { facts: { name: string; at: number }[]; passedOver: string[] } {
  const facts = new Map<string, { name: string; at: number }>();
  const passedOver: string[] = [];
  for (const [at, header] of heading.entries()) {
    if (at === 0 || at === stopsAt) continue;
    const { read: name } = orProblem(() => readName(header));
    if (name === null || facts.has(nameKeyOf({ name }))) passedOver.push(header);
    else facts.set(nameKeyOf({ name }), { name, at });
  }
  return { facts: [...facts.values()], passedOver };
}

function refuseRepeats(rows: readonly ThingRow[]): void {
  const seen = new Set<string>();
  for (const { name } of rows) {
    if (seen.has(wordKey(name))) malformed({ reason: "row-twice", name });
    seen.add(wordKey(name));
  }
}

/** The column that is headed "Stops" or by the stops' kind, or else the last. */
export function columnOfStops(heading: readonly string[], stopKind: string): number {
  const at = heading.findLastIndex((header) => [kindStem(stopKind), "stop"].includes(kindStem(header)));
  return at > 0 ? at : heading.length - 1;
}

function readLineKind([header = ""]: readonly string[], stopKind: string): string {
  const { read: name } = orProblem(() => readKindName(header));
  return name && kindStem(name) !== kindStem(stopKind) ? name : malformed({ reason: "bad-map", name: stopKind });
}

function readStops(cell: string, line: string): Pick<ThingRow, "stops" | "links"> {
  const parts = cell.replace(/,$/, "").split(BETWEEN_STOPS);
  const stops = parts.filter((_, at) => at % 2 === 0).map(plainWords);
  if (stops.includes("")) malformed({ reason: "missing-stop", name: line });
  const links: ThingRow["links"] = [];
  for (const [at, to] of stops.slice(1).entries()) {
    const [from = "", sign = ""] = [stops[at], parts[2 * at + 1]];
    if (!BACKWARDS_ONLY.test(sign)) links.push([from, to]);
    if (!FORWARDS_ONLY.test(sign)) links.push([to, from]);
  }
  return { stops: stops.map((stop) => readThingName(stop, [])), links };
}
