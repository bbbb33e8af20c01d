import type { Doubt, PartUnit, Unit } from "../plan.ts";
import type { Answers, Recipe } from "../recipes/recipe.ts";

/** A rule as a proposal names it: by number, by title or by both. */
export interface Reference {
  number: string | null;
  title: string | null;
}

/** A run of paragraphs, sentences, list items or rows, or a list or table. Positions count from 1, or back from -1. */
export interface RulePart {
  unit: PartUnit;
  first: number;
  last: number;
  known?: Known;
}

/** What singles a part out, where the author gives that in place of a position. */
export interface Known {
  by: "opening" | "ending" | "content" | "name" | "label" | "subject";
  words: string;
}

/**
 * What shows where a text ends. `quoted` takes in fences and braces on lines of their own; `braced` is text in braces
 * that are written as a comment's are.
 */
export type Bounds = "exact" | "quoted" | "braced" | "indented" | "running";

/** Words that a proposal quotes or sets out. */
export interface Text {
  words: string;
  bounds: Bounds;
  /** Why they may not all be meant for a rule. It matters only if they are new words. */
  doubt: Doubt | null;
  /** Whether it starts on a line of its own. */
  setApart: boolean;
  /** Whether the instruction's own full stop may have slipped inside the closing quotation mark. */
  mayHaveStrayStop: boolean;
  /** What the author calls it, as in "the following sentence". */
  unit: Unit | "item" | "row" | null;
  /** Which of its occurrences is meant, where the author says. */
  which: number | "every" | "both" | null;
}

/** A text of which nothing is known but its words, what delimits it, and any doubt about it. */
export function plainText(words: string, bounds: Bounds, doubt: Doubt | null = null): Text {
  return { words, bounds, doubt, setApart: false, mayHaveStrayStop: false, unit: null, which: null };
}

/** Ever smaller parts of a rule, and last of all any words quoted from within them. */
export interface Target {
  parts: RulePart[];
  quote: Text | null;
}

export type Side = "before" | "after" | "start" | "end" | "somewhere";

export type TextChange =
  | { verb: "replace"; target: Target; text: Text }
  | { verb: "remove"; target: Target }
  | { verb: "insert"; target: Target; side: Side; text: Text };

/** A change to a table, whose rows are known by their first cells. The rows of a map are its lines. */
export type TableChange =
  /** With no heading, it is the row's name that changes. A number is added to the cell's, and `was` must match it. */
  | { does: "set-cell"; name: string; heading: string | null; value: string | number; was: string | null }
  /** Each of `cells` is a heading and its value. */
  | { does: "add-row"; name: string; cells: string[][]; stops: string[]; side: Side; beside: string | null }
  | { does: "remove-row"; name: string }
  /** Each of `cells` is a row's name and its value. */
  | { does: "add-column"; heading: string; cells: string[][]; others: string }
  | { does: "remove-column"; heading: string }
  | { does: "rename-column"; heading: string; to: string }
  /** A line goes on `beyond` a stop at either of its ends. */
  | { does: "add-stops"; name: string; stops: string[]; side: Side | "between" | "beyond"; beside: string[] }
  /** With no name, the stop leaves every line. */
  | { does: "remove-stop"; name: string | null; stop: string };

export interface TableInstruction {
  verb: "edit-table";
  /** The table's headings, which tell it from the rule's others. */
  headings: string[];
  change: TableChange;
}

export interface PartMove {
  verb: "move";
  from: Target;
  to: Target;
  side: Side;
}

export type Action =
  | PartMove
  | TextChange
  | TableInstruction
  | { verb: "repeal" }
  | { verb: "reword"; text: Text }
  | { verb: "rename"; title: string; was?: string }
  | { verb: "renumber"; to: string }
  | { verb: "transmute"; immutable: boolean | null };

export type RuleInstruction = Action & { rule: Reference };

export interface Enactment {
  verb: "enact";
  number: string | null;
  section: string | null;
  title: string | null;
  /** Whether the rule is to have no title, not even the proposal's. */
  untitled?: boolean;
  text: Text;
}

export interface Setting {
  verb: "set";
  term: string;
  value: string;
  /** The value that the author believes it has. */
  was: string | null;
  rule: Reference | null;
}

export interface RecipeInstruction {
  verb: "use-recipe";
  recipe: Recipe;
  /** For the rule that it enacts. */
  number: string | null;
  answers: Answers;
}

export interface ReEnactment {
  verb: "re-enact";
  number: string;
  title: string | null;
  /** A new number for it. */
  as: string | null;
}

/** What a proposal says to do, before it is checked against the rules. */
export type Instruction =
  | RuleInstruction
  | Enactment
  | Setting
  | ReEnactment
  | RecipeInstruction
  | { verb: "award"; player: string; points: number }
  /** A sentence that gives, takes or sets a holding. Only the holdings in force can tell its names apart. */
  | { verb: "grant"; line: string }
  | { verb: "create-section" | "retitle-section"; number: string; title: string }
  | { verb: "overrule"; point: number }
  | { verb: "undo"; proposal: number }
  | { verb: "ask"; task: string };
