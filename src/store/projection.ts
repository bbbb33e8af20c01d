import type { Authority } from "../game/effects.ts";
import type { NewVersion } from "../game/events/rule-events.ts";
import type { Entry } from "../game/events.ts";
import type { Proposal } from "../game/proposal.ts";
import { type Game, unitOf } from "../game/state.ts";
import type { Wait } from "../game/timing/state.ts";
import type { Wording } from "../rules/rule.ts";
import type { Database } from "./database.ts";
import { projectAct, projectAwards, projectChanges, type Stamp } from "./ledger-projection.ts";
import { projectAppeal, projectOverruling, projectPoint, projectRestoring } from "./point-projection.ts";

/** Each history table, with the columns that name a row. */
export const HISTORY_TABLES = {
  rounds: "round",
  polls: "id",
  proposals: "number",
  rule_versions: "id",
  ledger: "id",
  acts: "id",
  round_seeds: "round",
  waits: "id",
  questions: "id",
  points_of_order: "number",
  citations: "rule, point",
  news: "id",
  rule_search: "rowid",
  proposal_search: "rowid",
};

/** The rules that a game starts with come from no proposal, and from no edit by the moderator. */
const FOUNDERS: Authority = { proposal: null, byModerator: false };

/** Writes what an event means for the history tables. `game` and `proposal` are as the event left them. */
export function project(database: Database, { at, event }: Entry, game: Game, proposal: Proposal | null): void {
  const { round } = game.stage;
  const stamp = { round, at };
  switch (event.type) {
    case "GameCreated":
      for (const rule of event.rules) addVersion(database, { rule: rule.id, wording: rule }, FOUNDERS, stamp);
      projectChanges(database, event.holdings, { why: "start" }, stamp);
      for (const [rule, history] of Object.entries(event.histories ?? {})) {
        database.run("UPDATE rule_versions SET earlierHistory = ? WHERE rule = ?", history, Number(rule));
      }
      break;
    case "RulesChanged":
      for (const version of event.versions) addVersion(database, version, event, stamp);
      break;
    case "PointsAwarded":
      projectAwards(database, game, event, stamp);
      break;
    case "HoldingsChanged":
      projectChanges(database, event.changes, event.cause, stamp);
      break;
    case "ActDone":
      projectAct(database, event.act, stamp);
      break;
    case "WaitBegan":
      addWait(database, event.wait);
      break;
    case "WaitEnded":
      database.run("DELETE FROM waits WHERE id = ?", event.id);
      break;
    case "QuestionClosed": {
      const closed = game.timing.unreported.at(-1);
      database.run("INSERT INTO questions VALUES (NULL, ?, ?)", event.question, JSON.stringify(closed));
      break;
    }
    case "DiceSealed":
      database.run("REPLACE INTO round_seeds VALUES (?, ?, NULL)", event.round, event.hash);
      break;
    case "DiceUnsealed":
      database.run("UPDATE round_seeds SET seed = ? WHERE round = ?", event.seed, event.round);
      break;
    case "StageBegan":
      database.run("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, NULL)", round, unitOf(event), event.mover, at);
      break;
    case "RoundEnded":
      database.run("UPDATE rounds SET endedAt = ? WHERE round = ?", at, round);
      break;
    case "PollOpened":
      database.run("INSERT INTO polls VALUES (?, ?)", event.poll, JSON.stringify(game.polls[event.poll]));
      break;
    case "PointOpened":
    case "PointReassigned":
    case "RulingGiven":
      projectPoint(database, game, event.point);
      break;
    case "RulingRestored":
      projectRestoring(database, event.point);
      break;
    case "RulingOverruled":
      projectOverruling(database, event.point, event.proposal);
      break;
    case "Announced":
      database.run("INSERT INTO news (round, at, news) VALUES (?, ?, ?)", round, at, JSON.stringify(event.news));
      break;
    case "ProposalRecalled":
    case "VoteCast":
    case "VoteVoided":
    case "ProposalDecided":
      // Open ballots stay in the live game, and a verdict is written with the effect that follows it.
      break;
    default:
      if (event.type === "ProposalSubmitted" && event.appeals !== null)
        projectAppeal(database, event.appeals, event.number);
      if (proposal) saveProposal(database, proposal);
  }
}

function saveProposal(database: Database, proposal: Proposal): void {
  const { number, author, opening, published, result, title, text } = proposal;
  const json = JSON.stringify({ ...proposal, ballots: {} });
  database.run("REPLACE INTO proposals VALUES (?, ?, ?, ?)", number, author, opening?.round ?? null, json);
  if (published && !result) {
    database.run("REPLACE INTO proposal_search (rowid, title, text) VALUES (?, ?, ?)", number, title, text);
  }
}

function addWait(database: Database, wait: Wait): void {
  const { id, ends, subject, secret } = wait;
  database.run("INSERT INTO waits VALUES (?, ?, ?, ?, ?)", id, ends, subject, Number(secret), JSON.stringify(wait));
}

function addVersion(database: Database, { rule, wording }: NewVersion, by: Authority, { round, at }: Stamp): void {
  // A repeal is a last version that repeats the words repealed.
  const words = wording ?? database.row<Wording>("SELECT * FROM rule_versions WHERE rule = ? ORDER BY id DESC", rule);
  if (!words) throw new Error(`Rule ${rule} is repealed but was never enacted`);
  const { number, title, text, immutable } = words;
  database.run(
    "INSERT INTO rule_versions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
    ...[rule, number, title, text, Number(immutable), Number(!wording)],
    ...[round, at, by.proposal, Number(by.byModerator)],
  );
  database.run("REPLACE INTO rule_search (rowid, number, title, text) VALUES (?, ?, ?, ?)", rule, number, title, text);
}
