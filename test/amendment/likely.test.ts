import { describe, expect, test } from "vitest";
import { effect, likelyOf, planOf } from "./harbour.ts";

const SIX = { 2: "A Skipper may tow a Boat. Towing costs six Shells." };
const FREE = { 2: "Towing is free." };
const TEA = { 101: "<Tidy Up> Each player may drink tea." };
const ENACTMENT = { draft: { type: "Enactment" } };

describe.each(
  Object.entries({
    "a remark that nothing marks": [
      ["Amend Rule 2 to read:\n\nTowing is free.\n\nHappy new year everyone!", ["remark"], FREE],
      ["Amend Rule 2 to read:\n\nTowing is free.\n\nNobody pays it.", ["remark"], FREE],
      ["Amend Rule 2 to read:\n\nTowing is free.\n\nTowing isn't worth two Shells.", ["remark"], FREE],
      ["Each player may drink tea. See you at the Quay!", ["remark"], TEA, ENACTMENT],
      ["Hi all,\n\nEach player may drink tea.", ["remark"], TEA, ENACTMENT],
      ["Repeal Rule 2. Nobody uses it.", ["remark"], { 2: null }],
      ["Repeal Rule 2, as it is never used.", ["remark"], { 2: null }],
      ["Repeal Rule 2.\n\n[Nobody tows any more.] Repeal Rule 3.", ["remark"], { 2: null, 3: null }],
      ["Since nobody tows, repeal Rule 2.", ["remark"], { 2: null }],
      ['In Rule 2, replace "two" with "six" (a small rise).', ["remark"], SIX],
      ["Part I: Repeals\n\nRepeal Rule 2.", ["remark"], { 2: null }],
      [
        "Rule 2 currently reads:\n\nA Skipper may tow a Boat. Towing costs two Shells.\n\nChange it to:\n\nTowing is free.",
        ["remark"],
        FREE,
      ],
    ],
    "text whose end or purpose is not shown": [
      ['Amend Rule 2 to read: "Towing is free.', ["closed-quotation"], FREE],
      ['In Rule 2, replace "two with "six".', ["closed-quotation"], SIX],
      ["Amend Rule 2 to read:\n{\nTowing is free.", ["closed-comment"], FREE],
      [
        'Amend Rule 2 (Towing) - Amendment\n\nA Skipper may play "Tow" for nothing.',
        ["whole-rule"],
        { 2: 'A Skipper may play "Tow" for nothing.' },
      ],
      ["Each player may drink tea.", ["enactment"], TEA],
      ["Each player may drink tea.\n\nRepeal Rule 2.", ["enactment"], { ...TEA, 2: null }, ENACTMENT],
      ["Reword Rule 2 to: Towing is free. Repeal Rule 3.", ["instruction"], { ...FREE, 3: null }],
      [
        "Amend Rule 2 as follows: Any Boat may be towed for nothing.",
        ["whole-rule"],
        { 2: "Any Boat may be towed for nothing." },
      ],
      [
        "Amend Rule 2 to read:\n\nTowing is free.\n\nTugs carry a red Lantern.",
        ["rule-text"],
        { 2: "Towing is free.\n\nTugs carry a red Lantern." },
      ],
    ],
    "an instruction with a slip or a word too many": [
      ['Amend Rule 2 by replaceing "two" with "six".', ["misspelt"], SIX],
      ['Amend Rule 2 by replacing the erroneous word "two" with "six".', ["passed-over"], SIX],
      ["In Rule 2, change two Shells to six Shells.", ["unquoted", "unquoted"], SIX],
      ["Remove Salt from the list in Rule 7.", ["unquoted"], { 7: "A Boat may carry:\n\n* Herring" }],
      ["Repeal Rule 2, if it exists.", ["if-present"], { 2: null }],
      ['In Rule 2, replace "two" with "six".\n\nIn Rule 2, replace "two" with "six".', ["repeated"], SIX],
    ],
    "words that are not found just once": [
      [
        'In Rule 2, replace "A Skiper may tow a Boat. Towing costs two Shells." with "Towing is free."',
        ["near-words"],
        FREE,
      ],
      ['In Rule 2, replace "A Skipper ... two Shells." with "Towing is free."', ["near-words"], FREE],
      [
        'In Rule 4, replace "one Shell" with "a Crown".',
        ["every-place"],
        { 4: "Pay a Crown to enter. Pay a Crown to leave." },
      ],
      [
        'Replace "Herring" with "Cod" throughout the ruleset.',
        ["every-rule"],
        { 7: "A Boat may carry:\n\n* Cod\n* Salt" },
      ],
    ],
  }),
)("%s", (_, cases) => {
  test.each(cases)("%j", (text, assumptions, wanted, options = {}) => {
    expect(planOf(text, options).kind).toBe("doubtful");
    const { assumes, plan } = likelyOf(text, options);
    expect([assumes, effect(plan)]).toEqual([assumptions, wanted]);
  });
});

test.each([
  [
    "Amend Rule 2 to read:\n\nTowing is free.\n\n[Speaker: please refund everyone.]",
    "Speaker: please refund everyone.",
  ],
  ["Amend Rule 2 to read:\n{\nTowing is free.\n}\n\nAll open tows hereby end.", "All open tows hereby end."],
])("an aside becomes the moderator's task: %j", (text, task) => {
  const { plan } = likelyOf(text);
  expect([effect(plan), plan.tasks]).toEqual([FREE, [task]]);
});

test.each([
  "Amend Rule 2 so that towing is cheaper.\n\nRepeal Rule 3.",
  'Amend Rule 2 so that towing costs "six".',
  "Amend Rule 2 to mention the following: Tugs are red.",
  "Repeal Rule 2 and renumber the later rules accordingly.",
  'Remove the rule "Fog" and its subrules.',
  "Repeal Rule 2 (second sentence).",
  "Repeal Rule 2 because nobody tows, and give back the Shells.",
  "Repeal Rule 2 if Bo agrees.",
  "In Rule 2, change two to six unless Bo objects.",
  "As of next week, repeal Rule 2.",
  "Amend Rule 3 by replacing all but the first paragraph with: Fog stays.",
  'In Rule 4, delete "Pay one Shell".',
  "Repeal Rule 2 (Fog).",
  "Repeal Rule 6(b).",
  "Move the second paragraph of Rule 3 to the end of Rule 2.",
  "Repeal Rule 2. [Takes effect next week.]",
  'In Rule 9, replace "2" with "3".',
  'In Rule 2, replace "two" with Ada\'s favourite number.',
  "Change the price of Salt to whatever Bo likes.",
  'In Rule 7, insert "Rum" after "Herring".',
  'For Rule 2, change its title to "Tugs".',
])("no reading is offered that could be only part of what is meant: %j", (text) => {
  expect(planOf(text)).toMatchObject({ kind: "doubtful" });
  expect(planOf(text).likely).toBeUndefined();
});
