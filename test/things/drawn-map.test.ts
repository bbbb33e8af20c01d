import fc from "fast-check";
import { expect, test } from "vitest";
import { type Drawing, draw } from "../../src/reports/maps/drawing.ts";
import { mapsIn, networkOf } from "../../src/reports/maps/game-maps.ts";
import { layOut, pointsAlong } from "../../src/reports/maps/layout.ts";
import { brokenLinks, inside, outOfDate, published, wordsOf } from "../site/site-files.ts";
import { adopt, MAP, startWithThings } from "./things-game.ts";

const mapText = (lines: string[][]) =>
  `[[map: Station]]\n\n| Line | Stops |\n${lines.map((stops, at) => `| Line ${at} | ${stops.join(", ")} |`).join("\n")}`;

function drawn(lines: string[][], first: string[][] = lines) {
  const [[map], [was]] = [lines, first].map((rows) =>
    mapsIn([{ number: "1", title: null, immutable: false, text: mapText(rows) }]),
  );
  return draw({ stops: map.stops.map((name) => ({ name, here: ["Ada"] })), tracks: map.tracks }, networkOf(was));
}

function overlapping({ stops }: Drawing): string[] {
  const boxes = stops.flatMap(({ name, box, tag }) => [box, tag.box].map((each) => ({ name, ...each })));
  const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  return boxes.flatMap((a) => boxes.filter((b) => a.name < b.name && meet(a, b)).map((b) => `${a.name} and ${b.name}`));
}

const NAMES = [
  "Elm",
  "Tottenham Court Road",
  "Knightsbridge",
  "東京",
  "A Stop Whose Name Goes On for Rather Longer Than Most",
];
const stop = fc.nat(30).map((number) => `${NAMES[number % NAMES.length]} ${number}`);
const lines = fc.array(fc.array(stop, { minLength: 1, maxLength: 8 }), { minLength: 1, maxLength: 5 });

test("no two stops overlap, nor does a tag, in a first map or an amended one", () => {
  const property = fc.property(lines, lines, fc.boolean(), (first, added, isAmended) => {
    expect(overlapping(drawn(isAmended ? [...first.slice(1), ...added] : first, first))).toEqual([]);
  });
  fc.assert(property, { seed: 30, numRuns: 40 });
});

test("a line that joins two far stops goes round those between them", () => {
  const row = (letter: string) => Array.from({ length: 7 }, (_, at) => `${letter} ${at}`);
  const grid = [...["A", "B", "C"].map(row), ...row("A").map((_, at) => [`A ${at}`, `B ${at}`, `C ${at}`])];
  const { tracks, stops } = drawn([...grid, ["B 0", "B 6"]], grid);
  const way = [...tracks.at(-1).path.matchAll(/([-\d.]+),([-\d.]+)/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
  }));
  const isUnder = ({ box }) =>
    pointsAlong(way).some(({ x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
  expect(stops.filter(isUnder).map(({ name }) => name)).toEqual(["B 0", "B 6"]);
});

test("a map is laid out once, however often its rule is read", () => {
  const layoutOf = (stops: string[]) => {
    const [map] = mapsIn([{ number: "1", title: null, immutable: false, text: mapText([stops]) }]);
    return layOut(networkOf(map), networkOf(map));
  };
  const layout = layoutOf(["Ash", "Birch"]);
  expect([...layoutOf(["Ash", "Cedar"]).centres.keys()]).toEqual(["Ash", "Cedar"]);
  expect(layoutOf(["Ash", "Birch"])).toBe(layout);
});

const MARKS = [
  'each player has: Place = "Ash"',
  'each player has: Home = ""',
  'each player secretly has: Lair = "Cedar"',
  'the game has: Goal = "Fir"',
  "each Station has: Closed = false",
  'each Flag has: Site = "Elm"',
  "action: go to (Station); set Place to Station",
];
const VARIANT = '[[applies only if: Place == "Fir"]] [[map: Station]]\n\n| Line | Stops |\n| Ferry | Fir, Ash |';
const places = (html: string) => html.match(/class="stop[^"]*"><rect [^>]*>/g).map((stop) => stop.split("<rect")[1]);

test("the map shows lines in their colours, a variant's dashed, and who and what stands where", async () => {
  const table = await startWithThings(MARKS, [MAP, VARIANT], { things: { Flag: { "<b>Jack</b>": null } } });
  const before = (await published(table))["map.html"];
  await table.mail("Ada", "go to Birch");
  await table.host("set Home of Bo to Birch because he moved");
  await table.host("set Closed of Elm to yes because of a flood");
  const files = await published(table);
  const html = files["map.html"];

  expect(outOfDate(table)).toEqual([]);
  expect(brokenLinks(files)).toEqual([]);
  expect(places(html)).toEqual(places(before));
  expect(inside("tr", html.replaceAll("<t", " <t"))).toEqual([
    "Ash Bo, Cy",
    "Birch Ada, Bo's Home",
    "Elm <b>Jack</b>, Closed",
    "Fir Goal",
  ]);
  const tracks = [...html.matchAll(/class="(track[^"]*)" stroke="([^"]*)"[^>]*><title>(\w+)/g)].map(([, ...parts]) =>
    parts.join(" "),
  );
  expect([...new Set(tracks)]).toEqual(["track dashed #23934b Ferry", "track #dc3a2e Red", "track #3563d9 Blue"]);
  expect(html.match(/class="arrow"/g)).toHaveLength(2);
});

test("a proposal's page shows what it does to the map, whose other stops stay where they were", async () => {
  const table = await startWithThings([], [MAP]);
  const before = places((await published(table))["map.html"]);
  await adopt(table, 'In Rule 20, replace "Ash, Birch, Cedar" with "Birch, Cedar, Dale".');
  await adopt(table, 'In Rule 20, replace "Stops" with "Stations".');
  const files = await published(table);

  const changed = [...files["proposals/101.html"].matchAll(/<g [^>]*(added|removed)">(.*?)<\/g>/g)];
  expect(changed.map(([, change, inner]) => `${wordsOf(inner)} ${change}`)).toEqual(["Dale added", "Ash removed"]);
  expect(files["proposals/102.html"]).not.toContain("<figure");
  expect(places(files["map.html"]).filter((place) => before.includes(place))).toHaveLength(4);
});

test("a map that is too large to draw is listed in words", async () => {
  const stops = Array.from({ length: 501 }, (_, number) => `Stop ${number}`);
  const html = (await published(await startWithThings([], [mapText([stops])])))["map.html"];
  expect(html).not.toContain("<figure");
  expect(wordsOf(html)).toMatch(/too large to draw.*Stop 499, Stop 500/);
});
