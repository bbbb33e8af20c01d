import { DateTime } from "luxon";
import { DAY, MINUTE, type WeekEnd } from "../rules/term-values.ts";
import { duration, type Terms, weekEnd } from "../rules/terms.ts";
import type { EventOf } from "./events.ts";
import { stagePoll, timedPolls, timerNameOf } from "./polls.ts";
import type { Game, Poll, Stage } from "./state.ts";
import type { Timer, TimerName } from "./timer.ts";
import { isQuestionTimer, openQuestions, questionTimer } from "./timing/questions.ts";
import type { Question } from "./timing/state.ts";

export function firstWeekEnd({ weekday, hour, minute, zone }: WeekEnd, notBefore: number): number {
  const today = DateTime.fromMillis(notBefore, { zone }).startOf("day");
  const on = (days: number): number => today.plus({ days }).set({ hour, minute }).toMillis();
  const days = (weekday - today.weekday + 7) % 7;
  return on(days) >= notBefore ? on(days) : on(days + 7);
}

const LENGTHS = { proposing: "proposing time", debate: "debate time", voting: "voting time" } as const;
const QUARTER_HOUR = 15 * MINUTE;
const TIME_TO_SEND = 5 * MINUTE;
/** Players can ask many questions, and each short one would bring a reminder of its own. */
const SHORTEST_QUESTION_REMINDED = DAY / 2;

export type TimedKind = "week" | keyof typeof LENGTHS;

export function isTimed(kind: Stage["kind"]): kind is TimedKind {
  return kind !== "before-start" && kind !== "over";
}

export function shortestLength(terms: Terms, kind: TimedKind): number {
  return duration(terms, kind === "week" ? "shortest voting time" : LENGTHS[kind]);
}

/** The first deadline that leaves players `length` from `from`. */
function deadlineAfter(terms: Terms, kind: TimedKind, from: number, length: number): number {
  return kind === "week" ? firstWeekEnd(weekEnd(terms), from + length) : deadlineFrom(from, length);
}

/**
 * The deadline of a timer that is not tied to the week. It allows a few minutes for the mail that announces it to
 * leave, so that the deadline stated in that mail need not move.
 */
export function deadlineFrom(from: number, length: number): number {
  return Math.ceil((from + TIME_TO_SEND + length) / QUARTER_HOUR) * QUARTER_HOUR;
}

export function beginStage(terms: Terms, kind: TimedKind, round: number, beganAt: number): EventOf<"StageBegan"> {
  const deadline = deadlineAfter(terms, kind, beganAt, shortestLength(terms, kind));
  return { type: "StageBegan", round, kind, mover: null, beganAt, deadline, awaitsNotice: true };
}

/** A running timer, with what says how long it lasts. */
export interface Countdown {
  name: TimerName;
  timer: Timer;
  /** The time that players are owed. It is 0 before the game starts and after it ends. */
  length: number;
  /** The first deadline that leaves them `length` from `from`. */
  deadlineAfter(from: number, length: number): number;
}

function countdown(name: TimerName, timer: Timer, kind: TimedKind, terms: Terms): Countdown {
  return {
    name,
    timer,
    length: shortestLength(terms, kind),
    deadlineAfter: (from, length) => deadlineAfter(terms, kind, from, length),
  };
}

export function stageCountdown({ stage, terms }: Game): Countdown {
  if (isTimed(stage.kind)) return countdown("stage", stage, stage.kind, terms);
  return { name: "stage", timer: stage, length: 0, deadlineAfter: () => stage.deadline };
}

export function countdownOf(game: Game, poll: Poll): Countdown {
  return poll.timer ? countdown(timerNameOf(poll), poll.timer, "voting", poll.terms) : stageCountdown(game);
}

export function questionCountdown({ number, timer, length }: Question): Countdown {
  return { name: questionTimer(number), timer, length, deadlineAfter: deadlineFrom };
}

