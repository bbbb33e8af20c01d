import type { Planning } from "../../game/interpret.ts";
import { editsOf, likelyPlan, planFor } from "../../game/interpret.ts";
import { currentPlayers } from "../../game/people.ts";
import type { Waiting } from "../../game/proposal.ts";
import { type Game, rulesInForce } from "../../game/state.ts";
import { printPlan } from "../../rules/amendment/print.ts";
import type { TakenBy } from "../../rules/marks/phrase-overlap.ts";
import type { ClearPlan, Plan } from "../../rules/plan.ts";
import type { Visible } from "../../views/visible.ts";
import type { VisibleProposal } from "../../views/visible-game.ts";
import { type ProposalView, proposalView, sayGuesses } from "../lawmaking/proposal-view.ts";
import { sayCause, sayWaiting } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import type { Exhibit, Task } from "./task.ts";

/** A decided proposal that awaits the moderator, with the quickest way to settle it against the rules as they now are. */
export function settlementTask(visible: Visible, proposal: VisibleProposal, waiting: Waiting, takenBy: TakenBy): Task {
  const { game, history } = visible;
  const planning = { past: history, takenBy };
  const { number, title, text, draft } = proposal;
  const { reason } = waiting;
  const isToUndo = reason === "no-longer-adopted" || reason === "lost-its-ground";
  const currentPlan = isToUndo || reason === "behind" ? null : planFor(game, planning, proposal, editsOf(proposal));
  const suggestion = currentPlan && suggestionFor(visible, planning, proposal, currentPlan);
  const command = suggestion?.command ?? null;
  const fitsNow = reason === "doubt" && command === "as written";
  // The doubt is given as it stands today, since the rules may have changed since the vote.
  const isStillDoubtful = reason === "doubt" && proposal.plan.kind === "doubtful" && currentPlan?.kind === "doubtful";
  const cause = isStillDoubtful ? { reason, doubt: currentPlan.doubt } : waiting;
  const why = fitsNow ? say("task", "fits-now") : sayWaiting(game, cause, sayCause);
  return {
    id: `settle ${number} ${reason}${fitsNow ? " as written" : ""}`,
    text: say("task", isToUndo ? "undo" : reason === "behind" ? "behind" : "settle", { number, title, why, command }),
    brief: say("task", "settle-in-brief", {
      number,
      title,
      command,
      ahead: "proposal" in waiting && !isToUndo ? waiting.proposal : null,
    }),
    ...(suggestion && { suggestion }),
    exhibits: [
      { lead: say("task", "whole-proposal"), text },
      ...(draft ? [{ lead: say("task", "its-draft"), text: draft.text }] : []),
    ],
    toCopy: isToUndo ? undoing(visible, number) : editsToOffer(game, proposal, suggestion ? null : currentPlan),
  };
}

function suggestionFor(
  visible: Visible,
  planning: Planning,
  proposal: VisibleProposal,
  currentPlan: Plan,
): Task["suggestion"] {
  const { number } = proposal;
  // Only an undecided proposal is shown with all that it would do.
  const viewOf = (plan: ClearPlan): ProposalView =>
    proposalView(visible, { ...proposal, plan, status: "queued", draft: { text: "", by: "moderator" } });
  if (currentPlan.kind === "clear")
    return { number, command: "as written", guesses: [], proposal: viewOf(currentPlan) };
  const likely = proposal.plan.kind === "doubtful" && proposal.plan.likely;
  const plan = likelyPlan(visible.game, planning, proposal);
  if (!likely || plan?.kind !== "clear") return undefined;
  return { number, command: "as suggested", guesses: sayGuesses(likely), proposal: viewOf(plan) };
}

function settleCommand(number: number, lead: "understood" | "as-voted" | "undoing", edits: string): Exhibit {
  return { lead: say("task", lead), text: `settle ${number}\n${edits}` };
}

function undoing({ history }: Visible, number: number): Exhibit | null {
  const madeChanges = history.versionsMadeBy(number).length > 0;
  return madeChanges ? settleCommand(number, "undoing", `Undo Proposal ${number}.`) : null;
}

function editsToOffer(game: Game, { number, plan: voted }: VisibleProposal, currentPlan: Plan | null): Exhibit | null {
  if (currentPlan?.kind !== "doubtful") return null;
  if (voted.kind === "doubtful")
    return currentPlan.understood ? settleCommand(number, "understood", currentPlan.understood) : null;
  const context = { rules: rulesInForce(game), players: currentPlayers(game), sections: game.sections };
  return settleCommand(number, "as-voted", printPlan(voted, context));
}
