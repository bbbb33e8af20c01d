import type { Doubt, Plan } from "../rules/plan.ts";
import type { MarkName, TermName } from "../rules/term-table.ts";
import type { Ballots, Choice } from "./ballot.ts";

export type Verdict = "adopted" | "rejected" | "no-quorum" | "held";

export interface Motion {
  title: string;
  type: string | null;
  text: string;
}

/** The exact edits that stand beside a proposal's own words, and are applied in their place. */
export interface Draft {
  text: string;
  by: "author" | "moderator";
}

/** A proposal as it is accepted. */
export interface Submission {
  number: number;
  author: number;
  authorHidden: boolean;
  motion: Motion;
  interpretation: Interpretation;
  mails: number[];
  appeals: number | null;
}

export interface Proposal extends Motion, Interpretation {
  number: number;
  author: number;
  /** Whether the author is kept secret until there is a result. */
  authorHidden: boolean;
  submittedIn: number;
  /** The mails that submitted, revised and drafted it. */
  mails: number[];
  /** How often it has been revised, or been given a draft. */
  revisions: number;
  draft: Draft | null;
  /** For an appeal, the point of order whose ruling it is against. */
  appeals: number | null;
  status: "queued" | "voting" | "withdrawn" | "void" | Verdict;
  /** Whether it has been shown to all. */
  published: boolean;
  opening: Opening | null;
  /** The others that touch the same rules, and have been open beside it. Empty until voting opens. */
  conflictsWith: number[];
  /** Emptied at the count, after which the votes are in `result`. */
  ballots: Ballots;
  result: Result | null;
  /** Its place among all results. Of two proposals that change one rule, the later waits for the earlier. */
  applyOrder: number | null;
  effect: "applied" | "awaiting-moderator" | "delayed" | "lapsed" | null;
  waiting: Waiting | null;
  /** What its own text has awarded. */
  granted: Award[];
}

/** How the Speaker reads a proposal: provisional at first, and fixed when voting opens. */
export interface Interpretation {
  plan: Plan;
  facts: Facts;
  /** The rules that it touches: by id, or by number where there is no such rule yet. */
  footprint: string[];
}

/** What formulas can ask of a proposal. */
export interface Facts {
  ruleChanges: number;
  enactments: number;
  amendments: number;
  repeals: number;
  overrules: boolean;
  /** The numbers of the rules and sections that it changes or makes, as they stood. */
  touches: string[];
  transmutes: boolean;
  pointsToOthers: number;
  pointsToAuthor: number;
  changesTerms: MarkName[];
  amendsTerms: MarkName[];
}

export interface Opening {
  poll: number;
  round: number;
  /** Secret until there is a result. */
  seed: string;
  /** Whether the seed's hash is published: only where the terms throw dice. */
  sealed: boolean;
}

export type Waiting =
  | { reason: "doubt"; doubt: Doubt }
  /** `lost-its-ground` is for one that was applied, after which a recount defeated the one that it depends on. */
  | { reason: "behind" | "depends" | "lost-its-ground"; proposal: number }
  | { reason: "delay"; until: number }
  | { reason: "now-adopted" | "no-longer-adopted" };

/** A count, with all that went into it. Weights and their sums are exact fractions, such as `5/2`. */
export interface Result {
  verdict: Verdict;
  votes: CountedVote[];
  ayes: string;
  nays: string;
  passes: string;
  voters: number;
  quorum: CitedFormula & { needed: string };
  conditions: (CitedFormula & { met: boolean })[];
  awards: Award[];
  /** In weeks or turns. */
  delay: number;
  failures: (CitedFormula & { error: string })[];
  /** Whether the moderator gave the verdict, because a formula failed. */
  byModerator: boolean;
}

export interface CitedFormula {
  term: TermName;
  formula: string;
  rule: string | null;
}

export interface CountedVote {
  player: number;
  choice: Choice;
  endorses: number | null;
  weight: string;
  mail: number | null;
}

export interface Award {
  player: number;
  points: number;
  why: "author" | "voter" | "granted" | "recount" | "adjusted";
  rule: string | null;
  dice: Roll[];
}

export interface Roll {
  label: string;
  sides: number;
  face: number;
}

/** The proposal that a submission becomes. It has its own copy of whatever can later change. */
export function queuedProposal(submission: Submission, round: number): Proposal {
  const { number, author, authorHidden, motion, interpretation, mails, appeals } = submission;
  const { title, type, text } = motion;
  const { plan, facts, footprint } = interpretation;
  return {
    number,
    title,
    type,
    text,
    plan,
    facts,
    footprint,
    author,
    authorHidden,
    appeals,
    submittedIn: round,
    mails: [...mails],
    revisions: 0,
    draft: null,
    status: "queued",
    published: false,
    opening: null,
    conflictsWith: [],
    ballots: {},
    result: null,
    applyOrder: null,
    effect: null,
    waiting: null,
    granted: [],
  };
}

export function proposalsThatAre<Kind extends Proposal>(
  game: { proposals: Record<number, Kind> },
  status: Proposal["status"],
): Kind[] {
  return Object.values(game.proposals).filter((proposal) => proposal.status === status);
}

export function openNumbers(game: { proposals: Record<number, Proposal> }): number[] {
  return proposalsThatAre(game, "voting").map(({ number }) => number);
}

export function awaitsVerdict({ status }: Proposal): boolean {
  return status === "queued" || status === "voting" || status === "held";
}

export function isLive(proposal: Proposal): boolean {
  return awaitsVerdict(proposal) || proposal.waiting !== null;
}

/** Whether it takes the moderator to end the wait, and not time or another proposal. */
export function needsModerator(waiting: Waiting | null): boolean {
  return waiting !== null && waiting.reason !== "delay" && waiting.reason !== "depends";
}

export function showsAuthor({ authorHidden, result }: Proposal): boolean {
  return !authorHidden || result !== null;
}

export function overlap(a: Interpretation, b: Interpretation): boolean {
  return a.footprint.some((rule) => b.footprint.includes(rule));
}

export function conflictsIn(batch: readonly Proposal[], proposal: Proposal): number[] {
  return batch.filter((other) => other.number !== proposal.number && overlap(other, proposal)).map((p) => p.number);
}

export function isUndecided({ proposals }: { proposals: Record<number, Proposal> }, number: number): boolean {
  const proposal = proposals[number];
  return proposal !== undefined && awaitsVerdict(proposal);
}
