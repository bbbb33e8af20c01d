import { endsSentence, introduces } from "../../text/sentences.ts";
import { linesBetween, looksLikeTitle, type RulesetLine, wordsAbove } from "./lines.ts";
import { isListNumber, isProse, readNumbered } from "./numbered-line.ts";

/** The top or bottom of a box of one column. A table's has a joint between its columns. */
const BOX_EDGE = /^[/\\+.'`┌└╔╚╭╰][-=─═━]{3,}[/\\+.'┐┘╗╝╮╯]$/;
const BOTTOM_CORNER = /^[\\└╚╰]/;
const BOX_SIDES = /^([|│║┃*#!])(?<inside>.*)\1$/;
const SECTION_LABEL = /^(?:section|chapter|part|article|volume)\s+[\dIVX]/i;
/** A title and a few lines about it. */
const MOST_LINES = 12;

interface Banner {
  top: RulesetLine;
  bottom: RulesetLine;
  /** Its first line is the title. */
  inside: { line: RulesetLine; words: string }[];
}

/**
 * Marks the title of each banner, and takes its frame away. A banner is a title in a box or between two rulers. A
 * rule's own text may end in a box too, so one that is not called a section must also stand just above a rule.
 */
export function openBanners(lines: RulesetLine[]): void {
  const hasNumbers = lines.some((line) => {
    const one = readNumbered(line);
    return one && !isProse(one) && (one.labelled || !isListNumber(one.number));
  });
  let aboveRules = false;
  // From the last line up, since a banner may stand above another.
  for (let line = lines.at(-1); line; line = line.above) {
    const banner: Banner | null = isEdge(line) ? bannerEndingAt(lines, line) : null;
    if (banner && isHeading(banner, aboveRules || !hasNumbers)) {
      open(banner);
      line = banner.top;
      aboveRules = true;
    } else if (line.kind === "words") aboveRules = line.isContents || readNumbered(line) !== null;
  }
}

function isEdge({ kind, words }: RulesetLine): boolean {
  return kind === "ruler" || (kind === "words" && BOX_EDGE.test(words));
}

function bannerEndingAt(lines: RulesetLine[], bottom: RulesetLine): Banner | null {
  const above = lines.slice(Math.max(0, bottom.at - 2 - MOST_LINES), bottom.at - 1);
  const top = above.findLast(isEdge);
  if (top?.kind !== bottom.kind || BOTTOM_CORNER.test(top.words)) return null;
  const between = linesBetween(top, bottom);
  const hasSides = between.every(({ words }) => BOX_SIDES.test(words));
  // Two rulers far apart only set one rule off from the next.
  if (!hasSides && top.kind === "ruler" && between.some(({ kind }) => kind !== "words")) return null;
  const inside = between
    .map((line) => ({ line, words: hasSides ? line.words.slice(1, -1).trim() : line.words }))
    .filter(({ words }) => words);
  return inside.length > 0 ? { top, bottom, inside } : null;
}

function isHeading({ top, inside }: Banner, aboveRules: boolean): boolean {
  const [title, ...description] = inside;
  if (!title || /\S\s{3,}\S|[|│║\t]/.test(title.words)) return false;
  const isBox = top.kind !== "ruler" || title.words !== title.line.words;
  const numbered = readNumbered({ ...title.line, words: title.words });
  if (numbered?.labelled) return isBox && description.length === 0 && top.follows !== "words";
  if (description.some(({ line }) => readNumbered(line)?.labelled)) return false;
  if (SECTION_LABEL.test(title.words) && !/[.,;:]$/.test(title.words)) return true;
  if (!aboveRules || !looksLikeTitle(title.words) || !/\p{L}/u.test(title.words)) return false;
  // A ruler right below a line underlines it, and between dashes a number is more likely a rule's.
  if (top.follows === "words" || (numbered && !isBox)) return false;
  if (description.length > 0 && !isBox && !/^[=═#*]/.test(top.words)) return false;
  const before = wordsAbove(top);
  if (!before) return true;
  const isRuleText = introduces(before.words) || top.indent > before.indent + 1;
  const isAllTheRuleSays = readNumbered(before) !== null && !endsSentence(before.words);
  return !isRuleText && !isAllTheRuleSays;
}

function open({ top, bottom, inside }: Banner): void {
  for (const line of [top, ...linesBetween(top, bottom), bottom])
    Object.assign(line, { kind: "blank", raw: "", words: "", level: 0 });
  for (const [index, { line, words }] of inside.entries()) {
    const kind = index === 0 ? "words" : "code";
    Object.assign(line, { kind, raw: words, words, indent: 0, follows: "break", isBanner: index === 0 });
  }
  if (bottom.below) bottom.below.follows = "break";
}
