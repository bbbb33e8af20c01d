import { expect, test } from "vitest";
import { unsentProposal } from "../../src/web/editor/public-game.ts";
import { decide, statusOf } from "../law/play.ts";
import { startGame, withTerms } from "../support/table.ts";

// A game's marks are parsed whenever they are needed, so a word that the grammar takes up must yield to a game's own.
const WORDS = `Wait, Ask, Winner, Question, Proposal, Void, Declare, Everyone, Choose, Days, Before, After, Every, Let, Be,
  Make, Called, Remove, Tell, Where, By, Of, It, Its, Each, Route, Through, Join, Next, Table, Map, X, A, Only, Hours`;
const PHRASES =
  "Chain of Office, Win by Default, Place where Born, Stone called Lucky, Let It Be, Stamps for Sale, Box x 2";
const NAMES = `${WORDS}, ${PHRASES}`.split(/,\s+/);

test.each([0, 1, 2])("a holding may be named like a word of the grammar (part %i)", async (part) => {
  const names = NAMES.filter((_, index) => index % 3 === part);
  const marks = names.flatMap((name, index) => [
    `each player has: ${name} = 2`,
    `action: try n${index}; only if ${name} > 1; add total(${name}) + count(${name} > 0) to ${name}; take 1 from your ${name}`,
    `each week for each player: stop unless ${name} > 2; set ${name} to ${name} * highest(${name})`,
  ]);
  const table = await startGame({ rules: withTerms(...marks) });
  await table.mail("Ada", names.map((_, index) => `try n${index}`).join("\n"));
  await table.endWeek();

  const [ada, bo] = table.state().players;
  expect(ada.holdings).toEqual(Object.fromEntries(names.map((name) => [name, 100])));
  expect(bo.holdings).toEqual(Object.fromEntries(names.map((name) => [name, 2])));
});

test("an action's phrase may start like a step, and a slot may be named like a word of the grammar", async () => {
  const phrases = ["wait 3 days", "ask everyone", "let it be", "make a wish", "tell a tale", "recipes"];
  const table = await startGame({
    rules: withTerms(
      ...phrases.map((phrase) => `action: ${phrase}; add 1 to score`),
      "action: crown (winner: player) for (proposal: amount); add proposal to winner's score",
    ),
  });
  for (const line of [...phrases, "crown Bo for 4"]) await table.mail("Ada", line);

  expect(table.scores()).toEqual({ Ada: phrases.length, Bo: 4, Cy: 0 });
});

test("a proposal cannot give an action a command's phrase, by mail or in the editor", async () => {
  const table = await startGame();
  const text = 'Enact a rule: "Players may go. [[action: leave; add 1 to score]]"';
  const { said } = await table.mail("Ada", { subject: "Proposal: Going", text });
  expect(said).toContain('could be the command "leave"');

  const { plan } = unsentProposal(table.store.game, { number: null, title: "Going", type: null, text });
  expect(plan.doubt.problem.reason).toBe("taken-phrase");

  await decide(table);
  expect(await statusOf(table)).toContain('could be the command "leave"');
  expect(await table.host("settle 1 as written")).toMatchObject([{ kind: "refused" }]);
});

test("the moderator is not offered a settlement that would give an action a command's phrase", async () => {
  const table = await startGame();
  await table.propose("Bo", "Going", 'Append to Rule 77: "Players may go. [[action: leave; add 1 to score]]"');
  await decide(table);
  await table.host("edit rules because it was missing", 'Enact Rule 77: "There is a door."');

  const status = await statusOf(table);
  expect(status).toContain('could be the command "leave"');
  expect(status).not.toContain("as written");
});
