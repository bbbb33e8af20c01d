import { Effort } from "../rules/formula/numbers.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Holding } from "../rules/marks/holding.ts";
import type { Owner } from "../rules/marks/owner.ts";
import type { TakenBy } from "../rules/marks/phrase-overlap.ts";
import type { Held } from "../rules/marks/values.ts";
import type { RulesPast } from "../rules/plan.ts";
import type { Proposal } from "./proposal.ts";
import type { Moment, Poll, RecordedPoint } from "./state.ts";
import type { Wait } from "./timing/state.ts";

/** What a decision needs besides the live game. It is passed in, which keeps this folder pure. */
export interface DecisionContext extends Moment {
  past: Past;
  takenBy: TakenBy;
  /** The secret seed with this label, such as "proposal 101". */
  seedFor: (label: string) => string;
  /** All the timed effects of one close or one move share this allowance of work. */
  effort: Effort;
  /** Nothing will be recorded, and no player will know of it. */
  isDryRun?: boolean;
}

export function freshEffort(): Effort {
  return new Effort(LIMITS.effort.close);
}

/** What is no longer live but can still be corrected or overruled, and the waits, which are too many to keep live. */
export interface Past extends RulesPast {
  proposal(number: number): Proposal | null;
  poll(id: number): Poll | null;
  /** The waits that are running and will end soonest, in order. */
  firstWaits(most: number): Wait[];
  /** What each owner had of a holding when the rules last ended it, unless they have had it since. */
  endedValues(holding: Holding): { owner: Owner; held: Held }[];
  point(number: number): RecordedPoint | null;
  /** The id of the rule that had this number when the point was raised. */
  ruleNumberedWhenRaised(point: number, number: string): number | null;
}
