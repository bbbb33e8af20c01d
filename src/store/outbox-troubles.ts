import type { Database } from "./database.ts";

/** Whose fault it is that a mail has not gone. Only a recipient's lets the game go on without it. */
export type Trouble = "server" | "unsure" | "recipient";

/** Mail to one address that has not gone, with the latest reason. */
export interface Undelivered {
  address: string;
  mails: number;
  since: number;
  error: string;
}

/** One recipient's copy of a letter, and whether it has come back. */
export interface Copy {
  id: number;
  letter: number;
  recipient: string;
  notice: string | null;
  returns: number;
  bounced: 0 | 1;
  /** Whether it has come back, and waits to be sent again. */
  putBack: 0 | 1;
}

/** What the outbox keeps about the mail that has not gone. */
export class OutboxTroubles {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  markTroubled(id: number, at: number, trouble: Trouble, error: string): void {
    const sql =
      "UPDATE outbox SET trouble = ?, troubledAt = coalesce(troubledAt, ?), triedAt = ?, error = ? WHERE id = ?";
    this.#database.run(sql, trouble, at, at, error, id);
  }

  /** Marks the untried copies of a refused letter as suspect too, so that other mail is used to test the server. */
  suspectLetter(letter: number, at: number, error: string): void {
    const sql = `UPDATE outbox SET trouble = 'unsure', troubledAt = ?, error = ?
      WHERE letter = ? AND status = 'queued' AND trouble IS NULL`;
    this.#database.run(sql, at, error, letter);
  }

  defer(id: number, until: number): void {
    this.#database.run("UPDATE outbox SET deferrals = deferrals + 1, nextAttemptAt = ? WHERE id = ?", until, id);
  }

  countUnconfirmed(id: number): void {
    this.#database.run("UPDATE outbox SET unconfirmed = unconfirmed + 1 WHERE id = ?", id);
  }

  /** The game no longer waits for this copy. */
  dropNotice(id: number): void {
    this.#database.run("UPDATE outbox SET notice = NULL WHERE id = ?", id);
  }

  giveUp(id: number, at: number, error: string): void {
    this.#database.run("UPDATE outbox SET status = 'failed', givenUpAt = ?, error = ? WHERE id = ?", at, error, id);
  }

  /** This mail, and all that was written in the same step. */
  writtenWith(id: number): Copy[] {
    return this.#database.rows(
      `SELECT id, letter, recipient, notice, returns, bouncedAt IS NOT NULL AS bounced,
         status = 'queued' AND returns > 0 AS putBack
       FROM outbox WHERE queuedAt = (SELECT queuedAt FROM outbox WHERE id = ?)`,
      id,
    );
  }

  /**
   * Queues a bounced mail again, and stops counting the bounce against its address. A mail that is already queued is
   * left alone, since a bounce can come twice.
   */
  putBack(id: number, now: number, until: number, error: string): void {
    this.#database.run("UPDATE outbox SET bouncedAt = NULL WHERE id = ?", id);
    this.#database.run(
      `UPDATE outbox SET status = 'queued', returns = returns + 1, trouble = 'server', troubledAt = ?, triedAt = NULL,
         nextAttemptAt = ?, error = ? WHERE id = ? AND status != 'failed' AND (status = 'sent' OR nextAttemptAt <= ?)`,
      ...[now, until, error, id, now],
    );
  }

  /** Counts a letter's copies. `awaited` are those still queued that the game waits for, under the name `notice`. */
  copiesOf(letter: number): { all: number; sent: number; awaited: number; notice: string | null } {
    const sql = `SELECT count(*) AS 'all', count(*) FILTER (WHERE status = 'sent') AS sent,
      count(notice) FILTER (WHERE status = 'queued') AS awaited, max(notice) AS notice FROM outbox WHERE letter = ?`;
    return this.#database.row(sql, letter) ?? { all: 0, sent: 0, awaited: 0, notice: null };
  }

  /** Whether mail waits for anyone else, and whether the game waits for any of this recipient's. */
  waitingBesides(recipient: string): { others: boolean; ownNotice: boolean } {
    const any = (condition: string): boolean =>
      this.#database.has(`SELECT 1 FROM outbox WHERE status = 'queued' AND ${condition}`, recipient);
    return { others: any("recipient != ?"), ownNotice: any("recipient = ? AND notice IS NOT NULL") };
  }

  sentToOthersAfter(time: number, recipient: string): boolean {
    const sql = "SELECT 1 FROM outbox INDEXED BY outbox_sent WHERE sentAt > ? AND recipient != ?";
    return this.#database.has(sql, time, recipient);
  }

  /** When the oldest mail was queued that waits through no fault of its recipient's. */
  oldestOwed(): number | null {
    return this.#database.value(
      "SELECT min(queuedAt) FROM outbox WHERE status = 'queued' AND trouble IS NOT 'recipient'",
    );
  }

  troubled(trouble: Trouble, before: number): Undelivered[] {
    return this.#undelivered("troubledAt", "status = 'queued' AND trouble = ? AND troubledAt <= ?", trouble, before);
  }

  givenUp(after: number): Undelivered[] {
    return this.#undelivered("givenUpAt", "givenUpAt > ?", after);
  }

  #undelivered(time: string, condition: string, ...parameters: (string | number)[]): Undelivered[] {
    return this.#database.rows(
      `SELECT recipient AS address, count(*) AS mails, min(at) AS since, error FROM (
         SELECT recipient, ${time} AS at, first_value(error) OVER (PARTITION BY recipient ORDER BY id DESC) AS error
         FROM outbox WHERE ${condition}
       ) GROUP BY recipient ORDER BY since`,
      ...parameters,
    );
  }
}
