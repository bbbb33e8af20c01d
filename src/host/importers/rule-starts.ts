import { compareNumbers } from "../../rules/rule.ts";
import { groupBy } from "../../text/group-by.ts";
import { startsWithCapital } from "../../text/words.ts";
import { readHeading } from "./headings.ts";
import {
  isUnderlined,
  isWords,
  linesBetween,
  looksLikeTitle,
  type RulesetLine,
  type RulesetText,
  wordsBelow,
} from "./lines.ts";
import { isBare, isProse, type Numbered, readNumbered } from "./numbered-line.ts";
import { quotedStart, type Remark } from "./remark.ts";

/**
 * Finds the lines on which rules begin. A file's rules mostly begin in one way, and a line that begins so is a rule.
 * A line that only resembles them is a rule if its number is new and falls in order, and the report says so.
 */
export function findRuleStarts(page: RulesetText, toCheck: Remark[]): Numbered[] {
  const numbered = withoutOpeningList(page.lines.flatMap((line) => readNumbered(line, page.exported) ?? []));
  const notSections = numbered.filter((one, index) => !isSectionHeading(one, numbered[index + 1]));
  const candidates = withoutLists(notSections, toCheck);
  const layout = usualLayout(page, candidates);
  if (!layout) return [];
  const sure = candidates.filter((one) => isUsual(one, layout));
  const taken = new Set(sure.map(({ number }) => number));

  const starts: Numbered[] = [];
  let sureSoFar = 0;
  for (const one of candidates) {
    if (one === sure[sureSoFar]) {
      starts.push(one);
      sureSoFar++;
      continue;
    }
    const [before, after] = [starts.at(-1), sure[sureSoFar]];
    if (taken.has(one.number) || isProse(one)) continue;
    // A "1." above the first rule, and in another style, starts some other list, such as one of the players.
    if (!before && one.number === "1" && one.style !== layout.style && after?.number !== "2") continue;
    const inOrder = areInOrder(before, one) && areInOrder(one, after) && !isWrappedFigure(one, before);
    const quoted = quotedStart(one.line.words);
    const looksLikeRule = resembles(page, one, layout);
    if (looksLikeRule && inOrder && !page.exported && (one.labelled || !layout.labelled)) {
      starts.push(one);
      taken.add(one.number);
      const says = `${quoted} is set out unlike the other rules, but is read as Rule ${one.number}.`;
      if (layout.spaced || one.separator !== layout.separator) toCheck.push({ line: one.line.at, says });
    } else if (
      before &&
      (inOrder || (looksLikeRule && one.labelled === layout.labelled)) &&
      !readHeading(page, one.line, false)
    ) {
      const says = `${quoted} is read as part of Rule ${before.number}. If it is a rule, set it out as the others are.`;
      toCheck.push({ line: one.line.at, says });
    }
  }
  return starts;
}

function areInOrder(low: Numbered | undefined, high: Numbered | undefined): boolean {
  return !low || !high || compareNumbers(low.number, high.number) < 0;
}

/** A year or a sum that a line break has cut from its sentence. */
function isWrappedFigure(one: Numbered, before: Numbered | undefined): boolean {
  return one.line.follows === "words" && Number(one.number) > 10 * (Number(before?.number) + 1);
}

/** A list such as "Things to set up" counts from 1 above the heading of the rules, which then start at 100 or more. */
function withoutOpeningList(numbered: Numbered[]): Numbered[] {
  const length = numbered.findIndex((one, index) => !isBare(one) || one.number !== String(index + 1));
  const [last, next] = [numbered[length - 1], numbered[length]];
  if (!last || !next || !(Number(next.number) >= length + 50)) return numbered;
  const headsRules = ({ words }: RulesetLine): boolean => looksLikeTitle(words) && /\brules(?:et)?\b/i.test(words);
  const isAboveRules = linesBetween(last.line, next.line).some(headsRules);
  let heading = numbered[0]?.line.above;
  while (heading && !isWords(heading)) heading = heading.above;
  return isAboveRules && heading && !headsRules(heading) ? numbered.slice(length) : numbered;
}

/** "1.2 Voting" above Rule 1.2.1, or "## 2. Voting" directly above Rule 201. */
function isSectionHeading(one: Numbered, next: Numbered | undefined): boolean {
  if (one.line.isBanner) return !one.labelled;
  if (one.labelled || !next || !looksLikeTitle(one.title ?? one.rest)) return false;
  const styled = one.style !== next.style ? one.style !== "plain" : isUnderlined(one.line);
  const empty = wordsBelow(one.line) === next.line;
  if (next.number.startsWith(`${one.number}.`)) return empty || styled;
  const runsOn = one.rest !== "" && next.line.follows === "words";
  return empty && styled && !runsOn && next.number !== "1";
}

/** Leaves out the items of a list inside a rule, which start again from 1, and clauses such as 7.1 in "Rule 7". */
function withoutLists(numbered: Numbered[], toCheck: Remark[]): Numbered[] {
  const kept: Numbered[] = [];
  let item: Numbered | null = null;
  for (const [index, one] of numbered.entries()) {
    const [rule, next] = [kept.at(-1), numbered[index + 1]];
    if (!rule || one.labelled || one.style === "heading") {
      kept.push(one);
      if (one.line.follows !== "words") item = null;
    } else if (rule.labelled && one.number.startsWith(`${rule.number}.`)) item = null;
    else if (one.number === "1" && opensList(rule, one, next)) item = one;
    else if (item && continuesList(rule, item, one, next, toCheck)) item = one;
    else if (!item || one.line.indent <= item.line.indent) {
      kept.push(one);
      if (one.line.follows === "break") item = null;
    }
  }
  return kept;
}

