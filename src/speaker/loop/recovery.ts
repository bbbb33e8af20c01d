import type { Due } from "../../game/calendar.ts";
import { findKeys } from "../../mail/reply-key.ts";
import { HOUR } from "../../rules/term-values.ts";
import { newestMail, waitingMail } from "../../store/attempts.ts";
import type { StoredMail } from "../../store/inbox.ts";
import type { MailDoubt, Restore, RestoreQuestion } from "../../store/notes.ts";
import type { Queued } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import type { Policy } from "../policy.ts";
import { sendBulletins } from "../sending/bulletins.ts";
import { markLeft } from "../sending/dispatcher.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { forecastClose } from "./forecast.ts";
import { headerOf } from "./forgotten-past.ts";
import { nextAlarm, sendTimedMail } from "./scheduler.ts";

/** A ballot or a turn that is newer than this is simply sent again, since that hardly moves its deadline. */
const FRESH_NOTICE = HOUR;

/** What the Speaker is to do next: wait, look again, or take its next step as of the time when that was due. */
export type Direction = "wait" | "look-again" | { asOf: number; announced: boolean };

/**
 * Leads a restored game through the time between its backup and its first run. In some first part of that time the lost
 * game was still being served. Its mail can be replayed, with the same keys and dice, but commands given to it at the
 * command line cannot, and nothing says when it stopped. So each step is taken as of its own time, a key in a player's
 * mail proves that a letter had gone, and whatever else would matter is put to the moderator.
 */
export class Recovery {
  readonly #store: Store;
  readonly #policy: Policy;
  readonly #foundAt: number;
  /** The keys in the headers of the mail that came in that time. */
  readonly #answered = new Set<string>();

