import type { Events } from "../../../game/events.ts";
import { termsAfter } from "../../../game/interpret.ts";
import type { Game } from "../../../game/state.ts";
import { planWarnings } from "../../../game/warnings.ts";
import type { ClearPlan } from "../../../rules/plan.ts";
import type { Accepted } from "../../verb.ts";

/** Accepts the moderator's edits, with the warnings that a player would be given for the same. */
export function acceptEdits(game: Game, plan: ClearPlan, events: Events): Accepted {
  const terms = { before: game.terms, after: termsAfter(game, plan) };
  return { kind: "accepted", events, review: { plan, warnings: planWarnings(game, plan), terms } };
}
