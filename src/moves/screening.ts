import type { Refusal } from "../game/decision.ts";
import { isMember } from "../game/people.ts";
import { tooLong } from "../game/proposing.ts";
import type { Requirements, Situation } from "./verb.ts";

interface ScreenedMove extends Situation {
  needs: Requirements;
  wellFormed: boolean;
}

type Check = (move: ScreenedMove) => Refusal | false | null;

/** The first that fails gives the refusal, so a sender is not told how to write what they may not do. */
const CHECKS: readonly Check[] = [
  ({ needs, actor }) => needs.who === "moderator" && !actor.moderator && { reason: "moderators-only" },
  ({ needs, actor }) => needs.who === "member" && !isMember(actor) && { reason: "members-only" },
  ({ needs, wellFormed }) => !wellFormed && { reason: "usage", usage: needs.usage },
  ({ needs, reason }) => needs.reason === "required" && !reason && { reason: "needs-reason", usage: needs.usage },
  ({ needs, text }) => needs.text === "required" && !text.trim() && { reason: "needs-text", usage: needs.usage },
  ({ needs, game: { stage } }) =>
    !needs.anyTime && stage.kind === "before-start" && { reason: "not-started", start: stage.deadline },
  ({ needs, game: { stage } }) => !needs.anyTime && stage.kind === "over" && { reason: "game-over" },
  ({ text }) => tooLong("text", text),
  ({ reason }) => tooLong("reason", reason),
  ({ needs, actor }) => needs.who === "player" && !actor.player && { reason: "players-only" },
];

export function screenMove(situation: Situation, needs: Requirements, wellFormed: boolean): Refusal | null {
  const move = { needs, wellFormed, ...situation };
  for (const check of CHECKS) {
    const refusal = check(move);
    if (refusal) return refusal;
  }
  return null;
}
