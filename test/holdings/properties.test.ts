import fc from "fast-check";
import { expect, test } from "vitest";
import { freshEffort } from "../../src/game/context.ts";
import { foundedGame } from "../../src/game/events/game-created.ts";
import { evolve } from "../../src/game/evolve.ts";
import { takeAction } from "../../src/game/holdings/actions.ts";
import { declaredBy, holdingsOf, ownersOf } from "../../src/game/holdings/current.ts";
import { firstHoldings } from "../../src/game/holdings/founding.ts";
import { runWeeklyEffects } from "../../src/game/holdings/timed-effects.ts";
import { ActionReader } from "../../src/moves/action.ts";
import { ownerKey, playerOwner } from "../../src/rules/marks/owner.ts";
import { heldBag, heldNumber } from "../../src/rules/marks/values.ts";
import { mechanicsOf, readTerms } from "../../src/rules/terms.ts";
import { published } from "../site/site-files.ts";
import { DAY, START, startGame, withTerms } from "../support/table.ts";

const PLAYERS = ["Ada", "Bo", "Cy"];
const HOLDINGS = [
  "each player has: Shells = 6",
  "each player secretly has: Purse = 4",
  "each player has: Cargo = nothing",
  "the game has: Pot = 3",
  "the game has: Warden = nobody",
];
const context = (at = 0) => ({ at, now: at, seedFor: (label: string) => label, effort: freshEffort() }) as never;

/** A game with no store, in which each player has a Hat. */
function bareGame(...marks: string[]) {
  const rules = withTerms(...HOLDINGS, ...marks).map((rule, id) => ({ ...rule, id, title: null, immutable: false }));
  return foundedGame({
    ...{ type: "GameCreated", name: "Bare", address: "s@nomic.example", practice: true, readsFrom: 0, start: 0 },
    ...{ firstRound: 1, firstProposal: 1, moderators: [], sections: [], channels: {} as never },
    players: PLAYERS.map((name) => ({ name, addresses: [], idle: false })),
    rules,
    terms: readTerms(rules),
    holdings: firstHoldings(
      declaredBy(readTerms(rules)),
      PLAYERS,
      [1, 2, 3].map((id) => ({ owner: playerOwner(id), holding: "cargo", value: heldBag(["Hat"]) })),
    ),
  });
}

function act(game, player: number, line: string, at = 0) {
  const [match] = new ActionReader(game, null).matches(line);
  const tried = takeAction(game, game.players[player], match, new Map(), context(at));
  if ("events" in tried) for (const event of tried.events) evolve(game, event);
  return tried;
}

const place = fc.constantFrom("Shells", "Purse", "Pot", "player's Shells", "Warden's Shells", "pick(true)'s Shells");
const sum = fc.constantFrom("amount", "-amount", "amount / 2", "die(6)", "Pot", "total(Shells)", "1 / (amount - 3)");
const THROWS = /die\(|pick\(/;
const bag = fc.constantFrom("Cargo", "player's Cargo");
const move = fc.oneof(
  fc.tuple(sum, place, place).map(([x, from, to]) => `move ${x} from ${from} to ${to}`),
  fc.tuple(fc.constantFrom('"hat"', "Cargo"), bag, bag).map(([x, from, to]) => `move ${x} from ${from} to ${to}`),
  fc.constantFrom("stop unless amount > 2", "set Warden to player"),
);
const anyStep = fc.oneof(
  move,
  fc.tuple(sum, place).map(([x, at]) => `add ${x} to ${at}`),
  fc.tuple(sum, place).map(([x, at]) => `take ${x} from ${at}`),
);
const tries = fc.array(
  fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 9 }), fc.constantFrom(...PLAYERS)),
  {
    minLength: 3,
    maxLength: 6,
  },
);
const stepsOf = (step: fc.Arbitrary<string>) =>
  fc.array(step, { minLength: 1, maxLength: 4 }).map((all) => all.join("; "));

