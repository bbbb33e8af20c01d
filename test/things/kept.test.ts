import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openGame } from "../../src/host/game-folder.ts";
import { writeBackup } from "../../src/store/backup.ts";
import { DATABASE_FILE } from "../../src/store/store.ts";
import { verify } from "../../src/store/verify.ts";
import { brokenLinks, inside, outOfDate, published } from "../site/site-files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { exported } from "../support/test-game.ts";
import { SHOP, startWithThings } from "./things-game.ts";

const MARKS = [
  "each Ware has: Stock = 2",
  "each Plot has: Owner = nobody",
  "action: buy (Ware); take 1 from Ware's Stock",
  "action: clear a plot; make a Plot; set Plot's Owner to you",
  "action: abandon (Plot); remove Plot",
];
const start = (things: object = {}) => startWithThings(MARKS, [SHOP], { things });

test("a game file gives listed things their holdings, and makes things of other kinds", async () => {
  const table = await start({ wares: { hat: { stock: 7 } }, Plot: { Mill: { Owner: "Bo" }, "Plot 1": null } });
  await table.mail("Ada", "clear a plot\nabandon Plot 1");
  expect(table.state().things).toEqual({
    Ware: { Hat: { Cost: 3, Rare: false, Stock: 7 }, "Old Map": { Cost: 5, Rare: true, Stock: 2 } },
    Plot: { Mill: { Owner: "Bo" }, "Plot 2": { Owner: "Ada" } },
  });
});

test.each([
  [
    { Crop: { Oats: {} } },
    "things.Crop is not a kind of thing that the rules declare. Those that can be given here are Ware, Plot.",
  ],
  [{ Ware: { "Old Mop": {} } }, "things.Ware.Old Mop is not listed in Rule 20. Did you mean Old Map?"],
  [{ Ware: { Hat: { Cost: 1 } } }, "things.Ware.Hat.Cost is a column of the table in Rule 20."],
  [{ Ware: { Hat: { Owner: "Bo" } } }, "Those that can be given here are Stock."],
  [{ Plot: { Mill: { Owner: "Zed" } } }, 'things.Plot.Mill.Owner is "Zed", but must be a player\'s name'],
  [{ Plot: { Mill: {}, MILL: {} } }, "things.Plot.MILL is given already."],
  [{ Plot: ["Mill"] }, "things.Plot must name each thing"],
])("a game file's things %j are refused", async (things, message) => {
  await expect(start(things)).rejects.toThrow(message);
});

async function played(after = async (_table) => {}) {
  const table = await start();
  for (const step of [
    () => table.mail("Ada", "buy a Hat\nclear a plot\nclear a plot"),
    () => table.endWeek(),
    () => table.mail("Bo", "abandon Plot 1"),
    () => table.host("adjust Stock of Hat by 4 because of a delivery"),
    () => table.endWeek(),
  ]) {
    await step();
    await after(table);
  }
  return table;
}

test("the results show the things that changed, and `holdings` all that are not as they began", async () => {
  const table = await played();
  const [first, second] = table.mailsTo("Cy", "Results");
  expect(table.mailsTo("Cy", "Announcements")[0].said).toContain(
    "Ada: clear a plot. Plot 1 was made: its Owner is Ada.",
  );
  expect(first.said).toContain("Hat: Stock 1 (-1)");
  expect(first.said).toContain("Plot 2 (new): Owner Ada");
  expect(second.said).toContain("Plot 1 was removed");
  expect(second.said).not.toContain("Old Map");
  const { said } = await table.mail("Cy", "holdings");
  expect(said).toContain("Hat: Stock 5 * Every other Ware: Stock 2");
  expect(said).toContain("Plot 2: Owner Ada");
});

test("the site shows each kind, charts its numbers, and gives the cause of every change", async () => {
  const table = await played(async (playing) => {
    await published(playing);
    expect(outOfDate(playing)).toEqual([]);
  });
  const files = await published(table);
  const rows = (path: string) => inside("tr", files[path].replaceAll("<t", " <t"));
  expect(rows("things/ware.html")).toEqual(["Ware Cost Rare Stock", "Hat 3 no 5", "Old Map 5 yes 2"]);
  expect([...rows("ledger/1.html"), ...rows("ledger/2.html")]).toEqual(
    expect.arrayContaining([
      "Plot 1 Made Ada: clear a plot (Rule 4).",
      "Hat's Stock -1, from 2 to 1 Ada: buy Hat (Rule 3).",
      "Hat's Stock +4, from 1 to 5 Adjusted by the moderator: a delivery",
      "Plot 1 Removed Bo: abandon Plot 1 (Rule 5).",
    ]),
  );
  // The Hat's 2, 1 and 5, on a scale from 0 to 6.
  expect(files["holdings/ware--stock.html"]).toContain('points="0,66.67 50,83.33 100,16.67"');
  expect(brokenLinks(files)).toEqual([]);
});

test("a backup has all things, and `verify` notices a line of theirs that was altered", async () => {
  const table = await played();
  const dir = scratchFolder();
  writeBackup(table.store, join(dir, DATABASE_FILE), table.now);
  const restored = openGame(dir);
  onTestFinished(() => restored.close());
  expect(exported(restored).things).toEqual(table.state().things);
  expect(verify(restored).differences).toEqual([]);

  restored.database.connection.exec("DELETE FROM ledger WHERE holding = 'ware:stock'");
  expect(verify(restored).differences).not.toEqual([]);
});

test("an action can remove a thing that was made, but not one that a table lists", async () => {
  const table = await startWithThings([
    "each Ware has: Stock = 2",
    "action: craft (words); make a Ware called words",
    "action: burn (Ware); remove Ware",
  ]);
  const { said } = await table.mail("Ada", "burn Hat\ncraft Hat\ncraft Oar\nburn Oar");
  expect(said).toContain('the Ware "Hat" is listed in a table, so only an amendment can remove it.');
  expect(said).toContain('the Ware "Hat" exists already.');
  expect(said).toMatch(/Oar was made.*Oar was removed/);
  expect((await table.mail("Ada", "burn Oar")).said).toContain('No Ware is called "Oar".');
});
