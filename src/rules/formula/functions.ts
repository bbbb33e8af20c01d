import { Fraction } from "fraction.js";
import { LIMITS } from "../limits.ts";
import { printHeld } from "../marks/held.ts";
import type { MapLine } from "../marks/holding.ts";
import { heldBag, heldNumber, heldPlayer, heldWords, heldYesNo, NOBODY, wordKey } from "../marks/values.ts";
import type { ProposalChecks } from "../vocabulary.ts";
import {
  bagOf,
  candidatesOf,
  fraction,
  isTrue,
  membersOf,
  numberOf,
  playerOf,
  wholeNumberOf,
  wordsOf,
  workOut,
} from "./evaluate.ts";
import { ArithmeticError, roundedWithin } from "./numbers.ts";
import { shortestRoute } from "./routes.ts";
import type { Drawn, Value, Working } from "./scope.ts";
import { type Call, type Formula, type FormulaFunction, thingKindOf } from "./tree.ts";

const ZERO = new Fraction(0);
const least = (a: Fraction, b: Fraction): Fraction => (a.lte(b) ? a : b);
const greatest = (a: Fraction, b: Fraction): Fraction => (a.gte(b) ? a : b);
const listed = (parts: readonly string[]): string => parts.join(", ").replace(/, (?!.*, )/, " and ");

