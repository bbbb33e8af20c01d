import { hash } from "node:crypto";
import { type Attributes, type Graph, instance } from "@viz-js/viz";

/** Stops by their names, and the pairs that some line joins. All measures are in pixels. */
export interface Network {
  stops: Stop[];
  stretches: [string, string][];
}

interface Stop {
  name: string;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

type PlacedStop = Stop & Point;

export interface Layout {
  /** The centre of each stop, by its name. */
  centres: Map<string, Point>;
  /** For each stretch that has to bend round other stops, by its index: its start, and three points for each curve. */
  detours: Map<number, Point[]>;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const NO_NETWORK: Network = { stops: [], stretches: [] };

const PIXELS_PER_INCH = 72;
/** A stretch is longer where more lines meet, since the middle of a map is otherwise too crowded to follow. */
const STRETCH = { least: 62, perNeighbour: 9, most: 130, showing: 14 };
/** Around each stop. Above and below there is room to say who stands there. */
const CLEARANCE = { x: 7, y: 10 };
/** Finding a way is slow where many boxes are given, so they are limited for each stretch and in all. */
const DETOURS = { boxes: 120, work: 250_000, eachCall: 500 };

const graphviz = await instance();
/**
 * Each version of a map is laid out once, when the rules or a proposal first have it. That takes most of a second for
 * 300 stops, and the pages that show it are made again after every move.
 */
const layouts = new Map<string, Layout>();

/** The same network always gets the same layout. Stops that keep a stretch which they had in `first` stay in place. */
export function layOut(network: Network, first: Network): Layout {
  const version = hash("sha256", JSON.stringify([network, first]));
  const known = layouts.get(version);
  if (known) return known;
  const centres = place(network, pinsFrom(first, network));
  const layout = { centres, detours: detoursIn(network, centres) };
  layouts.set(version, layout);
  return layout;
}

function pinsFrom(first: Network, network: Network): Map<string, Point> {
  if (first.stretches.length === 0) return new Map();
  const stretches = new Set(network.stretches.map((ends) => JSON.stringify(ends)));
  const staying = new Set(first.stretches.filter((ends) => stretches.has(JSON.stringify(ends))).flat());
  return new Map([...layOut(first, NO_NETWORK).centres].filter(([name]) => staying.has(name)));
}

function place({ stops, stretches }: Network, pins: ReadonlyMap<string, Point>): Map<string, Point> {
  // Graphviz is given numbers and never names, so nothing that a player wrote can be taken for its own language.
  const ids = new Map(stops.map(({ name }, index) => [name, String(index)]));
  const widths = new Map(stops.map(({ name, width }) => [name, width]));
  const neighbours = new Map<string, number>();
  for (const name of stretches.flat()) neighbours.set(name, (neighbours.get(name) ?? 0) + 1);
  const lengthOf = (ends: readonly string[]): number => {
    const branches = ends.reduce((sum, name) => sum + Math.max(0, (neighbours.get(name) ?? 0) - 2), 0);
    const sideBySide = ends.reduce((sum, name) => sum + (widths.get(name) ?? 0) / 2, STRETCH.showing);
    return Math.min(STRETCH.most, Math.max(sideBySide, STRETCH.least + STRETCH.perNeighbour * branches));
  };
  const { objects } = run(stops.every(({ name }) => pins.has(name)) ? "nop" : "neato", {
    graphAttributes: {
      // The first untangles a whole map best, but only the second places new stops well among fixed ones.
      ...(pins.size === 0 ? { mode: "major", maxiter: 150 } : { mode: "sgd" }),
      ...{ overlap: "vpsc", sep: `+${CLEARANCE.x},${CLEARANCE.y}`, splines: "none" },
    },
    nodes: stops.map((stop, index) => ({ name: String(index), attributes: boxOf(stop, pins.get(stop.name)) })),
    edges: [...stretches, ...tiesBetweenParts({ stops, stretches })].map((ends) => ({
      tail: ids.get(ends[0]) ?? "",
      head: ids.get(ends[1]) ?? "",
      attributes: { len: lengthOf(ends) / PIXELS_PER_INCH },
    })),
  });
  return new Map(stops.map(({ name }, index) => [name, readPoint(objects[index]?.pos)]));
}

/** Graphviz would lay each unconnected part out alone and then move it, so unseen stretches tie the parts together. */
function tiesBetweenParts({ stops, stretches }: Network): Network["stretches"] {
  const onward = new Map(stops.map(({ name }): [string, string[]] => [name, []]));
  for (const ends of stretches) for (const name of ends) onward.get(name)?.push(...ends);
  const unreached = new Set(onward.keys());
  const farEnds: string[] = [];
  const ties: Network["stretches"] = [];
  for (const start of unreached) {
    const part = new Set([start]);
    for (const name of part) for (const next of onward.get(name) ?? []) part.add(next);
    for (const name of part) unreached.delete(name);
    // Two parts hang from each, since one long chain of them would not fit on a page.
    const earlier = farEnds[Math.floor((farEnds.length - 1) / 2)];
    if (earlier !== undefined) ties.push([earlier, start]);
    farEnds.push([...part].at(-1) ?? start);
  }
  return ties;
}

function detoursIn(network: Network, centres: Layout["centres"]): Layout["detours"] {
  const stops = network.stops.map((stop): PlacedStop => ({ ...stop, ...ORIGIN, ...centres.get(stop.name) }));
  const straight = network.stretches.flatMap((ends, index) => {
    const [from, to] = ends.map((end) => stops.find(({ name }) => name === end));
    return from && to ? { index, from, to, length: Math.hypot(to.x - from.x, to.y - from.y) } : [];
  });
  const detours: Layout["detours"] = new Map();
  let work = 0;
  // The longest come first, since they would pass under the most stops.
  for (const { index, from, to } of straight.sort((a, b) => b.length - a.length)) {
    const boxes = [from, to];
    // Graphviz is told only of the stops that are in the way, and then of those that its detour meets.
    while (work < DETOURS.work) {
      const points = pointsAlong(detours.get(index) ?? [from, to]);
      const met = stops.filter((stop) => !boxes.includes(stop) && points.some((at) => touches(stop, at)));
      boxes.push(...met);
      if (met.length === 0 || boxes.length > DETOURS.boxes) break;
      work += boxes.length ** 2 + DETOURS.eachCall;
      const { edges } = run("nop2", {
        graphAttributes: { splines: true, esep: `+${CLEARANCE.x - 1}` },
        nodes: boxes.map((stop, at) => ({ name: String(at), attributes: boxOf(stop, stop) })),
        edges: [{ tail: "0", head: "1", attributes: { headclip: false, tailclip: false } }],
      });
      const way = edges?.[0]?.pos;
      if (way) detours.set(index, way.split(" ").map(readPoint));
    }
  }
  return detours;
}

function touches({ x, y, width, height }: PlacedStop, point: Point): boolean {
  return Math.abs(point.x - x) < (width + CLEARANCE.x) / 2 && Math.abs(point.y - y) < (height + CLEARANCE.x) / 2;
}

/** Points a few pixels apart, along a straight line between two points or along a detour's cubic curves. */
export function pointsAlong(way: readonly Point[]): Point[] {
  const curves = way.length > 2 ? way : way.flatMap((end) => [end, end]);
  const points: Point[] = [];
  for (let first = 0; first + 3 < curves.length; first += 3) {
    const curve = curves.slice(first, first + 4);
    const spanOf = (axis: keyof Point): number => (curve[3]?.[axis] ?? 0) - (curve[0]?.[axis] ?? 0);
    const steps = 2 * Math.ceil(Math.hypot(spanOf("x"), spanOf("y")) / 10 + 1);
    for (let step = 0; step <= steps; step++) {
      const [t, u] = [step / steps, 1 - step / steps];
      const weights = [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3];
      const mean = (axis: keyof Point): number =>
        curve.reduce((sum, at, index) => sum + at[axis] * (weights[index] ?? 0), 0);
      points.push({ x: mean("x"), y: mean("y") });
    }
  }
  return points;
}

interface Output {
  objects: { pos?: string }[];
  edges?: { pos?: string }[];
}

function run(engine: string, { graphAttributes, ...graph }: Graph): Output {
  return graphviz.renderJSON(
    {
      ...graph,
      directed: false,
      graphAttributes: { ...graphAttributes, inputscale: PIXELS_PER_INCH, notranslate: true },
      nodeAttributes: { shape: "box", fixedsize: true, label: "" },
    },
    { engine, format: "json0" },
  ) as Output;
}

/** Graphviz counts upwards, and SVG downwards. */
function boxOf({ width, height }: Stop, pin?: Point): Attributes {
  const size = { width: width / PIXELS_PER_INCH, height: height / PIXELS_PER_INCH };
  return pin ? { ...size, pos: `${pin.x},${-pin.y}!` } : size;
}

function readPoint(written = "0,0"): Point {
  const [x = 0, y = 0] = written.split(",").map(Number);
  return { x: Math.round(x), y: Math.round(-y) };
}