  /** To be called after a fetch. Null unless the game has been restored, and has yet to catch up. */
  static resume(store: Store, policy: Policy, now: number): Recovery | null {
    const restore = store.notes.get("restore");
    if (!restore) return null;
    // A command given to this copy shows that it had taken over by then.
    const [firstOwn] = store.journal.entriesAfter(restore.lastEvent);
    const foundAt = restore.foundAt ?? Math.min(now, (firstOwn?.at ?? now + 1) - 1);
    const recovery = new Recovery(store, policy, foundAt);
    if (restore.foundAt === null) {
      const lostGameWentOn = restore.isCopy ?? [...recovery.#answered].some((key) => !store.outbox.hasTriedToSend(key));
      store.notes.set("restore", { ...restore, foundAt, lostGameWentOn });
    }
    return recovery;
  }

  private constructor(store: Store, policy: Policy, foundAt: number) {
    this.#policy = policy;
    this.#store = store;
    this.#foundAt = foundAt;
    for (const mail of waitingMail(store, 0)) {
      if (mail.arrivedAt > foundAt) break;
      for (const key of findKeys(headerOf(mail))) this.#answered.add(key);
    }
  }

  /** `due` is given where it comes before the next mail. */
  direct(due: Due | null, mail: StoredMail | undefined, doubt: MailDoubt | null, now: number): Direction {
    const store = this.#store;
    const restore = store.notes.get("restore");
    if (!restore) return "look-again";
    if (this.#creditAnsweredMail()) return "look-again";

    const notice = this.#replayedMail().find(
      ({ notice, queuedAt }) => notice && queuedAt < this.#foundAt - FRESH_NOTICE,
    );
    if (notice) {
      const subject = store.outbox.letter(notice.letter).subject;
      const answer = this.#ask({ kind: "notice", at: notice.queuedAt, subject });
      if (answer === "announced") store.write(() => this.takeAllAsSent());
      if (answer === "unannounced") return this.#finish(restore, now);
      return answer ? "look-again" : "wait";
    }
    const at = due?.at ?? mail?.arrivedAt ?? Number.POSITIVE_INFINITY;
    if (this.#sendTimedMailBefore(restore, Math.min(at, this.#foundAt))) return "look-again";
    if (at > this.#foundAt) return this.#directEnd(restore, now);
    if (due?.what === "close" || due?.what === "resume") return this.#directClose(restore, due, now);
    if (mail && !due) return this.#directMail(restore, mail, doubt);
    // What marks do by the clock follows from the mail alone, and sends no ballot, so the moderator need not be asked.
    return this.#goOn(at, false);
  }

  #directMail({ doubtsKeys }: Restore, mail: StoredMail, doubt: MailDoubt | null): Direction {
    const store = this.#store;
    const halt = store.notes.get("halt");
    if (halt?.why === "restore" && halt.question.kind === "lost-mail" && halt.answer) {
      this.#note({ doubtsKeys: false });
      if (doubt && doubt.why !== "refused") store.notes.set("lostMailExplainedAt", this.#foundAt);
    } else if (doubt && (doubtsKeys || doubt.why === "lost-member")) {
      this.#ask({ kind: "lost-mail", at: mail.arrivedAt - 1000, mail: mail.id, doubt });
      return "wait";
    }
    return this.#goOn(mail.arrivedAt, false);
  }

  /** If the lost game went on, players are sent nothing until the moderator has had a chance to repeat its commands. */
  #directEnd(restore: Restore, now: number): Direction {
    const halt = this.#store.notes.get("halt");
    const isAsking = halt?.why === "restore" && halt.question.kind === "caught-up";
    const mustAsk = isAsking || (restore.lostGameWentOn && !restore.asked);
    if (mustAsk && !this.#ask({ kind: "caught-up", at: this.#foundAt - 1 })) return "wait";
    return this.#finish(restore, now);
  }

  /** Records that the lost game had sent all that the replay has written so far. To be run inside a transaction. */
  takeAllAsSent(): void {
    this.#takeAsSent(this.#replayedMail());
  }

  /** Players answer reminders and ballots too, so those are written again, each at its time. Says whether any was. */
  #sendTimedMailBefore({ takenAt, reached = takenAt, pollMailWent }: Restore, limit: number): boolean {
    const store = this.#store;
    // During a halt, the moderator's mail must bear the present time and not the replay's.
    if (store.notes.get("halt")) return false;
    return store.write(() => {
      const alarm = nextAlarm(store, this.#policy);
      const before = this.#replayedMail().length;
      const [version, unreported] = [store.journal.version, store.game.unreported.length];
      sendTimedMail(store, this.#policy, Math.min(reached, this.#foundAt - 1));
      if (pollMailWent && store.game.unreported.length < unreported) {
        this.#note({ pollMailWent: false });
        this.takeAllAsSent();
      }
      if (store.journal.version > version || this.#replayedMail().length > before) return true;
      const rings = reached < alarm && alarm < limit;
      if (rings) this.#note({ reached: alarm });
      return rings;
    });
  }

  #directClose(restore: Restore, due: Due, now: number): Direction {
    this.#note({ doubtsKeys: true });
    // The lost game had sent its requests for confirmation, so the close must not wait for them to be sent.
    const { keys, ...forecast } = forecastClose(this.#store, due, () => this.takeAllAsSent());
    const proven = keys.some((key) => this.#answered.has(key));
    const decides = forecast.results.length > 0 || forecast.scores.length > 0;
    if (due.what === "resume" || (!decides && (proven || keys.length === 0))) return this.#goOn(due.at, proven);
    const answer = this.#ask({ kind: "close", at: due.at - 1, proven, ...forecast });
    if (!answer) return "wait";
    if (proven || answer === "announced") {
      if (due.timer !== "stage") this.#note({ pollMailWent: true });
      return this.#goOn(due.at, true);
    }
    this.#store.write(() => this.#takeAsSent(this.#replayedMail().filter((mail) => this.#isReminder(mail))));
    return this.#finish(restore, now);
  }

  #isReminder({ toAll, letter, key }: Queued): boolean {
    const { outbox } = this.#store;
    return !toAll && outbox.letter(letter).inReplyTo === null && Boolean(outbox.withKey(key)?.ballot.length);
  }

  #note(changes: Partial<Restore>): void {
    const { notes } = this.#store;
    const restore = notes.get("restore");
    if (restore) notes.set("restore", { ...restore, ...changes });
  }

  #replayedMail(): Queued[] {
    return this.#store.outbox.queued().filter(({ queuedAt }) => queuedAt < this.#foundAt);
  }

  /** Marks as sent each replayed letter that a player has answered, and all those written before it. */
  #creditAnsweredMail(): boolean {
    const replayed = this.#replayedMail();
    const last = replayed.findLast(({ key }) => this.#answered.has(key));
    if (last) this.#store.write(() => this.#takeAsSent(replayed.filter(({ letter }) => letter <= last.letter)));
    return last !== undefined;
  }

  #takeAsSent(mails: Queued[]): void {
    for (const mail of mails) {
      const work = UnitOfWork.byClock(this.#store, mail.queuedAt);
      markLeft(work, mail, mail.queuedAt);
      if (work.events.length > 0) sendBulletins(work);
    }
  }

  /** The moderator's answer, or null while it is awaited. */
  #ask(question: RestoreQuestion): "announced" | "unannounced" | null {
    const store = this.#store;
    return store.write(() => {
      const halt = store.notes.get("halt");
      const standing =
        halt?.why === "restore" && halt.question.kind === question.kind && halt.question.at === question.at;
      if (standing && halt.answer) {
        store.notes.set("halt", null);
        return halt.answer;
      }
      if (standing && JSON.stringify(halt.question) === JSON.stringify(question)) return null;
      const lastMail = standing ? halt.lastMail : newestMail(store);
      store.notes.set("halt", { why: "restore", since: this.#foundAt, lastMail, question, answer: null });
      this.#note({ asked: true });
      return null;
    });
  }

  #goOn(asOf: number, announced: boolean): Direction {
    const { notes } = this.#store;
    if (notes.get("halt")?.why === "restore") notes.set("halt", null);
    this.#note({ reached: asOf });
    return { asOf, announced };
  }

  #finish({ takenAt, asked }: Restore, now: number): Direction {
    const { notes, outbox } = this.#store;
    this.#store.write(() => {
      outbox.dateQueuedMail(now);
      notes.set("restore", null);
      notes.set("halt", null);
      notes.set("backup", null);
      if (!asked) notes.set("restoredQuietly", { takenAt, at: now });
    });
    return "look-again";
  }
}
