import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR, MINUTE } from "../../rules/term-values.ts";
import { isStorageFault } from "../../store/database.ts";
import { backOff } from "../back-off.ts";
import { FaultLog, MailboxError } from "./faults.ts";
import { nextAlarm } from "./scheduler.ts";
import type { Speaker } from "./speaker.ts";

/** How often the clock, the outbox and other writers are looked at. None of that touches the network. */
const TICK = 500;
const RETRY = { first: 500, longest: 5 * MINUTE };
/** How long a mail that is being sent may delay a stop. */
const GRACE = 3_000;

export interface ServeOptions {
  pollSeconds: number;
  signal: AbortSignal;
  /** Called whenever the game has been brought up to date. */
  afterPass?: () => void;
  /** Called whenever all that can be sent has been. */
  afterSending?: () => void;
}

/** Serves a game until `signal` aborts. No fault of the network or the disk ends it. */
export async function serve(speaker: Speaker, options: ServeOptions): Promise<void> {
  const { pollSeconds, signal, afterPass, afterSending } = options;
  const { store, mailbox, courier, clock, log } = speaker.parts;
  let hasNews = true;
  let failures = 0;
  let [pollAt, retryAt] = [0, 0];
  /** The database's version at the last pass. It changes when another process writes. */
  let seenVersion = 0;
  // The mailbox must not come to look overdue.
  const pollEvery = Math.min(pollSeconds * 1000, HOUR);
  /** Aborted to end the wait for the next tick at once. */
  let tickWait = new AbortController();
  let sending = Promise.resolve();
  const faults = new FaultLog(log);
  const send = (): void => {
    sending = speaker.dispatcher
      .drain()
      .then(() => (signal.aborted ? undefined : afterSending?.()))
      .catch((error) => faults.once("the outbox cannot be worked on", error));
  };
  // On a timer of its own, since a stalled fetch can take minutes to fail.
  const sender = setInterval(send, TICK);
  mailbox.watch(() => {
    hasNews = true;
    tickWait.abort();
  });
  const stopped: Promise<unknown> = signal.aborted ? Promise.resolve() : once(signal, "abort");
  const closing = stopped.then(() => {
    log.info("stopping");
    clearInterval(sender);
    speaker.stop();
    tickWait.abort();
    return mailbox.close();
  });

  const report = (error: unknown): void => {
    const { message } = error as Error;
    if (error instanceof MailboxError) log.warn({ error: message }, "the mailbox cannot be read; trying again shortly");
    else if (isStorageFault(error)) log.warn({ error: message }, "the game cannot be stored; trying again shortly");
    else faults.once("the Speaker has failed; trying again shortly", error);
  };
  // While a fault or a restore stops the game, an alarm stays due. It must not start pass after pass.
  const isAlarmDue = (): boolean =>
    !store.notes.get("halt") &&
    store.notes.get("timedMailFault") === null &&
    store.read(() => nextAlarm(store, speaker.parts.policy) <= clock.now());
  // Waits are timed by a clock that cannot be put back.
  const hasWork = (): boolean =>
    hasNews || performance.now() >= pollAt || store.database.dataVersion() !== seenVersion || isAlarmDue();

  while (!signal.aborted) {
    try {
      if (performance.now() >= retryAt && (failures > 0 || hasWork())) {
        hasNews = false;
        pollAt = performance.now() + pollEvery;
        seenVersion = store.database.dataVersion();
        await speaker.catchUp(send);
        if (failures > 0) log.info("serving again");
        failures = 0;
        send();
        afterPass?.();
      }
    } catch (error) {
      retryAt = performance.now() + backOff(failures++, RETRY);
      if (!signal.aborted) report(error);
    }
    if (signal.aborted || (hasNews && failures === 0)) continue;
    tickWait = new AbortController();
    await sleep(TICK, null, { signal: tickWait.signal }).catch(() => {});
  }
  await Promise.race([sending, sleep(GRACE, null, { ref: false })]);
  courier.close();
  await Promise.race([Promise.all([sending, closing]), sleep(GRACE, null, { ref: false })]);
}
