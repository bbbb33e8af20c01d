import { nameOf } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Grant } from "../../rules/marks/grants.ts";
import { type Holding, SCORE } from "../../rules/marks/holding.ts";
import { type Bag, type Held, wordKey } from "../../rules/marks/values.ts";
import { groupBy } from "../../text/group-by.ts";
import { say } from "../wording/templates.ts";

/** What a person must type for a value of this holding. */
export function sayExpected({ kind }: Pick<Holding, "kind">): string {
  return say("holding", `expected-${kind}`, LIMITS);
}

/** A value as mail and pages show it. */
export function sayHeld(held: Held, playerName: (player: number) => string): string {
  if (held.kind === "yes-no") return say("holding", held.value ? "is-true" : "is-false");
  if (held.kind === "bag") return sayThings(held.value) || say("holding", "nothing");
  if (held.kind === "player") return held.value === null ? say("holding", "nobody") : playerName(held.value);
  return String(held.value) || say("holding", "blank");
}

/** The same, with the names that this game's players have now. */
export function sayHeldIn(game: Game, held: Held): string {
  return sayHeld(held, (id) => nameOf(game, id));
}

/** "Bo", "Mill", "every player" or "the game". */
export function sayOwner(game: Game, owner: Grant["owner"]): string {
  if (owner.is === "player") return nameOf(game, owner.id);
  if (owner.is === "every thing") return say("holding", "every-thing", owner);
  return owner.is === "thing" ? owner.name : say("holding", owner.is === "game" ? "the-game" : "every-player");
}

/** "Hat, 3 × Map", or nothing at all for an empty bag. */
export function sayThings(bag: Bag): string {
  const alike = [...groupBy(bag, wordKey).values()];
  return alike.map(({ 0: thing, length }) => (length > 1 ? `${length} × ${thing}` : thing)).join(", ");
}

/** "3 Shells", "1 point" or "Hat (Cargo)". A name is left as it was declared, since not every plural ends in "s". */
export function sayAmount({ kind, value }: Held, name: string): string {
  if (kind === "bag") return say("holding", "things", { things: sayThings(value), name });
  return say("holding", name === SCORE.name ? "points" : "amount", { amount: Number(value), name });
}
