import type { Doubt } from "../rules/plan.ts";
import type { Events, GameEvent } from "./events.ts";
import type { HoldingsRefusal } from "./holdings/outcomes.ts";
import type { CitedFormula } from "./proposal.ts";

export type Decision = { kind: "accepted"; events: Events } | Refused;

export interface Refused {
  kind: "refused";
  refusal: Refusal;
}

/** A sender's mistake. Each reason has its wording in `templates/phrases/refusal.yaml`. */
export type Refusal =
  | { reason: "not-started"; start: number }
  | { reason: "game-over" | "players-only" | "members-only" | "moderators-only" | "unknown-command" }
  | { reason: "usage" | "needs-reason" | "needs-text"; usage: string }
  | { reason: "no-such-proposal"; proposal: number; open: number[] }
  | { reason: "not-open-yet" | "too-late" | "superseded" | "not-seen-yet"; proposal: number }
  | { reason: "not-yours" | "already-open"; proposal: number }
  | { reason: "already-decided" | "not-published"; proposal: number }
  | { reason: "no-title" | "no-text" | "changing-over" | "already-moved" }
  | { reason: "too-long"; what: "title" | "type" | "text" | "reason"; length: number; limit: number }
  | { reason: "over-limit"; limit: number; rule: string | null }
  | { reason: "not-your-turn"; mover: string | null }
  | ({ reason: "inadmissible" } & CitedFormula)
  | { reason: "holdings"; detail: HoldingsRefusal }
  | { reason: "cannot-apply"; doubt: Doubt }
  | { reason: "empty-office"; name: string; proposal: number }
  | { reason: "no-such-player" | "no-such-applicant" | "name-reserved" | "bad-name" | "already-playing"; name: string }
  | { reason: "name-taken"; name: string; like: string }
  | { reason: "bad-address" | "address-taken"; address: string }
  | { reason: "joining-closed" | "already-applied" | "too-many-addresses" }
  | { reason: "already-so" }
  | { reason: "already-made" | "overridden" }
  | { reason: "list-address"; address: string }
  | { reason: "bad-time"; text: string }
  | { reason: "not-later"; deadline: number }
  | { reason: "no-such-point" | "already-ruled" | "own-point"; point: number }
  | { reason: "no-ruling-to-appeal"; point: number }
  | { reason: "already-appealed"; point: number; proposal: number }
  | { reason: "appeal-is-exact" | "count-pending"; proposal: number }
  | { reason: "too-many-points"; limit: number }
  | { reason: "no-such-rule"; rule: string }
  | { reason: "no-such-recipe"; name: string }
  | { reason: "no-such-round"; round: number }
  | { reason: "not-set-aside"; mail: number }
  | { reason: "no-open-vote" | "nothing-to-confirm" | "request-lapsed" | "reading-lapsed" }
  | { reason: "too-many-requests" | "too-many-queries" | "answers-too-long" }
  | { reason: "too-many-moves"; moves: number; limit: number }
  | { reason: "too-much-text"; length: number; limit: number }
  | { reason: "too-large"; megabytes: number };

export function accept(...events: GameEvent[]): Decision {
  return { kind: "accepted", events };
}

export function acceptAll(events: Events): Decision {
  return { kind: "accepted", events };
}

export function refuse(refusal: Refusal): Refused {
  return { kind: "refused", refusal };
}
