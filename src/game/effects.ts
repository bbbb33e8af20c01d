import { applyEdits, goesBack } from "../rules/amendment/apply-edits.ts";
import { printGrant } from "../rules/marks/grants.ts";
import type { ClearPlan, Doubt, Plan, RuleChange } from "../rules/plan.ts";
import type { Wording } from "../rules/rule.ts";
import { readTerms, type Terms } from "../rules/terms.ts";
import type { DecisionContext, Past } from "./context.ts";
import type { Deeds } from "./deeds.ts";
import { hasFailed, isToCome, prerequisites, proposalIn } from "./dependence.ts";
import { type NewVersion, withVersions } from "./events/rule-events.ts";
import { announce, type Events, type GameEvent } from "./events.ts";
import { declaredBy, holdingsOf } from "./holdings/current.ts";
import { grantedChanges, staleGrant } from "./holdings/granting.ts";
import { differenceOf } from "./holdings/ledger.ts";
import { changesScore } from "./holdings/score.ts";
import { runEnactmentEffects, runVoteEffects } from "./holdings/timed-effects.ts";
import { changeHoldings, followDeclarations } from "./holdings/upkeep.ts";
import { termsAfter } from "./interpret.ts";
import type { News } from "./news.ts";
import { nameOf } from "./people.ts";
import { overrule } from "./points-of-order.ts";
import { type Award, overlap, type Proposal, type Waiting } from "./proposal.ts";
import { type Game, type Poll, rulesInForce } from "./state.ts";
import { actsByHand, fileMendedWords, setTasks } from "./tasks.ts";

export function changesAnything({ before, after }: RuleChange): boolean {
  const fields: (keyof Wording)[] = ["number", "title", "text", "immutable"];
  return !before || !after || fields.some((field) => before[field] !== after[field]);
}

export function numbersOf(changes: readonly RuleChange[]): string[] {
  return changes.filter(changesAnything).flatMap(({ before, after }) => (before ?? after)?.number ?? []);
}

function granted(player: number, points: number): Award {
  return { player, points, why: "granted", rule: null, dice: [] };
}

export function* pay(awards: Award[], proposal: number | null, reason: string | null = null): Events {
  if (awards.length > 0) yield { type: "PointsAwarded", awards, proposal, reason };
}

/** What the marks would say with these versions. Null where that is what they say now. */
export function changedTerms(game: Game, versions: readonly NewVersion[]): Terms | null {
  const terms = readTerms(Object.values(withVersions(game.rules, versions)));
  return JSON.stringify(terms) === JSON.stringify(game.terms) ? null : terms;
}

/** An edit that changes nothing makes no version. With `past`, holdings that had ended return as they were. */
export function* changeRules(game: Game, all: RuleChange[], { proposal, byModerator }: Authority, past?: Past): Events {
  let nextId = game.next.rule;
  const versions = all.filter(changesAnything).map(({ before, after, revives }) => ({
    rule: before?.id ?? revives ?? nextId++,
    wording: after && { number: after.number, title: after.title, text: after.text, immutable: after.immutable },
  }));
  if (versions.length === 0) return;
  const declared = declaredBy(game.terms);
  yield { type: "RulesChanged", versions, terms: changedTerms(game, versions), proposal, byModerator };
  yield* followDeclarations(game, declared, proposal, past);
  yield* fileMendedWords(game);
}

/** Who is behind a change of the rules: a proposal, the moderator, or the moderator on behalf of a proposal. */
export interface Authority {
  proposal: number | null;
  byModerator: boolean;
  /** The moderator's, where there is no proposal. */
  reason?: string | null;
}

/** Does all that a plan says. Its changes must be against the rules as they now stand. */
export function* applyPlan(
  game: Game,
  context: DecisionContext,
  plan: ClearPlan,
  authority: Authority,
): Generator<GameEvent, Deeds> {
  const { proposal, reason = null } = authority;
  if (plan.sections?.length) yield { type: "SectionsTitled", sections: plan.sections };
  yield* changeRules(game, plan.changes, authority, goesBack(plan) ? context.past : undefined);
  const awards = plan.awards.map(({ player, points }) => granted(player, points));
  yield* pay(awards, proposal, reason);
  // Points are paid as awards are, since a recount must be able to take them back.
  const changes = grantedChanges(game, plan.grants ?? []);
  const more = changes
    .filter(changesScore)
    .flatMap((change) => (change.owner.is === "player" ? granted(change.owner.id, differenceOf(change) ?? 0) : []));
  yield* pay(more, proposal, reason);
  const others = changes.filter((change) => !changesScore(change));
  yield* changeHoldings(others, { why: "granted", proposal, reason });
  yield* runEnactmentEffects(game, context, plan.changes, proposal);
  for (const point of plan.overrules ?? []) yield* overrule(game, context, point, proposal);
  yield* setTasks(game, plan, proposal);
  return {
    awards: [...awards, ...more],
    holdings: others.filter(({ secret }) => !secret),
    secrets: [...new Set(others.flatMap(({ secret, name }) => (secret ? [name] : [])))],
    sections: plan.sections ?? [],
    overrules: plan.overrules ?? [],
    tasks: actsByHand(plan),
  };
}

