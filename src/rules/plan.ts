import type { FindMade, Grant } from "./marks/grants.ts";
import type { MarkProblem } from "./marks/mark-problem.ts";
import type { TakenBy } from "./marks/phrase-overlap.ts";
import type { BadBlank } from "./recipes/fill.ts";
import type { Rule, Section, Wording } from "./rule.ts";

/** A proposal, or a moderator's edit, as its author wrote it. */
export interface PlanSource {
  /** The proposal's number, which an unnumbered new rule takes. Null for a moderator's own edit. */
  number: number | null;
  title: string;
  type: string | null;
  text: string;
  /** Whether these are a draft's edits or a moderator's, which are taken at their word. */
  isExact?: boolean;
}

/** Where a proposal's unnumbered rules go. */
export interface Filing {
  section: string | null;
  /** Whether they make a section of their own, as a Special Ruleset's do. */
  makesSection: boolean;
}

export interface PlanContext {
  rules: readonly Rule[];
  /** Numbers that other undecided proposals have taken for their new rules. */
  reserved: readonly string[];
  /** Who may be named in `Award Bob 2 points`. */
  players: readonly { id: number; name: string }[];
  /** For `Set Owner of Mill to Bo`, where no table lists the Mill. */
  findMade?: FindMade;
  /** Keeps a new action from taking over a vote or a command. */
  takenBy?: TakenBy;
  /** Whether an amended rule takes the proposal's number. */
  renumbering: boolean;
  filing?: Filing;
  /** For `Undo Proposal 101` and `Re-enact Rule 7`. */
  past?: RulesPast;
  /** The number of the game's first proposal. None before it can be depended on. */
  firstProposal?: number;
  /** The sections that have titles. */
  sections?: readonly Section[];
  /** The points of order that have a standing ruling, which `Overrule Point 3` may name. */
  rulings?: readonly number[];
}

export interface PastVersion extends Wording {
  /** The rule's permanent id. */
  rule: number;
  repealed: boolean;
  proposal: number | null;
}

export interface RulesPast {
  /** Oldest first. */
  versionsOf(rule: number): PastVersion[];
  versionsMadeBy(proposal: number): PastVersion[];
  /** The rule that was last repealed under this number, and has not come back. */
  lastRepealed(number: string): PastVersion | null;
}

/** An earlier proposal that must take effect first. */
export interface Dependence {
  proposal: number;
  /** Whether the proposal says so, and does not only use a rule or a holding that the other would make. */
  isStated: boolean;
}

/** What a proposal would do. It is plain JSON, stored when voting opens and kept for ever. */
export type Plan = ClearPlan | DoubtfulPlan;

export interface ClearPlan {
  kind: "clear";
  /** What `applyEdits` needs to do the same again at the close, without parsing. */
  edits: Edit[];
  /** The effect on the rules as they stood when the plan was made: one entry for each rule. */
  changes: RuleChange[];
  awards: { player: number; points: number }[];
  /** The numbers of the rules that it changes or enacts, as they stood. */
  touches: string[];
  /** What it gives, takes or sets by hand, in order, other than the points in `awards`. */
  grants?: Grant[];
  /** The sections that it makes or retitles, as it leaves them. */
  sections?: Section[];
  /** The points of order whose rulings it overrules. */
  overrules?: number[];
  /** What it leaves for the moderator to do by hand. */
  tasks?: string[];
  /** It was read against the rules as these would leave them. */
  dependsOn?: Dependence[];
}

interface DoubtfulPlan {
  kind: "doubtful";
  doubt: Doubt;
  /** Every rule number that the proposal names outside its comments. */
  touches: string[];
  /** The parts that were understood, if any, in the standard wording. */
  understood?: string;
  likely?: LikelyReading;
  dependsOn?: Dependence[];
}

/** What an unclear proposal probably means. It counts only if its author or the moderator agrees to it. */
export interface LikelyReading {
  guesses: Guess[];
  /** All that the proposal would then do, in the standard wording. */
  draft: string;
}

/** One thing that a likely reading assumes. Each kind has its wording in `templates/phrases/guess.yaml`. */
export interface Guess {
  kind:
    | "remark"
    | "rule-text"
    | "task"
    | "closed-quotation"
    | "closed-comment"
    | "enactment"
    | "title"
    | "whole-rule"
    | "which-rule"
    | "passed-over"
    | "if-present"
    | "every-rule"
    | "every-place"
    | "repeated"
    | "counted-after"
    | "unquoted"
    | "misspelt"
    | "instruction"
    | "row-per-line"
    | "described"
    | "at-the-end"
    | "two-stops"
    | "near-words"
    | "marks-kept"
    | "mark-changed"
    | "by-number";
  /** The words of the proposal that it is about. */
  text: string;
}

