import { expect, test } from "vitest";
import { decide } from "../law/play.ts";
import { startGame, withTerms } from "../support/table.ts";
import { marketGame } from "./market-game.ts";
import { brokenLinks, inside, outOfDate, published, wordsOf } from "./site-files.ts";

test("the site shows who holds what, and every change leads to its cause", async () => {
  const table = await marketGame(async (playing) => {
    await published(playing);
    expect(outOfDate(playing)).toEqual([]);
  });
  const files = await published(table);
  const rows = (path: string) => inside("tr", files[path].replaceAll("<t", " <t"));

  expect(rows("state.html").slice(0, 5)).toEqual([
    "Pot 2",
    "Warden Bo",
    "Player Kudos Shells Cargo Порт Hats",
    `Ada ${table.scores().Ada} 7 Hat Dover 1`,
    "Bo 0 11 nothing Calais 1",
  ]);
  expect(["1", "2", "3"].flatMap((round) => rows(`ledger/${round}.html`))).toEqual(
    expect.arrayContaining([
      "Bo's Shells +3, from 10 to 13 Ada: give 3 Shells to Bo (Rule 7).",
      "Ada's Cargo Gained Hat Ada: buy Hat (Rule 8).",
      "Cy's Shells +1, from 10 to 11 By Rule 11.",
      "The Warden From nobody to Bo Given by Proposal 101.",
      "Bo's Shells -4, from 15 to 11 Adjusted by the moderator: he broke a pot",
      "Ada's Hats Began as 1 Under Rule 60.",
    ]),
  );
  expect(files["ledger/1.html"]).toContain('href="../acts/1.html#act-1"');
  // Bo's 10, 14, 15 and 11 Shells, on a scale from 0 to 15.
  expect(files["players/2.html"]).toContain('points="0,33.33 33.33,6.67 66.67,0 100,26.67"');
  expect(wordsOf(files["players/1.html"])).toContain("Ada: fish (Rule 9).");
  expect(wordsOf(files["acts/1.html"])).toContain("I sail <b>at dawn</b>, write to (address)");
  expect(wordsOf(files["proposals/101.html"])).toContain("It gave Cy 5 Shells. It set the Warden of the game to Bo.");
  expect(wordsOf(files["rules/12.html"])).toContain("Repealed · §12 · Week 2 · By its own terms");
  expect(wordsOf(files["how-to-play.html"])).toContain("own actions The rules have made these");
  expect(["1", "3"].map((round) => files[`rounds/${round}.html`].includes("The seed was"))).toEqual([true, false]);
  expect(brokenLinks(files)).toEqual([]);

  await table.mail("Ada", "bid 471193");
  expect(table.state().players[0].holdings.Bid).toBe(471193);
  expect(await published(table)).toEqual(files);
  expect(outOfDate(table)).toEqual([]);

  await table.host("edit rules because of fashion", "Repeal Rule 60.");
  expect(await published(table)).not.toHaveProperty(["holdings/hats.html"]);
  expect(outOfDate(table)).toEqual([]);
});

test("a holding's chart begins when the holding does, and a correction's receipt says the change once", async () => {
  const table = await marketGame();
  const { said } = await table.mail("Sam", "adjust Hats of Bo by 2 because it is cold");
  expect(said).toContain("Bo's Hats went from 1 to 3. All will be told, with your reason.");
  expect(said).not.toContain("adjusted");
  await table.endWeek();
  await table.endWeek();
  const labels = inside("text", (await published(table))["holdings/hats.html"]);
  expect(labels.filter((label) => label.startsWith("Week"))).toEqual(["Week 3", "Week 4"]);
});

test("a holding's whole history can be read, a player's and the game's", async () => {
  const marks = ["each player has: Fish = 0", "the game has: Catch = 0", "action: fish; add 1 to Fish; add 1 to Catch"];
  const table = await startGame({ rules: withTerms(...marks) });
  for (let mail = 0; mail < 14; mail++) await table.mail("Ada", "fish\n".repeat(15));
  const files = await published(table);

  for (const [from, history] of [
    ["players/1", "history/fish.1"],
    ["holdings/catch", "history/catch.game"],
  ]) {
    expect(files[`${from}.html`]).toContain(`${history}.html">All 211 changes`);
    const words = wordsOf(files[`${history}.html`] + files[`${history}-1.html`]);
    const reached = [...words.matchAll(/from \d+ to (\d+)/g)].map(([, value]) => Number(value));
    expect(reached).toEqual(Array.from({ length: 210 }, (_, index) => 210 - index));
  }
  expect(files["history/fish.2.html"]).toBeUndefined();
  expect(brokenLinks(files)).toEqual([]);
});

test("a rejected proposal's page says what it would have given, taken and set", async () => {
  const table = await startGame({ rules: withTerms("each player has: Shells = 10", "the game has: Warden = nobody") });
  await table.propose("Bo", "Gifts", "Award 5 Shells to Cy.\n\nTake 2 Shells from Ada.\n\nSet the Warden to Bo.");
  await decide(table, "1 AGAINST");
  expect(wordsOf((await published(table))["proposals/1.html"])).toContain(
    "Had it been adopted It would have given Cy 5 Shells. It would have taken 2 Shells from Ada. " +
      "It would have set the Warden of the game to Bo.",
  );
});

test("a held proposal's page says which formula failed, and that the moderator gave the verdict", async () => {
  const table = await startGame({ rules: withTerms("adopted when: ayes / nays > 1") });
  await table.propose("Bo", "Tea [Enactment]", "There is tea.");
  await decide(table);
  await table.mail("Sam", "decide 1 adopted because nobody was against it");
  expect(wordsOf((await published(table))["proposals/1.html"])).toMatch(
    /Count .*ayes \/ nays > 1.* The moderator gave the verdict\./,
  );
});
