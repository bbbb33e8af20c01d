import { nearest } from "../../text/typos.ts";
import { LIMITS } from "../limits.ts";
import type { Wording } from "../rule.ts";
import { termProblem } from "../term-check.ts";
import { isTermName, TERM_NAMES } from "../term-table.ts";
import { columnProblem, thingMarkProblem } from "../things/thing-check.ts";
import { CONSTANTS, namesIn } from "../vocabulary.ts";
import { type GameAction, phrasesOf, readActions } from "./actions.ts";
import { declare, isDeclaration, marksIn, marksOf } from "./declarations.ts";
import { isReserved, meansScore, nameKeyOf } from "./declared-names.ts";
import { findMarks, type Mark, squash } from "./find-marks.ts";
import type { Declared, Holding } from "./holding.ts";
import { conditionsAfterDice, isHookOf } from "./hooks.ts";
import { isHookMark, MECHANIC_NAMES, marksNotIn, mechanicNamed, type RuleMark, readsTable } from "./mark-names.ts";
import { type MarkProblem, orProblem, suggesting } from "./mark-problem.ts";
import { readMechanic, readMechanics } from "./mechanics.ts";
import { formKey, type Phrase, phraseForm, slotsOf } from "./phrase.ts";
import type { TakenBy } from "./phrase-overlap.ts";

export interface FaultyMark {
  rule: string;
  mark: Mark;
  written: string;
  problem: MarkProblem;
}

/**
 * What is wrong with the marks of a whole ruleset. Given the rules as they were `before` a proposal, it looks only at
 * the marks that are new and those that a change to a table would spoil, so that a dormant mark does not stop the prose
 * around it from being amended. Without `takenBy`, an action may have any phrase.
 */
export function checkMarks(
  rules: readonly Wording[],
  before: readonly Wording[] = [],
  takenBy?: TakenBy,
): FaultyMark[] {
  const [marks, oldMarks] = [marksOf(rules), marksOf(before)];
  const declared = declare(marks);
  const excess = excessIn(marks);
  const late = excess.size === 0 ? lateConditionsIn(marks, declared) : new Map<string, MarkProblem>();
  const problemOfNew = (mark: RuleMark): MarkProblem | null | undefined =>
    excess.get(countedAs(mark.name)) ??
    newMarkProblem(mark, marks, declared) ??
    (takenBy && takenPhrase(mark, oldMarks, takenBy)) ??
    (isHookMark(mark) || mark.name === "action" ? late.get(mark.rule) : null);

  const found = rules.flatMap((rule) => {
    const closed = marksIn(rule);
    return findMarks(rule.text).map((mark) => ({ rule, mark, read: closed.get(mark.start) }));
  });
  const fresh = new Set(
    marksNotIn(
      found.flatMap(({ read }) => read ?? []),
      oldMarks,
    ),
  );
  const withOldTables =
    [...fresh].some(readsTable) &&
    declare([...marks.filter((mark) => !readsTable(mark)), ...oldMarks.filter(readsTable)]);
  const problemOfOld = (mark: RuleMark): MarkProblem | null => {
    const problem = withOldTables && !isDeclaration(mark) && newMarkProblem(mark, marks, declared);
    if (!problem || newMarkProblem(mark, marks, withOldTables)) return null;
    return columnProblem(mark, withOldTables, declared) ?? problem;
  };

  const faulty = found.flatMap(({ rule, mark, read }): FaultyMark[] => {
    const problem = read ? (fresh.has(read) ? problemOfNew : problemOfOld)(read) : ({ reason: "malformed" } as const);
    return problem
      ? [{ rule: rule.number, mark, written: squash(rule.text.slice(mark.start, mark.end)), problem }]
      : [];
  });
  // A table that cannot be read spoils every mark that uses it, so it is the one to be told of first.
  return faulty.sort((a, b) => Number(readsTable(b.mark)) - Number(readsTable(a.mark)));
}

type Counted = "holdings" | "actions" | "timed effects" | "conditions on rules" | "hooks" | null;

function countedAs(name: string): Counted {
  if (!mechanicNamed(name) || name === "score is called" || readsTable({ name })) return null;
  if (isHookMark({ name })) return "hooks";
  if (name.endsWith("applies only if")) return "conditions on rules";
  return isDeclaration({ name }) ? "holdings" : name === "action" ? "actions" : "timed effects";
}

