import { nameOf, nameOrNull } from "../../game/people.ts";
import type { Game, RecordedPoint } from "../../game/state.ts";
import { lastEndedRound } from "../../game/state.ts";
import { inOrder, type Section, type Wording } from "../../rules/rule.ts";
import { TERM_NAMES, type TermName } from "../../rules/term-table.ts";
import { inEffect, type Stated, shadowed } from "../../rules/terms.ts";
import { type DiffPart, wordDiff } from "../../rules/word-diff.ts";
import type { Visible } from "../../views/visible.ts";
import type { VisibleProposal } from "../../views/visible-game.ts";
import type { RuleVersion } from "../../views/visible-history.ts";
import { sayRound } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { sideEffects } from "./change-view.ts";
import { type Enforcement, enforcementOf } from "./mark-words.ts";
import { sayCount } from "./result-view.ts";

export interface RulesetPart<Rule> {
  /** The titled sections that begin here, outermost first. */
  sections: Section[];
  /** Whether these rules are in no section, though others are. They come last, under a heading of their own. */
  outside: boolean;
  rules: Rule[];
}

/**
 * Puts rules in order, and each section's title before the first rule in it. Where a section goes on after one of its
 * subsections, its title is given again, so that no rule stands under a heading that is not its own.
 */
export function bySection<Rule extends Wording>(
  sections: readonly Section[],
  rules: readonly Rule[],
): RulesetPart<Rule>[] {
  const outermostFirst = inOrder(sections);
  const parts: RulesetPart<Rule>[] = [];
  const outside: Rule[] = [];
  let open: Section[] = [];
  for (const rule of inOrder(rules)) {
    const around = outermostFirst.filter(({ number }) => `${rule.number}.`.startsWith(`${number}.`));
    if (around.length === 0) {
      outside.push(rule);
      continue;
    }
    if (around.at(-1) !== open.at(-1)) {
      const opened = around.filter((section) => !open.includes(section));
      parts.push({ sections: opened.length > 0 ? opened : around.slice(-1), outside: false, rules: [] });
    }
    parts.at(-1)?.rules.push(rule);
    open = around;
  }
  return outside.length > 0 ? [...parts, { sections: [], outside: parts.length > 0, rules: outside }] : parts;
}

export interface RulesetView {
  /** "Week 3", where it is the ruleset at the end of a past week or turn. */
  asOf: string | null;
  parts: RulesetPart<Wording>[];
}

export function rulesetView(source: Visible, round: number | null = null): RulesetView {
  const { game, history } = source;
  const past = round !== null && round <= lastEndedRound(game);
  const rules = past ? history.latestVersions(round).filter(({ repealed }) => !repealed) : Object.values(game.rules);
  return { asOf: past ? sayRound(source, round) : null, parts: bySection<Wording>(game.sections, rules) };
}

export interface VersionView extends RuleVersion {
  /** "Amended". */
  action: string;
  /** "Turn 30". */
  when: string;
  author: string | null;
  /** "Carried 5 aye · 0 nay", or that the rule repealed itself. */
  carried: string | null;
  /** What the moderator had to do with it, if anything. */
  moderator: string | null;
  /** Why the moderator made it. */
  reason: string | null;
  /** What changed apart from the text. */
  also: string[];
  /** Null for the first version, and where the words stayed as they were. */
  diff: DiffPart[] | null;
}

/** A rule as its last version has it. */
export interface RuleView extends RuleVersion {
  /** Null for a repealed rule. */
  enforcement: Enforcement | null;
  /** Newest first. */
  versions: VersionView[];
  rulings: PointView[];
}

export function ruleView(source: Visible, id: number): RuleView {
  const versions = source.history.versionsOf(id);
  const last = versions.at(-1);
  if (!last) throw new Error(`There is no rule with the id ${id}`);
  return {
    ...last,
    enforcement: last.repealed ? null : enforcementOf(source.game, last),
    versions: versions.map((_, index) => versionView(source, versions, index)).reverse(),
    rulings: source.history.rulingsCiting(id).map((point) => pointView(source, point)),
  };
}

