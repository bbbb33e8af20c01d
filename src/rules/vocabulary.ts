import { type Held, heldWords, heldYesNo, NOBODY, NOTHING, type ValueKind } from "./marks/values.ts";

/** The names that the Speaker gives to formulas, in groups, each with its kind. */
export const NAMES = {
  game: { voters: "number", week: "number", turn: "number", circuit: "number", rules: "number" },
  proposal: {
    number: "number",
    type: "words",
    author: "player",
    rule_changes: "number",
    enactments: "number",
    amendments: "number",
    repeals: "number",
    overrules: "yes-no",
    transmutes: "yes-no",
    points_to_others: "number",
    points_to_author: "number",
  },
  count: { ayes: "number", nays: "number", passes: "number", ballots: "number" },
  outcome: { adopted: "yes-no" },
  player: { score: "number", you: "player" },
  ballot: { vote: "words" },
} as const satisfies Record<string, Record<string, ValueKind>>;

export type NameGroup = keyof typeof NAMES;

export function namesIn(groups: readonly NameGroup[]): ReadonlyMap<string, ValueKind> {
  return new Map(groups.flatMap((group) => Object.entries(NAMES[group])));
}

/** Whether a formula with these names is worked out for a vote. */
export function hasVotes(groups: readonly NameGroup[]): boolean {
  return groups.includes("count") || groups.includes("ballot");
}

export const ALL_NAMES = namesIn(Object.keys(NAMES) as NameGroup[]);

export const CONSTANTS: ReadonlyMap<string, Held> = new Map<string, Held>([
  ["true", heldYesNo(true)],
  ["false", heldYesNo(false)],
  ["for", heldWords("for")],
  ["against", heldWords("against")],
  ["pass", heldWords("pass")],
  ["nobody", NOBODY],
  ["nothing", NOTHING],
]);

/** What formulas call an action's slots, and each player in turn inside `count(…)` and its like. */
export const LOCAL_NAMES = ["amount", "player", "words", "choice", "they"];

/** What a formula can ask of a proposal, given a phrase in quotation marks. */
export type ProposalChecks = Record<"changes" | "amends" | "says" | "touches", (phrase: string) => boolean>;
