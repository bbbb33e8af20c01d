import fc from "fast-check";
import { expect, test } from "vitest";
import { takenBy } from "../../src/moves/taken-phrases.ts";
import { sayMarkProblem } from "../../src/reports/holdings/mark-sentences.ts";
import { applyEdits } from "../../src/rules/amendment/apply-edits.ts";
import { checkMarks } from "../../src/rules/marks/mark-check.ts";

const rule = (number: string, text: string) => ({ number, title: null, text, immutable: false });
const GAME = [
  rule(
    "1",
    `[[each player has: Shells = 10]] [[each player has: Home Port = "Dover"]] [[each player has: Cargo = nothing]]
     [[each player secretly has: Bid = 0]] [[the game has: Warden = nobody]] [[the game has: Pot = 0]]`,
  ),
];
const problemOf = (text: string) => checkMarks([...GAME, rule("2", text)], GAME, takenBy)[0]?.problem ?? null;

test.each([
  "[[ Adopted\n When :  AYES ≥ 2 ×\n nays ]]",
  "[[adopted when: not(ayes < nays) and(type = “Repeal”)]]",
  "[[week ends: tuesday 9pm europe/london]]",
  "[[voting time: two days and 12 hours]]",
  "[[proposal limit: None]]",
  "[[quorum: 1 / (voters - 7)]]",
  "[[adopted only if: the Warden’s vote != AGAINST or count(vote == FOR and Shells > 3) > 2]]",
  "[[award author: if pick(they != you) == Warden then 1 else author's Shells]]",
  '[[wins when: not Warden == "Bo" and count(Shells > your Shells) == 0]]',
  "[[each player has: Ракушки = 1,000]] [[each player has: 貝殻 = -3]] [[each week for each player: add 貝殻 to ракушки]]",
  "[[the game has: Master of Coin = nobody]] [[each turn: set the Master of Coin to leader(Bid + die(6))]]",
  "[[score is called: Kudos]] [[vote weight: Kudos + score]]",
  '[[action: shout; remind "Look; then add 1 to it and take care"; set Home Port to "Fro; to"]]',
  "[[action: sell (amount) for (price: amount); twice a day; once a week; add amount * price to Shells;]]",
  "[[action: slip (player) (amount); move amount from Bid to player's Bid]]",
  "[[action: withdraw (amount) Shells; move amount from Pot to Shells]]",
  "[[action: vote for (player); set Warden to player]]",
  "[[action: pass the keys to (player); set Warden to player]]",
  "[[action: rob (player); move player's Cargo from player's Cargo to Cargo; set player's Cargo to nothing]]",
  "[[the game has: move count = 0]] [[each week: stop unless week > 1 and move count > 2]]",
  '[[adopted only if: not changes("action") and not amends("each week")]]',
  "[[action: name (judge: player) for (number: amount); set Warden to judge; add number to Pot]]",
  "[[repealed when: total(Bid) > 100]]",
])("%j is well formed", (text) => {
  expect(problemOf(text)).toBeNull();
});

