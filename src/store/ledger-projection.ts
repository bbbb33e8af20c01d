import type { EventOf } from "../game/events.ts";
import type { Act } from "../game/holdings/acts.ts";
import { changeOf, differenceOf, type HoldingChange, type LedgerCause } from "../game/holdings/ledger.ts";
import { scoreOf } from "../game/holdings/score.ts";
import type { Game } from "../game/state.ts";
import { ownerKey, playerOwner } from "../rules/marks/owner.ts";
import { heldNumber } from "../rules/marks/values.ts";
import { scoreUnder } from "../rules/terms.ts";
import type { Database } from "./database.ts";

export interface Stamp {
  round: number;
  at: number;
}

export function projectChanges(
  database: Database,
  changes: readonly HoldingChange[],
  cause: LedgerCause,
  { round, at }: Stamp,
): void {
  const { why, rule = null, proposal = null, reason = null, act = null } = cause;
  for (const change of changes) {
    const { owner, holding, name, before, after, secret } = change;
    database.run(
      "INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      ...[ownerKey(owner), JSON.stringify(owner), holding, name],
      ...[differenceOf(change), JSON.stringify(before), JSON.stringify(after), Number(secret)],
      ...[why, rule, proposal, reason, act, round, at],
    );
  }
}

/** `game` has had the awards already, so each score is worked back from there. */
export function projectAwards(database: Database, game: Game, event: EventOf<"PointsAwarded">, stamp: Stamp): void {
  const { awards, proposal, reason } = event;
  const score = scoreUnder(game.terms);
  const scores = new Map(awards.map(({ player }) => [player, scoreOf(game, player)]));
  for (const { player, points } of awards) scores.set(player, (scores.get(player) ?? 0) - points);
  for (const { player, points, why, rule } of awards) {
    const before = scores.get(player) ?? 0;
    scores.set(player, before + points);
    const change = changeOf(score, playerOwner(player), heldNumber(before), heldNumber(before + points));
    projectChanges(database, [change], { why, rule, proposal, reason }, stamp);
  }
}

export function projectAct(database: Database, act: Act, { round, at }: Stamp): void {
  const forModerator = act.kind === "announcement" || (act.kind === "action" && act.reminders.length > 0);
  const flags = [Number(forModerator), Number(act.throws.length > 0)];
  database.run(
    "INSERT INTO acts VALUES (?, ?, ?, ?, ?)",
    act.id,
    round,
    ...flags,
    JSON.stringify({ ...act, round, at }),
  );
}
