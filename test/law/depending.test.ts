import { expect, test } from "vitest";
import { published, wordsOf } from "../site/site-files.ts";
import { DAY, startGame, withTerms } from "../support/table.ts";
import { adopt, decide, rule, statusOf } from "./play.ts";

const FOG = rule("50", "Fog falls at dusk.");
const GOLD = "There is gold, mined under the hill: [[each player has: Gold = 10]].";
const SHOP = "A feast can be bought: [[action: feast; take 4 from Gold; add 1 to score]].";
const NOON = 'In Rule 50, replace "dusk" with "noon".';
const NEEDS_FIRST = "{This only takes effect if Proposal 1 passes.}";
const effects = (table) => table.state().proposals.map(({ effect }) => effect);

test("a proposal is read against the rules as the other would leave them, and all are told", async () => {
  const table = await startGame({ rules: [FOG] });
  await table.propose("Bo", "Noon", `${NOON}\n\nEnact Rule 9: There is tea.`);
  const text = `In Rule 50, replace "noon" with "one".\n\nIn Rule 9, replace "tea" with "jam".\n\n${NEEDS_FIRST}`;
  const receipt = await table.propose("Bo", "One", text);
  expect(receipt.said).toMatch(/\[-noon-\].*takes effect only if Proposal 1 does/);
  expect(receipt.said).not.toContain("also touches");
  await decide(table);
  expect(table.mailsTo("Cy", "Proposals for Voting")[0].said).toContain("takes effect only if Proposal 1 does");
  expect([table.rule("50").text, table.rule("9").text]).toEqual(["Fog falls at one.", "There is jam."]);
});

test("it lapses with the other, and so does one that depends on it in turn", async () => {
  const table = await startGame({ rules: [FOG] });
  await table.propose("Bo", "Tea [Enactment]", "There is tea.");
  await table.propose("Bo", "Noon", `${NOON}\n\n${NEEDS_FIRST}`);
  await table.propose("Cy", "Vague", "Make the fog nicer.\n\nThis depends on Proposal 2.");
  await decide(table, "1 AGAINST\n2-3 FOR");
  expect([effects(table), table.rule("50").text]).toEqual([[null, "lapsed", "lapsed"], FOG.text]);
  expect(table.lastMailTo("Ada", "Results").said).toContain("It has lapsed, since it depends on Proposal 1,");
  expect(await statusOf(table)).toContain("Nothing awaits the moderator");
  expect(wordsOf((await published(table))["proposals/2.html"])).toContain("Had it not lapsed It would have amended");
});

test("a shop depends on its currency without saying so, and learns nothing of it before it is published", async () => {
  const table = await startGame();
  await table.propose("Bo", "Gold [Enactment]", GOLD);
  const shop = await table.propose("Cy", "Feast [Enactment]", SHOP);
  expect(shop.said).toContain("that Proposal 1 would make");
  const prying = [
    await table.propose("Cy", "Pry", 'Add the following sentence to Rule 1: "It shines."'),
    await table.mail("Cy", 'preview\nIn Rule 1, replace "There is" with "Here is".\n\nIt seems a good idea to me!'),
    await table.mail("Cy", "proposal 3"),
  ];
  for (const { said } of [shop, ...prying]) expect(said).not.toMatch(/mined|hill|= 10/);
  await decide(table);
  expect(table.mailsTo("Ada", "Proposals for Voting")[0].said).toMatch(/could write: feast. The Speaker would take 4/);
  await table.mail("Ada", "feast");
  expect([effects(table), table.state().players[0].holdings]).toEqual([["applied", "applied", "applied"], { Gold: 6 }]);
});

test.each([
  ["is withdrawn", "withdraw 1", "2 FOR"],
  ["is rejected", "help", "1 AGAINST\n2 FOR"],
])("a shop lapses if its currency %s", async (_, meanwhile, ballot) => {
  const table = await startGame();
  await table.propose("Bo", "Gold [Enactment]", GOLD);
  await table.propose("Cy", "Feast [Enactment]", SHOP);
  await table.mail("Bo", meanwhile);
  await decide(table, ballot);
  expect(table.proposal(2).effect).toBe("lapsed");
});

test("a shop stands if another proposal makes its currency", async () => {
  const table = await startGame();
  for (const who of ["Ada", "Bo"]) await table.propose(who, "Gold [Enactment]", GOLD);
  await table.propose("Cy", "Feast [Enactment]", SHOP);
  await decide(table, "1 AGAINST\n2-3 FOR");
  expect(effects(table)).toEqual([null, "applied", "applied"]);
});

