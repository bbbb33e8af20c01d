import { isExistence } from "../../rules/things/thing-kind.ts";
import type { Act, Message } from "../holdings/acts.ts";
import type { HoldingChange, LedgerCause } from "../holdings/ledger.ts";
import { addPoints } from "../holdings/score.ts";
import { type ActionUse, type EffectNotice, type HoldingsState, putHeld } from "../holdings/state.ts";
import type { Award } from "../proposal.ts";
import type { Game } from "../state.ts";

export function applyChanges(holdings: HoldingsState, changes: readonly HoldingChange[]): void {
  for (const { holding, owner, before, after, number } of changes) {
    putHeld(holdings.values, holding, owner, after);
    if (!isExistence(holding)) continue;
    const { count = 0, lastNumber = 0 } = holdings.made[holding] ?? {};
    holdings.made[holding] = {
      count: count + Number(!before) - Number(!after),
      lastNumber: Math.max(lastNumber, number ?? 0),
    };
  }
}

export const HOLDING_EVENTS = {
  HoldingsChanged({ holdings }: Game, { changes }: { changes: HoldingChange[]; cause: LedgerCause }): void {
    applyChanges(holdings, changes);
  },
  PointsAwarded(game: Game, { awards }: { awards: Award[]; proposal: number | null; reason: string | null }): void {
    for (const { player, points } of awards) addPoints(game, player, points);
  },
  ActionUsed({ holdings }: Game, { player, use }: { player: number; use: ActionUse }): void {
    holdings.uses[player] = [...(holdings.uses[player] ?? []).filter(({ action }) => action !== use.action), use];
  },
  DiceThrown({ holdings }: Game, { player, open, secret }: { player: number; open: number; secret: number }): void {
    holdings.thrown[player] = { open, secret };
  },
  ActDone({ holdings }: Game, { act, at }: { act: Act; at: number }): void {
    holdings.nextAct = act.id + 1;
    // What a timed effect does is told with the results.
    if (act.kind !== "effect") holdings.unannounced ??= { act: act.id, at };
  },
  ActsAnnounced({ holdings }: Game, { at }: { at: number }): void {
    holdings.unannounced = null;
    holdings.announcedAt = at;
  },
  /** It changes nothing in the game, and is what the mail to those players is made from. */
  PlayersTold(_game: Game, _told: { players: number[]; message: Message }): void {},
  /** A notice that repeats an earlier one only adds its players to that. */
  EffectNoticed({ holdings }: Game, { notice }: { notice: EffectNotice }): void {
    // Thousands of waits can fail alike, each for a thing of its own, so failures are compared by their reason alone.
    const gist = (each: EffectNotice): string =>
      JSON.stringify({ ...each, players: [], ...(each.kind !== "reminder" && { failure: each.failure?.reason }) });
    const same = holdings.notices.find((each) => gist(each) === gist(notice));
    if (same) same.players.push(...notice.players);
    else holdings.notices.push({ ...notice, players: [...notice.players] });
  },
  DiceSealed({ holdings }: Game, { round, hash }: { round: number; hash: string }): void {
    holdings.seal = { round, hash };
    holdings.thrown = {};
    holdings.notices = holdings.notices.filter((notice) => notice.round >= round - 1);
  },
  DiceUnsealed({ holdings }: Game, { round }: { round: number; seed: string }): void {
    const earlier = holdings.unsealed?.round === round ? holdings.unsealed.seeds : 0;
    holdings.unsealed = { round, seeds: earlier + 1 };
    holdings.seal = null;
  },
};
