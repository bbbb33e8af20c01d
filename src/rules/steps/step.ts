import type { FormulaContext } from "../formula/check.ts";
import type { FormulaFailure } from "../formula/numbers.ts";
import type { Drawn, Value, Working } from "../formula/scope.ts";
import {
  type Formula,
  type Group,
  type GroupWords,
  type HeldFormula,
  type Local,
  subformulas,
} from "../formula/tree.ts";
import type { Holding, Holdings, ThingKind } from "../marks/holding.ts";
import type { Owner } from "../marks/owner.ts";
import type { Held } from "../marks/values.ts";
import type { Amount } from "./amounts.ts";
import type { Duration } from "./durations.ts";

/** What can stand between the fixed words of a step. `parts.ts` reads and prints each. */
export interface Parts {
  value: Formula;
  condition: Formula;
  player: Formula;
  /** A holding that is taken from, and one that is changed without being read. */
  from: HeldFormula;
  to: HeldFormula;
  /** Words in quotation marks. */
  text: string;
  /** A new name, as it was written. */
  name: string;
  kind: ThingKind;
  /** `Crop where X`, or `player`. */
  group: Group;
  duration: Duration;
  /** One player, or with null everyone who is active. */
  asked: { player: Formula | null };
  /** One step, or several in round brackets. */
  steps: Step[];
}

export interface Step {
  row: StepRow;
  parts: Partial<Parts>;
  /** The names that it gives to the steps after it. */
  gives: Local[];
}

/** A mark that has steps: an action, a hook or a timed effect, or what is left of one after a wait or a question. */
export interface StepMark {
  rule: string;
  steps: Step[];
  /** The names that have values before its first step. */
  given: readonly Local[];
}

/** What steps may use, which depends on their mark and on the steps before them. */
export interface StepContext extends FormulaContext {
  /** The mark is something that a player does, and so can be refused. */
  isAction?: boolean;
  /** The mark runs before an action, which cannot wait for it. */
  isBefore?: boolean;
  /** Inside `if` or `for each`. */
  isNested?: boolean;
  /** The steps were printed by the Speaker, which may have lengthened their formulas with spaces. */
  wasPrinted?: boolean;
}

type PartsIn<Form> = Form extends `${string}<${infer Name extends keyof Parts}>${infer Rest}`
  ? Name | PartsIn<Rest>
  : never;

/** One kind of step: how it is written, what it does, and its plain words. */
export interface StepRow<Name extends keyof Parts = keyof Parts> {
  /** As in `add <value> to <to>`. It is read and printed by this. `a|an` is either word, and is printed as the first. */
  form: string;
  example: string;
  /** It puts the rest of its mark off until later, and so cannot stand inside `if` or `for each`. */
  delays?: Delay["is"];
  /** It changes nothing itself: it names a value, or decides which other steps are done. */
  steers?: true;
  /** It can end its mark early, and so decides whether the later steps are done. */
  ends?: true;
  /** Checks what the form cannot, and returns any names that the step gives. `earlier` is the steps before it. */
  check?(parts: Pick<Parts, Name>, context: StepContext, earlier: readonly Step[]): Local | Local[] | undefined;
  /** Returns an ending only if its mark is to go no further. It fails by throwing. */
  run(parts: Pick<Parts, Name>, scope: StepScope, run: Run, step: Step): Ending | undefined;
  /** It is given its parts in words. What it returns follows "The Speaker would". */
  words(parts: { [Each in Name]: Each extends "group" ? GroupWords : string }): string;
}

/** Gives a row's functions the types of the parts that its form names. */
export function step<Form extends string>(row: StepRow<PartsIn<Form>> & { form: Form }): StepRow {
  return row;
}

/** A step adds to `locals` the name that it gives. */
export type StepScope = Working & { locals: Map<string, Held> };

