import type { LedgerCause } from "../game/holdings/ledger.ts";
import type { News } from "../game/news.ts";
import type { Proposal } from "../game/proposal.ts";
import { type Poll, type RecordedPoint, ruleInForce } from "../game/state.ts";
import type { Wait } from "../game/timing/state.ts";
import type { Holding } from "../rules/marks/holding.ts";
import { type Owner, ownerKey, playerOwner } from "../rules/marks/owner.ts";
import type { Held } from "../rules/marks/values.ts";
import type { Wording } from "../rules/rule.ts";
import type { Database } from "./database.ts";
import { HoldingHistory, ledgerLines } from "./holding-history.ts";
import type { Journal } from "./journal.ts";
import { TimingHistory } from "./timing-history.ts";

export interface RuleVersion extends Wording {
  /** On the first version of a rule that was imported: what its former rulekeeper wrote about its past. */
  earlierHistory: string | null;
  /** The rule's permanent id. */
  rule: number;
  repealed: boolean;
  round: number;
  at: number;
  proposal: number | null;
  byModerator: boolean;
}

export interface Round {
  round: number;
  unit: "week" | "turn";
  mover: number | null;
  beganAt: number;
  endedAt: number | null;
}

export interface LedgerEntry {
  player: number;
  points: number;
  why: LedgerCause["why"];
  /** The action or the dice behind it. */
  act: number | null;
  rule: string | null;
  proposal: number | null;
  reason: string | null;
  round: number;
  at: number;
}

export interface NewsEntry {
  round: number;
  at: number;
  news: News;
}

export interface Hit {
  /** A rule's id, or a proposal's number. */
  id: number;
  number: string;
  title: string | null;
  excerpt: string;
}

const PAGE = 200;

/** Reads the game's past. What it returns may be secret: `views/` decides what is shown. */
export class History {
  readonly holdings: HoldingHistory;
  readonly timing: TimingHistory;
  readonly #database: Database;
  readonly #journal: Journal;

  constructor(database: Database, journal: Journal) {
    this.#database = database;
    this.#journal = journal;
    this.holdings = new HoldingHistory(database);
    this.timing = new TimingHistory(database);
  }

  firstWaits(most: number): Wait[] {
    return this.timing.waits("all", most);
  }

  /** A proposal that is still live is taken from the game, since only that copy has the open ballots. */
  #proposals(where: string, ...values: number[]): Proposal[] {
    const found = this.#database.documents<Proposal>(`SELECT proposal FROM proposals WHERE ${where}`, ...values);
    return found.map((proposal) => this.#journal.game.proposals[proposal.number] ?? proposal);
  }

  proposal(number: number): Proposal | null {
    return this.#proposals("number = ?", number)[0] ?? null;
  }

  proposalsVotedIn(round: number): Proposal[] {
    return this.#proposals("round = ? ORDER BY number", round);
  }

  proposalsBy(author: number): Proposal[] {
    return this.#proposals("author = ? ORDER BY number", author);
  }

  *allProposals(): Iterable<Proposal> {
    for (let after: number | undefined = -1; after !== undefined; ) {
      const page: Proposal[] = this.#proposals(`number > ? ORDER BY number LIMIT ${PAGE}`, after);
      yield* page;
      after = page.at(-1)?.number;
    }
  }

  /** As it was when it opened. */
  poll(id: number): Poll | null {
    return this.#database.document("SELECT poll FROM polls WHERE id = ?", id);
  }

  round(round: number): Round | null {
    return this.#database.row("SELECT * FROM rounds WHERE round = ?", round);
  }

