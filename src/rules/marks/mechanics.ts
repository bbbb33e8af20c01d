import { expectKind, type FormulaContext, readWholeFormula } from "../formula/check.ts";
import type { Formula } from "../formula/tree.ts";
import { compareNumbers, sectionOf } from "../rule.ts";
import { readSteps } from "../steps/read.ts";
import type { StepMark } from "../steps/step.ts";
import { type GameAction, readAction, readActions } from "./actions.ts";
import { declare, isDeclaration, readDeclaration } from "./declarations.ts";
import type { Declared, Holding } from "./holding.ts";
import { type Hook, readHook } from "./hooks.ts";
import { mechanicNamed, type RuleConditionName, type RuleMark, TIMINGS, type Timing } from "./mark-names.ts";
import { malformed, orProblem } from "./mark-problem.ts";

export interface TimedEffect extends StepMark {
  is: Timing;
}

/** A condition on which its rule ends, or on which it applies. */
export interface RuleCondition {
  is: RuleConditionName;
  rule: string;
  condition: Formula;
  needsSubject: boolean;
}

/** `governs` has the numbers of the rules with marks that apply only on this condition. */
export type Applying = RuleCondition & { governs: string[] };

export type Mechanic =
  { is: "holding"; rule: string; holding: Holding } | GameAction | Hook | TimedEffect | RuleCondition;

/** All that some rules make the Speaker keep and do, each kind in the order of the rules' numbers. */
export interface Mechanics {
  declared: Declared;
  actions: GameAction[];
  hooks: Hook[];
  timed: TimedEffect[];
  sunsets: RuleCondition[];
  applying: Applying[];
}

function isTiming(name: string | undefined): name is Timing {
  return Object.hasOwn(TIMINGS, name ?? "");
}

/** Marks that make no sense with these holdings are left out: they lie dormant. */
export function readMechanics(marks: readonly RuleMark[], declared: Declared = declare(marks)): Mechanics {
  const actions = readActions(marks, declared).sort((a, b) => compareNumbers(a.rule, b.rule));
  const mechanics = marks
    .filter((mark) => !isDeclaration(mark) && mark.name !== "action")
    .toSorted((a, b) => compareNumbers(a.rule, b.rule))
    .flatMap((mark) => orProblem(() => readMechanic(mark, declared, actions)).read ?? []);
  const conditions = mechanics.filter((each) => "condition" in each);
  const numbers = [...new Set(marks.map(({ rule }) => rule))];
  return {
    declared,
    actions,
    hooks: mechanics.filter((each) => "runsWith" in each),
    timed: mechanics.filter((each): each is TimedEffect => isTiming(each.is)),
    sunsets: conditions.filter(({ is }) => is === "repealed when"),
    applying: conditions
      .filter(({ is }) => is !== "repealed when")
      .map((each) => ({ ...each, governs: numbers.filter((rule) => governs(each, rule)) })),
  };
}

/** Without those that always yield to another with their phrase. */
export function usableActions({ actions, applying }: Mechanics): GameAction[] {
  const conditional = new Set(applying.flatMap(({ governs }) => governs));
  return actions.filter(({ rule, yieldsTo }) => yieldsTo.every((other) => other !== rule && conditional.has(other)));
}

/** A section has all the rules whose numbers start with its own. A rule outside every section governs only itself. */
function governs({ is, rule }: RuleCondition, other: string): boolean {
  const section = sectionOf(rule);
  return other === rule || (is === "section applies only if" && section !== null && other.startsWith(`${section}.`));
}

/** `actions` are those that a hook may run with. Throws what `orProblem` catches. */
export function readMechanic(mark: RuleMark, declared: Declared, actions: readonly GameAction[]): Mechanic {
  const { value, rule } = mark;
  const is = mechanicNamed(mark.name);
  if (isTiming(is)) {
    const steps = readSteps(value, { uses: TIMINGS[is], declared, dice: "any", secrets: "all" });
    return steps.length > 0 ? { is, rule, steps, given: [] } : malformed({ reason: "bad-step" });
  }
  switch (is) {
    case "action":
      return readAction(mark, declared);
    case "hook":
      return readHook(mark, actions, declared);
    case "repealed when":
    case "applies only if":
    case "section applies only if": {
      const alone: FormulaContext = { uses: ["game"], declared, dice: "none", secrets: "all" };
      // Which actions a player could take would give a secret away.
      const context: FormulaContext =
        is === "repealed when" ? alone : { ...alone, uses: ["game", "player"], secrets: "none" };
      const condition = readWholeFormula(value, "yes-no", context);
      const needsSubject = orProblem(() => expectKind(condition, "yes-no", alone)).problem !== null;
      return { is, rule, condition, needsSubject };
    }
    default:
      return { is: "holding", rule, holding: readDeclaration(mark) };
  }
}
