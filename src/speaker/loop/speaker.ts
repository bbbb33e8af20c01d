import { type Due, isDueBy, nextDue } from "../../game/calendar.ts";
import type { Message } from "../../mail/message.ts";
import { parseMessage } from "../../mail/parse-message.ts";
import { HOUR } from "../../rules/term-values.ts";
import { A_CLOSE, Attempts, newestMail, waitingMail } from "../../store/attempts.ts";
import { isStorageFault } from "../../store/database.ts";
import type { StoredMail } from "../../store/inbox.ts";
import type { Halt } from "../../store/notes.ts";
import type { Mailbox } from "../../transport/transport.ts";
import { takeMail } from "../intake/take-mail.ts";
import { Dispatcher, type DispatcherParts } from "../sending/dispatcher.ts";
import { sendTasks } from "../sending/timed-mail.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { checkClock } from "./clock-check.ts";
import { doubtAbout } from "./doubted-mail.ts";
import { CloseError, FaultLog, MailboxError } from "./faults.ts";
import { fetchMail, noteMailboxError } from "./fetch-mail.ts";
import { answersHalt } from "./halt.ts";
import { type Direction, Recovery } from "./recovery.ts";
import { runDue, sendTimedMail } from "./scheduler.ts";

const BATCH_MAILS = 32;
const BATCH_BYTES = 1024 * 1024;
/** A mail or a close is blamed once the process has died on it this often. Fewer deaths could be the host's restarts. */
const MOST_DEATHS = 3;
const DIED = `The Speaker has died or been killed ${MOST_DEATHS} times while working on this.`;

export interface SpeakerParts extends DispatcherParts {
  mailbox: Mailbox;
}

/** Takes mail and deadlines in the order in which they came. */
export class Speaker {
  readonly parts: SpeakerParts;
  readonly dispatcher: Dispatcher;
  readonly #attempts: Attempts;
  readonly #faults: FaultLog;
  #recovery: Recovery | null = null;
  #closeError: CloseError | null = null;
  /** The newest mail that has been found not to be an answer to a halt. */
  #passedOver = 0;
  #stopped = false;

  constructor(parts: SpeakerParts) {
    this.parts = parts;
    this.dispatcher = new Dispatcher(parts);
    this.#attempts = new Attempts(parts.store.database);
    this.#faults = new FaultLog(parts.log);
  }