test.each([
  ["[[quorum 2]]", "malformed"],
  ["[[quorum: 2", "malformed"],
  ["[[quorom: 2]]", "unknown-term", "quorum"],
  ["[[every week: add 1 to Pot]]", "unknown-term", "each week"],
  ["[[constructor: 2]]", "unknown-term"],
  ['[[quorum: if changes("quorom") then 3 else 2]]', "unknown-term", "quorum"],
  ["[[ballots: hidden]]", "bad-choice"],
  ["[[week ends: Monday 09:00 BST]]", "bad-week-end"],
  ["[[week ends: Monday 25:00 UTC]]", "bad-week-end"],
  ["[[debate time: a while]]", "bad-duration"],
  ["[[debate time: 13 weeks]]", "duration-out-of-range"],
  ["[[turn order: ,]]", "bad-names"],
  ["[[quorum: die(6)]]", "no-dice"],
  ["[[adopted when: adopted]]", "unknown-name"],
  ["[[quorum: constructor]]", "unknown-name"],
  ["[[quorum: constructor(1)]]", "unknown-name"],
  ["[[quorum: 9 ^ 9 ^ 9]]", "bad-symbol"],
  ["[[award author: 2d6]]", "dice-notation"],
  ['[[adopted when: type ~= "(a+)+"]]', "bad-symbol"],
  ["[[quorum: ayes > 2]]", "wrong-kind"],
  ["[[adopted when: ayes]]", "wrong-kind"],
  ["[[award author: if adopted then 1]]", "unexpected"],
  ['[[award author: if adopted then 1 else "x"]]', "mixed-kinds"],
  ['[[adopted when: type == ("A", "B")]]', "list"],
  [`[[quorum: ${"1 + ".repeat(100)}1]]`, "too-long"],
  [`[[vote weight: 1 / (score + 1${"0".repeat(100)})]]`, "too-many"],
  ["[[quorum: Shells]]", "no-subject"],
  ["[[wins when: Home Port == Calais]]", "unknown-name", '"Calais"'],
  ["[[wins when: Shell > 9]]", "unknown-name", "Shells"],
  ["[[wins when: Warden's vote == FOR]]", "no-votes"],
  ["[[wins when: size(Cargo, 1) > 1]]", "arguments"],
  ["[[award voter: total(die(6))]]", "dice-for-each"],
  ["[[vote weight: Bid]]", "secret"],
  ["[[wins when: highest(Bid) > 3]]", "secret"],
  ["[[action: peep (player); set Shells to player's Bid]]", "others-secret"],
  ["[[action: peep; only if count(Bid > 3) > 0]]", "others-secret"],
  ["[[action: rob (player); take 1 from player's Bid]]", "others-secret"],
  ["[[each player has: 10 Pearls]]", "bad-declaration", "Pearls = 10"],
  ["[[each player has: Pearls = 2.5]]", "bad-start"],
  ["[[each player has: Pearls = 1000000000001]]", "number-too-large"],
  ["[[each player has: Port = Dover]]", "office-or-words"],
  ["[[each player has: Score = 1]]", "points-declared"],
  ["[[each player has: Address = 1]]", "reserved-name"],
  ["[[the game has: Judge = nobody]]", "reserved-name"],
  ["[[each playr has: Pearls = 1]]", "other-words", "[[each player has: Pearls = 1]]"],
  ["[[each active player secretly has: Plot = 1]]", "other-words", "[[each player secretly has: Plot = 1]]"],
  ["[[each Ware secretly has: Flaws = 1]]", "secret-of-thing"],
  ["[[table: Tool]]", "no-table"],
  ["[[score is called: Shells]]", "name-in-use"],
  ["[[the game has: Keeper of the Keys = nobody]]", "bad-name", "Keeper Keys"],
  ["[[each player has: Fish and Chips = 0]]", "keyword-in-name"],
  ["[[each week: add 1 to Shells]]", "no-subject"],
  ["[[each week for each player: add 1 to Shels]]", "unknown-holding", "Shells"],
  ["[[each week for each player: add total(total(Shells)) to Shells]]", "nested"],
  ["[[each week for each player: gain 2 Shells]]", "other-words", "add 2 to Shells"],
  ["[[each week: pay 1 Shell to the Warden]]", "other-words", "add 1 to the Warden's Shells"],
  ["[[each week: Pot = Pot + 1]]", "other-words", "set Pot to Pot + 1"],
  ["[[each week: only if week > 2; add 1 to Pot]]", "only-in-actions", "stop unless week > 2"],
  ["[[each week: add 1 to Pot and set Warden to nobody]]", "two-steps", "add 1 to Pot; set Warden to nobody"],
  ["[[each week: add 1 to 2]]", "not-a-place"],
  ["[[each week: add 1 to Warden]]", "cannot-add"],
  ["[[each week: add 1 to Warden's Pot]]", "not-a-players", "Pot"],
  [`[[each week: ${"add 1 to Pot; ".repeat(41)}]]`, "too-many"],
  [
    "[[action: tip (player); move 1 Shell from you to player]]",
    "counted-twice",
    "move 1 from Shells to player's Shells",
  ],
  ["[[action: pack; move 1 from Shells to Cargo]]", "mixed-kinds"],
  ["[[action: (words); add 1 to Shells]]", "bad-phrase"],
  ["[[action: pay (number)]]", "bad-slot", "(amount)"],
  ["[[action: buy (Hat/Map)]]", "bad-slot", "(Hat or Map)"],
  ["[[action: sell (amount) for (amount)]]", "slot-twice", "(other: amount)"],
  ["[[action: sell (Pot: amount)]]", "name-in-use"],
  ["[[action: say (words) (more: words)]]", "slots-touch"],
  ["[[action: fish; daily]]", "bad-limit", "once a day"],
  ["[[action: fish; 1 time a month]]", "bad-limit"],
  ["[[action: fish; only if die(2) == 1]]", "no-dice"],
  ["[[action: fish; add 1 to Pot; only if Pot > 1]]", "late-condition"],
  ["[[action: withdraw (amount)]]", "taken-phrase"],
  ["[[action: add (words)]]", "taken-phrase"],
  ["[[action: search the (Cave or Wood)]]", "taken-phrase"],
  ["[[action: vote (for or against) (amount)]]", "taken-phrase"],
  ["[[action: pass]]", "taken-phrase"],
  [Array.from({ length: 101 }, (_, index) => `[[action: jump ${index}]]`).join(" "), "too-many"],
])("row %# has its problem, and the problem has its wording", (text, reason, instead = undefined) => {
  const problem = problemOf(text);
  expect(problem).toMatchObject({ reason, ...(instead && { instead }) });
  expect(sayMarkProblem(problem)).toContain(problem.instead ?? ".");
});

