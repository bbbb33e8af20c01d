import type { ClearPlan } from "../rules/plan.ts";
import type { Ballots } from "./ballot.ts";
import type { DecisionContext } from "./context.ts";
import { didAnything, NO_DEEDS } from "./deeds.ts";
import { applyPlan, followVerdict, numbersOf, pay, releaseWaiting, setEffect } from "./effects.ts";
import { announce, type Events, type GameEvent } from "./events.ts";
import { voteMarks } from "./holdings/timed-effects.ts";
import { restorable } from "./points-of-order.ts";
import type { Award, Proposal, Result, Verdict } from "./proposal.ts";
import type { Game, Poll } from "./state.ts";
import { tally } from "./tally.ts";

export type Decided = Proposal & { result: Result; opening: NonNullable<Proposal["opening"]> };

export function isDecided(proposal: Proposal): proposal is Decided {
  return proposal.result !== null && proposal.opening !== null && proposal.status !== "void";
}

export function ballotsOf({ votes }: Result): Ballots {
  return Object.fromEntries(
    votes.map(({ player, choice, endorses, mail }) => [
      player,
      { choice: endorses === null ? choice : { endorses }, at: 0, mail },
    ]),
  );
}

/** Applies the moderator's edits on behalf of a proposal that awaits them. With no plan, it is settled without any. */
export function* settle(
  game: Game,
  context: DecisionContext,
  proposal: Proposal,
  plan: ClearPlan | null,
  reason: string | null,
): Events {
  const { number, status, waiting, granted } = proposal;
  const rules = numbersOf(plan?.changes ?? []);
  const deeds = plan ? yield* applyPlan(game, context, plan, { proposal: number, byModerator: true }) : NO_DEEDS;
  if (status !== "adopted") yield setEffect(proposal, null, null);
  else if (waiting?.reason === "lost-its-ground" && plan) yield setEffect(proposal, "lapsed", null, granted);
  else yield setEffect(proposal, "applied", null, [...granted, ...deeds.awards]);
  yield announce(
    rules.length > 0 || didAnything(deeds)
      ? { kind: "settled", proposal: number, rules, deeds, reason }
      : { kind: "settled-without-effect", proposal: number, reason },
  );
  yield* releaseWaiting(game, context);
}

/** Gives the verdict on a proposal that was held because a formula failed. */
export function* imposeVerdict(
  game: Game,
  context: DecisionContext,
  held: Decided,
  poll: Poll,
  verdict: Verdict,
  reason: string | null,
): Events {
  const result = tally({ ...held, seed: held.opening.seed, ballots: ballotsOf(held.result) }, poll, verdict);
  yield { type: "ProposalDecided", number: held.number, result };
  yield* followVerdict(game, context, held, poll);
  yield announce({ kind: "decided", proposal: held.number, verdict, reason });
  yield* releaseWaiting(game, context);
}

export interface Recount {
  ballots: Ballots;
  /** The names of those whose ballots were corrected. */
  voters: string[];
  reason: string | null;
}

/** Counts again under the terms of the first count. Points are put right at once, and the rules left to a person. */
export function* recount(
  game: Game,
  context: DecisionContext,
  proposal: Decided,
  poll: Poll,
  { ballots, voters, reason }: Recount,
): Events {
  const { number, granted, effect, waiting, result: old } = proposal;
  const countable = { ...proposal, seed: proposal.opening.seed, ballots };
  const counted = tally(countable, poll);
  const result = counted.verdict === "held" && old.byModerator ? tally(countable, poll, old.verdict) : counted;
  const [adopted, wasAdopted] = [result.verdict === "adopted", old.verdict === "adopted"];
  const restored = adopted ? [] : restorable(context, proposal);
  // All that an appeal did is undone by restoring the ruling, so the moderator is left nothing to take out.
  const isUndone = proposal.appeals !== null && restored.length > 0;
  const editsStand = !isUndone && (effect === "applied" || waiting?.reason === "no-longer-adopted");
  const paid = ({ verdict, awards }: Result): Award[] => (verdict === "adopted" ? [...awards, ...granted] : awards);

  if (!game.proposals[number]) yield recall(proposal);
  yield { type: "ProposalDecided", number, result };
  yield* pay(difference(paid(old), paid(result)), number, reason);
  if (adopted && wasAdopted) yield setEffect(proposal, effect, waiting, granted);
  else if (adopted && editsStand) yield setEffect(proposal, "applied", null, granted);
  else if (adopted) yield setEffect(proposal, "awaiting-moderator", { reason: "now-adopted" });
  else yield setEffect(proposal, null, editsStand ? { reason: "no-longer-adopted" } : null, granted);
  const toSettle = adopted !== wasAdopted && adopted !== editsStand;
  yield announce({
    kind: "recounted",
    proposal: number,
    from: old.verdict,
    to: result.verdict,
    voters,
    toSettle,
    hadEffects: voteMarks(poll).length > 0,
    reason,
  });
  for (const point of restored) {
    yield { type: "RulingRestored", point };
    yield announce({ kind: "point-restored", point });
  }
  if (adopted !== wasAdopted) yield* reopenDependents(game, context, number, adopted);
  yield* releaseWaiting(game, context);
}

/**
 * To follow a recount that changes a verdict. If the proposal is now adopted, those that lapsed for want of it wait for
 * it again. If it no longer is, those that depended on it and were applied go to the moderator.
 */
function* reopenDependents(game: Game, { past }: DecisionContext, number: number, isAdopted: boolean): Events {
  const overturned = [number];
  for (let later = number + 1; later < game.next.proposal; later++) {
    const other = game.proposals[later] ? null : past.proposal(later);
    const ground = other?.plan.dependsOn?.find(({ proposal }) => overturned.includes(proposal));
    if (!other || !ground || !isDecided(other) || other.effect !== (isAdopted ? "lapsed" : "applied")) continue;
    overturned.push(later);
    yield recall(other);
    yield { type: "ProposalDecided", number: later, result: other.result };
    const waiting = { reason: isAdopted ? "depends" : "lost-its-ground", proposal: ground.proposal } as const;
    yield setEffect(other, "awaiting-moderator", waiting, other.granted);
  }
}

function recall(proposal: Decided): GameEvent {
  const { number, author, authorHidden, mails, appeals, submittedIn, revisions, draft, opening, conflictsWith } =
    proposal;
  const { title, type, text, plan, facts, footprint } = proposal;
  return {
    type: "ProposalRecalled",
    number,
    author,
    authorHidden,
    mails,
    appeals,
    submittedIn,
    revisions,
    draft,
    opening,
    conflictsWith,
    motion: { title, type, text },
    interpretation: { plan, facts, footprint },
  };
}

function difference(before: Award[], after: Award[]): Award[] {
  const owed = new Map<number, number>();
  for (const { player, points } of after) owed.set(player, (owed.get(player) ?? 0) + points);
  for (const { player, points } of before) owed.set(player, (owed.get(player) ?? 0) - points);
  return [...owed]
    .filter(([, points]) => points !== 0)
    .map(([player, points]) => ({ player, points, why: "recount", rule: null, dice: [] }));
}
