import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { parse } from "dotenv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { zoneOf } from "../../src/game/calendar.ts";
import { declaredBy } from "../../src/game/holdings/current.ts";
import { scoreOf } from "../../src/game/holdings/score.ts";
import { readGameFile } from "../../src/host/game-file/game-file.ts";
import { readRuleset } from "../../src/host/importers/ruleset.ts";
import { readGameDir } from "../../src/host/settings/given-values.ts";
import { envFile } from "../../src/host/setup/env-file.ts";
import { PROVIDERS } from "../../src/host/setup/mail-questions.ts";
import { NAMED, newHost, PLAIN } from "./new-host.ts";

const sample = (name: string) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));

test("answers become a game, its file and its settings, and a bad answer is asked for again", async () => {
  const { folder, answer, shown, game, settings } = newHost();
  const password = " it's #1 $& \\n ";
  await answer([
    ...["", "Tea Nomic", "speaker", "Speaker@nomic.example", "monthly", "Weekly"],
    ...[
      "Ada Byron <ada@example.org> 12",
      "Bo",
      "ADA BYRON a@example.org",
      "Bo speaker@nomic.example",
      "Bo, bo@example.org",
      "",
    ],
    ...["sam@example.org", "BST", "america/new york", "soon", "fri 6pm", "hotmail", "fastmail", password, "n"],
  ]);
  const created = await game();
  expect(Object.values(created.players).map(({ id, name }) => `${name} ${scoreOf(created, id)}`)).toEqual([
    "Ada Byron 12",
    "Bo 0",
  ]);
  expect(created.moderators).toEqual(["sam@example.org"]);
  expect(zoneOf(created)).toBe("America/New_York");
  expect(created.terms["week ends"]).toMatchObject([{ rule: "0.3.1", value: "Friday 18:00 America/New_York" }]);
  expect(shown().match(/Time zone/g)).toHaveLength(2);
  expect(shown()).not.toContain("it's #1");

  expect(Object.values(created.rules)).toMatchObject(readGameFile(join(folder, "game.yaml")).rules ?? []);
  expect(readFileSync(join(folder, "game.yaml"), "utf8")).toContain(
    '- number: "0.3.1"\n    title: Weeks\n    text: |\n',
  );
  expect(statSync(join(folder, ".env")).mode & 0o777).toBe(0o600);
  const login = { user: "speaker@nomic.example", password };
  expect(readGameDir({}, join(folder, ".env"))).toBe(join(folder, "game"));
  expect(settings()).toMatchObject({
    mail: { imap: { host: "imap.fastmail.com", login }, smtp: { login } },
  });
});

