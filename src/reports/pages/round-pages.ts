import { nameOf } from "../../game/people.ts";
import { ownDeadline } from "../../game/polls.ts";
import { lastEndedRound, rulesInForce, unitOf } from "../../game/state.ts";
import { inOrder } from "../../rules/rule.ts";
import { groupBy } from "../../text/group-by.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { VisibleProposal } from "../../views/visible-game.ts";
import { scoreRows } from "../holdings/score-view.ts";
import { sayNews, sayRound, sayStage } from "../wording/sentences.ts";
import { inTitleWords, say } from "../wording/templates.ts";
import { docketRow, publishedRow } from "./docket.ts";
import { actsPath, latestActs } from "./ledger-pages.ts";
import { type ListPart, numbersFrom, partsOf } from "./list-parts.ts";
import { existingRound, type Page } from "./page.ts";
import { type Passage, passage } from "./passage.ts";
import { timingSummary } from "./question-pages.ts";
import type { DocketRow } from "./rows.ts";

const ROUNDS_ON_A_PAGE = 10;
const LEADERS = 5;
const LATEST_ACTS = 5;

/** The numbers of the proposals that were before the players in a round. */
function proposalsOf({ debated, index }: PublicRecord, round: number): number[] {
  return [...debated.filter((one) => one.round === round).map(({ number }) => number), ...index.votedIn(round)];
}

function docketOf(record: PublicRecord, round: number): DocketRow[] {
  return proposalsOf(record, round).map((number) => publishedRow(record, number));
}

function newsOf(record: PublicRecord, round: number): Passage[] {
  const { game, history } = record;
  return history.newsIn(round).map(({ news }) => passage(record, sayNews(game, news), { round, rules: "end" }));
}

function moverOf({ game, history }: PublicRecord, round: number): { id: number; name: string } | null {
  const id = history.round(round)?.mover ?? null;
  return id === null ? null : { id, name: nameOf(game, id) };
}

export function frontPage(record: PublicRecord): Page {
  const { game, index } = record;
  const { round, kind } = game.stage;
  const live = Object.values(game.proposals);
  const rows = (proposals: VisibleProposal[]): DocketRow[] => proposals.map((proposal) => docketRow(record, proposal));
  const open = live.filter(({ status }) => status === "voting");
  const closes = (proposal: VisibleProposal): number => ownDeadline(game, proposal) ?? game.stage.deadline;
  const votes = [...groupBy(open, closes)].sort(([a], [b]) => a - b);
  const isDecided = ({ status }: DocketRow): boolean => status !== "queued" && status !== "voting";
  const decidedIn = index.lastVoteBy(lastEndedRound(game));
  const view = {
    now:
      kind === "before-start" ? null : say("word", "round", { unit: unitOf(game.stage), round: inTitleWords(round) }),
    stage: sayStage(game),
    debated: rows(live.filter(({ status }) => status === "queued")),
    votes: votes.map(([deadline, proposals]) => ({ deadline, docket: rows(proposals) })),
    decided: kind === "over" ? [] : docketOf(record, round).filter(isDecided),
    pending: rows(live.filter(({ status, waiting }) => status === "held" || waiting)),
    latest: decidedIn === null ? null : { round: decidedIn, docket: docketOf(record, decidedIn).filter(isDecided) },
    news: newsOf(record, round),
    scores: scoreRows(game).slice(0, LEADERS),
    acts: latestActs(record, LATEST_ACTS),
    timing: timingSummary(record),
    rules: rulesInForce(game).length,
  };
  return { template: "front", title: null, view };
}

export function roundPage(record: PublicRecord, round: number): Page | null {
  const { game, history } = record;
  if (existingRound(record, round) === null) return null;
  const { beganAt = null, endedAt = null } = history.round(round) ?? {};
  const acts = record.index.actsIn(round);
  const gains = [...history.gainsIn(round)].filter(([, points]) => points !== 0).sort((a, b) => b[1] - a[1]);
  const view = {
    ...{ round, beganAt, endedAt, founding: round === record.startRound },
    mover: moverOf(record, round),
    docket: docketOf(record, round),
    versions: inOrder(history.versionsMadeIn(round)),
    gains: gains.map(([id, points]) => ({ id, name: nameOf(game, id), points })),
    news: newsOf(record, round),
    changes: record.index.changeCount(round),
    acts: acts && { count: acts.last - acts.first + 1, link: `${actsPath(acts.last)}#act-${acts.last}` },
    dice: history.diceOf(round),
    earlier: existingRound(record, round - 1),
    later: existingRound(record, round + 1),
  };
  return { template: "round", title: sayRound(record, round), view };
}

export function recordParts({ game, startRound }: PublicRecord): ListPart[] {
  return partsOf("record", game.stage.round - startRound + 1, ROUNDS_ON_A_PAGE);
}

export function recordPage(record: PublicRecord, share: ListPart): Page {
  const { game, startRound } = record;
  const first = startRound + share.skip;
  const rounds = numbersFrom(first, first + share.take - 1).map((round) => {
    const ended = round <= lastEndedRound(game);
    const [mover, docket] = [moverOf(record, round), docketOf(record, round)];
    return { round, founding: round === startRound, ended, mover, docket };
  });
  // Only the newest page lists the others, so that they need not change when one is added.
  const pages = (share.later ? [] : recordParts(record)).map(({ path, skip, take }) => {
    return { path, from: startRound + Math.max(1, skip), to: startRound + skip + take - 1 };
  });
  const view = { rounds: rounds.reverse(), pages: pages.slice(0, -1).reverse(), share };
  return { template: "record", title: say("page", "record"), view };
}
