import type { DiffPart } from "../../rules/word-diff.ts";
import { escapeHtml } from "./html-escape.ts";
import { gridRows, type LineBreaks, type LineShape, lineShapes, splitRuns } from "./text-shape.ts";

/** Classes are for the style sheet in `templates/mail-frame.liquid`, which some clients drop. Inline styles suffice. */
const OPEN = {
  prose: '<p style="margin:.7em 0">',
  drawn: '<pre style="margin:.7em 0;overflow-x:auto;font:13px/1.4 Menlo,Consolas,monospace">',
  grid: '<div style="margin:.7em 0;overflow-x:auto"><table cellpadding="4" style="border:1px solid #a39b8b;border-collapse:collapse;font-size:15px;line-height:1.3">',
  ruledRow: '<tr style="border-top:1px solid #a39b8b">',
  walledCell: '<td style="border-left:1px solid #a39b8b">',
  added: '<ins class="added" style="color:#1f6b38;background:#dcefdc">',
  removed: '<del class="removed" style="color:#a52a1d;background:#f8e0dc">',
};

const PHONE_COLUMNS = 32;

/** Someone's plain text, or a change to it, as HTML with its line breaks, its indents and the shape of its tables. */
export function typeset(parts: readonly DiffPart[], breaks: LineBreaks = "as typed"): string {
  // An element cannot span two paragraphs, so each line has its own share of a change.
  const lines = splitRuns(parts);
  const shapes = lineShapes(lines.map((line) => line.map(({ text }) => text).join("")));
  const kinds = shapes.map((shape) => (shape === "continues" ? "starts" : shape));
  const blocks: string[] = [];
  for (let start = 0, end = 1; start < lines.length; end++) {
    if (kinds[end] === kinds[start]) continue;
    const block = lines.slice(start, end);
    if (kinds[start] === "drawn") blocks.push(drawing(block));
    if (kinds[start] === "starts") blocks.push(paragraph(block, breaks === "as typed" ? shapes.slice(start, end) : []));
    start = end;
  }
  return blocks.join("\n");
}

/** On a narrow screen, line breaks that came from wrapping are hidden. Otherwise every other line would be a stub. */
function paragraph(lines: readonly DiffPart[][], shapes: readonly LineShape[]): string {
  const set = (html: string, index: number): string =>
    shapes[index] === "continues"
      ? ` <br class="soft">${html.trimStart()}`
      : (index > 0 ? "<br>" : "") + indented(html);
  return `${OPEN.prose}${lines.map(lineHtml).map(set).join("")}</p>`;
}

/** A regular grid that a phone would cut off becomes a table. All else stays as drawn. */
function drawing(lines: readonly DiffPart[][]): string {
  const fitsPhone = lines.every((line) => line.reduce((sum, { text }) => sum + text.length, 0) <= PHONE_COLUMNS);
  const rows = fitsPhone ? null : gridRows(lines);
  if (!rows) return `${OPEN.drawn}${lines.map(lineHtml).join("\n")}</pre>`;
  const html = rows.map(({ cells, underBorder }) => {
    const row = cells
      .map((cell, column) => `${column > 0 ? OPEN.walledCell : "<td>"}${lineHtml(cell).replaceAll("\n", "<br>")}</td>`)
      .join(" ");
    return `${underBorder ? OPEN.ruledRow : "<tr>"}${row}</tr>`;
  });
  return `${OPEN.grid}${html.join("\n")}</table></div>`;
}

function lineHtml(line: readonly DiffPart[]): string {
  return line.map(marked).join("");
}

export function marked({ kind, text }: DiffPart): string {
  const html = escapeHtml(text);
  if (kind === "same" || !text.trim()) return html;
  return kind === "added" ? `${OPEN.added}${html}</ins>` : `${OPEN.removed}${html}</del>`;
}

/** Classic Outlook ignores `white-space`. */
function indented(html: string): string {
  return html.replace(/^[ \t]+/, (space) => "&nbsp;".repeat(Math.min(8, space.replaceAll("\t", "    ").length)));
}
