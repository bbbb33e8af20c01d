import type { Declared, Holding, MapLine, ThingKind } from "../marks/holding.ts";
import { type Held, sameHeld, wordKey } from "../marks/values.ts";

/** What a change of the rules does to the tables and maps of one kind of thing. Things are given by name. */
export interface KindChange {
  kind: ThingKind;
  /** Null for a new kind. */
  was: ThingKind | null;
  added: string[];
  dropped: string[];
  /** Of things and columns that were there before. */
  facts: { thing: string; fact: Holding; before: Held; after: Held }[];
  newColumns: Holding[];
  lostColumns: Holding[];
  /** New rows whose facts are not the ones that hold, since another rule's row takes precedence. */
  shadowed: { thing: string; rule: string; by: string }[];
  /** Of the lines whose stops are of this kind: the runs of stops that begin or cease to be joined. */
  opened: Way[];
  closed: Way[];
}

/** Stops that follow each other on one line. `bothWays` has one entry for each stretch between them. */
export interface Way {
  line: string;
  stops: string[];
  bothWays: boolean[];
}

export function compareKinds(before: Declared, after: Declared): KindChange[] {
  return after.thingKinds.map((kind) => compareKind(before.thingKind(kind.name) ?? null, kind));
}

/** What a table says of a thing while every rule applies. */
export function factOf({ listed }: ThingKind, thing: string, { key, start }: Holding): Held {
  const row = listed.get(wordKey(thing))?.rows.find(({ facts }) => facts.has(key));
  return row?.facts.get(key) ?? start;
}

export function columnsOf(kind: ThingKind | null): Holding[] {
  return kind ? [...kind.holdings.values()].filter(({ fact }) => fact) : [];
}

function compareKind(was: ThingKind | null, kind: ThingKind): KindChange {
  const onlyIn = (one: ThingKind | null, other: ThingKind | null): string[] =>
    [...(one?.listed ?? [])].flatMap(([key, { name }]) => (other?.listed.has(key) ? [] : name));
  const [oldColumns, columns] = [columnsOf(was), columnsOf(kind)];
  const staying = [...kind.listed].flatMap(([key, thing]) => (was?.listed.has(key) ? thing : []));
  const facts = columns.flatMap((fact) => {
    const old = oldColumns.find(({ key }) => key === fact.key);
    if (!was || !old) return [];
    return staying
      .map(({ name }) => ({ thing: name, fact, before: factOf(was, name, old), after: factOf(kind, name, fact) }))
      .filter(({ before, after }) => String(before.value) !== String(after.value));
  });
  const shadowed = staying.flatMap(({ name, rows: [first, ...others] }) => {
    const oldRules = was?.listed.get(wordKey(name))?.rows.map(({ rule }) => rule) ?? [];
    const differs = ([key, held]: [string, Held]): boolean => !sameHeld(first?.facts.get(key) ?? held, held);
    const row = others.find(({ rule, facts }) => !oldRules.includes(rule) && [...facts].some(differs));
    return first && row ? { thing: name, rule: row.rule, by: first.rule } : [];
  });
  return {
    kind,
    was,
    added: onlyIn(kind, was),
    dropped: onlyIn(was, kind),
    facts,
    newColumns: columns.filter(({ key }) => !oldColumns.some((old) => old.key === key)),
    lostColumns: oldColumns.filter(({ key }) => !columns.some((now) => now.key === key)),
    shadowed,
    opened: waysBeyond(kind.lines, was?.lines ?? []),
    closed: waysBeyond(was?.lines ?? [], kind.lines),
  };
}

/** The stretches that `lines` have and `others` lack, with those that follow each other joined up. */
function waysBeyond(lines: readonly MapLine[], others: readonly MapLine[]): Way[] {
  const keyOf = (line: string, from: string, to: string): string => wordKey([line, from, to].join("\n"));
  const keysOf = ({ name, links }: MapLine): string[] => links.map(([from, to]) => keyOf(name, from, to));
  const known = new Set(others.flatMap(keysOf));
  const ways: Way[] = [];
  for (const line of lines) {
    const own = new Set(keysOf(line));
    for (const [from, to] of line.links) {
      const [forth, back] = [keyOf(line.name, from, to), keyOf(line.name, to, from)];
      if (known.has(forth)) continue;
      const isBothWays = own.has(back) && !known.has(back);
      known.add(forth).add(isBothWays ? back : forth);
      const last = ways.at(-1);
      if (last?.line === line.name && last.stops.at(-1) === from) {
        last.stops.push(to);
        last.bothWays.push(isBothWays);
      } else ways.push({ line: line.name, stops: [from, to], bothWays: [isBothWays] });
    }
  }
  return ways;
}
