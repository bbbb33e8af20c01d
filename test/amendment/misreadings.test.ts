import { describe, expect, test } from "vitest";
import { effect, planOf, RULES } from "./harbour.ts";

// Invented proposals that have a second, wrong reading, each kind beside the near wordings that have only one.

const rules = [
  ...RULES,
  { id: 20, number: "20", title: "Flags", text: "They are:\n\nA. Red\nB. Blue\n\nNo more.", immutable: false },
  { id: 21, number: "21", title: "Tools", text: "Tools:\n\n* Hook: It lifts a Net.\n* Pail", immutable: false },
];
const read = (text) => effect(planOf(text, { rules }));

const below = (words) => `Amend Rule 2 to read:\n\nTowing is free.\n\n${words}`;
const indented = (words) => `Amend Rule 2 to read:\n\n  Towing is free.\n\n  ${words}`;
const LONG = "A Skipper may tow any Boat that has been left without a Crew";

const REFERRED = {
  "a rewording that may be an addition or a quotation": [
    ["Amend Rule 3 with the following paragraph:\n\nBoats wait.", "whole-or-part"],
    ['Amend Rule 3 by stating "Boats wait."', "whole-or-part"],
    ['Amend Rule 3 to also read: "Boats wait."', "not-understood"],
    ['Rule 3 says: "Fog falls at night."\n\nRepeal Rule 2.', "prose"],
    ['Rule 2 now reads:\n\n  Towing costs two Shells.\n\nIn Rule 2, replace "two" with "six".', "prose"],
  ],
  '"it" after an edit of part of a rule': [
    ['In Rule 2, delete "two". Change it to read "Towing is free."', "whole-or-part"],
    ['Amend Rule 3 by deleting "It is cold." in the first paragraph and appending "Wrap up." to it.', "no-rule"],
  ],
  "a remark that bears on the instruction": [
    ["Repeal Rule 2.\n\n[or]\n\nRepeal Rule 3.", "rider"],
    ["Repeal Rule 2.\n\n[This applies if Bo agrees.]", "rider"],
    ["Award Bo 2 points\n\n[every week]", "rider"],
    ["Repeal Rule 2.\n\nRationale: it is dull. Only do this if Bo agrees.", "condition"],
    ["Repeal Rule 2.\n\n[My first draft:]\n\n    Repeal Rule 3.", "remark-or-instruction"],
    ["Comment: the last proposal said:\n\nRepeal Rule 3.", "remark-or-instruction"],
  ],
  "an instruction below running text": [
    [below("And Rule 4 to read:\n\nEntry is free."), "text-or-instruction"],
    [below("The Dues rule shall read:\n\nEntry is free."), "text-or-instruction"],
    [below("Repael Rule 4."), "text-or-instruction"],
    [below('Under "Dues", change "one" to "two".'), "text-or-instruction"],
  ],
  "talk beside running text": [
    [below("It used to say:\n\nTowing costs two Shells."), "aside"],
    [below('"Heave away, my hearties." - An old song'), "aside"],
    [below("Summary: makes towing free."), "aside"],
    [below("Everything else stays the same."), "aside"],
    ["Amend Rule 3 to read:\n\nParagraph 2: Boats wait.", "aside"],
    ["Amend Rule 2 to read: Towing is free. [Nobody tows anyway]", "aside"],
    ["Amend Rule 2 to read: Towing costs ~~two~~ six Shells.", "aside"],
  ],
  "talk that is indented with the text": [
    [`Amend Rule 2 to read:\n\n  ${LONG}\n[or with no Sail]`, "aside"],
    [indented("This makes towing popular."), "aside"],
    [indented("(Was: Towing costs two Shells.)"), "aside"],
    [indented('Also, replace "dusk" with "noon" in Fog.'), "text-or-instruction"],
    ["Amend Rule 2 to read:\n\n      Towing is free.\n\n  Nobody tows at that price.", "aside"],
    ["Amend Rule 2 to read:\n  Towing is free\nif Bo agrees.", "condition"],
  ],
  "braces that may be the text": [
    ["Amend Rule 2 to read: {Towing is free.}\n\nThe price was too high for most Skippers.", "braces"],
    ["Amend Rule 2 to read:\n\nThe Boats are {Tug, Barge}", "braces"],
  ],
  "words that are no title": [
    ["Enact a new rule titled Tea if Bo agrees:\n\nThere is tea.", "not-understood"],
    ["Enact a new rule called Tea after Rule 3:\n\nThere is tea.", "not-understood"],
    ["Enact a new rule titled {Tea} with the text {There is tea.}", "not-understood"],
    ["Enact a new rule (Immutable):\n\nThere is tea.", "not-understood"],
  ],
  "an entry that would lose only its name": [
    ['Remove "Net" from the table in Rule 8.', "not-whole"],
    ['Remove "Hook" from the list in Rule 21.', "not-whole"],
  ],
  "a paragraph break within a sentence": [['In Rule 2, insert a paragraph break before "two".', "unclear-sentences"]],
};

