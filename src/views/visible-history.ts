import type { PastAct } from "../game/holdings/acts.ts";
import type { Proposal } from "../game/proposal.ts";
import type { Game, RecordedPoint } from "../game/state.ts";
import type { Question, Wait } from "../game/timing/state.ts";
import type { Owner } from "../rules/marks/owner.ts";
import type { History, Hit, LedgerEntry, NewsEntry, Round, RuleVersion } from "../store/history.ts";
import type { LedgerFilter, LedgerLine, RoundSeed } from "../store/holding-history.ts";
import type { Mask } from "./addresses.ts";
import { oldestOpenRound } from "./secret-ballots.ts";
import { seesAs, type Viewer } from "./viewer.ts";
import { maySee, untoldNews, type VisibleProposal, withoutSecrets } from "./visible-game.ts";
import { visibleQuestion, withoutSecretValues } from "./visible-timing.ts";

export type { Hit, LedgerEntry, LedgerLine, NewsEntry, Round, RuleVersion };

/** The game's past as one viewer may read it. A query of `History` reaches a report only by being listed here. */
export class VisibleHistory {
  readonly #history: History;
  readonly #game: Game;
  readonly #viewer: Viewer;
  readonly #mask: Mask;

  constructor(history: History, game: Game, viewer: Viewer, mask: Mask) {
    this.#history = history;
    this.#game = game;
    this.#viewer = viewer;
    this.#mask = mask;
  }

  #proposal(proposal: Proposal | null): VisibleProposal | null {
    if (!proposal || !maySee(this.#viewer, proposal)) return null;
    return this.#mask(withoutSecrets(this.#game, proposal, this.#viewer));
  }

  /** Null too where it is somebody else's and not published. */
  proposal(number: number): VisibleProposal | null {
    return this.#proposal(this.#history.proposal(number));
  }

  *allProposals(): Iterable<VisibleProposal> {
    for (const proposal of this.#history.allProposals()) {
      const visible = this.#proposal(proposal);
      if (visible) yield visible;
    }
  }

  round(round: number): Round | null {
    return this.#history.round(round);
  }

  /** Oldest first. */
  versionsOf(rule: number): RuleVersion[] {
    return this.#history.versionsOf(rule).map(this.#mask);
  }

  versionsMadeIn(round: number): RuleVersion[] {
    return this.#history.versionsMadeIn(round).map(this.#mask);
  }

  versionsMadeBy(proposal: number): RuleVersion[] {
    return this.#history.versionsMadeBy(proposal).map(this.#mask);
  }

  versionBefore(proposal: number, rule: number): RuleVersion | null {
    const version = this.#history.versionBefore(proposal, rule);
    return version && this.#mask(version);
  }

  /** The last version of every rule, repealed or not, at the end of a round. */
  latestVersions(round: number): RuleVersion[] {
    return this.#history.latestVersions(round).map(this.#mask);
  }

  /** The id of the rule that has this number, or else of the last one that had it. */
  ruleNumbered(number: string): number | null {
    return this.#history.ruleNumbered(number);
  }

  lastRepealed(number: string): RuleVersion | null {
    return this.#mask(this.#history.lastRepealed(number));
  }

  ledgerOf(player: number): LedgerEntry[] {
    return this.#history.ledgerOf(player).map(this.#mask);
  }

  /** Lines of the ledger, oldest first. None is of a secret holding. */
  ledger(filter: LedgerFilter): LedgerLine[] {
    return this.#history.holdings.ledger(filter).map(this.#mask);
  }

  /** A number as each round in which it changed left it, oldest first. Null where it had ended. */
  valuesOverTime(owner: Owner, holding: string): { round: number; value: number | null }[] {
    return this.#history.holdings.valuesOverTime(owner, holding);
  }

  actsFrom(first: number, take?: number): PastAct[] {
    return this.#history.holdings.actsFrom(first, take).map(this.#mask);
  }

  actsWithDiceIn(round: number): PastAct[] {
    return this.#history.holdings.actsWithDiceIn(round).map(this.#mask);
  }

  actsForModerator(since: number, most: number): { acts: PastAct[]; count: number } {
    return this.#mask(this.#history.holdings.actsForModerator(since, most));
  }

  diceOf(round: number): RoundSeed | null {
    return this.#history.holdings.diceOf(round);
  }

  /** Open or closed. */
  question(number: number): Question | null {
    const question = this.#game.timing.questions[number] ?? this.#history.timing.closedQuestion(number);
    return question && this.#mask(visibleQuestion(question, this.#viewer));
  }

  closedQuestions(skip: number, take: number): Question[] {
    const questions = this.#history.timing.closedQuestions(skip, take);
    return questions.map((question) => this.#mask(visibleQuestion(question, this.#viewer)));
  }

  /** The first waits to end, and how many there are: the viewer's own if that is `subject`, and else all that are no secret. */
  waits(subject: number | null, most: number): { waits: Wait[]; count: number } {
    const { timing } = this.#history;
    const others = this.#viewer === "export" ? "all" : "open";
    const filter = subject !== null && seesAs(this.#viewer, subject) ? { subject } : others;
    return {
      waits: timing.waits(filter, most).map(withoutSecretValues).map(this.#mask),
      count: timing.countWaits(filter),
    };
  }

  /** What each player gained in a round, by id. */
  gainsIn(round: number): Map<number, number> {
    return this.#history.gainsIn(round);
  }

  /** An appeal is as secret as any other proposal until it is published. */
  #point(point: RecordedPoint): RecordedPoint {
    const isSecret = point.appeal !== null && this.proposal(point.appeal) === null;
    return this.#mask(isSecret ? { ...point, appeal: null } : point);
  }

  point(number: number): RecordedPoint | null {
    const point = this.#history.point(number);
    return point && this.#point(point);
  }

  allPoints(): RecordedPoint[] {
    return this.#history.allPoints().map((point) => this.#point(point));
  }

  rulingsCiting(rule: number): RecordedPoint[] {
    return this.#history.rulingsCiting(rule).map((point) => this.#point(point));
  }

  ruleNumberedWhenRaised(point: number, number: string): number | null {
    return this.#history.ruleNumberedWhenRaised(point, number);
  }

  /** Those of the entries that can be told by now. `earlier` is what came before them while a vote was open. */
  #told(entries: readonly NewsEntry[], earlier: readonly NewsEntry[] = []): NewsEntry[] {
    if (entries.length === 0 || this.#viewer === "export") return [...entries];
    const since = oldestOpenRound(this.#game);
    const recent = [...earlier, ...entries].filter(({ round, news }) => round >= since || "proposal" in news);
    const untold = untoldNews(
      this.#game,
      recent.map(({ news }) => news),
    );
    return entries.filter(({ news }) => !untold.has(news)).map(this.#mask);
  }

  newsIn(round: number): NewsEntry[] {
    const earlier: NewsEntry[] = [];
    for (let past = oldestOpenRound(this.#game); past < round; past++) earlier.push(...this.#history.newsIn(past));
    return this.#told(this.#history.newsIn(round), earlier);
  }

  newsAbout(proposal: number): NewsEntry[] {
    return this.#told(this.#history.newsAbout(proposal));
  }

  allNews(): NewsEntry[] {
    return this.#told(this.#history.allNews());
  }

  /** Only published proposals are indexed. */
  search(words: string, limit: number): { rules: Hit[]; proposals: Hit[] } {
    return this.#mask(this.#history.search(words, limit));
  }
}
