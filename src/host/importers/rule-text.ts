import { LIST_ITEM } from "../../text/lists.ts";
import { hasRows } from "../../text/tables.ts";
import { startsInLowerCase } from "../../text/words.ts";
import { looksLikeTitle, mostOf, type RulesetLine, type RulesetText } from "./lines.ts";
import type { Numbered } from "./numbered-line.ts";

/** A rule's first line, and those below it. */
export interface Block {
  start: Numbered;
  body: RulesetLine[];
  immutable: boolean;
  history?: string;
}

interface WordedBlock {
  block: Block;
  title: string | null;
  text: string;
}

const LONGEST_TITLE = 200;

/** Without the blank lines at either end, or the rulers that only set one rule off from the next. */
export function trimBody(lines: RulesetLine[], keepsRulers = false): RulesetLine[] {
  const counts = ({ kind }: RulesetLine): boolean => kind !== "blank" && (keepsRulers || kind !== "ruler");
  const [first, last] = [lines.findIndex(counts), lines.findLastIndex(counts)];
  if (first < 0) return [];
  const isRuled = lines.slice(first, last).some(({ kind }) => kind === "ruler");
  const opensTable = isRuled && lines[first - 1]?.kind === "ruler" && lines[first - 2]?.kind === "blank";
  const closesTable = isRuled && lines[last + 1]?.kind === "ruler";
  return lines.slice(first - (opensTable ? 1 : 0), last + (closesTable ? 2 : 1));
}

/** Whether the words after a number are a title or the text's start is settled for the file as a whole. */
export function titlesAndTexts(blocks: readonly Block[], { markdown, exported }: RulesetText): WordedBlock[] {
  const worded = blocks.filter(({ start }) => start.rest && start.title === null);
  const titled = mostOf(worded, hasEvidentTitle);
  const titledBelow = mostOf(blocks, hasTitleBelow);
  const parts = blocks.map((block) => ({ block, ...split(block, titled, titledBelow) }));
  // Some games set every rule's text out as a quotation.
  if (!exported && mostOf(parts, ({ body }) => body[0]?.raw.startsWith(">"))) {
    for (const line of parts.flatMap(({ body }) => body)) line.raw = line.raw.replace(/^> ?/, "");
  }
  const margin = leastIndent(parts.flatMap(({ opening, body }) => (opening ? [] : body)));
  return parts.map(({ block, title, opening, body }) => {
    const keepsMargin = markdown && margin < 5 && hasRows(body.map(({ raw }) => raw).join("\n"));
    const sharedMargin = keepsMargin ? 0 : margin;
    const hang = opening ? leastIndent(body) : sharedMargin;
    const lines = body.map(({ raw }) => (hang ? raw.replace(/^\s+/, (own) => unindent(own, hang)) : raw));
    const text = (opening ? [opening, ...lines] : lines).join("\n");
    return markdown ? { block, title: title && unescaped(title), text: fromMarkdown(text) } : { block, title, text };
  });
}

export function hasTitleBelow({ start, body: [first, second] }: Block): boolean {
  if (start.title !== null || !first || !second || first !== start.line.below) return false;
  const standsApart = second.kind === "blank" || second.indent > first.indent + 1;
  const hasNoTitleBeside = /^(?:\([^()]*\))?$/.test(start.rest);
  return standsApart && hasNoTitleBeside && looksLikeTitle(first.words) && !LIST_ITEM.test(first.words);
}

function runsOn({ start, body: [first] }: Block): boolean {
  return first !== undefined && first === start.line.below && startsInLowerCase(first.words);
}

function hasEvidentTitle(block: Block): boolean {
  const { start, body } = block;
  if (!body[0] || start.rest.length > LONGEST_TITLE) return false;
  const standsAlone = start.labelled && start.separator === "-" && body[0] !== start.line.below;
  return start.style === "heading" || standsAlone || (looksLikeTitle(start.rest) && !runsOn(block));
}

interface Parts {
  title: string | null;
  /** The text's start, where it shares the number's line. */
  opening: string;
  body: RulesetLine[];
}

function split(block: Block, titled: boolean, titledBelow: boolean): Parts {
  const { start, body } = block;
  const { title, rest, line } = start;
  const [first, second] = body;
  if (!first) return rest ? { title, opening: rest, body } : { title: null, opening: title ?? "", body };
  const adjoins = first === line.below;
  // If most rules have a title below the number, this line is one too, even if it is long or ends in a stop.
  const standsAlone = adjoins && second?.kind === "blank" && first.indent <= line.indent;
  const followsSuit = titledBelow && title === null && !rest && standsAlone && first.words.length <= LONGEST_TITLE;
  if (followsSuit || (hasTitleBelow(block) && (!rest || titledBelow))) {
    return { title: first.words, opening: "", body: trimBody(body.slice(1), true) };
  }
  if (title === null && rest) {
    const couldBe = rest.length <= LONGEST_TITLE && !/[.,;:]$|\[\[/.test(rest) && !runsOn(block);
    const isTitle = (titled || start.style === "heading") && (hasEvidentTitle(block) || couldBe);
    const bare = start.separator === " " ? rest.replace(/^\(([^()]+)\)$/, "$1") : rest;
    if (isTitle) return { title: bare, opening: "", body };
  }
  return { title, opening: rest, body: rest && !adjoins ? [{ ...first, raw: "", kind: "blank" }, ...body] : body };
}

function leastIndent(lines: readonly RulesetLine[]): number {
  const least = lines.reduce((low, { kind, indent }) => (kind === "blank" ? low : Math.min(low, indent)), Infinity);
  return Number.isFinite(least) ? least : 0;
}

function unindent(margin: string, by: number): string {
  return margin.replaceAll("\t", "    ").slice(by);
}

const ESCAPE_OR_CODE = /\\([!-/:-@[-`{-~])|`[^`]*`/g;

export function unescaped(prose: string): string {
  return prose.replace(ESCAPE_OR_CODE, (whole, sign?: string) => sign ?? whole);
}

/** Undoes only what Markdown forces on a writer: the backslash before a sign, and the margin that keeps a table whole. */
function fromMarkdown(text: string): string {
  return text
    .split(/(^```[\s\S]*?^```$|\n{2,})/m)
    .map((paragraph) => {
      const lines = paragraph.split("\n");
      if (paragraph.startsWith("```")) return paragraph;
      if (!hasRows(paragraph)) return unescaped(paragraph);
      return lines.every((line) => line.startsWith("    ")) ? paragraph.replace(/^ {4}/gm, "") : paragraph;
    })
    .join("");
}
