import type { GameCreated } from "../../game/events.ts";
import { count, say } from "../../reports/wording/templates.ts";
import { findMarks } from "../../rules/marks/find-marks.ts";
import { RECIPES } from "../../rules/recipes/book.ts";
import { nearestRecipes } from "../../rules/recipes/search.ts";
import { termOf } from "../../rules/term-table.ts";
import { unstated } from "../../rules/terms.ts";
import type { GameFile } from "../game-file/game-schema.ts";
import { gapsIn } from "../importers/gaps.ts";
import { listRemarks, type Remarks } from "../importers/remark.ts";
import type { Roster } from "../importers/roster.ts";
import type { Ruleset } from "../importers/ruleset.ts";

/** A game that is ready to be created, and where its parts came from. */
export interface ProposedGame {
  file: GameFile;
  ruleset: Ruleset | null;
  roster: Roster | null;
  /** What was decided on the host's behalf. */
  notes: string[];
}

export function report({ ruleset, roster, notes }: ProposedGame, created: GameCreated): string {
  const paragraphs = [
    ...(ruleset ? [rulesRead(ruleset), ...ruleset.files.flatMap(remarks), gaps(ruleset)] : []),
    ...(roster ? [playersRead(roster), ...remarks(roster)] : []),
    notes,
    unstatedTerms(created),
    ruleset ? recipesFor(created) : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

function rulesRead({ source, rules, sections }: Ruleset): string[] {
  const immutable = rules.filter((rule) => rule.immutable).length;
  return [
    `Read ${count(rules.length, "rule")} (${immutable} immutable) and ${count(sections.length, "section")} from ${source}:`,
    ...rules.map(({ number, title, text, immutable, history }) => {
      const lines = count(text.split("\n").length, "line");
      return `  ${number}${title ? ` - ${title}` : ""} (${immutable ? "immutable, " : ""}${lines}${history ? ", and its history" : ""})`;
    }),
  ];
}

function playersRead({ path, players }: Roster): string[] {
  return [
    `Read ${count(players.length, "player")} from ${path}:`,
    ...players.map(({ name, email, score, idle, holdings }) => {
      const held = Object.entries(holdings).map(([holding, value]) => `; ${holding}: ${value}`);
      return `  ${name} <${email.join(", ")}>: ${score}${idle ? ", idle" : ""}${held.join("")}`;
    }),
  ];
}

const MOST_GAPS = 20;

function gaps({ rules, sections }: Ruleset): string[] {
  const all = gapsIn([...rules, ...sections]);
  if (all.length === 0) return [];
  const more = all.length > MOST_GAPS ? `, and ${count(all.length - MOST_GAPS, "more gap")}` : "";
  return [
    "The rules' numbers jump. Check that these were repealed or never used, and not missed:",
    `  ${all.slice(0, MOST_GAPS).join(", ")}${more}`,
  ];
}

function remarks(file: Remarks): string[][] {
  const { path, leftOut, toCheck } = file;
  return [
    leftOut.length > 0 ? [`Left out of ${path}:`, ...listRemarks(file, leftOut)] : [],
    toCheck.length > 0 ? [`To check in ${path}:`, ...listRemarks(file, toCheck)] : [],
  ];
}

function unstatedTerms({ terms }: GameCreated): string[] {
  const names = unstated(terms);
  if (names.length === 0) return [];
  return [
    "No rule states these terms, so the Speaker follows their defaults, whatever the rules' prose says.",
    "To state one, put its mark in a rule's text (docs/terms.md):",
    ...names.map((name) => `  ${`[[${name}: ${termOf(name).otherwise}]]`.padEnd(34)} ${say("term", name)}`),
  ];
}

const MOST_RULES_NAMED = 3;

/** Each recipe that comes nearest to some rule with no marks, with the first few such rules. */
function recipesFor({ rules }: GameCreated): string[] {
  const nearest = rules
    .filter(({ text }) => findMarks(text).length === 0)
    .map(({ number, title, text }) => ({ number, recipe: nearestRecipes(`${title ?? ""} ${text}`)[0] }));
  const lines = RECIPES.flatMap((recipe) => {
    const numbers = nearest.filter((each) => each.recipe === recipe).map(({ number }) => number);
    const named = `${numbers.length > 1 ? "Rules" : "Rule"} ${numbers.slice(0, MOST_RULES_NAMED).join(", ")}`;
    return numbers.length > 0 ? [`  ${recipe.name} (${named}): ${recipe.about}`] : [];
  });
  if (lines.length === 0) return [];
  return [
    "The Speaker keeps the words of a rule with no marks, but cannot carry them out. These recipes come nearest.",
    'To see the form of one, run "nomic-speaker recipe NAME". A proposal or "edit rules" can then use it (docs/recipes.md):',
    ...lines,
  ];
}
