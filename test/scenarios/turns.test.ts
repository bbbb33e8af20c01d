import { expect, test } from "vitest";
import { DAY, startGame, withTerms } from "../support/table.ts";

const TEA = "Enact a new rule:\n\nThere is tea.";

test("a classic game is played to a win, by mail alone and with every sender checked", async () => {
  const table = await startGame({ preset: "classic", strict: true });
  const turn = async (text: string, against?: string) => {
    const number = table.store.game.next.proposal;
    await table.answer(table.state().mover, `Proposal: Change ${number}\n\n${text}`);
    await table.endWeek();
    for (const name of ["Ada", "Bo", "Cy"])
      await table.answer(name, `${number} ${name === against ? "AGAINST" : "FOR"}`);
    return table.proposal(number).status;
  };

  expect(await turn(TEA, "Cy")).toBe("rejected");
  expect(table.scores()).toEqual({ Ada: -10, Bo: 0, Cy: 0 });
  expect(await turn('In Rule 206, replace "defeat" with "failure".')).toBe("adopted");
  expect(table.rule("302").versions.map(({ number }) => number)).toEqual(["206", "302"]);
  expect(table.scores().Bo).toBeOneOf([1, 2, 3, 4, 5, 6]);
  for (let i = 0; i < 3; i++) await turn(TEA);
  expect(await turn(TEA, "Ada")).toBe("rejected");

  // From the third circuit a majority will do, but not to transmute.
  const before = table.scores().Cy;
  expect(await turn(TEA, "Cy")).toBe("adopted");
  expect(table.scores().Cy).toBe(before + 10);
  expect(await turn("Transmute Rule 110.", "Cy")).toBe("rejected");
  for (let turns = 0; table.state().winners.length === 0 && turns < 15; turns++) await turn(TEA, "Cy");

  expect(table.state()).toMatchObject({ winners: ["Cy"], stage: "over" });
  expect(table.lastMailTo("Ada", "Results").said).toContain("Cy wins the game!");
  expect((await table.answer("Ada", `Proposal: More\n\n${TEA}`)).said).toContain("The game is over");
  const sent = table.sent.length;
  await table.wait(30 * DAY);
  expect(table.sent).toHaveLength(sent);
});

test("only the mover proposes, exactly one change, and may revise it during the debate", async () => {
  const table = await startGame({ preset: "classic" });
  expect(table.lastMailTo("Ada").subject).toBe("[Test Nomic] Turn One: Ada to move");
  expect((await table.propose("Bo", "Mine", TEA)).said).toContain("It is not your turn");
  expect((await table.propose("Ada", "Two", "Repeal Rule 206.\n\nRepeal Rule 207.")).said).toContain(
    "rule_changes == 1",
  );
  await table.propose("Ada", "Tea", TEA);
  expect(table.lastMailTo("Cy").subject).toContain("301 is up for debate");
  expect((await table.propose("Ada", "Again", TEA)).said).toContain("You have made your proposal");
  expect((await table.mail("Bo", "301 FOR")).said).toContain("has not opened yet");

  for (const drink of ["coffee", "cocoa", "milk", "water"])
    await table.mail("Ada", `revise 301\n${TEA.replace("tea", drink)}`);
  expect(table.mailsTo("Cy", "is revised")).toHaveLength(2);
  await table.endWeek();
  expect(table.lastMailTo("Cy", "Proposals for Voting on in Turn One").text).toContain("There is water.");
});

test("a vote with a silent voter closes at its deadline, after one reminder", async () => {
  const table = await startGame({ preset: "classic" });
  await table.propose("Ada", "Tea", TEA);
  await table.endWeek();
  await table.vote({ Ada: "301 FOR", Bo: "301 FOR" });
  expect(table.proposal(301).status).toBe("voting");
  await table.endWeek();
  expect(table.proposal(301).status).toBe("rejected");
  expect(["Bo", "Cy"].map((name) => table.mailsTo(name, "Reminder").length)).toEqual([0, 1]);
});

test("a silent mover is skipped, and a circuit of skips pauses the game until somebody moves", async () => {
  const table = await startGame({ preset: "classic" });
  await table.wait(60 * DAY);
  expect(table.state()).toMatchObject({ round: 4, mover: "Ada", paused: true });
  expect(table.lastMailTo("Bo", "Turn Two: Bo to move").said).toContain("Ada sent no proposal, and was skipped.");
  expect(table.mailsTo("Bo", "Reminder: your move")).toHaveLength(1);

  await table.mail("Bo", "return");
  expect(table.closesAt).toBeGreaterThanOrEqual(table.now + 3 * DAY);
  await table.wait(60 * DAY);
  expect(table.state()).toMatchObject({ round: 7, paused: true });
  await table.propose("Ada", "Tea", TEA);
  expect(table.state()).toMatchObject({ stage: "debate", paused: false });
});

