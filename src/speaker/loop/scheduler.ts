import { countdowns, type Due, nextDue, remindersToCome } from "../../game/calendar.ts";
import { fallDue } from "../../game/fall-due.ts";
import { actsMailDue } from "../../game/holdings/announcements.ts";
import { stageKey } from "../../game/state.ts";
import type { Store } from "../../store/store.ts";
import { dayOf, nextRoomAt } from "../allowance.ts";
import { makeDeferredMoves } from "../intake/deferred-moves.ts";
import { askBeforeClose, askWhereThereIsRoom } from "../intake/unsent-requests.ts";
import type { Policy } from "../policy.ts";
import { sendBulletins } from "../sending/bulletins.ts";
import { sendWaitingMessages } from "../sending/messages.ts";
import { pollMailDue, sendPollMail } from "../sending/poll-mail.ts";
import { questionMailDue, sendQuestionMail } from "../sending/question-mail.ts";
import { sendActs, sendLateReceipts, sendReminders, sendTasks } from "../sending/timed-mail.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { waitForRequestsUntil } from "./late-requests.ts";

/** Does what is due, as of the instant when it fell due. To be run inside a transaction. */
export function runDue(store: Store, due: Due, now: number): void {
  const { at, timer } = due;
  const { game } = store;
  const work = UnitOfWork.byClock(store, now, at);
  const starting = game.stage.kind === "before-start" && timer === "stage";
  const closing = countdowns(game).find(({ name }) => name === timer);
  const [stage, deadline] = [stageKey(game.stage), game.stage.deadline];
  if (closing) askBeforeClose(work, closing);
  const until = closing && waitForRequestsUntil(store, closing, now);
  if (until) work.record({ type: "ClosePostponed", timer: closing.name, until });
  else work.recordAll(fallDue(game, work, due));
  sendBulletins(work, starting);
  if (stageKey(game.stage) !== stage) store.requests.carryOver(stage, deadline, stageKey(game.stage));
  makeDeferredMoves(work);
}

/** The mail that waits until all incoming mail is read, so that it is not out of date as it leaves. */
export function sendTimedMail(store: Store, { sendPerDay }: Policy, now: number): void {
  const work = UnitOfWork.byClock(store, now);
  makeDeferredMoves(work);
  askWhereThereIsRoom(work, sendPerDay);
  releaseCloses(work);
  const hasCome = (time: number | null): boolean => time !== null && time <= now;
  if (hasCome(pollMailDue(store.game, sendPerDay))) sendPollMail(work);
  if (hasCome(questionMailDue(store.game, sendPerDay))) sendQuestionMail(work);
  if (hasCome(actsMailDue(store.game))) sendActs(work);
  sendReminders(work);
  if ((store.allowances.firstLateDay() ?? dayOf(now)) < dayOf(now)) sendLateReceipts(work);
  sendWaitingMessages(work);
  sendTasks(work);
}

/** A close that waits for confirmations goes on as soon as it has them all. */
function releaseCloses(work: UnitOfWork): void {
  const { store, game, now } = work;
  for (const countdown of countdowns(game)) {
    const { name, timer } = countdown;
    const isPostponed = timer.postponedUntil !== null && timer.postponedUntil > now;
    if (isPostponed && !waitForRequestsUntil(store, countdown, now))
      work.record({ type: "ClosePostponed", timer: name, until: now });
  }
}

/** When the clock next has work to do. Infinity if it has none. */
export function nextAlarm(store: Store, { sendPerDay }: Policy): number {
  const { game } = store;
  const times = [
    nextDue(game)?.at,
    pollMailDue(game, sendPerDay),
    questionMailDue(game, sendPerDay),
    actsMailDue(game),
    ...remindersToCome(game).map(({ remindAt }) => remindAt),
    nextRoomAt(store),
  ].filter((time) => typeof time === "number");
  return Math.min(...times);
}
