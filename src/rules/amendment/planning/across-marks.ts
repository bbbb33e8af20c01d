import { sole } from "../../../text/sole.ts";
import { type Span, slice } from "../../../text/spans.ts";
import { MarkedText } from "../../agreement/repetition.ts";
import type { TextChange } from "../instruction.ts";
import { findLoosely, findPassages } from "../passages.ts";

/**
 * The statute shows `up to [[proposal limit: 3]] Proposals` as "up to 3 Proposals", and players quote what they read.
 * This gives such an edit in the rule's own words, and any other as it is.
 */
export function inRulesOwnWords(text: string, change: TextChange): TextChange {
  const { quote } = change.target;
  if (!quote || quote.bounds === "exact" || !text.includes("[[") || findLoosely(text, quote.words).length > 0)
    return change;
  const marks = new MarkedText(text).marks
    .filter(({ isInline }) => isInline)
    .map(({ start, end }) => ({ start, end, value: valueWithin(text, { start, end }) }));
  const isShown = new Uint8Array(text.length).fill(1);
  for (const { start, end, value } of marks) isShown.fill(0, start, value.start).fill(0, value.end, end);
  // For each character that is shown, its index in the text.
  const origins = [...isShown.keys()].filter((at) => isShown[at]);
  const shown = origins.map((at) => text[at]).join("");
  const found = sole(findPassages(shown, quote.words, "words"));
  if (!found) return change;

  const [first = 0, last = 0] = [origins[found.start], origins[found.end - 1]];
  const touched = marks.filter(({ start, end }) => start <= last && first < end);
  const whole = {
    start: Math.min(first, touched[0]?.start ?? first),
    end: Math.max(last + 1, touched.at(-1)?.end ?? 0),
  };
  const target = { ...change.target, quote: { ...quote, words: slice(text, whole) } };
  const isWholeAlready = origins.every((at) => at < whole.start || at >= whole.end || (at >= first && at <= last));
  const requoted = isWholeAlready ? { ...change, target } : change;
  if (change.verb !== "replace") return requoted;

  const { gone, words } = difference(slice(shown, found), change.text.words);
  const [from = 0, to = 0] = [origins[found.start + gone.start], origins[found.start + gone.end - 1]];
  // Where only a mark's value or only the words beside it differ, the mark stays.
  const keepsMarks = to - from === gone.end - gone.start - 1 && !words.includes("[[");
  if (!keepsMarks) return requoted;
  const rewritten = text.slice(whole.start, from) + words + text.slice(to + 1, whole.end);
  return { ...change, target, text: { ...change.text, words: rewritten } };
}

function valueWithin(text: string, mark: Span): Span {
  return { start: mark.start + (/^[^:]*:\s*/.exec(slice(text, mark))?.[0].length ?? 0), end: mark.end - 2 };
}

/** The run of whole words in `old` that differs, at least one, and what `fresh` has in its place. */
function difference(old: string, fresh: string): { gone: Span; words: string } {
  const [olds = [], news = []] = [old, fresh].map((text) => [...text.matchAll(/[\p{L}\p{N}]+|\S/gu)]);
  const most = Math.min(olds.length, news.length) - 1;
  let [head, tail] = [0, 0];
  while (head < most && olds[head]?.[0] === news[head]?.[0]) head++;
  while (head + tail < most && olds.at(-1 - tail)?.[0] === news.at(-1 - tail)?.[0]) tail++;
  const middle = (words: RegExpExecArray[]): Span => {
    const last = words.at(-1 - tail);
    return { start: words[head]?.index ?? 0, end: last ? last.index + last[0].length : 0 };
  };
  return { gone: middle(olds), words: slice(fresh, middle(news)) };
}
