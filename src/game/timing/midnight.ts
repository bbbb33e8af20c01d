import { DateTime } from "luxon";
import { mechanicsOf } from "../../rules/terms.ts";
import { isTimed, zoneOf } from "../calendar.ts";
import type { Events } from "../events.ts";
import type { Game } from "../state.ts";

/** Keeps the next midnight due while play goes on and the rules have marks for it, and at no other time. */
export function* followMidnight(game: Game, at: number): Events {
  const { midnight } = game.timing;
  const isNeeded =
    !game.pause &&
    isTimed(game.stage.kind) &&
    mechanicsOf(game.terms).timed.some(({ is }) => /^each (?:day|month)/.test(is));
  // A midnight that has passed is not moved on until its effects have run.
  if (isNeeded && midnight !== null && midnight <= at) return;
  const next = isNeeded ? midnightAfter(game, at) : null;
  if (next !== midnight) yield { type: "MidnightSet", midnight: next };
}

export function midnightAfter(game: Game, at: number): number {
  return DateTime.fromMillis(at, { zone: zoneOf(game) })
    .plus({ days: 1 })
    .startOf("day")
    .toMillis();
}
