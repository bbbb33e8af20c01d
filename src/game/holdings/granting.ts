import type { Grant } from "../../rules/marks/grants.ts";
import type { Holdings } from "../../rules/marks/holding.ts";
import { isPlayer, type Owner, playerOwner, thingOwner } from "../../rules/marks/owner.ts";
import { addTo, asAmount, takeFrom } from "../../rules/steps/amounts.ts";
import { currentPlayers } from "../people.ts";
import type { Game } from "../state.ts";
import { holdingsOf } from "./current.ts";
import type { HoldingChange } from "./ledger.ts";
import { PendingHoldings } from "./pending-holdings.ts";
import { changesScore } from "./score.ts";

/** The first grant whose holding or thing is gone, or whose holding is no longer of its kind. */
export function staleGrant(grants: readonly Grant[], holdings: Holdings): Grant | undefined {
  return grants.find(({ holding: key, owner, value }) => {
    const holding = holdings.declared.keptUnder(key);
    const isGone = owner.is === "thing" && holdings.thingNamed(owner.kind, owner.name) === null;
    return !holding || isGone || holding.kind !== value.kind || (holding.owner === "game") !== (owner.is === "game");
  });
}

/** A player who has left gets nothing. */
function receivers(game: Game, owner: Grant["owner"]): Owner[] {
  const players = currentPlayers(game).map(({ id }) => playerOwner(id));
  if (owner.is === "every player") return players;
  if (owner.is === "player") return players.filter((each) => isPlayer(each, owner.id));
  if (owner.is !== "every thing") return [owner];
  const names = holdingsOf(game).things(owner.kind);
  return names.map((name) => thingOwner({ name: owner.kind }, name));
}

/** A grant never fails: it takes no more than its owner has, and adds no more than there is room for. */
export function grantedChanges(game: Game, grants: readonly Grant[]): HoldingChange[] {
  const pending = new PendingHoldings(holdingsOf(game));
  for (const { verb, holding: key, owner, value } of grants) {
    const holding = pending.declared.keptUnder(key);
    if (!holding) continue;
    for (const each of receivers(game, owner)) {
      const held = pending.read(holding, each);
      if (verb === "set") pending.write(holding, each, value);
      else if (verb === "add") pending.write(holding, each, addTo(asAmount(held), asAmount(value)).sum);
      else pending.write(holding, each, takeFrom(asAmount(held), asAmount(value)).left);
    }
  }
  return pending.changes();
}

/** What a proposal's grants of score add up to for some of the players. */
export function pointsGranted(game: Game, grants: readonly Grant[], counts: (player: number) => boolean): number {
  return grants.filter(changesScore).reduce((sum, { verb, owner, value }) => {
    const players = receivers(game, owner).filter((each) => each.is === "player" && counts(each.id));
    return sum + players.length * Number(value.value) * (verb === "take" ? -1 : 1);
  }, 0);
}
