import fc from "fast-check";
import { expect, test } from "vitest";
import { editorGame } from "../../src/reports/pages/editor-game.ts";
import { publicRecord } from "../../src/views/public-record.ts";
import { editsOfCards } from "../../src/web/editor/card-edits.ts";
import { composeEdits, mailtoLink } from "../../src/web/editor/compose-mail.ts";
import { publicGame } from "../../src/web/editor/public-game.ts";
import { speakersNotes } from "../../src/web/editor/speakers-notes.ts";
import { blankWork, ruleCard } from "../../src/web/editor/work.ts";
import { startGame, withTerms } from "../support/table.ts";

const TOWING =
  "Towing costs two Shells. Towing a Barge costs two Shells more.\n\n- Fog doubles it.\n- Night doubles it.";
const RULES = [
  { number: "20", title: "Towing", text: TOWING },
  { number: "30", title: "Fog", text: "Fog falls at dusk." },
];

const published = (table) => table.store.read(() => editorGame(publicRecord(table.store)));

/** Each revision is typed into the card of its rule, or of a new one. */
function compose(table, { revisions = [], further = "", number = "", ...fields }) {
  const game = published(table);
  const cards = revisions.map(({ kind, ...typed }) => ({
    ...ruleCard(kind === "enact" ? null : game.rules.find((rule) => rule.number === typed.number)),
    ...typed,
    repeal: kind === "repeal",
  }));
  const work = { ...blankWork("id"), title: "Edits", number: String(number), ...fields };
  return composeEdits(game, work, editsOfCards(game, [...cards, { kind: "instructions", text: further }]));
}

const change = (number: string, text: string) => ({ kind: "change", number, text });

/** As a mail program sends it: from the link, and with a signature of its own. */
function send(table, who: string, mail) {
  const { searchParams } = new URL(mailtoLink("speaker@example.org", mail).replaceAll("+", "%2B"));
  const text = `${searchParams.get("body").replaceAll("\r\n", "\n")}\nSent from my teapot\n`;
  return table.mail(who, { subject: searchParams.get("subject"), text });
}

const AWKWARD = [
  ...[
    "two Shells",
    "Towing",
    "fog",
    " ",
    " ",
    ". ",
    ", ",
    "\n",
    "\n\n",
    "\n    ",
    '"',
    "“tea”",
    "'",
    "{",
    "}",
    "[a remark]",
  ],
  ...[
    "\nEND\n",
    "\nProposal: Tea\n",
    "\n> ",
    "\n-- \n",
    "\n101 FOR\n",
    "\nleave\n",
    "Repeal Rule 30.",
    "\n```\n",
    '"""',
    "\\",
  ],
  ...[
    "\nThanks, Ada",
    "\nOn Monday, Bo wrote:\n",
    "\n| a | b |\n",
    "é",
    "茶",
    "&body=",
    "%20",
    "+",
    "/* */",
    "\nFrom: Bo\n",
  ],
];

test("whatever is typed into a rule, the mail gives exactly that text", async () => {
  const table = await startGame({ rules: RULES, firstProposal: 101 });
  const words = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 4 }).map((pieces) => pieces.join(""));
  const splice = fc.tuple(fc.nat(TOWING.length), fc.nat(25), words);
  const typed = fc
    .array(splice, { minLength: 1, maxLength: 3 })
    .map((splices) => splices.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), TOWING))
    .map((text) => text.replace(/^\s*\n/, "").trimEnd())
    .filter((text) => text.trim() !== "" && text !== TOWING);

  await fc.assert(
    fc.asyncProperty(typed, async (text) => {
      const number = table.store.game.next.proposal;
      await send(
        table,
        "Ada",
        compose(table, { revisions: [change("20", text), { kind: "enact", title: "New", text }] }),
      );
      const { plan } = table.store.game.proposals[number];
      expect(plan.changes?.map(({ after }) => after.text)).toEqual([text, text]);
      await table.mail("Ada", `withdraw ${number}`);
    }),
    { seed: 19, numRuns: 60 },
  );
});

test("a small edit gets a short wording, and several rules make one proposal with a fitting type", async () => {
  const table = await startGame({ rules: RULES });
  const revisions = [change("20", TOWING.replace("Night", "Sleet")), { kind: "repeal", number: "30" }];
  expect(compose(table, { title: "Weather [sic]", comment: "Fog is {dull}.", revisions })).toMatchObject({
    subject: "Proposal: Weather (sic) [Multiple]",
    body: '{Comment: Fog is (dull).}\n\nIn Rule 20, replace "Night" with "Sleet".\n\nRepeal Rule 30.\nEND\n',
  });
  expect(compose(table, { revisions: [change("20", TOWING)] })).toBeNull();
});

test("it writes a draft, and a settlement that starts from what was understood", async () => {
  const table = await startGame({ rules: RULES });
  for (const title of ["Later", "Cheaper"])
    await table.propose("Bo", title, "Repeal Rule 30.\n\nAmend Rule 20 so that it is cheaper.");
  const revisions = [change("20", "Towing is free.")];
  await send(table, "Bo", compose(table, { purpose: "draft", number: 1, revisions }));
  expect(table.proposal(1).draft.text).toContain("Towing is free.");

  await table.endWeek();
  await table.mail("Ada", "2 FOR");
  await table.endWeek();
  const [{ usable }] = published(table).unfinished;
  await send(table, "Sam", compose(table, { purpose: "settle", number: 2, revisions, further: usable }));
  expect([table.rule("20").text, table.rule("30")]).toEqual(["Towing is free.", undefined]);
});

test.each([
  ["Set quorum to 9.", "nothing could be adopted"],
  ["Repeal Rule 20.\n\nRepeal Rule 30.", "admits a proposal only if"],
  ['Enact Rule 40: "[[qorum: 2]]"', "could not apply this"],
  ['Enact Rule 40: "[[each player has: Shells = 10]]"', "would hold Shells"],
])("the notes on %j say what the Speaker's receipt would: %s", async (further, words) => {
  const table = await startGame({
    rules: [...withTerms("quorum: 1", "admissible only if: rule_changes < 2"), ...RULES],
  });
  const { notes } = speakersNotes(publicGame(published(table)), compose(table, { further }).source, true);
  expect(notes.map(({ text }) => text).join(" ")).toContain(words);
});

test("a proposal is admissible or not by what players hold now", async () => {
  const marks = ["each player has: Shells = 0", "action: dive; add 5 to Shells", "admissible only if: Shells >= 5"];
  const table = await startGame({ rules: [...withTerms(...marks), ...RULES] });
  const problems = () =>
    speakersNotes(
      publicGame(published(table)),
      compose(table, { further: "Repeal Rule 30." }).source,
      true,
    ).notes.filter(({ isProblem }) => isProblem);
  expect(problems()).toHaveLength(1);
  await table.mail("Bo", "dive");
  expect(problems()).toEqual([]);
});

test("what the editor is given does not depend on queued proposals, secret ballots or secret holdings", async () => {
  const table = await startGame({
    rules: [
      ...RULES,
      ...withTerms(
        "each player secretly has: Bid = 0",
        "action: bid (amount); once a week; set Bid to amount + die(6)",
      ),
    ],
    players: ["Ada", { name: "Bo", email: "bo@example.org", idle: true }],
  });
  await table.propose("Ada", "Tea [Enactment]", "There is tea.");
  await table.endWeek();
  const before = published(table);
  await table.propose("Ada", "Cake [Enactment]", "There is cake.");
  await table.mail("Bo", "1 FOR");
  expect((await table.mail("Ada", "bid 7")).said).toContain("Your Bid");
  expect(published(table)).toEqual(before);
});
