import type { Question, Wait } from "../game/timing/state.ts";
import type { Database } from "./database.ts";

/** Which waits are wanted: one player's, secret or not, or everyone's that are no secret. */
export type WaitFilter = { subject: number } | "open" | "all";

export class TimingHistory {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Those that end soonest, in order. */
  waits(filter: WaitFilter, most: number): Wait[] {
    const [where, ...values] = conditionOf(filter);
    const sql = `SELECT wait FROM waits WHERE ${where} ORDER BY ends, id LIMIT +?`;
    return this.#database.documents(sql, ...values, most);
  }

  countWaits(filter: WaitFilter): number {
    const [where, ...values] = conditionOf(filter);
    return this.#database.value(`SELECT count(*) FROM waits WHERE ${where}`, ...values) ?? 0;
  }

  /** In the order in which they closed. */
  closedQuestions(skip: number, take: number): Question[] {
    return this.#database.documents("SELECT question FROM questions WHERE id > ? ORDER BY id LIMIT +?", skip, take);
  }

  closedQuestion(number: number): Question | null {
    return this.#database.document("SELECT question FROM questions WHERE number = ?", number);
  }
}

function conditionOf(filter: WaitFilter): [where: string, ...values: number[]] {
  if (typeof filter === "object") return ["subject = ?", filter.subject];
  return [filter === "open" ? "NOT secret" : "TRUE"];
}
