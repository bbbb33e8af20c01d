import type { Database } from "./database.ts";

/** Why a request has not been put to its sender: their allowance has no room, or its moves are for after a close. */
type Awaited = "room" | "close";

export interface Pending<Request> {
  id: number;
  /** Null until a mail has asked about it. */
  key: string | null;
  request: Request;
}

interface AskedRequest<Request> {
  request: Request;
  queuedAt: number;
  sentAt: number | null;
  /** The mail that asks was given up. */
  failed: boolean;
}

/** Moves that wait. Most await the word "confirm", and are kept under the key of the mail that asked for it. */
export class Requests {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  save(key: string, request: object): void {
    this.#database.run("INSERT INTO requests (key, request) VALUES (?, ?)", key, JSON.stringify(request));
  }

  has(key: string): boolean {
    return this.#database.has("SELECT 1 FROM requests WHERE key = ?", key);
  }

  /** All that one mail asked about, oldest first. It can be taken once. */
  take<Request>(key: string): Request[] {
    const taken = this.#database.documents<Request>("SELECT request FROM requests WHERE key = ? ORDER BY rowid", key);
    this.#database.run("DELETE FROM requests WHERE key = ?", key);
    return taken;
  }

  /** The moves that these addresses have yet to confirm, newest first. Some may have lapsed. */
  unconfirmed<Request>(addresses: readonly string[], most: number): Pending<Request>[] {
    const sql = `SELECT json_object('id', rowid, 'key', key, 'request', json(request)) FROM requests
      WHERE request ->> 'address' IN (SELECT value FROM json_each(?))
        AND request ->> 'kind' = 'moves' AND awaits IS NOT 'close'
      ORDER BY rowid DESC LIMIT +?`;
    return this.#database.documents(sql, JSON.stringify(addresses), most);
  }

  /** The unconfirmed requests written since then. It reads from the newest back, so lapsed ones cost nothing. */
  askedSince<Request>(since: number): AskedRequest<Request>[] {
    const asked = "requests CROSS JOIN outbox USING (key)";
    const rows = this.#database.rows<{ request: string; queuedAt: number; sentAt: number | null; status: string }>(
      `SELECT request, queuedAt, sentAt, status FROM ${asked} WHERE requests.rowid > coalesce(
         (SELECT requests.rowid FROM ${asked} WHERE queuedAt < ? ORDER BY requests.rowid DESC LIMIT 1), 0)`,
      since,
    );
    return rows.map(({ request, status, ...times }) => ({
      request: JSON.parse(request),
      ...times,
      failed: status === "failed",
    }));
  }

  update(id: number, request: object): void {
    this.#database.run("UPDATE requests SET request = ? WHERE rowid = ?", JSON.stringify(request), id);
  }

  /** Leaves nothing to do in what was asked about this mail. The request stays, so that confirming it can say why. */
  empty(mail: number): void {
    const sql = `UPDATE requests SET request = json_set(request, '$.moves', json('[]'))
      WHERE request ->> 'mail' = ? AND awaits IS NOT 'close'`;
    this.#database.run(sql, mail);
  }

  /** What arrived after a stage's deadline, while its close waited, lapses with the next stage. */
  carryOver(stage: string, deadline: number, next: string): void {
    const sql = `UPDATE requests SET request = json_set(request, '$.stage', ?)
      WHERE request ->> 'stage' = ? AND request ->> 'arrivedAt' >= ?`;
    this.#database.run(sql, next, stage, deadline);
  }

  keep(awaits: Awaited, request: object): void {
    this.#database.run("INSERT INTO requests (awaits, request) VALUES (?, ?)", awaits, JSON.stringify(request));
  }

  hasKept(awaits: Awaited): boolean {
    return this.#database.has("SELECT 1 FROM requests WHERE key IS NULL AND awaits = ?", awaits);
  }

  /** Oldest first. */
  kept<Request>(awaits: Awaited): (Request & { id: number })[] {
    const sql = "SELECT json_set(request, '$.id', rowid) FROM requests WHERE key IS NULL AND awaits = ? ORDER BY rowid";
    return this.#database.documents(sql, awaits);
  }

  remove(id: number): void {
    this.#database.run("DELETE FROM requests WHERE rowid = ?", id);
  }
}
