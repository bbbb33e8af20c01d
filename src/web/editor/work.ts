import type { Rule } from "../../rules/rule.ts";

/** What has been typed for one rule. */
export interface RuleValues {
  kind: "rule";
  /** The rule as it was when editing began. Null for a new rule. */
  original: Rule | null;
  title: string;
  text: string;
  /** Where a new rule goes. Either may be empty. */
  section: string;
  number: string;
  repeal: boolean;
  immutable: boolean;
  /** Whether its writer means the text as it stands, though its words and its marks then differ. */
  exact: boolean;
}

/** What has been filled in on a recipe's form, by the labels of its blanks. */
export interface RecipeValues {
  kind: "recipe";
  recipe: string;
  typed: Record<string, string>;
  grids: Record<string, string[][]>;
}

/** One card of the editor: a rule's words, a recipe, or other instructions, such as an award. */
export type CardValues = RuleValues | RecipeValues | { kind: "instructions"; text: string };

/** One proposal, draft or settlement that is being written. It is plain JSON, and is kept in the browser. */
export interface Work {
  /** `settle=101` or `draft=101` for what a link began, so that each proposal has its own. Otherwise random. */
  id: string;
  purpose: "propose" | "draft" | "settle";
  /** Of the proposal that is drafted or settled. */
  number: string;
  title: string;
  type: string;
  comment: string;
  /** The words of a proposal that is being drafted, where the site has not published them. */
  original: string;
  cards: CardValues[];
  sent: boolean;
}

export function blankWork(id: string): Work {
  return { id, purpose: "propose", number: "", title: "", type: "", comment: "", original: "", cards: [], sent: false };
}

export function recipeCard(recipe: string): RecipeValues {
  return { kind: "recipe", recipe, typed: {}, grids: {} };
}

/** With null, the card is for a new rule. */
export function ruleCard(original: Rule | null): RuleValues {
  const { title, text = "", immutable = false } = original ?? {};
  const asItStands = { title: title ?? "", text, immutable };
  return { kind: "rule", original, ...asItStands, section: "", number: "", repeal: false, exact: false };
}
