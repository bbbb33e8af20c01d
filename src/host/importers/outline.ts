import { hasStop, STOPS } from "../../text/sentences.ts";
import { startsInLowerCase } from "../../text/words.ts";
import { type RulesetHeading, statusIn } from "./headings.ts";

import {
  hasColumns,
  isInCapitals,
  isUnderlined,
  linesBetween,
  looksLikeTitle,
  type RulesetLine,
  type RulesetText,
  wordsBelow,
} from "./lines.ts";
import { impliedStart, isBare, isProse, type Numbered, readNumbered } from "./numbered-line.ts";

/** Where a ruleset's rules and sections begin. */
export interface RulesetOutline {
  starts: Numbered[];
  headings: RulesetHeading[];
}

interface Entry {
  line: RulesetLine;
  title: string;
  /** Lower is further out. */
  rank: number;
  hasText: boolean;
}

const QUOTED_SENTENCE = new RegExp(`[${STOPS}]["”)]$`);
const RULES_FOLLOW = /^(?:the )?(?:(?:initial|current) )?rules(?:et)?$/i;
const BOLD_LINE = /^(\*\*|__)(?<title>[^*_]+?)[.:]?\1:?$/;
const OWN_STATUS = /\s*[([](im)?mutable[)\]]$/i;

/**
 * Reads a ruleset whose rules have headings but no numbers, and numbers them by their place, as a wiki's table of
 * contents does. Null where the rules have numbers of their own, which `starts` holds.
 */
export function numberByHeadings(
  page: RulesetText,
  starts: readonly Numbered[],
  highest: number,
): RulesetOutline | null {
  if (page.exported || !starts.every(isBare)) return null;
  const entries = findEntries(page);
  if (entries.filter(({ hasText }) => hasText).length < 2) return null;
  if (starts.length > 0 && !hasOnlyLists(page, entries)) return null;

  const outline: RulesetOutline = { starts: [], headings: [] };
  const open: { rank: number; number: string; children: number }[] = [];
  let outermost = highest;
  for (const [index, { line, title, rank, hasText }] of entries.entries()) {
    while ((open.at(-1)?.rank ?? -1) >= rank) open.pop();
    const status = statusIn(title);
    const hasChildren = (entries[index + 1]?.rank ?? -1) > rank;
    const isDocumentTitle = index === 0 && entries.every((other, at) => at === 0 || other.rank > rank);
    const isOnlyALabel = !hasText && (RULES_FOLLOW.test(title) || (!hasChildren && line.level === 0));
    if (isDocumentTitle || isOnlyALabel || status !== null || line.isContents) {
      outline.headings.push({ line, number: null, title, immutable: status });
      continue;
    }
    const parent = open.at(-1);
    const number = parent ? `${parent.number}.${++parent.children}` : String(++outermost);
    open.push({ rank, number, children: 0 });
    const ownStatus = OWN_STATUS.exec(title);
    const immutable = ownStatus && ownStatus[1] !== undefined;
    if (hasChildren && !hasText) outline.headings.push({ line, number, title, immutable: null });
    else outline.starts.push(impliedStart(line, { number, title: title.replace(OWN_STATUS, ""), immutable }));
  }
  return outline;
}

/** Tries three ways of marking headings, the surest first, and takes the first that finds at least two. */
function findEntries({ lines }: RulesetText): Entry[] {
  const found = [markedUp(lines), stressed(lines), shortLines(lines)].find(({ length }) => length >= 2) ?? [];
  const headingLines = new Set(found.map(({ line }) => line));
  return found.map((entry) => {
    const next = wordsBelow(entry.line);
    const isDescribed = entry.line.isBanner && next?.kind === "code";
    return { ...entry, hasText: next !== undefined && !headingLines.has(next) && !isDescribed };
  });
}

type Found = Omit<Entry, "hasText">;

/** Markdown's two kinds of heading, and a wiki's. */
function markedUp(lines: RulesetLine[]): Found[] {
  if (!lines.some(({ level, kind }) => level > 0 && kind === "words")) return [];
  return lines.flatMap((line) => {
    const underline = isUnderlined(line) ? "=-".indexOf(line.below?.words[0] ?? "") + 1 : 0;
    const rank = line.kind === "words" ? line.level || (looksLikeTitle(line.words) ? underline : 0) : 0;
    return rank > 0 ? { line, title: withoutBold(line.words), rank } : [];
  });
}

function withoutBold(words: string): string {
  return BOLD_LINE.exec(words)?.groups?.title ?? words;
}

/** Banners, underlines, bold type and capitals rank in the order in which they first appear. */
function stressed(lines: RulesetLine[]): Found[] {
  const styles: string[] = [];
  return lines.flatMap((line) => {
    const title = withoutBold(line.words);
    if (line.kind !== "words" || line.follows !== "break" || !isTitle(title)) return [];
    const style =
      (line.isBanner && "banner") ||
      (isUnderlined(line) && line.below?.words[0]) ||
      (title !== line.words && "bold") ||
      (isInCapitals(title) && "capitals");
    if (!style) return [];
    if (!styles.includes(style)) styles.push(style);
    return { line, title, rank: styles.indexOf(style) };
  });
}

/** Short lines between paragraphs, as in text copied from a web page. A title right above another is a section's. */
function shortLines(lines: RulesetLine[]): Found[] {
  const titles = new Set<RulesetLine | undefined>();
  for (const line of lines) {
    if (line.kind !== "words" || !isTitle(line.words) || line.words.split(" ").length > 8) continue;
    const startsAfresh = line.follows !== "words" || titles.has(line.above);
    const next = wordsBelow(line);
    if (startsAfresh && next && !startsInLowerCase(next.words)) titles.add(line);
  }
  const found = lines.filter((line) => titles.has(line));
  // With no sentence below any of them, they are only a list.
  if (!found.some((line) => hasStop(wordsBelow(line)?.words ?? ""))) return [];
  const isAboveTitle = (line: RulesetLine): boolean => titles.has(wordsBelow(line));
  const hasSections = found.slice(1).some(isAboveTitle);
  return found.map((line) => ({
    line,
    title: line.words,
    rank: isAboveTitle(line) && (hasSections || line === found[0]) ? 0 : 1,
  }));
}

function isTitle(words: string): boolean {
  return looksLikeTitle(words) && /^["“]?\p{Lu}/u.test(words) && !hasColumns(words) && !QUOTED_SENTENCE.test(words);
}

/** Whether the numbered lines are lists within rules: each counts from 1, and most headings have prose instead. */
function hasOnlyLists({ lines }: RulesetText, entries: Entry[]): boolean {
  const itemsIn = (part: RulesetLine[]): Numbered[] =>
    part.flatMap((line) => readNumbered(line) ?? []).filter((one) => !isProse(one));
  if (itemsIn(lines.slice(0, (entries[0]?.line.at ?? 1) - 1)).length > 0) return false;
  let [lists, prose] = [0, 0];
  for (const [index, { line, title, hasText }] of entries.entries()) {
    if (!hasText || line.isContents) continue;
    const first = itemsIn(linesBetween(line, entries[index + 1]?.line)).find(
      (one) => one.line.follows !== "words" || one.number === "1" || one.line === line.below,
    );
    if (first && (first.number !== "1" || statusIn(title) !== null || /\brules(?:et)?$/i.test(title))) return false;
    if (first?.line === wordsBelow(line)) lists++;
    else prose++;
  }
  return prose >= 2 && prose > lists;
}
