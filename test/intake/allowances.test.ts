import { expect, test } from "vitest";
import { DAY, HOUR, SECOND, startGame, withTerms } from "../support/table.ts";
import { DISOWNED, withVoteOpen } from "./post.ts";

test("questions use up nothing that a vote needs", async () => {
  const { mail, reply, votes } = await withVoteOpen();
  for (const question of ["status", "rules", "scores", "proposal 1", "terms"]) await mail("Bo", question);
  await reply("Bo", await mail("Bo", "1 FOR"), "confirm");
  expect(votes()).toEqual({ Bo: "FOR" });
});

test("moves past the day's requests share one request the next day, and count as of their arrival", async () => {
  const { table, mail, reply, digest, votes, mailsTo } = await withVoteOpen();
  for (let i = 0; i < 4; i++) await mail("Bo", "1 PASS");
  for (const text of ["1 FOR", "2 FOR", "Proposal: Jam [Enactment]\n\nThere is jam."]) {
    expect(await mail("Bo", text)).toBeUndefined();
  }
  await reply("Bo", digest, "2 AGAINST");
  await table.wait(2 * DAY);
  const [request, ...more] = mailsTo("Bo", "Please confirm the moves in 3 earlier mails");
  expect([request.said.includes("Vote on 1 (Tea): FOR"), more]).toEqual([true, []]);
  await reply("Bo", request, "confirm");
  expect([votes(1), votes(2), table.proposal(3).title]).toEqual([{ Bo: "FOR" }, { Bo: "AGAINST" }, "Jam"]);
});

test("a confirmation makes room at once", async () => {
  const { mail, reply, lastMailTo } = await withVoteOpen();
  const first = await mail("Bo", "1 PASS");
  for (let i = 0; i < 4; i++) await mail("Bo", "2 FOR");
  await reply("Bo", first, "confirm");
  expect(lastMailTo("Bo").subject).toContain("1 earlier mail");
});

test("a kept vote is asked about at a close that comes before tomorrow, and the close waits for it", async () => {
  const { table, mail, answer } = await withVoteOpen();
  await table.wait(table.closesAt - table.now - HOUR);
  for (let i = 0; i < 4; i++) await mail("Bo", "1 AGAINST");
  await mail("Bo", "1 FOR");
  await table.wait(2 * HOUR);
  await answer("Bo", "confirm");
  await table.wait(SECOND);
  expect(table.proposal(1)).toMatchObject({ status: "adopted", votes: { Bo: "FOR" } });
});

test("an unclear vote past the allowance is reported the next day", async () => {
  const { table, mail, lastMailTo } = await withVoteOpen();
  for (let i = 0; i < 4; i++) await mail("Bo", "status");
  await mail("Bo", "1 FOR if it is green");
  await table.wait(DAY);
  expect(lastMailTo("Bo", "Receipt for").said).toContain("1 FOR if it is green");
});

test("a late receipt asks no votes of a player who has since left", async () => {
  const { table, mail, reply, digest, lastMailTo } = await withVoteOpen();
  for (let i = 0; i < 4; i++) await mail("Bo", "status");
  await mail("Bo", "1 FOR if it is green");
  await reply("Bo", digest, "leave");
  await table.wait(DAY);
  const { said } = lastMailTo("Bo", "Receipt for");
  expect(said).toContain("1 FOR if it is green");
  expect(said).not.toContain("owe");
});

test("a moderator's command past the day's receipts is kept too", async () => {
  const { table, reply, answer, lastMailTo } = await withVoteOpen();
  const digest = lastMailTo("Sam");
  for (let i = 0; i < 20; i++) await reply("Sam", digest, "scores");
  await answer("Sam", "adjust score of Cy by 5 because she is kind");
  await table.wait(DAY);
  await reply("Sam", lastMailTo("Sam", "Please confirm"), "confirm");
  expect(table.scores().Cy).toBe(5);
});

test("a newcomer who has asked how to play can join, if only the next day when spam has used the allowance", async () => {
  const table = await startGame({ strict: true, rules: withTerms("joining: open") });
  await table.mail("Di", "How do I take part?");
  await table.reply("Di", await table.mail("Di", "join as Di"), "confirm");
  for (let i = 0; i < 40; i++) table.leaveInMailbox(`spam${i}@example.net`, "Buy now", table.now);
  expect(await table.mail("Eve", "join as Eve")).toBeUndefined();
  await table.wait(DAY);
  await table.answer("Eve", "confirm");
  expect(table.state().players.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy", "Di", "Eve"]);
});

test("someone whose every mail fails DMARC can join, vote and add an address, by confirming", async () => {
  const { table, mail, reply, votes, lastMailTo } = await withVoteOpen({ rules: withTerms("joining: open") });
  const confirm = (who: string) => reply(who, lastMailTo(who), "confirm", DISOWNED);
  await mail("Di", { text: "join as Di", headers: DISOWNED });
  await confirm("Di");
  for (const choice of ["FOR", "PASS", "FOR", "PASS", "FOR", "AGAINST"]) {
    expect((await reply("Bo", lastMailTo("Bo"), `1 ${choice}`, DISOWNED)).said).toContain("failed the check");
    expect((await confirm("Bo")).said).toContain("Counted");
  }
  await reply("Bo", lastMailTo("Bo"), "add address bo@new.example", DISOWNED);
  await confirm("Bo");
  await confirm("bo@new.example");
  const [, bo, , di] = table.state().players;
  expect([votes(), bo.emails.length, di.name]).toEqual([{ Bo: "AGAINST" }, 2, "Di"]);
});

test.each([
  ["bo.peep@gmail.com", "bopeep@gmail.com"],
  ["bopeep@googlemail.com", "bo.peep@gmail.com"],
  ["bo+nomic@example.org", "bo@example.org"],
  ["bo@example.org", "bo+phone@example.org"],
])("a player registered as %s can play from %s", async (email, from) => {
  const table = await startGame({ strict: true, players: ["Ada", { name: "Bo", email }] });
  await table.reply(from, table.lastMailTo(email), "Proposal: Tea [Enactment]\n\nThere is tea.");
  await table.endWeek();
  const request = await table.mail(from, "1 FOR");
  expect([request.to, table.proposal(1).votes]).toEqual([email, {}]);
  await table.reply(from, request, "confirm");
  expect([table.proposal(1).votes, table.mailsTo(from)]).toEqual([{ Bo: "FOR" }, []]);
});
