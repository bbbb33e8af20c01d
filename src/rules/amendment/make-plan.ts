import { amongPlayers } from "../marks/declarations.ts";
import { findMentions } from "../mentions.ts";
import type { Doubt, Edit, LikelyReading, Plan, PlanContext, PlanSource } from "../plan.ts";
import { applyEdits } from "./apply-edits.ts";
import { excerpt, unlessDoubted } from "./doubt.ts";
import { parse } from "./grammar/parse.ts";
import { Guesses } from "./guesses.ts";
import { Planner } from "./planning/planner.ts";
import { printPlan } from "./print.ts";
import { type Provisos, readProvisos } from "./structure/provisos.ts";

/** What a proposal would do to the rules as they stand, or why a person must decide that. */
export function makePlan(source: PlanSource, context: PlanContext): Plan {
  const plan = read(source, context, new Guesses(false));
  const likely = plan.kind === "doubtful" && likelyReading(source, context);
  return likely ? { ...plan, likely } : plan;
}

function likelyReading(source: PlanSource, context: PlanContext): LikelyReading | null {
  const guesses = new Guesses(true);
  const plan = read(source, context, guesses);
  if (plan.kind === "doubtful") return null;
  const tasks = guesses.made.flatMap(({ kind, text }) => (kind === "task" ? [text] : []));
  return {
    guesses: guesses.made.map((guess) => ({ ...guess, text: excerpt(guess.text) })),
    draft: printPlan({ ...plan, tasks: [...(plan.tasks ?? []), ...tasks] }, context),
  };
}

function read(source: PlanSource, context: PlanContext, guesses: Guesses): Plan {
  const provisos = readProvisos(source.text);
  const { instructions, doubts, spoken } = parse({ ...source, text: provisos.text }, context, guesses);
  doubts.push(...doubtsAbout(provisos, instructions.length, source, context));
  const note = (doubt: Doubt): null => {
    doubts.push(doubt);
    return null;
  };
  const planner = new Planner(source, context, guesses);
  for (const instruction of instructions) unlessDoubted(() => planner.follow(instruction), note);
  unlessDoubted(() => planner.stateNewTerms(), note);
  const plan = doubts.length === 0 ? unlessDoubted(() => planner.finish(), note) : null;
  if (plan) return plan;

  const [doubt = { reason: "no-instruction" }] = doubts;
  const named = instructions.flatMap((each) => ("rule" in each && each.rule?.number) || []);
  const touches = [...new Set([...findMentions(spoken).map(({ number }) => number), ...named])];
  const understood = printPlan({ ...planner.steps, edits: withSoundMarks(planner.steps.edits, context) }, context);
  const told =
    doubt.reason === "bad-mark" ? { ...doubt, problem: amongPlayers(doubt.problem, context.players) } : doubt;
  return { kind: "doubtful", doubt: told, touches, ...(understood && { understood }) };
}

function doubtsAbout(provisos: Provisos, instructionCount: number, source: PlanSource, context: PlanContext): Doubt[] {
  const { dependsOn, partial, doubt } = provisos;
  const isEarlier = (number: number): boolean =>
    number >= (context.firstProposal ?? Infinity) && number < (source.number ?? 0);
  const proposal = dependsOn.find((number) => !isEarlier(number));
  if (partial && (instructionCount !== 1 || proposal !== undefined)) return [{ reason: "condition", text: partial }];
  if (proposal !== undefined) return [{ reason: "not-earlier", proposal }];
  return doubt && !source.isExact ? [doubt] : [];
}

/** An edit whose marks fail would only be refused again if it were sent back. */
function withSoundMarks(edits: Edit[], { rules, takenBy }: PlanContext): Edit[] {
  const whole = applyEdits(edits, rules, takenBy);
  if (whole.ok || whole.doubt.reason !== "bad-mark") return edits;
  const kept: Edit[] = [];
  for (const edit of edits) if (applyEdits([...kept, edit], rules, takenBy).ok) kept.push(edit);
  return kept;
}
