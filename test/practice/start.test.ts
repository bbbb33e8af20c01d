import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DIGEST, startLiveGame } from "../live/live-game.ts";
import { write } from "../live/mail.ts";
import { filesIn } from "../site/site-files.ts";
import { runToEnd, startCommand, until } from "../support/command.ts";
import { hasDovecot } from "../support/dovecot.ts";
import { freePorts, HOST } from "../support/loopback.ts";
import { scratchFolder } from "../support/scratch.ts";
import { started } from "./started.ts";

const ADA = "as/ada@example.org/";

const post = (url: string, fields: Record<string, string>, headers = {}) =>
  fetch(url, { method: "POST", body: new URLSearchParams(fields), headers });
const read = async (url: string) => (await fetch(url)).text();
const exported = async (dir: string) => JSON.parse(await runToEnd(dir, ["export"]));

test("the example is three weeks old with a vote open, and is still there after a restart", async () => {
  const first = await started();
  const { proposals } = await exported(first.dir);
  expect(proposals.map(({ status, effect }) => effect ?? status).join(" ")).toBe(
    "applied rejected applied applied voting voting voting queued",
  );
  await post(`${first.url}${ADA}write`, { text: "105 PASS" });

  const rival = startCommand(first.dir, ["start"]);
  expect(await rival.ended).toBe(1);
  expect(rival.log).toContain("Stop that one first");
  expect(await first.stop("SIGINT")).toBe(0);

  const second = await started(first.dir);
  expect(await read(second.url + ADA)).toContain("has 2 votes to cast");
});

test("a first start that is interrupted leaves no half-made game", async () => {
  const dir = scratchFolder();
  const first = startCommand(dir, ["start"], { WEB_PORT: String((await freePorts(1))[0]) });
  await until(() => existsSync(join(dir, ".making/sent")));
  await first.stop("SIGKILL");
  expect(await read((await started(dir)).url)).toContain("has 3 votes to cast");
});

test("two practice games find a port each", async () => {
  const [first, second] = [await started(scratchFolder(), {}), await started(scratchFolder(), {})];
  expect(second.url).not.toBe(first.url);
  expect(await read(second.url)).toContain("Pick a player");
});

test("another site can neither play nor read", async () => {
  const { url, dir } = await started();
  const before = await exported(dir);
  for (const headers of [{ Origin: "http://evil.example" }, { Origin: "null" }, { "Sec-Fetch-Site": "same-site" }]) {
    expect((await post(`${url}${ADA}write`, { text: "ALL FOR" }, headers)).status).toBe(403);
  }
  const rebound = await new Promise((resolve) =>
    get(url + ADA, { headers: { Host: "evil.example" } }, (response) => resolve(response.resume().statusCode)),
  );
  expect(rebound).toBe(403);
  expect(await exported(dir)).toEqual(before);
  expect((await post(`${url}${ADA}write`, { text: "ALL FOR" }, { Origin: url.slice(0, -1) })).status).toBe(200);
});

test("a double click ends one week, and the command line works beside the pages", async () => {
  const { url, dir } = await started();
  const [, now] = /name="now" value="(\d+)"/.exec(await read(url));
  await Promise.all([1, 2].map(() => post(`${url}clock`, { now, until: "deadline" })));
  expect(await read(`${url}site/`)).toContain("<h1>Week Five</h1>");

  await runToEnd(dir, ["advance"]);
  expect(await read(url + ADA)).toContain("Results of Week Five");
});

test("a wrong address or an oversized mail gets a plain answer", async () => {
  const { url } = await started();
  for (const path of ["nowhere", "as/nobody/", `${ADA}s2`, `${ADA}..%2Fgame.sqlite`]) {
    const response = await fetch(url + path);
    expect([response.status, await response.text()], path).toEqual([404, expect.stringContaining("No such page")]);
  }
  const response = await post(`${url}${ADA}write`, { text: "x".repeat(11 * 1024 * 1024) });
  expect(await response.text()).toContain("over the limit of 10 MB");
});

test("a real game is never opened for practice", async () => {
  const dir = scratchFolder();
  writeFileSync(join(dir, "game.yaml"), "name: Real\naddress: speaker@nomic.example\n");
  await runToEnd(dir, ["init", "game.yaml"]);
  await expect(runToEnd(dir, ["start"])).rejects.toThrow("holds a real game. There are no mail settings");
});

describe.skipIf(!hasDovecot)("with mail settings", () => {
  test("start serves the real game, with its pages read-only and kept published", async () => {
    const [game, [port]] = [await startLiveGame(), await freePorts(1)];
    const [url, site] = [`http://${HOST}:${port}/`, join(game.dir, "site")];
    const daemon = game.startDaemon({ WEB_PORT: String(port), PUBLISH_DIR: site }, undefined, "start");
    await game.exchange(write("Bo", "Proposal: Tea [Enactment]\n\nThere is tea."));
    await game.command("advance");
    await game.lastMailTo("Ada", DIGEST);

    expect(await read(url)).toContain("Tea");
    expect((await fetch(url + ADA)).status).toBe(404);
    expect((await post(`${url}clock`, { until: "deadline" })).status).toBe(405);
    await until(() => daemon.log.includes("published"));
    expect(await daemon.stop()).toBe(0);
    expect(filesIn(site)["index.html"]).toContain("Voting closes");

    await game.command("advance");
    await game.runOnce({ PUBLISH_DIR: site });
    expect(filesIn(site)["index.html"]).toContain("Week Three");
  });
});