  #versions(where: string, ...values: (number | string)[]): RuleVersion[] {
    const rows = this.#database.rows<RuleVersion>(`SELECT * FROM rule_versions WHERE ${where} ORDER BY id`, ...values);
    return rows.map((row) => ({
      ...row,
      immutable: Boolean(row.immutable),
      repealed: Boolean(row.repealed),
      byModerator: Boolean(row.byModerator),
    }));
  }

  /** Oldest first. */
  versionsOf(rule: number): RuleVersion[] {
    return this.#versions("rule = ?", rule);
  }

  versionsMadeIn(round: number): RuleVersion[] {
    return this.#versions("round = ?", round);
  }

  versionsMadeBy(proposal: number): RuleVersion[] {
    return this.#versions("proposal = ?", proposal);
  }

  /** A rule as it was just before a proposal changed it. Null if that proposal enacted it. */
  versionBefore(proposal: number, rule: number): RuleVersion | null {
    const first = "SELECT min(id) FROM rule_versions WHERE proposal = ? AND rule = ?";
    const earlier = `SELECT max(id) FROM rule_versions WHERE rule = ? AND id < (${first})`;
    return this.#versions(`id = (${earlier})`, rule, proposal, rule)[0] ?? null;
  }

  /** The last version of every rule, repealed or not, at the end of a round. */
  latestVersions(round: number): RuleVersion[] {
    return this.#versions("id IN (SELECT max(id) FROM rule_versions WHERE round <= ? GROUP BY rule)", round);
  }

  /** The id of the rule that has this number, or else of the last one that had it. */
  ruleNumbered(number: string): number | null {
    const sql = "SELECT rule FROM rule_versions WHERE number = ? ORDER BY round DESC, id DESC";
    return ruleInForce(this.#journal.game, number)?.id ?? this.#database.value(sql, number);
  }

  /** The rule that was last repealed under this number, and has not come back. */
  lastRepealed(number: string): RuleVersion | null {
    const isLast = "id = (SELECT max(id) FROM rule_versions AS later WHERE later.rule = rule_versions.rule)";
    return this.#versions(`number = ? AND repealed AND ${isLast}`, number).at(-1) ?? null;
  }

  /** What each owner had of a holding when the rules last ended it. A public holding never gets back a secret value. */
  endedValues({ key, kind, secret, owner: whose }: Holding): { owner: Owner; held: Held }[] {
    const ofItsKind = "holding = ? AND coalesce(before ->> 'kind', after ->> 'kind') = ? AND owner ->> 'is' = ?";
    const last = `SELECT max(id) FROM ledger WHERE ${ofItsKind} GROUP BY ownerKey`;
    const ended = `id IN (${last}) AND why = 'declared' AND after = 'null' AND secret <= ? ORDER BY id`;
    const lines = ledgerLines(this.#database, ended, key, kind, whose, Number(secret));
    return lines.flatMap(({ owner, before }) => (before ? [{ owner, held: before }] : []));
  }

  ruleNumberedWhenRaised(point: number, number: string): number | null {
    return this.#database.value(
      `SELECT rule FROM points_of_order AS point, rule_versions AS version
       WHERE point.number = ? AND version.number = ? AND NOT repealed
         AND id = (SELECT max(id) FROM rule_versions WHERE rule = version.rule AND id <= lastVersion)`,
      point,
      number,
    );
  }

  ledgerOf(player: number): LedgerEntry[] {
    return this.#database.rows(
      "SELECT * FROM score_ledger WHERE ownerKey = ? ORDER BY id",
      ownerKey(playerOwner(player)),
    );
  }

  /** What each player gained in a round, by id. */
  gainsIn(round: number): Map<number, number> {
    const sql = "SELECT player, sum(points) AS points FROM score_ledger WHERE round = ? GROUP BY player";
    const rows = this.#database.rows<{ player: number; points: number }>(sql, round);
    return new Map(rows.map(({ player, points }) => [player, points]));
  }

  point(number: number): RecordedPoint | null {
    return this.#database.document("SELECT point FROM points_of_order WHERE number = ?", number);
  }

  allPoints(): RecordedPoint[] {
    return this.#database.documents("SELECT point FROM points_of_order ORDER BY number");
  }

  rulingsCiting(rule: number): RecordedPoint[] {
    const cited = "SELECT point FROM citations WHERE rule = ?";
    return this.#database.documents(
      `SELECT point FROM points_of_order WHERE number IN (${cited}) ORDER BY number`,
      rule,
    );
  }

  #news(where: string, ...values: number[]): NewsEntry[] {
    const sql = `SELECT round, at, news FROM news WHERE ${where} ORDER BY id`;
    const rows = this.#database.rows<{ round: number; at: number; news: string }>(sql, ...values);
    return rows.map((row) => ({ ...row, news: JSON.parse(row.news) }));
  }

  newsIn(round: number): NewsEntry[] {
    return this.#news("round = ?", round);
  }

  newsAbout(proposal: number): NewsEntry[] {
    return this.#news("news ->> 'proposal' = ?", proposal);
  }

  allNews(): NewsEntry[] {
    return this.#news("TRUE");
  }

  /** Finds what has all the words. Only published proposals are indexed. */
  search(words: string, limit: number): { rules: Hit[]; proposals: Hit[] } {
    // Each word is quoted, so that none is read as the query language.
    const query = words.match(/[\p{L}\p{M}\p{N}]+/gu)?.map((word) => `"${word}"`);
    if (!query) return { rules: [], proposals: [] };
    const find = (table: string, number: string, column: number): Hit[] =>
      this.#database.rows<Hit>(
        `SELECT rowid AS id, CAST(${number} AS TEXT) AS number, title, snippet(${table}, ${column}, '', '', '...', 16) AS excerpt
         FROM ${table} WHERE ${table} MATCH ? ORDER BY rank LIMIT +?`,
        query.join(" "),
        limit,
      );
    return { rules: find("rule_search", "number", 2), proposals: find("proposal_search", "rowid", 1) };
  }
}
