import { applyEdits } from "../rules/amendment/apply-edits.ts";
import { sameTitle } from "../rules/amendment/titles.ts";
import { phrasesOf } from "../rules/marks/actions.ts";
import { declaredIn, marksOf } from "../rules/marks/declarations.ts";
import { nameKeyOf } from "../rules/marks/declared-names.ts";
import { isHookOf } from "../rules/marks/hooks.ts";
import { wordKey } from "../rules/marks/values.ts";
import type { ClearPlan, Dependence, Doubt, Plan } from "../rules/plan.ts";
import type { Wording } from "../rules/rule.ts";
import { readTerms } from "../rules/terms.ts";
import type { Past } from "./context.ts";
import { withVersions } from "./events/rule-events.ts";
import { awaitsVerdict, type Proposal } from "./proposal.ts";
import type { Game } from "./state.ts";

// A proposal that depends on earlier ones is read against the rules as they would leave them, and shares their fate.

/** Whether it may yet take effect, and has not. */
export function isToCome(proposal: Proposal): boolean {
  const { status, effect } = proposal;
  return status === "adopted" ? effect !== "applied" && effect !== "lapsed" : awaitsVerdict(proposal);
}

export function hasFailed(proposal: Proposal | null): boolean {
  return !proposal || (!isToCome(proposal) && proposal.effect !== "applied");
}

export function proposalIn(game: Game, past: Pick<Past, "proposal">, number: number): Proposal | null {
  return game.proposals[number] ?? past.proposal(number);
}

/** The proposals still to come on which a plan depends, directly or through one another, in the order of their numbers. */
export function prerequisites(game: Game, { dependsOn = [] }: Pick<Plan, "dependsOn">): Proposal[] {
  const found = new Set<Proposal>();
  const add = (dependences: readonly Dependence[] = []): void => {
    for (const other of dependences.flatMap(({ proposal }) => game.proposals[proposal] ?? [])) {
      if (isToCome(other)) found.add(other);
    }
  };
  add(dependsOn);
  for (const other of found) add(other.plan.dependsOn);
  return [...found].sort((a, b) => a.number - b.number);
}

/** The game with the rules that a plan was read against. Those that are yet to be enacted have negative ids. */
export function basisOf(game: Game, plan: Pick<Plan, "dependsOn">): Game {
  let { rules, sections } = game;
  let lastId = 0;
  for (const { plan: earlier } of prerequisites(game, plan)) {
    if (earlier.kind !== "clear") continue;
    const applied = applyEdits(earlier.edits, Object.values(rules));
    if (!applied.ok) continue;
    const versions = applied.changes.map(({ before, after }) => ({ rule: before?.id ?? --lastId, wording: after }));
    rules = withVersions(rules, versions);
    sections = [...(earlier.sections ?? []), ...sections];
  }
  return rules === game.rules ? game : { ...game, rules, sections, terms: readTerms(Object.values(rules)) };
}

/** The first earlier proposal, still to take effect, that would make the rule or the holding which a doubt finds missing. */
export function makerOf(game: Game, basis: Game, number: number, doubt: Doubt, text: string): Proposal | undefined {
  const makes = makerTest(doubt, text, Object.values(basis.rules));
  const earlier = Object.values(game.proposals).filter((other) => other.number < number && isToCome(other));
  return makes && earlier.find(({ plan }) => plan.kind === "clear" && makes(plan));
}

/** How to tell whether a plan makes what the doubt finds missing. Undefined for a doubt of another sort. */
function makerTest(doubt: Doubt, text: string, rules: Wording[]): ((plan: ClearPlan) => boolean) | undefined {
  switch (doubt.reason) {
    case "no-such-rule":
      return ({ changes }) =>
        changes.some(({ before, after }) => after?.number === doubt.rule && before?.number !== doubt.rule);
    case "unknown-title":
      return (plan) => written(plan).some(({ title }) => title !== null && sameTitle(title, doubt.text));
    case "no-such-section":
      return ({ sections = [] }) => sections.some(({ number }) => number === doubt.section);
    case "bad-mark": {
      if (doubt.problem.reason !== "no-such-action") return makesNameIn(text, rules);
      const hook = { name: `after ${doubt.problem.words}` };
      return (plan) => phrasesOf(marksOf(written(plan))).some(({ phrase }) => isHookOf(hook, phrase));
    }
    case "bad-grant":
    case "bad-blank":
    case "unknown-player":
      return makesNameIn(text, rules);
    default:
      return undefined;
  }
}

function written({ changes }: ClearPlan): Wording[] {
  return changes.flatMap(({ after }) => after ?? []);
}

/** Whether a plan declares a name that this text uses and these rules lack. */
function makesNameIn(text: string, rules: Wording[]): (plan: ClearPlan) => boolean {
  const [known, said] = [namesDeclaredIn(rules), wordKey(text)];
  const isUsed = (name: string): boolean => !known.includes(name) && said.includes(name.replace(/s$/, ""));
  return (plan) => namesDeclaredIn(written(plan)).some(isUsed);
}

function namesDeclaredIn(rules: readonly Wording[]): string[] {
  const { kept, thingKinds } = declaredIn(rules);
  return [...kept.map(nameKeyOf), ...thingKinds.map(({ key }) => key)];
}
