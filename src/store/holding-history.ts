import type { PastAct } from "../game/holdings/acts.ts";
import type { HoldingChange, LedgerCause } from "../game/holdings/ledger.ts";
import { type Owner, ownerKey } from "../rules/marks/owner.ts";
import type { Database } from "./database.ts";

/** One change to one holding, with what it leads back to. */
export interface LedgerLine extends Omit<HoldingChange, "secret">, Required<LedgerCause> {
  /** For a number, how much it rose. */
  change: number | null;
  round: number;
  at: number;
}

/** Which lines of the ledger. */
export interface LedgerFilter {
  round?: number;
  proposal?: number;
}

/** The hash of a round's seed, and once the round has ended the seed. */
export interface RoundSeed {
  hash: string;
  seed: string | null;
}

const COLUMNS = "owner, holding, name, change, before, after, why, rule, proposal, reason, act, round, at";

/** The lines that meet a condition, which may go on to order and limit them. */
export function ledgerLines(database: Database, where: string, ...values: (string | number | null)[]): LedgerLine[] {
  type Row = LedgerLine & Record<"owner" | "before" | "after", string>;
  return database.rows<Row>(`SELECT ${COLUMNS} FROM ledger WHERE ${where}`, ...values).map((row) => {
    return { ...row, owner: JSON.parse(row.owner), before: JSON.parse(row.before), after: JSON.parse(row.after) };
  });
}

/**
 * The past of holdings and acts. It returns nothing secret, and no ids of lines, since gaps in those would show secret
 * changes.
 */
export class HoldingHistory {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Oldest first. */
  ledger(filter: LedgerFilter): LedgerLine[] {
    const given = (["round", "proposal"] as const).filter((column) => filter[column] !== undefined);
    const where = ["secret = 0", ...given.map((column) => `${column} = ?`)].join(" AND ");
    return ledgerLines(this.#database, `${where} ORDER BY id`, ...given.map((column) => filter[column] ?? null));
  }

  /** For a chart: a number as each round in which it changed left it, oldest first. Null where it had ended. */
  valuesOverTime(owner: Owner, holding: string): { round: number; value: number | null }[] {
    const last = "SELECT max(id) FROM ledger WHERE secret = 0 AND ownerKey = ? AND holding = ? GROUP BY round";
    const value = "CASE WHEN change IS NOT NULL THEN after ->> 'value' END";
    const sql = `SELECT round, ${value} AS value FROM ledger WHERE id IN (${last}) ORDER BY id`;
    return this.#database.rows(sql, ownerKey(owner), holding);
  }

  #acts(where: string, ...values: number[]): PastAct[] {
    return this.#database.documents(`SELECT act FROM acts WHERE ${where}`, ...values);
  }

  /** Oldest first, as are the others. */
  actsFrom(first: number, take = -1): PastAct[] {
    return this.#acts("id >= ? ORDER BY id LIMIT +?", first, take);
  }

  actsWithDiceIn(round: number): PastAct[] {
    return this.#acts("round = ? AND hasDice ORDER BY id", round);
  }

  /** The latest announcements and actions with reminders since a round began, and how many there are in all. */
  actsForModerator(since: number, most: number): { acts: PastAct[]; count: number } {
    const where = "forModerator AND round >= ?";
    const count = this.#database.value<number>(`SELECT count(*) FROM acts WHERE ${where}`, since) ?? 0;
    return { acts: this.#acts(`${where} ORDER BY round DESC, id DESC LIMIT +?`, since, most).reverse(), count };
  }

  diceOf(round: number): RoundSeed | null {
    return this.#database.row("SELECT hash, seed FROM round_seeds WHERE round = ?", round);
  }
}
