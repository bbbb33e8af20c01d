import { isToCome } from "../../game/dependence.ts";
import { nameOf } from "../../game/people.ts";
import { pollOf } from "../../game/polls.ts";
import { needsModerator } from "../../game/proposal.ts";
import { actsByHand } from "../../game/tasks.ts";
import { squash } from "../../rules/marks/find-marks.ts";
import type { Grant } from "../../rules/marks/grants.ts";
import type { RuleChange } from "../../rules/plan.ts";
import { wordDiff } from "../../rules/word-diff.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { VisibleGame, VisibleProposal } from "../../views/visible-game.ts";
import { sayAmount, sayHeldIn, sayOwner } from "../holdings/held-words.ts";
import { sideEffects } from "../lawmaking/change-view.ts";
import { sayDeeds } from "../lawmaking/deeds.ts";
import { accountOf, sayChoice, sayWarnings } from "../lawmaking/proposal-view.ts";
import { resultView } from "../lawmaking/result-view.ts";
import { changedMaps } from "../maps/map-pages.ts";
import { gameView, sayNews, sayObstacle, sayStage } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { docketRow, roundOf } from "./docket.ts";
import type { Page } from "./page.ts";
import { type Passage, passage, type Written } from "./passage.ts";
import type { ChangeRow, GrantRow, ResultRow } from "./rows.ts";
import type { SiteViews } from "./views.ts";
import { whatWasDone } from "./what-was-done.ts";

export function proposalPage(record: PublicRecord, number: number): Page | null {
  const { game, index } = record;
  const proposal = record.history.proposal(number);
  if (!proposal) return null;
  const { status, plan } = proposal;
  const row = docketRow(record, proposal);
  const { round } = row;
  const written: Written = { round, rules: "start" };
  const then = (words: string): Passage => passage(record, words, written);
  const undecided = status === "queued" || status === "voting";
  const news = record.history.newsAbout(number);
  const done = whatWasDone(record, proposal, news);
  const clear = plan.kind === "clear" && !done ? plan : null;
  const changes = done?.changes ?? clear?.changes ?? [];
  const view: SiteViews["proposal"] = {
    proposal: row,
    authorId: row.author === null ? null : proposal.author,
    earlier: index.publishedBefore(number),
    later: index.publishedAfter(number),
    undecided,
    editAs: needsModerator(proposal.waiting) ? "settle" : status === "queued" ? "draft" : null,
    stage: undecided ? sayDeadline(game, proposal) : null,
    mood: done ? "did" : isToCome(proposal) ? "would" : "would have",
    settled: done?.isSettled ?? false,
    deeds: done
      ? sayDeeds(game, done.deeds).map((line) => passage(record, line, { round: done.round, rules: "end" }))
      : [],
    draft: proposal.draft && { by: proposal.draft.by, words: then(proposal.draft.text) },
    grants: undecided ? [] : (clear?.grants?.map((grant) => grantOn(game, grant)) ?? []),
    sections: clear?.sections ?? [],
    tasks: clear ? actsByHand(clear).map(then) : [],
    overrules: clear?.overrules ?? [],
    mechanics: undecided ? accountOf(game, proposal).map(then) : [],
    words: then(proposal.text),
    changes: changes.map((change) => changeOn(record, proposal, change, written)),
    maps: changedMaps(record, changes, undecided ? null : round),
    awards: clear?.awards.map(({ player, points }) => ({ name: nameOf(game, player), points })) ?? [],
    doubt: plan.kind === "doubtful" && !done ? sayObstacle(plan.doubt) : null,
    warnings: sayWarnings(record, proposal).map(then),
    openVotes: Object.entries(proposal.ballots).map(([id, { choice }]) => ({
      name: nameOf(game, Number(id)),
      choice: sayChoice(game, choice),
    })),
    seal: proposal.seal,
    result: resultOn(record, proposal),
    recounted: news.some((entry) => entry.news.kind === "recounted"),
    news: news.map(({ round, news }) => ({
      round,
      words: passage(record, sayNews(game, news), { round, rules: "end" }),
    })),
  };
  return { template: "proposal", title: `${say("page", "proposal")} ${number}: ${row.title}`, view };
}

/** The deadline of this proposal's own vote, leaving out any other votes that are open. */
function sayDeadline(game: VisibleGame, proposal: VisibleProposal): string {
  const [poll, { zone, paused }] = [pollOf(game, proposal), gameView(game)];
  if (!poll?.timer || paused) return sayStage({ ...game, polls: poll && !poll.timer ? { [poll.id]: poll } : {} });
  if (poll.timer.cutShort) return say("stage", "vote-closing");
  return say("stage", "own-vote", { numbers: [proposal.number], deadline: poll.timer.deadline, zone });
}

function changeOn(
  record: PublicRecord,
  proposal: VisibleProposal,
  change: RuleChange & { id?: number },
  written: Written,
): ChangeRow {
  const { before, after } = change;
  const rule = before ?? after;
  if (!rule) throw new Error("A change has neither a before nor an after");
  const reworded = before && after && before.text !== after.text;
  const also = before && after ? sideEffects(before, after) : [];
  // A new rule's words are given again only where they cannot be read in the proposal itself.
  const untold = !before && !squash(proposal.text).includes(squash(rule.text));
  const words = reworded ? wordDiff(before.text, after.text) : untold ? rule.text : null;
  const id = before?.id ?? change.revives ?? change.id;
  return {
    kind: !before ? "enact" : !after ? "repeal" : reworded || also.length > 0 ? "amend" : "leave",
    rule,
    link: id && id > 0 ? `rules/${id}.html` : null,
    also,
    words: words ? passage(record, words, written) : null,
  };
}

function grantOn(game: VisibleGame, { verb, name, owner, value }: Grant): GrantRow {
  const who = sayOwner(game, owner);
  const what = verb === "set" ? sayHeldIn(game, value) : sayAmount(value, name);
  return { verb, name, who, what };
}

function resultOn(record: PublicRecord, proposal: VisibleProposal): ResultRow | null {
  const result = resultView(record, proposal);
  if (!result) return null;
  const { workings, points, effect } = result;
  const round = roundOf(proposal);
  return {
    ...result,
    workings: workings.map((line) => passage(record, line, { round, rules: "start" })),
    points: points.map((line) => passage(record, line, { round, rules: "start" })),
    effect: effect
      ? passage(record, effect, { round: record.index.appliedIn(proposal.number) ?? round, rules: "end" })
      : null,
  };
}
