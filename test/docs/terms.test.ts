import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Fraction } from "fraction.js";
import { expect, test } from "vitest";
import { phrasesOf } from "../../src/reports/wording/templates.ts";
import { FUNCTIONS } from "../../src/rules/formula/functions.ts";
import { evaluate } from "../../src/rules/formula.ts";
import { declare } from "../../src/rules/marks/declarations.ts";
import { TERM_NAMES, termOf } from "../../src/rules/term-table.ts";
import { readTerms } from "../../src/rules/terms.ts";
import { NAMES } from "../../src/rules/vocabulary.ts";
import { startGame, withTerms } from "../support/table.ts";
import { bare, rowsUnder } from "./tables.ts";

const page = readFileSync("docs/terms.md", "utf8");
const namesIn = (rows: string[][]) => rows.flatMap(([cell]) => [...cell.matchAll(/`(\w+)/g)].map(([, name]) => name));

test("the page has every term, with its default and whether all its statements count", () => {
  const listed = rowsUnder(page, "Term").map(([name, says, otherwise]) => [
    name,
    otherwise,
    says.includes("all count"),
  ]);
  expect(listed).toEqual(
    TERM_NAMES.map((name) => [`\`${name}\``, `\`${termOf(name).otherwise}\``, !!termOf(name).addsUp]),
  );
  expect(Object.keys(phrasesOf("term"))).toEqual(TERM_NAMES);
});

test("the page has every name and function", () => {
  expect(namesIn(rowsUnder(page, "Name"))).toEqual(Object.values(NAMES).flatMap(Object.keys));
  expect([...new Set(namesIn(rowsUnder(page, "Function")))]).toEqual([...FUNCTIONS.keys()]);
});

test.each(rowsUnder(page, "Mark"))("%s means %s", (mark, formula) => {
  const terms = readTerms([{ number: "1", title: null, text: mark, immutable: false }]);
  expect(Object.values(terms)).toMatchObject([[{ value: bare(formula) }]]);
});

test.each(rowsUnder(page, "Example"))("%s gives %s", (formula, gives) => {
  const { value } = evaluate(bare(formula), { names: {}, holdings: { declared: declare([]) } });
  expect(`\`${value instanceof Fraction ? value.toFraction() : value}\``).toBe(gives);
});

test("the shell lines recompute a roll and its seal from the mail alone", async () => {
  const table = await startGame({ rules: withTerms("play: turns", "award author: die(6)") });
  await table.playTurn("Repeal Rule 2.");
  const results = table.lastMailTo("Bo", "Results").said;
  const [, face, label, seed] = /threw (\d) on a die of 6 sides \((\S+)\).* seed for its dice was (\w+)/.exec(results);
  const shell = (line: string) =>
    execFileSync("sh", ["-c", line.replace("SEED", seed).replace("LABEL", label)]).toString();

  expect(shell(/^echo .*/m.exec(page)[0]).trim()).toBe(face);
  expect(table.scores().Ada).toBe(Number(face));
  const digest = table.lastMailTo("Bo", "Proposals for Voting").text;
  expect(digest).toContain(shell(/^`(printf .*?)`/m.exec(page)[1]).slice(0, 64));
  expect(digest).not.toContain(seed);
});
