import fc from "fast-check";
import { expect, test } from "vitest";
import { diffExcerpt, withDiffMarks, wordDiff } from "../../src/rules/word-diff.ts";

const COUNT = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen";
const table = (price) =>
  ["Anchor | 9", "Bucket | 2", "Chart  | 5", `Lamp   | ${price}`, "Net    | 3", "Oar    | 2", "Rope   | 1"]
    .map((row) => `| ${row} |`)
    .join("\n");

test.each([
  ["Towing costs two Shells.", "Towing costs three Shells.", "Towing costs [-two-][+three+] Shells."],
  ["Towing costs two Shells.", "Towing\ncosts  two Shells.\n", ""],
  ["Tow a Moored Boat.", "Tow a Boat.", "Tow a [-Moored-] Boat."],
  ["Tow a Boat.", "Tow a Boat, slowly.", "Tow a Boat[+, slowly+]."],
  ["Never tow.", "tow.", "[-Never-] tow."],
  ["It costs 2.5 Crowns.", "It costs 2.75 Crowns.", "It costs [-2.5-][+2.75+] Crowns."],
  ["Ada pays Bo two Shells.", "Cy pays Di six Shells.", "[-Ada-][+Cy+] pays [-Bo two-][+Di six+] Shells."],
  [
    "Fog falls when four of the Boats are Moored.",
    "Fog falls once any one among the older Skippers sounds a Horn.",
    "Fog falls [-when four of the Boats are Moored-][+once any one among the older Skippers sounds a Horn+].",
  ],
  [
    `A ${COUNT} B`,
    `X ${COUNT} Y`,
    "[-A-][+X+] one two three four five six ... eleven twelve thirteen fourteen fifteen sixteen [-B-][+Y+]",
  ],
  ["It stands if half vote. A PASS is a ballot.", "It stands.", "It stands [-if half vote. A PASS is a ballot-]."],
  ["Tow.", "Tow.\n\nPull.", "Tow.\n\n[+Pull.+]"],
  ["", "Tow.", "[+Tow.+]"],
  [table(4), table(7), "...\n| Chart  | 5 |\n| Lamp   | [-4-][+7+] |\n| Net    | 3 |\n..."],
])("%j to %j", (before, after, shown) =>
  expect(withDiffMarks(diffExcerpt(wordDiff(before, after))).trim()).toBe(shown),
);

const WARES = "| Ware | Cost |\n| Hat | 2 |\n| Map | 3 |";

test.each([
  ["a last column", "| Ware | Cost | [+Size |+]\n| Hat | 2 | [+big |+]\n| Map | 3 | [+small |+]"],
  ["a middle column", "| Ware | [+Size |+] Cost |\n| Hat | [+big |+] 2 |\n| Map | [+small |+] 3 |"],
  ["a first row", "[+| For | sale |+]\n| Ware | Cost |\n| Hat | 2 |\n| Map | 3 |"],
  ["a middle row", "| Ware | Cost |\n[+| Oar | 2 |+]\n| Hat | 2 |\n| Map | 3 |"],
  ["a row that starts as the next does", "| Ware | Cost |\n[+| Hat rack | 5 |+]\n| Hat | 2 |\n| Map | 3 |"],
  ["two rows", "| Ware | Cost |\n| Hat | 2 |\n[+| Oar | 3 |\n| Net | 3 |+]\n| Map | 3 |"],
  ["a last row", "| Ware | Cost |\n| Hat | 2 |\n| Map | 3 |\n[+| Oar | 3 |+]"],
])("a table that gains or loses %s shows just that", (_, shown) => {
  const larger = shown.replace(/\[\+|\+\]/g, "");
  expect(withDiffMarks(wordDiff(WARES, larger))).toBe(shown);
  const changes = (parts, kind) => parts.filter((part) => part.kind === kind).map(({ text }) => text.trim());
  expect(changes(wordDiff(larger, WARES), "removed")).toEqual(changes(wordDiff(WARES, larger), "added"));
});

test.each([
  "Ware | Cost\n[+Hat rack | 5+]\nHat | 2\nMap | 3",
  "Ware      Cost\n[+Hat rack  5+]\nHat       2\nMap       3",
  "| Ware | Cost |\n|---|---|\n[+| Hat rack | 5 |+]\n| Hat | 2 |",
  "| Ware | Cost | [+Size |+]\n|---|---|[+---|+]\n| Hat | 2 | [+big |+]",
  "│ Ware │ Cost │\n[+│ Hat rack │ 5 │+]\n│ Hat │ 2 │",
])("a change to a table is shown whole in any layout: %j", (shown) => {
  const smaller = shown.replace(/\n?\[\+.*?\+\]/g, "");
  expect(withDiffMarks(wordDiff(smaller, shown.replace(/\[\+|\+\]/g, "")))).toBe(shown);
});

const joined = (parts, without) => parts.flatMap(({ kind, text }) => (kind === without ? [] : text)).join("");

test("the parts rebuild the new text exactly, and the old text but for its spacing", () => {
  const text = fc
    .array(fc.constantFrom("a", "the", "Boat", "é", "😀", "2", ".", "|", " ", " ", "\n", "\n\n"))
    .map((list) => list.join(""));
  const holds = (before, after) => {
    const parts = wordDiff(before, after);
    expect(joined(parts, "removed")).toBe(after);
    expect(joined(parts, "added").replace(/\s/g, "")).toBe(before.replace(/\s/g, ""));
  };
  fc.assert(fc.property(text, text, holds), { seed: 1982, numRuns: 500 });
});

test("a new row is shown whole, wherever it stands and however like the others it is", () => {
  const row = fc.array(fc.constantFrom("Hat", "Hat rack", "2", "3"), { minLength: 3, maxLength: 3 });
  const rows = fc.uniqueArray(
    row.map((cells) => `| ${cells.join(" | ")} |`),
    { minLength: 2 },
  );
  const holds = ([added, ...old], place) => {
    const parts = wordDiff(old.join("\n"), old.toSpliced(place, 0, added).join("\n"));
    expect(parts.filter(({ kind }) => kind !== "same")).toEqual([{ kind: "added", text: added }]);
  };
  fc.assert(fc.property(rows, fc.nat(10), holds), { seed: 1982, numRuns: 200 });
});

test("texts too unlike to compare by word keep the sentences that they share", () => {
  const many = (stem) => Array.from({ length: 3000 }, (_, index) => stem + index).join(" ");
  const parts = wordDiff(`Both say this. ${many("old")}.`, `Both say this. ${many("new")}.`);
  expect(parts.map(({ kind }) => kind)).toEqual(["same", "removed", "added", "same"]);
  expect(parts[0].text).toBe("Both say this. ");
});
