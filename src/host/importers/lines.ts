import { stripVTControlCharacters } from "node:util";
import { STOPS } from "../../text/sentences.ts";
import { isDivider } from "../../text/tables.ts";
import { withPlainSpaces } from "../text-file.ts";
import type { Document } from "./document.ts";

/** One line of a ruleset's file. */
export interface RulesetLine {
  /** From 1. */
  at: number;
  raw: string;
  /** Without its margins, or the signs of a Markdown heading. */
  words: string;
  indent: number;
  /** That of a Markdown or wiki heading, or else 0. */
  level: number;
  /** Whether it is the title in a box, or between two rulers. */
  isBanner: boolean;
  /** Whether it is the title of a table of contents. */
  isContents: boolean;
  /** No rule or heading begins on a line of `code`. */
  kind: "blank" | "ruler" | "code" | "words";
  /** What comes before it: a break between paragraphs, a sentence's end, or a sentence that may run on. */
  follows: "break" | "stop" | "words";
  above?: RulesetLine;
  below?: RulesetLine;
}

export interface RulesetText {
  lines: RulesetLine[];
  markdown: boolean;
  /** Printed by the `rules` command, so that whatever is not in that layout is some rule's text. */
  exported: boolean;
}

/** How the `rules` command begins its plain text, and its Markdown. */
const TEXT_EXPORT = /^\s*-{72}\s*\n.*\nThe Rules(?: after .*)? *\n-{72}/;
const MARKDOWN_EXPORT = /^\s*# The rules of .*(?=\n\s*\n(?:## Section|### Rule) \d)/;
const MARKDOWN_RULE = /^#{1,6} +[*_]*(?:rule |\d)/im;
const WIKI_HEADING = /^(==+) ?[^=\s].{0,200}\1$/m;
/** Converters write "1\." and "\-" so that the line will not be taken for a list. */
const ESCAPED_STOP = /(?<=\d)\\(?=[.)])|(?<= )\\(?=- )/g;
/** The end of a sentence, of a mark, or of a table's row or border. */
const FINISHED_LINE = new RegExp(String.raw`[${STOPS}\]|+][)"'”’*_]*$`);

export function splitRulesetText({ path, text, converted }: Document): RulesetText {
  const namedAsMarkdown = converted || /\.(?:md|markdown)$/i.test(path);
  const exportTitle = TEXT_EXPORT.exec(text) ?? MARKDOWN_EXPORT.exec(text);
  const looksLikeMarkdown = MARKDOWN_RULE.test(text) && !WIKI_HEADING.test(text);
  const markdown = !TEXT_EXPORT.test(text) && (namedAsMarkdown || looksLikeMarkdown);
  const rest = exportTitle ? blankOpening(text, exportTitle[0]) : text;
  const lines = withPlainSpaces(stripVTControlCharacters(rest))
    .split("\n")
    .map((raw, index) => readLine(raw.trimEnd(), index + 1));
  if (markdown) markFences(lines);
  else if (!exportTitle) markWikiHeadings(lines);
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    [line.above, line.below] = [above, lines[index + 1]];
    if (above?.kind !== "words" || above.level > 0 || line.level > 0) continue;
    line.follows = FINISHED_LINE.test(above.words.slice(-10)) ? "stop" : "words";
  }
  return { lines, markdown, exported: exportTitle !== null };
}

/** Empties the lines with which a text opens, so that those below them keep their numbers. */
export function blankOpening(text: string, opening: string): string {
  return opening.replace(/[^\n]/g, "") + text.slice(opening.length);
}

function readLine(raw: string, at: number): RulesetLine {
  const trimmed = raw.replace(/[\u200b\ufeff]/g, "").trim();
  const margin = raw.slice(0, raw.length - raw.trimStart().length);
  const indent = margin.replaceAll("\t", "    ").length;
  const kind = !trimmed ? "blank" : isDivider(trimmed) ? "ruler" : "words";
  const level = kind === "words" && indent < 4 ? (/^#{1,6}(?=\s)/.exec(trimmed)?.[0].length ?? 0) : 0;
  const words = (level ? headingWords(trimmed.slice(level)) : trimmed).replace(ESCAPED_STOP, "");
  return { at, raw: trimmed && raw, words, indent, level, isBanner: false, isContents: false, kind, follows: "break" };
}

/** Without the anchors and links that let a page point at a heading. */
function headingWords(written: string): string {
  return written
    .replace(/<\/?(?:a|span)\b[^<>]*>|\{#[\w-]+\}/g, "")
    .replace(/\[([^[\]]*)\]\([^()\s]*\)/g, "$1")
    .replace(/\s#+$/, "")
    .trim();
}

/** A fence that is never closed is passed over, or it would swallow every rule below it. */
function markFences(lines: RulesetLine[]): void {
  let opening: RulesetLine | null = null;
  for (const line of lines) {
    if (!/^(?:```[^`]*|~~~\w*)$/.test(line.words)) continue;
    if (opening) for (const inside of lines.slice(opening.at - 1, line.at)) inside.kind = "code";
    opening = opening ? null : line;
  }
}

/** One or two such lines are more likely ornaments in a rule's text, unless the file begins with one. */
function markWikiHeadings(lines: RulesetLine[]): void {
  const found = lines.flatMap((line) => {
    const [, signs, title] = /^(={1,6})([^=].{0,200}?)\1$/.exec(line.raw) ?? [];
    return signs && title?.trim() && !title.endsWith("=") ? { line, level: signs.length, words: title.trim() } : [];
  });
  if (found.length <= 2 && found[0]?.line !== lines.find(isWords)) return;
  // In a wiki, "#" begins an item of a numbered list.
  for (const line of lines) if (line.level > 0) Object.assign(line, { level: 0, words: line.raw.trim() });
  for (const { line, ...heading } of found) Object.assign(line, heading);
}

export function isWords({ kind }: RulesetLine): boolean {
  return kind === "words";
}

/** Neither blank nor a ruler. */
export function hasContent({ kind }: RulesetLine): boolean {
  return kind === "words" || kind === "code";
}

export function wordsBelow({ below }: RulesetLine): RulesetLine | undefined {
  while (below && !hasContent(below)) below = below.below;
  return below;
}

export function wordsAbove({ above }: RulesetLine): RulesetLine | undefined {
  while (above && !hasContent(above)) above = above.above;
  return above;
}

/** The lines below `top`, as far as the one above `bottom` or else to the end of the file. */
export function linesBetween(top: RulesetLine, bottom?: RulesetLine): RulesetLine[] {
  const lines: RulesetLine[] = [];
  for (let line = top.below; line && line !== bottom; line = line.below) lines.push(line);
  return lines;
}

export function isUnderlined({ follows, below }: RulesetLine): boolean {
  return follows === "break" && below?.kind === "ruler";
}

export function isInCapitals(words: string): boolean {
  return words === words.toUpperCase() && /\p{Lu}{3}/u.test(words);
}

/** Whether it has the gaps or bars that part the columns of a table. */
export function hasColumns(words: string): boolean {
  return /\S\s{2,}\S|[|\t]/.test(words);
}

export function looksLikeTitle(words: string): boolean {
  return words.length > 0 && words.length <= 60 && !/[.,;:]$|\[\[|\]\]|^[|+]/.test(words);
}

/** Many a question of layout is settled for a file as a whole, by what more than half of its rules do. */
export function mostOf<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * items.filter(test).length > items.length;
}
