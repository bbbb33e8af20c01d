import { Fraction } from "fraction.js";
import { nearestFew } from "../../text/typos.ts";
import { LIMITS } from "../limits.ts";
import type { Holding, ThingKind } from "../marks/holding.ts";
import { type Owner, playerOwner, THE_GAME, thingOwner } from "../marks/owner.ts";
import {
  type Bag,
  type Held,
  heldBag,
  heldNumber,
  heldPlayer,
  heldWords,
  heldYesNo,
  type ValueKind,
  wordKey,
} from "../marks/values.ts";
import { ALL_NAMES, CONSTANTS } from "../vocabulary.ts";
import { copiesOf, thingsInCell } from "./lists.ts";
import { ArithmeticError, Effort, roundedWithin } from "./numbers.ts";
import { printFormula } from "./print.ts";
import { type Scope, type Value, type Working, withLocal } from "./scope.ts";
import {
  type Arithmetic,
  type Comparison,
  type Formula,
  type Group,
  type HeldFormula,
  isCell,
  lookedAt,
} from "./tree.ts";

/** With the allowance of work that a formula has where nothing else limits it. */
export function working(scope: Scope): Working {
  return { ...scope, effort: scope.effort ?? new Effort(LIMITS.effort.action) };
}

export const fraction = (value: Fraction): Value => ({ kind: "number", value });

function divisor(value: Fraction): Fraction {
  if (value.equals(0)) throw new ArithmeticError("it divides by zero");
  return value;
}

const SUMS: Record<Arithmetic, (a: Fraction, b: Fraction) => Fraction> = {
  "+": (a, b) => a.add(b),
  "-": (a, b) => a.sub(b),
  "*": (a, b) => a.mul(b),
  "/": (a, b) => a.div(divisor(b)),
  mod: (a, b) => a.sub(a.div(divisor(b)).floor().mul(b)),
};

/** Throws an `ArithmeticError` where it cannot be worked out with these values. Any other error is a bug. */
export function workOut(formula: Formula | undefined, scope: Working): Value {
  scope.effort.spend(1);
  switch (formula?.is) {
    case "number":
      return fraction(formula.value);
    case "text":
      return heldWords(formula.text);
    case "given":
      return given(formula.key, scope);
    case "local":
      return scope.locals?.get(formula.local.key) ?? unchecked();
    case "held":
      return held(formula, scope);
    case "call":
      return formula.row.work(formula, scope);
    case "brackets":
      return workOut(formula.parts[0], scope);
    case "negative":
      return fraction(numberOf(formula.parts[0], scope).neg());
    case "arithmetic": {
      const [left, right] = formula.parts;
      return fraction(scope.effort.bounded(SUMS[formula.operator](numberOf(left, scope), numberOf(right, scope))));
    }
    case "copies": {
      const copies = copiesOf(wholeNumberOf(formula.parts[0], scope), bagOf(formula.parts[1], scope));
      scope.effort.spend(copies.length);
      return heldBag(copies);
    }
    case "not":
      return heldYesNo(!isTrue(formula.parts[0], scope));
    case "and":
      return heldYesNo(formula.parts.every((part) => isTrue(part, scope)));
    case "or":
      return heldYesNo(formula.parts.some((part) => isTrue(part, scope)));
    case "if":
      return workOut(formula.parts[isTrue(formula.parts[0], scope) ? 1 : 2], scope);
    case "comparison":
      return heldYesNo(chain(formula.operators, formula.parts, scope));
    default:
      return unchecked();
  }
}

function unchecked(): never {
  throw new TypeError("it has a mistake that checking it would have found");
}

function asNumber(value: Value): Fraction {
  return value.kind === "number" ? new Fraction(value.value) : unchecked();
}

export function numberOf(formula: Formula | undefined, scope: Working): Fraction {
  return asNumber(workOut(formula, scope));
}

export function wholeNumberOf(formula: Formula | undefined, scope: Working): number {
  return roundedWithin(numberOf(formula, scope), LIMITS.number);
}

export function isTrue(formula: Formula | undefined, scope: Working): boolean {
  const value = workOut(formula, scope);
  return value.kind === "yes-no" ? value.value : unchecked();
}

/** A player stands for their name. */
function asWords(value: Value, formula: Formula, { holdings }: Scope): string {
  if (value.kind !== "player") return value.kind === "words" ? value.value : unchecked();
  return holdings.nameOf(value.value ?? namesNobody(printFormula(formula)));
}

export function wordsOf(formula: Formula | undefined, scope: Working): string {
  return asWords(workOut(formula, scope), formula ?? unchecked(), scope);
}

/** Words stand for the player of that name. */
function asPlayer(value: Value, { holdings }: Scope): number | null {
  if (value.kind !== "words") return value.kind === "player" ? value.value : unchecked();
  const player = holdings.playerNamed(value.value);
  if (player === null) throw new ArithmeticError(`no player is called "${value.value}"`);
  return player;
}

/** Null for nobody. */
export function playerOf(formula: Formula | undefined, scope: Working): number | null {
  return asPlayer(workOut(formula, scope), scope);
}

/** The same, where nobody will not do. */
export function somebodyOf(formula: Formula, scope: Working): number {
  return playerOf(formula, scope) ?? namesNobody(printFormula(formula));
}

function namesNobody(who: string): never {
  throw new ArithmeticError(`${who} is nobody`, { reason: "nobody", who });
}

/** A cell is read as a list, and any other words are one thing. */
function asBag(value: Value, formula: Formula, scope: Working): Bag {
  if (value.kind === "bag") return value.value;
  const words = asWords(value, formula, scope);
  if (!isCell(formula)) return words ? [words.slice(0, LIMITS.words)] : [];
  const things = thingsInCell(words);
  scope.effort.spend(things.length);
  return things;
}

