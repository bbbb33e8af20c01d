import type { Logger } from "pino";
import { hideKeys } from "../../mail/reply-key.ts";
import { DAY, HOUR, MINUTE } from "../../rules/term-values.ts";
import type { Queued } from "../../store/outbox.ts";
import type { Trouble } from "../../store/outbox-troubles.ts";
import type { Store } from "../../store/store.ts";
import type { Courier, Delivery, FailedDelivery } from "../../transport/transport.ts";
import { backOff } from "../back-off.ts";
import { sendsOnlySince } from "../loop/halt.ts";
import type { Clock, Policy } from "../policy.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { blame } from "./blame.ts";
import { sendBulletins } from "./bulletins.ts";
import { copyFor } from "./envelope.ts";
import { copiesToAll } from "./mail-to-all.ts";
import { giveUpNotice, noticeHasLeft } from "./notices.ts";
import { stopClockIfUnheard } from "./returned-mail.ts";

const IN_FLIGHT = 8;
/** A server may take a whole mail and never answer. Such a mail may have arrived, so it is sent only this often. */
const MOST_COPIES = 3;
/** How long a mail is tried before it is given up, by whose trouble it is. */
const PATIENCE = { recipient: 7 * DAY, unsure: 30 * DAY, server: Number.POSITIVE_INFINITY };
const DEFERRAL = { first: MINUTE, longest: 6 * HOUR };
const OUTAGE = { first: 1_000, longest: 15 * MINUTE };

export interface DispatcherParts {
  store: Store;
  courier: Courier;
  clock: Clock;
  policy: Policy;
  log: Logger;
}

/** Empties the outbox, within the host's limits. Only the process that serves the game has one. */
export class Dispatcher {
  readonly #parts: DispatcherParts;
  /** Kept until they are stored, so that a full disk never makes a mail go twice. */
  readonly #outcomes: { mail: Queued; delivery: Delivery; at: number }[] = [];
  #draining: Promise<void> | null = null;
  #outages = 0;
  #restUntil = 0;
  #lastTurnAt = Number.POSITIVE_INFINITY;
  #stopped = false;
  #accessError: string | null = null;

  constructor(parts: DispatcherParts) {
    this.#parts = parts;
    // Each run from cron must go on where the last left off, or the same few mails would be tried for ever.
    if (parts.store.notes.get("courier") !== null) this.#outages = 1;
  }