test("move conserves, in actions and timed effects alike, and never overdraws", () => {
  let moved = 0;
  const check = (steps: string, lines: [number, number, string][]) => {
    const weekly = steps.replaceAll("amount", "(week + 7)").replaceAll("player", "leader(Shells)");
    const game = bareGame(`action: try (amount) on (player); ${steps}`, `each week for each player: ${weekly}`);
    const atFirst = JSON.stringify(game.holdings.values);
    for (const [player, amount, name] of lines) act(game, player, `try ${amount} on ${name}`);
    if (JSON.stringify(game.holdings.values) !== atFirst) moved++;
    expect(mechanicsOf(game.terms).timed).toHaveLength(1);
    for (const event of runWeeklyEffects(game, context())) evolve(game, event);
    const { warden: _, ...amounts } = game.holdings.values;
    const held = Object.values(amounts).flatMap((byOwner) => Object.values(byOwner).map(({ value }) => value));
    const numbers = held.filter((each) => typeof each === "number");
    expect(numbers.reduce((all, each) => all + each)).toBe(3 * (6 + 4) + 3);
    expect(Math.min(...numbers)).toBeGreaterThanOrEqual(0);
    expect(held.filter(Array.isArray).flat()).toEqual(["Hat", "Hat", "Hat"]);
  };
  fc.assert(fc.property(stepsOf(move), tries, check), { seed: 15, numRuns: 80 });
  expect(moved).toBeGreaterThan(20);
});

test.each([
  ["bag", "Stash = nothing", "Cargo", heldBag(Array(500).fill("Pebble")), 501],
  ["number", "Stash = 0", "Shells", heldNumber(1e12), 1e12 + 6],
])(
  "a full secret %s keeps what is moved to it, and the giver cannot tell that it was full",
  (_, stash, from, full, size) => {
    const marks = [
      `each player secretly has: ${stash}`,
      `action: slip (player); move ${from} from ${from} to player's Stash`,
    ];
    const [roomy, crowded] = [bareGame(...marks), bareGame(...marks)];
    crowded.holdings.values.stash["player 2"] = full;
    expect(act(crowded, 1, "slip Bo").taken).toEqual(act(roomy, 1, "slip Bo").taken);
    const { value } = crowded.holdings.values.stash["player 2"];
    expect(value.length ?? value).toBe(size);
  },
);

test("a refused action changes nothing, and has thrown no die", () => {
  let refused = 0;
  const check = (steps: string, lines: [number, number, string][]) => {
    const game = bareGame(`action: try (amount) on (player); twice a week; only if amount != 5; ${steps}`);
    for (const [player, amount, name] of lines) {
      const before = structuredClone(game);
      const [match] = new ActionReader(game, null).matches(`try ${amount} on ${name}`);
      let seeds = 0;
      const tried = takeAction(game, game.players[player], match, new Map(), { at: 0, seedFor: () => String(seeds++) });
      if ("events" in tried) for (const event of tried.events) evolve(game, event);
      else expect([game, seeds, ++refused > 0]).toEqual([before, 0, true]);
    }
  };
  fc.assert(fc.property(stepsOf(anyStep), tries, check), { seed: 15, numRuns: 80 });
  expect(refused).toBeGreaterThan(50);
});

test("an action that it or a hook refuses changes nothing, and one that is done has run them all", () => {
  const later = fc.constantFrom("wait amount days", "ask player for 2 days", 'tell player "Hello"', 'remind "Look"');
  const guard = fc.constantFrom("", "only if amount != 5; ", "only if player != you; ", "only if Shells > 4; ");
  const markOf = (step) => fc.tuple(guard, stepsOf(step)).map(([first, steps]) => `${first}add 1 to Runs; ${steps}`);
  const refusers = new Map<string, number>();
  let taken = 0;
  const check = (before: string, own: string, after: string, lines: [number, number, string][]) => {
    // Nothing may refuse an action once a die has been thrown, so such marks are never adopted.
    fc.pre(!(THROWS.test(own) && after.startsWith("only if")));
    const action = `action: try (amount) on (player); once every 1 minute; ${own}`;
    const game = bareGame(`before try: ${before}`, action, `after try: ${after}`, "the game has: Runs = 0");
    expect(mechanicsOf(game.terms).hooks).toHaveLength(2);
    for (const [player, amount, name] of lines) {
      const was = structuredClone(game);
      const tried = act(game, player, `try ${amount} on ${name}`, 60_000);
      const runs = [game, was].map(({ holdings }) => holdings.values.runs.game.value);
      if ("taken" in tried) expect(runs[0] - runs[1]).toBe(3);
      else expect(game).toEqual(was);
      if ("refusal" in tried) refusers.set(tried.refusal.rule, (refusers.get(tried.refusal.rule) ?? 0) + 1);
      else taken++;
    }
  };
  const mayWait = fc.oneof(anyStep, later);
  const withoutDice = anyStep.filter((step) => !THROWS.test(step));
  fc.assert(fc.property(markOf(withoutDice), markOf(mayWait), markOf(mayWait), tries, check), {
    seed: 29,
    numRuns: 80,
  });
  expect([...refusers.values()].filter((count) => count >= 10)).toHaveLength(3);
  expect(taken).toBeGreaterThan(10);
});