/** Every function of the formulas. A new one needs a row here, and a line in docs/terms.md. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map(
  Object.entries<FormulaFunction>({
    ceil: rounding("ceil", "rounded up"),
    floor: rounding("floor", "rounded down"),
    round: rounding("round", "rounded"),
    abs: rounding("abs", "without its sign"),
    min: {
      takes: ["number"],
      many: true,
      gives: "number",
      example: "min(score, 10)",
      work: ({ parts }, scope) => fraction(parts.map((part) => numberOf(part, scope)).reduce(least)),
      words: (parts) => `the least of ${listed(parts)}`,
    },
    max: {
      takes: ["number"],
      many: true,
      gives: "number",
      example: "max(score, 0)",
      work: ({ parts }, scope) => fraction(parts.map((part) => numberOf(part, scope)).reduce(greatest)),
      words: (parts) => `the greatest of ${listed(parts)}`,
    },
    changes: proposalCheck("changes", "quorum"),
    amends: proposalCheck("amends", "quorum"),
    says: proposalCheck("says", "public benefit"),
    touches: proposalCheck("touches", "201"),
    die: {
      takes: ["number"],
      gives: "number",
      needs: "dice",
      example: "die(6)",
      work: (call, scope) => heldNumber(roll(call, numberOf(call.parts[0], scope), scope)),
      words: ([sides]) => `a throw of a ${sides}-sided die`,
    },
    pick: {
      takes: ["number"],
      optional: 1,
      group: "selection",
      gives: "member",
      needs: "dice",
      example: "pick(true)",
      work: drawLot,
      words([part], { is, one, where }) {
        if (is === "none") return `a thing drawn by lot from ${part}`;
        const lot = `${/^[aeiou]/i.test(one) ? "an" : "a"} ${one} drawn by lot`;
        const from = is === "players" && where ? ` (from those${where})` : where;
        return `${lot}${from}${part ? ` (weighted by ${part})` : ""}`;
      },
    },
    count: {
      takes: [],
      group: "selection",
      gives: "number",
      example: "count(score > 0)",
      work: ({ group }, scope) => heldNumber(membersOf(group, scope).length),
      words: (_, { many, where }) => `the number of ${many}${where}`,
    },
    total: {
      takes: ["number"],
      group: "figure",
      gives: "number",
      example: "total(score)",
      work: (call, scope) =>
        fraction(figures(call, scope).reduce((sum, each) => scope.effort.bounded(sum.add(each)), ZERO)),
      words: ([figure], { is, many, where }) =>
        is === "players" && !where ? `the players' total of ${figure}` : `the total ${figure} of the ${many}${where}`,
    },
    highest: extreme("highest", greatest),
    lowest: extreme("lowest", least),
    leader: {
      takes: ["number"],
      group: "player's figure",
      gives: "player",
      example: "leader(score)",
      work: ({ group, parts }, scope) =>
        soleBest(membersOf(group, scope).map((each) => [Number(each.value.value), numberOf(parts[0], each.scope)])),
      words: ([figure]) => `the player with the highest ${figure} (nobody on a tie)`,
    },
    commonest: {
      takes: ["player"],
      group: "player's figure",
      gives: "player",
      example: "commonest(Favourite)",
      work({ group, parts }, scope) {
        const named = new Map<number, Fraction>();
        for (const player of membersOf(group, scope).map((each) => playerOf(parts[0], each.scope))) {
          if (player !== null) named.set(player, (named.get(player) ?? ZERO).add(1));
        }
        return soleBest([...named]);
      },
      words: ([figure]) => `the player whom most name as ${figure} (nobody on a tie)`,
    },
    next: {
      takes: ["player"],
      group: "successor",
      gives: "player",
      example: "next(you)",
      work({ group, parts }, scope) {
        const after = playerOf(parts[0], scope) ?? 0;
        const players = group ? candidatesOf(group, scope) : [];
        // Ids rise in the order of joining, so this also finds the place of one who is no longer active.
        const later = players.filter(({ value }) => Number(value.value) > after);
        return [...later, ...players].find((each) => !group?.where || isTrue(group.where, each.scope))?.value ?? NOBODY;
      },
      words: ([player], { where }) => `the next player after ${player}${where}`,
    },
    has: {
      takes: ["bag", "words"],
      gives: "number",
      example: 'has(Cargo, "Hat")',
      work({ parts: [bag, thing] }, scope) {
        const [things, wanted] = [bagOf(bag, scope), workOut(thing, scope)];
        const { declared } = scope.holdings;
        const key = wanted.value === null ? null : declared.keyOf(inWords(wanted, scope));
        return heldNumber(things.filter((each) => declared.keyOf(each) === key).length);
      },
      words: ([bag, thing]) => `the count of ${thing} in ${bag}`,
    },
    size: {
      takes: ["bag"],
      gives: "number",
      example: "size(Cargo)",
      work: ({ parts }, scope) => heldNumber(bagOf(parts[0], scope).length),
      words: ([bag]) => `the number of things in ${bag}`,
    },
    join: {
      takes: ["any"],
      many: true,
      gives: "words",
      example: 'join("Plot ", week)',
      work({ parts }, scope) {
        const words = parts.map((part) => inWords(workOut(part, scope), scope)).join("");
        if (words.length > LIMITS.words) throw new ArithmeticError(`it joins more than ${LIMITS.words} characters`);
        return heldWords(words);
      },
      words: (parts) => `(${parts.join(", then ")}, written together)`,
    },
    route: {
      takes: ["words", "words", "words"],
      optional: 1,
      gives: "bag",
      example: 'route("Ash", "Elm")',
      work({ parts }, scope) {
        const { lines, stops } = onMap(parts.slice(0, 2), scope);
        const only = parts[2] && wordKey(wordsOf(parts[2], scope));
        const open = lines.filter(({ name }) => only === undefined || wordKey(name) === only);
        scope.effort.spend(open.reduce((sum, { links }) => sum + links.length / 2, 0));
        const way = shortestRoute(open, stops[0] ?? "", stops[1] ?? "");
        return { ...heldBag(way), way };
      },
      words: ([from, to, line]) => `the shortest route from ${from} to ${to}${line ? ` along ${line}` : ""}`,
    },
    through: {
      takes: ["words"],
      gives: "bag",
      example: 'through("Ash")',
      work({ parts }, scope) {
        const { lines, stops } = onMap(parts, scope);
        const through = lines.filter((line) => line.stops.includes(stops[0] ?? ""));
        return heldBag([...new Set(through.map(({ name }) => name))]);
      },
      words: ([stop]) => `the lines through ${stop}`,
    },
  }),
);

function rounding(method: "ceil" | "floor" | "round" | "abs", how: string): FormulaFunction {
  return {
    takes: ["number"],
    gives: "number",
    example: `${method}(voters / 2)`,
    work: ({ parts }, scope) => fraction(numberOf(parts[0], scope)[method]()),
    words: ([number]) => `(${number}, ${how})`,
  };
}

function proposalCheck(name: keyof ProposalChecks, example: string): FormulaFunction {
  return {
    takes: ["words"],
    gives: "yes-no",
    needs: "proposal",
    example: `${name}("${example}")`,
    work: ({ parts }, scope) =>
      heldYesNo(scope.proposalChecks?.[name](wordsOf(parts[0], scope).toLowerCase()) ?? false),
    words: ([phrase]) => `the proposal ${name} ${phrase}`,
  };
}

function extreme(name: string, better: (a: Fraction, b: Fraction) => Fraction): FormulaFunction {
  return {
    takes: ["number"],
    group: "figure",
    gives: "number",
    example: `${name}(score)`,
    work(call, scope) {
      const [first = ZERO, ...others] = figures(call, scope);
      return fraction(others.reduce(better, first));
    },
    words: ([figure], { one, where }) => `the ${name} ${figure} of any ${one}${where}`,
  };
}

function figures({ group, parts }: Call, scope: Working): Fraction[] {
  return membersOf(group, scope).map((member) => numberOf(parts[0], member.scope));
}

function soleBest(scores: [player: number, score: Fraction][]): Value {
  const [first, second] = scores.toSorted(([, a], [, b]) => b.compare(a));
  return first && !second?.[1].equals(first[1]) ? heldPlayer(first[0]) : NOBODY;
}

function inWords(value: Value, { holdings }: Working): string {
  if (value.kind === "number") return String(roundedWithin(new Fraction(value.value), LIMITS.number));
  return printHeld(value, (player) => holdings.nameOf(player));
}

/** The lines of the map that has these stops, and the stops as it spells them. A game may have several maps. */
function onMap(parts: readonly Formula[], scope: Working): { lines: MapLine[]; stops: string[] } {
  const { holdings, effort } = scope;
  const [all, names] = [holdings.lines(), parts.map((part) => wordsOf(part, scope))];
  effort.spend(all.reduce((sum, { stops }) => sum + 1 + stops.length / 50, 0));
  const known = parts.map(thingKindOf).find(Boolean);
  for (const kind of known ? [known] : new Set(all.map(({ stopKind }) => stopKind))) {
    const stops = names.flatMap((name) => holdings.thingNamed(kind, name) ?? []);
    if (stops.length === names.length) return { lines: all.filter(({ stopKind }) => stopKind === kind), stops };
  }
  return { lines: [], stops: [] };
}

