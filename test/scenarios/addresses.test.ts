import { expect, test } from "vitest";
import { startGame } from "../support/table.ts";

const from = (address: string, text: string) => ({ text, headers: { From: `<${address}>` } });

test("a player moves to a new address, and the old one no longer speaks for them", async () => {
  const table = await startGame();
  expect((await table.mail("Ada", "remove address ada@example.org")).said).toContain("That is your only address.");
  await table.mail("Ada", "add address ada@example.net");
  await table.mail("Ada", from("ada@example.net", "remove address ada@example.org"));
  expect((await table.mail("Ada", "idle")).said).toContain("Your address is not a player's");
  const { to, said } = await table.mail("Ada", from("ada@example.net", "status"));
  expect([to, said]).toEqual(["ada@example.net", expect.stringContaining("You play as Ada, are active")]);
});

test("nobody can remove or take another player's address", async () => {
  const table = await startGame();
  expect((await table.mail("Ada", "remove address bo@example.org")).said).toContain("is not one of your addresses");
  expect((await table.mail("Ada", "add address bo@example.org")).said).toContain("belongs to another player");
  expect((await table.mail("Bo", "status")).said).toContain("You play as Bo");
});

test("a sixth address is refused, and the five before it are kept", async () => {
  const table = await startGame();
  const { said } = await table.mail("Bo", [2, 3, 4, 5, 6].map((nth) => `add address bo${nth}@example.org`).join("\n"));
  expect(said).toMatch(/write from bo5@example.org too.*"add address bo6@example.org" You have five addresses/);
  expect((await table.mail("Bo", from("bo6@example.org", "status"))).said).toContain("not a player's");
});
