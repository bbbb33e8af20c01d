import type { Grant } from "../../rules/marks/grants.ts";
import { SCORE } from "../../rules/marks/holding.ts";
import { playerOwner } from "../../rules/marks/owner.ts";
import { heldNumber } from "../../rules/marks/values.ts";
import type { GivenValue } from "./founding.ts";
import type { HoldingChange } from "./ledger.ts";
import { type HeldValues, heldIn, putHeld } from "./state.ts";

export function scoreOf({ holdings }: { holdings: { values: HeldValues } }, player: number): number {
  return Number(heldIn(holdings.values, SCORE.key, playerOwner(player))?.value ?? 0);
}

export function addPoints(game: { holdings: { values: HeldValues } }, player: number, points: number): void {
  putHeld(game.holdings.values, SCORE.key, playerOwner(player), heldNumber(scoreOf(game, player) + points));
}

export function changesScore({ holding }: Grant | Pick<HoldingChange, "holding">): boolean {
  return holding === SCORE.key;
}

/** The scores of a game file's players, who get the ids 1, 2 and so on. */
export function givenScores(players: readonly { score: number }[]): GivenValue[] {
  return players.map(({ score }, index) => ({
    owner: playerOwner(index + 1),
    holding: SCORE.key,
    value: heldNumber(score),
  }));
}
