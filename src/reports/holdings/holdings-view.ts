import { holdingsOf } from "../../game/holdings/current.ts";
import { differenceOf } from "../../game/holdings/ledger.ts";
import { currentPlayers } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { type Holding, type Holdings, keptFor } from "../../rules/marks/holding.ts";
import { kindStem, type Owner, ownerKey, playerOwner, THE_GAME, thingOwner } from "../../rules/marks/owner.ts";
import { type Held, NOTHING, sameHeld, wordKey } from "../../rules/marks/values.ts";
import { isExistence } from "../../rules/things/thing-kind.ts";
import { say, signed } from "../wording/templates.ts";
import { bagChange, type ShownChange } from "./act-sentences.ts";
import { sayHeldIn } from "./held-words.ts";

interface HeldCell {
  value: string;
  /** "+3", "was Dover", or nothing. */
  change: string;
}

interface HeldItem extends HeldCell {
  /** A holding's name, or a player's. */
  name: string;
}

/** Who holds what, but for the score and for secrets. `templates/parts/holdings/table.liquid` shows it. */
export interface HoldingsView {
  game: HeldItem[];
  /** Holdings with short values, as many to a table as a phone has room for. */
  tables: { columns: HoldingColumn[]; rows: { name: string; cells: HeldCell[] }[] }[];
  /** Each of the others, as a list of players, less those whose bag is empty. */
  lists: { name: string; items: HeldItem[]; someEmpty: boolean }[];
  things: ThingsOfKind[];
  /** The names of the holdings that there was no room for. */
  leftOut: string[];
  /** Whether there is nothing to show. */
  isEmpty: boolean;
}

interface ThingsOfKind {
  kind: string;
  /** Each is a thing's name, and its holdings or that it was removed. */
  items: { name: string; held: HeldItem[]; made: boolean; removed: boolean }[];
  /** How many more there was no room for. */
  more: number;
  /** What the things that are not shown hold, where a table lists them and they still have their starting values. */
  others: HeldItem[] | null;
}

/** In characters of plain text. */
const PHONE_WIDTH = 40;
const GAP = 2;
/** Roughly what a cell takes beyond its words. */
const CELL_OVERHEAD = 30;
const WIDEST_CELL = 22;
/** The share of a mail's room that one thing takes, for each of its holdings. */
const THING_OVERHEAD = 200;
/** In a view of changes, things that did not change are shown too, unless their kind has more than this to show. */
const MOST_UNCHANGED = 12;

/** By owner and key: what each holding was before the first of these changes, or since it last began. */
function valuesBefore(changes: readonly ShownChange[]): Map<string, Held> {
  const first = new Map<string, Held>();
  for (const { owner, holding, before, after } of changes) {
    const place = `${ownerKey(owner)} ${holding}`;
    const value = before ?? after;
    if (value !== null && (before === null || !first.has(place))) first.set(place, value);
  }
  return first;
}

function cellOf(game: Game, now: Held, was: Held = now): HeldCell {
  const value = sayHeldIn(game, now);
  if (sameHeld(now, was)) return { value, change: "" };
  const difference = differenceOf({ before: was, after: now });
  if (difference !== null) return { value, change: signed(difference) };
  const swapped = sameHeld(was, NOTHING) ? null : bagChange(was, now);
  if (swapped) return { value, change: say("holding", "bag-change", swapped) };
  return { value, change: say("holding", "was", { before: sayHeldIn(game, was) }) };
}

/**
 * `changes` are those to be shown beside the values, oldest first.
 * The players' holdings take about `most` characters at most.
 */
export function holdingsView(game: Game, changes: readonly ShownChange[] | null, most: number): HoldingsView {
  const holdings = holdingsOf(game);
  const before = valuesBefore(changes ?? []);
  const cell = (holding: Holding, owner: Owner): HeldCell =>
    cellOf(game, holdings.read(holding, owner), before.get(`${ownerKey(owner)} ${holding.key}`));
  const openlyHeldBy = (owner: Owner["is"]): Holding[] =>
    holdings.declared.heldBy(owner).filter(({ secret }) => !secret);
  const players = currentPlayers(game);
  const names = players.map(({ name, standing }) => (standing === "idle" ? say("word", "idle", { name }) : name));
  const cellsOf = (holding: Holding): HeldCell[] => players.map(({ id }) => cell(holding, playerOwner(id)));
  const all = openlyHeldBy("player").map((holding) => columnOf(holding, cellsOf(holding)));
  const columns = fitting(all, most);
  const [wide, narrow] = [columns.filter(({ isWide }) => isWide), columns.filter(({ isWide }) => !isWide)];
  const nameWidth = Math.max(say("holding", "player").length, ...names.map(({ length }) => length));
  const ofGame = openlyHeldBy("game").map((holding) => ({ name: holding.name, ...cell(holding, THE_GAME) }));
  const things = thingsView(holdings, changes, cell, most);
  return {
    game: ofGame,
    tables: packed(narrow, PHONE_WIDTH - nameWidth).map((table) => ({
      columns: table,
      rows: names.map((name, at) => ({ name, cells: table.flatMap(({ cells }) => cells[at] ?? []) })),
    })),
    lists: wide.map(({ name, cells, isBag }) => {
      const all = cells.map((each, at) => ({ name: names[at] ?? "", ...each }));
      const items = all.filter(({ value, change }) => !isBag || change || value !== say("holding", "nothing"));
      return { name, items, someEmpty: items.length < all.length };
    }),
    things,
    leftOut: all.filter((column) => !columns.includes(column)).map(({ name }) => name),
    isEmpty: ofGame.length + columns.length + things.length === 0,
  };
}