function isAlike(a: Numbered, b: Numbered): boolean {
  const aligned = Math.abs(a.line.indent - b.line.indent) <= 1;
  return a.labelled === b.labelled && a.style === b.style && a.separator === b.separator && aligned;
}

function opensList(rule: Numbered, one: Numbered, next: Numbered | undefined): boolean {
  if (!isAlike(rule, one)) return true;
  const above = linesBetween(rule.line, one.line).findLast(isWords);
  // Rules whose numbers start again must be refused as duplicates, and not folded into the rule above them.
  if (above && (above.level > 0 || /mutable(?: rules)?[:*_]*$/i.test(above.words))) return false;
  if (rule.number === "0") return (above ?? rule.line).words.endsWith(":");
  return rule.number !== "1" || next?.number === "2";
}

/** After Rule 2 and its items 1 and 2, a "3." may be the next item or the next rule. */
function continuesList(
  rule: Numbered,
  item: Numbered,
  one: Numbered,
  next: Numbered | undefined,
  toCheck: Remark[],
): boolean {
  if (!isAlike(item, one)) return false;
  const number = Number(one.number);
  if (number !== Number(item.number) + 1) return number === 1 || one.line.indent > rule.line.indent + 1;
  if (!isAlike(rule, one) || number <= Number(rule.number)) return true;
  if (next && next.number !== "1" && Number(next.number) <= number) return true;
  const spaced = [rule, item].some(({ line }) => line.follows === "break");
  if (spaced && one.line.follows !== "break") return true;
  if (item.line.follows === "break" || one.line.follows !== "break") {
    const says = `${quotedStart(one.line.words)} is read as Rule ${number}. If it belongs to the list above it, indent that list.`;
    toCheck.push({ line: one.line.at, says });
  }
  return false;
}

interface Layout extends Pick<Numbered, "labelled" | "style" | "separator"> {
  indent: number;
  /** Whether a blank line comes before a rule. */
  spaced: boolean;
}

/** A bare number starts many a line that is no rule, so it counts for less. */
function weightOf({ labelled, style, line }: Numbered): number {
  return (labelled ? 3 : 1) * (style === "plain" ? 1 : 3) * (line.follows === "words" ? 0.25 : 1);
}

/** Groups the lines by their key, and gives the group that has the most weight. The earlier group wins a tie. */
function commonest(all: readonly Numbered[], keyOf: (one: Numbered) => unknown): Numbered[] {
  const total = (group: Numbered[]): number => group.reduce((sum, one) => sum + weightOf(one), 0);
  return [...groupBy(all, keyOf).values()].sort((a, b) => total(b) - total(a))[0] ?? [];
}

function usualLayout({ exported, markdown }: RulesetText, candidates: Numbered[]): Layout | null {
  if (exported) {
    return { labelled: true, style: markdown ? "heading" : "plain", separator: "-", indent: 0, spaced: true };
  }
  const openers = candidates.filter((one) => !isProse(one));
  const alike = commonest(openers, ({ labelled, style }) => `${labelled} ${style}`);
  const [model, ...later] = alike;
  if (!model) return null;
  const countAfter = (what: RulesetLine["follows"]): number => later.filter(({ line }) => line.follows === what).length;
  return {
    labelled: model.labelled,
    style: model.style,
    separator: commonest(alike, ({ separator }) => separator)[0]?.separator ?? "",
    indent: commonest(alike, ({ line }) => line.indent)[0]?.line.indent ?? 0,
    spaced: countAfter("break") > 0 && countAfter("break") >= countAfter("stop"),
  };
}

function isUsual(one: Numbered, layout: Layout): boolean {
  if (one.labelled !== layout.labelled || one.style !== layout.style || isProse(one)) return false;
  if (one.style === "heading") return true;
  const untitled = one.labelled && (one.separator === "" || (layout.separator === "" && one.separator === "-"));
  const placed = one.line.follows === "break" || (one.line.follows === "stop" && !layout.spaced);
  return placed && one.line.indent <= layout.indent + 1 && (one.separator === layout.separator || untitled);
}

const LEADS_ON = /(?:,|\b(?:rules?|section|proposal|see|of|in|to|by|under|than|and|or|with|from|is|at|least|most))$/i;

function resembles(page: RulesetText, one: Numbered, layout: Layout): boolean {
  if (one.line.follows === "break") return one.labelled || one.separator !== " " || layout.separator === " ";
  const above = one.line.follows === "words" ? one.line.above : undefined;
  const isTitle = looksLikeTitle(one.rest) && startsWithCapital(one.line.below?.words ?? "");
  const runsOn =
    above &&
    !isTitle &&
    one.separator !== "" &&
    LEADS_ON.test(above.words.slice(-20)) &&
    !readHeading(page, above, true);
  return !runsOn && one.labelled === layout.labelled && one.separator === layout.separator;
}