/** `before` is null for an enactment and `after` for a repeal. The two are equal where an edit changes nothing. */
export interface RuleChange {
  before: Rule | null;
  after: Wording | null;
  /** The id of the repealed rule that an enactment brings back. */
  revives?: number;
}

export type Applied = { ok: true; changes: RuleChange[] } | { ok: false; doubt: Doubt };

/** Why a person must apply a proposal. Each reason has its wording in `templates/phrases/doubt.yaml`. */
export type Doubt =
  | { reason: "no-instruction" | "needs-number" | "unseen" }
  | {
      reason:
        | "not-understood"
        | "prose"
        | "condition"
        | "aside"
        | "rider"
        | "to-the-clerk"
        | "remark-or-instruction"
        | "text-or-instruction"
        | "unclosed-quotation"
        | "unclosed-comment"
        | "braces"
        | "no-text"
        | "no-rule"
        | "whole-or-part"
        | "label"
        | "unknown-title"
        | "unknown-player"
        | "blank-twice"
        | "which-table"
        | "which-stop"
        | "two-stops"
        | "unclear-join";
      /** A short excerpt from the proposal. */
      text: string;
    }
  | {
      reason:
        | "no-such-rule"
        | "immutable"
        | "number-taken"
        | "repealed"
        | "new-rule"
        | "transmuted-twice"
        | "mixed-ruleset"
        | "still-in-force"
        | "never-repealed"
        | "number-reused"
        | "emptied"
        | "unclear-sentences"
        | "unclear-paragraphs"
        | "shifted";
      rule: string;
    }
  | { reason: "text-missing" | "text-changed" | "other-forms" | "not-whole"; rule: string; text: string }
  | { reason: "text-repeated"; rule: string; text: string; count: number }
  | { reason: "no-such-part"; rule: string; unit: PartUnit; count: number }
  | { reason: "wrong-title"; rule: string; written: string; title: string }
  | { reason: "untitled"; rule: string; written: string }
  | { reason: "which-list"; rule: string; unit: PartUnit }
  | { reason: "term-not-in-rule"; rule: string; term: string }
  | { reason: "term-repeated"; term: string; rules: string[] }
  | { reason: "no-such-section"; section: string }
  | { reason: "section-taken"; section: string; title: string }
  | { reason: "no-such-recipe"; text: string; instead: string | null }
  | { reason: "no-such-blank"; recipe: string; text: string; labels: string[] }
  | ({ reason: "bad-blank" } & BadBlank)
  | { reason: "marks-dropped"; rule: string; mark: string }
  | { reason: "mark-left-behind"; rule: string; mark: string; text: string }
  | { reason: "not-earlier" | "nothing-to-undo"; proposal: number }
  | { reason: "changed-since"; proposal: number; rule: string }
  | { reason: "no-ruling"; point: number }
  | { reason: "bad-mark"; mark: string; problem: MarkProblem }
  | { reason: "bad-grant"; text: string; problem: MarkProblem }
  | { reason: "too-many" | "too-long"; limit: number };

export type Unit = "words" | "sentence" | "paragraph";

/** What a proposal can point at in a rule. */
export type PartUnit = "paragraph" | "list" | "table" | "item" | "row" | "sentence";

/** One step of a proposal. Each works on the rules as the steps before it left them. */
export type Edit = {
  /** The proposal whose undoing it is part of. */
  undoes?: number;
} & (
  | { kind: "enact"; number: string; title: string | null; text: string }
  /** `was` is the number under which the rule was repealed. */
  | { kind: "re-enact"; rule: number; was: string; number: string; title: string | null; text: string }
  /**
   * `rule` is the permanent id, and `number` what voters knew it by. A rule that an earlier proposal is yet to enact has
   * a negative id, and is found by its number.
   */
  | ({ rule: number; number: string } & Alteration)
);

export type Alteration =
  | { kind: "repeal" }
  | { kind: "reword"; text: string }
  | { kind: "rename"; title: string | null }
  | { kind: "renumber"; to: string }
  | { kind: "transmute"; immutable: boolean }
  /** `text` starts with the white space that joins it on. */
  | { kind: "append"; text: string }
  /**
   * `find` must stand in the rule exactly `count` times, as whole units. An empty `text` removes it, and an insertion
   * is a `text` that repeats it.
   */
  | { kind: "replace"; find: string; unit: Unit; count: number; text: string };
