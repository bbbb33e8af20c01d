// Reads one file that holds many rules.
import { squash } from "../../rules/marks/find-marks.ts";
import type { Section, Wording } from "../../rules/rule.ts";
import { groupBy } from "../../text/group-by.ts";
import { endsSentence } from "../../text/sentences.ts";
import { openBanners } from "./banners.ts";
import { markContents } from "./contents.ts";
import type { Document } from "./document.ts";
import { type RulesetHeading, readHeading } from "./headings.ts";
import {
  hasContent,
  linesBetween,
  looksLikeTitle,
  type RulesetLine,
  type RulesetText,
  splitRulesetText,
} from "./lines.ts";
import { isBare, isListNumber, type Numbered } from "./numbered-line.ts";
import { numberByHeadings, type RulesetOutline } from "./outline.ts";
import { quotedStart, type Remark, type Remarks, refuseIfAny } from "./remark.ts";
import { cutHistories, unusedNotes } from "./rule-notes.ts";
import { findRuleStarts } from "./rule-starts.ts";
import { type Block, titlesAndTexts, trimBody, unescaped } from "./rule-text.ts";

export interface ImportedRule extends Wording {
  /** What the game's rulekeeper wrote below it about its past. */
  history?: string;
}

/** What was read from one file. */
export interface Volume extends Remarks {
  rules: ImportedRule[];
  sections: Section[];
  /** The lines that each rule came from, by its number. */
  blocks: Map<string, Block>;
}

export function emptyVolume({ path, converted }: Pick<Document, "path" | "converted">): Volume {
  return { path, converted, rules: [], sections: [], blocks: new Map(), leftOut: [], toCheck: [] };
}

function readRulesetText(document: Document): RulesetText {
  const page = splitRulesetText(document);
  if (!page.exported) {
    markContents(page.lines);
    openBanners(page.lines);
  }
  return page;
}

/** The numbers of the rules that a file plainly holds. A list that counts from 1 may be part of one rule. */
export function numberedRulesIn(document: Document): string[] {
  return findRuleStarts(readRulesetText(document), [])
    .filter((start) => !isBare(start) || !isListNumber(start.number))
    .map(({ number }) => number);
}

/** Rules that have headings but no numbers are numbered on from `highest`, the last number in earlier volumes. */
export function parseVolume(document: Document, highest: number): Volume {
  const page = readRulesetText(document);
  const volume = emptyVolume(document);
  const { starts, headings } = findOutline(page, highest, volume.toCheck);
  const blocks = cutIntoBlocks(page, starts, headings, volume.leftOut);
  takeRules(volume, page, blocks);
  placeSections(volume, headings, blocks, page);
  return volume;
}

export function takeRules(volume: Volume, page: RulesetText, blocks: readonly Block[]): void {
  if (!page.exported) {
    cutHistories(blocks);
    volume.leftOut.push(...unusedNotes(blocks));
    volume.toCheck = [...volume.toCheck, ...blocks.flatMap(strayHeading)];
  }
  const problems: Remark[] = [];
  for (const { block, title, text } of titlesAndTexts(blocks, page)) {
    const { number, line } = block.start;
    const earlier = volume.blocks.get(number)?.start.line;
    if (!text) volume.leftOut.push({ line: line.at, says: `Rule ${number} has no text.` });
    else if (earlier) {
      const where = volume.converted
        ? `at ${quotedStart(line.words)}, and also earlier`
        : `here, and also on line ${earlier.at}`;
      const fix = "Give one of them another number or, if it is part of a rule's text, indent it.";
      problems.push({ line: line.at, says: `Rule ${number} begins ${where}. ${fix}` });
    } else {
      const { immutable, history } = block;
      volume.blocks.set(number, block);
      volume.rules.push({ number, title: title && squash(title), text, immutable, ...(history && { history }) });
    }
  }
  refuseIfAny(volume, problems);
}

function findOutline(page: RulesetText, highest: number, toCheck: Remark[]): RulesetOutline {
  const doubts: Remark[] = [];
  const starts = findRuleStarts(page, doubts);
  const byHeadings = numberByHeadings(page, starts, highest);
  if (!byHeadings) {
    toCheck.push(...doubts);
    return { starts, headings: findHeadings(page, starts) };
  }
  const says =
    "The rules have headings but no numbers, so each is numbered by its place, as listed above. " +
    'To choose the numbers, start each heading as "Rule 101 - Title".';
  toCheck.push({ line: byHeadings.starts[0]?.line.at ?? 1, says });
  return byHeadings;
}

/** From the last line up, since a plain line is a heading only where rules come next. */
function findHeadings(page: RulesetText, starts: readonly Numbered[]): RulesetHeading[] {
  const startLines = new Set(starts.map(({ line }) => line));
  const ruleLevel = starts[0]?.line.level || Infinity;
  const headings: RulesetHeading[] = [];
  let aboveRules = true;
  for (const line of page.lines.toReversed()) {
    if (!hasContent(line) || (line.kind === "code" && aboveRules)) continue;
    const isStart = startLines.has(line);
    const heading: RulesetHeading | null =
      isStart || line.level > ruleLevel ? null : readHeading(page, line, aboveRules);
    if (heading) headings.push(heading);
    aboveRules = isStart || heading !== null;
  }
  return headings.reverse();
}