test("a problem gives its place, its cause and the nearest thing that would work", () => {
  expect(sayMarkProblem(problemOf("[[action: fish; once a week; add 1 to Shels]]"))).toBe(
    'in "add 1 to Shels", no rule declares a holding called "Shels". The nearest that would work is: Shells',
  );
});

test.each([
  "leave",
  "rule (amount)",
  "withdraw (amount)",
  "retract (amount)",
  "join as (player)",
  "roll (player) for luck",
  "announce (words)",
  "reminders on",
  "remove player (player)",
  "adjust score of (player) by (amount)",
  "decide (amount) adopted",
  "extend deadline by (amount) days",
  "go (words)",
  "unidle",
  "leave the game",
  "show proposal (amount)",
  "proposal: (words)",
  "end",
  "all (aye or nay)",
  "endorse (player) on (amount)",
])("an action may not have a command's phrase: %s", (phrase) => {
  expect(problemOf(`[[action: ${phrase}]]`)).toMatchObject({ reason: "taken-phrase" });
});

test("a taken phrase is told by the form of its command", () => {
  expect(sayMarkProblem(problemOf("[[action: withdraw (amount)]]"))).toContain('the command "withdraw (amount)"');
  expect(sayMarkProblem(problemOf("[[action: pass]]"))).toContain("could be a vote");
});

test.each([
  "approve the budget",
  "approve (amount)",
  "set course to (player)",
  "withdraw (amount) Shells",
  "pass (amount) Shells to (player)",
  "mine (words)",
  "endorse (player)",
  "recipes",
  "recipe (words)",
  "file task (amount)",
  "question (amount) (player)",
])("an action may have a phrase that only resembles a command, or whose command yields: %s", (phrase) => {
  expect(problemOf(`[[action: ${phrase}]]`)).toBeNull();
});

test("an action in force can be amended though its phrase is a command's, and a close does not ask", () => {
  const before = [...GAME, rule("2", "[[action: leave; add 1 to Pot]]")];
  const amended = [...GAME, rule("2", "[[action: leave; add 2 to Pot]]")];
  expect(checkMarks(amended, before, takenBy)).toEqual([]);
  expect(applyEdits([{ kind: "enact", ...rule("2", "[[action: leave]]") }], []).ok).toBe(true);
});

test("no mark makes the check throw, and every problem has its wording", () => {
  const words = `add take move set stop remind unless to from Shells Cargo Warden Bid 's your you count pick die if then
    else not and only 0 2.5 ( ) , ; : + - / == = " ' $ (amount) (words) "Hat" once a week`.split(/\s+/);
  const name = fc.constantFrom("award author", "action", "each week for each player", "each player has");
  const check = (mark: string, parts: string[]) => {
    const problem = problemOf(`[[${mark}: ${mark === "action" ? "fish " : ""}${parts.join(" ")}]]`);
    return problem === null || sayMarkProblem(problem).length > 10;
  };
  fc.assert(fc.property(name, fc.array(fc.constantFrom(...words), { maxLength: 8 }), check), { seed: 1, numRuns: 600 });
});
