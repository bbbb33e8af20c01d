import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gameCreated, readGameFile } from "../../src/host/game-file/game-file.ts";
import { scratchFolder } from "../support/scratch.ts";

function read(content: string, name = "game.yaml") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return readGameFile(path);
}

const CLEAN = readFileSync(new URL("samples/game.yaml", import.meta.url), "utf8");
const LEAST = "name: Tea\naddress: speaker@nomic.example\n";

test.each([
  ["as it is", CLEAN],
  ["with a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["with no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["with names in another case", CLEAN.replace("firstWeek", "FIRSTWEEK").replace("true", "Yes")],
  ["with a bare rule number", CLEAN.replace('"1.10"', "1.10")],
  ["with another offset", CLEAN.replace("T09:00:00Z", " 10:00 +01:00")],
])("a game file %s gives the same game", (_, content) => {
  expect(read(content)).toMatchObject({
    name: "Café Nomic",
    start: Date.UTC(2030, 0, 7, 9),
    firstWeek: 45,
    players: [
      { name: "Ada", score: 12, idle: false },
      { name: "Zoë", score: -3, idle: true },
    ],
    rules: [{ number: "1.10", immutable: true, text: "A vote needs [[quorum: 2]] ballots.\nA PASS is one." }],
  });
});

test.each([
  [`${LEAST}playrs: []`, 'The file has the unknown field "playrs". The fields are name, address,'],
  [CLEAN.replace("score: 12", "points: 12"), 'players[1] has the unknown field "points".'],
  [CLEAN.replace("quorum:", "quorom:"), "rules[1].text has the mark [[quorom: 2]], but there is no term called"],
  [CLEAN.replace("quorum: 2", "quorum: votres"), "rules[1].text has the mark [[quorum: votres]], but"],
  [CLEAN.replace("quorum: 2", "action: leave"), 'a line of this phrase could be the command "leave"'],
  [CLEAN.replace("Zoë", "ADA"), 'players[2].name is "ada", as in entry 1. Each must be different.'],
  [CLEAN.replace("zoe@", "Ada@"), 'players[2].email is "ada@example.org", as in entry 1.'],
  [`${CLEAN}  - { number: "1.10", text: Tea. }`, 'rules[2].number is "1.10", as in entry 1.'],
  [CLEAN.replace("sam@example.org", "speaker@nomic.example"), "The Speaker needs an address of its own."],
  [`${LEAST}start: 2030-01-07T09:00:00`, 'start is "2030-01-07T09:00:00", but must be a date and time with its offset'],
  [`${LEAST}start: 2030-02-30T09:00:00Z`, 'start is "2030-02-30T09:00:00Z", but must be'],
  [`${LEAST}start: 07/01/2030`, 'start is "07/01/2030", but must be'],
  ["name: Tea", "address is missing."],
  [CLEAN.replace(/^ {2}/gm, "\t"), "Indent with spaces"],
  [`\`\`\`yaml\n${LEAST}\`\`\`\n`, "Remove the lines of backticks"],
])("a mistake is named with its field (%#)", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("a long list of mistakes says how many it leaves out", () => {
  const players = Array.from({ length: 23 }, (_, index) => `  - { name: Ada ${index}, email: none${index} }`);
  expect(() => read(`${LEAST}players:\n${players.join("\n")}`)).toThrow(/players\[20\]\.email.*\n {2}And 3 more\.$/);
});

test("a roster in the game file's place is pointed to its option", () => {
  expect(() => read("name,email\n", "roster.csv")).toThrow("a roster after --roster");
});

test("mail is read from the whole second in which the game was created", () => {
  expect(gameCreated(read(LEAST), 5999, false).readsFrom).toBe(5000);
});

test("the manual's example is a game file, and its table has every field", () => {
  const manual = readFileSync(new URL("../../docs/game-file.md", import.meta.url), "utf8");
  const file = read(/```yaml\n(.*?)```/s.exec(manual)?.[1] ?? "");
  for (const field of Object.keys(file)) expect(manual).toContain(`\n| \`${field}\` |`);
});
