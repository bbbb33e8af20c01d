import { type DecisionContext, freshEffort, type Past } from "../game/context.ts";
import { followMoves } from "../game/deadlines.ts";
import type { Cause, Events, GameEvent } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import { HOST } from "../game/people.ts";
import type { Game, Moment } from "../game/state.ts";
import { takenBy } from "../moves/taken-phrases.ts";
import type { Task } from "../reports/receipts/task.ts";
import { moderatorsTasks } from "../reports/receipts/tasks-view.ts";
import type { Store } from "../store/store.ts";
import type { Viewer } from "../views/viewer.ts";
import { type Visible, visibleTo } from "../views/visible.ts";
import { seedsOf } from "./keys.ts";
import { faultTasks } from "./loop/fault-tasks.ts";
import { overdue } from "./loop/overdue.ts";

/** One piece of the Speaker's business, done inside one transaction: a mail, a command or a close. */
export class UnitOfWork implements DecisionContext {
  readonly store: Store;
  readonly at: number;
  readonly now: number;
  readonly events: GameEvent[] = [];
  readonly cause: Cause;
  readonly isDryRun: boolean = false;
  readonly takenBy = takenBy;
  readonly effort = freshEffort();
  readonly seedFor: (label: string) => string;

  /** For work that no mail or command has caused. It counts as of `at`, which may be some time ago. */
  static byClock(store: Store, now: number, at = now): UnitOfWork {
    return new UnitOfWork(store, { at, now }, { by: "clock" });
  }

  constructor(store: Store, { at, now }: Moment, cause: Cause) {
    this.store = store;
    this.at = at;
    this.now = now;
    this.cause = cause;
    this.seedFor = seedsOf(store);
  }

  get game(): Game {
    return this.store.game;
  }

  get past(): Past {
    return this.store.history;
  }

  /** The game as it is at this moment. */
  visibleTo(viewer: Viewer): Visible {
    return visibleTo(this.store, viewer, this.game);
  }

  /** All that awaits the moderator. */
  tasks(): Task[] {
    return [...faultTasks(this.store, this.now), ...moderatorsTasks(this.visibleTo(HOST), this.now, takenBy)];
  }

  overdue(): string[] {
    return overdue(this.store, this.now);
  }

  record(event: GameEvent, cause = this.cause): void {
    this.store.journal.append({ at: this.at, cause, event });
    this.events.push(event);
  }

  recordAll(events: Events): void {
    for (const event of events) this.record(event);
  }

  /** Records what follows from the moves made so far, such as an early close. */
  followMoves(): void {
    if (this.events.length > 0) this.recordAll(followMoves(this.game, this));
  }
}

/** Plays events on a copy of the game and stores none, to show what a command would do. */
export class DryRun extends UnitOfWork {
  override readonly isDryRun = true;
  readonly #copy: Game;

  constructor(work: UnitOfWork) {
    super(work.store, work, { by: "host" });
    this.#copy = structuredClone(work.game);
  }

  override get game(): Game {
    return this.#copy;
  }

  override record(event: GameEvent): void {
    evolve(this.#copy, event);
  }
}