/** Every running timer. The stage's comes last, so that a poll due at the same instant closes within its week. */
export function countdowns(game: Game): Countdown[] {
  return [
    ...openQuestions(game).map(questionCountdown),
    ...timedPolls(game).map((poll) => countdownOf(game, poll)),
    stageCountdown(game),
  ];
}

export interface Due {
  at: number;
  /** A `close` is that of a stage or a poll. */
  what: "close" | "question" | "resume" | "wait" | "midnight";
  /** The timer that runs out, for a close or a question. */
  timer: TimerName | null;
}

/** The next thing that the clock will bring about. Mail that arrives from then on must wait for it. */
export function nextDue(game: Game): Due | null {
  const { stage, pause } = game;
  if (stage.kind === "over") return null;
  const coming = marksDue(game);
  for (const { name, timer } of countdowns(game)) {
    if (!timer.cutShort && (pause || timer.awaitsNotice)) continue;
    coming.push({
      at: timer.postponedUntil ?? timer.deadline,
      what: isQuestionTimer(name) ? "question" : "close",
      timer: name,
    });
  }
  if (pause && pause.until !== null) coming.push({ at: pause.until, what: "resume", timer: null });
  return coming.reduce<Due | null>((first, due) => (first && first.at <= due.at ? first : due), null);
}

/** The end of the first wait, and the next midnight. Neither may overtake a close that has been postponed. */
function marksDue(game: Game): Due[] {
  const { firstWaitEnds, pausedFor, midnight } = game.timing;
  const due: Due[] = [];
  if (firstWaitEnds !== null) due.push({ at: firstWaitEnds + pausedFor, what: "wait", timer: null });
  if (midnight !== null) due.push({ at: midnight, what: "midnight", timer: null });
  return game.pause ? [] : due.filter(({ at }) => !missedStage(game, at));
}

/** Whether mail that arrived then is too late for the week or the turn's stage, whose close has been postponed. */
export function missedStage({ stage }: Game, arrivedAt: number): boolean {
  return stage.postponedUntil !== null && arrivedAt >= stage.deadline;
}

export function isDueBy(game: Game, time: number): boolean {
  const due = nextDue(game);
  return due !== null && due.at <= time;
}

/** A reminder goes a day before the close, or half-way through a shorter time. */
export function reminderLead({ beganAt, deadline }: Timer): number {
  return Math.min(DAY, Math.floor((deadline - beganAt) / 2));
}

/** The countdowns whose reminder is still to be sent, and when each is due. */
export function remindersToCome(game: Game): (Countdown & { remindAt: number })[] {
  if (game.pause || game.stage.kind === "over") return [];
  return countdowns(game)
    .filter(({ timer }) => !(timer.cutShort || timer.awaitsNotice || timer.reminded || timer.postponedUntil))
    .filter(({ name, length }) => !isQuestionTimer(name) || length >= SHORTEST_QUESTION_REMINDED)
    .filter(({ name }) => name !== "stage" || game.stage.kind === "proposing" || stagePoll(game) !== null)
    .map((countdown) => ({ ...countdown, remindAt: countdown.timer.deadline - reminderLead(countdown.timer) }));
}

/** Arrival times have whole seconds, so whatever is compared with one must too. */
export function wholeSecond(at: number): number {
  return Math.floor(at / 1000) * 1000;
}

export function zoneOf(game: Game): string {
  return weekEnd(game.terms).zone;
}

/** `2027-01-20` or `2027-01-20 18:00`, in the game's zone unless it has an offset. A bare date takes `timeOfDay`'s. */
export function readInstant(game: Game, text: string, timeOfDay: number): number | null {
  if (!/^\d{4}-\d\d-\d\d/.test(text)) return null;
  const zone = zoneOf(game);
  const read = DateTime.fromISO(
    text.replace(/,? (?:at )?(\d\d?):/i, (_, hour) => `T${hour.padStart(2, "0")}:`),
    { zone },
  );
  if (!read.isValid) return null;
  if (text.includes(":")) return read.toMillis();
  const { hour, minute } = DateTime.fromMillis(timeOfDay, { zone });
  return read.set({ hour, minute }).toMillis();
}
