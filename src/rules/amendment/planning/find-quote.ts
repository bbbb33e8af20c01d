import { sole } from "../../../text/sole.ts";
import { type Span, slice } from "../../../text/spans.ts";
import { nearest } from "../../../text/typos.ts";
import { hasWords } from "../../../text/words.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import type { Text } from "../instruction.ts";
import { findLoosely, findPassages, spansOverlap } from "../passages.ts";

/** Where quoted words stand in a text. `earlier` is that text as it was before the proposal's first instruction. */
export function findQuote(
  text: string,
  earlier: string,
  { words, which }: Text,
  rule: string,
  guesses: Guesses,
): [Span, ...Span[]] {
  const about = { rule, text: excerpt(words) };
  const found = findPassages(text, words, "words");
  const [first, ...others] = found;
  if (!first) {
    const near = guesses.areAllowed && which === null ? sole(findNearly(text, words)) : undefined;
    const isWhole = near && findPassages(text, slice(text, near), "words").some(({ start }) => start === near.start);
    if (!isWhole) giveUp({ reason: "text-missing", ...about });
    guesses.made.push({ kind: "near-words", text: words });
    return [near];
  }
  // "The second" or "every" could be counted before or after an earlier instruction. Both counts must agree.
  const isCounted = found.length > 1 && which !== null;
  if (isCounted && findPassages(earlier, words, "words").length !== found.length) giveUp({ reason: "shifted", rule });
  const doubt = { reason: "text-repeated", ...about, count: found.length } as const;
  if (typeof which === "number") return [found[which < 0 ? found.length + which : which - 1] ?? giveUp(doubt)];
  if (spansOverlap(found) || (which === "both" && found.length !== 2)) giveUp(doubt);
  if (which === null && found.length > 1) {
    // A word or two may be a term that changes everywhere. More were probably quoted to single out one place.
    if (words.split(/\s+/).length > 2) giveUp(doubt);
    guesses.make({ kind: "every-place", text: words }, doubt);
  }
  if (which === "every" && hasOtherForms(text, words, found)) giveUp({ reason: "other-forms", ...about });
  return [first, ...others];
}

/** Among this many words, one may be misspelt. */
const FEWEST_WITH_SLIP = 5;
const MOST_COMPARISONS = 2_000_000;

/** The places where the words stand with other capitals or punctuation, with one slip, or with "..." for their middle. */
function findNearly(text: string, words: string): Span[] {
  const [opening = "", closing, more] = words.split(/\s*(?:\[?\.\.\.\]?|…)\s*/);
  if (opening && closing && more === undefined) {
    const ends = findPassages(text, closing, "words");
    const spansFrom = ({ start, end: least }: Span): Span[] =>
      ends.flatMap(({ start: next, end }) => (next >= least ? [{ start, end }] : []));
    return findPassages(text, opening, "words").slice(0, 2).flatMap(spansFrom);
  }
  const wordsIn = (passage: string): RegExpExecArray[] => [...passage.matchAll(/[\p{L}\p{N}]+/gu)];
  const [all, wanted] = [wordsIn(text), wordsIn(words).map(([word]) => word.toLowerCase())];
  if (all.length * wanted.length > MOST_COMPARISONS) return [];
  const ending = /[^\p{L}\p{N}]*$/u.exec(words.slice(-10))?.[0] ?? "";
  return all.flatMap(({ index: start }, nth) => {
    const last = all[nth + wanted.length - 1];
    const has = (offset: number): string => all[nth + offset]?.[0].toLowerCase() ?? "";
    const slip = wanted.findIndex((word, offset) => has(offset) !== word);
    const isNear =
      slip < 0 ||
      (wanted.length >= FEWEST_WITH_SLIP &&
        wanted.every((word, offset) => offset === slip || has(offset) === word) &&
        /^\p{L}{4}/u.test(has(slip)) &&
        nearest(wanted[slip] ?? "", [has(slip)]));
    if (!last || wanted.length === 0 || !isNear) return [];
    const end = last.index + last[0].length;
    return [{ start, end: end + (text.startsWith(ending, end) ? ending.length : 0) }];
  });
}

/** Whether "every instance" might be meant to take in a plural, a compound or another capitalisation. */
function hasOtherForms(text: string, words: string, found: Span[]): boolean {
  const lower = text.toLowerCase();
  const forms = findLoosely(lower, words.toLowerCase()).filter(
    ({ start, end }) =>
      !hasWords(lower[start - 1] ?? "") && /^(?:e?s)?(?![\p{L}\p{N}])/u.test(lower.slice(end, end + 3)),
  );
  return /\p{L}/u.test(words) && forms.length > found.length;
}
