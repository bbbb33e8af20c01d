import { endsSentence } from "../../text/sentences.ts";
import { looksLikeTitle, type RulesetLine, type RulesetText, wordsAbove } from "./lines.ts";
import { isProse, readNumbered } from "./numbered-line.ts";

/** The top or bottom of a box of one column. A table's has a joint between its columns. */
const BOX_EDGE = /^[/\\+.'`┌└╔╚╭╰][-=─═━]{3,}[/\\+.'┐┘╗╝╮╯]$/;
const BOTTOM_CORNER = /^[\\└╚╰]/;
const BOX_SIDES = /^([|│║┃*#!])(?<inside>.*)\1$/;
const SECTION_LABEL = /^(?:section|chapter|part|article|volume)\s+[\dIVX]/i;
const LIST_NUMBER = /^\d\d?$/;
/** A title and a few lines about it. */
const MOST_LINES = 12;

interface Banner {
  frame: RulesetLine[];
  /** Its first line is the title. */
  inside: { line: RulesetLine; words: string }[];
}

/**
 * Marks the title of each banner, and takes its frame away. A banner is a title in a box or between two rulers. A
 * rule's own text may end in a box too, so one that is not called a section must also stand just above a rule.
 */
export function openBanners({ lines, exported }: RulesetText): void {
  if (exported) return;
  const hasNumbers = lines.some((line) => {
    const one = readNumbered(line, false);
    return one && !isProse(one) && (one.labelled || !LIST_NUMBER.test(one.number));
  });
  let aboveRules = false;
  // From the last line up, since a banner may stand above another.
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index];
    if (!line || line.kind === "blank") continue;
    const banner = isEdge(line) ? bannerAbove(lines, line) : null;
    if (banner && isHeading(lines, banner, aboveRules || !hasNumbers)) {
      open(lines, banner);
      index = (banner.frame[0]?.at ?? 0) - 1;
      aboveRules = true;
    } else if (line.kind === "words") aboveRules = line.isContents || readNumbered(line, false) !== null;
  }
}

function isEdge({ kind, words }: RulesetLine): boolean {
  return kind === "ruler" || (kind === "words" && BOX_EDGE.test(words));
}

function bannerAbove(lines: RulesetLine[], bottom: RulesetLine): Banner | null {
  const above = lines.slice(Math.max(0, bottom.at - 2 - MOST_LINES), bottom.at - 1);
  const top = above.findLast(isEdge);
  if (top?.kind !== bottom.kind || BOTTOM_CORNER.test(top.words)) return null;
  const frame = lines.slice(top.at - 1, bottom.at);
  const between = frame.slice(1, -1);
  const hasSides = between.every(({ words }) => BOX_SIDES.test(words));
  // Two rulers far apart only set one rule off from the next.
  if (!hasSides && top.kind === "ruler" && between.some(({ kind }) => kind !== "words")) return null;
  const inside = between
    .map((line) => ({ line, words: hasSides ? line.words.slice(1, -1).trim() : line.words }))
    .filter(({ words }) => words);
  return inside.length > 0 ? { frame, inside } : null;
}

function isHeading(lines: RulesetLine[], { frame: [top], inside }: Banner, aboveRules: boolean): boolean {
  const [title, ...description] = inside;
  if (!top || !title || /\S\s{3,}\S|[|│║\t]/.test(title.words)) return false;
  const isBox = top.kind !== "ruler" || title.words !== title.line.words;
  const numbered = readNumbered({ ...title.line, words: title.words }, false);
  if (numbered?.labelled) return isBox && description.length === 0 && top.follows !== "words";
  if (description.some(({ line }) => readNumbered(line, false)?.labelled)) return false;
  if (SECTION_LABEL.test(title.words) && !/[.,;:]$/.test(title.words)) return true;
  if (!aboveRules || !looksLikeTitle(title.words) || !/\p{L}/u.test(title.words)) return false;
  // A ruler right below a line underlines it, and between dashes a number is more likely a rule's.
  if (top.follows === "words" || (numbered && !isBox)) return false;
  if (description.length > 0 && !isBox && !/^[=═#*]/.test(top.words)) return false;
  const before = wordsAbove(lines, top);
  if (!before) return true;
  const isRuleText = /:-?$/.test(before.words) || top.indent > before.indent + 1;
  const isAllTheRuleSays = readNumbered(before, false) !== null && !endsSentence(before.words);
  return !isRuleText && !isAllTheRuleSays;
}

function open(lines: RulesetLine[], { frame, inside }: Banner): void {
  for (const line of frame) Object.assign(line, { kind: "blank", raw: "", words: "", level: 0 });
  for (const [index, { line, words }] of inside.entries()) {
    const kind = index === 0 ? "words" : "code";
    Object.assign(line, { kind, raw: words, words, indent: 0, follows: "break", isBanner: index === 0 });
  }
  const below = lines[frame.at(-1)?.at ?? 0];
  if (below) below.follows = "break";
}
