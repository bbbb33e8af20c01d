import type { DecisionContext } from "./context.ts";
import { type Decision, refuse } from "./decision.ts";
import { appealInstruction } from "./interpret.ts";
import type { Motion } from "./proposal.ts";
import { flawInMotion, newSubmission, submit } from "./proposing.ts";
import type { Game, Player } from "./state.ts";

/** The grounds are shown under the instruction, and never read as edits. */
export function appealMotion(point: number, grounds: string): Motion {
  return { title: `Overrule Point ${point}`, type: "Appeal", text: `${appealInstruction(point)}\n\n${grounds}` };
}

/** An appeal can be made out of turn, does not count towards the proposal limit, and need not be admissible. */
export function appeal(
  game: Game,
  context: DecisionContext,
  appellant: Player,
  { point, grounds, mail }: { point: number; grounds: string; mail: number | null },
): Decision {
  const recorded = context.past.point(point);
  if (!recorded) return refuse({ reason: "no-such-point", point });
  if (!recorded.ruling) return refuse({ reason: "no-ruling-to-appeal", point });
  // A ruling can be appealed once, but an appeal that was withdrawn or voided does not count.
  const earlier = recorded.appeal === null ? null : context.past.proposal(recorded.appeal);
  if (earlier && earlier.status !== "withdrawn" && earlier.status !== "void") {
    return refuse({ reason: "already-appealed", point, proposal: earlier.number });
  }
  const motion = appealMotion(point, grounds);
  const refusal = flawInMotion(motion);
  return refusal
    ? refuse(refusal)
    : submit(game, context, newSubmission(game, context, appellant, motion, mail, point));
}
