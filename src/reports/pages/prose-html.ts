import { groupNeighbours } from "../../text/group-by.ts";
import { LIST_ITEM } from "../../text/lists.ts";
import { STOP } from "../../text/sentences.ts";
import type { MarkWords } from "../lawmaking/mark-words.ts";
import { escapeHtml } from "../layout/html-escape.ts";
import { gridRows, lineShapes, splitRuns } from "../layout/text-shape.ts";
import type { Passage, Run } from "./passage.ts";

interface ProseLine {
  runs: Run[];
  text: string;
}

/** A table or a drawing, or else the lines of one paragraph. */
interface ProseBlock {
  drawn: boolean;
  /** No blank line parts it from the block before. */
  close: boolean;
  lines: ProseLine[];
}

/** A stretch of an amended text. One with no change in it can be folded away. */
export interface ChangeExcerpt {
  html: string;
  folded: boolean;
  words: number;
}

const AFTER_SENTENCE = new RegExp(String.raw`(?<=${STOP}\s+)(?=\p{Lu})`, "gu");
/** Fewer unchanged characters than this are quicker read than unfolded. */
const WORTH_FOLDING = 200;

/** A passage as part of one line. `root` leads from the page to the root of the site. */
export function inlineHtml(runs: Passage, root: string): string {
  return runs.map((run) => runHtml(run, root)).join("");
}

/** A mark that was wrapped is in several runs, and the first stands for them all. */
function plainHtml(text: string, { account, inline, idle }: MarkWords): string {
  const classes = ["mark", inline === null && "apart", idle && "idle"].filter(Boolean).join(" ");
  const words = `${inline ?? account}${idle ? ` (${idle})` : ""}`;
  return text.trimStart().startsWith("[[") ? `<span class="${classes}">${escapeHtml(words)}</span>` : "";
}

function runHtml({ kind, text, link, term, plain }: Run, root: string): string {
  if (plain) return plainHtml(text, plain);
  let html = escapeHtml(text);
  if (!text.trim() && !term) return html;
  if (link) html = `<a href="${root}${link}">${html}</a>`;
  if (term) html = `<code class="term">${html}</code>`;
  return kind === "same" ? html : kind === "added" ? `<ins>${html}</ins>` : `<del>${html}</del>`;
}

/** Plain text as blocks. Prose that was wrapped for mail flows again, while lists and tables keep their shape. */
export function proseHtml(passage: Passage, root: string): string {
  return blocksHtml(blocksOf(passage), root);
}

/** The same, cut into the passages that changed and those that did not. */
export function changeExcerpts(passage: Passage, root: string): ChangeExcerpt[] {
  const blocks = blocksOf(passage).flatMap(atChangedSentences);
  const stretches = groupNeighbours(blocks, ({ lines }) => lines.some(isChanged));
  return stretches.map(({ key: changed, items }) => {
    const text = changed ? "" : items.flatMap(({ lines }) => lines.map((line) => line.text)).join(" ");
    const folded = stretches.length > 1 && text.length >= WORTH_FOLDING;
    return { html: blocksHtml(items, root), folded, words: folded ? text.trim().split(/\s+/).length : 0 };
  });
}

function isChanged({ runs }: ProseLine): boolean {
  return runs.some(({ kind }) => kind !== "same");
}

function blocksOf(passage: Passage): ProseBlock[] {
  const lines = splitRuns(passage).map(lineOf);
  const shapes = lineShapes(lines.map(({ text }) => text));
  const blocks: ProseBlock[] = [];
  for (const [index, line] of lines.entries()) {
    const [shape, above = "blank"] = [shapes[index], shapes[index - 1]];
    if (shape === "blank") continue;
    const [first] = line.runs;
    const insideTerm = first?.term && (first.plain?.inline || !line.text.trimStart().startsWith("[["));
    const goesOn = shape === "drawn" ? above === "drawn" : shape === "continues" || (insideTerm && above !== "drawn");
    if (goesOn && above !== "blank") blocks.at(-1)?.lines.push(line);
    else blocks.push({ drawn: shape === "drawn", close: above !== "blank" && above !== "drawn", lines: [line] });
  }
  return blocks;
}

/** Parts a long paragraph's changed sentences from its long unchanged stretches. */
function atChangedSentences(block: ProseBlock): ProseBlock[] {
  const length = (lines: readonly ProseLine[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  if (block.drawn || length(block.lines) < 2 * WORTH_FOLDING || !block.lines.some(isChanged)) return [block];
  const runs = block.lines.flatMap((line, index) =>
    line.runs.map((run, at) => (index > 0 && at === 0 ? { ...run, text: ` ${run.text}` } : run)),
  );
  const stretches = groupNeighbours(sentencesOf(runs), isChanged);
  const kept = groupNeighbours(stretches, ({ key: changed, items }) => changed || length(items) < WORTH_FOLDING);
  return kept.map(({ items }, index) => {
    const line = lineOf(items.flatMap((stretch) => stretch.items).flatMap((sentence) => sentence.runs));
    return { drawn: false, close: index === 0 && block.close, lines: [line] };
  });
}

function blocksHtml(blocks: readonly ProseBlock[], root: string): string {
  return blocks.map((block) => (block.drawn ? drawnHtml(block.lines, root) : paragraphHtml(block, root))).join("");
}

function lineOf(runs: Run[]): ProseLine {
  return { runs, text: runs.map(({ text }) => text).join("") };
}

/** A sentence's end inside a change or a term cuts nothing. */
function sentencesOf(runs: readonly Run[]): ProseLine[] {
  const parted = runs.map((run) =>
    run.kind === "same" && !run.term ? { ...run, text: run.text.replace(AFTER_SENTENCE, "\n") } : run,
  );
  return splitRuns(parted).map(lineOf);
}

function linesHtml(lines: readonly ProseLine[], root: string): string {
  if (lines.length === 1) return inlineHtml(lines[0]?.runs ?? [], root);
  // A change or a term that was wrapped is still one.
  return lines
    .map(({ runs }) => inlineHtml(runs, root))
    .join("\n")
    .replace(/<\/(ins|del)>\n<\1>/g, "\n")
    .replace(/<\/span>\n+(?=[.,;:)])/g, "</span>")
    .replaceAll('</code>\n<code class="term">', "\n");
}

function paragraphHtml({ lines, close }: ProseBlock, root: string): string {
  const first = lines[0]?.text ?? "";
  const classes = [close && "close", LIST_ITEM.test(first) && "item", /^(?: {2}|\t)/.test(first) && "indented"];
  const named = classes.filter(Boolean).join(" ");
  return `<p${named && ` class="${named}"`}>${linesHtml(lines, root)}</p>\n`;
}

/** A regular grid becomes a table, whose columns stay in line when a cell is amended. All else stays as drawn. */
function drawnHtml(lines: readonly ProseLine[], root: string): string {
  const rows = gridRows(lines.map(({ runs }) => runs));
  if (!rows || rows.length < 2) return `<pre tabindex="0">\n${linesHtml(lines, root)}</pre>\n`;
  const html = rows.map(({ cells }, index) => {
    const cell = (runs: Run[]): string => {
      const inner = inlineHtml(runs, root).replaceAll("\n", "<br>");
      return index === 0 && inner && rows[1]?.underBorder ? `<th>${inner}</th>` : `<td>${inner}</td>`;
    };
    return `<tr>${cells.map(cell).join("")}</tr>\n`;
  });
  return `<div class="wide" tabindex="0"><table>\n${html.join("")}</table></div>\n`;
}
