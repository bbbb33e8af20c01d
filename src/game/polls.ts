import type { FrozenHoldings } from "./holdings/state.ts";
import { activePlayers } from "./people.ts";
import { type Proposal, proposalsThatAre } from "./proposal.ts";
import { type Game, type Poll, unitOf } from "./state.ts";
import type { Timer, TimerName } from "./timer.ts";

export type TimedPoll = Poll & { timer: Timer };

/** What a poll would fix if it opened now. */
export function pollNow(game: Game, holdings: FrozenHoldings): Poll {
  return {
    id: game.next.poll,
    round: game.stage.round,
    unit: unitOf(game.stage),
    circuit: game.rotation.circuit,
    shownAt: null,
    timer: null,
    terms: game.terms,
    rules: Object.keys(game.rules).length,
    electorate: activePlayers(game).map(({ id }) => id),
    holdings,
  };
}

export function pollWithId(game: Game, id: number): Poll {
  const poll = game.polls[id];
  if (!poll) throw new Error(`Poll ${id} is not open`);
  return poll;
}

/** The vote of the week or the turn, if there is one. */
export function stagePoll(game: Game): Poll | null {
  return Object.values(game.polls).find(({ timer }) => timer === null) ?? null;
}

/** The polls that run on timers of their own, oldest first. */
export function timedPolls(game: Game): TimedPoll[] {
  return Object.values(game.polls).filter((poll): poll is TimedPoll => poll.timer !== null);
}

/** Null unless the proposal is being voted on. */
export function pollOf(game: Game, proposal: Proposal | undefined): Poll | null {
  return (proposal?.status === "voting" && proposal.opening && game.polls[proposal.opening.poll]) || null;
}

export function proposalsIn<Kind extends Proposal>(
  game: { proposals: Record<number, Kind> },
  poll: Poll | null,
): Kind[] {
  return poll ? proposalsThatAre(game, "voting").filter(({ opening }) => opening?.poll === poll.id) : [];
}

export function numbersIn(game: Game, polls: readonly Poll[]): number[] {
  return polls.flatMap((poll) => proposalsIn(game, poll)).map(({ number }) => number);
}

export function timerOf(game: Game, poll: Poll): Timer {
  return poll.timer ?? game.stage;
}

export function timerNameOf({ id, timer }: Poll): TimerName {
  return timer ? `poll/${id}` : "stage";
}

export function timedPollNamed(game: Game, name: TimerName): TimedPoll | null {
  return timedPolls(game).find((poll) => timerNameOf(poll) === name) ?? null;
}

/** The deadline of a proposal whose vote runs on its own timer. */
export function ownDeadline(game: Game, proposal: Proposal): number | null {
  return pollOf(game, proposal)?.timer?.deadline ?? null;
}