function roll({ position }: Call, sides: Fraction, { die, effort }: Working, lot?: (face: number) => Drawn): number {
  if (!die || sides.d !== 1n || sides.lt(1) || sides.gt(LIMITS.sides)) {
    throw new ArithmeticError(`a die cannot have ${sides.toFraction()} sides`);
  }
  // A throw is a hash to work out, and a line in the record.
  effort.spend(100);
  return die(position, sides.valueOf(), lot);
}

/** A lot is a die on which each entrant, in order, has as many sides as its weight. */
function drawLot(call: Call, scope: Working): Value {
  const { group, parts } = call;
  const [part] = parts;
  const entrants = group
    ? membersOf(group, scope).map((each) => ({
        ...each,
        weight: part ? Math.max(0, wholeNumberOf(part, each.scope)) : 1,
      }))
    : bagOf(part, scope).map((thing) => ({ value: heldWords(thing), weight: 1 }));
  const none = group?.kind === null ? NOBODY : heldWords("");
  const sides = entrants.reduce((sum, { weight }) => sum + weight, 0);
  const winnerAt = (face: number): Value => {
    let passed = 0;
    for (const { value, weight } of entrants) {
      passed += weight;
      if (face <= passed) return value;
    }
    return none;
  };
  const drawn = (face: number): Drawn =>
    none === NOBODY && !part ? { drawn: Number(winnerAt(face).value) } : { fellOn: inWords(winnerAt(face), scope) };
  return sides === 0 ? none : winnerAt(roll(call, new Fraction(sides), scope, drawn));
}
