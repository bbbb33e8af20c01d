// What a game's rulekeeper writes beside each rule, which is no part of its text.
import { mostOf, type RulesetLine } from "./lines.ts";
import { quotedStart, type Remark } from "./remark.ts";
import { type Block, hasTitleBelow, trimBody } from "./rule-text.ts";

const NOTE = "(?:(?:rule |revision )?history|annotations|judge?ments|changelog|copyright|licen[cs]e)";
const NOTE_HEADING = new RegExp(`^[*_]*${NOTE}[*_:]*$`, "i");
const NOTE_LABEL = /^[*_]*(?:history|annotations)[*_]*:/i;
const LINK = /\[[*_]*([^\]]*?)[*_]*\]\(([^\s)]*)\)/g;

/**
 * Cuts each rule's history from the end of its text. A plain "History:" starts one only if most rules have that line,
 * since otherwise it may be part of the rule.
 */
export function cutHistories(blocks: readonly Block[]): void {
  const labelAt = ({ start, body }: Block): number =>
    body.findIndex(
      ({ words, follows, indent }) => NOTE_LABEL.test(words) && follows !== "words" && indent <= start.line.indent,
    );
  const areLabelled = mostOf(blocks, (block) => labelAt(block) > 0);
  for (const block of blocks) {
    const headingAt = block.body.findIndex(
      ({ kind, level, words }) => kind === "words" && level > 0 && NOTE_HEADING.test(words),
    );
    const at = headingAt > 0 || !areLabelled ? headingAt : labelAt(block);
    if (at <= 0) continue;
    block.history = asNote(block.body.slice(at));
    block.body = trimBody(block.body.slice(0, at));
  }
}

function asNote(lines: RulesetLine[]): string {
  return lines
    .map(({ words, level }) => (level > 0 ? `${words.replace(/[*_:]/g, "")}:` : words))
    .join("\n")
    .replace(LINK, "$1 ($2)");
}

/** What stands in brackets beside a rule's number, where that is neither its title nor its mutability. */
export function unusedNotes(blocks: readonly Block[]): Remark[] {
  const titledBelow = mostOf(blocks, hasTitleBelow);
  const noted = blocks.flatMap((block) => {
    const notes = block.start.notes || (titledBelow && hasTitleBelow(block) && block.start.rest);
    return notes ? { line: block.start.line.at, notes } : [];
  });
  const [first] = noted;
  if (!first) return [];
  const all = noted.length > 1 ? ` So it is with ${noted.length} rules in all.` : "";
  const says = `${quotedStart(first.notes)} is not kept: a rule has only a number, a title, a text and its mutability.${all}`;
  return [{ line: first.line, says }];
}
