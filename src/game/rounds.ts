import { choice } from "../rules/terms.ts";
import { dropInadmissible } from "./admissibility.ts";
import { beginStage } from "./calendar.ts";
import { type DecisionContext, freshEffort } from "./context.ts";
import { changeRules, releaseWaiting } from "./effects.ts";
import { announce, type Events } from "./events.ts";
import { sealDice, unsealDice } from "./holdings/round-dice.ts";
import { scoreOf } from "./holdings/score.ts";
import { findSunsets, runWeeklyEffects } from "./holdings/timed-effects.ts";
import { idleTheAbsent, showWoken } from "./membership.ts";
import { activePlayers, currentPlayers, nameOf } from "./people.ts";
import { decidePoll, openPoll } from "./polling.ts";
import { stagePoll } from "./polls.ts";
import { proposalsThatAre } from "./proposal.ts";
import { isMet, scopeNow, seenBy } from "./scopes.ts";
import type { Game } from "./state.ts";
import { nextTurn } from "./turn-order.ts";

/** Ends the stage whose deadline has come, and begins the next. */
export function* closeStage(game: Game, context: DecisionContext): Events {
  const { kind, round, mover } = game.stage;
  if (kind === "debate") yield* dropInadmissible(game, context);
  const queued = proposalsThatAre(game, "queued");
  if (kind === "debate" && queued.length > 0) {
    yield { ...beginStage(game.terms, "voting", round, context.now), mover };
    return yield* openPoll(game, context, queued, null);
  }
  const skipped = kind === "proposing" && mover !== null;
  if (skipped) yield announce({ kind: "skipped", name: nameOf(game, mover) });
  if (kind !== "before-start") yield* endRound(game, context);
  if (game.stage.kind !== "over") yield* beginRound(game, context, skipped ? game.rotation.skips + 1 : 0);
}

function* endRound(game: Game, context: DecisionContext): Events {
  const { round } = game.stage;
  const poll = stagePoll(game);
  if (poll) yield* showWoken(game, poll);
  yield* runWeeklyEffects(game, context);
  yield* idleTheAbsent(game);
  yield* releaseWaiting(game, context, round);
  if (poll) yield* decidePoll(game, context, poll);
  yield* repealExpired(game, context);
  yield* unsealDice(game, context.seedFor);
  yield { type: "RoundEnded", round };
  const winners = game.namedWinners?.winners ?? findWinners(game);
  if (winners.length > 0) yield { type: "GameWon", winners };
}

function* repealExpired(game: Game, context: DecisionContext): Events {
  const expired = yield* findSunsets(game, context);
  const repeals = expired.map((before) => ({ before, after: null }));
  yield* changeRules(game, repeals, { proposal: null, byModerator: false });
  for (const { number, title } of expired) yield announce({ kind: "rule-expired", rule: number, title });
}

/** Of those who meet the condition, the highest score wins, and equals share the win. */
function findWinners(game: Game): number[] {
  const scope = { ...scopeNow(game), effort: freshEffort() };
  const qualified = currentPlayers(game).filter(({ id }) => isMet(game.terms, "wins when", seenBy(scope, id)));
  const best = Math.max(...qualified.map(({ id }) => scoreOf(game, id)));
  return qualified.filter(({ id }) => scoreOf(game, id) === best).map(({ id }) => id);
}

export function* beginRound(game: Game, context: DecisionContext, skips: number): Events {
  const round = game.stage.round + 1;
  yield* dropInadmissible(game, context);
  const queued = proposalsThatAre(game, "queued");
  const hasVote = queued.length > 0;
  // A game that goes over to turns first votes, for one last week, on what was proposed in weeks.
  if (choice(game.terms, "play") === "turns" && !hasVote) return yield* beginTurn(game, round, context, skips);
  // A week with no vote keeps to the calendar, so that weeks missed in an outage pass without a mail.
  yield { ...beginStage(game.terms, "week", round, hasVote ? context.now : context.at), awaitsNotice: hasVote };
  yield* sealDice(game, context.seedFor);
  if (hasVote) yield* openPoll(game, context, queued, null);
}

function* beginTurn(game: Game, round: number, { at, now, seedFor }: DecisionContext, skips: number): Events {
  const silent = skips >= activePlayers(game).length;
  const turn = nextTurn(game);
  if (turn) yield { type: "TurnPassed", ...turn, skips: silent ? 0 : skips };
  yield { ...beginStage(game.terms, "proposing", round, now), mover: turn?.mover ?? null };
  yield* sealDice(game, seedFor);
  if (!silent || game.pause) return;
  yield { type: "Paused", since: at, until: null, why: "silence" };
  yield announce({ kind: "paused-by-silence" });
}
