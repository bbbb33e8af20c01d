import { nameKeyOf } from "../marks/declared-names.ts";
import { plainWords, readHeld } from "../marks/held.ts";
import type { Holding, ListedThing, MapLine, ThingKind } from "../marks/holding.ts";
import type { RuleMark } from "../marks/mark-names.ts";
import { orProblem } from "../marks/mark-problem.ts";
import { kindStem } from "../marks/owner.ts";
import { type Held, heldNumber, heldWords, heldYesNo, wordKey } from "../marks/values.ts";
import { readThingTable, type ThingTable } from "./read-table.ts";
import { spellingsOf } from "./spellings.ts";
import { holdingOfKind } from "./thing-kind.ts";

/** Gathers what tables, maps and the holdings of things say of each kind. Both lists are in the order of precedence. */
export function declareKinds(tableMarks: readonly RuleMark[], holdings: readonly Holding[]): ThingKind[] {
  const tables = tableMarks.flatMap((mark) => orProblem(() => readThingTable(mark)).read ?? []);
  const mentions = [
    ...tables.flatMap(({ kind, stopKind, rule }) => [stopKind, kind].map((name) => ({ name, rule }))),
    ...holdings.map(({ thingKind, rule }) => ({ name: thingKind, rule })),
  ];
  const named = new Map<string, { name: string; rule: string }>();
  for (const { name, rule } of mentions) {
    if (!name || rule === null) continue;
    const first = named.get(kindStem(name)) ?? { name, rule };
    // The shortest spelling is the singular.
    named.set(kindStem(name), name.length < first.name.length ? { ...first, name } : first);
  }
  const kinds = [...named.values()].map(({ name, rule }) => declareKind(name, rule, tables, holdings));
  return kinds.map((kind) => ({ ...kind, lines: linesOf(kind, kinds, tables) }));
}

function declareKind(
  name: string,
  rule: string,
  tables: readonly ThingTable[],
  declared: readonly Holding[],
): ThingKind {
  const stem = kindStem(name);
  const isOfKind = (other: string | null | undefined): boolean => !!other && kindStem(other) === stem;
  const ownTables = tables.filter(({ kind }) => isOfKind(kind));
  const holdings = factsOf(name, ownTables);
  for (const holding of declared.filter(({ thingKind }) => isOfKind(thingKind))) {
    if (!holdings.has(nameKeyOf(holding))) holdings.set(nameKeyOf(holding), { ...holding, thingKind: name });
  }

  const listed = new Map<string, ListedThing>();
  const list = (thing: string, rule: string, facts: ReadonlyMap<string, Held>): void => {
    const entry = listed.get(wordKey(thing)) ?? { name: thing, rows: [] };
    listed.set(wordKey(thing), entry);
    entry.rows.push({ rule, facts });
  };
  for (const { rule, columns, rows } of ownTables) {
    const facts = columns.flatMap((column) => holdings.get(nameKeyOf({ name: column })) ?? []);
    for (const { name, cells } of rows) {
      const values = facts.map(({ key, start }, at) => [key, readCell(cells[at] ?? "", start) ?? start] as const);
      list(name, rule, new Map(values));
    }
  }
  for (const { rule, rows } of tables.filter(({ stopKind }) => isOfKind(stopKind))) {
    for (const stop of new Set(rows.flatMap(({ stops }) => stops))) list(stop, rule, new Map());
  }
  const existence = holdingOfKind(name, "", heldWords(""), rule);
  const spellings = spellingsOf(listed.values());
  return { key: nameKeyOf({ name }), stem, name, rule, holdings, listed, spellings, lines: [], existence };
}

/** What an empty cell is in a column of each kind. A column is of the first kind that all its cells are. */
const EMPTY_CELLS = [heldNumber(0), heldYesNo(false), heldWords("")];

/** Null where the cell is not of the same kind as `empty`. */
export function readCell(cell: string, empty: Held): Held | null {
  if (cell === "") return empty;
  // A cell may be longer than words that are held, as a description is.
  return empty.kind === "words" ? heldWords(plainWords(cell)) : readHeld(empty, cell, () => null);
}

function factsOf(kind: string, tables: readonly ThingTable[]): Map<string, Holding> {
  const columns = new Map<string, { name: string; rule: string; cells: string[] }>();
  for (const { rule, columns: names, rows } of tables) {
    for (const [at, name] of names.entries()) {
      const column = columns.get(nameKeyOf({ name })) ?? { name, rule, cells: [] };
      columns.set(nameKeyOf({ name }), column);
      for (const { cells } of rows) column.cells.push(cells[at] ?? "");
    }
  }
  return new Map(
    [...columns].map(([key, { name, rule, cells }]): [string, Holding] => {
      const empty = EMPTY_CELLS.find((each) => cells.every((cell) => readCell(cell, each))) ?? heldWords("");
      return [key, { ...holdingOfKind(kind, name, empty, rule), fact: true }];
    }),
  );
}

/** Each name in them is spelt as its thing is. */
function linesOf(ofStops: ThingKind, kinds: readonly ThingKind[], tables: readonly ThingTable[]): MapLine[] {
  const spelt = (name: string, kind: ThingKind = ofStops): string => kind.listed.get(wordKey(name))?.name ?? name;
  return tables.flatMap(({ rule, kind, stopKind, rows }) => {
    const ofLines = kinds.find(({ stem }) => stem === kindStem(kind));
    if (!ofLines || stopKind === null || kindStem(stopKind) !== ofStops.stem) return [];
    return rows.map(
      ({ name, stops, links }): MapLine => ({
        name: spelt(name, ofLines),
        rule,
        lineKind: ofLines.key,
        stopKind: ofStops.key,
        stops: stops.map((stop) => spelt(stop)),
        links: links.map(([from, to]) => [spelt(from), spelt(to)]),
      }),
    );
  });
}