interface PlacedBlock extends Block {
  under: RulesetHeading | null;
}

function cutIntoBlocks(
  page: RulesetText,
  starts: Numbered[],
  headings: RulesetHeading[],
  leftOut: Remark[],
): PlacedBlock[] {
  const cuts = [...starts, ...headings].sort((a, b) => a.line.at - b.line.at);
  const leaveOut = (lines: RulesetLine[]): void => {
    const [first, ...others] = trimBody(lines);
    if (first)
      leftOut.push({ line: first.at, last: others.at(-1)?.at, says: `${quotedStart(first.words)} is in no rule.` });
  };
  leaveOut(page.lines.slice(0, (cuts[0]?.line.at ?? 1) - 1));

  const blocks: PlacedBlock[] = [];
  let under: RulesetHeading | null = null;
  let status: RulesetHeading | null = null;
  for (const [index, cut] of cuts.entries()) {
    const next = cuts[index + 1];
    // In exported plain text, the ruler above a section's heading belongs to that heading and not to the rule above it.
    const isAboveBanner = page.exported && !page.markdown && next && !("rest" in next);
    const lines = linesBetween(cut.line, isAboveBanner ? next.line.above : next?.line);
    if ("rest" in cut) {
      if (cut === starts.at(-1) && !page.exported) leaveOut(lines.splice(footerAt(cut, lines)).slice(1));
      const immutable = cut.immutable ?? status?.immutable ?? false;
      blocks.push({ start: cut, body: trimBody(lines, page.exported), immutable, under });
    } else {
      under = cut;
      if (cut.immutable !== null || (status && endsStatus(status, cut))) status = cut;
      leaveOut(lines);
    }
  }
  return blocks;
}

/** Where a ruler or a signature's dashes end the last rule's text. */
function footerAt({ rest }: Numbered, lines: RulesetLine[]): number {
  const textAt = endsSentence(rest) ? -1 : lines.findIndex(hasContent);
  const found = lines.findIndex(({ kind, words }, index) => {
    const freeRuler = kind === "ruler" && lines[index - 1]?.kind === "blank" && lines[index + 1]?.kind === "blank";
    return index > textAt && (freeRuler || words === "--");
  });
  return found < 0 ? lines.length : found;
}

/** "Immutable Rules" applies to the rules below it, as far as the next heading of the same rank. */
function endsStatus(status: RulesetHeading, next: RulesetHeading): boolean {
  if (status.line.level > 0) return next.line.level > 0 && next.line.level <= status.line.level;
  return status.number !== null && next.number !== null && !next.number.startsWith(`${status.number}.`);
}

/** A few bare words at a rule's end may be the heading of the rules below. */
function strayHeading({ start, body }: Block): Remark[] {
  const [gap, last] = [body.at(-2), body.at(-1)];
  if (gap?.kind !== "blank" || !last || !looksLikeTitle(last.words) || !/^\p{Lu}[\p{L} ]*$/u.test(last.words))
    return [];
  const says = `${quotedStart(last.words)} is read as the end of Rule ${start.number}. If it is a heading, underline it.`;
  return [{ line: last.at, says }];
}

function prefixesOf(number: string): string[] {
  const parts = number.split(".");
  return parts.map((_, index) => parts.slice(0, index + 1).join("."));
}

/** A heading with no number is given one, such as 1.2, if the rules under it are all those of section 1.2. */
function placeSections(
  volume: Volume,
  headings: RulesetHeading[],
  blocks: PlacedBlock[],
  { markdown, exported }: RulesetText,
): void {
  const rulesUnder = groupBy(blocks, ({ under }) => under);
  const prefixes = blocks.flatMap(({ start }) => prefixesOf(start.number));
  /** One entry for each rule whose number starts with the key. */
  const rulesWithin = groupBy(prefixes, (prefix) => prefix);
  const impliedNumber = (heading: RulesetHeading): string | undefined => {
    if (heading.immutable !== null || isDocumentTitle(heading, headings, blocks)) return undefined;
    const own = (rulesUnder.get(heading) ?? []).map(({ start }) => prefixesOf(start.number));
    const shared = own[0]?.slice(0, -1).findLast((prefix) => own.every((ofRule) => ofRule.includes(prefix)));
    return shared && rulesWithin.get(shared)?.length === own.length ? shared : undefined;
  };

  const titled = new Set<string>();
  for (const heading of headings) {
    if (exported && heading.number === null) continue;
    const number = heading.number ?? impliedNumber(heading);
    if (number && rulesWithin.has(number) && !titled.has(number) && heading.title.length <= 200) {
      titled.add(number);
      volume.sections.push({ number, title: squash(markdown ? unescaped(heading.title) : heading.title) });
    } else if (heading.immutable === null && !heading.line.isContents) {
      const says = `${quotedStart(heading.line.words)} is a heading. Only one with a number such as 1.2, over Rules 1.2.1 and on, is kept.`;
      volume.leftOut.push({ line: heading.line.at, says });
    }
  }
}

function isDocumentTitle(heading: RulesetHeading, headings: RulesetHeading[], [first]: PlacedBlock[]): boolean {
  return (
    heading === headings[0] &&
    heading.line.at < (first?.start.line.at ?? 0) &&
    (headings.length === 1 || /\b(?:rules|ruleset|nomic)\b/i.test(heading.title))
  );
}