  /** Sends all that can be sent now. Calls that overlap share one run. */
  drain(): Promise<void> {
    this.#draining ??= this.#drain().finally(() => {
      this.#draining = null;
    });
    return this.#draining;
  }

  /** Whether mail is waiting only for the limit per minute. */
  isPacing(): boolean {
    const { store, clock, policy } = this.#parts;
    const spent = this.#roomWithin(policy.sendPerMinute, clock.now() - MINUTE) <= 0;
    return spent && this.#outages === 0 && store.outbox.backlog().queued > 0;
  }

  /** Why the server could not be reached or logged in to, if that is how the last try went. */
  get accessError(): string | null {
    return this.#accessError;
  }

  stop(): void {
    this.#stopped = true;
  }

  async #drain(): Promise<void> {
    const { store, courier, clock, policy } = this.#parts;
    const send = async (mail: Queued): Promise<void> => {
      const delivery = await courier.send(copyFor(store, mail, policy.plusAddresses));
      this.#outcomes.push({ mail, delivery, at: clock.now() });
    };
    for (let batch = this.#turnOver(); batch.length > 0; batch = this.#turnOver()) await Promise.all(batch.map(send));
  }

  /** Stores how the last batch went and claims the next, in one transaction. */
  #turnOver(): Queued[] {
    const { store, clock } = this.#parts;
    const now = clock.now();
    const batch = store.write(() => {
      if (now < this.#lastTurnAt) this.#forgetFuture(now);
      if (this.#outcomes.length > 0) this.#settle(now);
      return this.#stopped || now < this.#restUntil ? [] : this.#claim(now);
    });
    this.#outcomes.length = 0;
    this.#lastTurnAt = now;
    return batch;
  }

  /**
   * After the clock is put back, some mail seems to have been sent in the future. This redates it, so that it counts
   * towards the daily limit but does not block the next minute.
   */
  #forgetFuture(now: number): void {
    this.#parts.store.outbox.forgetFuture(now + MINUTE, now - MINUTE, now + DEFERRAL.longest);
    this.#restUntil = 0;
  }

  #settle(now: number): void {
    const { store, log } = this.#parts;
    const { outbox, notes } = store;
    const work = UnitOfWork.byClock(store, now);
    const failures: { mail: Queued; delivery: FailedDelivery }[] = [];
    for (const { mail, delivery, at } of this.#outcomes) {
      if (delivery.outcome === "sent") markLeft(work, mail, at);
      else failures.push({ mail, delivery: { ...delivery, error: hideKeys(delivery.error) } });
    }
    const anySent = failures.length < this.#outcomes.length;
    this.#accessError = anySent ? null : (failures.find(({ delivery }) => delivery.noAccess)?.delivery.error ?? null);
    const circumstances = { anySent, othersFailed: failures.length > 1, inOutage: this.#outages > 0 };
    // While some mail still goes there is no outage. If one has just begun, the next batch will show it.
    let outage = anySent ? null : notes.get("courier");
    let rests = false;
    for (const { mail, delivery } of failures) {
      // A send that the Speaker's own stop cut off is nobody's trouble.
      if (this.#stopped && delivery.outcome === "unavailable") continue;
      const trouble = blame(outbox.troubles, mail, delivery.outcome, circumstances);
      this.#takeFailure(work, mail, delivery, trouble);
      const isAlone = trouble === "unsure" && delivery.outcome !== "unavailable" && failures.length === 1;
      if (anySent || trouble === "recipient" || (isAlone && outage === null)) continue;
      outage = delivery.error;
      rests = true;
      if (delivery.outcome === "message-declined") outbox.troubles.suspectLetter(mail.letter, now, delivery.error);
      if (mail.notice) stopClockIfUnheard(work, mail.letter);
    }
    if (work.events.length > 0) sendBulletins(work);
    if (this.#stopped) return;
    if (notes.get("courier") !== outage) notes.set("courier", outage);
    this.#restUntil = rests ? now + backOff(this.#outages, OUTAGE) : 0;
    this.#outages = outage === null ? 0 : this.#outages + Number(rests);
    if (rests) log.warn({ error: outage }, "mail cannot be sent for now, and stays in the outbox");
  }

  #takeFailure(work: UnitOfWork, mail: Queued, { outcome, error }: FailedDelivery, trouble: Trouble): void {
    const { store, log } = this.#parts;
    const { troubles } = store.outbox;
    const { now } = work;
    troubles.markTroubled(mail.id, now, trouble, error);
    if (outcome === "unconfirmed") troubles.countUnconfirmed(mail.id);
    const copies = mail.unconfirmed + Number(outcome === "unconfirmed");
    const since = mail.troubledAt ?? now;
    const outlasted =
      now - since >= PATIENCE[trouble] && this.#outages === 0 && troubles.sentToOthersAfter(since, mail.recipient);
    const givenUp = outlasted || copies >= MOST_COPIES || (outcome === "refused" && trouble === "recipient");
    if (givenUp) {
      troubles.giveUp(mail.id, now, error);
      log.warn({ outbox: mail.id, error }, "a mail was given up");
    } else if (outcome !== "unavailable" || trouble !== "server") {
      // The last copy waits, so that a short fault of the server's does not use up all three.
      const isLastCopy = copies === MOST_COPIES - 1;
      const longest = trouble === "recipient" ? DEFERRAL.longest : OUTAGE.longest;
      troubles.defer(
        mail.id,
        now + (isLastCopy ? DEFERRAL.longest : backOff(mail.deferrals, { ...DEFERRAL, longest })),
      );
      log.warn({ outbox: mail.id, error }, "a mail was deferred");
    }
    if (mail.notice && (givenUp || trouble === "recipient")) {
      troubles.dropNotice(mail.id);
      giveUpNotice(work, mail.notice);
    }
  }

  /** How many more mails one of the host's limits allows, counting those sent since then. */
  #roomWithin(limit: number | null, since: number): number {
    return limit === null ? Number.POSITIVE_INFINITY : limit - this.#parts.store.outbox.sentSince(since).all;
  }

  #claim(now: number): Queued[] {
    const { store, policy } = this.#parts;
    const { outbox, game } = store;
    const { sendPerMinute, sendPerHour, sendPerDay } = policy;
    // In an outage one mail tries the server. They take turns, in case the fault lies with one recipient.
    const leastTriedFirst = this.#outages > 0;
    let room = Math.min(
      leastTriedFirst ? 1 : IN_FLIGHT,
      this.#roomWithin(sendPerMinute, now - MINUTE),
      this.#roomWithin(sendPerHour, now - HOUR),
    );
    if (room <= 0) return [];
    const personalSince = sendsOnlySince(store, now);
    if (personalSince !== null) return outbox.claim(now, room, { personalSince });
    if (sendPerDay === null) return outbox.claim(now, room, { leastTriedFirst });

    const sent = outbox.sentSince(now - DAY);
    room = Math.min(room, sendPerDay - sent.all);
    if (room <= 0) return [];
    const toAll = outbox.claim(now, room, { leastTriedFirst, onlyToAll: true });
    if (toAll.length > 0) return toAll;
    // Part of the daily limit is reserved for one mailing of results and one digest, but never the whole of it.
    const kept = Math.min(2 * copiesToAll(game), Math.floor(sendPerDay * 0.9));
    room = Math.min(room, sendPerDay - kept - sent.personal);
    return room > 0 ? outbox.claim(now, room, { leastTriedFirst }) : [];
  }
}

/** Records that a mail has gone, and starts any clock that waited for it. */
export function markLeft(work: UnitOfWork, mail: Queued, at: number): void {
  work.store.outbox.markSent(mail, at);
  noticeHasLeft(work, mail.notice, at);
}