test("a recipe, or a gift, may rest on the last week's proposal that is still at the vote", async () => {
  const table = await startGame();
  await table.propose("Bo", "Gold [Enactment]", GOLD);
  await table.endWeek();
  await table.propose("Cy", "Wage", 'Use the recipe "Wage":\nCurrency: Gold\nAmount: 2');
  await table.propose("Cy", "Gift", "Award Ada 5 Gold.");
  await table.mail("Bo", "1 FOR");
  await decide(table);
  expect([effects(table), table.state().players[0].holdings]).toEqual([
    ["applied", "applied", "applied"],
    { Gold: 15 },
  ]);
});

test("it waits while the other awaits the moderator, and follows the settlement", async () => {
  const table = await startGame({ rules: [FOG] });
  await table.propose("Bo", "Vague", "Amend Rule 50 so that the fog is thicker.");
  await table.propose("Cy", "Tea [Enactment]", `There is tea.\n\n${NEEDS_FIRST}`);
  await decide(table);
  expect(effects(table)).toEqual(["awaiting-moderator", "awaiting-moderator"]);
  expect(table.lastMailTo("Sam", "the moderator").subject).toContain("1 matter awaits");
  await table.host("settle 1", 'In Rule 50, replace "Fog" with "Thick fog".');
  expect([effects(table), table.rule("2").text]).toEqual([["applied", "applied"], "There is tea."]);
});

test("an emergency waits for the weekly proposal on which it depends", async () => {
  const table = await startGame({
    rules: [...withTerms('opens at once if: type == "Emergency"', "voting time: 1 day"), FOG],
  });
  await table.propose("Bo", "Noon", NOON);
  const text = `In Rule 50, replace "noon" with "one".\n\n${NEEDS_FIRST}`;
  await table.propose("Cy", "One [Emergency]", text);
  await table.mail("Bo", "2 FOR");
  await table.wait(2 * DAY);
  expect(table.proposal(2).effect).toBe("delayed");
  expect(
    table
      .mailsTo("Ada")
      .map(({ said }) => said)
      .join(),
  ).not.toContain("falls at [-noon");
  await decide(table);
  expect(table.rule("50").text).toBe("Fog falls at one.");
});

test("a draft keeps the dependence, and one on a defeated proposal is warned of", async () => {
  const table = await startGame({ rules: [FOG] });
  await table.propose("Bo", "Tea [Enactment]", "There is tea.");
  await decide(table, "1 AGAINST");
  await table.propose("Bo", "Noon", `Make the fog come sooner.\n\n${NEEDS_FIRST}`);
  expect((await table.mail("Bo", `draft 2\n${NOON}`)).said).toContain("would lapse even if it were adopted");
  await decide(table);
  expect(table.proposal(2).effect).toBe("lapsed");
});

test("a recount carries those that depend on the proposal with it, both ways", async () => {
  const table = await startGame({ rules: [FOG] });
  await table.propose("Bo", "Tea [Enactment]", "There is tea.");
  await table.propose("Bo", "Noon", `${NOON}\n\n${NEEDS_FIRST}`);
  await table.endWeek();
  await table.mail("Ada", "1 AGAINST\n2 FOR");
  await table.endWeek();
  await table.host("recount 1 because her mail was misread", "Ada FOR");
  await table.host("settle 1 as written");
  expect([effects(table), table.rule("50").text]).toEqual([["applied", "applied"], "Fog falls at noon."]);

  await table.host("recount 1 because it was not", "Ada AGAINST");
  expect(await statusOf(table)).toMatch(/settle 1 Undo Proposal 1\..*settle 2 Undo Proposal 2\./);
  for (const number of [2, 1]) await table.host(`settle ${number}`, `Undo Proposal ${number}.`);
  expect([effects(table), table.rule("50").text, table.rule("1")]).toEqual([[null, "lapsed"], FOG.text, undefined]);
});

test("a proposal that has taken effect is no obstacle", async () => {
  const table = await startGame({ rules: [FOG] });
  await adopt(table, "There is tea.", "Tea [Enactment]");
  expect((await adopt(table, `${NOON}\n\n${NEEDS_FIRST}`)).effect).toBe("applied");
});

test("a hook depends on the proposal that makes its action, in the singular or the plural", async () => {
  const table = await startGame();
  await table.propose("Bo", "Shells [Enactment]", "Gather: [[action: gather shells; add 1 to score]].");
  await table.propose("Bo", "More [Enactment]", "And more: [[after gather shell: add 1 to score]].");
  await decide(table);
  expect(effects(table)).toEqual(["applied", "applied"]);
});

test("a proposal that fits today's rules, but not an unpublished one's, is not told that one's words", async () => {
  const table = await startGame({ rules: [FOG] });
  await table.propose("Bo", "Noon", NOON);
  const { said } = await table.propose("Cy", "Dawn", `In Rule 50, replace "dusk" with "dawn".\n\n${NEEDS_FIRST}`);
  expect(said).toContain("it does not fit the rules as the proposal that it depends on would leave them");
  expect(said).not.toMatch(/noon/i);
});
