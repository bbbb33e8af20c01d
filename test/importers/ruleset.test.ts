import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importRuleset } from "../support/imported.ts";

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
const read = (text: string, path = "rules.txt") => importRuleset(text, path);
/** "101* Title|Text", with the star for an immutable rule. */
const brief = (text: string, path?: string) =>
  read(text, path).rules.map((rule) => `${rule.number}${rule.immutable ? "*" : ""} ${rule.title ?? ""}|${rule.text}`);

test("titled rules under section banners keep their lists, tables and cross-references", () => {
  const { sections, leftOut, toCheck } = read(sample("harbour.txt"));
  expect(brief(sample("harbour.txt"))).toEqual([
    "1.1.1* The Rules Bind|Every player keeps to the rules, save as allowed by\nRule 1.2.10. Nobody is above them.",
    "1.1.2 Café Hours|Players may do these things:\n\n1. Propose.\n2. Vote, in one of two ways:\n   1. By mail.\n   2. By proxy.\n\nRule 1.1.1 applies to all of them.",
    "1.2.9 Quorum|A vote needs [[quorum:\nceil(voters / 2)]] ballots.",
    "1.2.10 Fees|+-------+-----+\n| Berth | Fee |\n+-------+-----+\n| 1     | 10  |\n+-------+-----+",
  ]);
  expect(sections).toEqual([
    { number: "1.1", title: "The Game" },
    { number: "1.2", title: "Voting" },
  ]);
  expect(leftOut).toEqual([{ line: 1, last: 2, says: '"HARBOUR NOMIC" is in no rule.' }]);
  expect(toCheck).toEqual([]);
});

test("Markdown loses only its escapes", () => {
  expect(brief(sample("orchard.md"), "rules.md")).toEqual([
    "101* |All players follow the rules, with the exception in\n202. That is **final**.",
    "102* Changes|A change is one of these:\n\n1. an enactment\n2. a repeal",
    "201 |Play goes by [[play: turns]], at 2 * 3 days for each.",
    "202 |A café's fruit scores so:\n\n| Fruit | Points |\n| ----- | ------ |\n| Apple | 1      |",
  ]);
});

const FORMS = ["Rule N - T", "RULE N: T", "Rule N — T", "Rule N. T", "Rule #N – T", "Rule N T", "§N T", "N. T", "N T"]
  .concat(["N) T", "N - T", "## Rule N: T", "### N. T ###", "**Rule N - T**", "**Rule N:** T", "N. **T**"])
  .concat(["### **Rule N** - T", "Rule N - T\n----------", "-----\nRule N - T\n-----", "Rule N (T)", "Rule N\nT\n"]);

describe.each([
  ["101", "102"],
  ["1.2.9", "1.2.10"],
])("rules numbered like %s", (one, two) => {
  test.each(FORMS)("may begin %j", (form) => {
    const head = (number: string, title: string) => form.replace("N", number).replace("T", title);
    for (const [below, between] of [
      ["\n\n", "\n\n"],
      ["\n", "\n\n"],
      ["\n", "\n"],
    ]) {
      const text = `${head(one, "Tea")}${below}There is tea.${between}${head(two, "More Cake")}${below}There is cake.\n`;
      expect(brief(text), text).toEqual([`${one} Tea|There is tea.`, `${two} More Cake|There is cake.`]);
    }
  });
});

test.each([
  ["Immutable Rules", "Mutable Rules"],
  ["IMMUTABLE", "MUTABLE"],
  ["I. Immutable rules:", "II. Mutable rules:"],
  ["Immutable\n=========", "Mutable\n======="],
  ["**Immutable Rules**", "**Mutable Rules**"],
  ["=== Immutable Rules ===", "=== Mutable Rules ==="],
  ["## Immutable Rules (100s)", "## Everything Else"],
  ["Section 1 - Immutable Rules", "Section 2 - Mutable Rules"],
])("%j makes the rules below it immutable", (first, second) => {
  for (const gap of ["\n", "\n\n"]) {
    const text = [first, "101. Obey.", "102. Vote.", second, "201. Play."].join(gap);
    expect(brief(text), text).toEqual(["101* |Obey.", "102* |Vote.", "201 |Play."]);
  }
});

