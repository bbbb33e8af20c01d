import { EVENT_HANDLERS, type GameEvent } from "./events.ts";
import type { Proposal } from "./proposal.ts";
import type { Game } from "./state.ts";

/** Applies an event in place. Returns the proposal that it changed, which may no longer be live. */
export function evolve(game: Game, event: GameEvent): Proposal | null {
  if (event.type === "GameCreated" || !Object.hasOwn(EVENT_HANDLERS, event.type)) {
    throw new Error(`A game cannot take the event ${event.type} here`);
  }
  const apply = EVENT_HANDLERS[event.type] as (game: Game, event: GameEvent) => Proposal | undefined;
  return apply(game, event) ?? null;
}