/** Holdings that steps can change. The game itself changes only when an event records the result. */
interface ChangingHoldings extends Holdings {
  write(holding: Holding, owner: Owner, value: Held): void;
  /** Returns the new thing's name, or null if the one asked for is taken. */
  make(kind: ThingKind, name: string | null): string | null;
  /** False for a thing that a table lists, which only an amendment can remove. */
  remove(kind: ThingKind, name: string): boolean;
}

/** Steps as they are being run: what they may use, and all that they have done so far. */
export interface Run extends CalledFor {
  holdings: ChangingHoldings;
  /** The steps that reach a secret, whose dice are never shown. */
  secretSteps: ReadonlySet<Step>;
  throwDie(secret: boolean, sides: number, lot?: (face: number) => Drawn): number;
  /** Whether a step fails if it cannot take all that it asks for. After a die, it always takes what there is. */
  exact: boolean;
  /** A die was thrown or a lot drawn. */
  hasThrown: boolean;
  /** How many more waits and questions may be begun. */
  room: Record<Delay["is"], number>;
  isUndecided(proposal: number): boolean;
}

/** What steps have called for, besides changes to holdings. */
export interface CalledFor {
  voided: Set<number>;
  winners: Set<number>;
  reminders: string[];
  /** Each route that a `let` has named, with its stops in order. */
  ways: (readonly string[])[];
  /** By its words, the players whom each message is for. */
  messages: Map<string, Set<number>>;
}

/** Why steps went no further than `step`. */
export type Ending = { step: Step } & (
  | { kind: "failed"; failure: StepFailure }
  /** By an `only if`, and by a `stop unless`. */
  | { kind: "refused" | "stopped"; unmet: Unmet }
  | { kind: "delayed"; delay: Delay }
);

/** What the rest of a mark waits for. `length` is in milliseconds. */
export type Delay =
  | { is: "wait"; length: number }
  /** `options` is null where the answers are FOR and AGAINST. */
  | { is: "question"; length: number; asked: readonly number[]; toAll: boolean; options: Options | null };

export interface Options {
  /** The name of a kind of thing. Null for players. */
  kind: string | null;
  values: Held[];
}

/** The one condition that did not hold, and what its parts came to. */
export interface Unmet {
  condition: Formula;
  values: { part: Formula; value: Value }[];
  /** What its slots were filled with, by key. */
  slots: [string, Held][];
}

/** Why a step could not be done. Each reason has its wording in `templates/phrases/act.yaml`. */
export type StepFailure =
  | { reason: "not-enough"; name: string; owner: Owner; has: Amount; wanted: Amount }
  | { reason: "negative"; name: string }
  | { reason: "no-room"; name: string; isBag: boolean }
  | { reason: "name-taken" | "listed-thing"; name: string; kind: string }
  | { reason: "delay-out-of-range"; delay: Delay["is"]; days: number }
  | { reason: "too-many-delays"; delay: Delay["is"] }
  | { reason: "not-undecided"; proposal: number }
  | { reason: "holding-gone" }
  | FormulaFailure;

/** The steps, each followed by those inside it. */
export function everyStep(steps: readonly Step[]): Step[] {
  return steps.flatMap((each) => [each, ...everyStep(each.parts.steps ?? [])]);
}

export function placesOf({ parts: { from, to } }: Step): HeldFormula[] {
  return [from, to].filter((place) => place !== undefined);
}

/** The formulas that the step itself works out. */
export function formulasOf(step: Step): Formula[] {
  const { value, condition, player, group, duration, asked } = step.parts;
  const owners = placesOf(step).map(({ owner }) => owner);
  return [value, condition, player, group?.where, duration?.amount, asked?.player, ...owners].flatMap(
    (each) => each ?? [],
  );
}

/** The keys of the slots and other local names that the steps use. */
export function namesUsedBy(steps: readonly Step[]): Set<string> {
  const parts = everyStep(steps).flatMap(formulasOf).flatMap(subformulas);
  return new Set(parts.flatMap((part) => (part.is === "local" ? part.local.key : [])));
}
