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
import type { Task } from "./task.ts";

/** A decided proposal that awaits the moderator, with the quickest way to settle it against the rules as they now are. */
export function settlementTask(visible: Visible, proposal: VisibleProposal, waiting: Waiting, takenBy: TakenBy): Task {
  const { game, history } = visible;
  const planning = { past: history, takenBy };
  const { number, title, text, draft } = proposal;
  const { reason } = waiting;
  const isToUndo = reason === "no-longer-adopted" || reason === "lost-its-ground";
  const currentPlan = isToUndo || reason === "behind" ? null : planFor(game, planning, proposal, editsOf(proposal));
  const suggestion = currentPlan && suggestionFor(visible, planning, proposal, currentPlan);
  const fitsNow = suggestion?.command === "as written";
  const current =
    waiting.reason === "doubt" && proposal.plan.kind === "doubtful" && currentPlan?.kind === "doubtful"
      ? currentPlan
      : waiting;
  const why =
    fitsNow && reason === "doubt"
      ? say("task", "fits-now")
      : sayWaiting(game, "doubt" in current ? { reason: "doubt", doubt: current.doubt } : waiting, sayCause);
  const offer = isToUndo
    ? undoing(visible, number)
    : editsToOffer(game, proposal.plan, suggestion ? null : currentPlan);
  const command = suggestion?.command ?? null;
  return {
    id: `settle ${number} ${reason}${fitsNow && reason === "doubt" ? " as written" : ""}`,
    text: say("task", isToUndo ? "undo" : reason === "behind" ? "behind" : "settle", { number, title, why, command }),
    brief: say("task", "settle-in-brief", {
      number,
      title,
      command,
      ahead: "proposal" in waiting && !isToUndo ? waiting.proposal : null,
    }),
    ...(suggestion && { suggestion }),
    exhibits: [
      { lead: say("task", "whole-proposal"), text, toCopy: false },
      ...(draft ? [{ lead: say("task", "its-draft"), text: draft.text, toCopy: false }] : []),
      ...(offer ? [{ lead: say("task", offer.lead), text: `settle ${number}\n${offer.edits}`, toCopy: true }] : []),
    ],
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

/** Edits that the moderator can copy into a `settle` command. */
interface ReadyEdits {
  lead: "understood" | "as-voted" | "undoing";
  edits: string;
}

function undoing({ history }: Visible, number: number): ReadyEdits | null {
  return history.versionsMadeBy(number).length > 0 ? { lead: "undoing", edits: `Undo Proposal ${number}.` } : null;
}

function editsToOffer(game: Game, voted: Plan, currentPlan: Plan | null): ReadyEdits | null {
  if (currentPlan?.kind !== "doubtful") return null;
  if (voted.kind === "doubtful")
    return currentPlan.understood ? { lead: "understood", edits: currentPlan.understood } : null;
  const context = { rules: rulesInForce(game), players: currentPlayers(game), sections: game.sections };
  return { lead: "as-voted", edits: printPlan(voted, context) };
}
