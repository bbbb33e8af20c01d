import type { Countdown } from "../../game/calendar.ts";
import { DAY, MINUTE } from "../../rules/term-values.ts";
import type { Store } from "../../store/store.ts";
import { isDueBefore, type Request } from "../intake/requests.ts";

/** A request that leaves later than this after its mail arrived was late by the Speaker's fault. */
const PROMPT = 10 * MINUTE;
const TIME_TO_CONFIRM = DAY;
/** Counted from when the request was written, for the case that it cannot even be sent. */
const LONGEST_WAIT = 3 * DAY;

/**
 * Until when a close should wait for confirmations that the Speaker asked for late, if there are any. Only mail that
 * arrived before the deadline counts, so nobody can add to the wait.
 */
export function waitForRequestsUntil(store: Store, countdown: Countdown, now: number): number | null {
  const { timer, length } = countdown;
  if (timer.cutShort || length === 0) return null;
  const timeToConfirm = Math.min(TIME_TO_CONFIRM, length);
  const ends = store.requests.askedSince<Request>(timer.beganAt).flatMap(({ request, queuedAt, sentAt, failed }) => {
    const leftAt = sentAt ?? now;
    const isLate = leftAt - request.arrivedAt > PROMPT;
    if (failed || !isLate || !isDueBefore(store.game, countdown, request)) return [];
    return Math.min(leftAt + timeToConfirm, queuedAt + LONGEST_WAIT);
  });
  const until = Math.max(...ends);
  return until > Math.max(now, timer.deadline) ? until : null;
}
