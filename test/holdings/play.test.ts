import { expect, test } from "vitest";
import { rollDie, seedHash } from "../../src/game/dice.ts";
import { scoreCsv } from "../../src/reports/exports/score-csv.ts";
import { visibleTo } from "../../src/views/visible.ts";
import { DAY, HOUR, startGame, withTerms } from "../support/table.ts";
import { heldBy } from "./held-by.ts";

const SHELLS = "each player has: Shells = 10";
const GIVE = "action: give (amount) Shells to (player); move amount from Shells to player's Shells";

test("a currency is explained, adopted, kept through amendments and repealed", async () => {
  const table = await startGame({ rules: withTerms("quorum: 1"), firstProposal: 11 });
  await table.propose("Ada", "Money [Enactment]", "Each player starts with 10 Shells.");
  const text = `Enact a rule: "Money is [[${SHELLS}]]."\n\nEnact a rule: "It moves: [[${GIVE}]] [[vote weight: Shells]]"\n\nAward Bo 5 Shells.`;
  const { said } = await table.mail("Ada", `revise 11\n${text}`);
  expect(said).toContain("Every player would hold Shells, starting with 10.");
  expect(said).toContain("Any player could write: give 3 Shells to Cy.");
  expect(said).toContain("It would add 5 to Bo's Shells.");
  await table.endWeek();
  await table.mail("Ada", "11 FOR");
  await table.endWeek();
  expect(table.lastMailTo("Cy", "Results").text).toMatch(/Bo +15 +\+5/);

  const amend = (from: string, to: string) => `In Rule 11, replace "${from}" with "${to}".`;
  await table.host("edit rules because of inflation", amend("Shells = 10", "Shells = 20"));
  await table.host("add player Di di@example.org because she asked");
  expect(heldBy(table, "Shells")).toEqual({ Ada: 10, Bo: 15, Cy: 10, Di: 20 });
  const secret = amend("each player has", "each player secretly has");
  expect((await table.mail("Bo", "preview\nRepeal Rule 11.")).said).toMatch(
    /would be lost.*vote weight: Shells.*dormant/,
  );
  await table.host("edit rules because of thieves", secret);
  expect(heldBy(table, "Shells").Bo).toBe(15);
  await table.host("edit rules because of a change of heart", amend("each player secretly has", "each player has"));
  expect(heldBy(table, "Shells").Bo).toBe(20);
});

test("a receipt shows each holding before and after, or why not, and all hear once a day", async () => {
  const fish = "action: fish; twice a week; only if Shells < 9; add 1 to Shells";
  const table = await startGame({ rules: withTerms(SHELLS, GIVE, fish) });
  const { said } = await table.mail(
    "Ada",
    "fish\nI give 3 Shells to Bo.\ngive 9 Shells to Bo\ngive Cy 1 Shell\nfish\nstatus",
  );
  expect(said).toContain("by Rule 3: it works only if your Shells is less than 9. Your Shells is 10.");
  expect(said).toContain("Your Shells went from 10 to 7. Bo's Shells went from 10 to 13.");
  expect(said).toContain("by Rule 2: it takes 9 from your Shells, and you have only 7.");
  expect(said).toContain('Did you mean this? It has not counted yet. * "give 1 Shell to Cy"');
  expect(said).toContain('"fish": 1 use left this week');
  for (let hours = 0; hours < 30; hours += 6) {
    await table.wait(6 * HOUR);
    await table.mail("Bo", "give 1 Shell to Cy");
  }
  await table.wait(DAY - 4 * HOUR);
  const told = table.mailsTo("Cy", "Announcements").map(({ said }) => said.match(/: (?:give|fish)/g).length);
  expect(told).toEqual([2, 4, 1]);
  await table.endWeek();
  expect(table.lastMailTo("Cy").subject).toContain("Results of Week One");
  await table.endWeek();
  expect(table.lastMailTo("Cy").subject).toContain("Results of Week One");
});

