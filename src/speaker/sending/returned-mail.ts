import { actorAt, isMember, playerAt } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import type { Message } from "../../mail/message.ts";
import { hideKeys } from "../../mail/reply-key.ts";
import { HOUR, MINUTE } from "../../rules/term-values.ts";
import type { StoredMail } from "../../store/inbox.ts";
import type { KeyedMail } from "../../store/outbox.ts";
import type { Copy } from "../../store/outbox-troubles.ts";
import type { Store } from "../../store/store.ts";
import { backOff } from "../back-off.ts";
import { keysIn, keysInText } from "../keys.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { bounceOutage } from "./bounce-outage.ts";
import { awaitNoticeAgain, giveUpNotice } from "./notices.ts";

/** How often a mail that bounces is sent again. That takes over two days, by when any daily limit has lifted. */
const MOST_RETURNS = 14;
const DELAY = { first: 15 * MINUTE, longest: 6 * HOUR };
const LONGEST_REASON = 300;

/** What shows from one bounce alone that the sender is at fault. */
const SENDER_AT_FAULT = new RegExp(
  [
    // The codes of Google and Microsoft for a sender's limit, and for a sender who is barred.
    String.raw`(?<![\d.])[45]\.(?:4\.5|7\.23[236]|7\.70[58]|1\.90)(?!\.?\d)`,
    // Gmail's own notice, and cPanel's, have no such code.
    String.raw`reached\s+a\s+limit\s+for\s+sending\s+mail`,
    String.raw`exceeded\s+the\s+max\s+emails\s+per\s+hour`,
  ].join("|"),
  "i",
);

/** Only a bounce that returns one of the Speaker's keys is believed. The newest is that of the mail that came back. */
function mailReturnedBy({ outbox }: Store, { raw }: StoredMail, message: Message): KeyedMail | undefined {
  const keys = [...keysInText(raw.toString("latin1")), ...keysIn(message)];
  return keys.flatMap((key) => outbox.withKey(key) ?? []).sort((a, b) => b.id - a.id)[0];
}

/** A mail that came back because of the Speaker's own account is sent again. Any other counts against its address. */
export function noteReturnedMail(store: Store, bounce: StoredMail, message: Message, now: number): void {
  const { outbox, notes, game } = store;
  const mail = mailReturnedBy(store, bounce, message);
  if (!mail) return;
  outbox.markBounced(mail.id, bounce.arrivedAt);
  const report = message.bounceReport;
  const reason = hideKeys(report).replace(/\s+/g, " ").trim().slice(0, LONGEST_REASON);
  const mailing = outbox.troubles.writtenWith(mail.id);
  const toMembers = mailing.filter(({ recipient }) => belongsToMember(game, recipient));
  // The moderator's own copy may never have left the provider, so the players' are also counted by themselves.
  const toPlayers = toMembers.filter(({ recipient }) => playerAt(game, recipient));
  const isOutage = mostlyCameBack(toMembers) || mostlyCameBack(toPlayers);
  if (isOutage) notes.set("bounceOutage", { since: bounceOutage(store, now)?.since ?? now, lastAt: now, reason });
  else if (!SENDER_AT_FAULT.test(report) && !(bounceOutage(store, now) && belongsToMember(game, mail.recipient)))
    return;

  const work = UnitOfWork.byClock(store, now, bounce.arrivedAt);
  const returned = mailing.filter(({ id, bounced }) => id === mail.id || (isOutage && bounced));
  for (const copy of returned) {
    // A ballot or a turn is never given up in an outage, since its time would then run with nobody told.
    const isAwaited = bounceOutage(store, now) && copy.notice !== null && belongsToMember(game, copy.recipient);
    if (copy.returns < MOST_RETURNS || isAwaited) {
      outbox.troubles.putBack(copy.id, now, now + backOff(copy.returns, DELAY), reason);
      stopClockIfUnheard(work, copy.letter);
    } else {
      outbox.troubles.giveUp(copy.id, now, reason);
      giveUpNotice(work, copy.notice);
    }
  }
}

function belongsToMember(game: Game, address: string): boolean {
  return isMember(actorAt(game, address));
}

/** It counts people and not mails, so that one dead address is never taken for an outage. */
function mostlyCameBack(copies: Copy[]): boolean {
  const people = (some: Copy[]): number => new Set(some.map(({ recipient }) => recipient)).size;
  const unreached = people(copies.filter(({ bounced, putBack }) => bounced || putBack));
  return unreached > 1 && unreached > people(copies) / 2;
}

/** One copy of a mailing is enough to start a timer. It stops again if an outage keeps back most of the copies. */
export function stopClockIfUnheard(work: UnitOfWork, letter: number): void {
  const { all, awaited, notice } = work.store.outbox.troubles.copiesOf(letter);
  if (all > 1 && awaited > all / 2) awaitNoticeAgain(work, notice);
}