function thingsView(
  holdings: Holdings,
  changes: readonly ShownChange[] | null,
  cell: (holding: Holding, owner: Owner) => HeldCell,
  most: number,
): ThingsOfKind[] {
  const kinds = holdings.declared.thingKinds;
  return kinds.flatMap((kind): ThingsOfKind[] => {
    const kept = keptFor(kind);
    const heldBy = (name: string): HeldItem[] =>
      kept.map((holding) => ({ name: holding.name, ...cell(holding, thingOwner(kind, name)) }));
    const isNotable = (name: string): boolean =>
      !kind.listed.has(wordKey(name)) ||
      kept.some((holding) => !sameHeld(holdings.read(holding, thingOwner(kind, name)), holding.start));
    const all = holdings.things(kind.key);
    const changed = (changes ?? []).flatMap(({ owner, holding, before, after }) => {
      // A row that an amendment adds or strikes out is told with that amendment.
      const isOwn = owner.is === "thing" && kindStem(owner.kind) === kind.stem;
      return isOwn && ((before && after) || isExistence(holding)) ? [{ name: owner.name, made: !before }] : [];
    });
    const made = new Set(changed.flatMap(({ name, made }) => (made ? name : [])));
    const notable = all.filter(isNotable);
    const standing = changes && notable.length > MOST_UNCHANGED ? [] : notable;
    const names = [...new Set([...changed.map(({ name }) => name), ...standing])];
    const shown = names.slice(0, Math.ceil(most / kinds.length / (THING_OVERHEAD * (kept.length || 1))));
    const usual = kept.length > 0 && !changes ? all.find((name) => !isNotable(name)) : undefined;
    const items = shown.map((name) => {
      const removed = holdings.thingNamed(kind.key, name) === null;
      return { name, held: removed ? [] : heldBy(name), made: made.has(name), removed };
    });
    const others = usual === undefined ? null : heldBy(usual);
    return items.length > 0 || others ? [{ kind: kind.name, items, more: names.length - shown.length, others }] : [];
  });
}

interface HoldingColumn {
  name: string;
  cells: HeldCell[];
  changed: boolean;
  width: number;
  isBag: boolean;
  isWide: boolean;
}

function columnOf({ name, kind }: Holding, cells: HeldCell[]): HoldingColumn {
  const values = Math.max(name.length, ...cells.map(({ value }) => value.length));
  const changes = Math.max(0, ...cells.map(({ change }) => change.length));
  const width = GAP + values + (changes && GAP + changes);
  const isBag = kind === "bag";
  return { name, cells, changed: changes > 0, width, isBag, isWide: isBag || width > WIDEST_CELL + 2 * GAP };
}

/** Where there is not room for all, those that changed come first. */
function fitting(columns: readonly HoldingColumn[], most: number): HoldingColumn[] {
  const kept = new Set<HoldingColumn>();
  let room = most;
  for (const column of columns.toSorted((a, b) => Number(b.changed) - Number(a.changed))) {
    const size = column.cells.reduce((sum, { value, change }) => sum + CELL_OVERHEAD + value.length + change.length, 0);
    if (size > room) continue;
    room -= size;
    kept.add(column);
  }
  return columns.filter((column) => kept.has(column));
}

/** Puts the columns into tables, each no wider than `width`. */
function packed(columns: readonly HoldingColumn[], width: number): HoldingColumn[][] {
  const tables: HoldingColumn[][] = [];
  for (const column of columns) {
    const last = tables.at(-1);
    if (last && [...last, column].reduce((sum, each) => sum + each.width, 0) <= width) last.push(column);
    else tables.push([column]);
  }
  return tables;
}

/** What one player holds besides the score. In a game that is visible to another, secrets have their starting values. */
export function ownHoldings(game: Game, player: number): { name: string; secret: boolean; value: string }[] {
  const holdings = holdingsOf(game);
  return holdings.declared.heldBy("player").map((holding) => ({
    name: holding.name,
    secret: holding.secret,
    value: sayHeldIn(game, holdings.read(holding, playerOwner(player))),
  }));
}
