import { kindOf } from "../formula/check.ts";
import { isTrue, keptAs, membersOf, workOut } from "../formula/evaluate.ts";
import { lookUp } from "../formula/names.ts";
import { printFormula } from "../formula/print.ts";
import { withLocal } from "../formula/scope.ts";
import { isCell, readsSecret, thingKindOf, throwsDice } from "../formula/tree.ts";
import { isReserved, nameKeyOf } from "../marks/declared-names.ts";
import { malformed } from "../marks/mark-problem.ts";
import { LOCAL_NAMES } from "../vocabulary.ts";
import { memberName } from "./parts.ts";
import { runSteps, stepScope } from "./run.ts";
import { formulasOf, type Step, type StepRow, step } from "./step.ts";
import { unmetPart } from "./unmet.ts";

const LET = step({
  form: "let <name> be <value>",
  example: "let Half be score / 2",
  steers: true,
  check({ name, value }, context) {
    const key = nameKeyOf({ name });
    const isFree = lookUp(key, name, context).is === "given" && (!isReserved(key) || LOCAL_NAMES.includes(key));
    if (!isFree || key === "they") malformed({ reason: "name-in-use", name });
    const [kind, thingKind] = [kindOf(value, context), thingKindOf(value)];
    const origin = { isCell: isCell(value), isSecret: readsSecret(value), ...(thingKind && { thingKind }) };
    return { key, name, kind, from: "let", ...origin };
  },
  run({ value }, scope, { ways }, { gives: [local] }) {
    const given = workOut(value, scope);
    if ("way" in given && given.way.length > 0) ways.push(given.way);
    if (!local) return;
    // A cell keeps all its words, since it may yet be read as a list.
    const isWords = given.kind === "words" && local.kind === "words";
    scope.locals.set(local.key, isWords ? given : keptAs(local.kind, given, value, scope));
  },
  words: ({ name, value }) => `work out ${name} (which is ${value})`,
});

export const ONLY_IF: StepRow = step({
  form: "only if <condition>",
  example: "only if score > 0",
  steers: true,
  check({ condition }, { isAction, isNested }, earlier) {
    const changesNothing = (each: Step): boolean =>
      [LET, ONLY_IF].includes(each.row) && !formulasOf(each).some(throwsDice);
    const instead = `stop unless ${printFormula(condition)}`;
    // Inside a loop, "stop unless" would end the whole mark and not pass over one thing.
    if (!isAction) malformed({ reason: "only-in-actions", ...(!isNested && { instead }) });
    if (isNested || !earlier.every(changesNothing)) malformed({ reason: "late-condition" });
    if (throwsDice(condition)) malformed({ reason: "no-dice", part: printFormula(condition) });
  },
  run({ condition }, scope, { hasThrown }, step) {
    const unmet = unmetPart(condition, scope);
    // No proposal can write it after a die, but one that renumbers rules or wakes a dormant hook can bring that about.
    return unmet && { kind: hasThrown ? "stopped" : "refused", step, unmet };
  },
  words: ({ condition }) => `refuse unless ${condition}`,
});

/** The steps that name values, and decide which other steps are done. */
export const FLOW_STEPS: StepRow[] = [
  LET,
  ONLY_IF,
  step({
    form: "stop unless <condition>",
    example: "stop unless week > 1",
    steers: true,
    ends: true,
    run({ condition }, scope, _, step) {
      const unmet = unmetPart(condition, scope);
      return unmet && { kind: "stopped", step, unmet };
    },
    words: ({ condition }) => `go on only if ${condition}`,
  }),
  step({
    form: "if <condition>: <steps>",
    example: "if week > 1: add 1 to score",
    steers: true,
    run: ({ condition, steps }, scope, run) =>
      isTrue(condition, scope) ? runSteps(steps, stepScope(scope), run) : undefined,
    words: ({ condition, steps }) => `see whether ${condition} (and if so, ${steps})`,
  }),
  step({
    form: "for each|every <group>: <steps>",
    example: "for each player where score < 0: add 1 to score",
    steers: true,
    run({ group, steps }, scope, run) {
      for (const member of membersOf(group, scope)) {
        const ending = runSteps(steps, stepScope(withLocal(member.scope, memberName(group).key, member.value)), run);
        if (ending) return ending;
      }
      return undefined;
    },
    words: ({ group, steps }) => `go through every ${group.one}${group.where} (and for each, ${steps})`,
  }),
];
