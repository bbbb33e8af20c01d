import { nearest } from "../text/typos.ts";
import { type FormulaContext, readWholeFormula } from "./formula/check.ts";
import { parseFormula } from "./formula/parse.ts";
import { type Formula, outcomesOf, subformulas } from "./formula/tree.ts";
import type { Declared } from "./marks/holding.ts";
import { type MarkProblem, orProblem, suggesting } from "./marks/mark-problem.ts";
import { sectionIn } from "./rule.ts";
import { formulaForShare, takesShare } from "./shares.ts";
import { NONE, type TermName, termOf } from "./term-table.ts";
import { HOUR, LONGEST_DURATION, readDuration, readNames, readWeekEnd } from "./term-values.ts";
import { CONSTANTS, namesIn } from "./vocabulary.ts";

/** A term's value as the Speaker goes by it. A share in words, such as "two thirds", gives its formula. */
export function meaningOf(name: TermName, value: string, declared: Declared): string {
  const formula = formulaForShare(name, value);
  return formula && valueProblem(name, value, declared) ? formula : value;
}

export function termProblem(name: TermName, value: string, declared: Declared): MarkProblem | null {
  return valueProblem(name, meaningOf(name, value, declared), declared);
}

/** Only a name that rules declare can go, so a formula that has none stands whatever else is wrong with it. */
export function namesWhatIsGone(name: TermName, value: string, declared: Declared): boolean {
  const term = termOf(name);
  if (!("uses" in term) || !termProblem(name, value, declared)) return false;
  const speakersNames = new Set([...namesIn(term.uses).keys(), ...CONSTANTS.keys()]);
  const { read: formula } = orProblem(() => parseFormula(value, { declared }));
  return !formula || subformulas(formula).some((part) => "key" in part && !speakersNames.has(part.key));
}

function valueProblem(name: TermName, value: string, declared: Declared): MarkProblem | null {
  const term = termOf(name);
  switch (term.kind) {
    case "choice":
      if (term.choices.includes(value.toLowerCase())) return null;
      return { reason: "bad-choice", choices: [...term.choices], ...suggesting(nearest(value, term.choices)) };
    case "week-end":
      return readWeekEnd(value) ? null : { reason: "bad-week-end" };
    case "names":
      return readNames(value).length > 0 ? null : { reason: "bad-names" };
    case "duration":
      return durationProblem(value);
    case "section":
      return sectionIn(value)
        ? null
        : filingProblem(value, { uses: term.uses, declared, dice: "none", secrets: "none" });
    default: {
      if (term.otherwise === NONE && value.toLowerCase() === NONE) return null;
      const context = { uses: term.uses, declared, dice: term.dice ? "by-position" : "none", secrets: "none" } as const;
      const { problem } = orProblem(() =>
        readWholeFormula(value, term.kind === "number" ? "number" : "yes-no", context),
      );
      const isOnlyWords =
        problem?.reason === "unknown-name" && !problem.instead && /^\p{L}+(?:[ -]\p{L}+)+$/u.test(value);
      return isOnlyWords && takesShare(name) ? { reason: "bad-share" } : problem;
    }
  }
}

/** A section's number stands in quotation marks, since as a number 1.10 would be 1.1. */
function filingProblem(value: string, context: FormulaContext): MarkProblem | null {
  const { read: formula, problem } = orProblem(() => parseFormula(value, context));
  if (!formula) return problem;
  const isNoSection = (outcome: Formula): boolean =>
    outcome.is === "number" || (outcome.is === "text" && outcome.text !== "" && !sectionIn(outcome.text));
  if (outcomesOf(formula).some(isNoSection)) return { reason: "bad-section" };
  return orProblem(() => readWholeFormula(value, "words", context)).problem;
}

function durationProblem(value: string): MarkProblem | null {
  const duration = readDuration(value);
  if (duration === null) return { reason: "bad-duration" };
  return duration < HOUR || duration > LONGEST_DURATION ? { reason: "duration-out-of-range" } : null;
}
