import { declaredBy } from "../../game/holdings/current.ts";
import type { RuleChange } from "../../rules/plan.ts";
import type { Rule } from "../../rules/rule.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { Page } from "../pages/page.ts";
import { say } from "../wording/templates.ts";
import { type Change, type Drawing, draw, MOST_DRAWN } from "./drawing.ts";
import { type GameMap, hasMapMark, mapsIn, mapsUnder, networkOf, trackKey } from "./game-maps.ts";
import type { Network } from "./layout.ts";
import type { MapView } from "./map-views.ts";
import { whereabouts } from "./whereabouts.ts";

export function mapPaths({ game }: PublicRecord): string[] {
  return declaredBy(game.terms).hasMap ? ["map.html"] : [];
}

export function mapPage(record: PublicRecord): Page {
  const { game } = record;
  let stopsSoFar = 0;
  const maps = mapsUnder(game.terms).map((map, index) => {
    const here = whereabouts(game, map.kind);
    const stops = map.stops.map((name) => ({ name, here: here.get(name) ?? [] }));
    stopsSoFar += stops.length;
    const first = firstNetwork(record, Object.values(game.rules), map);
    return {
      ...viewOf(map, index, stopsSoFar > MOST_DRAWN.stops ? null : draw({ stops, tracks: map.tracks }, first)),
      standing: stops.flatMap(({ name, here }, index) => (here.length > 0 ? { stop: name, index, here } : [])),
      rows: map.rows,
    };
  });
  return { template: "map", title: say("map", "title"), view: { maps, most: MOST_DRAWN } };
}

/** Each map that these changes alter, drawn with what it gains and loses. `round` is null while they are undecided. */
export function changedMaps(record: PublicRecord, changes: readonly RuleChange[], round: number | null): MapView[] {
  const [oldRules, newRules] = [
    changes.flatMap(({ before }) => before ?? []),
    changes.flatMap(({ after }) => after ?? []),
  ];
  if (![...oldRules, ...newRules].some(hasMapMark)) return [];
  const rules = round === null ? Object.values(record.game.rules) : rulesAtEndOf(record, round);
  const touched = new Set([...oldRules, ...newRules].map(({ number }) => number));
  const untouched = rules.filter(({ number }) => !touched.has(number));
  const [before, after] = [mapsIn([...untouched, ...oldRules]), mapsIn([...untouched, ...newRules])];
  let stopsSoFar = 0;
  return after.flatMap((map, index) => {
    const was = before.find(({ stem }) => stem === map.stem) ?? { ...map, rows: [], stops: [], tracks: [] };
    const stops = compared(stopsOf(was), stopsOf(map), ({ name }) => name);
    const tracks = compared(was.tracks, map.tracks, trackKey);
    if (![...stops, ...tracks].some(({ change }) => change)) return [];
    stopsSoFar += stops.length;
    // All of a new map is new, and marking that would only hide it.
    const shown = was.stops.length > 0 ? { stops, tracks } : { stops: stopsOf(map), tracks: map.tracks };
    const drawing = stopsSoFar > MOST_DRAWN.stops ? null : draw(shown, firstNetwork(record, rules, was));
    return drawing ? viewOf({ ...map, rows: [...map.rows, ...was.rows] }, index, drawing) : [];
  });
}

function stopsOf({ stops }: GameMap): { name: string }[] {
  return stops.map((name) => ({ name }));
}

function compared<Item extends object>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => string,
): (Item & { change?: Change })[] {
  const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  return [
    ...after.map((item) => (had.has(keyOf(item)) ? item : { ...item, change: "added" as const })),
    ...before.filter((item) => !has.has(keyOf(item))).map((item) => ({ ...item, change: "removed" as const })),
  ];
}

function viewOf({ kind, rows }: GameMap, index: number, drawing: Drawing | null): MapView {
  const entries = rows.map(({ line, colour, variant }) => ({ line, colour, dashed: variant !== null }));
  const key = [...new Map(entries.map((entry) => [`${entry.dashed} ${entry.line}`, entry])).values()];
  return { id: `map-${index + 1}`, kind, drawing, key };
}

function rulesAtEndOf({ history }: PublicRecord, round: number): Rule[] {
  return history.latestVersions(round).flatMap((version) => (version.repealed ? [] : { ...version, id: version.rule }));
}

/**
 * The lines that always applied, in the first round in which one of this map's rules had a map. Laying those out first
 * keeps the map recognisable as it is amended, and keeps a variant's lines from pulling it out of shape.
 */
function firstNetwork(record: PublicRecord, rules: readonly Rule[], map: GameMap): Network {
  const numbers = new Set(map.rows.map(({ rule }) => rule));
  const rounds = rules
    .filter(({ number }) => numbers.has(number))
    .flatMap(({ id }) => record.history.versionsOf(id).find(hasMapMark)?.round ?? []);
  const first = rounds.length > 0 ? mapsIn(rulesAtEndOf(record, Math.min(...rounds))) : [map];
  const tracks = first.find(({ stem }) => stem === map.stem)?.tracks.filter(({ variant }) => variant === null) ?? [];
  return networkOf({ stops: [...new Set(tracks.flatMap(({ from, to }) => [from, to]))], tracks });
}
