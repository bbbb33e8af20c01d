// What each of the site's templates is given. `npm run typecheck` checks the templates against these types.
import type { Player } from "../../game/state.ts";
import type { Section, Wording } from "../../rules/rule.ts";
import type { RuleVersion } from "../../views/visible-history.ts";
import type { ActionView } from "../holdings/mechanics-view.ts";
import type { ScoreRow } from "../holdings/score-view.ts";
import type { Enforcement } from "../lawmaking/mark-words.ts";
import type { PointView, RulesetPart, TermView } from "../lawmaking/rule-views.ts";
import type { MapPageView, MapView } from "../maps/map-views.ts";
import type { QuestionView } from "../timing/question-view.ts";
import type { WaitsView } from "../timing/wait-view.ts";
import type { EditorGame } from "./editor-game.ts";
import type { ListPart } from "./list-parts.ts";
import type { Passage } from "./passage.ts";
import type {
  ActRow,
  CauseView,
  ChangeRow,
  ChartView,
  CommandRow,
  DocketRow,
  GrantRow,
  HoldingLink,
  LatestChanges,
  LedgerRow,
  PlayerLink,
  PlayersHolding,
  PointRow,
  ResultRow,
  ScoreEntry,
  VersionRow,
} from "./rows.ts";

interface ProposalView {
  proposal: DocketRow;
  authorId: number | null;
  earlier: number | null;
  later: number | null;
  undecided: boolean;
  /** What the editor can write for it. */
  editAs: "settle" | "draft" | null;
  stage: string | null;
  /** Whether its edits were made, may still be, or never will be. */
  mood: "did" | "would" | "would have";
  settled: boolean;
  /** What it did beside its changes to the rules. */
  deeds: Passage[];
  words: Passage;
  draft: { by: string; words: Passage } | null;
  changes: ChangeRow[];
  maps: MapView[];
  sections: Section[];
  overrules: number[];
  tasks: Passage[];
  mechanics: Passage[];
  grants: GrantRow[];
  awards: { name: string; points: number }[];
  doubt: string | null;
  warnings: Passage[];
  openVotes: { name: string; choice: string }[];
  seal: string | null;
  result: ResultRow | null;
  recounted: boolean;
  news: { round: number; words: Passage }[];
}

interface FrontView {
  /** "Week Four". Null before the game starts. */
  now: string | null;
  stage: string;
  debated: DocketRow[];
  votes: { deadline: number; docket: DocketRow[] }[];
  decided: DocketRow[];
  pending: DocketRow[];
  latest: { round: number; docket: DocketRow[] } | null;
  news: Passage[];
  scores: ScoreRow[];
  acts: ActRow[];
  /** Null where the game has no page of questions and waits. */
  timing: { open: QuestionView[]; waits: WaitsView } | null;
  rules: number;
}

interface RoundView {
  round: number;
  beganAt: number | null;
  endedAt: number | null;
  founding: boolean;
  mover: PlayerLink | null;
  docket: DocketRow[];
  versions: RuleVersion[];
  gains: (PlayerLink & { points: number })[];
  news: Passage[];
  /** How many lines its ledger has. */
  changes: number;
  acts: { count: number; link: string } | null;
  dice: { hash: string; seed: string | null } | null;
  earlier: number | null;
  later: number | null;
}

interface RuleVersionsView {
  id: number;
  rule: RuleVersion;
  versions: VersionRow[];
  share: ListPart;
}

export interface RuleWords {
  words: Passage;
  /** Null for a repealed rule. */
  enforcement: Enforcement | null;
}

interface RuleView extends RuleVersionsView, RuleWords {
  /** Every version. `page` is empty for those on this page. */
  listed: (Pick<RuleVersion, "round" | "proposal" | "byModerator"> & {
    ordinal: number;
    page: string;
    action: string;
  })[];
  formerNumbers: string[];
  rulings: PointRow[];
}

interface PlayerView extends PlayerLink {
  /** Null on the pages of earlier proposals and points. */
  player: (Pick<Player, "formerNames" | "standing"> & { score: number; won: boolean; proposals: number }) | null;
  chart: ChartView | null;
  holdings: PlayersHolding[];
  docket: { share: ListPart; rows: DocketRow[] } | undefined;
  ledger: { share: ListPart; rows: ScoreEntry[] } | undefined;
}

