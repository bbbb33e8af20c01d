import { say } from "../../reports/wording/templates.ts";
import { declaredIn } from "../../rules/marks/declarations.ts";
import { squash } from "../../rules/marks/find-marks.ts";
import type { Declared } from "../../rules/marks/holding.ts";
import { holdingsFor, knownName, printRows, type Row, readRows } from "../../rules/recipes/blanks.ts";
import { type FilledRecipe, fillRecipe } from "../../rules/recipes/fill.ts";
import { defaultAnswers, printForm } from "../../rules/recipes/form.ts";
import type { Answers, Recipe, TableBlank } from "../../rules/recipes/recipe.ts";
import type { Wording } from "../../rules/rule.ts";
import type { RecipeValues } from "./work.ts";

/** What the blanks can name, and what each stands for until it is filled in. */
interface FormContext {
  declared: Declared;
  usual: Answers;
}

/** What a recipe's form comes to. */
export type FormReading = FormContext &
  (
    | { instruction: string; filled: FilledRecipe }
    /** `blank` is the label of the one that must be mended. */
    | { blank: string; problem: string }
  );

/**
 * `rules` are as the cards above would leave those `inForce`. The instruction names every blank, so that it means what
 * the form showed.
 */
export function readForm(
  recipe: Recipe,
  values: RecipeValues,
  rules: readonly Wording[],
  inForce: readonly Wording[],
): FormReading {
  const declared = declaredIn(rules);
  const context = { declared, usual: usualAnswers(recipe, declared, declaredIn(inForce)) };
  const answers = { ...context.usual };
  for (const blank of recipe.blanks) {
    const [typed, grid] = [squash(values.typed[blank.label] ?? ""), values.grids[blank.label]];
    if (typed) answers[blank.label] = typed;
    if (blank.is !== "table" || !grid) continue;
    const rows = grid.map(([name = "", value = ""]): Row => [squash(name), squash(value)]);
    const problem = gridProblem(blank, rows);
    if (problem) return { ...context, blank: blank.label, problem };
    answers[blank.label] = printRows(blank, rows.filter(isFilled));
  }
  const filled = fillRecipe(recipe, answers, rules);
  if ("wanted" in filled) return { ...context, blank: filled.label, problem: say("form", filled.wanted, filled) };
  return { ...context, filled, instruction: printForm(recipe, answers) };
}

/** The defaults, except that a holding which the cards above have made, such as a currency, is the likelier choice. */
function usualAnswers(recipe: Recipe, declared: Declared, today: Declared): Answers {
  const answers = { ...defaultAnswers(recipe, declared) };
  for (const blank of recipe.blanks) {
    if (blank.is !== "holding" || blank.orWord || blank.prefersNew) continue;
    const proposed = holdingsFor(blank, declared).find(({ name }) => !knownName(blank, name, today));
    if (proposed) answers[blank.label] = proposed.name;
  }
  return answers;
}

function isFilled(row: Row): boolean {
  return row.some((cell) => cell !== "");
}

/** Each row must read back as itself: "Hat 2" with no price would otherwise pass for a Hat that costs 2. */
function gridProblem(blank: TableBlank, rows: readonly Row[]): string | null {
  if (!rows.some(isFilled)) return say("form", "no-rows");
  const isSound = (row: Row): boolean => {
    const [read, another] = readRows(blank, printRows(blank, [row])) ?? [];
    return read !== undefined && !another && row[1] !== "" && row[0].endsWith(read[0]);
  };
  const unsound = rows.findIndex((row) => isFilled(row) && !isSound(row));
  return unsound < 0 ? null : say("form", `${blank.holds}-row`, { row: unsound + 1, column: blank.columns[1] });
}
