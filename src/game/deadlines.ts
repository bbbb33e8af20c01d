import { beginStage, type Countdown, countdowns, stageCountdown } from "./calendar.ts";
import type { DecisionContext } from "./context.ts";
import { announce, type Events, type GameEvent } from "./events.ts";
import type { News } from "./news.ts";
import { activePlayers } from "./people.ts";
import { proposalsIn, stagePoll, type TimedPoll, timedPollNamed, timedPolls, timerNameOf } from "./polls.ts";
import { type Proposal, proposalsThatAre } from "./proposal.ts";
import type { Game, Moment, Poll } from "./state.ts";
import { closesEarly } from "./tally.ts";
import { followMidnight } from "./timing/midnight.ts";
import { isQuestionTimer, openQuestions, questionTimer } from "./timing/questions.ts";
import { declareNamedWinners } from "./winning.ts";

/** Ends a timer now. It adds a millisecond so that other mail of the same second is still read before the close. */
export function endNow(game: Game, { name, timer }: Countdown, at: number): GameEvent {
  const overdue = !game.pause && !timer.awaitsNotice && timer.deadline <= at;
  return { type: "DeadlineMoved", timer: name, to: overdue ? timer.deadline : at + 1, cutShort: true };
}

/** Moves a deadline on, if need be, so that its whole time is still to run from `at`. */
export function* giveFullTime(game: Game, { name, timer, length, deadlineAfter }: Countdown, at: number): Events {
  if (length === 0 || timer.cutShort || game.pause || at + length <= timer.deadline) return;
  yield { type: "DeadlineMoved", timer: name, to: deadlineAfter(at, length), cutShort: false };
}

/** No vote is cut short by a mail server that was down: its time runs from when the first notice left. */
export function* noticeLeft(game: Game, countdown: Countdown, at: number): Events {
  const { name, timer } = countdown;
  const stated = timer.deadline;
  yield { type: "NoticeLeft", timer: name };
  yield* giveFullTime(game, countdown, at);
  // A question is not put to all, and those who were asked lose nothing by having longer than its mail said.
  if (timer.deadline !== stated && !isQuestionTimer(name))
    yield announce({ kind: "deadline-slipped", ...deadlineNews(game, countdown) });
  const poll = timedPollNamed(game, name);
  if (poll) yield* closeIfSettled(game, poll, at + 1);
}

/** A countdown's deadline, and the proposals that it is for unless it is the stage's. */
export function deadlineNews(game: Game, { name, timer }: Countdown): { deadline: number; proposals: number[] } {
  const proposals = proposalsIn(game, timedPollNamed(game, name)).map(({ number }) => number);
  return { deadline: timer.deadline, proposals };
}

function resumedAt({ pause }: Game, at: number): GameEvent {
  return { type: "Resumed", lasted: Math.max(0, at - (pause?.since ?? at)) };
}

/** Ends a pause. Each timer gets back the time that it had left, but no more than its full length. */
export function* resume(game: Game, { at, now }: Moment, news: (deadline: number) => News): Events {
  const { pause } = game;
  yield resumedAt(game, at);
  for (const { name, timer, length, deadlineAfter } of countdowns(game)) {
    if (!pause || length === 0 || timer.cutShort) continue;
    const left = timer.deadline - Math.max(pause.since, timer.beganAt);
    const to = Math.max(timer.deadline, deadlineAfter(now, Math.max(0, Math.min(left, length))));
    yield { type: "DeadlineMoved", timer: name, to, cutShort: false };
  }
  yield announce(news(game.stage.deadline));
}

/** Ends a pause that began because nobody moved, which needs no word from the moderator. */
export function* breakSilence(game: Game, now: number): Events {
  if (game.pause?.why === "silence")
    yield* resume(game, { at: now, now }, (deadline) => ({ kind: "play-resumes", deadline }));
}

/** To be run after the `events` of each mail, command or deadline. It ends whatever has nothing left to wait for. */
export function* followMoves(game: Game, moves: DecisionContext & { events: readonly GameEvent[] }): Events {
  const { at, events } = moves;
  const votedOn = new Set(events.flatMap((event) => (event.type === "VoteCast" ? [event.number] : [])));
  // No poll could close early during a pause, so all are looked at when one ends.
  const resumed = events.some(({ type }) => type === "Resumed");
  yield* declareNamedWinners(game, moves);
  yield* followTurn(game, moves);
  for (const poll of timedPolls(game).filter(({ timer }) => !timer.cutShort)) {
    const [proposal] = proposalsIn(game, poll);
    if (!proposal) yield { type: "PollClosed", poll: poll.id, results: [], voters: [] };
    else if (resumed || votedOn.has(proposal.number)) yield* closeIfSettled(game, poll, at);
  }
  yield* closeAnsweredQuestions(game, at);
  yield* followMidnight(game, at);
}

/** A poll with its own timer closes early only once its ballot has left, so that none is decided unseen. */
function* closeIfSettled(game: Game, poll: TimedPoll, at: number): Events {
  const { timer } = poll;
  if (game.pause || timer.awaitsNotice || timer.cutShort) return;
  const [proposal] = proposalsIn(game, poll);
  if (!proposal || Object.keys(proposal.ballots).length === 0 || !isSettled(game, poll, proposal)) return;
  // It closes at this very instant, so that no other mail of the same second can change the count.
  yield { type: "DeadlineMoved", timer: timerNameOf(poll), to: Math.min(at, timer.deadline), cutShort: true };
}

/** A question closes as soon as all who were asked have answered, or have left the game. */
function* closeAnsweredQuestions(game: Game, at: number): Events {
  if (game.pause) return;
  for (const { number, asked, answers, timer } of openQuestions(game)) {
    if (timer.cutShort || asked.some((id) => !answers[id] && game.players[id]?.standing !== "left")) continue;
    const to = timer.awaitsNotice ? at : Math.min(at, timer.deadline);
    yield { type: "DeadlineMoved", timer: questionTimer(number), to, cutShort: true };
  }
}

/** An appeal beside a turn closes when all have voted, as the turn's own vote does. */
function isSettled(game: Game, poll: Poll, proposal: Proposal): boolean {
  return closesEarly(proposal, poll) || (poll.unit === "turn" && allHaveVoted(game, poll));
}

function allHaveVoted(game: Game, poll: Poll | null): boolean {
  const expected = activePlayers(game).filter(({ id }) => poll?.electorate.includes(id));
  return proposalsIn(game, poll).every(({ ballots }) => expected.every(({ id }) => ballots[id]));
}

function* followTurn(game: Game, { at, now }: Moment): Events {
  const { kind, round, mover, cutShort } = game.stage;
  const [proposal] = proposalsThatAre(game, "queued");
  const endsSilence = kind === "proposing" && (proposal || (mover === null && activePlayers(game).length > 0));
  if (endsSilence && game.pause?.why === "silence") {
    yield resumedAt(game, at);
    for (const countdown of countdowns(game)) if (countdown.name !== "stage") yield* giveFullTime(game, countdown, now);
  }
  if (kind === "proposing" && proposal) {
    yield { type: "ProposalPublished", number: proposal.number };
    yield { ...beginStage(game.terms, "debate", round, now), mover };
  } else if (!cutShort && !game.pause && nothingToWaitFor(game)) {
    yield endNow(game, stageCountdown(game), at);
  }
}

function nothingToWaitFor(game: Game): boolean {
  const { kind, mover } = game.stage;
  if (kind === "proposing") return mover === null;
  if (kind === "debate") return proposalsThatAre(game, "queued").length === 0;
  return kind === "voting" && allHaveVoted(game, stagePoll(game));
}
