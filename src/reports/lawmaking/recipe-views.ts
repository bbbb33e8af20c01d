import type { Game } from "../../game/state.ts";
import { findMarks } from "../../rules/marks/find-marks.ts";
import type { RuleChange } from "../../rules/plan.ts";
import { RECIPES } from "../../rules/recipes/book.ts";
import { defaultAnswers, printForm } from "../../rules/recipes/form.ts";
import { GROUPS, type Recipe } from "../../rules/recipes/recipe.ts";
import { nearestRecipes } from "../../rules/recipes/search.ts";
import { mechanicsOf } from "../../rules/terms.ts";
import { say } from "../wording/templates.ts";

/** An amendment that adds fewer characters than this mends a rule's words, and adds no idea of its own. */
const SHORTEST_IDEA = 30;

export function recipeGroups(): { title: string; recipes: Recipe[] }[] {
  return GROUPS.map((title) => ({ title, recipes: RECIPES.filter(({ group }) => group === title) }));
}

/** Filled in with the names that this game already has. */
export function recipeForm(game: Game, recipe: Recipe): string {
  return printForm(recipe, defaultAnswers(recipe, mechanicsOf(game.terms).declared));
}

/** For the author of rules that have no marks: the Speaker will only keep their words, and these recipes come nearest. */
export function sayOnlyWords(changes: readonly RuleChange[]): string[] {
  const prose = changes.flatMap(({ before, after }) => {
    const isNew = after !== null && (!before || after.text.length >= before.text.length + SHORTEST_IDEA);
    return isNew && findMarks(after.text).length === 0 ? [after] : [];
  });
  if (prose.length === 0) return [];
  const recipes = nearestRecipes(prose.map(({ title, text }) => `${title ?? ""} ${text}`).join(" "));
  const rules = prose.map(({ number }) => number);
  return [say("warning", "only-words", { rules, recipes: recipes.map(({ name }) => name) })];
}
