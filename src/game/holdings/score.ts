import { SCORE } from "../../rules/marks/holding.ts";
import { playerOwner } from "../../rules/marks/owner.ts";
import { heldNumber } from "../../rules/marks/values.ts";
import type { Game } from "../state.ts";
import type { GivenValue } from "./founding.ts";
import type { HoldingChange } from "./ledger.ts";
import { heldIn, putHeld } from "./state.ts";

export function scoreOf({ holdings }: Game, player: number): number {
  return Number(heldIn(holdings.values, SCORE.key, playerOwner(player))?.value ?? 0);
}

export function addPoints(game: Game, player: number, points: number): void {
  putHeld(game.holdings.values, SCORE.key, playerOwner(player), heldNumber(scoreOf(game, player) + points));
}

export function changesScore({ holding }: Pick<HoldingChange, "holding">): boolean {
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
