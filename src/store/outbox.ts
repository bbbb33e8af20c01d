import type { Database } from "./database.ts";
import { OutboxTroubles, type Trouble } from "./outbox-troubles.ts";

/** A finished mail, but for its recipient. */
export interface Letter {
  subject: string;
  text: string;
  html: string | null;
  attachments: { filename: string; content: string }[];
  headers: Record<string, string>;
  inReplyTo: string | null;
  references: string[];
  /** Stands wherever each recipient's own key goes. It is random, so that no player's text can ask for a key. */
  keySlot: string;
}

export interface Posting {
  round: number;
  /** The proposals that `ALL` covers in a reply. */
  ballot: number[];
  recipients: { address: string; key: string }[];
  queuedAt: number;
  keyExpiresAt: number;
  toAll: boolean;
  /** The stage whose time runs from when this leaves. */
  notice: string | null;
}

export interface Queued {
  id: number;
  letter: number;
  recipient: string;
  key: string;
  toAll: number;
  notice: string | null;
  queuedAt: number;
  deferrals: number;
  trouble: Trouble | null;
  /** When it first failed, and when it last did. */
  troubledAt: number | null;
  triedAt: number | null;
  /** How many copies the server took without saying so. */
  unconfirmed: number;
  /** How often it has come back because of the Speaker's own account. */
  returns: number;
}

/** The mail that a key was sent in. */
export interface KeyedMail {
  id: number;
  letter: number;
  key: string;
  recipient: string;
  keyExpiresAt: number;
  round: number;
  ballot: number[];
}

const QUEUED = `id, letter, recipient, key, toAll, notice, queuedAt, deferrals, trouble, troubledAt, triedAt,
  unconfirmed, returns`;

/** While a refused mail may be what is at fault, a later one to the same person may try the server. */
const PASSING_REFUSED = "AND (trouble IS NOT 'unsure' OR mail.trouble IS 'unsure')";

