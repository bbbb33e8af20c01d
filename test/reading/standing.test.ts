import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { digest, gist, gmailQuote, outlookQuote, PROPOSALS, read, recogniser } from "./read-mail.ts";

const { meant, notMeant } = JSON.parse(readFileSync(new URL("../fixtures/wordings.json", import.meta.url), "utf8"));
const check = (rows) => test.each(rows)("%j", async (mail, want) => expect(await gist(mail)).toBe(want));

test.each(Object.entries(meant))("counts: %j", async (text, want) => {
  expect((await gist(text)).replace(/ ?\?[a-z-]+/g, "").trim()).toBe(want);
});

test.each(notMeant)("is held back, and says so: %j", async (text) => {
  expect(await gist(text)).toMatch(/^\?[a-z-]+(?: \?[a-z-]+)*$/);
});

describe("how far a hold reaches", () => {
  check([
    ["If 102 passes:\n101 FOR\nOtherwise:\n101 AGAINST\n\nMy vote:\n103 PASS", "?supposed ?supposed 103P"],
    [
      "Bob's votes:\n101 FOR\nSilly man\n102 FOR\n\nI have read them all.\n\n103 PASS",
      "?under-lead-in ?under-lead-in 103P",
    ],
    ["Bob said this:\n> Tea is wet.\n\n101 FOR", "101F"],
    ["101 FOR. Bob's are:\n102 FOR", "101F ?under-lead-in"],
    ["101 FOR\n102 FOR\nUnless Bob objects.", "101F ?conditional"],
    ["101 FOR\n102 FOR\nScratch that.\n102 AGAINST", "101F 102A"],
    ["101 fro\n102 FOR\nwithdraw 101 and 102\n103 PASS", "?not-a-vote 102F !withdraw 101 and 102 103P"],
    ["If this passes I can only:\n\nleave\n\nor sulk.", "?command-under-lead-in"],
    [{ subject: "leave", text: "What happens if I send this?\nleave" }, "?command-under-lead-in"],
    ["One day I shall raise a:\npoint of order\n101 FOR", "?command-under-lead-in"],
    [
      "2027-01-12 09:30 Bob Brandt\n\nMy votes:\n102 FOR\nleave\nProposal: Hats\nHats.",
      "?in-quote ?quoted-move ?quoted-move",
    ],
    ["buy a hat\n101 FOR\nthrow 3 Limpets to Carol\nstatus\nsail to Dover", "101F !status"],
    ["Against 101 I think\n102 FOR", "?in-sentence 102F"],
    ["101 FOR\nIf Bob objects, AGAINST.", "?conditional ?no-number"],
    ["12 January 2027\n\n101 FOR", "101F"],
    [`Would this count?\n\n${gmailQuote(digest().replace("101 [   ]", "101 [FOR]"))}`, "?supposed"],
    [`My answers are inline:\n\n${gmailQuote(digest().replace("101 [   ]", "101 [FOR]"))}`, "101F"],
    [`What do you all think of the tea one?\n\n${outlookQuote(digest().replace("101 [   ]", "101 [FOR]"))}`, "101F"],
  ]);
});

describe("a command that is nearly right spoils no vote under it", () => {
  check([
    ...["idel", "Scroes", "remindrs off"].map((slip) => [`${slip}\n101 FOR`, "101F"]),
    ["idle - off to Spain\n101 FOR", "!idle - off to Spain 101F"],
    ["Ideal\n101 FOR", "?under-lead-in"],
    ["If it snows:\nidel\n101 FOR", "?supposed"],
  ]);
});

test.each([
  ["withdraw 101 because of a typo", { number: 101 }],
  ["retract 101, thanks", { number: 101 }],
  ["withdraw 101 because of a typo, unless Bob likes it", null],
  ["idle - off to Spain", null],
  ["leave because I am busy", null],
])("only a command that ends in a number takes a remark, and any other is told its form: %s", (line, args) => {
  expect(recogniser(false)(line).args).toEqual(args);
});