test("an action needs proof of its sender, counts once, and is refused if its rule is gone by then", async () => {
  const table = await startGame({ strict: true, rules: withTerms(SHELLS, GIVE) });
  const first = await table.mail("Ada", "give 3 Shells to Bo");
  const second = await table.mail("Cy", "give 1 Shells to Bo");
  expect(heldBy(table, "Shells").Bo).toBe(10);
  await table.reply("Ada", first, "confirm");
  const { raw } = table.write("Bo", {
    text: "give 2 Shells to Cy",
    headers: { "In-Reply-To": table.lastMailTo("Bo").messageId },
  });
  await table.practice.deliver(raw, table.now + 1000);
  await table.practice.deliver(Buffer.concat([Buffer.from("Received: again\r\n"), raw]), table.now + 2000);
  await table.wait(HOUR / 2);
  await table.host("edit rules because of a reform", "Repeal Rule 2.");
  expect((await table.reply("Cy", second, "confirm")).said).toContain("No rule in force has this action any more.");
  expect(heldBy(table, "Shells")).toEqual({ Ada: 7, Bo: 11, Cy: 12 });
});

test("dice can be checked from the mail alone, and a gamble that has thrown is never refused", async () => {
  const gamble = "action: gamble; take 20 + die(6) from Shells; add 1 to Warden's Shells; add 99 to Shells";
  const table = await startGame({ rules: withTerms(SHELLS, "the game has: Warden = nobody", gamble) });
  const [, hash] = /dice is (\w{64})/.exec((await table.mail("Ada", "status")).said);
  expect(table.lastMailTo("Ada", "Welcome").said).toContain(hash);
  const { said } = await table.mail("Ada", "gamble\nroll d20+1 for luck");
  expect(said).toContain(`from 10 to 0. It ended at "add 1 to Warden's Shells": Warden is nobody.`);
  await table.endWeek();
  const [, seed] = /dice was (\w+)/.exec(table.lastMailTo("Bo", "Results").said);
  expect(seedHash(seed)).toBe(hash);
  expect(said).toContain(`showed ${rollDie(seed, "player1-die1", 6)} (player1-die1)`);
  expect(said).toContain(`gets ${rollDie(seed, "player1-die2", 20) + 1} `);
});

test("a timed effect that fails is undone for that player and reported, and a recount runs none again", async () => {
  const marks = [
    "each player has: Partner = nobody",
    "each week for each player: add 1 to Shells; add 1 to Partner's Shells",
    "on each result: add 100 to Shells",
  ];
  const table = await startGame({ rules: withTerms(SHELLS, ...marks), firstProposal: 11 });
  await table.host("set Partner of Ada to Bo because they wed");
  await table.propose("Cy", "Gift", "Award every player 2 points.");
  await table.endWeek();
  expect(heldBy(table, "Shells")).toEqual({ Ada: 11, Bo: 11, Cy: 10 });
  expect(table.lastMailTo("Sam", "moderator").said).toMatch(
    /Rule 3 failed at the end of Week 1 for Bo and Cy.*Partner is nobody/,
  );
  await table.mail("Ada", "11 FOR");
  await table.endWeek();
  expect(table.scores()).toEqual({ Ada: 2, Bo: 2, Cy: 2 });
  expect(JSON.stringify(await table.host("recount 11 because of a slip", "Ada AGAINST"))).toContain(
    "are not run again",
  );
  expect([table.scores().Cy, heldBy(table, "Shells").Cy]).toEqual([0, 110]);
});

test("a rule whose condition for repeal cannot be worked out stays, and the moderator is told so", async () => {
  const marks = [SHELLS, "the game has: Warden = nobody", "repealed when: Warden's Shells > 3"];
  const table = await startGame({ rules: withTerms(...marks) });
  await table.endWeek();
  expect(table.rule("3")).toBeDefined();
  expect(table.lastMailTo("Sam", "moderator").said).toMatch(
    /Rule 3 was not repealed at the end of Week 1, .* could not be worked out: Warden is nobody/,
  );
  await table.host("set Warden to Bo because he won the vote");
  await table.endWeek();
  expect(table.rule("3")).toBeUndefined();
});

