import type { Background, Line } from "./line.ts";
import { withoutKeys } from "./reply-key.ts";

/**
 * The index at which a mail's only quote begins, if that quote ends the mail and is one whole letter of the Speaker's
 * with no line changed. Nothing in such a quote can be the sender's.
 */
export function untouchedLetterAt(lines: Line[], { sentTexts }: Pick<Background, "sentTexts">): number | null {
  const start = lines.findIndex(({ depth }) => depth > 0);
  const quote = start < 0 ? [] : lines.slice(start);
  if (quote.length === 0 || quote.some(({ depth }) => depth !== 1)) return null;
  const filled = quote.slice(0, quote.findLastIndex(({ content }) => content) + 1);
  for (const letter of sentTexts()) {
    const sent = letter.trimEnd().split("\n");
    if (sent.length === filled.length && filled.every(({ content }, at) => isSame(content, sent[at] ?? "")))
      return start;
  }
  return null;
}

/** A letter is stored with a stand-in for each recipient's key. */
function isSame(quoted: string, sent: string): boolean {
  return quoted === sent || withoutKeys(quoted) === withoutKeys(sent);
}
