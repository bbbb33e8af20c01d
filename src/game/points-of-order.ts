import { findMentions } from "../rules/mentions.ts";
import { choice } from "../rules/terms.ts";
import type { DecisionContext } from "./context.ts";
import { accept, type Decision, type Refusal, refuse } from "./decision.ts";
import { rollDie } from "./dice.ts";
import { announce, type Events } from "./events.ts";
import { activePlayers, nameOrNull, playerWithId } from "./people.ts";
import type { Proposal } from "./proposal.ts";
import { type Game, type Player, type PointOfOrder, ruleInForce } from "./state.ts";
import { playersAfter } from "./turn-order.ts";

/** How many undecided points one player may have. There is a limit because each point is mailed to all. */
const MOST_UNRULED = 3;

/**
 * Chooses a point's judge, and returns null for the moderator. The caller never judges. Nor does a player whose ruling
 * on this point was overruled, unless there is nobody else. Where the term names such a player, the one before them
 * judges.
 */
function pickJudge(game: Game, seed: string, caller: Player, overruled: readonly (number | null)[]): number | null {
  const eligible = (players: Player[]): number[] => {
    const others = players.map(({ id }) => id).filter((id) => id !== caller.id);
    const fresh = others.filter((id) => !overruled.includes(id));
    return fresh.length > 0 ? fresh : others;
  };
  const backwardsFrom = (id: number): number | null => eligible(playersAfter(game, id)).at(-1) ?? null;
  const { previousMover } = game.rotation;
  const judge = choice(game.terms, "judge");
  if (judge === "random") {
    const lots = eligible(activePlayers(game));
    return lots[rollDie(seed, `judge${overruled.length + 1}`, lots.length) - 1] ?? null;
  }
  if (judge === "previous mover" && game.stage.mover !== null && previousMover !== null)
    return backwardsFrom(previousMover);
  const callerIsOnlyModerator = game.moderators.every((address) => caller.addresses.includes(address));
  return callerIsOnlyModerator && game.moderators.length > 0 ? backwardsFrom(caller.id) : null;
}

export function raisePoint(game: Game, { seedFor }: DecisionContext, caller: Player, text: string): Decision {
  const unruled = Object.values(game.pointsOfOrder).filter((point) => point.caller === caller.id && !point.ruling);
  if (unruled.length >= MOST_UNRULED) return refuse({ reason: "too-many-points", limit: MOST_UNRULED });
  const { point } = game.next;
  const judge = pickJudge(game, seedFor(`point ${point}`), caller, []);
  return accept(
    { type: "PointOpened", point, caller: caller.id, text, round: game.stage.round, judge },
    announce({ kind: "point-raised", point, name: caller.name, judge: nameOrNull(game, judge), text }),
  );
}

export function unruledPoint(game: Game, number: number): PointOfOrder | Refusal {
  const point = game.pointsOfOrder[number];
  if (point && !point.ruling) return point;
  return { reason: number > 0 && number < game.next.point ? "already-ruled" : "no-such-point", point: number };
}

/** The numbers of the points that have a ruling which stands. */
export function ruledPoints(game: Game): number[] {
  const all = Array.from({ length: game.next.point - 1 }, (_, index) => index + 1);
  return all.filter((number) => game.pointsOfOrder[number]?.ruling !== null);
}

/** A cited number means the rule that had it when the point was raised or, if none did, the one that has it now. */
export function giveRuling(
  game: Game,
  { past }: DecisionContext,
  point: PointOfOrder,
  judge: number | null,
  text: string,
): Decision {
  const cited = findMentions(`${point.text}\n\n${text}`).flatMap(
    ({ number }) => past.ruleNumberedWhenRaised(point.number, number) ?? ruleInForce(game, number)?.id ?? [],
  );
  return accept(
    { type: "RulingGiven", point: point.number, text, judge, cites: [...new Set(cited)] },
    announce({ kind: "point-ruled", point: point.number, judge: nameOrNull(game, judge), text }),
  );
}

/** Sets a ruling aside, and sends its point to a judge again. A proposal leaves alone a ruling that came after it. */
export function* overrule(
  game: Game,
  { past, seedFor }: DecisionContext,
  point: number,
  proposal: number | null,
): Events {
  const recorded = past.point(point);
  if (!recorded?.ruling || (proposal !== null && proposal < recorded.firstProposalAfterRuling)) return;
  const { caller, text, round, ruling, overruled } = recorded;
  const judges = [...overruled, ruling].map(({ judge }) => judge);
  const judge = pickJudge(game, seedFor(`point ${point}`), playerWithId(game, caller), judges);
  yield { type: "RulingOverruled", point, proposal };
  yield { type: "PointOpened", point, caller, text, round, judge };
  yield announce({ kind: "point-overruled", point, proposal, judge: nameOrNull(game, judge), text });
}

/** The points whose rulings a proposal has overruled, and that no judge has ruled on since. */
export function restorable({ past }: DecisionContext, { number, plan }: Proposal): number[] {
  return ((plan.kind === "clear" && plan.overrules) || []).filter((point) => {
    const recorded = past.point(point);
    return recorded?.ruling === null && recorded.overruled.at(-1)?.by === number;
  });
}
