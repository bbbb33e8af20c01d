import { countdownOf, shortestLength } from "../../game/calendar.ts";
import { giveFullTime } from "../../game/deadlines.ts";
import { proposalsIn, type TimedPoll, timedPolls, timerNameOf } from "../../game/polls.ts";
import type { Game, Poll } from "../../game/state.ts";
import { type ProposalView, proposalView } from "../../reports/lawmaking/proposal-view.ts";
import { resultsView } from "../../reports/lawmaking/round-results-view.ts";
import { DAY, HOUR, MINUTE } from "../../rules/term-values.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { copiesToAll, mailToAll, rulesetFile, takeNews } from "./mail-to-all.ts";
import { noticeFor } from "./notices.ts";

/** The rest of a daily sending limit is left for receipts, reminders and the week's own mail. */
const SHARE_OF_LIMIT = 0.5;

/** How far apart mailings of that many copies must be, to keep within the host's daily limit. */
export function gapWithinLimit(copies: number, sendPerDay: number | null): number {
  return sendPerDay === null ? 0 : Math.min(DAY, Math.ceil((DAY * copies) / (sendPerDay * SHARE_OF_LIMIT)));
}

function unshownPolls(game: Game): TimedPoll[] {
  return timedPolls(game).filter(({ shownAt }) => shownAt === null);
}

/**
 * When a mail is due on the polls that have opened or closed by themselves. The first goes at once. What follows within
 * an hour, or a quarter of the voting time if that is less, is gathered for the next; a daily limit lengthens the gap.
 */
export function pollMailDue(game: Game, sendPerDay: number | null): number | null {
  if (game.unreported.length === 0 && unshownPolls(game).length === 0) return null;
  if (game.pollsReportedAt === null) return 0;
  const usualGap = Math.min(HOUR, shortestLength(game.terms, "voting") / 4);
  return game.pollsReportedAt + Math.max(usualGap, gapWithinLimit(copiesToAll(game), sendPerDay));
}

/** Takes the unreported results and the polls not yet shown, for a mail that is about to tell of them. */
export function takePollNews(work: UnitOfWork, withBallots: boolean): { results: number[]; polls: Poll[] } {
  const { game, now } = work;
  const [results, polls] = [[...game.unreported], withBallots ? unshownPolls(game) : []];
  if (results.length === 0 && polls.length === 0) return { results, polls };
  // Each poll gets its full voting time from now, however long this mail was held back.
  for (const poll of polls) work.recordAll(giveFullTime(game, countdownOf(game, poll), now + MINUTE));
  work.record({ type: "PollsReported", at: now, shown: polls.map(({ id }) => id) });
  return { results, polls };
}

export function ballotViews(work: UnitOfWork, polls: readonly Poll[]): ProposalView[] {
  const visible = work.visibleTo("members");
  const proposals = polls.flatMap((poll) => proposalsIn(visible.game, poll)).sort((a, b) => a.number - b.number);
  return proposals.map((proposal) => proposalView(visible, proposal));
}

/** One mail for all that has opened and closed since the last. */
export function sendPollMail(work: UnitOfWork): void {
  const { game, store } = work;
  const { results, polls } = takePollNews(work, true);
  const proposals = ballotViews(work, polls);
  const rulesChanged = results.some((number) => store.history.versionsMadeBy(number).length > 0);
  const view = { ...resultsView(work.visibleTo("members"), game.stage.round, results), proposals, rulesChanged };
  mailToAll(
    work,
    "votes",
    { ...view, news: takeNews(work, false) },
    {
      ballot: proposals.map(({ number }) => number),
      notice: noticeFor(game, polls.map(timerNameOf)),
      attachments: rulesChanged ? rulesetFile(work) : [],
    },
  );
}
