import { countDice } from "./formula/tokens.ts";
import { type GameAction, readActions } from "./marks/actions.ts";
import { declare, isDeclaration, marksOf } from "./marks/declarations.ts";
import { type Declared, type Holding, SCORE } from "./marks/holding.ts";
import { isHookMark, mechanicNamed, type RuleMark } from "./marks/mark-names.ts";
import { orProblem } from "./marks/mark-problem.ts";
import { type Mechanics, readMechanic, readMechanics } from "./marks/mechanics.ts";
import type { Wording } from "./rule.ts";
import { meaningOf, namesWhatIsGone } from "./term-check.ts";
import { isTermName, type NamesOfKind, NONE, TERM_NAMES, type TERMS, type TermName, termOf } from "./term-table.ts";
import { readDuration, readWeekEnd, type WeekEnd } from "./term-values.ts";

/** One statement of a term. */
export interface Stated {
  value: string;
  /** Null for the default. */
  rule: string | null;
  /** How many dice the rule mentions before this mark. */
  diceBefore: number;
}

/** Every statement of each term, the one that takes precedence first. */
export type Terms = Partial<Record<TermName, Stated[]>> & {
  /** The marks of holdings, actions and timed effects, likewise. */
  mechanics?: RuleMark[];
  /** Marks that name a holding that is gone. They count as unstated until it is back. */
  dormant?: RuleMark[];
  /** What a rule calls the score. */
  scoreName?: string;
};

export type FormulaTerm = NamesOfKind<"number" | "condition">;

export function readTerms(rules: readonly Wording[]): Terms {
  const terms: Terms = {};
  const marks = marksOf(rules);
  const declared = declare(marks);
  const actions = marks.some(isHookMark) ? readActions(marks, declared) : [];
  const dice = new Map<string, number>();
  for (const mark of marks) {
    const { name, value, rule } = mark;
    const diceBefore = dice.get(rule) ?? 0;
    if (isTermName(name)) dice.set(rule, diceBefore + countDice(value));
    if (isDormant(mark, declared, actions)) terms.dormant = [...(terms.dormant ?? []), mark];
    else if (isTermName(name))
      terms[name] = [...(terms[name] ?? []), { value: meaningOf(name, value, declared), rule, diceBefore }];
    else if (mechanicNamed(name)) terms.mechanics = [...(terms.mechanics ?? []), mark];
  }
  if (declared.score.rule !== null) terms.scoreName = declared.score.name;
  return terms;
}

/** Whether a mark names a holding, a kind of thing or an action that is gone, or is no longer what it was. */
function isDormant(mark: RuleMark, declared: Declared, actions: readonly GameAction[]): boolean {
  const { name, value } = mark;
  if (isTermName(name)) return namesWhatIsGone(name, value, declared);
  return !!mechanicNamed(name) && !isDeclaration(mark) && !orProblem(() => readMechanic(mark, declared, actions)).read;
}

const NO_MARKS: RuleMark[] = [];
const mechanics = new WeakMap<RuleMark[], Mechanics>();

export function mechanicsOf({ mechanics: marks = NO_MARKS }: Terms): Mechanics {
  const read = mechanics.get(marks) ?? readMechanics(marks);
  mechanics.set(marks, read);
  return read;
}

/** The score, under the name that the rules give it. It parses no mark, so replaying may use it. */
export function scoreUnder({ scoreName = SCORE.name }: Terms): Holding {
  return { ...SCORE, name: scoreName };
}

/** The statement that takes precedence, or the default. */
export function governing(terms: Terms, name: TermName): Stated {
  return terms[name]?.[0] ?? { value: termOf(name).otherwise, rule: null, diceBefore: 0 };
}

/** The statements that count: all of them where the term adds up. */
export function inEffect(terms: Terms, name: TermName): Stated[] {
  const stated = terms[name];
  return stated && termOf(name).addsUp ? stated : [governing(terms, name)];
}

export function shadowed(terms: Terms, name: TermName): Stated[] {
  return termOf(name).addsUp ? [] : (terms[name] ?? []).slice(1);
}

export function formulas(terms: Terms, name: FormulaTerm): Stated[] {
  return inEffect(terms, name).filter(({ value }) => value.toLowerCase() !== NONE);
}

export function choice<Name extends NamesOfKind<"choice">>(
  terms: Terms,
  name: Name,
): (typeof TERMS)[Name]["choices"][number] {
  return governing(terms, name).value.toLowerCase() as (typeof TERMS)[Name]["choices"][number];
}

export function duration(terms: Terms, name: NamesOfKind<"duration">): number {
  return checked(readDuration(governing(terms, name).value), name);
}

export function weekEnd(terms: Terms): WeekEnd {
  return checked(readWeekEnd(governing(terms, "week ends").value), "week ends");
}

export function awardsThrowDice(terms: Terms): boolean {
  return [...formulas(terms, "award author"), ...formulas(terms, "award voter")].some(({ value }) => countDice(value));
}

export function unstated(terms: Terms): TermName[] {
  return TERM_NAMES.filter((name) => !terms[name]);
}

function checked<T>(value: T | null, name: TermName): T {
  if (value === null) throw new Error(`A rule in force has a malformed "${name}" mark`);
  return value;
}