const SPLIT = { "2": "A Skipper may tow a Boat.\n\nTowing costs two Shells." };
const TEA = { "101": "<Tea> There is tea." };

const APPLIED = [
  [
    "Amend Rule 2 with the following:\n\nA Skipper may tow a Boat. Towing costs six Shells.",
    { "2": "A Skipper may tow a Boat. Towing costs six Shells." },
  ],
  [
    'In Rule 4, replace "one" with "a" in the following:\n\n  Pay one Shell to leave.',
    { "4": "Pay one Shell to enter. Pay a Shell to leave." },
  ],
  ['Amend Rule 4 by removing "Shell" from "one Shell to enter".', { "4": "Pay one to enter. Pay one Shell to leave." }],
  ["Repeal Rules 2 and 3 in ascending numerical order.", { "2": null, "3": null }],
  [
    "Amend Rule 2 by inserting the following text after the end of\nthe rule:\n\n{\nTugs are red.\n}",
    { "2": "A Skipper may tow a Boat. Towing costs two Shells.\n\nTugs are red." },
  ],
  [
    "Amend Rule 7 so that the list of Cargoes reads in\nits entirety:\n\n{\n* Rum\n}",
    { "7": "A Boat may carry:\n\n* Rum" },
  ],
  [
    'In Rule 2, insert the following sentence after the words "a Boat": "Tugs are red."',
    { "2": "A Skipper may tow a Boat. Tugs are red. Towing costs two Shells." },
  ],
  [
    'In Rule 21, replace the sentence "It lifts a Net." with "It is sharp."',
    { "21": "Tools:\n\n* Hook: It is sharp.\n* Pail" },
  ],
  ["Set opens at once if to true.", { "101": "<Tidy Up> The game is played with [[opens at once if: true]]." }],
  [`Amend Rule 2 to read:\n\n  ${LONG}\n[Tow Away]\n  at once.`, { "2": `${LONG}\n[Tow Away]\nat once.` }],
  [
    "Amend Rule 5 to read:\n\n  A vote on any Proposal at all stands only with [[quorum: 3]]\nballots.",
    { "5": "A vote on any Proposal at all stands only with [[quorum: 3]]\nballots." },
  ],
  ["Rule 2 now reads: Towing is free.", { "2": "Towing is free." }],
  [
    'In Rule 2, replace "two" with "six".\n\nReplace "tow" with "push".',
    { "2": "A Skipper may push a Boat. Towing costs six Shells." },
  ],
  ["Repeal Rule 3.\n\n{\nIn Rule 2 the price is high enough, so this can go.\n}", { "3": null }],
  ["Amend Rule 2 to read: {I hate paying.}\n\nTowing is free.", { "2": "Towing is free." }],
  [below("See Rule 4."), { "2": "Towing is free.\n\nSee Rule 4." }],
  [below("For example:\n\nA Tug tows a Barge."), { "2": "Towing is free.\n\nFor example:\n\nA Tug tows a Barge." }],
  [`Amend Rule 2 to read:\n\n  ${LONG}\nby\n  its Owner.`, { "2": `${LONG}\nby\nits Owner.` }],
  ['Amend Rule 2 to read:\n  Towing is free\nand rename it "Tugs".', { "2": "<Tugs> Towing is free" }],
  ["Enact a new rule titled Tea that says:\n\nThere is tea.", TEA],
  ["Enact a new rule titled Tea.\n\nThere is tea.", TEA],
  ['Enact a rule titled "Tea" with the following indented text:-\n\n  There is tea.', TEA],
  ["Enact a new rule titled Tea in Section 2:\n\nThere is tea.", { "2.1": "<Tea> There is tea." }],
  ['Amend Rule 2 by inserting a paragraph break before "Towing costs".', SPLIT],
  ["In Rule 2, add a paragraph break after the first sentence.", SPLIT],
  [
    "Amend Rule 20 by changing the lettered list to read:\n\n  A. Green\n  B. Gold",
    { "20": "They are:\n\nA. Green\nB. Gold\n\nNo more." },
  ],
  [
    'In Rule 2, replace the current text "a Boat" with "a non-"sunk" Boat".',
    { "2": 'A Skipper may tow a non-"sunk" Boat. Towing costs two Shells.' },
  ],
  [
    'In Rule 7, remove the item:\n\n"Salt"\n\nand add the following item in its place:\n\n"* Rum"',
    { "7": "A Boat may carry:\n\n* Herring\n* Rum" },
  ],
];

describe.each(Object.entries(REFERRED))("%s goes to the moderator", (_, cases) => {
  test.each(cases)("%j", (text, reason) => expect(read(text)).toBe(reason));
});

describe("a wording with one reading is applied", () => {
  test.each(APPLIED)("%j", (text, expected) => expect(read(text)).toEqual(expected));
});

test("an edit whose mark fails is not offered as understood", () => {
  const plan = planOf("Repeal Rule 2.\n\nSet quorum to votres / 2.");
  expect(plan.doubt.reason).toBe("bad-mark");
  expect(plan.understood).toBe("Repeal Rule 2.");
});
