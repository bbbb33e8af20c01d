import { expect, test } from "vitest";
import { editorGame } from "../../src/reports/pages/editor-game.ts";
import { RECIPES } from "../../src/rules/recipes/book.ts";
import { publicRecord } from "../../src/views/public-record.ts";
import { editsOfCards } from "../../src/web/editor/card-edits.ts";
import { composeEdits } from "../../src/web/editor/compose-mail.ts";
import { Trial } from "../../src/web/editor/trial.ts";
import { stateTables } from "../../src/web/editor/trial-words.ts";
import { blankWork, recipeCard } from "../../src/web/editor/work.ts";
import { startGame, withTerms } from "../support/table.ts";

const [ADA, BO, CY] = [1, 2, 3];
const MONEY = withTerms(
  "each player has: Shells = 10",
  "action: give (amount) Shells to (player); move amount from Shells to player's Shells",
);
const SHOP = `Enact Rule 20:

There is a shop. [[each player has: Cargo = nothing]] [[the game has: Till = 0]]
[[action: buy (Hat or Map); once a day; move 4 from Shells to Till; add choice to Cargo]]
[[each week for each player: add 1 to Shells]] [[wins when: Shells >= 30]]`;

function trying(table, text: string) {
  const published = table.store.read(() => editorGame(publicRecord(table.store)));
  const trial = new Trial(JSON.parse(JSON.stringify(published)), table.now, "seed");
  trial.adopt({ number: published.nextProposal, title: "Tried", type: null, text }, ADA);
  return trial;
}

const words = (lines) => lines.map(({ text }) => text).join(" ");

test("from today's holdings, a trial answers as the real Speaker does and comes to the same state", async () => {
  const table = await startGame({ rules: MONEY });
  await table.mail("Ada", "give 7 Shells to Bo");
  const trial = trying(table, SHOP);
  await table.host("edit rules because of trade", SHOP);

  for (const [id, name, text] of [
    [ADA, "Ada", "buy a Hat"],
    [BO, "Bo", "I buy a Map.\ngive 1 Shells to Cy"],
    [BO, "Bo", "buy Hat"],
    [CY, "Cy", "give 2 Shells to Zed"],
  ] as const) {
    const [lines, receipt] = [trial.write(id, text), await table.mail(name, text)];
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(receipt.said).toContain(line.text.replace(/^".*" did not count\. /, ""));
  }
  trial.endStage();
  await table.endWeek();
  expect(trial.game.holdings.values).toEqual(table.store.game.holdings.values);
  expect(stateTables(trial.game)[0][2]).toEqual(["Bo", "Map", "13", "0"]);
});

test.each(RECIPES.map(({ name }) => name))("the form of %s, as it opens, can be sent and tried", async (name) => {
  const table = await startGame({ firstProposal: 101, rules: withTerms("each player has: Shells = 10") });
  const game = table.store.read(() => editorGame(publicRecord(table.store)));
  const { source, subject, body } = composeEdits(game, blankWork("id"), editsOfCards(game, [recipeCard(name)]));
  expect(source.title).not.toBe("");
  const trial = new Trial(game, table.now, "seed");
  expect(words(trial.adopt(source, ADA))).toContain("is adopted");
  expect(words(trial.endStage())).not.toContain("failed");

  await table.mail("Ada", { subject, text: body });
  await table.endWeek();
  await table.vote({ Ada: "101 FOR", Bo: "101 FOR", Cy: "101 FOR" });
  await table.endWeek();
  const texts = ({ rules }) => Object.values(rules).map(({ text }) => text);
  expect(texts(trial.game)).toEqual(texts(table.store.game));
  expect(texts(trial.game).length).toBe(2);
});

test("a day can pass, and the game can be won", async () => {
  const trial = trying(await startGame({ rules: MONEY }), SHOP);
  trial.write(BO, "buy Hat");
  trial.waitADay();
  expect(words(trial.write(BO, "buy Hat"))).toContain("went from 6 to 2");
  for (const giver of [BO, CY]) trial.write(giver, `give ${giver === BO ? 2 : 10} Shells to Ada`);
  expect(words(Array.from({ length: 8 }, () => trial.endStage()).flat())).toContain("Ada won the game.");
});

test("a new way of voting can be tried with a proposal and ballots", async () => {
  const trial = trying(
    await startGame({ rules: withTerms("adopted when: ayes > nays") }),
    "Set adopted when to nays = 0.",
  );
  expect(words(trial.write(ADA, "Proposal: Tea [Enactment]\n\nThere is tea."))).toContain("Proposal 2 is submitted");
  trial.endStage();
  for (const [player, vote] of [
    [ADA, "2 FOR"],
    [BO, "ALL FOR"],
    [CY, "2 AGAINST"],
  ] as const)
    trial.write(player, vote);
  expect(words(trial.endStage())).toMatch(/Proposal 2: Rejected, 2 aye/);
});

test("in a game of turns, time goes on though nobody proposes", async () => {
  const trial = trying(await startGame({ rules: [...MONEY, { number: "9", text: "[[play: turns]] it is." }] }), SHOP);
  for (let turn = 0; turn < 5; turn++) trial.endStage();
  expect(stateTables(trial.game)[0][1]).toEqual(["Ada", "nothing", "15", "0"]);
});

test("daily effects, waits, messages and unanswered questions run on the trial's clock", async () => {
  const trial = trying(
    await startGame({ rules: MONEY }),
    `Enact Rule 20:\n\nTime passes. [[each day for each player: add 1 to Shells]]
[[action: sow; wait 2 days; add 10 to Shells; tell you "Harvest!"]]
[[action: beg; ask everyone for 1 day; stop unless ayes > 0; add 100 to Shells]]`,
  );
  expect(words(trial.waitADay())).toContain("Ada's Shells went from 10 to 11");
  expect(words(trial.write(ADA, "sow\nbeg"))).toContain("Q1: Ada asks everyone");
  expect(words(trial.waitADay())).toMatch(/Q1 has closed.*went no further/);
  expect(words(trial.waitADay())).toMatch(/Ada's Shells went from 13 to 23.*tells Ada: "Harvest!"/);
});

test("it says so where words are no move, or only the real Speaker could answer", async () => {
  const trial = trying(await startGame({ rules: MONEY }), SHOP);
  expect(words(trial.write(ADA, "sing a song"))).toContain("is no move");
  expect(words(trial.write(ADA, "history 1"))).toContain("Only the real Speaker");
});

test("a trial knows the game's offices when it reads a vote", async () => {
  const table = await startGame({ rules: withTerms("the game has: Warden = nobody") });
  const trial = trying(table, "Enact Rule 51: There is cake.");
  expect(words(trial.write(ADA, "101 ENDORSE the Warden"))).toContain("Vote on 101: ENDORSE the Warden");
  expect(words(trial.write(ADA, "101 ENDORSE the Cook"))).not.toContain("Vote on 101: ENDORSE the Cook");
});
