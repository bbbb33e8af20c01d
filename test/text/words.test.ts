import { expect, test } from "vitest";
import { inTitleWords } from "../../src/reports/wording/templates.ts";
import { readDuration } from "../../src/rules/term-values.ts";
import { inWords, readNumberWords } from "../../src/text/numbers.ts";
import { splitSentences } from "../../src/text/sentences.ts";
import { nearest } from "../../src/text/typos.ts";

test.each([
  ["zero", 0],
  ["an", 1],
  ["Fourteen", 14],
  ["twenty-one", 21],
  ["sixty six", 66],
  ["a hundred and five", 105],
  ["two thousand three hundred", 2300],
  ["one two", null],
  ["twenty-twenty", null],
  ["often", null],
])("%s is %s", (written, number) => {
  expect(readNumberWords(written)).toBe(number);
});

test("every number below a thousand is read back from its words", () => {
  for (let number = 0; number < 1000; number++) expect(readNumberWords(inWords(number))).toBe(number);
});

test("a duration may have any number in words", () => {
  expect(readDuration("fourteen days")).toBe(readDuration("2 weeks"));
  expect(readDuration("twenty-four hours and a day")).toBe(readDuration("2 days"));
});

test("a sentence ends at its stop, and not at an abbreviation or an ellipsis", () => {
  expect(splitSentences('He said "No." Ask Dr. Who, e.g. today... or not! Fine')).toEqual([
    'He said "No."',
    "Ask Dr. Who, e.g. today... or not!",
    "Fine",
  ]);
});

test("a slip finds its word, and another word finds none", () => {
  expect(nearest("Qourum", ["quota", "quorum"])).toBe("quorum");
  expect(nearest("tea", ["quorum"])).toBeUndefined();
});

test("a week is named in words, with capitals, until its digits read better", () => {
  const names = [0, 13, 40, 44, 100, 107, 999, 1000].map(inTitleWords);
  expect(names).toEqual([
    ...["Zero", "Thirteen", "Forty", "Forty-Four", "One Hundred", "One Hundred and Seven"],
    ...["Nine Hundred and Ninety-Nine", "1000"],
  ]);
});