function excessIn(marks: readonly RuleMark[]): Map<Counted, MarkProblem> {
  const kinds = ["holdings", "actions", "timed effects", "conditions on rules"] as const;
  const over = kinds.filter((what) => marks.filter(({ name }) => countedAs(name) === what).length > LIMITS[what]);
  const excess = new Map<Counted, MarkProblem>(
    over.map((what) => [what, { reason: "too-many", what, limit: LIMITS[what] }]),
  );
  const hooks = marks.filter(isHookMark);
  const phrases = hooks.length > 0 && !excess.has("actions") ? phrasesOf(marks) : [];
  const pairs = (): number => hooks.flatMap((hook) => phrases.filter(({ phrase }) => isHookOf(hook, phrase))).length;
  if (hooks.length > LIMITS.hooks || pairs() > LIMITS.hooks) {
    // A new action adds to the count too, where hooks would run with it.
    const problem = { reason: "too-many-hooks", limit: LIMITS.hooks } as const;
    excess.set("hooks", problem).set("actions", excess.get("actions") ?? problem);
  }
  return excess;
}

/** An `only if` that would follow a die is a problem of both their rules, since either may be the new one. */
function lateConditionsIn(marks: readonly RuleMark[], declared: Declared): Map<string, MarkProblem> {
  if (!marks.some(isHookMark)) return new Map();
  const { actions, hooks } = readMechanics(marks, declared);
  return new Map(
    conditionsAfterDice(actions, hooks).flatMap((rules) =>
      [rules.throws, rules.refuses].map((rule) => [rule, { reason: "condition-after-die", ...rules }] as const),
    ),
  );
}

function newMarkProblem(mark: RuleMark, marks: readonly RuleMark[], declared: Declared): MarkProblem | null {
  const { name, value } = mark;
  if (isTermName(name)) return termProblem(name, value, declared);
  if (!mechanicNamed(name)) {
    const terms = [...TERM_NAMES, ...MECHANIC_NAMES];
    const usual = name
      .replace(/^every /, "each ")
      .replace(/applies (?:if|when|while|only when|only while)$/, "applies only if");
    return { reason: "unknown-term", name, ...suggesting(mechanicNamed(usual) ? usual : nearest(usual, terms)) };
  }
  if (value.length > LIMITS.mark) return { reason: "too-many-characters", what: "mark", limit: LIMITS.mark };
  if (readsTable(mark) || mark.thingKind !== undefined) return thingMarkProblem(mark, marks, declared);
  const hooked = isHookMark(mark)
    ? marks.filter((each) => phrasesOf([each]).some(({ phrase }) => isHookOf(mark, phrase)))
    : [];
  const { read: mechanic, problem } = orProblem(() => readMechanic(mark, declared, readActions(hooked, declared)));
  if (mechanic?.is === "holding") return nameProblem(mechanic.holding, declared);
  return mechanic?.is === "action" ? actionProblem(mechanic, declared) : problem;
}

function nameProblem(holding: Holding, declared: Declared): MarkProblem | null {
  const { name, isScore } = holding;
  const key = nameKeyOf(holding);
  // A rule may call the score "points".
  if (meansScore(name) && (!isScore || key === holding.key)) return { reason: "points-declared" };
  if (isReserved(key)) return { reason: "reserved-name", name };
  const other = declared.get(key);
  return other && other.isScore !== isScore ? { reason: "name-in-use", name } : null;
}

function actionProblem({ phrase }: GameAction, declared: Declared): MarkProblem | null {
  const offered = namesIn(["game", "player"]);
  const clash = slotsOf(phrase).find(
    ({ key }) => key === "they" || CONSTANTS.has(key) || offered.has(key) || declared.has(key),
  );
  return clash ? { reason: "name-in-use", name: clash.name, place: placeOf(phrase) } : null;
}

/** A phrase that is in force stays free, so that its action can be amended whatever commands there now are. */
function takenPhrase(mark: RuleMark, oldMarks: readonly RuleMark[], takenBy: TakenBy): MarkProblem | null {
  const phrase = phrasesOf([mark])[0]?.phrase;
  const taken = phrase && takenBy(phrase);
  if (!taken || phrasesOf(oldMarks).some((old) => formKey(old.phrase) === formKey(phrase))) return null;
  return { reason: "taken-phrase", place: placeOf(phrase), ...taken };
}

function placeOf(phrase: Phrase): string {
  return phraseForm(phrase).slice(0, 80);
}

/** Checks one mark by itself, as if the score were the only holding. */
export function markProblem({ name, value }: Pick<Mark, "name" | "value">): MarkProblem | null {
  return value ? newMarkProblem({ name, value, rule: "" }, [], declare([])) : { reason: "malformed" };
}
