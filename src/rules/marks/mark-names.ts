import { unmatched } from "../unmatched.ts";

export const DECLARATIONS = ["each player has", "each player secretly has", "the game has", "score is called"] as const;
/** Each declares a kind of thing. In the last, "thing" stands for the kind's name. */
export const THING_MARKS = ["table", "map", "each thing has"] as const;
const TIMINGS = [
  ...(["each week", "each week for each player", "each day", "each day for each player"] as const),
  ...(["each month", "each month for each player"] as const),
  ...(["on each result", "on each ballot", "on joining", "on enactment"] as const),
] as const;

const RULE_CONDITIONS = ["repealed when", "applies only if", "section applies only if"] as const;

/** The marks that make the Speaker keep and do things. Unlike terms they have no default, and all of them count. */
export const MECHANIC_NAMES = [...DECLARATIONS, ...THING_MARKS, "action", ...TIMINGS, ...RULE_CONDITIONS] as const;

export type MechanicName = (typeof MECHANIC_NAMES)[number];
export type RuleConditionName = (typeof RULE_CONDITIONS)[number];
export type Timing = (typeof TIMINGS)[number];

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
