import { expect, test } from "vitest";
import { DAY, startGame, withTerms } from "../support/table.ts";
import { brokenLinks, inside, outOfDate, published, wordsOf } from "./site-files.ts";

const TERMS = withTerms('opens at once if: overrules or type == "Urgent"', "voting time: 3 days");

test("votes that are open together each show their own deadline, and a draft stands beside its proposal", async () => {
  const table = await startGame({ rules: TERMS, firstProposal: 11 });
  await table.propose("Ada", "Longer", "Let us have longer to vote, somehow.");
  await table.mail("Ada", 'draft 11\nIn Rule 2, replace "3 days" with "4 days".');
  await table.endWeek();
  await table.propose("Bo", "Tea [Urgent]", "Enact Rule 5:\n\nThere is tea.");
  const files = await published(table);

  expect(wordsOf(files["index.html"])).toMatch(
    /Closing by Thursday 17 .*? 12 Tea .*Closing by Monday 21 .*? 11 Longer/,
  );
  expect(inside("p", files["proposals/12.html"])[1]).toMatch(
    /^Voting on 12 closes by Thursday 17 [^.]*\. How to vote$/,
  );
  expect(inside("p", files["proposals/11.html"])[1]).toMatch(/^Voting closes on Monday 21 [^.]*\. How to vote$/);
  expect(wordsOf(files["proposals/11.html"])).toMatch(/somehow\. As drafted by the author.*It would amend Rule 2/);
  expect(files["search/proposals-0.js"]).toContain(String.raw`somehow. In Rule 2, replace \"3 days\" with \"4 days\".`);

  await table.wait(4 * DAY);
  expect(wordsOf((await published(table))["index.html"])).toContain("Decided this week 12 Tea");
  expect(outOfDate(table)).toEqual([]);
});

test("a secret ballot stays secret when its vote outlasts the week", async () => {
  const table = await startGame({ rules: TERMS, firstProposal: 11 });
  await table.mail("Cy", "idle");
  await table.wait(6 * DAY);
  await table.propose("Bo", "Tea [Urgent]", "Enact Rule 5:\n\nThere is tea.");
  await table.vote({ Cy: "11 FOR" });
  await table.endWeek();
  await table.mail("Cy", "idle");
  const news = (files) => ["1", "2"].map((round) => inside("li", files[`rounds/${round}.html`]));
  expect(news(await published(table))).toEqual([["Cy has gone idle."], []]);

  await table.wait(3 * DAY);
  expect(news(await published(table))).toEqual([["Cy has gone idle.", "Cy is active again."], ["Cy has gone idle."]]);
});

test("an overruled ruling stays in the record, and an appeal is unseen until it is published", async () => {
  const table = await startGame({ firstProposal: 11 });
  await table.mail("Cy", "point of order\nIs Rule 100 about tea?");
  await table.host("enter ruling 1", "It is not.");
  const before = await published(table);
  await table.mail("Cy", "appeal 1\nAll is about tea.");
  expect(await published(table)).toEqual(before);

  await table.endWeek();
  expect(wordsOf((await published(table))["points/1.html"])).toContain(
    "Appealed against by Proposal 11 Being voted on",
  );
  await table.vote({ Ada: "11 FOR" });
  await table.endWeek();
  await published(table);
  await table.host("enter ruling 1", "It is, on Fridays.");
  const files = await published(table);
  for (const path of ["points/1.html", "rules/1.html"]) {
    expect(wordsOf(files[path])).toMatch(/overruled by Proposal 11 It is not\..*which stands It is, on Fridays\./);
  }
  expect(wordsOf(files["proposals/11.html"])).toContain("It overruled the ruling on Point of Order 1.");
  expect([...brokenLinks(files), ...outOfDate(table)]).toEqual([]);
});
