import type { Database } from "./database.ts";
import type { StoredMail } from "./inbox.ts";
import type { Store } from "./store.ts";

/** Stands for a close, where a mail's number would. */
export const A_CLOSE = 0;

/** The work that has been begun and not ended. What a new process finds here is what the last one died in. */
export class Attempts {
  readonly #database: Database;
  /**
   * The counts as they were when this process started. Its own unfinished attempts, as after a full disk, are not
   * deaths.
   */
  readonly #deaths: Map<number, number>;

  constructor(database: Database) {
    this.#database = database;
    const found = database.rows<{ mail: number; alone: number }>("SELECT mail, alone FROM attempts");
    this.#deaths = new Map(found.map(({ mail, alone }) => [mail, alone]));
  }

  /** How often a process has died on this alone. It is 0 after a failure in a batch, and null where there was none. */
  deathsOn(mail: number): number | null {
    const isUnended = this.#database.has("SELECT 1 FROM attempts WHERE mail = ?", mail);
    return isUnended ? (this.#deaths.get(mail) ?? 0) : null;
  }

  /**
   * Records that work on these mails is beginning. To be called outside any transaction, so that the record outlives a
   * crash. It need not outlive a power cut, so it does not wait for the disk.
   */
  begin(mails: readonly number[]): void {
    const database = this.#database;
    const [first = 0] = mails;
    const alone = mails.length === 1 ? (this.#deaths.get(first) ?? 0) + 1 : 0;
    database.connection.pragma("synchronous = NORMAL");
    try {
      database.run("REPLACE INTO attempts SELECT value, ? FROM json_each(?)", alone, JSON.stringify(mails));
    } finally {
      database.connection.pragma("synchronous = FULL");
    }
  }

  end(mails: readonly number[]): void {
    this.#database.run("DELETE FROM attempts WHERE mail IN (SELECT value FROM json_each(?))", JSON.stringify(mails));
    for (const mail of mails) this.#deaths.delete(mail);
  }
}

export function newestMail({ database }: Store): number {
  return database.value("SELECT max(id) FROM inbox") ?? 0;
}

/** The unread mail that was fetched after the one with this number, in order of arrival. */
export function* waitingMail({ database, inbox }: Store, after: number): Iterable<StoredMail> {
  const sql = "SELECT id FROM inbox WHERE status = 'new' AND id > ? ORDER BY arrivedAt, id";
  for (const id of database.values<number>(sql, after)) {
    const mail = inbox.mail(id);
    if (mail) yield mail;
  }
}
