import { fillRecipe } from "../../recipes/fill.ts";
import type { Wording } from "../../rule.ts";
import { excerpt, giveUp } from "../doubt.ts";
import { type Enactment, plainText, type RecipeInstruction, type Setting } from "../instruction.ts";

/** The plain instructions that a filled recipe comes to, among these rules. */
export function instructionsOfRecipe(
  { recipe, number, answers }: RecipeInstruction,
  rules: readonly Wording[],
): (Enactment | Setting)[] {
  const filled = fillRecipe(recipe, answers, rules);
  if ("wanted" in filled) giveUp({ reason: "bad-blank", ...filled, text: excerpt(filled.text) });
  const settings = filled.settings.map((setting): Setting => ({ verb: "set", ...setting, was: null, rule: null }));
  if (filled.text === "") return settings;
  const text = plainText(filled.text, "exact");
  return [{ verb: "enact", number, section: null, title: filled.title, text }, ...settings];
}