/** Whether it changes a rule, a section or a ruling. */
export function changesTheLaw({ changes, sections = [], overrules = [] }: ClearPlan): boolean {
  return numbersOf(changes).length + sections.length + overrules.length > 0;
}

export function setEffect(
  { number }: Proposal,
  effect: Proposal["effect"],
  waiting: Waiting | null,
  granted: Award[] = [],
): GameEvent {
  return { type: "EffectChanged", number, effect, waiting, granted };
}

/** What follows a verdict: its points and timed effects, and for an adopted proposal its edits. */
export function* followVerdict(game: Game, context: DecisionContext, proposal: Proposal, poll: Poll): Events {
  const { awards = [], delay = 0 } = proposal.result ?? {};
  yield* pay(awards, proposal.number);
  yield* runVoteEffects(game, context, proposal, poll);
  // A delay is counted in ends of weeks. For a poll with its own timer, the end of this week is the first of them.
  const until = game.stage.round + delay - (poll.timer ? 1 : 0);
  if (proposal.status !== "adopted") yield setEffect(proposal, null, null);
  else if (delay > 0) yield setEffect(proposal, "delayed", { reason: "delay", until });
  else yield* carryOut(game, context, proposal);
}

/** Applies the edits that voters were shown, whole, or says why not. Returns the news of what came of it, if anything. */
function* carryOut(game: Game, context: DecisionContext, proposal: Proposal): Generator<GameEvent, News | null> {
  const wait = (waiting: Waiting): GameEvent => setEffect(proposal, "awaiting-moderator", waiting);
  const { plan, number } = proposal;
  const others = (plan.dependsOn ?? []).map((each) => ({
    ...each,
    other: proposalIn(game, context.past, each.proposal),
  }));
  const failed = others.filter(({ other }) => hasFailed(other));
  const awaited = others.map(({ other }) => other).find((other) => other && isToCome(other));
  const current = againstTheRules(game, plan);
  // A dependence that it did not state is fatal only if its edits no longer fit, since a third proposal may serve as well.
  const fatal = failed.find(({ isStated }) => isStated || (!awaited && "reason" in current));
  if (fatal) {
    yield setEffect(proposal, "lapsed", null);
    return { kind: "lapsed", proposal: number, other: fatal.proposal };
  }
  const ahead = plan.kind === "clear" && blocker(game, proposal);
  if (awaited) {
    const effect =
      awaited.status === "held" || awaited.effect === "awaiting-moderator" ? "awaiting-moderator" : "delayed";
    yield setEffect(proposal, effect, { reason: "depends", proposal: awaited.number });
  } else if (ahead) yield wait({ reason: "behind", proposal: ahead.number });
  else if ("reason" in current) yield wait({ reason: "doubt", doubt: current });
  else {
    const deeds = yield* applyPlan(game, context, current, { proposal: number, byModerator: false });
    yield setEffect(proposal, "applied", null, deeds.awards);
    return { kind: "took-effect", proposal: number, rules: numbersOf(current.changes), deeds };
  }
  return null;
}

/** A plan with its changes as they would now come out, or why it no longer fits. */
function againstTheRules(game: Game, plan: Plan): ClearPlan | Doubt {
  if (plan.kind === "doubtful") return plan.doubt;
  const applied = applyEdits(plan.edits, rulesInForce(game));
  if (!applied.ok) return applied.doubt;
  const current = { ...plan, changes: applied.changes };
  const stale = plan.grants && staleGrant(plan.grants, holdingsOf(game, declaredBy(termsAfter(game, current))));
  if (!stale) return current;
  const text = printGrant(stale, (id) => nameOf(game, id));
  return { reason: "bad-grant", text, problem: { reason: "holding-changed", name: stale.name } };
}

/** The decided proposals whose effect is still to come, in the order in which they apply. */
function pending(game: Game): Proposal[] {
  const waiting = Object.values(game.proposals).filter((proposal) => proposal.waiting !== null);
  return waiting.sort((a, b) => (a.applyOrder ?? 0) - (b.applyOrder ?? 0));
}

function blocker(game: Game, proposal: Proposal): Proposal | undefined {
  const isAhead = (other: Proposal): boolean => (other.applyOrder ?? 0) < (proposal.applyOrder ?? 0);
  const waitsForIt = (other: Proposal): boolean => prerequisites(game, other.plan).includes(proposal);
  return pending(game).find(
    (other) =>
      isAhead(other) && !waitsForIt(other) && other.effect === "awaiting-moderator" && overlap(other, proposal),
  );
}

/**
 * Tries again the proposals whose wait is over: those that another held up, those that depend on another, and, where a
 * round has just ended, those that were delayed until then.
 */
export function* releaseWaiting(game: Game, context: DecisionContext, endedRound: number | null = null): Events {
  for (const proposal of pending(game)) {
    const { waiting } = proposal;
    const unblocked = waiting?.reason === "behind" && blocker(game, proposal)?.number !== waiting.proposal;
    const due = waiting?.reason === "delay" && endedRound !== null && waiting.until <= endedRound;
    const other = waiting?.reason === "depends" && game.proposals[waiting.proposal];
    const isSettled = waiting?.reason === "depends" && !(other && isToCome(other));
    const news = unblocked || due || isSettled ? yield* carryOut(game, context, proposal) : null;
    if (news) yield announce(news);
  }
}
