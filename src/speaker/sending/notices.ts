import { type Countdown, countdowns } from "../../game/calendar.ts";
import { noticeLeft } from "../../game/deadlines.ts";
import { type Game, stageKey } from "../../game/state.ts";
import type { TimerName } from "../../game/timer.ts";
import type { UnitOfWork } from "../unit-of-work.ts";

/** Names, for the outbox, the timers that run from when one mail leaves. Null if there are none. */
export function noticeFor(game: Game, timers: readonly TimerName[]): string | null {
  return timers.map((name) => storedName(game, name)).join(" ") || null;
}

function storedName({ stage }: Game, name: TimerName): string {
  return name === "stage" ? stageKey(stage) : name;
}

function namedIn(game: Game, notice: string | null): Countdown[] {
  if (notice === null) return [];
  const names = notice.split(" ");
  return countdowns(game).filter(({ name }) => names.includes(storedName(game, name)));
}

/** Starts the timers that waited for this notice. */
export function noticeHasLeft(work: UnitOfWork, notice: string | null, at: number): void {
  for (const countdown of namedIn(work.game, notice)) {
    if (countdown.timer.awaitsNotice) work.recordAll(noticeLeft(work.game, countdown, at));
  }
}

/** Starts the timers whose notice will never leave, because it had no recipients or every copy has been given up. */
export function giveUpNotice(work: UnitOfWork, notice: string | null): void {
  if (notice !== null && !work.store.outbox.hasQueuedNotice(notice)) noticeHasLeft(work, notice, work.now);
}

/** For a notice that seemed to have left, but is back in the outbox. */
export function awaitNoticeAgain(work: UnitOfWork, notice: string | null): void {
  for (const { name, timer } of namedIn(work.game, notice)) {
    if (!timer.awaitsNotice && !timer.cutShort) work.record({ type: "NoticeReturned", timer: name });
  }
}
