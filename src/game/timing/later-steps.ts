import { withLocals } from "../../rules/formula/names.ts";
import { Effort } from "../../rules/formula/numbers.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Declared } from "../../rules/marks/holding.ts";
import { orProblem } from "../../rules/marks/mark-problem.ts";
import type { Held } from "../../rules/marks/values.ts";
import { readSteps } from "../../rules/steps/read.ts";
import type { Step, StepContext } from "../../rules/steps/step.ts";
import { type DecisionContext, freshEffort } from "../context.ts";
import type { Events, GameEvent } from "../events.ts";
import type { EffectOutcome } from "../holdings/acts.ts";
import { rulesPassedOver } from "../holdings/applying.ts";
import { declaredBy } from "../holdings/current.ts";
import { type Occasion, runEffectFor } from "../holdings/effect-runs.ts";
import { scopeNow } from "../scopes.ts";
import type { Game } from "../state.ts";
import { namesFromAnswers } from "./questions.ts";
import type { DelayCause, Question, QuestionOutcome, Wait } from "./state.ts";

/** The steps that a wait or a question put off. Null where a holding or a kind of thing that they need is gone. */
export function readLaterSteps({ rest }: Wait | Question, declared: Declared): Step[] | null {
  const context: StepContext = { uses: ["game", "player"], declared, dice: "any", secrets: "all", wasPrinted: true };
  return orProblem(() => readSteps(rest.source, withLocals(context, rest.names))).read;
}

/** Ends the waits that are due first. They share one allowance of work, as the timed effects of a close do. */
export function* endWaits(game: Game, context: DecisionContext): Events {
  const effort = freshEffort();
  const { firstWaitEnds: due } = game.timing;
  while (game.timing.firstWaitEnds === due) {
    const [wait, next] = context.past.firstWaits(2);
    if (!wait) throw new Error("A wait is due, but none is stored");
    yield { type: "WaitEnded", id: wait.id, subject: wait.subject, nextEnds: next?.ends ?? null };
    const cause = { ...causeOf(wait), privateLine: null, secret: wait.secret };
    yield* runLaterSteps(game, context, wait, [], { when: "wait", label: wait.label, effort, cause });
  }
}

export function* closeQuestion(game: Game, context: DecisionContext, question: Question): Events {
  const { number, privateLine } = question;
  const effort = freshEffort();
  const cause = { ...causeOf(question), privateLine, secret: false };
  const occasion = { when: "question", label: `question${number}`, effort, cause } as const;
  const outcome = yield* runLaterSteps(game, context, question, namesFromAnswers(question), occasion);
  yield { type: "QuestionClosed", question: number, outcome: { ...outcome, at: context.at } };
}

function causeOf({ subject, line, rest }: Wait | Question): Omit<DelayCause, "privateLine" | "secret"> {
  return { subject, line, secretNames: new Set(rest.secrets) };
}

function* runLaterSteps(
  game: Game,
  context: DecisionContext,
  delayed: Wait | Question,
  answers: [string, Held][],
  occasion: Occasion,
): Generator<GameEvent, Omit<QuestionOutcome, "at">> {
  const { rest, subject } = delayed;
  const nothing: Omit<EffectOutcome, "end"> = { changes: [], throws: [], secret: false };
  const rule = rest.ruleId === null ? undefined : game.rules[rest.ruleId]?.number;
  if (rule === undefined) return { ...nothing, end: { kind: "repealed" } };
  const steps = readLaterSteps(delayed, declaredBy(game.terms));
  if (!steps) {
    const failure = { reason: "holding-gone" } as const;
    const about = { round: game.stage.round, rule, proposal: null, players: subject === null ? [] : [subject] };
    const notice = { ...about, when: occasion.when, kind: "failure", step: rest.source, failure } as const;
    if (!occasion.cause?.secret) yield { type: "EffectNoticed", notice };
    return { ...nothing, end: { kind: "failed", failure } };
  }
  const effort = new Effort(subject === null ? LIMITS.effort.effect : LIMITS.effort.action, occasion.effort);
  const now = scopeNow(game);
  // They run even if their rule has ceased to apply, and so need its table.
  const passedOver = [...rulesPassedOver(game, subject, effort, now).keys()].filter((other) => other !== rule);
  const holdings = now.holdings.without(new Set(passedOver));
  const scope = { ...now, holdings, locals: new Map([...rest.values, ...answers]) };
  const mark = { rule, steps, given: rest.names };
  return yield* runEffectFor(game, context, mark, subject, scope, { ...occasion, effort });
}