export function bagOf(formula: Formula | undefined, scope: Working): Bag {
  return asBag(workOut(formula, scope), formula ?? unchecked(), scope);
}

/** What `formula` gave, as a holding of that kind would keep it. */
export function keptAs(kind: ValueKind, value: Value, formula: Formula, scope: Working): Held {
  if (value.kind === "number") return heldNumber(roundedWithin(asNumber(value), LIMITS.number));
  if (kind === "bag") return heldBag(asBag(value, formula, scope));
  if (kind === "player") return heldPlayer(asPlayer(value, scope));
  // A proposal's type and a table's cell can be longer than words that are held.
  return kind === "words" ? heldWords(asWords(value, formula, scope).slice(0, LIMITS.words)) : value;
}

function given(key: string, { names, they, voteOf }: Scope): Value {
  if (they !== undefined && key === "they") return heldPlayer(they);
  if (they !== undefined && key === "vote" && voteOf) return heldWords(voteOf(they));
  const kind = ALL_NAMES.get(key);
  return kind && key in names ? ({ kind, value: names[key] } as Value) : (CONSTANTS.get(key) ?? unchecked());
}

function held(formula: HeldFormula, scope: Working): Value {
  const { key, owner, kinds } = formula;
  if (key === "vote" && owner && kinds.length === 0 && scope.voteOf) {
    const voter = playerOf(owner, scope);
    return heldWords(voter === null ? "none" : scope.voteOf(voter));
  }
  const place = locate(formula, scope);
  const value = scope.holdings.read(place.holding, place.owner);
  if (value.kind === "bag") scope.effort.spend(value.value.length);
  return value;
}

/** One holding of one owner. */
export interface Place {
  holding: Holding;
  owner: Owner;
}

export function locate({ key, owner, holding, kinds }: HeldFormula, scope: Working): Place {
  if (holding?.owner === "game" && !owner) return { holding, owner: THE_GAME };
  const whose = owner ? workOut(owner, scope) : given(scope.they === undefined ? "you" : "they", scope);
  if (whose.kind === "words" && kinds.length > 0) {
    for (const kind of kinds) {
      const [name, own] = [scope.holdings.thingNamed(kind.key, whose.value), kind.holdings.get(key)];
      if (name !== null && own) return { holding: own, owner: thingOwner(kind, name) };
    }
    const isPlayer = holding?.owner === "player" && scope.holdings.playerNamed(whose.value) !== null;
    if (!isPlayer) noSuchThing(whose.value, kinds, scope);
  }
  const player = asPlayer(whose, scope) ?? namesNobody(owner ? printFormula(owner) : "its subject");
  return { holding: holding ?? unchecked(), owner: playerOwner(player) };
}

export function noSuchThing(name: string, kinds: readonly ThingKind[], { holdings, effort }: Working): never {
  const names = kinds.flatMap(({ key }) => holdings.things(key));
  effort.spend(10 * names.length);
  const sought = { name, kinds: kinds.map((kind) => kind.name), nearest: nearestFew(name, names) };
  const why = `no ${sought.kinds.join(" or ")} is called "${name}"`;
  throw new ArithmeticError(why, { reason: "no-such-thing", ...sought });
}

/** One player or thing of a group, with the scope in which it is being looked at. */
export interface Member {
  value: Held;
  scope: Working;
}

/** All the things of the group's kind, or all active players, whether or not they meet its condition. */
export function candidatesOf({ kind }: Group, scope: Working): Member[] {
  if (!kind) return scope.holdings.active.map((they) => ({ value: heldPlayer(they), scope: { ...scope, they } }));
  const things = scope.holdings.things(kind.key).map(heldWords);
  scope.effort.spend(things.length);
  const { key } = lookedAt(kind);
  return things.map((value) => ({ value, scope: withLocal(scope, key, value) }));
}

export function membersOf(group: Group | null, scope: Working): Member[] {
  const where = group?.where;
  return candidatesOf(group ?? unchecked(), scope).filter((member) => !where || isTrue(where, member.scope));
}

const ORDERS = { "<": "lt", "<=": "lte", ">": "gt", ">=": "gte" } as const;

type Operand = { formula: Formula; value: Value };

/** `1 <= x < 3`. It stops at the first comparison that fails, and works each part out only once. */
function chain(operators: readonly Comparison[], parts: readonly Formula[], scope: Working): boolean {
  const operand = (at: number): Operand => ({ formula: parts[at] ?? unchecked(), value: workOut(parts[at], scope) });
  let left = operand(0);
  for (const [at, operator] of operators.entries()) {
    const right = operand(at + 1);
    if (!compare(left, operator, right, scope)) return false;
    left = right;
  }
  return true;
}

function compare(left: Operand, operator: Comparison, right: Operand, scope: Working): boolean {
  if (operator === "==") return equal(left, right, scope);
  if (operator === "!=") return !equal(left, right, scope);
  return asNumber(left.value)[ORDERS[operator]](asNumber(right.value));
}

function equal(left: Operand, right: Operand, scope: Working): boolean {
  const [a, b] = [left.value, right.value];
  if (a.kind === "number") return asNumber(a).equals(asNumber(b));
  if (a.kind === "bag" || b.kind === "bag") {
    const listed = ({ value, formula }: Operand): string => heldBag(asBag(value, formula, scope)).value.join("\n");
    return wordKey(listed(left)) === wordKey(listed(right));
  }
  if (a.kind === "words" && b.kind === "player") return equal(right, left, scope);
  if (b.kind !== "words") return a.value === b.value;
  if (a.kind === "words") return wordKey(a.value) === wordKey(b.value);
  return a.value === null ? wordKey(b.value) === "nobody" : a.value === scope.holdings.playerNamed(b.value);
}