test.each<[string, string, string[]]>([
  [
    "a hanging indent",
    "101. One and\n     two.\n\n     Three.\n\n102. Four.",
    ["101 |One and\ntwo.\n\nThree.", "102 |Four."],
  ],
  [
    "an indented list",
    "101. Either:\n  (a) tea\n  (b) cake\n\n102. No.",
    ["101 |Either:\n(a) tea\n(b) cake", "102 |No."],
  ],
  [
    "a list that reaches the next rule",
    "1. A.\n\n2. B:\n1. x.\n2. y.\n3. z.\n\n3. C.",
    ["1 |A.", "2 |B:\n1. x.\n2. y.\n3. z.", "3 |C."],
  ],
  ["a list that stops short of it", "1. A.\n\n2. B:\n1. x.\n2. y.\n\n3. C.", ["1 |A.", "2 |B:\n1. x.\n2. y.", "3 |C."]],
  ["a list in the first rule", "1. A:\n   1. x.\n   2. y.\n2. B.", ["1 |A:\n1. x.\n2. y.", "2 |B."]],
  ["a spaced list", "101. A:\n\n1. X.\n\n2. Y.\n\n102. B.", ["101 |A:\n\n1. X.\n\n2. Y.", "102 |B."]],
  ["a list in the preamble", "Notes:\n\n1. Read.\n2. Play.\n\nRule 101. A.\n\nRule 102. B.", ["101 |A.", "102 |B."]],
  [
    "numbered clauses",
    "Rule 7 - Tea\n\n7.1 It is hot.\n\n7.2 It is free.",
    ["7 Tea|7.1 It is hot.\n\n7.2 It is free."],
  ],
  [
    "a wrapped reference to a repealed rule",
    "101. As in Rule\n102. So.\n103. B.",
    ["101 |As in Rule\n102. So.", "103 |B."],
  ],
  [
    "a wrapped reference to a rule",
    "101. Mind\n103. So.\n102. B.\n103. C.",
    ["101 |Mind\n103. So.", "102 |B.", "103 |C."],
  ],
  ["a wrapped year", "101. A.\n\n102. It began in March\n2024. So.", ["101 |A.", "102 |It began in March\n2024. So."]],
  ["a table", "101. Fees:\n\n150   Ten\n160   Six\n\n201. B.", ["101 |Fees:\n\n150   Ten\n160   Six", "201 |B."]],
  [
    "a ruled table",
    "101. Fees:\n\n-----\nA   B\n-----\n1   2\n-----\n\n102. B.",
    ["101 |Fees:\n\n-----\nA   B\n-----\n1   2\n-----", "102 |B."],
  ],
  ["no-break spaces", "101.\u00a0Be\u00a0kind.", ["101 |Be kind."]],
  ["no full stops", "101. Be kind\n102. Be quick\n103. Be fair", ["101 |Be kind", "102 |Be quick", "103 |Be fair"]],
  ["a terminal's colours", "1. A.\n\n\u001b[32m2. B.\u001b[0m\n\n3. C.", ["1 |A.", "2 |B.", "3 |C."]],
  ["rules out of order", "201. A.\n\n305. B.\n\n203. C.", ["201 |A.", "305 |B.", "203 |C."]],
  ["a status on each rule", "101. (Immutable) A.\n\n102 [mutable]. B.", ["101* |A.", "102 |B."]],
  ["rulers between rules", "101. A.\n\n* * *\n\n102. B.\n\n* * *\n\nKept by Sam.", ["101 |A.", "102 |B."]],
  [
    "a table of contents",
    "Contents\n\n1. Tea\n2. Cake\n\n1. Tea\n\nHot.\n\n2. Cake\n\nSweet.",
    ["1 Tea|Hot.", "2 Cake|Sweet."],
  ],
  ["a fenced example", "## 1. A\n\n```\n## 2. B \\*\n```", ["1 A|```\n## 2. B \\*\n```"]],
  ["a heading inside a rule", "## Rule 1\n\nA.\n\n### Notes\n\nB.", ["1 |A.\n\n### Notes\n\nB."]],
  ["revisions and a margin", "Rule 101/3\nTea\n\n    It is hot.\n\n      * Very.", ["101 Tea|It is hot.\n\n  * Very."]],
])("a ruleset may have %s", (_, text, rules) => {
  expect(brief(text)).toEqual(rules);
});

test.each([
  "1.2 Voting\n\n1.2.1 A.\n\n1.2.2 B.",
  "## 1.2 Voting\n\n### Rule 1.2.1\n\nA.",
  "**Section 1.2: Voting**\n\nRule 1.2.1. A.",
  "1.2. Voting\n-----------\n\nRule 1.2.1. A.",
  "# Tea Nomic\n\n## Voting\n\n1.2.1. A.\n\n1.2.2. B.",
])("%j has a section", (text) => {
  expect(read(text).sections).toEqual([{ number: "1.2", title: "Voting" }]);
});

test("whatever is left out or doubtful is reported with its line", () => {
  const text =
    "Welcome!\n\n101. A.\n\n102) B.\n\n103.\n\nSCORING\n\n104. C.\n\n50) D.\n\nWinning\n\n105. E.\n\n106. F.";
  const { rules, leftOut, toCheck } = read(text);
  expect(rules.map(({ number }) => number)).toEqual(["101", "102", "104", "105", "106"]);
  expect(leftOut.map(({ line }) => line)).toEqual([1, 7, 9]);
  expect(toCheck.map(({ line, says }) => `${line} ${says}`)).toEqual([
    expect.stringMatching(/^5 .* read as Rule 102/),
    expect.stringMatching(/^13 .* part of Rule 104/),
    expect.stringMatching(/^15 "Winning" is read as the end of Rule 104/),
  ]);
});

test.each([
  ["101. A.\n\n102. B.\n\n101. C.", "Line 5: Rule 101 begins here, and also on line 1."],
  ["Immutable\n\n1. A.\n\n2. B.\n\nMutable\n\n1. C.\n\n2. D.", "Line 9: Rule 1 begins here, and also on line 3."],
  [
    "101. A,\nand [[quorom: 3]].",
    'Line 2: Rule 101 has the mark "[[quorom: 3]]", but there is no term called "quorom"',
  ],
  ["101. A,\nand [[action: leave]].", 'a line of this phrase could be the command "leave"'],
  ["Be nice.\nHave fun.", "rules.txt has no rules that can be found."],
  ["", "rules.txt has no rules that can be found."],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
