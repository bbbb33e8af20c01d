import { Liquid } from "liquidjs";
import { declaredIn, marksOf } from "../marks/declarations.ts";
import { findMarks } from "../marks/find-marks.ts";
import type { Declared } from "../marks/holding.ts";
import { samePlural, wordKey } from "../marks/values.ts";
import type { Wording } from "../rule.ts";
import { hasOneValue, isTermName } from "../term-table.ts";
import { defaultOf, type Filling, holdingsFor, isPlainName, knownName, type Row, readBlank } from "./blanks.ts";
import type { Answers, Blank, Recipe } from "./recipe.ts";

/** What a filled recipe adds to one ruleset. */
export interface FilledRecipe {
  title: string;
  /** Empty where the settings are all that there is to do. */
  text: string;
  /** Terms that a rule already states. They are changed where they stand, since that rule would overrule a new one. */
  settings: { term: string; value: string }[];
}

/** A blank that was filled with something that does not suit it. */
export interface BadBlank {
  label: string;
  text: string;
  wanted: "number" | "choice" | "words" | "list" | "name" | "free-name" | "holding" | "number-rows" | "list-rows";
  /** What would do: the choices, the game's own holdings, the bounds of a number, or an example. */
  options: string[];
}

const engine = new Liquid({ strictVariables: true, strictFilters: true, lenientIf: true });
engine.registerFilter("named", (name: string, ending: string) => [...name.split(" ").slice(-2), ending].join(" "));
engine.registerFilter("singular", (name: string) => name.replace(/(?<=[^sue])s$|(?<=[^iohsx]e)s$/, ""));
engine.registerFilter("table", printTable);

export function fillRecipe(recipe: Recipe, answers: Answers, rules: readonly Wording[]): FilledRecipe | BadBlank {
  const declared = declaredIn(rules);
  const fillings: Record<string, Filling> = {};
  const isNew: Record<string, boolean> = {};
  const writtenIn = (blank: Blank): string => answers[blank.label]?.trim() || defaultOf(blank, declared);
  const names = recipe.blanks.filter(({ is }) => is === "holding" || is === "new name").map(writtenIn);
  for (const blank of recipe.blanks) {
    const text = writtenIn(blank);
    const filling = readBlank(blank, withoutUnits(text, [blank.label, ...names]), declared);
    if (filling === null) return { label: blank.label, text, ...wantedIn(blank, text, declared) };
    const key = blank.label.toLowerCase().replaceAll(" ", "_");
    fillings[key] = filling;
    isNew[key] = blank.is === "holding" && filling !== blank.orWord && !knownName(blank, String(filling), declared);
  }
  const stated = statedTerms(rules);
  const scope = { ...fillings, new: isNew, stated: Object.fromEntries(stated), score: declared.score.name };
  const render = (template: string): string => String(engine.parseAndRenderSync(template, scope)).trim();
  const paragraphs = recipe.paragraphs.map(render).filter((paragraph) => paragraph !== "");
  const isSetting = (paragraph: string): boolean => findMarks(paragraph).some(({ name }) => stated.has(name));
  const settings = paragraphs.filter(isSetting).flatMap(findMarks);
  return {
    title: render(recipe.title),
    text: paragraphs.filter((paragraph) => !isSetting(paragraph)).join("\n\n"),
    settings: settings.map(({ name, value }) => ({ term: name, value: value ?? "" })),
  };
}

/** "5 Pearls" is 5 in a form that is about Pearls, and "3 days" is 3 in the blank for days. */
function withoutUnits(text: string, units: readonly string[]): string {
  return text.replace(/(?<=\d) ?(%|\p{L}[\p{L} ]{0,40}?)(?=[,;.)\n]| and |$)/gu, (whole, unit: string) =>
    units.some((each) => samePlural(wordKey(each), unit === "%" ? "percent" : wordKey(unit))) ? "" : whole,
  );
}

/** The value of each term of which only one statement can count. */
function statedTerms(rules: readonly Wording[]): Map<string, string> {
  const terms = marksOf(rules).filter(({ name }) => isTermName(name) && hasOneValue(name));
  return new Map(terms.toReversed().map(({ name, value }) => [name, value]));
}

function wantedIn(blank: Blank, text: string, declared: Declared): Pick<BadBlank, "wanted" | "options"> {
  const example = [defaultOf(blank, declared)];
  const name = { wanted: isPlainName(text) ? "free-name" : "name", options: example } as const;
  switch (blank.is) {
    case "number":
      return { wanted: "number", options: [blank.least, blank.most ?? []].flat().map(String) };
    case "choice":
      return { wanted: "choice", options: [...blank.choices] };
    case "new name":
      return name;
    case "holding": {
      const known = holdingsFor(blank, declared).map((holding) => holding.name);
      return blank.orNew ? name : { wanted: "holding", options: blank.orWord ? [blank.orWord, ...known] : known };
    }
    case "table":
      return { wanted: `${blank.holds}-rows`, options: example };
    default:
      return { wanted: blank.is, options: example };
  }
}

/** A longer cell sticks out, and does not widen the other rows. */
const WIDEST_COLUMN = 40;

/** With its columns lined up, since players read it as plain text. */
function printTable(rows: readonly Row[], ...headings: Row): string {
  const longest = (column: 0 | 1): number => Math.max(...[headings, ...rows].map((row) => row[column].length));
  const widths = [longest(0), longest(1)].map((length) => Math.min(length, WIDEST_COLUMN));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [headings, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