test("the ledger sums to every holding, and each line starts where the last ended", async () => {
  const actions = fc.sample(stepsOf(anyStep), { seed: 15, numRuns: 8 });
  const marks = actions.map((steps, index) => `action: try${index} (amount) on (player); ${steps}; add 1 to score`);
  const timed = [
    "each week for each player: move 1 from Purse to Pot; add 2 to Shells",
    "on each ballot: add 1 to score",
  ];
  const table = await startGame({ rules: withTerms(...HOLDINGS, ...marks, ...timed, "award author: 3") });
  await table.propose(
    "Bo",
    "Largesse",
    'Award every player 5 Shells.\nTake 99 points from Ada.\nAward Cy "Map" in Cargo.',
  );
  await table.endWeek();
  for (const [index, lines] of fc.sample(tries, { seed: 15, numRuns: 9 }).entries()) {
    const text = lines.map(([, amount, name], at) => `try${(index + at) % 8} ${amount} on ${name}`).join("\n");
    await table.mail(PLAYERS[index % 3], `${text}\n1 FOR`);
  }
  await table.host("add player Di di@example.org because she asked");
  await table.host("adjust Shells of every player by -4 because of a storm");
  await table.endWeek();
  await table.host("edit rules because of a reform", 'In Rule 4, replace "Pot = 3" with "Pot = true".');

  const holdings = holdingsOf(table.store.game);
  const rows = table.store.database.rows<never>("SELECT * FROM ledger ORDER BY id") as Record<string, never>[];
  expect(new Set(rows.map(({ why }) => why)).size).toBe(7);
  for (const holding of holdings.declared.all) {
    for (const owner of ownersOf(holding, Object.values(table.store.game.players), holdings)) {
      const lines = rows.filter((row) => row.holding === holding.key && row.ownerKey === ownerKey(owner));
      const held = holdings.read(holding, owner);
      expect(lines.slice(1).map(({ before }) => before)).toEqual(lines.slice(0, -1).map(({ after }) => after));
      expect(JSON.parse(lines.at(-1)?.after ?? "null") ?? holding.start).toEqual(held);
      expect(lines.reduce((all, { change }) => all + change, 0)).toBe(held.kind === "number" ? held.value : 0);
    }
  }
});

test("two games that differ only in a secret holding send others the same mail and pages", async () => {
  const marks = [
    "action: stash (amount); once a day; set Purse to amount",
    "action: wager (amount); take 1 from Shells; add amount * die(6) to Purse",
    "action: slip (player) (amount); move amount from Purse to player's Purse",
    "action: tip Ada (amount); add amount to leader(score)'s Purse",
    "action: gamble; add die(6) to Shells; wait 1 day; add die(6) to Shells",
    "after stash: wait amount minutes; add 1 to Purse",
    "after wager: stop unless Purse > 50; wait 9 days; add amount to Purse",
    "after wager: ask you for 1 day; take amount from Purse",
    "each week for each player: add 1 to Purse; add die(6) to Shells",
  ];
  async function whatOthersSee(adas: string) {
    const table = await startGame({
      rules: withTerms(...HOLDINGS, ...marks),
      start: new Date(START + DAY).toISOString(),
    });
    table.store.write(() => table.store.notes.set("secret", "the same in both"));
    await table.host("adjust score of Ada by 1 because she leads");
    await table.endWeek();
    await table.mail("Ada", `${adas}\ngamble`);
    await table.mail("Cy", "tip Ada 999999999999\ngamble\nstatus\nholdings\nterms");
    await table.mail("Sam", "set Purse of Ada to 4 because of a doubt\nstatus\nholdings");
    await table.wait(DAY);
    await table.endWeek();
    const mail = table.sent.filter(({ to }) => /^(cy|sam)@/.test(to)).map(({ text, html }) => text + html);
    return [...mail, ...Object.entries(await published(table)).flat()].join("\n").replace(/nk-\w{20}/g, "");
  }
  const amounts = fc.sample(fc.integer({ min: 1, max: 99_999 }), { seed: 15, numRuns: 3 });
  const one = await whatOthersSee(`stash ${amounts[0]}\nslip Bo 1\nwager ${amounts[1]}`);
  expect(await whatOthersSee(`slip Bo 99\nwager ${amounts[2]}`)).toBe(one);
  expect(one).toContain("Ada: wager …");
});
