import { STOP } from "../../text/sentences.ts";
import { isUnderlined, type RulesetLine } from "./lines.ts";
import { readNumbered } from "./numbered-line.ts";

const FRAME = String.raw`[\s*_|│║:]*`;
const CONTENTS = new RegExp(`^${FRAME}(?:(?:table of )?contents|index)${FRAME}$`, "i");
const SENTENCE = new RegExp(String.raw`\p{L}${STOP}$`, "u");
const BOX_EDGE = /^[/\\+┌└╔╚][-=─═]{3,}/;

/**
 * Marks the entries of each table of contents, so that none is taken for the start of a rule. A file has several such
 * tables if volumes have been joined into it.
 */
export function markContents(lines: RulesetLine[]): void {
  for (const line of lines) {
    if (line.kind !== "words" || line.words.length > 100 || !CONTENTS.test(line.words)) continue;
    const entries = entriesBelow(line);
    if (entries.length < 2) continue;
    line.isContents = true;
    for (const entry of entries) entry.kind = "code";
  }
}

/** The entries end at a heading or a frame, or where a number comes a second time. */
function entriesBelow(title: RulesetLine): RulesetLine[] {
  const entries: RulesetLine[] = [];
  const listed = new Set<string>();
  for (let line = title.below; line; line = line.below) {
    if (line.kind === "blank") continue;
    const isFrame = line.kind !== "words" || BOX_EDGE.test(line.words);
    if (isFrame && entries.length === 0) continue;
    const number = readNumbered(line)?.number;
    if (isFrame || line.level > 0 || isUnderlined(line) || (number && listed.has(number))) break;
    // The line above a sentence is that rule's own title.
    if (SENTENCE.test(line.words) && !number) return entries.slice(0, -1);
    if (SENTENCE.test(line.words) && line.words.length > 60) break;
    if (number) listed.add(number);
    entries.push(line);
  }
  return entries;
}
