import { type MechanicName, mechanicNamed } from "./marks/mark-names.ts";
import { hasVotes, type NameGroup } from "./vocabulary.ts";

type TermKind =
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "week-end" }
  | { kind: "duration" }
  | { kind: "names" }
  | { kind: "section"; uses: readonly NameGroup[] }
  | { kind: "number" | "condition"; uses: readonly NameGroup[]; dice?: true };

export type Term = TermKind & {
  /** What holds where no rule states the term. It never changes, so that older games stay as they were. */
  otherwise: string;
  /** Whether every statement of the term counts, and not only the one that takes precedence. */
  addsUp?: true;
};

/** The value that switches off a formula whose default it is. */
export const NONE = "none";

const COUNT = ["game", "proposal", "count"] as const;
const AWARD = [...COUNT, "outcome", "player", "ballot"] as const;

/**
 * Every term that the Speaker enforces. docs/terms.md is checked against this table. A new one goes last, so that each
 * keeps its place in the export.
 */
export const TERMS = {
  play: { kind: "choice", choices: ["weekly", "turns"], otherwise: "weekly" },
  "week ends": { kind: "week-end", otherwise: "Monday 09:00 UTC" },
  "shortest voting time": { kind: "duration", otherwise: "4 days" },
  "turn order": { kind: "names", otherwise: "as joined" },
  "proposing time": { kind: "duration", otherwise: "3 days" },
  "debate time": { kind: "duration", otherwise: "2 days" },
  "voting time": { kind: "duration", otherwise: "4 days" },
  "proposal limit": { kind: "number", uses: ["game", "player"], otherwise: NONE },
  "admissible only if": { kind: "condition", uses: ["game", "proposal", "player"], otherwise: NONE, addsUp: true },
  quorum: { kind: "number", uses: COUNT, otherwise: "1" },
  "adopted when": { kind: "condition", uses: COUNT, otherwise: "ayes > nays" },
  "adopted only if": { kind: "condition", uses: COUNT, otherwise: NONE, addsUp: true },
  "vote weight": { kind: "number", uses: ["game", "proposal", "player", "ballot"], otherwise: "1" },
  ballots: { kind: "choice", choices: ["secret", "open"], otherwise: "secret" },
  authors: { kind: "choice", choices: ["shown", "hidden"], otherwise: "shown" },
  "award author": { kind: "number", uses: AWARD, dice: true, otherwise: NONE, addsUp: true },
  "award voter": { kind: "number", uses: AWARD, dice: true, otherwise: NONE, addsUp: true },
  "effect delay": { kind: "number", uses: COUNT, otherwise: "0" },
  renumbering: { kind: "choice", choices: ["off", "on"], otherwise: "off" },
  "wins when": { kind: "condition", uses: ["game", "player"], otherwise: NONE },
  joining: { kind: "choice", choices: ["approved", "open", "closed"], otherwise: "approved" },
  "idle after": { kind: "number", uses: ["game", "player"], otherwise: NONE },
  judge: { kind: "choice", choices: ["moderator", "previous mover", "random"], otherwise: "moderator" },
  "opens at once if": { kind: "condition", uses: ["game", "proposal", "player"], otherwise: NONE },
  "closes early if": { kind: "condition", uses: COUNT, otherwise: NONE },
  "new rules go in": { kind: "section", uses: ["game", "proposal"], otherwise: '""' },
} as const satisfies Record<string, Term>;

export type TermName = keyof typeof TERMS;

export const TERM_NAMES = Object.keys(TERMS) as TermName[];

export type NamesOfKind<Kind> = {
  [Name in TermName]: (typeof TERMS)[Name]["kind"] extends Kind ? Name : never;
}[TermName];

export const FORMULA_TERMS = TERM_NAMES.filter((name) =>
  ["number", "condition"].includes(TERMS[name].kind),
) as NamesOfKind<"number" | "condition">[];

/** Whether its formula is worked out on the holdings that stood when a vote opened. */
export function isVoteTerm(name: TermName): boolean {
  const term = termOf(name);
  return "uses" in term && hasVotes(term.uses);
}

export function isTermName(name: string): name is TermName {
  return Object.hasOwn(TERMS, name);
}

export function termOf(name: TermName): Term {
  return TERMS[name];
}

/** The name of any mark. */
export type MarkName = TermName | MechanicName;

/** `award` stands for both awards, so that a formula can ask about points in general. */
export function termsCalled(name: string): MarkName[] {
  if (name === "award") return ["award author", "award voter"];
  const mechanic = mechanicNamed(name);
  // A hook changes what an action does.
  return mechanic ? [mechanic === "hook" ? "action" : mechanic] : TERM_NAMES.filter((term) => term === name);
}

/** Whether one mark of this name governs. Marks of the other names add up, and so cannot displace each other. */
export function hasOneValue(name: MarkName): boolean {
  return isTermName(name) ? !termOf(name).addsUp : name === "score is called";
}
