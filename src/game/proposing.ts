import { Effort } from "../rules/formula/numbers.ts";
import { evaluateCondition } from "../rules/formula.ts";
import { LIMITS } from "../rules/limits.ts";
import { choice, formulas, governing } from "../rules/terms.ts";
import type { DecisionContext } from "./context.ts";
import { accept, acceptAll, type Decision, type Refusal, refuse } from "./decision.ts";
import { announce, type Events, type GameEvent } from "./events.ts";
import { interpret, type Planning } from "./interpret.ts";
import { nameOrNull, playerWithId } from "./people.ts";
import { hidesAuthors, openIfDue } from "./polling.ts";
import {
  type Draft,
  type Motion,
  type Proposal,
  proposalsThatAre,
  queuedProposal,
  type Submission,
} from "./proposal.ts";
import { numberUnder, playerScope, unlessFailing, withProposal } from "./scopes.ts";
import type { Game, Player } from "./state.ts";
import { whyNotOpen } from "./voting.ts";

export const LONGEST = { title: 200, type: 60, text: 50_000, reason: 1_000 } as const;

export function tooLong(what: keyof typeof LONGEST, text: string | null): Refusal | null {
  const [length, limit] = [text?.length ?? 0, LONGEST[what]];
  return length > limit ? { reason: "too-long", what, length, limit } : null;
}

export function flawInMotion({ title, type, text }: Motion): Refusal | null {
  if (!title.trim()) return { reason: "no-title" };
  if (!text.trim()) return { reason: "no-text" };
  return tooLong("title", title) ?? tooLong("type", type) ?? tooLong("text", text);
}

/** An appellant is never hidden, since the point is theirs to argue in the open. */
export function newSubmission(
  game: Game,
  context: Planning,
  { id: author }: Player,
  { title, type, text }: Motion,
  mail: number | null,
  appeals: number | null = null,
): Submission {
  const [number, motion] = [game.next.proposal, { title, type, text }];
  const interpretation = interpret(game, context, { ...motion, number, author, appeals, draft: null });
  const authorHidden = hidesAuthors(game) && appeals === null;
  return { number, author, authorHidden, motion, interpretation, mails: mail === null ? [] : [mail], appeals };
}

/** Accepts an event that gives a proposal its words, and opens the vote if they call for one at once. */
function acceptWords(game: Game, context: DecisionContext, event: GameEvent & { number: number }): Decision {
  function* events(): Events {
    yield event;
    yield* openIfDue(game, context, event.number);
  }
  return acceptAll(events());
}

export function submit(game: Game, context: DecisionContext, submission: Submission): Decision {
  return acceptWords(game, context, { type: "ProposalSubmitted", ...submission });
}

function outOfTurn(game: Game, author: Player): Refusal | null {
  const { kind, mover } = game.stage;
  if (kind === "week") return choice(game.terms, "play") === "turns" ? { reason: "changing-over" } : null;
  if (mover !== author.id) return { reason: "not-your-turn", mover: nameOrNull(game, mover) };
  const moved = kind !== "proposing" || proposalsThatAre(game, "queued").length > 0;
  return moved ? { reason: "already-moved" } : null;
}

export function overLimit(game: Game, author: Player): Refusal | null {
  if (game.stage.kind !== "week") return null;
  const limit = numberUnder(game.terms, "proposal limit", playerScope(game, author));
  const queued = proposalsThatAre(game, "queued").filter((one) => one.author === author.id && one.appeals === null);
  const made = queued.length + (game.thisRound.openedAtOnce[author.id] ?? 0);
  if (limit === null || made + 1 <= limit) return null;
  return {
    reason: "over-limit",
    limit: Math.max(0, Math.floor(limit)),
    rule: governing(game.terms, "proposal limit").rule,
  };
}

/** Why this player can send no proposal at present, whatever it says. */
export function whyNotPropose(game: Game, author: Player): Refusal | null {
  return outOfTurn(game, author) ?? overLimit(game, author);
}

export function inadmissible(
  game: Game,
  author: Player,
  proposal: Proposal,
  effort = new Effort(LIMITS.effort.count),
): Refusal | null {
  if (proposal.appeals !== null) return null;
  const term = "admissible only if";
  const scope = { ...withProposal(playerScope(game, author), proposal), effort };
  const broken = formulas(game.terms, term).find(
    ({ value }) => unlessFailing(() => evaluateCondition(value, scope)) === false,
  );
  return broken ? { reason: "inadmissible", term, formula: broken.value, rule: broken.rule } : null;
}

export function propose(
  game: Game,
  context: DecisionContext,
  author: Player,
  motion: Motion,
  mail: number | null,
): Decision {
  const refusal = flawInMotion(motion) ?? whyNotPropose(game, author);
  if (refusal) return refuse(refusal);
  const submission = newSubmission(game, context, author, motion, mail);
  const barred = inadmissible(game, author, queuedProposal(submission, game.stage.round));
  return barred ? refuse(barred) : submit(game, context, submission);
}

/**
 * Enters a proposal on a player's behalf. The weekly limit is not checked, since a refusal would tell the moderator who
 * wrote the hidden proposals.
 */
export function proposeFor(
  game: Game,
  context: DecisionContext,
  author: Player,
  motion: Motion,
  mail: number | null,
): Decision {
  const refusal = flawInMotion(motion) ?? outOfTurn(game, author);
  return refusal ? refuse(refusal) : submit(game, context, newSubmission(game, context, author, motion, mail));
}

/** A proposal while it can still be changed. */
export function stillQueued(game: Game, number: number): Proposal | Refusal {
  const proposal = game.proposals[number];
  if (proposal?.status === "voting") return { reason: "already-open", proposal: number };
  return proposal?.status === "queued" ? proposal : whyNotOpen(game, number);
}

export function ownQueued(game: Game, author: Player, number: number): Proposal | Refusal {
  const proposal = stillQueued(game, number);
  return "reason" in proposal || proposal.author === author.id ? proposal : { reason: "not-yours", proposal: number };
}

/** A revision drops any draft, which was written for the old words. */
export function revise(
  game: Game,
  context: DecisionContext,
  proposal: Proposal,
  motion: Motion,
  mail: number | null,
): Decision {
  const refusal = flawInMotion(motion);
  if (refusal) return refuse(refusal);
  const { number, author } = proposal;
  const interpretation = interpret(game, context, { ...proposal, ...motion, draft: null });
  const barred = inadmissible(game, playerWithId(game, author), { ...proposal, ...motion, ...interpretation });
  if (barred) return refuse(barred);
  return acceptWords(game, context, { type: "ProposalRevised", number, motion, interpretation, mail });
}

/** A draft is taken only if all of it is clear, and the proposal is admissible with its edits. */
export function addDraft(
  game: Game,
  context: DecisionContext,
  proposal: Proposal,
  draft: Draft,
  mail: number | null,
): Decision {
  const { number, author, appeals } = proposal;
  if (appeals !== null) return refuse({ reason: "appeal-is-exact", proposal: number });
  const interpretation = interpret(game, context, { ...proposal, draft });
  const { plan } = interpretation;
  if (plan.kind === "doubtful") return refuse({ reason: "cannot-apply", doubt: plan.doubt });
  const barred = inadmissible(game, playerWithId(game, author), { ...proposal, ...interpretation });
  if (barred) return refuse(barred);
  return acceptWords(game, context, { type: "ProposalDrafted", number, draft, interpretation, mail });
}

export function withdraw({ number, published }: Proposal): Decision {
  const news = published ? [announce({ kind: "proposal-withdrawn", proposal: number })] : [];
  return accept({ type: "ProposalWithdrawn", number }, ...news);
}
