import type { Effort } from "../../rules/formula/numbers.ts";
import type { Scope } from "../../rules/formula/scope.ts";
import { printStep } from "../../rules/steps/print.ts";
import { isAllSecret, reachingSecrets } from "../../rules/steps/secrets.ts";
import type { StepMark } from "../../rules/steps/step.ts";
import type { DecisionContext } from "../context.ts";
import type { GameEvent } from "../events.ts";
import { extend } from "../scopes.ts";
import type { Game } from "../state.ts";
import { roomForDelays } from "../timing/delays.ts";
import type { DelayCause } from "../timing/state.ts";
import type { EffectOutcome } from "./acts.ts";
import { followMark, runMark } from "./mark-runs.ts";
import { PendingHoldings } from "./pending-holdings.ts";
import { RoundDice, sealDice } from "./round-dice.ts";
import type { EffectNotice } from "./state.ts";
import { changeHoldings } from "./upkeep.ts";

/** What a timed effect is being run for. */
export interface Occasion {
  when: EffectNotice["when"];
  /** What the labels of its dice start with. */
  label: string;
  effort: Effort;
  /** The proposal whose vote or enactment it follows. */
  proposal?: number | null;
  /** For the steps after a wait or a question. */
  cause?: DelayCause;
}

/**
 * Runs a timed effect for one subject, whole or not at all. A step that takes more than its owner has takes what there
 * is. After a question it fails instead, since those who answered agreed to the whole amount.
 */
export function* runEffectFor(
  game: Game,
  context: DecisionContext,
  mark: StepMark,
  subject: number | null,
  scope: Scope,
  { when, label, effort, proposal = null, cause }: Occasion,
): Generator<GameEvent, EffectOutcome> {
  const { rule, steps } = mark;
  const { at, seedFor } = context;
  const dice = new RoundDice(game, seedFor, subject === null ? label : `${label}-player${subject}`);
  const { steps: secretSteps, locals: secretNames } = reachingSecrets(steps);
  const holdings = new PendingHoldings(scope.holdings);
  const setting = { holdings, secretSteps, throwDie: dice.throwDie, exact: when === "question", hasThrown: false };
  const ran = runMark(
    game,
    mark,
    { ...extend(scope, { you: subject }), effort },
    { ...setting, room: roomForDelays(game, subject) },
  );
  const { end, changes } = ran;
  const secret = isAllSecret(steps);
  const about = { round: game.stage.round, when, rule, proposal, players: subject === null ? [] : [subject] };
  if (end?.kind === "failed") {
    const failure = secretSteps.has(end.step) ? null : end.failure;
    // Those whom a question concerns are told themselves, and a secret action is no business of the moderator's.
    if (when !== "question" && !cause?.secret) {
      yield { type: "EffectNoticed", notice: { ...about, kind: "failure", step: printStep(end.step), failure } };
    }
    return { end: { kind: "failed", failure }, changes: [], throws: [], secret };
  }
  for (const text of ran.reminders) yield { type: "EffectNoticed", notice: { ...about, kind: "reminder", text } };
  const { throws } = dice;
  const act = throws.length > 0 ? game.holdings.nextAct : null;
  if (act !== null) {
    yield* sealDice(game, seedFor);
    yield { type: "ActDone", at, act: { id: act, kind: "effect", player: subject, rule, throws } };
  }
  yield* changeHoldings(changes, { why: "effect", rule, proposal, act });
  yield* followMark(game, context, ran, cause ?? { subject, line: null, privateLine: null, secret, secretNames });
  const stopped = end?.kind === "stopped" && ({ kind: "stopped", step: printStep(end.step) } as const);
  return { end: stopped || { kind: "done" }, changes, throws, secret };
}
