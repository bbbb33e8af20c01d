import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { findMarks } from "../../src/rules/marks/find-marks.ts";
import { checkMarks } from "../../src/rules/marks/mark-check.ts";
import { MECHANIC_NAMES, mechanicNamed } from "../../src/rules/marks/mark-names.ts";
import { readPhrase, SLOT_KINDS, slotsOf } from "../../src/rules/marks/phrase.ts";
import { STEPS } from "../../src/rules/steps/table.ts";
import { mechanicsOf, readTerms } from "../../src/rules/terms.ts";
import { MAP, SHOP } from "../things/things-game.ts";
import { bare, rowsUnder } from "./tables.ts";

const page = readFileSync("docs/marks.md", "utf8");

const HOLDINGS = `[[each player has: Shells = 10]] [[each player has: Home Port = "Dover"]] [[each player has: Aboard = false]]
  [[each player has: Cargo = nothing]] [[the game has: Warden = nobody]] [[the game has: Pot = 0]] [[action: fish]]
  [[each Crop has: Owner = nobody]] [[each Crop has: Ripe = false]] [[each Crop has: Worth = 1]]
  [[each player has: Tired = false]] [[action: work]] [[action: give (amount) Shells to (player)]]`;
const rulesWith = (text: string) =>
  [text, HOLDINGS, SHOP, MAP].map((each, at) => ({
    number: String(at + 1),
    title: null,
    text: each,
    immutable: false,
  }));

test("the page has every mark", () => {
  const names = rowsUnder(page, "Example | What it does").map(([example]) => mechanicNamed(findMarks(example)[0].name));
  expect(new Set(names)).toEqual(new Set([...MECHANIC_NAMES, "hook"]));
});

test.each(page.match(/\[\[.*?\]\]/gs))("its example %s is well formed", (mark) => {
  const table = mark.startsWith("[[map") ? MAP : SHOP;
  expect(checkMarks(rulesWith(`${mark}\n\n${table.split("\n\n")[1]}`))).toEqual([]);
});

test("it has an example of every step", () => {
  const rows = rowsUnder(page, "Step").map(([example]) => {
    const terms = readTerms(rulesWith(`[[action: try (player) on (proposal); ${bare(example)}]]`));
    return mechanicsOf(terms).actions[0].steps[0]?.row;
  });
  expect(new Set(rows)).toEqual(new Set(STEPS));
});

test("it has every slot, with the name that formulas give it", () => {
  const rows = rowsUnder(page, "Slot");
  const slots = rows.flatMap(([example]) => slotsOf(readPhrase(`try ${bare(example)}`)));
  expect(slots.map(({ name }) => name)).toEqual(rows.map((cells) => bare(cells[2])));
  expect(new Set(slots.map(({ is }) => is))).toEqual(new Set(Object.keys(SLOT_KINDS)));
});

test("it states every limit", () => {
  // These two are limits of formulas and of dice, which terms.md and the refusal of a roll give.
  const { digits: _, sides: __, ...limits } = LIMITS;
  const figures = Object.values(limits).flatMap((limit) => (typeof limit === "number" ? limit : Object.values(limit)));
  const stated = [...rowsUnder(page, "Of"), ...rowsUnder(page, "Work is allowed for")].map(([, figure]) =>
    Number(figure.replaceAll(",", "")),
  );
  expect(stated.sort()).toEqual(figures.sort());
});
