import type { Game, Identity } from "../game/state.ts";
import { Allowances } from "./allowances.ts";
import { Database } from "./database.ts";
import { History } from "./history.ts";
import { Inbox } from "./inbox.ts";
import { Journal } from "./journal.ts";
import { migrate } from "./migrations.ts";
import { Notes } from "./notes.ts";
import { Outbox } from "./outbox.ts";
import { Requests } from "./requests.ts";

export const DATABASE_FILE = "game.sqlite";

/** One game's SQLite file. Any number of processes may hold it open. */
export class Store {
  readonly database: Database;
  readonly journal: Journal;
  readonly history: History;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly requests: Requests;
  readonly allowances: Allowances;
  readonly notes: Notes;
  #identity: Identity | undefined;

  constructor(path: string) {
    this.database = new Database(path, migrate);
    this.journal = new Journal(this.database);
    this.history = new History(this.database, this.journal);
    this.inbox = new Inbox(this.database);
    this.outbox = new Outbox(this.database);
    this.requests = new Requests(this.database);
    this.allowances = new Allowances(this.database);
    this.notes = new Notes(this.database);
    this.read(() => null);
  }

  /** As of the last `read` or `write`. */
  get game(): Game {
    return this.journal.game;
  }

  /** What never changes about the game. It can be had outside a transaction, even after one has failed. */
  get identity(): Identity {
    this.#identity ??= this.read(() => this.game);
    return this.#identity;
  }

  /** Runs `work` on one consistent view of the game as it is now. */
  read<T>(work: () => T): T {
    return this.#transact("BEGIN", work);
  }

  /** Runs `work` as the only writer, on the game as it is now. All of it is stored, or none. */
  write<T>(work: () => T): T {
    return this.#transact("BEGIN IMMEDIATE", () => {
      const result = work();
      this.journal.snapshotIfDue();
      return result;
    });
  }

  #transact<T>(begin: string, work: () => T): T {
    const { database, journal } = this;
    database.run(begin);
    try {
      journal.catchUp();
      const result = work();
      database.run("COMMIT");
      return result;
    } catch (error) {
      // A full disk ends the transaction by itself.
      if (database.connection.inTransaction) database.run("ROLLBACK");
      journal.forget();
      throw error;
    }
  }

  close(): void {
    this.database.connection.close();
  }
}