test.each([
  ["add 1000000000000 to Shells", "Shells would go beyond 1000000000000"],
  ['add 600 x "Hat" to Cargo', "it makes a bag of more than 500 things"],
  ["move 5 from Shells to Warden's Shells", "Warden is nobody"],
  ["declare winner Warden", "Warden is nobody"],
])("an action that fails at %j says why, and undoes its earlier steps", async (step, why) => {
  const holdings = [SHELLS, "each player has: Cargo = nothing", "the game has: Warden = nobody"];
  const table = await startGame({ rules: withTerms(...holdings, `action: hoard; add 1 to Shells; ${step}`) });
  expect((await table.mail("Ada", "hoard")).said).toContain(why);
  expect(heldBy(table, "Shells").Ada).toBe(10);
});

test("a line that fits two actions does neither, and voters are warned of that beforehand", async () => {
  const table = await startGame({
    rules: withTerms(SHELLS, "action: buy (words); take 1 from Shells"),
    firstProposal: 11,
  });
  const enactment = 'Enact Rule 3: "Hats are dear: [[action: buy a (Hat or Map); take 2 from Shells]]"';
  expect((await table.propose("Bo", "Hats", enactment)).said).toContain("Warning: one line could fit both");
  await table.host("edit rules because hats are dear", enactment);
  expect((await table.mail("Ada", "buy a Hat")).said).toContain(
    "This line can be read in two ways, so it did nothing.",
  );
  expect(heldBy(table, "Shells").Ada).toBe(10);
});

test("an action that works once in so many hours says when it will work again, and then does", async () => {
  const table = await startGame({ rules: withTerms(SHELLS, "action: nap; once every 6 hours; add 1 to Shells") });
  await table.mail("Ada", "nap");
  await table.wait(5 * HOUR);
  expect((await table.mail("Ada", "nap")).said).toContain("can do so again on Monday 7 January 2030 at 15:00 UTC");
  await table.wait(HOUR);
  await table.mail("Ada", "nap");
  expect(heldBy(table, "Shells").Ada).toBe(12);
});

test("a grant whose holding has gone since voting opened waits for the moderator", async () => {
  const table = await startGame({ rules: withTerms(SHELLS), firstProposal: 11 });
  await table.mail("Ada", "Proposal: None\nRepeal Rule 1.\nEND\nProposal: Gift\nAward Bo 5 Shells.");
  await table.endWeek();
  await table.mail("Ada", "ALL FOR");
  await table.endWeek();
  expect(table.proposal(12).effect).toBe("awaiting-moderator");
});

test("a declared win stops the game where it stands, and setting it aside brings new dice", async () => {
  const table = await startGame();
  await table.propose("Ada", "Tea [Enactment]", "There is tea.");
  await table.endWeek();
  await table.mail("Ada", "1 FOR\nroll 2d6 for the crown");
  const { seal } = table.store.game.holdings;
  await table.host("declare winner Ada and Bo because they rolled well");
  const [, seed] = /Ada and Bo share the win! The seed for the last dice was (\w+)/.exec(table.lastMailTo("Cy").said);
  expect(seedHash(seed)).toBe(seal.hash);
  await table.host("resume because I misread the dice");
  expect(table.store.game.holdings.seal).toEqual({ round: 2, hash: expect.not.stringContaining(seal.hash) });
  await table.endWeek();
  expect([table.proposal(1).status, table.state().round]).toEqual(["adopted", 3]);
});

test("numbers that grow without bound hold one proposal, and stall nothing", async () => {
  const players = ["Ada", "Bo", "Cy"].map((name, score) => ({
    name,
    email: `${name}@example.org`.toLowerCase(),
    score,
  }));
  const marks = [
    `vote weight: 1 / (score + 1${"0".repeat(40)})`,
    `each week for each player: set score to ${"999999 * ".repeat(30)}1`,
  ];
  const table = await startGame({ players, rules: withTerms(...marks) });
  await table.propose("Ada", "Tea [Enactment]", "There is tea.");
  await table.endWeek();
  await table.vote({ Ada: "1 FOR", Bo: "1 FOR", Cy: "1 FOR" });
  await table.endWeek();
  expect(table.proposal(1).status).toBe("held");
  expect(table.lastMailTo("Sam", "moderator").said).toMatch(/more than 100 digits.*timed effect.*more than 100 digits/);
});

