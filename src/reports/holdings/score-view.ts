import { scoreOf } from "../../game/holdings/score.ts";
import { allPlayers } from "../../game/people.ts";
import type { Game, Player } from "../../game/state.ts";
import { say, signed } from "../wording/templates.ts";

export interface ScoreRow {
  id: number;
  name: string;
  standing: Player["standing"];
  /** The name, marked where the player is idle or has left. */
  label: string;
  score: number;
  /** "+3", or nothing. */
  change: string;
  bar: string;
}

const LONGEST_BAR = 30;

/** Highest first. `gains` is by player id. One who has left stays on the chart while they have a score. */
export function scoreRows(game: Game, gains: ReadonlyMap<number, number> = new Map()): ScoreRow[] {
  const players = allPlayers(game)
    .map((player) => ({ ...player, score: scoreOf(game, player.id) }))
    .filter(({ standing, score }) => standing !== "left" || score !== 0);
  const scale = LONGEST_BAR / players.reduce((most, { score }) => Math.max(most, Math.abs(score)), LONGEST_BAR);
  return players
    .sort((a, b) => b.score - a.score || a.id - b.id)
    .map(({ id, name, standing, score }) => ({
      id,
      name,
      standing,
      label: standing === "active" ? name : say("word", standing, { name }),
      score,
      change: gains.get(id) ? signed(gains.get(id) ?? 0) : "",
      bar: (score < 0 ? "." : "#").repeat(Math.ceil(Math.abs(score) * scale)),
    }));
}
