import { mechanicsOf, type Terms } from "../terms.ts";
import type { GameAction } from "./actions.ts";
import { declaresHolding, isDeclaration, readDeclaration } from "./declarations.ts";
import { nameKeyOf } from "./declared-names.ts";
import type { Declared, Holding } from "./holding.ts";
import type { Hook } from "./hooks.ts";
import { marksNotIn, type RuleMark } from "./mark-names.ts";
import { orProblem } from "./mark-problem.ts";
import { type Mechanics, type RuleCondition, readMechanic, type TimedEffect } from "./mechanics.ts";
import { formKey } from "./phrase.ts";
import { phrasesOverlap, startsOf } from "./phrase-overlap.ts";
import { sameHeld } from "./values.ts";

/** A mark that does something, as against one that declares. */
type ActingMark = GameAction | Hook | TimedEffect | RuleCondition;

/** What a change of the rules does to holdings, actions and timed effects. */
export type MechanicChange =
  | { kind: "declared" | "ended" | "score-named"; holding: Holding }
  | { kind: "afresh" | "new-start" | "hidden"; holding: Holding; was: Holding }
  | { kind: "shadowed"; holding: Holding; by: Holding }
  | { kind: "added" | "dropped"; mechanic: ActingMark; among: Mechanics }
  | { kind: "dormant"; mark: RuleMark }
  | { kind: "overlap" | "same-phrase"; action: GameAction; other: GameAction };

const MOST_PAIRS_TRIED = 100_000;

/** Whether values survive a change of their declaration. Those of a secret holding that is made public do not. */
export function carriesOver(was: Holding, now: Holding): boolean {
  return was.kind === now.kind && was.owner === now.owner && (now.secret || !was.secret);
}

export function compareMechanics(before: Terms, after: Terms): MechanicChange[] {
  if (before === after) return [];
  const [was, now] = [mechanicsOf(before), mechanicsOf(after)];
  const fresh = marksNotIn(after.mechanics, before.mechanics);
  const dormant = marksNotIn(after.dormant, before.dormant);
  const added = actingMarks(fresh, now);
  const addedActions = added.filter((mechanic) => mechanic.is === "action");
  // An action that keeps the words of its phrase has been amended, and the account of the new one says it all.
  const isReplaced = (old: ActingMark): boolean =>
    old.is === "action" && addedActions.some(({ key }) => key === old.key);
  const dropped = actingMarks(marksNotIn(marksNotIn(before.mechanics, after.mechanics), dormant), was);
  return [
    ...holdingChanges(was.declared, now.declared),
    ...fresh.filter(declaresHolding).flatMap((mark) => shadowing(mark, now.declared)),
    ...dropped
      .filter((mechanic) => !isReplaced(mechanic) && mechanic.is !== "on enactment")
      .map((mechanic): MechanicChange => ({ kind: "dropped", mechanic, among: was })),
    ...added.map((mechanic): MechanicChange => ({ kind: "added", mechanic, among: now })),
    ...overlaps(addedActions, now.actions),
    ...dormant.map((mark): MechanicChange => ({ kind: "dormant", mark })),
  ];
}

/** The marks of holdings, actions and timed effects that come into force or go out of it. */
export function changedMarks({ mechanics: before }: Terms, { mechanics: after }: Terms): RuleMark[] {
  return [...marksNotIn(after, before), ...marksNotIn(before, after)];
}

function actingMarks(marks: readonly RuleMark[], { declared, actions }: Mechanics): ActingMark[] {
  return marks
    .filter((mark) => !isDeclaration(mark))
    .flatMap((mark) => {
      const read =
        actions.find((action) => action.mark === mark) ?? orProblem(() => readMechanic(mark, declared, actions)).read;
      return read && read.is !== "holding" ? [read] : [];
    });
}

function holdingChanges(before: Declared, after: Declared): MechanicChange[] {
  const ended = before.kept.filter(({ key }) => !after.keptUnder(key));
  const changed = after.kept.flatMap((holding): MechanicChange[] => {
    const was = before.keptUnder(holding.key);
    if (!was) return [{ kind: "declared", holding }];
    if (!carriesOver(was, holding)) return [{ kind: "afresh", holding, was }];
    return [
      ...(holding.secret === was.secret ? [] : [{ kind: "hidden", holding, was } as const]),
      ...(sameHeld(holding.start, was.start) ? [] : [{ kind: "new-start", holding, was } as const]),
    ];
  });
  const renamed =
    after.score.name === before.score.name ? [] : [{ kind: "score-named", holding: after.score } as const];
  return [...ended.map((holding): MechanicChange => ({ kind: "ended", holding })), ...renamed, ...changed];
}

function shadowing(mark: RuleMark, declared: Declared): MechanicChange[] {
  const holding = readDeclaration(mark);
  const by = (holding.owner !== "thing" && declared.get(nameKeyOf(holding))) || declared.keptUnder(holding.key);
  const said = ({ thingKind: _, ...rest }: Holding): string => JSON.stringify(rest);
  return by && said(by) !== said(holding) ? [{ kind: "shadowed", holding, by }] : [];
}

function overlaps(added: readonly GameAction[], all: readonly GameAction[]): MechanicChange[] {
  const effort = { left: MOST_PAIRS_TRIED };
  const others = all.map((other) => ({ other, form: formKey(other.phrase), starts: startsOf(other.phrase) }));
  return added.flatMap((action): MechanicChange[] => {
    const [form, starts] = [formKey(action.phrase), startsOf(action.phrase)];
    const twins = others.filter((each) => each.form === form && each.other !== action);
    const twin = twins.find(({ other }) => other.yieldsTo.length === 0) ?? twins[0];
    const alike = others.find((each) => each.form !== form && phrasesOverlap(starts, each.starts, effort));
    return [
      ...(twin ? [{ kind: "same-phrase", action, other: twin.other } as const] : []),
      ...(alike ? [{ kind: "overlap", action, other: alike.other } as const] : []),
    ];
  });
}
