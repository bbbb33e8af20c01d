import type { Line } from "./line.ts";
import { isBlank, nextFilled } from "./split-lines.ts";

const CLIENT_TAGLINES = [
  "sent (?:from (?:my|mail for|outlook|yahoo|gmail|proton)|with (?:proton|tuta|bluemail)|via the samsung)",
  "get (?:outlook|bluemail) for",
  "von meinem .{1,30} gesendet",
  "envoyé (?:de|depuis) mon",
  "enviado (?:desde mi|do meu)",
  "inviato da (?:iphone|ipad|outlook)",
  "verstuurd vanaf mijn",
  "skickat från min",
  "iphoneから送信",
  "发自我的",
];
const CLIENT_TAGLINE = new RegExp(`^(?:${CLIENT_TAGLINES.join("|")})[^<]{0,45}(?:<[^>]*>.{0,20})?$`, "i");
const LONGEST_FOOTER = 15;
const FOOTER_RULER = /^[-_=─—]{3,}$/;
const STARTS_LIKE_MOVE = /^\W{0,4}(?:p?\d{1,6}\W{1,4}[a-z]|proposal\b)/i;

export function markSignatures(lines: Line[], viaList: boolean): void {
  let inSignature = false;
  lines.forEach((line, index) => {
    if (line.role !== "own") {
      inSignature = false;
      return;
    }
    if (line.enclosed && !inSignature) return;
    inSignature ||= startsSignature(line, lines[nextFilled(lines, index)]);
    const isTagline = line.content.length < 200 && CLIENT_TAGLINE.test(line.content.trim());
    if (inSignature || (isTagline && standsApart(lines, index))) line.role = "signature";
  });
  if (viaList) markListFooter(lines);
}

/** RFC 3676 section 4.3. Some clients drop the space, but people also type two dashes between their moves. */
function startsSignature(line: Line, next: Line | undefined): boolean {
  if (/^--[ \u00a0]$/.test(line.content)) return true;
  return line.content.trim() === "--" && !STARTS_LIKE_MOVE.test(next?.content ?? "");
}

/** A line in the middle of a paragraph is only a sentence that happens to start the same way. */
function standsApart(lines: Line[], index: number): boolean {
  const next = lines[index + 1];
  return /^\P{Ll}|^iPhone/u.test(lines[index]?.content ?? "") && (next?.role !== "own" || isBlank(next));
}

function markListFooter(lines: Line[]): void {
  const tail = lines.slice(-LONGEST_FOOTER);
  const ruler = tail.findLastIndex(
    (line) => line.depth === 0 && !line.enclosed && FOOTER_RULER.test(line.content.trim()),
  );
  const footer = ruler < 0 ? [] : tail.slice(ruler);
  if (!footer.some(({ content }) => /@|https?:|unsubscribe|mailing list/i.test(content))) return;
  if (STARTS_LIKE_MOVE.test(footer[nextFilled(footer, 0)]?.content ?? "")) return;
  if (footer.some(({ role, depth }) => role === "attribution" || depth > 0)) return;
  for (const line of footer) Object.assign(line, { role: "signature", owner: "other" });
}
