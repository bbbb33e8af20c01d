import { join } from "node:path";
import { type Logger, pino } from "pino";
import { countdowns, wholeSecond } from "../game/calendar.ts";
import { gameCreated } from "../host/game-file/game-file.ts";
import type { GameFile } from "../host/game-file/game-schema.ts";
import { createGame } from "../host/game-folder.ts";
import { MINUTE } from "../rules/term-values.ts";
import { nextAlarm } from "../speaker/loop/scheduler.ts";
import { Speaker } from "../speaker/loop/speaker.ts";
import { DEFAULT_POLICY, type Policy } from "../speaker/policy.ts";
import { pollMailDue } from "../speaker/sending/poll-mail.ts";
import { questionMailDue } from "../speaker/sending/question-mail.ts";
import type { Store } from "../store/store.ts";
import { PracticeCourier, PracticeMailbox } from "../transport/practice.ts";
import type { Courier } from "../transport/transport.ts";

export interface PracticeOptions {
  policy?: Policy;
  courier?: Courier;
  log?: Logger;
}

/** The real Speaker, with a mailbox in memory, a folder for an outbox, and a clock that moves only when told to. */
export class PracticeGame {
  readonly store: Store;
  readonly sentDir: string;
  readonly mailbox = new PracticeMailbox();
  readonly speaker: Speaker;
  #now: number;

  constructor(store: Store, dir: string, options: PracticeOptions = {}) {
    this.store = store;
    this.sentDir = join(dir, "sent");
    this.#now = store.notes.get("practiceClock") ?? store.identity.readsFrom;
    this.speaker = new Speaker({
      store,
      mailbox: this.mailbox,
      courier: options.courier ?? new PracticeCourier(this.sentDir),
      clock: { now: () => this.#now },
      policy: options.policy ?? DEFAULT_POLICY,
      log: options.log ?? pino({ base: null }, process.stderr),
    });
  }

  get now(): number {
    return this.#now;
  }

  /** When a mail that is begun now will arrive, since writing one takes a minute of the game's time. */
  get nextMailAt(): number {
    return this.#now + MINUTE;
  }

  /** Sets the clock forward without letting the Speaker work, as in an outage. */
  skipTo(time: number): void {
    this.#now = Math.max(this.#now, time);
    const { notes } = this.store;
    if (notes.get("practiceClock") !== this.#now) notes.set("practiceClock", this.#now);
  }

  /** Runs the clock forward, stopping at each deadline and reminder on the way. */
  async runUntil(time: number): Promise<void> {
    await this.speaker.runOnce();
    for (let alarm = this.#nextAlarm(); alarm > this.#now && alarm <= time; alarm = this.#nextAlarm()) {
      this.skipTo(alarm);
      await this.speaker.runOnce();
    }
    this.skipTo(time);
  }

  /** Runs the clock to `at`, and has the mail arrive then. A close that the mail calls for waits for the next second. */
  async deliver(raw: Buffer, at: number): Promise<void> {
    await this.runUntil(at);
    this.mailbox.deliver(raw, at);
    await this.speaker.runOnce();
  }

  /** Does what is due, and what a mail or a command has just called for: a close, or a mail that would be gathered. */
  async settle(): Promise<void> {
    const { store, speaker } = this;
    const closes = store.read(() =>
      countdowns(store.game).flatMap(({ timer }) => (timer.cutShort ? wholeSecond(timer.deadline) + 1000 : [])),
    );
    await this.runUntil(Math.max(this.#now, ...closes));
    for (const mailDue of [pollMailDue, questionMailDue]) {
      const gathered = store.read(() => mailDue(store.game, speaker.parts.policy.sendPerDay));
      if (gathered !== null) await this.runUntil(gathered);
    }
  }

  #nextAlarm(): number {
    return this.store.read(() => nextAlarm(this.store, this.speaker.parts.policy));
  }
}

export function startPractice(file: GameFile, start: number, dir: string): PracticeGame {
  return new PracticeGame(createGame(dir, gameCreated(file, start, true), start), dir);
}
