import { ArithmeticError } from "../formula/numbers.ts";
import type { Working } from "../formula/scope.ts";
import type { Ending, Run, Step, StepFailure, StepScope } from "./step.ts";

/** Carries a failure up from deep in a step to `runSteps`. */
export class Failed extends Error {
  readonly failure: StepFailure;

  constructor(failure: StepFailure) {
    super(failure.reason);
    this.failure = failure;
  }
}

/** A scope for steps. The names that they give are added to its `locals`, and leave those of `outer` as they were. */
export function stepScope(outer: Working): StepScope {
  return { ...outer, locals: new Map(outer.locals) };
}

/** Returns nothing if all were done. A step that fails changes nothing, and those before it stand. */
export function runSteps(steps: readonly Step[], scope: StepScope, run: Run): Ending | undefined {
  for (const step of steps) {
    const die: Working["die"] = (_, sides, lot) => {
      run.hasThrown = true;
      return run.throwDie(run.secretSteps.has(step), sides, lot);
    };
    try {
      scope.effort.spend(10);
      const parts = step.parts as Required<Step["parts"]>;
      const ending = step.row.run(parts, { ...scope, holdings: run.holdings, die }, run, step);
      if (ending) return ending;
    } catch (error) {
      return { kind: "failed", step, failure: failureOf(error) };
    }
  }
  return undefined;
}

/** Why a step failed. An error that is not one of a step or a formula is a bug, and is thrown again. */
export function failureOf(error: unknown): StepFailure {
  if (error instanceof Failed || error instanceof ArithmeticError) return error.failure;
  throw error;
}