/** "Amended". */
export function sayVersionKind(version: RuleVersion, previous: RuleVersion | undefined): string {
  if (!previous) return say("change", "enacted");
  if (previous.repealed) return say("change", "re-enacted");
  const transmuted = previous.immutable !== version.immutable && previous.text === version.text;
  return say("change", version.repealed ? "repealed" : transmuted ? "transmuted" : "amended");
}

/** `versions` are all of one rule's, oldest first. */
export function versionView(source: Visible, versions: readonly RuleVersion[], index: number): VersionView {
  const [version, previous] = [versions[index], versions[index - 1]];
  if (!version) throw new Error(`A rule has no version ${index + 1}`);
  const { text, repealed, round, byModerator } = version;
  const proposal = version.proposal === null ? null : source.history.proposal(version.proposal);
  const reworded = previous !== undefined && previous.text !== text;
  const lapsed = repealed && !proposal && !byModerator ? say("page", "repealed-itself") : null;
  const count = proposal?.result && sayCount(proposal.result);
  return {
    ...version,
    action: sayVersionKind(version, previous),
    when: sayRound(source, round),
    author: proposal && nameOf(source.game, proposal.author),
    carried: count ? say("change", proposal.status === "adopted" ? "carried" : "overturned", { count }) : lapsed,
    moderator: byModerator ? say("change", proposal ? "applied-by-moderator" : "by-moderator") : null,
    reason: byModerator ? reasonFor(source, version, versions.slice(0, index)) : null,
    also: previous ? sideEffects(previous, version) : [],
    diff: reworded ? wordDiff(previous.text, text) : null,
  };
}

/** The reason is kept in the news that was made at the same instant as the version. */
function reasonFor({ history }: Visible, version: RuleVersion, earlier: readonly RuleVersion[]): string | null {
  const numbers = [version.number, earlier.at(-1)?.number];
  const told = history.newsIn(version.round).filter(({ at, news }) => {
    if (at !== version.at) return false;
    if (news.kind === "settled") return news.proposal === version.proposal;
    return news.kind === "rules-edited" && version.proposal === null && news.rules.some((n) => numbers.includes(n));
  });
  // One mail may edit a rule twice.
  const alike = earlier.filter((one) => one.byModerator && one.at === version.at && one.proposal === version.proposal);
  return told[alike.length]?.news.reason ?? null;
}

export interface PointView {
  number: number;
  caller: string;
  when: string;
  text: string;
  /** Null for the moderator. */
  judge: string | null;
  ruling: string | null;
  /** Oldest first. `by` is the proposal, or null for the moderator. */
  overruled: { text: string; judge: string | null; by: number | null }[];
  /** The last appeal against the ruling that stands. */
  appeal: Pick<VisibleProposal, "number" | "status"> | null;
}

export function pointView(source: Visible, point: RecordedPoint): PointView {
  const { number, caller, round, text, judge, ruling, overruled, appeal } = point;
  return {
    number,
    caller: nameOf(source.game, caller),
    when: sayRound(source, round),
    text,
    judge: nameOrNull(source.game, ruling ? ruling.judge : judge),
    ruling: ruling?.text ?? null,
    overruled: overruled.map(({ text, judge, by }) => ({ text, judge: nameOrNull(source.game, judge), by })),
    appeal: appeal === null ? null : source.history.proposal(appeal),
  };
}

export interface TermView {
  name: TermName;
  meaning: string;
  stated: Stated[];
  shadowed: Stated[];
}

export function termViews({ terms }: Game): TermView[] {
  return TERM_NAMES.map((name) => ({
    name,
    meaning: say("term", name),
    stated: inEffect(terms, name),
    shadowed: shadowed(terms, name),
  }));
}