test("a game whose players are all idle waits for the first to return", async () => {
  const table = await startGame({ preset: "classic" });
  await table.vote({ Ada: "idle", Bo: "idle", Cy: "idle" });
  await table.wait(30 * DAY);
  expect(table.state()).toMatchObject({ mover: null, paused: true });
  await table.mail("Cy", "return");
  expect(table.state()).toMatchObject({ mover: "Cy", paused: false });
});

test("withdrawing ends the turn", async () => {
  const table = await startGame({ preset: "classic" });
  await table.propose("Ada", "Tea", TEA);
  await table.mail("Ada", "withdraw 301");
  expect(table.state()).toMatchObject({ round: 2, mover: "Bo" });
});

test("a game votes itself from turns to weeks and back, on one counter", async () => {
  const table = await startGame({ rules: withTerms("play: turns") });
  await table.playTurn("Set play to weekly.");
  expect(table.state()).toMatchObject({ round: 2, unit: "week" });
  await table.propose("Cy", "Back", "Set play to turns.");
  await table.endWeek();
  await table.mail("Ada", "2 FOR");
  await table.propose("Cy", "Left Over", TEA);
  await table.endWeek();

  expect((await table.propose("Bo", "Too Late", TEA)).said).toContain("going over to turns");
  await table.mail("Ada", "3 FOR");
  await table.endWeek();
  expect(table.proposal(3).status).toBe("adopted");
  expect(table.state()).toMatchObject({ round: 5, unit: "turn", mover: "Bo" });
});

test("a duration outside an hour to 90 days is never applied", async () => {
  const table = await startGame({ preset: "classic" });
  for (const time of ["59 minutes", "91 days"]) {
    expect((await table.mail("Ada", `preview\nSet debate time to ${time}.`)).said).toContain(
      "between an hour and 90 days",
    );
  }
});

test("a point of order goes to the previous mover, but never to its caller", async () => {
  const table = await startGame({ preset: "classic" });
  await table.mail("Cy", "point of order\nWho judges in the first turn?");
  await table.playTurn(TEA);
  await table.mail("Cy", "Point of order: is tea a rule change under Rule 102?");
  await table.mail("Ada", "point of order\nMay I judge myself?");
  expect(table.state().pointsOfOrder.map(({ judge }) => judge)).toEqual([null, "Ada", "Cy"]);

  expect((await table.mail("Bo", "ruling 2\nNo.")).said).toContain("You are not the judge");
  expect((await table.mail("Sam", "reassign 2 to Cy because why not")).said).toContain("cannot judge it");
  await table.mail("Sam", "reassign 2 to Bo because Ada proposed it");
  const rules = table.state().rules;
  await table.mail("Bo", "ruling 2\nIt is, and Rule 110 agrees.");

  expect(table.lastMailTo("Ada", "News").said).toContain("Bo ruled on Point of Order 2");
  expect((await table.mail("Ada", "rule 102\nrule 110")).text.match(/It is, and Rule 110 agrees/g)).toHaveLength(2);
  expect(table.lastMailTo("Sam", "the moderator").said).toContain("Point of Order 2 has a ruling");
  expect(table.state().rules).toEqual(rules);
});

test("the moderator can set a win aside", async () => {
  const table = await startGame({ rules: withTerms("play: turns", "wins when: score >= 3") });
  await table.playTurn("Award Bo 3 points.\n\nAward Cy 3 points.");
  expect(table.state().winners).toEqual(["Bo", "Cy"]);
  await table.host("resume because the vote was disputed");
  expect(table.state()).toMatchObject({ winners: [], round: 2, mover: "Bo" });
});

test("an alphabetical turn order ignores capitals, and goes round again", async () => {
  const table = await startGame({
    players: ["Cy", "ada", "Bo"],
    rules: withTerms("play: turns", "turn order: alphabetical"),
  });
  const movers = [];
  for (let turn = 0; turn < 4; turn++) {
    movers.push(table.state().mover);
    await table.endWeek();
  }
  expect(movers).toEqual(["ada", "Bo", "Cy", "ada"]);
});
