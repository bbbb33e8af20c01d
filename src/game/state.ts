import type { Rule, Section } from "../rules/rule.ts";
import type { Terms } from "../rules/terms.ts";
import type { FrozenHoldings, HoldingsState } from "./holdings/state.ts";
import type { News } from "./news.ts";
import type { Proposal } from "./proposal.ts";
import type { Timer } from "./timer.ts";
import type { TimingState } from "./timing/state.ts";

/** What is live in a game. It is plain JSON, and only `evolve` changes it. Instants are in milliseconds. */
export interface Game extends Identity, Channels {
  moderators: string[];
  /** By id, those who have left included. */
  players: Record<number, Player>;
  applicants: Person[];
  watchers: string[];
  /** The rules in force, by id. */
  rules: Record<number, Rule>;
  sections: Section[];
  /** What the marks of those rules were found to say when the rules last changed. */
  terms: Terms;
  holdings: HoldingsState;
  timing: TimingState;
  /** By number: those that are undecided, or whose effect is still to come. */
  proposals: Record<number, Proposal>;
  /** By number: the points of order that still need a judge or the moderator. */
  pointsOfOrder: Record<number, PointOfOrder>;
  /** By number: what adopted proposals have left for the moderator to do by hand. */
  tasks: Record<number, ManualTask>;
  stage: Stage;
  /** The votes that are open, by id. */
  polls: Record<number, Poll>;
  thisRound: RoundSoFar;
  /** The proposals that polls with their own timers have decided, and no mail has told of yet. */
  unreported: number[];
  /** When a mail last told of such polls. */
  pollsReportedAt: number | null;
  rotation: Rotation;
  pause: Pause | null;
  winners: number[];
  /** Those whom a mark has declared winners, until the rest of what was being done is finished and the game can end. */
  namedWinners: { winners: number[]; rule: string } | null;
  /** The stage that a declared win cut short. */
  interrupted: Stage["kind"] | null;
  /** What the next mail to all will announce. */
  news: News[];
  firstProposal: number;
  next: { proposal: number; player: number; rule: number; point: number; poll: number; result: number; task: number };
}

export interface ManualTask {
  number: number;
  /** Null where it comes from the moderator's own edit. */
  proposal: number | null;
  text: string;
  /** Where the task is to mend a sentence that its mark has left behind: the rule's id, and the words at fault. */
  stale?: { rule: number; words: string };
}

export interface Identity {
  name: string;
  address: string;
  practice: boolean;
  /** Mail that arrived before this instant is none of the game's business. */
  readsFrom: number;
}

/** Where else the game goes on. The moderator can change them. */
export interface Channels {
  /** Where players debate. */
  debate: string | null;
  /** The address of the published pages. */
  site: string | null;
  /** A mailing list that gets a copy of each mail to all. */
  announceTo: string | null;
}

export interface Person {
  name: string;
  address: string;
}

export interface Player {
  id: number;
  name: string;
  /** Kept so that a `turn order` still finds a player who has been renamed. */
  formerNames: string[];
  /** The Speaker writes to the first. */
  addresses: string[];
  standing: "active" | "idle" | "left";
  /** The poll whose secret ballot made them active again. While it is open, they are counted as if still idle. */
  wokenIn?: number | null;
  /** Votes missed in a row. */
  missed: number;
  reminders: boolean;
  subscribed: boolean;
  /** Whether they want results and news of their own, beside the copies on the `announceTo` list. */
  ownCopies: boolean;
}

/** A week is one stage. A turn is up to three: proposing, debate and voting. */
export interface Stage extends Timer {
  /** Weeks and turns share this counter. */
  round: number;
  kind: "before-start" | "week" | "proposing" | "debate" | "voting" | "over";
  mover: number | null;
}

/** One vote, on one or more proposals, with all that was fixed for them when it opened. */
export interface Poll {
  id: number;
  /** The week or turn in which it opened. */
  round: number;
  unit: "week" | "turn";
  circuit: number;
  /** When the mail with its ballot was written. Null while that is still to come. */
  shownAt: number | null;
  /** Null for the vote of a week or a turn, which runs on the stage's. */
  timer: Timer | null;
  terms: Terms;
  /** How many rules were in force. */
  rules: number;
  /** The players who were active. */
  electorate: number[];
  /** With the terms, these fix the weights. */
  holdings: FrozenHoldings;
}

/** What polls with their own timers have meant for each player in this week or turn, by id. */
interface RoundSoFar {
  /** How many of the player's proposals have opened at once. They count towards the proposal limit. */
  openedAtOnce: Record<number, number>;
  /** False for a player who could have voted in a poll that has closed, and voted in none. */
  tookPart: Record<number, boolean>;
}

interface Rotation {
  circuit: number;
  /** Who has had a turn in this circuit. */
  moved: number[];
  mover: number | null;
  previousMover: number | null;
  /** Turns skipped in a row. */
  skips: number;
}

export interface Pause {
  since: number;
  until: number | null;
  why: "moderator" | "silence";
}

export interface PointOfOrder {
  number: number;
  caller: number;
  text: string;
  round: number;
  /** Null where the moderator judges. */
  judge: number | null;
  ruling: Ruling | null;
}

export interface Ruling {
  text: string;
  judge: number | null;
  round: number;
  /** The ids of the rules that it or its question cites. */
  cites: number[];
}

/** A point as the history keeps it. `ruling` is the one that stands. */
export interface RecordedPoint extends PointOfOrder {
  /** Oldest first, each with the proposal that overruled it, unless the moderator did. */
  overruled: (Ruling & { by: number | null })[];
  /** The last proposal that appealed against the standing ruling. */
  appeal: number | null;
  /** A proposal with a lower number cannot have meant the standing ruling. */
  firstProposalAfterRuling: number;
}

/** When something is decided. After an outage `at`, when it fell due, lies before `now`. */
export interface Moment {
  at: number;
  now: number;
}

export function rulesInForce(game: Game): Rule[] {
  return Object.values(game.rules);
}

export function unitOf(stage: Pick<Stage, "kind" | "mover">): "week" | "turn" {
  return stage.mover !== null || stage.kind === "proposing" ? "turn" : "week";
}

export function lastEndedRound({ stage }: Game): number {
  return stage.kind === "over" ? stage.round : stage.round - 1;
}

/** Names one stage of one game, for things that lapse with it. */
export function stageKey({ round, kind }: Stage): string {
  return `${round}/${kind}`;
}

export function ruleInForce(game: Game, number: string): Rule | undefined {
  return rulesInForce(game).find((rule) => rule.number === number);
}
