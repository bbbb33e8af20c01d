import { withLocals } from "../formula/names.ts";
import { isToken, tokenise } from "../formula/tokens.ts";
import { readSteps } from "../steps/read.ts";
import type { StepContext, StepMark } from "../steps/step.ts";
import { readDuration } from "../term-values.ts";
import { readAmount } from "./held.ts";
import type { Declared, RuleNumbers } from "./holding.ts";
import type { RuleMark } from "./mark-names.ts";
import { malformed, orProblem, suggesting, within } from "./mark-problem.ts";
import { formKey, type Phrase, printPhrase, readPhrase, slotLocal, slotsOf } from "./phrase.ts";
import { wordKey } from "./values.ts";

/** Something that a rule lets players do. Any `only if` is among its `steps`, and `given` has its slots. */
export interface GameAction extends StepMark {
  is: "action";
  mark: RuleMark;
  /** Its phrase with blank slots. Uses are counted under this, so that amending a list or a step does not reset them. */
  key: string;
  phrase: Phrase;
  limits: ActionLimit[];
  /** The rules whose actions have the same phrase, and take precedence. */
  yieldsTo: string[];
}

/** How often each player may take an action. A round is a week or a turn, and an interval is in milliseconds. */
export type ActionLimit = { per: "day" | "round" | "game"; times: number } | { per: "interval"; length: number };

const TIMES = ["once", "twice", "thrice"];
const HOW_OFTEN = String.raw`(?<word>${TIMES.join("|")})|(?<count>\w{1,6}) times?`;
const ALLOWANCE = new RegExp(`^(?:at most |only )?(?:${HOW_OFTEN}) (?:a|per|each|every) (?<per>day|week|turn|game)$`);
const INTERVAL = /^(?:at most |only )?once (?:every|per|each|in) (?<length>.+)$/;
const LIKE_ALLOWANCE = /^(?:at most |only )?(?:once|twice|thrice|\w+ times|(?:1|one) time|daily|weekly)\b/i;

function readLimit(clause: string): ActionLimit {
  const { word, count = "", per } = ALLOWANCE.exec(clause.toLowerCase())?.groups ?? {};
  const times = word ? TIMES.indexOf(word) + 1 : readAmount(count);
  if (per && times) return { times, per: per === "day" || per === "game" ? per : "round" };
  const interval = INTERVAL.exec(clause.toLowerCase().replace(/ (?:an|every|per) hour$/, " every 1 hour"));
  const length = readDuration(interval?.groups?.length ?? "");
  if (length) return { per: "interval", length };
  const instead = /^daily$/i.test(clause) ? "once a day" : /^weekly$/i.test(clause) ? "once a week" : undefined;
  return malformed({ reason: "bad-limit", ...suggesting(instead) });
}

/** The phrases of the actions among some marks, whether or not their steps make sense. */
export function phrasesOf(marks: readonly RuleMark[]): { phrase: Phrase }[] {
  return marks.flatMap(({ name, value }) => {
    const phrase = name === "action" && orProblem(() => readPhrase(splitAction(value)[0])).read;
    return phrase ? [{ phrase }] : [];
  });
}

/** An action's phrase is not made of formulas, so it is cut off at the first semicolon. */
function splitAction(value: string): [phrase: string, clauses: string] {
  const end = tokenise(value).find((token) => isToken(token, ";"));
  return [value.slice(0, end?.start).trim(), end ? value.slice(end.end) : ""];
}

/** What the steps of an action with that phrase may use. */
export function actionContext(phrase: Phrase, declared: Declared): StepContext {
  const slots = slotsOf(phrase).map((slot) => slotLocal(slot, declared));
  const context: StepContext = { uses: ["game", "player"], declared, dice: "any", secrets: "own", isAction: true };
  return withLocals(context, slots);
}

/** Throws what `orProblem` catches. */
export function readAction(mark: RuleMark, declared: Declared): GameAction {
  const { value, rule } = mark;
  const [written, clauses] = splitAction(value);
  const phrase = within(written, () => readPhrase(written));
  const context = within(written, () => actionContext(phrase, declared));
  const limits: ActionLimit[] = [];
  const steps = readSteps(clauses, context, (clause) => {
    if (LIKE_ALLOWANCE.test(clause)) limits.push(within(clause, () => readLimit(clause)));
    return LIKE_ALLOWANCE.test(clause);
  });
  const [key, given] = [wordKey(printPhrase(phrase, () => "_")), [...(context.locals?.values() ?? [])]];
  return { is: "action", mark, rule, key, phrase, limits, steps, given, yieldsTo: [] };
}

/** The actions that make sense among some marks, which are in order of precedence. */
export function readActions(marks: readonly RuleMark[], declared: Declared): GameAction[] {
  const rulesByForm = new Map<string, string[]>();
  return marks.flatMap((mark) => {
    const action = mark.name === "action" && orProblem(() => readAction(mark, declared)).read;
    if (!action) return [];
    const form = formKey(action.phrase);
    const yieldsTo = rulesByForm.get(form) ?? [];
    rulesByForm.set(form, [...yieldsTo, action.rule]);
    return { ...action, yieldsTo };
  });
}

/** Whether its own rule applies, and no rule does whose action it yields to. */
export function isInEffect({ rule, yieldsTo }: GameAction, passedOver: RuleNumbers): boolean {
  return !passedOver.has(rule) && yieldsTo.every((other) => passedOver.has(other));
}
