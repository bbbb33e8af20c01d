import { expect, test } from "vitest";
import { inside } from "../site/site-files.ts";
import { ADA, openPractice } from "./open-practice.ts";

test("the others vote by themselves, but not the visitor's player, nor one whom they played this week", async () => {
  const { write, turnClock, state } = openPractice();
  await write("ada", "There is tea.", "Proposal: Tea [Enactment]");
  await turnClock("deadline");
  await write("bo", "status");
  await turnClock("deadline");
  expect(state().proposals[0].votes).toEqual({ Cy: "FOR" });
});

test("an emergency is closed by its own button, and its result is there at once", async () => {
  const { write, turnClock, state } = openPractice();
  expect(await write("ada", "Repeal Rule 0.6.2.", "Proposal: Hurry [Emergency]")).toContain("Close the vote on 101");
  expect(await turnClock("vote")).toContain("Result of 101");
  expect(state()).toMatchObject({ round: 1, proposals: [{ effect: "applied" }] });
});

test("a double click on Send submits once, and both clicks show the receipt", async () => {
  const { post, state } = openPractice();
  const fields = { subject: "Proposal: Tea [Enactment]", text: "There is tea.", form: "one" };
  const pages = await Promise.all([1, 2].map(() => post(`${ADA}write`, fields)));
  expect(pages.map((page) => page.includes("Proposal 101 is submitted"))).toEqual([true, true]);
  expect(state().proposals).toHaveLength(1);
});

test("a second tab ends the week though mail has been sent since, and says so if the week has ended", async () => {
  const { read, post, write, timeOf, state } = openPractice();
  const now = timeOf(await read("/"));
  await write("ada", "status");
  await post("/clock", { now, until: "deadline" });
  expect(await post("/clock", { now, until: "deadline" })).toContain("already moved on");
  expect(state().round).toBe(2);
});

test("a newcomer's every question is answered, past the number that a real game allows in a day", async () => {
  const { write } = openPractice();
  // A mail with no answer leads back to the mailbox, which lists the earlier answers too.
  for (const question of ["Hello?", "Anyone?", "help", "Still there?", "Well?"])
    expect(inside("h1", await write("newcomer", question))[0]).toContain("Re: Hello");
});

test("a mailbox follows a player who changes address, and stays for one who leaves", async () => {
  const { read, write } = openPractice();
  expect(await write("ada", "change address to lovelace@example.org")).toContain("now goes to");
  expect(await read("/as/lovelace@example.org/")).toContain("Welcome");
  await write("bo", "leave");
  expect(await read("/")).toMatch(/Bo<\/strong>[^\n]*has left/);
});

test("the moderator's card and mailbox show what waits, and their mail promises no confirmation", async () => {
  const { read, write } = openPractice();
  await write("newcomer", "join as Flo");
  expect(await read("/")).toContain("has 1 matter waiting");
  const mailbox = await read("/as/sam@example.org/");
  expect(mailbox).toContain("asks to join");
  const [, id] = /href="(s\d+)">[^<]*awaits the moderator/.exec(mailbox);
  expect(await read(`/as/sam@example.org/${id}`)).not.toContain("confirm");
});
