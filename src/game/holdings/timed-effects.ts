import { DateTime } from "luxon";
import { isTrue } from "../../rules/formula/evaluate.ts";
import { Effort } from "../../rules/formula/numbers.ts";
import { printFormula } from "../../rules/formula/print.ts";
import type { Scope } from "../../rules/formula/scope.ts";
import { readsSecret } from "../../rules/formula/tree.ts";
import { LIMITS } from "../../rules/limits.ts";
import { marksOf } from "../../rules/marks/declarations.ts";
import { marksNotIn, type RuleMark, type Timing } from "../../rules/marks/mark-names.ts";
import { readMechanics, type TimedEffect } from "../../rules/marks/mechanics.ts";
import type { RuleChange } from "../../rules/plan.ts";
import type { Rule, Wording } from "../../rules/rule.ts";
import { failureOf } from "../../rules/steps/run.ts";
import { mechanicsOf } from "../../rules/terms.ts";
import { zoneOf } from "../calendar.ts";
import type { DecisionContext } from "../context.ts";
import type { Events, GameEvent } from "../events.ts";
import { activePlayers } from "../people.ts";
import type { Proposal } from "../proposal.ts";
import { scopeNow } from "../scopes.ts";
import { type Game, type Poll, ruleInForce } from "../state.ts";
import { resultScope } from "../tally.ts";
import { rulesPassedOver } from "./applying.ts";
import { declaredBy } from "./current.ts";
import { type Occasion, runEffectFor } from "./effect-runs.ts";

/** The players for whom each kind of effect is to run, by id. Null stands for one run that has no subject. */
type Subjects = Partial<Record<Timing, (number | null)[]>>;

/** The subjects of a period's two marks, such as `each week` and `each week for each player`. */
function subjectsEach(game: Game, period: "week" | "day" | "month"): Subjects {
  return { [`each ${period}`]: [null], [`each ${period} for each player`]: activePlayers(game).map(({ id }) => id) };
}

export function* runWeeklyEffects(game: Game, context: DecisionContext): Events {
  const { timed } = mechanicsOf(game.terms);
  yield* runEffects(game, context, timed, subjectsEach(game, "week"), { when: "round", label: "" });
}

/** `context.at` is a midnight. The month's effects run at the one that begins it. */
export function* runDailyEffects(game: Game, context: DecisionContext): Events {
  const date = DateTime.fromMillis(context.at, { zone: zoneOf(game) });
  const subjects = { ...subjectsEach(game, "day"), ...(date.day === 1 && subjectsEach(game, "month")) };
  const occasion = { when: "midnight", label: `${date.toISODate()}-` } as const;
  yield* runEffects(game, context, mechanicsOf(game.terms).timed, subjects, occasion);
}

export function* runJoiningEffects(game: Game, context: DecisionContext, player: number): Events {
  const { timed } = mechanicsOf(game.terms);
  yield* runEffects(game, context, timed, { "on joining": [player] }, { when: "joining", label: "" });
}

/** Runs the `on enactment` marks that some changes have just brought in. The moderator's own edit has no subject. */
export function* runEnactmentEffects(
  game: Game,
  context: DecisionContext,
  changes: readonly RuleChange[],
  proposal: number | null,
): Events {
  const marksIn = (rule: Wording | null): RuleMark[] =>
    marksOf(rule ? [rule] : []).filter(({ name }) => name === "on enactment");
  const marks = changes.flatMap(({ before, after }) => marksNotIn(marksIn(after), marksIn(before)));
  if (marks.length === 0) return;
  const author = proposal === null ? null : (game.proposals[proposal]?.author ?? null);
  const label = proposal === null ? `edit${context.at}-` : `enactment${proposal}-`;
  const { timed } = readMechanics(marks, declaredBy(game.terms));
  yield* runEffects(game, context, timed, { "on enactment": [author] }, { when: "enactment", label, proposal });
}

export function voteMarks({ terms }: Poll): RuleMark[] {
  return terms.mechanics?.filter(({ name }) => name === "on each result" || name === "on each ballot") ?? [];
}

/** The marks are those of the vote's opening, and the holdings those of this moment. An appeal earns nothing. */
export function* runVoteEffects(game: Game, context: DecisionContext, proposal: Proposal, poll: Poll): Events {
  const { result, author, number, appeals } = proposal;
  const marks = voteMarks(poll);
  if (marks.length === 0 || appeals !== null || (result?.verdict !== "adopted" && result?.verdict !== "rejected"))
    return;
  const subjects = { "on each result": [author], "on each ballot": result.votes.map(({ player }) => player) };
  const occasion = { when: "vote", label: `proposal${number}-`, proposal: number } as const;
  const { timed } = readMechanics(marks, declaredBy(game.terms));
  yield* runEffects(game, context, timed, subjects, occasion, resultScope(proposal, poll, result));
}

/**
 * An effect that fails for one subject still runs for the others, so that one player's empty office costs nobody else
 * their pay. Its formulas ask about the game as it is now or, after a vote, about what `scopeOfResult` gives.
 */
function* runEffects(
  game: Game,
  context: DecisionContext,
  effects: readonly TimedEffect[],
  subjects: Subjects,
  occasion: Omit<Occasion, "effort">,
  scopeOfResult?: (player: number) => Scope,
): Events {
  // An effect can read every secret and throw dice, so a moderator must not be able to try one out unseen.
  if (context.isDryRun) return;
  const now = scopeNow(game);
  for (const [index, effect] of effects.entries()) {
    const position = effects.slice(0, index).filter(({ rule }) => rule === effect.rule).length + 1;
    const label = `${occasion.label}rule${effect.rule}-effect${position}`;
    const effort = new Effort(LIMITS.effort.effect, context.effort);
    for (const player of subjects[effect.is] ?? []) {
      const passedOver = rulesPassedOver(game, player, effort, now);
      if (passedOver.has(effect.rule)) continue;
      const scope = scopeOfResult && player !== null ? scopeOfResult(player) : now;
      const holdings = now.holdings.without(passedOver);
      yield* runEffectFor(game, context, effect, player, { ...scope, holdings }, { ...occasion, label, effort });
    }
  }
}

/**
 * Returns the rules whose `repealed when` is met. All are tested before any is repealed, so their order does not
 * matter.
 */
export function* findSunsets(game: Game, context: DecisionContext): Generator<GameEvent, Rule[]> {
  const { sunsets } = mechanicsOf(game.terms);
  if (sunsets.length === 0) return [];
  const due = new Set<Rule>();
  const now = scopeNow(game);
  const passedOver = rulesPassedOver(game, null, new Effort(LIMITS.effort.action, context.effort), now);
  const holdings = now.holdings.without(passedOver);
  for (const { rule, condition } of sunsets.filter((each) => !passedOver.has(each.rule))) {
    const inForce = ruleInForce(game, rule);
    try {
      const scope = { ...now, holdings, effort: new Effort(LIMITS.effort.action, context.effort) };
      if (inForce && isTrue(condition, scope)) due.add(inForce);
    } catch (error) {
      const cause = failureOf(error);
      const about = { round: game.stage.round, rule, proposal: null, players: [], step: printFormula(condition) };
      const failure = readsSecret(condition) ? null : cause;
      yield { type: "EffectNoticed", notice: { ...about, when: "round", kind: "untested-repeal", failure } };
    }
  }
  return [...due];
}
