import type { GameEvent } from "../game/events.ts";
import type { Game } from "../game/state.ts";
import type { Question, Wait } from "../game/timing/state.ts";
import type { Database } from "./database.ts";

/** Keeps the waits that are running, and the questions that have closed. `game` is as the event left it. */
export function projectTiming(database: Database, event: GameEvent, game: Game): void {
  if (event.type === "WaitBegan") {
    const { id, ends, subject, secret } = event.wait;
    const row = [id, ends, subject, Number(secret), JSON.stringify(event.wait)];
    database.run("INSERT INTO waits VALUES (?, ?, ?, ?, ?)", ...row);
  } else if (event.type === "WaitEnded") {
    database.run("DELETE FROM waits WHERE id = ?", event.id);
  } else if (event.type === "QuestionClosed") {
    database.run(
      "INSERT INTO questions VALUES (NULL, ?, ?)",
      event.question,
      JSON.stringify(game.timing.unreported.at(-1)),
    );
  }
}

/** Which waits are wanted: one player's, secret or not, or everyone's that are no secret. */
export type WaitFilter = { subject: number } | "open" | "all";

export class TimingHistory {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Those that end soonest, in order. */
  waits(filter: WaitFilter, most: number): Wait[] {
    const sql = `SELECT wait FROM waits WHERE ${whereOf(filter)} ORDER BY ends, id LIMIT +?`;
    return this.#database.documents(sql, ...parametersOf(filter), most);
  }

  countWaits(filter: WaitFilter): number {
    return this.#database.value(`SELECT count(*) FROM waits WHERE ${whereOf(filter)}`, ...parametersOf(filter)) ?? 0;
  }

  /** In the order in which they closed. */
  closedQuestions(skip: number, take: number): Question[] {
    return this.#database.documents("SELECT question FROM questions WHERE id > ? ORDER BY id LIMIT +?", skip, take);
  }

  closedQuestion(number: number): Question | null {
    return this.#database.document("SELECT question FROM questions WHERE number = ?", number);
  }
}

function whereOf(filter: WaitFilter): string {
  if (typeof filter === "object") return "subject = ?";
  return filter === "open" ? "NOT secret" : "TRUE";
}

function parametersOf(filter: WaitFilter): number[] {
  return typeof filter === "object" ? [filter.subject] : [];
}
