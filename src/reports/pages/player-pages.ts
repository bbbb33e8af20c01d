import { scoreOf } from "../../game/holdings/score.ts";
import { allPlayers, playerWithId } from "../../game/people.ts";
import { lastEndedRound } from "../../game/state.ts";
import { playerOwner } from "../../rules/marks/owner.ts";
import { scoreUnder } from "../../rules/terms.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { LedgerEntry } from "../../views/visible-history.ts";
import { scoreRows } from "../holdings/score-view.ts";
import { say } from "../wording/templates.ts";
import { chartView, MOST_LINES } from "./chart-view.ts";
import { publishedRow } from "./docket.ts";
import { holdingsOfPlayer } from "./holding-pages.ts";
import { causeView } from "./ledger-pages.ts";
import { type ListPart, partsOf } from "./list-parts.ts";
import type { Page } from "./page.ts";
import type { ScoreEntry } from "./rows.ts";

const ENTRIES_ON_A_PAGE = 100;
const PROPOSALS_ON_A_PAGE = 25;

export function scoresPage(record: PublicRecord): Page {
  const { game, history } = record;
  const round = lastEndedRound(game);
  const gains = round > record.startRound ? history.gainsIn(round) : new Map<number, number>();
  const scores = scoreRows(game, gains);
  const listed = new Set(scores.map(({ id }) => id));
  const view = {
    scores,
    changedIn: gains.size > 0 ? round : null,
    chart: chartView(record, [...listed].slice(0, MOST_LINES).map(playerOwner), scoreUnder(game.terms)),
    former: allPlayers(game).filter(({ id }) => !listed.has(id)),
  };
  return { template: "scores", title: say("page", "scores"), view };
}

/** A player's page has the newest part of each of these two lists. */
export function ledgerParts({ index }: PublicRecord, id: number): ListPart[] {
  return partsOf(`players/${id}`, index.ledgerLength(id), ENTRIES_ON_A_PAGE);
}

export function authorParts(id: number, proposals: readonly number[]): ListPart[] {
  return partsOf(`players/${id}-proposals`, proposals.length, PROPOSALS_ON_A_PAGE, `players/${id}.html`);
}

export function playerPage(record: PublicRecord, id: number, path: string): Page | null {
  const numbers = record.proposalsKnownBy(id);
  const ofLedger = ledgerParts(record, id).find((part) => part.path === path);
  const ofDocket = authorParts(id, numbers).find((part) => part.path === path);
  if (!ofLedger && !ofDocket) return null;
  const { name, formerNames, standing } = playerWithId(record.game, id);
  const score = scoreOf(record.game, id);
  const isNewest = ofLedger !== undefined && ofDocket !== undefined;
  const won = record.game.winners.includes(id);
  const view = {
    name,
    player: isNewest ? { formerNames, standing, score, won, proposals: numbers.length } : null,
    id,
    chart: isNewest ? chartView(record, [playerOwner(id)], scoreUnder(record.game.terms)) : null,
    holdings: isNewest && standing !== "left" ? holdingsOfPlayer(record, id) : [],
    docket: ofDocket && {
      share: ofDocket,
      rows: numbers
        .slice(ofDocket.skip, ofDocket.skip + ofDocket.take)
        .map((number) => publishedRow(record, number))
        .reverse(),
    },
    ledger: ofLedger && { share: ofLedger, rows: ledgerRows(record, id, ofLedger) },
  };
  return { template: "player", title: name, view };
}

/** Newest first, with one row for all the proposals of a round that gave the same for the same cause. */
function ledgerRows(record: PublicRecord, player: number, { skip, take }: ListPart): ScoreEntry[] {
  const causeOf = ({ round, why, rule, reason, act }: LedgerEntry): string =>
    `${round} ${why} ${rule} ${act} ${reason}`;
  // One rule may make two awards for one proposal.
  const sums = new Map<string, LedgerEntry>();
  for (const [index, entry] of record.ledgerPart(player, skip, take).entries()) {
    const key = entry.proposal === null ? String(index) : `${entry.proposal} ${causeOf(entry)}`;
    const sum = sums.get(key);
    sums.set(key, sum ? { ...entry, points: sum.points + entry.points } : entry);
  }
  const rows = new Map<string, { entry: LedgerEntry; proposals: number[] }>();
  for (const [own, entry] of sums) {
    if (entry.points === 0) continue;
    const key = entry.proposal === null ? own : `${entry.points} ${causeOf(entry)}`;
    const row = rows.get(key) ?? { entry, proposals: [] };
    if (entry.proposal !== null) row.proposals.push(entry.proposal);
    rows.set(key, row);
  }
  return [...rows.values()].reverse().map(({ entry, proposals }) => ({
    round: entry.round,
    each: entry.points,
    cause: { ...causeView(record, entry), proposals },
  }));
}
