import { type Owner, ownerKey, playerOwner } from "../rules/marks/owner.ts";
import type { Database } from "./database.ts";
import type { LedgerEntry } from "./history.ts";
import { type LedgerLine, ledgerLines } from "./holding-history.ts";

/** The awards of votes are many, and are shown with their proposals. */
const IN_ROUNDS_LEDGER = "round = ? AND secret = 0 AND why NOT IN ('author', 'voter')";
const PUBLISHED = "(round IS NOT NULL OR proposal ->> 'published')";

/** Whose history of a holding is meant. Things may be thousands, so those of a kind share one. */
export type HistoryOwner = Owner | { is: "every thing" };

/** A condition on the ledger, and its values. */
function inHistory(owner: HistoryOwner, holding: string): [string, ...string[]] {
  if (owner.is === "every thing") return ["owner ->> 'is' = 'thing' AND holding = ?", holding];
  return ["ownerKey = ? AND holding = ? AND secret = 0", ownerKey(owner), holding];
}

/**
 * Numbers and counts by which the pages find their way about the past. None of them is secret, and none tells of an
 * unpublished proposal. A proposal that went to a vote has a round, so most need not be opened to know that.
 */
export class PageIndex {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The number of the week or turn that came first, or null before the game starts. */
  firstRound(): number | null {
    return this.#database.value("SELECT min(round) FROM rounds");
  }

  /** The last round up to this one in which anything was voted on. */
  lastVoteBy(round: number): number | null {
    return this.#database.value("SELECT max(round) FROM proposals WHERE round <= ?", round);
  }

  published(): number[] {
    return this.#database.values(`SELECT number FROM proposals WHERE ${PUBLISHED} ORDER BY number`);
  }

  publishedBefore(number: number): number | null {
    const sql = `SELECT number FROM proposals WHERE number < ? AND ${PUBLISHED} ORDER BY number DESC LIMIT 1`;
    return this.#database.value(sql, number);
  }

  publishedAfter(number: number): number | null {
    const sql = `SELECT number FROM proposals WHERE number > ? AND ${PUBLISHED} ORDER BY number LIMIT 1`;
    return this.#database.value(sql, number);
  }

  /** The round in which all first saw the proposal, or null if they have not. */
  publishedIn(number: number): number | null {
    const sql = `SELECT coalesce(round, proposal ->> 'submittedIn') FROM proposals WHERE number = ? AND ${PUBLISHED}`;
    return this.#database.value(sql, number);
  }

  /** The round in which the proposal last changed a rule. */
  appliedIn(number: number): number | null {
    return this.#database.value("SELECT max(round) FROM rule_versions WHERE proposal = ?", number);
  }

  votedIn(round: number): number[] {
    return this.#database.values("SELECT number FROM proposals WHERE round = ? ORDER BY number", round);
  }

  /** Those of a turn that are still being debated, or that never got beyond it. */
  debatedOnly(): { number: number; round: number }[] {
    const columns = "number, proposal ->> 'submittedIn' AS round";
    return this.#database.rows(
      `SELECT ${columns} FROM proposals WHERE proposals.round IS NULL AND proposal ->> 'published' ORDER BY number`,
    );
  }

  raisedIn(point: number): number | null {
    return this.#database.value("SELECT point ->> 'round' FROM points_of_order WHERE number = ?", point);
  }

  /** The id of the rule that had this number when a round ended, or until it was repealed in that round. */
  ruleNumberedIn(number: string, round: number): number | null {
    const sql =
      "SELECT rule, repealed, round FROM rule_versions WHERE number = ? AND round <= ? ORDER BY round DESC, id DESC";
    const last = this.#database.row<{ rule: number; repealed: number; round: number }>(sql, number, round);
    return last && (!last.repealed || last.round === round) ? last.rule : null;
  }

  /** Every number that each rule has had. */
  numbersOfRules(): { rule: number; number: string }[] {
    return this.#database.rows("SELECT rule, number FROM rule_versions GROUP BY rule, number ORDER BY min(id)");
  }

  versionCount(rule: number): number {
    return this.#database.value("SELECT count(*) FROM rule_versions WHERE rule = ?", rule) ?? 0;
  }

  ledgerLength(player: number): number {
    return (
      this.#database.value("SELECT count(*) FROM score_ledger WHERE ownerKey = ?", ownerKey(playerOwner(player))) ?? 0
    );
  }

  historyLength(owner: HistoryOwner, holding: string): number {
    const [where, ...values] = inHistory(owner, holding);
    return this.#database.value(`SELECT count(*) FROM ledger WHERE ${where}`, ...values) ?? 0;
  }

  changeCount(round: number): number {
    return this.#database.value(`SELECT count(*) FROM ledger WHERE ${IN_ROUNDS_LEDGER}`, round) ?? 0;
  }

  /** The ids of a round's acts have no gaps. Null if it had none. */
  actsIn(round: number): { first: number; last: number } | null {
    const [first, last] = ["min", "max"].map((end) =>
      this.#database.value<number>(`SELECT ${end}(id) FROM acts WHERE round = ?`, round),
    );
    return first && last ? { first, last } : null;
  }
}

/** What the pages ask of the past, beyond `History`, that may be secret. Only `src/views/` reads it. */
export class PageQueries {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Only those that never went to a vote are opened, since an author may have hundreds that did. */
  publishedBy(author: number): number[] {
    const unpublished = `SELECT number FROM proposals WHERE round IS NULL AND ${PUBLISHED} IS NOT TRUE`;
    const sql = `SELECT number FROM proposals WHERE author = ? AND number NOT IN (${unpublished}) ORDER BY number`;
    return this.#database.values(sql, author);
  }

  /** Those that were voided while their author was hidden, and so never got the result that would show them. */
  voidedInHiding(): number[] {
    return this.#database.values(
      `SELECT number FROM proposals
       WHERE number IN (SELECT news ->> 'proposal' FROM news WHERE news ->> 'kind' = 'proposal-voided')
         AND proposal ->> 'authorHidden' AND proposal ->> 'result' IS NULL`,
    );
  }

  /** Oldest first. */
  ledgerPart(player: number, skip: number, take: number): LedgerEntry[] {
    const sql = "SELECT * FROM score_ledger WHERE ownerKey = ? ORDER BY id LIMIT +? OFFSET ?";
    return this.#database.rows(sql, ownerKey(playerOwner(player)), take, skip);
  }

  /** Oldest first, as is a history. */
  changesIn(round: number, skip: number, take: number): LedgerLine[] {
    return ledgerLines(this.#database, `${IN_ROUNDS_LEDGER} ORDER BY id LIMIT +? OFFSET ?`, round, take, skip);
  }

  historyPart(owner: HistoryOwner, holding: string, skip: number, take: number): LedgerLine[] {
    const [where, ...values] = inHistory(owner, holding);
    return ledgerLines(this.#database, `${where} ORDER BY id LIMIT +? OFFSET ?`, ...values, take, skip);
  }
}
