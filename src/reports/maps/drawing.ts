import { endsOf, networkOf, type Track } from "./game-maps.ts";
import { LINE_HEIGHT, labelOf, widthOf } from "./labels.ts";
import { layOut, type Network, NO_NETWORK, ORIGIN, type Point, pointsAlong } from "./layout.ts";

export type Change = "added" | "removed";

export interface MapToDraw {
  /** `here` names who and what stands at the stop. */
  stops: { name: string; change?: Change; here?: readonly string[] }[];
  tracks: (Track & { change?: Change })[];
}

interface Box extends Point {
  width: number;
  height: number;
}

/** `templates/site/parts/map.eta` shows it. A box is placed by its top left corner. */
export interface Drawing {
  frame: Box;
  tracks: { line: string; colour: string; path: string; dashed: boolean; arrow: string | null; change?: Change }[];
  stops: DrawnStop[];
}

interface DrawnStop {
  name: string;
  box: Box;
  words: (Point & { text: string })[];
  isInterchange: boolean;
  change?: Change;
  tag: { box: Box; text: string } | null;
}

/** The time that a layout takes grows with the square of the stops, and mail waits meanwhile. */
export const MOST_DRAWN = { stops: 500, stretches: 800 };
const MARGIN = 18;
const AROUND_A_CHANGE = 130;
const TRACK_SPACING = 4.5;
const WIDEST_BUNDLE = 18;
const TAG = { height: 15, overlap: 2, padding: 4, overhang: 6 };

function canDraw({ stops, stretches }: Network): boolean {
  return stops.length <= MOST_DRAWN.stops && stretches.length <= MOST_DRAWN.stretches;
}

/** `first` is the map as it first was, whose stops keep their places. Null for a map that is too large to draw. */
export function draw(map: MapToDraw, first: Network): Drawing | null {
  const network = networkOf({ stops: map.stops.map(({ name }) => name), tracks: map.tracks });
  if (!canDraw(network)) return null;
  const { centres, detours } = layOut(network, canDraw(first) ? first : NO_NETWORK);
  const centreOf = (name: string): Point => centres.get(name) ?? ORIGIN;
  const stretches = network.stretches.map((ends, index) => ({
    way: detours.get(index) ?? ends.map(centreOf),
    bundle: map.tracks.filter(({ from, to }) => ends.includes(from) && ends.includes(to)),
  }));
  const standingTracks = map.tracks.filter(({ variant, change }) => variant === null && change !== "removed");
  const stops = map.stops.map(({ name, change, here = [] }) => {
    const lines = standingTracks.filter(({ from, to }) => from === name || to === name).map(({ line }) => line);
    return { ...drawStop(name, centreOf(name), here), isInterchange: new Set(lines).size > 1, change };
  });

  const everything = [...stretches.flatMap(({ way }) => way), ...stops.flatMap(({ box }) => cornersOf(box))];
  const changed = [
    ...stretches.flatMap(({ way, bundle }) => (bundle.some(({ change }) => change) ? way : [])),
    ...stops.flatMap(({ name, change }) => (change ? centreOf(name) : [])),
  ];
  const whole = frameAround(everything, MARGIN);
  return {
    frame: changed.length > 0 ? overlapOf(whole, frameAround(changed, AROUND_A_CHANGE)) : whole,
    tracks: stretches.flatMap(({ bundle, way }) => drawBundle(bundle, way)),
    stops,
  };
}

/** Lines that share a stretch run side by side. */
function drawBundle(bundle: MapToDraw["tracks"], way: readonly Point[]): Drawing["tracks"] {
  const [start = ORIGIN, end = start] = [way[0], way.at(-1)];
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const spacing = Math.min(TRACK_SPACING, WIDEST_BUNDLE / bundle.length);
  return bundle.map((track, index) => {
    const aside = (index - (bundle.length - 1) / 2) * spacing;
    const points = way.map(({ x, y }) => ({ x: x - aside * Math.sin(angle), y: y + aside * Math.cos(angle) }));
    const [head, ...rest] = points.map(printPoint);
    const turn = Math.round((angle * 180) / Math.PI) + (track.from === endsOf(track)[0] ? 0 : 180);
    return {
      line: track.line,
      colour: track.colour,
      path: `M${head}${rest.length > 1 ? "C" : "L"}${rest.join(" ")}`,
      dashed: track.variant !== null,
      arrow: track.oneWay ? `translate(${printPoint(middleOf(points))}) rotate(${turn})` : null,
      change: track.change,
    };
  });
}

function printPoint({ x, y }: Point): string {
  return `${Number(x.toFixed(1))},${Number(y.toFixed(1))}`;
}

function middleOf(way: readonly Point[]): Point {
  const points = pointsAlong(way);
  return points[Math.floor(points.length / 2)] ?? ORIGIN;
}

function drawStop(name: string, { x, y }: Point, here: readonly string[]): Omit<DrawnStop, "isInterchange"> {
  const { lines, width, height } = labelOf(name);
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  return {
    name,
    box,
    words: lines.map((text, at) => ({ text, x, y: y + (at - (lines.length - 1) / 2) * LINE_HEIGHT })),
    tag: here.length > 0 ? tagAbove(box, here) : null,
  };
}

/** A tag takes no room in the layout, or the map would shift with every move. So it says as much as fits. */
function tagAbove(stop: Box, here: readonly string[]): { box: Box; text: string } {
  const room = stop.width + 2 * (TAG.overhang - TAG.padding);
  const [first = ""] = here;
  const others = (shown: number): string => (here.length > shown ? ` +${here.length - shown}` : "");
  const wordings = [
    ...[3, 2, 1].map((shown) => here.slice(0, shown).join(", ") + others(shown)),
    ...[8, 6, 4, 2].map((letters) => `${[...first].slice(0, letters).join("").trim()}…${others(1)}`),
  ];
  const text = wordings.find((wording) => widthOf(wording) <= room) ?? String(here.length);
  const width = widthOf(text) + 2 * TAG.padding;
  const box = { x: stop.x + (stop.width - width) / 2, y: stop.y - TAG.height + TAG.overlap, width, height: TAG.height };
  return { box, text };
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

function frameAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)) - margin, Math.floor(Math.min(...ys)) - margin];
  return { x, y, width: Math.ceil(Math.max(...xs)) + margin - x, height: Math.ceil(Math.max(...ys)) + margin - y };
}

function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
