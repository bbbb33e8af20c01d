import type { GameEvent } from "../../game/events.ts";
import { actorAt, audience, mainAddress, playerNamed, playerWithId } from "../../game/people.ts";
import { openNumbers } from "../../game/proposal.ts";
import { sealToPublish } from "../../reports/holdings/letter-views.ts";
import { proposalView } from "../../reports/lawmaking/proposal-view.ts";
import { type RulesetView, rulesetView } from "../../reports/lawmaking/rule-views.ts";
import { spend } from "../allowance.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { type Attachments, rulesetFile } from "./mail-to-all.ts";
import { sendMessages } from "./messages.ts";
import { ballotViews } from "./poll-mail.ts";
import { post } from "./post.ts";

/** In characters. A longer ruleset would bury the welcome, and Gmail would clip its end. */
const LONGEST_RULES_SHOWN = 25_000;

/** The rules for a welcome: in its text, or else attached. */
function rulesToSend(work: UnitOfWork): { ruleset: RulesetView | null; attachments: Attachments } {
  const length = Object.values(work.game.rules).reduce((sum, { text }) => sum + text.length, 0);
  if (length > LONGEST_RULES_SHOWN) return { ruleset: null, attachments: rulesetFile(work) };
  return { ruleset: rulesetView(work.visibleTo("members")), attachments: [] };
}

export function welcomeAll(work: UnitOfWork): void {
  const { game } = work;
  const { ruleset, attachments } = rulesToSend(work);
  const view = { ruleset, diceSeal: sealToPublish(game) };
  const options = { toAll: true, attachments, ballot: openNumbers(game) };
  for (const [group, addresses] of Object.entries(audience(game))) {
    for (const moderating of [false, true]) {
      const alike = addresses.filter((address) => game.moderators.includes(address) === moderating);
      post(work, alike, "welcome", { ...view, playing: group === "players", moderating }, options);
    }
  }
}

/** Writes to each person whom the events of a unit of work concern alone, and who did not cause them. */
export function sendPersonalNews(work: UnitOfWork): void {
  for (const event of [...work.events]) {
    const newcomer = newcomerIn(work, event);
    if (newcomer) welcome(work, newcomer);
    if (event.type === "ProposalDrafted" && event.draft.by === "moderator") tellOfDraft(work, event.number);
  }
  sendMessages(work);
}

function newcomerIn({ game }: UnitOfWork, event: GameEvent): string | null {
  if (event.type !== "Announced" || game.stage.kind === "before-start") return null;
  const { news } = event;
  const player =
    news.kind === "joined" || news.kind === "approved" || news.kind === "added" ? playerNamed(game, news.name) : null;
  return player ? mainAddress(player) : null;
}

function welcome(work: UnitOfWork, address: string): void {
  if (!spend(work, address, "welcome")) return;
  const { ruleset, attachments } = rulesToSend(work);
  post(work, [address], "welcome", { ruleset, playing: true }, { attachments });
  const shownPolls = Object.values(work.game.polls).filter(({ shownAt }) => shownAt !== null);
  const proposals = ballotViews(work, shownPolls);
  const ballot = proposals.map(({ number }) => number);
  if (ballot.length > 0) post(work, [address], "digest", { proposals, news: [], playing: true }, { ballot });
}

/** The author can still replace the moderator's draft, and so must hear of it. */
function tellOfDraft(work: UnitOfWork, number: number): void {
  const proposal = work.game.proposals[number];
  if (proposal?.status !== "queued") return;
  const author = playerWithId(work.game, proposal.author);
  const visible = work.visibleTo(actorAt(work.game, mainAddress(author)));
  const view = { name: author.name, proposal: proposalView(visible, visible.justWritten(proposal), "drafter") };
  post(work, [mainAddress(author)], "drafted", view);
}