test("many holdings fit a phone, and a spreadsheet gets them as text", async () => {
  const numbers = Array.from({ length: 12 }, (_, index) => `each player has: Coin ${index} = 1000`);
  const others = [
    "each player has: Cargo = nothing",
    'each player has: Motto = "=1+1"',
    "each player secretly has: Bid = 7",
  ];
  const table = await startGame({
    rules: withTerms(...numbers, ...others, "each week for each player: add -1002 to Coin 3"),
  });
  await table.endWeek();
  const lines = table
    .lastMailTo("Bo")
    .text.split("\n")
    .filter((line) => /^(?:Player|Ada) .*(?:Coin|1000)/.test(line));
  expect(lines.join().match(/Coin \d+/g)).toHaveLength(12);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(40);
  const [header, ada] = scoreCsv(visibleTo(table.store, "members").game).split("\r\n");
  expect(header).toMatch(/^name,email,score,standing,Coin 0,.*,Cargo,Motto$/);
  expect(ada).toMatch(/,1000,-2,1000,.*,nothing,'=1\+1$/);
});

test("a reason may follow an action but a condition may not, and a proposed action is said to be only that", async () => {
  const table = await startGame({
    rules: withTerms(SHELLS, GIVE, 'adopted only if: not changes("action")'),
    firstProposal: 11,
  });
  const counted = ["for the boat", "because he asked.", "(with thanks)"];
  const refused = [
    "for a fee",
    "for 2 Pearls",
    "because he asked, if he votes",
    "- only joking",
    "for now, and 1 to Cy",
  ];
  for (const remark of [...counted, ...refused]) await table.mail("Ada", `I give 1 Shell to Bo ${remark}`);
  expect(heldBy(table, "Shells").Bo).toBe(10 + counted.length);
  await table.propose("Ada", "Fish [Enactment]", "All may [[action: fish; add 1 to Shells]].");
  expect((await table.mail("Bo", "fish")).said).toContain("found no move");
  await table.endWeek();
  expect((await table.mail("Bo", "11 FOR\nI fish.")).said).toContain("That action is in Proposal 11, which has not");
  await table.endWeek();
  expect(table.proposal(11).status).toBe("rejected");
});

test("an announcement or an action that the client wrapped is read whole, and the move below it by itself", async () => {
  const name = "action: name my ship after (words); add 1 to Shells";
  const table = await startGame({ rules: withTerms(SHELLS, GIVE, name) });
  const lines = [
    "announce I claim the lighthouse in the name of the Crown, if nobody has,",
    "and its lamp shall be kept lit by me and my heirs until further notice is",
    "given.",
    "",
    "I hereby name my ship after the Right Honourable the Lord High Keeper of",
    "the Northern Lights",
    "give 1 Shell to Bo",
    "",
    "announce:",
    "The fleet sails at dawn.",
  ];
  await table.mail("Ada", lines.join("\n"));
  expect(table.state().acts.map(({ text }) => text)).toEqual([
    expect.stringMatching(/"I claim the lighthouse .* notice is given\."$/),
    expect.stringContaining("Keeper of the Northern Lights."),
    expect.stringContaining("give 1 Shell to Bo."),
    'Ada announces: "The fleet sails at dawn."',
  ]);
  expect(table.lastMailTo("Sam", "moderator").said).toContain("The fleet sails at dawn.");
});

test("a player is kept in a bag or in words as their name, and a vote can ask for it", async () => {
  const marks = [
    "each player has: Stamps = nothing",
    'each player has: Patron = ""',
    "action: stamp (player); add you to player's Stamps; set player's Patron to you",
    "vote weight: if Patron == author then 1 + has(Stamps, author) else 1",
  ];
  const table = await startGame({ rules: withTerms(...marks), firstProposal: 11 });
  await table.mail("Ada", "stamp Bo\nstamp Bo\n\nProposal: Tea [Enactment]\nThere is tea.");
  await table.endWeek();
  await table.mail("Bo", "11 FOR");
  await table.endWeek();
  expect(table.state().players[1].holdings).toEqual({ Stamps: ["Ada", "Ada"], Patron: "Ada" });
  expect(table.proposal(11).count.ayes).toBe("3");
});
