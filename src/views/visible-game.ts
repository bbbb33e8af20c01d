import { prerequisites } from "../game/dependence.ts";
import { seedHash } from "../game/dice.ts";
import type { News } from "../game/news.ts";
import { nameOf } from "../game/people.ts";
import { type Proposal, showsAuthor } from "../game/proposal.ts";
import type { Game } from "../game/state.ts";
import type { Plan, RuleChange } from "../rules/plan.ts";
import { betrayingNews, isInSecretVote, withStandingsAsTold } from "./secret-ballots.ts";
import { moderates, ownOf, seesAs, type Viewer } from "./viewer.ts";
import { visibleHoldings } from "./visible-holdings.ts";
import { visibleTiming } from "./visible-timing.ts";

/** No player has this id, so asking for a hidden author's name throws. */
const HIDDEN_AUTHOR = 0;

/** A proposal without its hidden author, others' secret ballots or, until there is a result, its seed. */
export interface VisibleProposal extends Proposal {
  /** Whether `ballots` has the viewer's own alone. */
  secretBallots: boolean;
  /** The hash of its seed, where dice may be thrown. */
  seal: string | null;
  /** Whether its plan lacks all that would show something of an unpublished proposal on which it depends. */
  isWithheld: boolean;
}

/** The live game with what the viewer may not see left out. It shares the rest with the game, so never change it. */
export interface VisibleGame extends Game {
  viewer: Viewer;
  proposals: Record<number, VisibleProposal>;
}

export function visibleGame(game: Game, viewer: Viewer): VisibleGame {
  const untold = viewer === "export" ? new Set<News>() : untoldNews(game, game.news);
  const proposals: VisibleGame["proposals"] = {};
  for (const proposal of Object.values(game.proposals)) {
    if (maySee(viewer, proposal)) proposals[proposal.number] = withoutSecrets(game, proposal, viewer);
  }
  return {
    ...game,
    viewer,
    proposals,
    holdings: visibleHoldings(game, viewer),
    timing: visibleTiming(game.timing, viewer),
    players: withStandingsAsTold(game, untold, viewer),
    news: game.news.filter((news) => !untold.has(news)),
    applicants: moderates(viewer) ? game.applicants : [],
  };
}

/** Until a proposal is published, it is its author's alone. */
export function maySee(viewer: Viewer, { published, author }: Proposal): boolean {
  return published || seesAs(viewer, author);
}

export function knowsAuthor(viewer: Viewer, proposal: Proposal): boolean {
  return showsAuthor(proposal) || seesAs(viewer, proposal.author);
}

export function withoutSecrets(game: Game, proposal: Proposal, viewer: Viewer): VisibleProposal {
  const { opening, result, ballots } = proposal;
  const isKnown = knowsAuthor(viewer, proposal);
  const secretBallots = viewer !== "export" && isInSecretVote(game, proposal);
  const isWithheld = prerequisites(game, proposal.plan).some((other) => !maySee(viewer, other));
  return {
    isWithheld,
    seal: opening?.sealed ? seedHash(opening.seed) : null,
    secretBallots,
    ...proposal,
    plan: isWithheld ? withoutOthersWords(game, proposal.plan) : proposal.plan,
    author: isKnown ? proposal.author : HIDDEN_AUTHOR,
    mails: isKnown ? proposal.mails : [],
    opening: opening && !result && viewer !== "export" ? { ...opening, seed: "" } : opening,
    ballots: secretBallots ? ownOf(ballots, viewer) : ballots,
  };
}

function withoutOthersWords({ rules }: Game, plan: Plan): Plan {
  // An unclear plan quotes no unpublished proposal, since `interpret` reads it without those.
  if (plan.kind === "doubtful") return plan;
  const isOwn = ({ before }: RuleChange): boolean =>
    !before || JSON.stringify(before) === JSON.stringify(rules[before.id]);
  return { ...plan, edits: [], changes: plan.changes.filter(isOwn), grants: [] };
}

/** What cannot be told yet, of news that is in order and no older than the oldest open vote. */
export function untoldNews(game: Game, recent: readonly News[]): Set<News> {
  const untold = betrayingNews(game, recent);
  for (const news of recent) {
    const entered = news.kind === "proposal-entered" && game.proposals[news.proposal];
    if (entered && (!entered.published || (news.name !== null && !showsAuthor(entered)))) untold.add(news);
  }
  return untold;
}

/** Null while the author is hidden from the viewer. */
export function authorName(game: VisibleGame, { author }: VisibleProposal): string | null {
  return author === HIDDEN_AUTHOR ? null : nameOf(game, author);
}