export class Outbox {
  readonly troubles: OutboxTroubles;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.troubles = new OutboxTroubles(database);
  }

  post({ text, ...rest }: Letter, posting: Posting): void {
    const { round, ballot, recipients, queuedAt, keyExpiresAt, toAll, notice } = posting;
    const columns = "letter, recipient, key, keyExpiresAt, toAll, notice, queuedAt";
    const sql = "INSERT INTO letters VALUES (NULL, ?, ?, ?, ?)";
    const letter = this.#database.run(sql, round, JSON.stringify(ballot), text, JSON.stringify(rest)).id;
    for (const { address, key } of recipients) {
      const row = [letter, address, key, keyExpiresAt, Number(toAll), notice, queuedAt];
      this.#database.run(`INSERT INTO outbox (${columns}) VALUES (?, ?, ?, ?, ?, ?, ?)`, ...row);
    }
  }

  letter(id: number): Letter {
    const row = this.#database.row<{ text: string; letter: string }>(
      "SELECT text, letter FROM letters WHERE id = ?",
      id,
    );
    if (!row) throw new Error(`There is no letter ${id}`);
    return { ...JSON.parse(row.letter), text: row.text };
  }

  withKey(key: string): KeyedMail | null {
    const row = this.#database.row<Omit<KeyedMail, "ballot"> & { ballot: string }>(
      `SELECT outbox.id, outbox.letter, key, recipient, keyExpiresAt, round, ballot
       FROM outbox JOIN letters ON letters.id = outbox.letter WHERE key = ?`,
      key,
    );
    return row && { ...row, ballot: JSON.parse(row.ballot) };
  }

  hasTriedToSend(key: string): boolean {
    const sql = "SELECT 1 FROM outbox WHERE key = ? AND (attempts > 0 OR status != 'queued')";
    return this.#database.has(sql, key);
  }

  isPersonalSince(key: string, time: number): boolean {
    return this.#database.has("SELECT 1 FROM outbox WHERE key = ? AND NOT toAll AND queuedAt >= ?", key, time);
  }

  revokeKeys(address: string, now: number): void {
    this.#database.run("UPDATE outbox SET keyExpiresAt = 0 WHERE recipient = ? AND keyExpiresAt > ?", address, now);
    const sql = "INSERT INTO key_generations VALUES (?, 1) ON CONFLICT DO UPDATE SET generation = generation + 1";
    this.#database.run(sql, address);
  }

  /** How often all of an address's keys have been revoked. */
  keyGeneration(address: string): number {
    return this.#database.value("SELECT generation FROM key_generations WHERE address = ?", address) ?? 0;
  }

  /** An unknown key is remembered too: a restored game might otherwise issue it again. */
  voidKey(key: string): void {
    const { changes } = this.#database.run("UPDATE outbox SET keyExpiresAt = 0 WHERE key = ?", key);
    if (changes === 0) this.#database.run("INSERT OR IGNORE INTO void_keys VALUES (?)", key);
  }

  /**
   * The hash by which an incoming mail goes into the keys of its answers. Its id will not do, since after a restore
   * mail may be fetched in another order.
   */
  hashOfMail(id: number): string {
    return this.#database.value("SELECT hex(hash) FROM inbox WHERE id = ?", id) ?? "";
  }

  isKeyTaken(key: string): boolean {
    const sql = "SELECT 1 FROM outbox WHERE key = ? UNION ALL SELECT 1 FROM void_keys WHERE key = ?";
    return this.#database.has(sql, key, key);
  }

  /** The letters that carried these keys, then the last few to this address, newest first. */
  *textsSentTo(address: string, keys: readonly string[], limit: number): Iterable<string> {
    const keyed = keys.flatMap((key) => this.#database.values<number>("SELECT letter FROM outbox WHERE key = ?", key));
    const sql = "SELECT letter FROM outbox WHERE recipient = ? ORDER BY id DESC LIMIT +?";
    const letters = new Set([...keyed, ...this.#database.values<number>(sql, address, limit)]);
    for (const id of letters) yield* this.#database.values<string>("SELECT text FROM letters WHERE id = ?", id);
  }

  /**
   * Only each recipient's oldest mail, so that theirs arrives in order. Saves an attempt for each that it returns.
   * With `personalSince`, only mail that is not to all, and was queued from then on.
   */
  claim(now: number, limit: number, { onlyToAll = false, leastTriedFirst = false, personalSince = 0 } = {}): Queued[] {
    const kind = personalSince ? "NOT toAll" : onlyToAll ? "toAll" : "TRUE";
    const ready = `status = 'queued' AND nextAttemptAt <= ? AND queuedAt >= ? AND ${kind}`;
    const queued = this.#database.rows<Queued>(
      `SELECT ${QUEUED} FROM outbox AS mail INDEXED BY outbox_queued
       WHERE ${ready} AND NOT EXISTS (
         SELECT 1 FROM outbox INDEXED BY outbox_queued_by_recipient
         WHERE recipient = mail.recipient AND id < mail.id AND ${ready} ${leastTriedFirst ? PASSING_REFUSED : ""}
       ) ORDER BY ${leastTriedFirst ? "trouble IS 'unsure', attempts, id" : "id"} LIMIT +?`,
      ...[now, personalSince, now, personalSince, limit],
    );
    for (const { id } of queued) this.#database.run("UPDATE outbox SET attempts = attempts + 1 WHERE id = ?", id);
    return queued;
  }

  queued(): Queued[] {
    return this.#database.rows(`SELECT ${QUEUED} FROM outbox WHERE status = 'queued' ORDER BY id`);
  }

  /** Does nothing if the mail has bounced and been queued again since it was claimed. */
  markSent({ id, returns }: Queued, at: number): void {
    const sql = "UPDATE outbox SET status = 'sent', sentAt = ?, error = NULL WHERE id = ? AND returns = ?";
    this.#database.run(sql, at, id, returns);
  }

  markBounced(id: number, at: number): void {
    this.#database.run("UPDATE outbox SET bouncedAt = coalesce(bouncedAt, ?) WHERE id = ?", at, id);
  }

  /** Makes waiting mail due now, except mail that gets only a few tries, which a run from cron would soon use up. */
  retryAllNow(): void {
    this.#database.run(
      "UPDATE outbox SET nextAttemptAt = 0 WHERE status = 'queued' AND nextAttemptAt > 0 AND returns = 0 AND unconfirmed < 2",
    );
  }

  /** Undoes what a clock that ran fast has left: times after `now` become `instead`, and waits end by `latestRetry`. */
  forgetFuture(now: number, instead: number, latestRetry: number): void {
    this.#database.run("UPDATE outbox SET sentAt = ? WHERE sentAt > ?", instead, now);
    for (const column of ["queuedAt", "troubledAt", "triedAt"]) {
      this.#database.run(`UPDATE outbox SET ${column} = ? WHERE status = 'queued' AND ${column} > ?`, instead, now);
    }
    const sql = "UPDATE outbox SET nextAttemptAt = 0 WHERE status = 'queued' AND nextAttemptAt > ?";
    this.#database.run(sql, latestRetry);
  }

  /** For mail that a restored game wrote as of an earlier time. */
  dateQueuedMail(now: number): void {
    this.#database.run("UPDATE outbox SET queuedAt = ? WHERE status = 'queued'", now);
  }

  hasQueuedNotice(notice: string): boolean {
    return this.#database.has("SELECT 1 FROM outbox WHERE status = 'queued' AND notice = ?", notice);
  }

  sentSince(since: number): { all: number; personal: number } {
    const sql = "SELECT count(*) AS 'all', count(*) FILTER (WHERE NOT toAll) AS personal FROM outbox WHERE sentAt > ?";
    return this.#database.row(sql, since) ?? { all: 0, personal: 0 };
  }

  backlog(): { queued: number; oldest: number | null } {
    const sql = "SELECT count(*) AS queued, min(queuedAt) AS oldest FROM outbox WHERE status = 'queued'";
    return this.#database.row(sql) ?? { queued: 0, oldest: null };
  }

  bouncing(since: number, atLeast: number): { address: string; bounces: number }[] {
    return this.#database.rows(
      `SELECT recipient AS address, count(*) AS bounces FROM outbox INDEXED BY outbox_bounced
       WHERE bouncedAt > ? GROUP BY recipient HAVING count(*) >= ?`,
      ...[since, atLeast],
    );
  }
}
