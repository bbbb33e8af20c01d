import { takenBy } from "../../moves/taken-phrases.ts";
import type { EditorGame } from "../../reports/pages/editor-game.ts";
import { say } from "../../reports/wording/templates.ts";
import { makePlan } from "../../rules/amendment/make-plan.ts";
import { type RuleRevision, wordRevisions } from "../../rules/amendment/word-revisions.ts";
import type { Plan, RuleChange } from "../../rules/plan.ts";
import { recipeNamed } from "../../rules/recipes/book.ts";
import { RULE_NUMBER, type Rule } from "../../rules/rule.ts";
import { rulesAfter } from "../../rules/term-changes.ts";
import { type FormReading, readForm } from "./recipe-edits.ts";
import type { CardValues, RecipeValues, RuleValues } from "./work.ts";

/** What one card asks for. */
export interface CardEdits {
  /** In the standard wording. Empty while it asks for nothing. */
  text: string;
  /** Null for instructions, which may do anything. */
  kind: RuleRevision["kind"] | null;
  /** What must be mended before there can be a mail. */
  problem: string | null;
  /** What the proposal can be called, if its writer gives no title. */
  title?: string;
  form?: FormReading;
  /** Where the rule's words would part from its marks. `mended` is a text in which they agree, if one can be told. */
  drift?: { mended: string | null };
}

const NOTHING: CardEdits = { text: "", kind: null, problem: null };

/** One for each card. A recipe may use the names that the cards above it make. */
export function editsOfCards(game: EditorGame, cards: readonly CardValues[]): CardEdits[] {
  const all: CardEdits[] = [];
  for (const card of cards) {
    if (card.kind === "instructions") all.push({ ...NOTHING, text: card.text.trim() });
    else if (card.kind === "rule") all.push(ruleEdits(game, card));
    else all.push(recipeEdits(game, card, all));
  }
  return all;
}

export function joinEdits(edits: readonly CardEdits[]): string {
  return edits.flatMap(({ text }) => text || []).join("\n\n");
}

function planOf({ rules, sections, players, nextProposal }: EditorGame, text: string, isExact: boolean): Plan {
  const source = { number: nextProposal, title: "", type: null, text, isExact };
  return makePlan(source, { rules, sections, players, takenBy, reserved: [], renumbering: false });
}

function changesMadeBy(game: EditorGame, text: string | undefined): RuleChange[] {
  const plan = text ? planOf(game, text, true) : null;
  return plan?.kind === "clear" ? plan.changes : [];
}

function recipeEdits(game: EditorGame, card: RecipeValues, above: readonly CardEdits[]): CardEdits {
  const recipe = recipeNamed(card.recipe);
  if (!recipe) return NOTHING;
  const rules = rulesAfter(game.rules, changesMadeBy(game, joinEdits(above)));
  const form = readForm(recipe, card, rules, game.rules);
  if ("problem" in form) return { ...NOTHING, form, problem: form.problem };
  const { title, text } = form.filled;
  return { form, title, text: form.instruction, kind: text ? "enact" : "change", problem: null };
}

function ruleEdits(game: EditorGame, card: RuleValues): CardEdits {
  const rule = ruleOf(game, card);
  const revision = rule ? revisionOf(rule, card) : enactmentOf(card);
  if (typeof revision === "string") return { ...NOTHING, problem: revision };
  const text = revision ? wordRevisions(game.rules, [revision]) : "";
  if (!revision || !text) return NOTHING;
  const edits = { text, kind: revision.kind, problem: null };
  return rule ? (driftIn(game, text) ?? edits) : { ...edits, title: card.title.trim() };
}

/** The Speaker's own advice here is about quotation marks, which the editor's user never types. */
function driftIn(game: EditorGame, text: string): CardEdits | null {
  const plan = planOf(game, text, false);
  if (plan.kind === "clear") return null;
  const { doubt, likely } = plan;
  if (doubt.reason !== "marks-dropped" && doubt.reason !== "mark-left-behind") return null;
  const mended = changesMadeBy(game, likely?.draft)[0]?.after?.text ?? null;
  return { ...NOTHING, drift: { mended }, problem: say("editor", doubt.reason, doubt) };
}

/** The card's rule as it stands now. The words typed for one that has since been repealed count as a new rule. */
export function ruleOf({ rules }: EditorGame, { original }: RuleValues): Rule | null {
  return rules.find(({ id }) => id === original?.id) ?? null;
}

/** Gives a sentence where the card cannot be put into words. */
function revisionOf(rule: Rule, { title, text, repeal, immutable, exact }: RuleValues): RuleRevision | string {
  if (repeal) return { kind: "repeal", number: rule.number };
  if (!text.trim()) return say("editor", "emptied-text");
  if (rule.title && !title.trim()) return say("editor", "emptied-title", rule);
  return { kind: "change", number: rule.number, title, text, immutable, exact };
}

function enactmentOf({ title, text, section, ...card }: RuleValues): RuleRevision | string | null {
  const number = card.number.replace(/^\s*(?:rule|§)?\s*|[\s.]+$/gi, "");
  if (number && !RULE_NUMBER.test(number)) return say("editor", "bad-number", { number });
  if (number && section && !number.startsWith(`${section}.`))
    return say("editor", "outside-section", { number, section });
  if (!text.trim()) return title.trim() ? say("editor", "no-text") : null;
  return { kind: "enact", title, text, ...(number ? { number } : section && { section }) };
}