  /** Fetches all mail, reads it, and does what is due. `onProgress` hears of each step that may have queued mail. */
  async catchUp(onProgress: () => void = () => {}): Promise<void> {
    const { store, clock } = this.parts;
    this.#closeError = null;
    for (let again = true; again && !this.#stopped; ) {
      // A deadline is acted on only if it passed before this fetch began, since only then has all earlier mail been
      // fetched.
      const fetchedAt = clock.now();
      checkClock(store, fetchedAt);
      await this.#fetch(fetchedAt);
      const halt = store.notes.get("halt");
      if (halt) await this.#takeAnswersTo(halt);
      if (store.notes.get("halt")?.why !== "clock") {
        this.#recovery ??= Recovery.resume(store, this.parts.policy, fetchedAt);
        while (!this.#stopped && (await this.#step(fetchedAt))) onProgress();
      }
      if (!this.#stopped && !this.#isDue()) this.#sendTimedMail();
      // That may have released a close that was waiting for confirmations.
      again = this.#isDue();
    }
  }

  #isDue(): boolean {
    const { store, clock } = this.parts;
    return !store.notes.get("halt") && store.read(() => isDueBy(store.game, clock.now()));
  }

  /** One whole pass. The outbox is emptied even where the mailbox cannot be reached, or a close fails. */
  async runOnce(): Promise<void> {
    try {
      await this.catchUp();
    } finally {
      await this.dispatcher.drain();
    }
    // Sending can give the moderator something to hear of.
    this.#sendTimedMail();
    await this.dispatcher.drain();
    if (this.#closeError) throw this.#closeError;
  }

  stop(): void {
    this.#stopped = true;
    this.dispatcher.stop();
  }

  async #fetch(now: number): Promise<void> {
    const { store, mailbox } = this.parts;
    try {
      await fetchMail(store, mailbox, now);
    } catch (error) {
      if (error instanceof MailboxError && !this.#stopped) {
        noteMailboxError(store, error, now);
        this.#sendTasks();
      }
      throw error;
    }
  }

  /** Does the next things, if any can be done yet. A backlog shares one transaction, and one wait for the disk. */
  async #step(fetchedAt: number): Promise<boolean> {
    const { store } = this.parts;
    if (!store.notes.get("restore")) this.#recovery = null;
    const batch = store.inbox.oldestUnread(this.#recovery ? 1 : BATCH_MAILS, BATCH_BYTES);
    const [first] = batch;
    const next = store.read(() => nextDue(store.game));
    const due = next && next.at <= (first?.arrivedAt ?? next.at) ? next : null;
    const isTime = due !== null && due.at <= fetchedAt;
    if (!isTime && store.notes.get("halt")?.why === "fault") store.notes.set("halt", null);
    if (this.#recovery) return this.#recover(this.#recovery, due, first);
    if (due) return isTime && this.#close(due, () => this.#runDue(due, this.parts.clock.now()));
    if (!first) return false;
    // The last process died in a batch that had this mail. Each of them is now read alone, to find the one to blame.
    await this.#read(this.#attempts.deathsOn(first.id) === null ? batch : [first], null);
    return true;
  }

  async #recover(recovery: Recovery, due: Due | null, mail: StoredMail | undefined): Promise<boolean> {
    const { store, policy, clock } = this.parts;
    const doubt = mail && !due ? await this.#peek(mail, (message) => doubtAbout(store, policy, mail, message)) : null;
    let direction: Direction;
    try {
      direction = recovery.direct(due, mail, doubt, clock.now());
    } catch (error) {
      if (!due || isStorageFault(error)) throw error;
      return this.#haltFor(due, error);
    }
    if (typeof direction === "string") return direction === "look-again";
    const { asOf, announced } = direction;
    if (mail && !due) await this.#read([mail], asOf);
    if (!due) return true;
    return this.#close(due, () => {
      if (announced) recovery.takeAllAsSent();
      this.#runDue(due, asOf);
      if (announced) recovery.takeAllAsSent();
    });
  }

  #runDue(due: Due, now: number): void {
    const { store } = this.parts;
    runDue(store, due, now);
    if (due.what === "close") store.notes.set("closes", (store.notes.get("closes") ?? 0) + 1);
  }

  /** Says whether the game can go on. */
  #close(due: Due, work: () => void): boolean {
    const { store, clock } = this.parts;
    const halt = store.notes.get("halt");
    if ((this.#attempts.deathsOn(A_CLOSE) ?? 0) >= MOST_DEATHS) {
      // It is tried again later, since nothing else can be done. By then the moderator's mail has left.
      if (!halt || Math.abs(clock.now() - halt.since) < HOUR) return this.#haltFor(due, DIED);
      store.notes.set("halt", null);
    }
    this.#attempts.begin([A_CLOSE]);
    try {
      store.write(() => {
        // A command may have moved it since it was looked up.
        if (nextDue(store.game)?.at === due.at) work();
        if (halt) store.notes.set("halt", null);
        this.#attempts.end([A_CLOSE]);
      });
      return true;
    } catch (error) {
      if (isStorageFault(error)) throw error;
      this.#attempts.end([A_CLOSE]);
      return this.#haltFor(due, error);
    }
  }

  #haltFor({ at }: Due, error: unknown): false {
    const { store, clock } = this.parts;
    this.#faults.once("a close failed, so later mail is stored but not read", error);
    this.#closeError = new CloseError(error);
    if (store.notes.get("halt")?.why !== "fault") {
      store.notes.set("halt", { why: "fault", since: clock.now(), lastMail: newestMail(store), dueAt: at });
    }
    return false;
  }

  /** Reads mail in one transaction, as of the time `asOf` if that is given. With `aheadOfTurn`, even if a close is due. */
  async #read(batch: StoredMail[], asOf: number | null, aheadOfTurn = false): Promise<void> {
    const { store, policy, clock } = this.parts;
    const [first] = batch;
    if (!first) return;
    if ((this.#attempts.deathsOn(first.id) ?? 0) >= MOST_DEATHS) return this.#setAside(first, DIED);
    const ids = batch.map(({ id }) => id);
    this.#attempts.begin(ids);
    try {
      const parsed: { mail: StoredMail; message: Message }[] = [];
      // They are parsed one at a time, so that the receipts of the last batch can be sent in between.
      for (const mail of batch) parsed.push({ mail, message: await parseMessage(mail.raw) });
      store.write(() => {
        for (const { mail, message } of parsed) {
          if (!aheadOfTurn && isDueBy(store.game, mail.arrivedAt)) break;
          store.inbox.mark(mail.id, takeMail(store, policy, mail, message, asOf ?? clock.now()));
        }
        this.#attempts.end(ids);
      });
    } catch (error) {
      if (isStorageFault(error)) throw error;
      // The whole batch is rolled back. Its attempts stay on record, so each mail is next read alone, and only one that
      // fails alone is set aside.
      if (batch.length === 1) this.#setAside(first, error);
    }
  }

  /** Looks at a mail without acting on it. Null where it cannot safely be read. */
  async #peek<Found>({ id, raw }: StoredMail, look: (message: Message) => Found): Promise<Found | null> {
    if (this.#attempts.deathsOn(id) !== null) return null;
    this.#attempts.begin([id]);
    const found = await parseMessage(raw)
      .then((message) => this.parts.store.read(() => look(message)))
      .catch(() => null);
    this.#attempts.end([id]);
    return found;
  }

  /** Reads the moderator's answer to a halt ahead of its turn, since all other mail waits until the halt ends. */
  async #takeAnswersTo(halt: Halt): Promise<void> {
    const { store } = this.parts;
    const newest = newestMail(store);
    for (const mail of waitingMail(store, Math.max(halt.lastMail, this.#passedOver))) {
      if (!(await this.#peek(mail, (message) => answersHalt(store, halt, message)))) continue;
      // After a restore, the answer counts as of the point that the replay has reached.
      const arrivedAt = halt.why === "restore" ? halt.question.at : mail.arrivedAt;
      await this.#read([{ ...mail, arrivedAt }], null, true);
    }
    this.#passedOver = newest;
  }

  #setAside({ id }: StoredMail, error: unknown): void {
    const { store } = this.parts;
    const fault = this.#faults.always("a mail could not be read, and is set aside", error, { mail: id });
    store.write(() => {
      store.inbox.mark(id, "set-aside", fault);
      this.#attempts.end([id]);
    });
  }

  /** Whatever else fails or waits, the moderator is told what awaits them. */
  #sendTimedMail(): void {
    const { store, clock } = this.parts;
    const { notes } = store;
    const now = clock.now();
    const faultySince = notes.get("timedMailFault");
    try {
      if (!notes.get("halt") && !notes.get("restore")) {
        store.write(() => {
          if (faultySince !== null) notes.set("timedMailFault", null);
          sendTimedMail(store, this.parts.policy, now);
        });
        return;
      }
    } catch (error) {
      if (isStorageFault(error)) throw error;
      this.#faults.once("reminders or late receipts could not be written", error);
      if (faultySince === null) notes.set("timedMailFault", now);
    }
    this.#sendTasks();
  }

  #sendTasks(): void {
    const { store, clock } = this.parts;
    const now = clock.now();
    store.write(() => sendTasks(UnitOfWork.byClock(store, now)));
  }
}
