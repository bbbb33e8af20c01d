import type { EventHandlers, EventOf } from "../../game/events.ts";
import { isUrgent } from "../../game/news.ts";
import { audience, mainAddress, playerWithId } from "../../game/people.ts";
import { stagePoll } from "../../game/polls.ts";
import { type Proposal, proposalsThatAre } from "../../game/proposal.ts";
import type { Poll } from "../../game/state.ts";
import { moversToCome } from "../../game/turn-order.ts";
import { roundHoldings, sealToPublish } from "../../reports/holdings/letter-views.ts";
import { proposalView } from "../../reports/lawmaking/proposal-view.ts";
import { resultsView } from "../../reports/lawmaking/round-results-view.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { type Attachments, mailToAll, mailToList, rulesetFile, takeNews } from "./mail-to-all.ts";
import { giveUpNotice, noticeFor } from "./notices.ts";
import { sendPersonalNews, welcomeAll } from "./personal-news.ts";
import { ballotViews, takePollNews } from "./poll-mail.ts";
import { post } from "./post.ts";

/** Later revisions are seen in the ballot, so that a mover cannot flood the game. */
const REVISIONS_MAILED = 2;

function eventsOf<Type extends keyof EventHandlers>({ events }: UnitOfWork, type: Type): EventOf<Type>[] {
  return events.filter((event) => event.type === type) as EventOf<Type>[];
}

/** Queues the mail that the events of a unit of work call for. Polls with their own timers wait for `sendPollMail`. */
export function sendBulletins(work: UnitOfWork, starting = false): void {
  const { game, store } = work;
  const [ended] = eventsOf(work, "RoundEnded");
  const began = eventsOf(work, "StageBegan").length > 0;
  const opened = began ? stagePoll(game) : null;
  const [debated] = game.stage.kind === "debate" ? proposalsThatAre(game, "queued") : [];
  const reworded = eventsOf(work, "ProposalRevised").length + eventsOf(work, "ProposalDrafted").length > 0;

  if (starting) welcomeAll(work);
  sendPersonalNews(work);
  const attachments = ended && store.history.versionsMadeIn(ended.round).length > 0 ? rulesetFile(work) : [];
  const toldAll = (ended !== undefined && sendResults(work, ended.round, opened !== null, attachments)) || starting;
  // Where there are no results to carry a changed ruleset, the next mail to all does.
  const unsent = toldAll ? [] : attachments;
  if (opened) sendDigest(work, opened, unsent);
  else if (debated && (began || (reworded && debated.revisions <= REVISIONS_MAILED))) sendDebate(work, debated, began);
  else if (began && game.stage.kind === "proposing") sendTurn(work, toldAll, unsent);
  else if (hasNewsToSend(work, ended !== undefined)) {
    const view = { news: takeNews(work, ended !== undefined), rulesChanged: unsent.length > 0 };
    mailToAll(work, "news", view, { attachments: unsent });
  }
}

function hasNewsToSend(work: UnitOfWork, roundEnded: boolean): boolean {
  const news = work.game.news.length > 0 ? work.visibleTo("members").game.news : [];
  return roundEnded ? news.length > 0 : news.some(isUrgent);
}

function sendResults(work: UnitOfWork, round: number, voteFollows: boolean, attachments: Attachments): boolean {
  const decided = eventsOf(work, "ProposalDecided").map(({ number }) => number);
  const holdings = roundHoldings(work.visibleTo("members"), round);
  if (decided.length === 0 && !holdings.eventful && work.game.stage.kind !== "over") return false;
  const { results: earlier } = takePollNews(work, false);
  const view = resultsView(work.visibleTo("members"), round, [...earlier, ...decided]);
  const news = takeNews(work, !voteFollows);
  const diceSeal = voteFollows ? null : sealToPublish(work.game);
  const rulesChanged = attachments.length > 0;
  mailToAll(work, "results", { ...view, voteFollows, rulesChanged, news, holdings, diceSeal }, { attachments });
  return true;
}

function sendDigest(work: UnitOfWork, poll: Poll, attachments: Attachments): void {
  const proposals = ballotViews(work, [poll]);
  const options = {
    notice: noticeFor(work.game, ["stage"]),
    ballot: proposals.map(({ number }) => number),
    attachments,
  };
  mailToAll(work, "digest", { proposals, news: takeNews(work, true), diceSeal: sealToPublish(work.game) }, options);
}

function sendDebate(work: UnitOfWork, debated: Proposal, began: boolean): void {
  const visible = work.visibleTo("members");
  const view = {
    proposal: proposalView(visible, visible.justWritten(debated)),
    revised: !began,
    news: takeNews(work, false),
  };
  mailToAll(work, "debate", view, { notice: began ? noticeFor(work.game, ["stage"]) : null });
}

/** Where all have just been told whose turn it is, only the mover gets a mail of their own. */
function sendTurn(work: UnitOfWork, othersKnow: boolean, attachments: Attachments): void {
  const { game } = work;
  const mover = game.stage.mover === null ? [] : [mainAddress(playerWithId(game, game.stage.mover))];
  const view = {
    order: moversToCome(game),
    news: othersKnow ? [] : takeNews(work, true),
    yours: false,
    diceSeal: sealToPublish(game),
  };
  const notice = noticeFor(game, ["stage"]);
  const options = { toAll: true, attachments };
  post(work, mover, "turn", { ...view, yours: true }, { ...options, notice });
  if (!othersKnow) {
    const others = Object.values(audience(game)).flatMap((all) => all.filter((address) => !mover.includes(address)));
    post(work, others, "turn", view, options);
    mailToList(work, "turn", view, options);
  }
  giveUpNotice(work, notice);
}
