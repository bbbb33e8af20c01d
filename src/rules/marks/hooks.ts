import { withLocals } from "../formula/names.ts";
import { throwsDice } from "../formula/tree.ts";
import { ONLY_IF } from "../steps/flow-steps.ts";
import { readSteps } from "../steps/read.ts";
import { everyStep, formulasOf, type Step, type StepMark } from "../steps/step.ts";
import { actionContext, type GameAction } from "./actions.ts";
import type { Declared } from "./holding.ts";
import type { RuleMark } from "./mark-names.ts";
import { malformed, orProblem } from "./mark-problem.ts";
import { formKey, type Phrase } from "./phrase.ts";
import { samePlural, wordKey } from "./values.ts";

/** Steps that one rule adds before or after actions. */
export interface Hook {
  is: "before" | "after";
  rule: string;
  /** Its steps as they are read for each action that it runs with, since they may use that action's names. */
  runsWith: Map<GameAction, StepMark>;
  /** The actions that start with its words, but lack a name that it needs. */
  passes: GameAction[];
}

/** Whether the phrase starts with the words after "before" or "after". Slots are written there as `help` shows them. */
export function isHookOf({ name }: Pick<RuleMark, "name">, phrase: Phrase): boolean {
  const words = formKey(phrase).replaceAll(":", "").split(" ");
  const wanted = wordKey(name).split(" ").slice(1);
  return wanted.every((word, at) => samePlural(word, words[at] ?? ""));
}

/** It must make sense for at least one action. Throws what `orProblem` catches. */
export function readHook(mark: RuleMark, actions: readonly GameAction[], declared: Declared): Hook {
  const is = mark.name.startsWith("before") ? "before" : "after";
  const hook: Hook = { is, rule: mark.rule, runsWith: new Map(), passes: [] };
  const tried = actions
    .filter(({ phrase }) => isHookOf(mark, phrase))
    .map((action) => ({ action, ...orProblem(() => readFor(action, hook, mark.value, declared)) }));
  for (const { action, read } of tried) {
    if (read) hook.runsWith.set(action, read);
    else hook.passes.push(action);
  }
  if (hook.runsWith.size > 0) return hook;
  return malformed(tried[0]?.problem ?? { reason: "no-such-action", words: mark.name.slice(is.length + 1) });
}

function readFor(action: GameAction, { is, rule }: Hook, source: string, declared: Declared): StepMark {
  const lets =
    is === "before" ? [] : stepsRunAtOnce(action.steps).flatMap(({ row, gives }) => (row.delays ? [] : gives));
  const context = withLocals(actionContext(action.phrase, declared), lets);
  const steps = readSteps(source, { ...context, isBefore: is === "before" });
  // The action can still be refused, and a refusal would undo the throw.
  if (is === "before" && throwsAtOnce(steps)) malformed({ reason: "dice-before" });
  return steps.length > 0 ? { rule, steps, given: [...action.given, ...lets] } : malformed({ reason: "bad-step" });
}

/** The steps up to and including the first `wait` or `ask`. */
function stepsRunAtOnce(steps: readonly Step[]): readonly Step[] {
  const delay = steps.findIndex(({ row }) => row.delays);
  return delay < 0 ? steps : steps.slice(0, delay + 1);
}

function throwsAtOnce(steps: readonly Step[]): boolean {
  return everyStep(stepsRunAtOnce(steps)).flatMap(formulasOf).some(throwsDice);
}

/** An action with its hooks, in the order in which they run. */
export function withHooks(action: GameAction, hooks: readonly Hook[]): StepMark[] {
  const those = (is: Hook["is"]): StepMark[] =>
    hooks.flatMap((hook) => (hook.is === is && hook.runsWith.get(action)) || []);
  return [...those("before"), action, ...those("after")];
}

/** Finds each hook whose `only if` comes after a die, and so could not refuse. Both marks are given by their rules. */
export function conditionsAfterDice(
  actions: readonly GameAction[],
  hooks: readonly Hook[],
): { throws: string; refuses: string }[] {
  return actions.flatMap((action) => {
    const marks = withHooks(action, hooks);
    const thrower = marks.find(({ steps }) => throwsAtOnce(steps));
    if (!thrower) return [];
    return marks
      .slice(marks.indexOf(thrower) + 1)
      .filter(({ steps }) => steps.some(({ row }) => row === ONLY_IF))
      .map(({ rule }) => ({ throws: thrower.rule, refuses: rule }));
  });
}