interface StateView {
  ofGame: (HoldingLink & { value: string })[];
  columns: HoldingLink[];
  players: (PlayerLink & Pick<Player, "standing"> & { score: number; values: string[] })[];
  secrets: string[];
  kinds: { name: string; link: string; count: number; holdings: string[] }[];
  acts: ActRow[];
}

interface HoldingView {
  name: string;
  rule: string | null;
  /** The game's, or null where each player or thing has one. */
  value: string | null;
  /** Where its owners are things. */
  kind: { name: string; link: string } | null;
  /** The highest first, if it is a number. */
  owners: { name: string; link: string | null; value: string }[];
  /** How many things there was no room for. */
  more: number;
  chart: ChartView | null;
  latest: LatestChanges | null;
}

interface ThingsView {
  name: string;
  rule: string;
  count: number;
  /** A fact has no page of its own. */
  columns: { name: string; link: string | null; isNumber: boolean }[];
  things: { name: string; values: string[] }[];
  share: Pick<ListPart, "earlier" | "later">;
  made: LatestChanges;
}

interface GuideView {
  joining: string;
  actions: ActionView[];
  /** All else that marks make the Speaker keep and do. */
  kept: { text: string; rule: string }[];
  asking: CommandRow[];
  acting: CommandRow[];
  stated: TermView[];
  unstated: TermView[];
}

/** For `templates/site/`. */
export interface SiteViews {
  acts: { acts: ActRow[]; share: Pick<ListPart, "earlier" | "later"> };
  frame: {
    main: string;
    title: string | null;
    template: string;
    mailboxes: string | null;
    policy: string;
    hasHoldings: boolean;
    hasMap: boolean;
  };
  front: FrontView;
  history: { title: string; player: PlayerLink | null; share: ListPart; lines: LedgerRow[]; ofMany: boolean };
  holding: HoldingView;
  "how-to-play": GuideView;
  ledger: { round: number; share: ListPart; lines: LedgerRow[]; earlier: number | null; later: number | null };
  map: MapPageView;
  missing: Record<string, never>;
  player: PlayerView;
  point: { point: PointRow; earlier: number | null; later: number | null };
  proposal: ProposalView;
  propose: { edited: EditorGame; json: string };
  questions: { open: QuestionView[]; waits: WaitsView; closed: QuestionView[]; share: ListPart };
  record: {
    rounds: { round: number; founding: boolean; ended: boolean; mover: PlayerLink | null; docket: DocketRow[] }[];
    pages: { path: string; from: number; to: number }[];
    share: ListPart;
  };
  round: RoundView;
  rule: RuleView;
  "rule-versions": RuleVersionsView;
  rulings: { points: PointView[]; share: ListPart };
  scores: { scores: ScoreRow[]; changedIn: number | null; chart: ChartView | null; former: PlayerLink[] };
  search: { files: string[]; firstRound: number };
  state: StateView;
  statute: {
    parts: RulesetPart<Wording & RuleWords & { id: number; anchor: string; repealed: boolean }>[];
    inForce: number;
    repealed: number;
    withRepealed: boolean;
  };
  things: ThingsView;
}

type PagerLink = { path: string; name: string } | null | false;

/** For `templates/site/parts/`. */
export interface PartViews {
  acts: { acts: ActRow[]; anchored?: boolean };
  cause: { cause: CauseView; each?: number };
  change: { words: Passage };
  chart: { chart: ChartView; label: string };
  "chart-key": { line: number | null };
  commands: { commands: CommandRow[] };
  docket: { rows: DocketRow[] };
  enforcement: { enforcement: Enforcement };
  "latest-changes": LatestChanges;
  ledger: { lines: LedgerRow[]; ofMany?: boolean };
  map: MapView;
  news: { news: Passage[] };
  pager: { label: string; earlier: PagerLink; up?: PagerLink; later: PagerLink };
  point: { point: PointRow };
  question: { question: QuestionView };
  "search-form": Record<string, never>;
  "share-pager": { share: Pick<ListPart, "earlier" | "later">; up?: PagerLink; label: string };
  terms: { terms: TermView[] };
  versions: { versions: VersionRow[] };
}
