import { membersOf, numberOf, somebodyOf } from "../formula/evaluate.ts";
import { ArithmeticError } from "../formula/numbers.ts";
import type { Local } from "../formula/tree.ts";
import { LIMITS } from "../limits.ts";
import { malformed } from "../marks/mark-problem.ts";
import { DAY, HOUR } from "../term-values.ts";
import { type Duration, lengthOf } from "./durations.ts";
import { Failed } from "./run.ts";
import {
  type Delay,
  type Ending,
  type Options,
  type Parts,
  type Run,
  type Step,
  type StepContext,
  type StepRow,
  type StepScope,
  step,
} from "./step.ts";

const RANGES = {
  wait: { least: 0, most: LIMITS.days.wait * DAY },
  question: { least: HOUR, most: LIMITS.days.question * DAY },
};

/** What is put off is run later with a fresh allowance of work, so putting it off must itself cost some. */
const EFFORT = { wait: 1000, question: 10_000 };

const AYES_AND_NAYS = ["ayes", "nays"].map((name): Local => ({ key: name, name, kind: "number", from: "answers" }));

/** The steps that put the rest of their mark off until later. */
export const TIMING_STEPS: StepRow[] = [
  step({
    form: "wait <duration>",
    example: "wait 3 days",
    delays: "wait",
    check: ({ duration }, context) => checkDelay("wait", duration, context),
    run({ duration }, scope, run, step) {
      return { kind: "delayed", step, delay: { is: "wait", length: delayOf("wait", duration, scope, run) } };
    },
    words: ({ duration }) => `wait ${duration}`,
  }),
  step({
    form: "ask <asked> for <duration> to choose|pick|elect a|an|one <group>",
    example: "ask everyone for 2 days to choose a player",
    delays: "question",
    check({ duration, group: { kind } }, context) {
      checkDelay("question", duration, context);
      const winner = { key: "winner", name: "winner", from: "answers" } as const;
      return kind ? { ...winner, kind: "words", thingKind: kind.key } : { ...winner, kind: "player" };
    },
    run({ group, ...parts }, scope, run, step) {
      const values = membersOf(group, scope).map(({ value }) => value);
      if (values.length === 0) throw new ArithmeticError(`there is no ${group.name} to choose`);
      if (values.length > LIMITS.options)
        throw new ArithmeticError(`there are more than ${LIMITS.options} to choose from`);
      return ask(parts, { kind: group.kind?.name ?? null, values }, scope, run, step);
    },
    words: ({ asked, duration, group }) =>
      `give ${asked} ${duration} to choose one ${group.one}${group.where} (the one most named wins, and nobody on a tie)`,
  }),
  step({
    form: "ask <asked> for <duration>",
    example: "ask everyone for 2 days",
    delays: "question",
    check({ duration }, context) {
      checkDelay("question", duration, context);
      return AYES_AND_NAYS;
    },
    run: (parts, scope, run, step) => ask(parts, null, scope, run, step),
    words: ({ asked, duration }) => `give ${asked} ${duration} to answer FOR or AGAINST`,
  }),
];

function checkDelay(is: Delay["is"], { amount, unit }: Duration, { isBefore }: StepContext): undefined {
  if (isBefore) malformed({ reason: "delay-before" });
  if (amount.is === "number" && !isInRange(is, lengthOf(amount.value, unit))) {
    malformed({ reason: "delay-out-of-range", delay: is, days: LIMITS.days[is] });
  }
}

function isInRange(is: Delay["is"], length: number): boolean {
  return length >= RANGES[is].least && length <= RANGES[is].most;
}

function delayOf(is: Delay["is"], { amount, unit }: Duration, scope: StepScope, { room }: Run): number {
  scope.effort.spend(EFFORT[is]);
  const length = Math.max(0, lengthOf(numberOf(amount, scope), unit));
  if (!isInRange(is, length)) throw new Failed({ reason: "delay-out-of-range", delay: is, days: LIMITS.days[is] });
  if (room[is] <= 0) throw new Failed({ reason: "too-many-delays", delay: is });
  room[is]--;
  return length;
}

function ask(
  { asked, duration }: Pick<Parts, "asked" | "duration">,
  options: Options | null,
  scope: StepScope,
  run: Run,
  step: Step,
): Ending {
  const players = asked.player ? [somebodyOf(asked.player, scope)] : scope.holdings.active;
  const length = delayOf("question", duration, scope, run);
  return { kind: "delayed", step, delay: { is: "question", length, asked: players, toAll: !asked.player, options } };
}
