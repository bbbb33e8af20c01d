import { hash } from "node:crypto";
import type { Database } from "./database.ts";

export interface StoredMail {
  id: number;
  raw: Buffer;
  arrivedAt: number;
  size: number;
  oversized: boolean;
}

interface StoredCursor {
  folder: string;
  uidValidity: string;
  lastUid: number;
}

/** `set-aside` is a fault of the Speaker's. All the others are outcomes. */
export type MailStatus = "new" | "read" | "automatic" | "no-sender" | "duplicate" | "set-aside";

function sha256(data: Buffer | string): Buffer {
  return hash("sha256", data, "buffer");
}

/** Every mail that was fetched, as it came. */
export class Inbox {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  cursors(): StoredCursor[] {
    return this.#database.rows("SELECT * FROM cursors");
  }

  /** The same bytes are kept once, however often a folder is renumbered or a mail is moved. */
  keep(mails: readonly Omit<StoredMail, "id">[], { folder, uidValidity, lastUid }: StoredCursor): void {
    for (const { raw, arrivedAt, size, oversized } of mails) {
      const sql = "INSERT OR IGNORE INTO inbox (hash, arrivedAt, size, oversized, status) VALUES (?, ?, ?, ?, 'new')";
      const { changes, id } = this.#database.run(sql, sha256(raw), arrivedAt, size, Number(oversized));
      if (changes > 0) this.#database.run("INSERT INTO raw_mail VALUES (?, ?)", id, raw);
    }
    this.#database.run("REPLACE INTO cursors VALUES (?, ?, ?)", folder, uidValidity, lastUid);
  }

  /** In order of arrival, and no further than the mail that brings their size to `bytes`. */
  oldestUnread(count: number, bytes: number): StoredMail[] {
    const sql = "SELECT id FROM inbox WHERE status = 'new' ORDER BY arrivedAt, id LIMIT +?";
    const mails: StoredMail[] = [];
    let room = bytes;
    for (const id of this.#database.values<number>(sql, count)) {
      const mail = room > 0 ? this.mail(id) : null;
      if (!mail) break;
      mails.push(mail);
      room -= mail.raw.length;
    }
    return mails;
  }

  firstUnreadAfter(time: number): { id: number; arrivedAt: number } | null {
    const sql = "SELECT id, arrivedAt FROM inbox WHERE status = 'new' AND arrivedAt > ? ORDER BY arrivedAt, id LIMIT 1";
    return this.#database.row(sql, time);
  }

  ids(): number[] {
    return this.#database.values("SELECT id FROM inbox ORDER BY id");
  }

  mail(id: number): StoredMail | null {
    const sql = "SELECT id, raw, arrivedAt, size, oversized FROM inbox JOIN raw_mail USING (id) WHERE id = ?";
    const row = this.#database.row<StoredMail>(sql, id);
    return row && { ...row, oversized: Boolean(row.oversized) };
  }

  /** What is kept of each mail that was read under this identity, oldest first. */
  copies<Copy>(identity: string): Copy[] {
    return this.#database.documents("SELECT copy FROM copies WHERE identity = ? ORDER BY mail", sha256(identity));
  }

  /** The same, for the identity that this mail had. */
  copiesOf<Copy>(id: number): Copy[] {
    const sql = "SELECT copy FROM copies WHERE identity = (SELECT identity FROM copies WHERE mail = ?) ORDER BY mail";
    return this.#database.documents(sql, id);
  }

  addCopy(id: number, identity: string, copy: object): void {
    this.#database.run("REPLACE INTO copies VALUES (?, ?, ?)", id, sha256(identity), JSON.stringify(copy));
  }

  updateCopy(id: number, copy: object): void {
    this.#database.run("UPDATE copies SET copy = ? WHERE mail = ?", JSON.stringify(copy), id);
  }

  /** Remembers that a post named this as its list's address. Returns false where one had done so before. */
  addList(address: string): boolean {
    return this.#database.run("INSERT OR IGNORE INTO lists VALUES (?)", address).changes > 0;
  }

  hasList(address: string): boolean {
    return this.#database.has("SELECT 1 FROM lists WHERE address = ?", address);
  }

  mark(id: number, status: MailStatus, error: string | null = null): void {
    this.#database.run("UPDATE inbox SET status = ?, error = ? WHERE id = ?", status, error, id);
  }

  setAside(): { id: number; arrivedAt: number; error: string }[] {
    return this.#database.rows("SELECT id, arrivedAt, error FROM inbox WHERE status = 'set-aside' ORDER BY arrivedAt");
  }

  retry(id: number): boolean {
    return this.#database.run("UPDATE inbox SET status = 'new' WHERE id = ? AND status = 'set-aside'", id).changes > 0;
  }

  unread(): number {
    return this.#database.value("SELECT count(*) FROM inbox WHERE status = 'new'") ?? 0;
  }
}
