import { unmatched } from "../unmatched.ts";
import type { NameGroup } from "../vocabulary.ts";

/** In "each thing has", "thing" stands for the name of a kind. */
export const DECLARATIONS = [
  "each player has",
  "each player secretly has",
  "the game has",
  "score is called",
  "table",
  "map",
  "each thing has",
] as const;

const VOTE = ["game", "proposal", "count", "outcome", "player", "ballot"] as const;

/** The marks of timed effects, each with the names that its steps may use. */
export const TIMINGS = {
  "each week": ["game"],
  "each week for each player": ["game", "player"],
  "each day": ["game"],
  "each day for each player": ["game", "player"],
  "each month": ["game"],
  "each month for each player": ["game", "player"],
  "on each result": VOTE,
  "on each ballot": VOTE,
  "on joining": ["game", "player"],
  "on enactment": ["game", "player"],
} satisfies Record<string, readonly NameGroup[]>;

const RULE_CONDITIONS = ["repealed when", "applies only if", "section applies only if"] as const;

/** The marks that make the Speaker keep and do things. Unlike terms they have no default, and all of them count. */
export const MECHANIC_NAMES = [
  ...DECLARATIONS,
  "action",
  ...(Object.keys(TIMINGS) as Timing[]),
  ...RULE_CONDITIONS,
] as const;

export type MechanicName = (typeof MECHANIC_NAMES)[number];
export type RuleConditionName = (typeof RULE_CONDITIONS)[number];
export type Timing = keyof typeof TIMINGS;

/** A mark of a rule in force. */
export interface RuleMark {
  /** In lower case. */
  name: string;
  value: string;
  rule: string;
  /** For `each Crop has`: the kind's name, as it is written. */
  thingKind?: string;
  /** For `table` and `map`: the cells of the table that follows, the heading first. */
  rows?: string[][];
}

export function readsTable({ name }: Pick<RuleMark, "name">): boolean {
  return name === "table" || name === "map";
}

/** `before give` or `after give`. */
export function isHookMark({ name }: Pick<RuleMark, "name">): boolean {
  return /^(?:before|after) \S/.test(name);
}

/** Weeks and turns end alike, so a game played in turns may say so. */
export function mechanicNamed(name: string): MechanicName | "hook" | undefined {
  if (isHookMark({ name })) return "hook";
  const weekly = name.replace(/^each turn/, "each week");
  return MECHANIC_NAMES.find((each) => each === weekly) ?? (/^each .+ has$/.test(name) ? "each thing has" : undefined);
}

/** The same for two marks that say the same, in whichever rules they stand. */
export function markKey({ name, value, rows }: RuleMark): string {
  return JSON.stringify([name, value, rows]);
}

/** The marks of `all` that `others` lacks. */
export function marksNotIn(all: readonly RuleMark[] = [], others: readonly RuleMark[] = []): RuleMark[] {
  return unmatched(all, others, markKey);
}