describe("an action that a rule defines", () => {
  const GIVE = "I give 3 Shells to Bob.";
  check([
    [`101 FOR\n${GIVE}\nThanks for the tea, Bob.`, `101F !${GIVE}`],
    [`My moves:\ngive 3 Shells to Bob\n101 FOR`, "!give 3 Shells to Bob 101F"],
    [`I give 3 Shells to Zed\n${GIVE}`, `!I give 3 Shells to Zed !${GIVE}`],
    [`If Bob votes for it:\n${GIVE}`, "?command-under-lead-in"],
    [`Here is my offer.\n\n${GIVE}`, "?command-under-lead-in"],
    ["I give 3 Shells to Bob\nif he votes for it.", "?command-carried-on"],
    ["I give 3 Shells to Bob\nand he gives me his hat.", "?command-carried-on"],
    [`${GIVE}\nBut only if he asks nicely.`, "?command-carried-on"],
    [`Actions this week:\n1. ${GIVE}\n*${GIVE}*`, `!${GIVE} !${GIVE}`],
    [
      "announce I sail for Calais at dawn with all of my ships and a great\nmany barrels of herring.\n101 FOR",
      "!announce I sail for Calais at dawn with all of my ships and a great many barrels of herring. 101F",
    ],
    ["I give 3 Shells to Bob when he has voted.", "!I give 3 Shells to Bob when he has voted."],
    ["Order a green hat", "!Order a green hat"],
    ["Order is what this game needs\n\n101 FOR", "101F"],
    ["Order must be restored.", ""],
    ["I am on annual\nleave", "?command-under-lead-in"],
    ["announce I will\ngive 3 Shells to Bob", "!announce I will ?command-under-lead-in"],
    ["101 FOR\n\nbut only when 102 passes", "?conditional"],
    ["Carol has promised that she will\ngive 3 Shells to Bob", "?wrapped-command"],
  ]);

  test("that is nearly right may still be the start of a sentence", async () => {
    expect(await gist("I give 3 Shells to whoever is first to\nleave")).not.toContain("!leave");
  });
});

describe("votes as players of other games write them", () => {
  const under = (number, words) => `${gmailQuote(`Proposal ${number} - ${PROPOSALS[number - 101].title}`)}\n\n${words}`;
  check([
    [under(103, "I vote AGAINST this proposal."), "103A"],
    [under(103, "On this one I vote yes."), "103F"],
    [under(103, "I change my vote to PASS."), "103P"],
    [under(103, "I cast a vote endorsing Bob on this proposal."), "103=Bob"],
    [under(103, "I vote FOR this proposal if Bob does."), "?conditional"],
    [under(103, "Pass this!"), ""],
    ["I vote AGAINST this proposal.", "?no-number"],
    [`${under(101, "AGAINST")}\n\n> Proposal 102 - Against All Odds\n\nI vote FOR all of the above.`, "101A 102F"],
    [`I vote FOR all of the above.\n\n${gmailQuote(digest())}`, "101F 102F 103F"],
    ["I vote FOR all two", "?not-a-vote"],
    ["*101* *FOR* *102* *AGAINST*", "101F 102A"],
  ]);

  test.each([
    "101 FOR x 2",
    "101 FORx2",
    "101 FOR * 2",
    "101 2xFOR",
    "FOR*2",
    "2 x FOR",
    "101: FOR (2x)",
    "FOR 2 times",
  ])("%s is no vote on proposal 2", async (text) => {
    const proposals = [...PROPOSALS, { number: 2, title: "Hats", type: null, text: "Hats are worn." }];
    expect(await gist(text, { proposals })).toBe("?multiplied");
  });

  test("ALL covers what is still open of the mail that it answers, from whatever week", async () => {
    expect(await gist("ALL FOR", { answersRound: 1, answersProposals: [98, 102] })).toBe("102F");
  });
});

test("a moderator's command is prose in a player's mail", async () => {
  expect(await gist("approve Dee", { recognise: recogniser(false) })).toBe("");
});

test("the lines that were not acted on are kept, less courtesies and lead-ins", async () => {
  const { unread } = await read(
    `Hi all,\n\nMy votes:\n101 FOR\n102 fro\n-----\nI throw 3 Limpets to Carol.\n\nThanks,\nAli\n\n-- \nFlat 2\n\n${gmailQuote(digest())}`,
  );
  expect(unread).toEqual(["I throw 3 Limpets to Carol."]);
});
