import { BULLET, startsWithItem } from "../../../text/lists.ts";
import { matchAt, oneOf, phrase } from "../../../text/patterns.ts";
import { nearest } from "../../../text/typos.ts";
import { squash } from "../../marks/find-marks.ts";
import { RECIPES, recipeNamed } from "../../recipes/book.ts";
import type { Answers, Blank, Recipe } from "../../recipes/recipe.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { RecipeInstruction } from "../instruction.ts";
import { isRider } from "../structure/riders.ts";
import type { Scanner } from "../structure/scanner.ts";
import { NUMBER } from "../words.ts";

const NAME = String.raw`["“'‘]?\w[\w\x20-]{0,30}?["”'’]?`;
export const RECIPE_OPENING = `use (?:the )?(?:${NAME} )?recipe`;
const NAMED = oneOf(`recipe(?: for| called|:)? (?<after>${NAME})`, `(?<before>${NAME}) recipe`);
const HEADING = phrase(
  String.raw`use (?:the )?${NAMED}(?: (?:as|for) rule (?<number>${NUMBER}))?(?:,? with\b:?|[:.,]|(?=\n|$))`,
);
const NEXT_LINE = /(?<gap>\s*)[^\n]+/y;
const LIKE_A_LABEL = /^(?<label>[\p{L} ]{1,30}):/u;
/** Mail programs wrap at about 72 columns, so a line that is shorter than this was ended by its writer. */
const WRAPPED_LENGTH = 58;

/** `Use the recipe "Money":`, and below it a line such as `Currency: Pearls` for each blank that is filled. */
export function readRecipe(scanner: Scanner): RecipeInstruction | null {
  const { before, after = before, number = null } = scanner.take(HEADING)?.groups ?? {};
  if (after === undefined) return null;
  const name = after.replace(/["“”'‘’]/g, "");
  const recipe = recipeNamed(name);
  if (recipe) return { verb: "use-recipe", recipe, number, answers: readAnswers(scanner, recipe) };
  const names = RECIPES.map((each) => each.name);
  return giveUp({ reason: "no-such-recipe", text: name, instead: nearest(name, names) ?? null });
}

function readAnswers(scanner: Scanner, recipe: Recipe): Answers {
  const labels = recipe.blanks.map(({ label }) => label);
  const labelled = phrase(String.raw`(?:^(?:${BULLET} )?|[,;] (?:and )?)(${oneOf(...labels, "(?!)")})\x20?[:=]`, "i");
  const answers: Record<string, string> = {};
  let [blank, above]: [Blank | undefined, string] = [undefined, ""];
  for (let found = nextLine(scanner); found; found = nextLine(scanner)) {
    const { line, isApart, opensInstruction, end } = found;
    // What stands before the first label, and then each label and its answer in turn.
    const [start = "", ...filled] = line.split(labelled);
    if (start !== "") {
      const joint = blank && !opensInstruction && jointBefore(start, blank, answers[blank.label] ?? "", above);
      if (blank && joint && !(isApart && joint === " ")) answers[blank.label] += joint + start;
      else {
        const label = isApart || opensInstruction ? undefined : LIKE_A_LABEL.exec(start)?.groups?.label;
        return label ? giveUp({ reason: "no-such-blank", recipe: recipe.name, text: label, labels }) : answers;
      }
    }
    for (let at = 0; at < filled.length; at += 2) {
      blank = recipe.blanks.find(({ label }) => label.toLowerCase() === squash(filled[at] ?? "").toLowerCase());
      if (!blank || blank.label in answers) giveUp({ reason: "blank-twice", text: excerpt(line) });
      answers[blank.label] = filled[at + 1]?.trim() ?? "";
    }
    [above, scanner.at] = [line, end];
  }
  return answers;
}

interface Line {
  line: string;
  /** Whether a blank line stands above it. Some mail programs put one between all lines. */
  isApart: boolean;
  opensInstruction: boolean;
  end: number;
}

/** Without its comments. A line that is only a comment ends the form. */
function nextLine(scanner: Scanner): Line | null {
  const found = matchAt(NEXT_LINE, scanner.text, scanner.at);
  const start = scanner.afterBlanks();
  if (!found || start >= scanner.text.length || scanner.enclosureAt(start)) return null;
  const end = scanner.at + found[0].length;
  const line = scanner.restore(start, end, ({ kind, inside, written }) =>
    kind === "braces" && !isRider(inside) ? "" : written,
  );
  const isApart = found.groups?.gap?.includes("\n\n") ?? false;
  return { line: line.trim(), isApart, opensInstruction: scanner.opensInstruction(start), end };
}

/** A line break where the line is a further row or item, a space where it carries on a wrapped one, and otherwise null. */
function jointBefore(line: string, blank: Blank, soFar: string, above: string): "\n" | " " | null {
  const hasRows = blank.is === "table" || blank.is === "list";
  const isOpen = soFar === "" || /[,;]$/.test(soFar);
  if (hasRows && (soFar === "" || startsWithItem(line))) return "\n";
  if (blank.is === "table") {
    const [first = ""] = line.split(blank.holds === "number" ? /[,;]/ : ";");
    const last = soFar.split(/[;\n]/).at(-1) ?? "";
    const isRow =
      blank.holds === "number"
        ? /\D.*\d/.test(first) && /\d[),;]?$/.test(soFar)
        : first.includes(":") && (last === "" || last.includes(":"));
    if (isRow) return "\n";
  }
  if (blank.is === "list" && soFar.startsWith("\n") && !startsWithItem(above) && !isOpen) return "\n";
  return !LIKE_A_LABEL.test(line) && ((hasRows && isOpen) || above.length >= WRAPPED_LENGTH) ? " " : null;
}