test("the group's list, its debate and its site are asked for last", async () => {
  const { folder, answer, shown } = newHost();
  await answer([
    ...PLAIN,
    "later",
    "speaker@nomic.example",
    "Nomic@lists.example",
    "",
    "tea.example",
    "https://tea.example",
  ]);
  expect(readGameFile(join(folder, "game.yaml"))).toMatchObject({
    announceTo: "nomic@lists.example",
    debate: "nomic@lists.example",
    site: "https://tea.example",
  });
  expect(shown()).toMatch(/not a list's.*must be a web address/s);
});

test("the classic preset gains a rule for its time zone", async () => {
  const { answer, shown, game, settings } = newHost();
  await answer([...NAMED, "classic", sample("roster.csv"), "", "Asia/Kolkata", "later"]);
  expect(zoneOf(await game())).toBe("Asia/Kolkata");
  expect((await game()).firstProposal).toBe(301);
  expect(shown()).toMatch(/No rule gave the time zone, so Rule 2\d\d was added/);
  expect(settings().mail).toBeNull();
});

test("the crescent preset is offered, and comes with its map", async () => {
  const { answer, shown, game } = newHost();
  await answer([...NAMED, "Crescent", sample("roster.csv"), "", "Europe/London", "", "later"]);
  expect(shown()).toContain("crescent for a game on a map");
  expect(declaredBy((await game()).terms).hasMap).toBe(true);
  expect(zoneOf(await game())).toBe("Europe/London");
});

test("an existing game keeps its rules, scores and numbering", async () => {
  const { answer, shown, game } = newHost();
  await answer([...NAMED, sample("harbour.txt"), "412", "45", "", "Europe/Paris", "", ""], {
    roster: sample("roster.csv"),
  });
  const created = await game();
  expect(Object.values(created.rules)).toMatchObject([
    ...readRuleset([sample("harbour.txt")]).rules,
    { number: "1.2.11" },
  ]);
  expect(created).toMatchObject({ next: { proposal: 412 }, stage: { round: 45 } });
  expect(scoreOf(created, 3)).toBe(1250);
  expect(shown()).toContain('Lines 1-2: "HARBOUR NOMIC" is in no rule.');
  expect(shown()).toContain("[[adopted when: ayes > nays]]");
  expect(shown()).not.toContain("[[quorum: 1]]");
});

test("a game file takes its rules and players from other files, and --check only reports", async () => {
  const { folder, fromFile, shown, game } = newHost();
  const options = { rules: [sample("orchard.md")], roster: sample("roster.csv") };
  await fromFile(sample("game.yaml"), { ...options, check: true });
  expect(shown()).toMatch(/Read 4 rules \(2 immutable\).*Read 3 players.*replace those in.*Nothing was created/s);
  expect(readdirSync(folder)).toEqual([]);
  await fromFile(sample("game.yaml"), options);
  expect(Object.values((await game()).rules).map(({ number }) => number)).toEqual(["101", "102", "201", "202"]);
  expect(readdirSync(folder)).toEqual(["game"]);
});

test("nothing is created by --check, if the answers run out, or if the game's folder cannot be made", async () => {
  const { folder, answer } = newHost();
  await answer(PLAIN, { check: true });
  await expect(answer(NAMED.slice(0, 1))).rejects.toThrow("The answers ended before the Speaker's address.");
  await expect(answer([...PLAIN, "gmail"])).rejects.toThrow("before the mailbox's password");
  await expect(answer([...PLAIN, "later"], { dir: join(sample("game.yaml"), "game") })).rejects.toThrow("ENOTDIR");
  expect(readdirSync(folder)).toEqual([]);
});

test("no file is overwritten", async () => {
  const { folder, answer } = newHost();
  writeFileSync(join(folder, ".env"), "LOG_LEVEL=warn\n");
  await answer(PLAIN);
  expect(readFileSync(join(folder, ".env"), "utf8")).toBe("LOG_LEVEL=warn\n");
  await expect(answer(PLAIN)).rejects.toThrow("already holds a game");
  mkdirSync(join(folder, "other"));
  await expect(answer(PLAIN, { dir: join(folder, "other") })).rejects.toThrow("game.yaml is already there");
});

test("a password that is left for later is named as missing", async () => {
  const { answer, shown } = newHost();
  await answer([...PLAIN, "gmail", ""]);
  expect(shown()).toMatch(/Created Tea Nomic.*IMAP_PASSWORD is missing/s);
  expect(shown()).not.toContain("Run doctor now?");
});

test.each([
  ["speaker@hotmail.co.uk", "", "smtp-mail.outlook.com", "250", "as few as 15 mails"],
  ["speaker@outlook.com", "microsoft", "smtp-mail.outlook.com", "250", "personal Outlook.com account"],
  ["speaker@live.tea.example", "outlook", "smtp.office365.com", "10000", "Microsoft 365 account"],
  ["speaker@tea.onmicrosoft.com", "", "smtp.office365.com", "100", "only 100 mails a day"],
])("%s gets the settings and the warning of its kind of account", async (address, provider, host, limit, warning) => {
  const { folder, answer, shown } = newHost();
  await answer([...PLAIN.with(1, address), provider]);
  expect(parse(readFileSync(join(folder, ".env")))).toMatchObject({ SMTP_HOST: host, SEND_PER_DAY: limit });
  expect(shown()).toContain(warning);
});

test.each(["gmail", "fastmail", "icloud", "yahoo"])("%s sends on port 587", async (provider) => {
  const { answer, settings } = newHost();
  await answer([...PLAIN, provider, "hunter2"]);
  expect(settings().mail?.smtp).toMatchObject({ port: 587, security: "starttls" });
});

test("Google's app password may be pasted as Google shows it", async () => {
  const { answer, settings } = newHost();
  await answer([...PLAIN, "gmail", "abcd efgh\u00a0ijkl mnop "]);
  expect(settings().mail?.smtp.login).toMatchObject({ password: "abcdefghijklmnop" });
});

test("a terminal shows what is typed, but for the password", async () => {
  const { run, output, shown, settings } = newHost();
  const input = Object.assign(new PassThrough(), { isTTY: true });
  const answers = [...PLAIN, "gmail", "hunter2", "", "", "", "n"];
  output.on("data", (chunk) => {
    if (String(chunk).endsWith(": ")) setImmediate(() => input.write(`${answers.shift()}\r`));
  });
  await run(input, {});
  expect(shown()).toContain("gmail\r\n");
  expect(shown()).not.toContain("hunter2");
  expect(settings().mail?.imap.login).toMatchObject({ password: "hunter2" });
});

test("a password reads back exactly, or is refused where .env has no way to spell it", () => {
  const passwords = fc.string({ unit: fc.constantFrom(..."'\"`#\\n $&=é"), minLength: 1, maxLength: 8 });
  const property = fc.property(passwords, (password) => {
    const values = { IMAP_PASSWORD: password, SMTP_USER: "a", SMTP_PASSWORD: password };
    let text: string;
    try {
      text = envFile(values);
    } catch {
      expect(password).toMatch(/['"`]/);
      return;
    }
    expect(parse(text)).toEqual({ ...parse(envFile({})), ...values });
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(() => envFile({ IMAP_PASSWORD: "a'b\"c`d#e" })).toThrow("set it in the environment");
});

test("each provider's settings are those in the manual", () => {
  const rows = readFileSync(new URL("../../docs/providers.md", import.meta.url), "utf8").split("\n");
  for (const [column, values] of Object.values(PROVIDERS).entries()) {
    for (const [name, value] of Object.entries(values)) {
      expect(rows.find((row) => row.startsWith(`| \`${name}\``))?.split("|")[column + 2]).toContain(`\`${value}\``);
    }
  }
});
