import type { Wording } from "../../rules/rule.ts";
import type { VisibleProposal } from "../../views/visible-game.ts";
import type { LedgerLine } from "../../views/visible-history.ts";
import type { ResultView } from "../lawmaking/result-view.ts";
import type { PointView, VersionView } from "../lawmaking/rule-views.ts";
import type { Passage } from "./passage.ts";

export type PlayerLink = { id: number; name: string };
export type HoldingLink = { name: string; link: string; isNumber: boolean };

/** A published proposal's line in a list. */
export interface DocketRow extends Pick<VisibleProposal, "number" | "title" | "type" | "status" | "appeals"> {
  author: string | null;
  round: number;
  outcome: string;
  count: string | null;
}

/** Numbers over time. Positions are percentages, from the top left. */
export interface ChartView {
  /** Each is the `points` of an SVG polyline. */
  lines: string[];
  ticks: { value: number; y: number }[];
  from: string;
  to: string;
}

/** What a change to a holding leads back to. */
export interface CauseView extends Pick<LedgerLine, "why" | "rule"> {
  proposals: number[];
  ruleLink: string | null;
  reason: Passage | null;
  /** `words` is null unless it is a player's action. */
  act: { link: string; words: string | null } | null;
}

export interface LedgerRow extends Pick<LedgerLine, "name" | "change" | "round"> {
  /** Null for the game. A thing has no link once its kind has gone, and `name` is empty where it is made or removed. */
  owner: { name: string; link: string | null } | null;
  before: string | null;
  after: string | null;
  swapped: { gained: string; lost: string } | null;
  cause: CauseView;
}

/** The end of one holding's history. `all` leads to the rest, if there is more. */
export type LatestChanges = { lines: LedgerRow[]; all: { length: number; link: string } | null; ofMany: boolean };
/** The points that each of `cause.proposals` gave, or that the cause gave once. */
export type ScoreEntry = { round: number; each: number; cause: CauseView };
export type ActRow = Pick<CauseView, "rule" | "ruleLink"> & {
  id: number;
  round: number;
  at: number;
  words: string;
  link: string;
};
export type PlayersHolding = HoldingLink & { value: string; chart: ChartView | null; latest: LatestChanges };
export type RulingRow = { judge: string | null; words: Passage; round: number };
export type GrantRow = { verb: string; name: string; who: string; what: string };
export type ResultRow = Omit<ResultView, "workings" | "points" | "effect"> & {
  workings: Passage[];
  points: Passage[];
  effect: Passage | null;
};
export type VersionRow = Omit<VersionView, "reason"> & {
  ordinal: number;
  reason: Passage | null;
  words: Passage | null;
};
export type CommandRow = { usage: string; help: string };

export interface PointRow extends Omit<PointView, "overruled" | "appeal"> {
  round: number;
  question: Passage;
  overruled: (RulingRow & { by: number | null })[];
  standing: RulingRow | null;
  appeal: DocketRow | null;
}

export interface ChangeRow {
  kind: "enact" | "repeal" | "amend" | "leave";
  rule: Wording;
  link: string | null;
  /** What changed apart from the text. */
  also: string[];
  words: Passage | null;
}
