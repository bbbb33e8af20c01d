import { groupBy } from "../text/group-by.ts";
import type { Database } from "./database.ts";

/** How many answers each address has drawn today, and the receipts that wait for tomorrow. */
export class Allowances {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  answersGiven(day: number, address: string, kind: string): number {
    const sql = "SELECT count FROM answers WHERE day = ? AND address = ? AND kind = ?";
    return this.#database.value(sql, day, address, kind) ?? 0;
  }

  countAnswer(day: number, address: string, kind: string, change: 1 | -1): void {
    this.#database.run("DELETE FROM answers WHERE day < ?", day);
    const sql = "INSERT INTO answers VALUES (?, ?, ?, max(0, ?)) ON CONFLICT DO UPDATE SET count = max(0, count + ?)";
    this.#database.run(sql, day, address, kind, change, change);
  }

  /** The day whose answers are being counted. */
  countedDay(): number | null {
    return this.#database.value("SELECT max(day) FROM answers");
  }

  forgetAnswers(): void {
    this.#database.run("DELETE FROM answers");
  }

  saveLateReceipt(address: string, day: number, items: object[]): void {
    this.#database.run("INSERT INTO late_receipts VALUES (NULL, ?, ?, ?)", address, day, JSON.stringify(items));
  }

  firstLateDay(): number | null {
    return this.#database.value("SELECT min(day) FROM late_receipts");
  }

  /** By address, the items of each mail whose receipt was put off before this day, oldest first. */
  takeLateReceipts<Item>(day: number): [address: string, mails: Item[][]][] {
    const sql = "SELECT address, items FROM late_receipts WHERE day < ? ORDER BY id";
    const rows = this.#database.rows<{ address: string; items: string }>(sql, day);
    this.#database.run("DELETE FROM late_receipts WHERE day < ?", day);
    const byAddress = [...groupBy(rows, ({ address }) => address)];
    return byAddress.map(([address, mails]) => [address, mails.map(({ items }) => JSON.parse(items))]);
  }
}
