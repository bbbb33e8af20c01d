import { type Span, sameSpan, shifted, slice, spanOf, spanOfMatch, trimmed } from "../../../text/spans.ts";
import type { Alteration, Unit } from "../../plan.ts";
import { checkLength } from "../apply-edits.ts";
import { findPassages, maskMarks, paragraphs, replaceSpans, sentences } from "../passages.ts";
import type { Found } from "./locate.ts";

/** Where the words also stand elsewhere, the edit takes in the sentence, paragraph or rule that tells them apart. */
export function replacement(text: string, { spans, unit }: Found, words: string): Alteration {
  const [first] = spans;
  const hitsExactly = (wanted: Span[], size: Unit): boolean => {
    const hits = findPassages(text, slice(text, wanted[0] ?? first), size);
    return hits.length === wanted.length && hits.every((hit, index) => sameSpan(hit, wanted[index]));
  };
  if (hitsExactly(spans, unit))
    return { kind: "replace", find: slice(text, first), unit, count: spans.length, text: words };

  checkLength(spans.length * words.length);
  const { start, end } = spanOf(spans);
  const uniqueAround = (units: Span[], size: Unit): Span | undefined => {
    const around = units.find((each) => each.start <= start && each.end >= end && each.end - each.start > end - start);
    return around && hitsExactly([around], size) ? around : undefined;
  };
  const sentence = uniqueAround(sentences(text), "sentence");
  const context = sentence ?? uniqueAround(paragraphs(text), "paragraph") ?? trimmed(text);
  const find = slice(text, context);
  const inside = spans.map((span) => shifted(span, -context.start));
  const fresh = replaceSpans(find, inside, words);
  return { kind: "replace", find, unit: sentence ? "sentence" : "paragraph", count: 1, text: fresh };
}

/** The same, for one place. */
export function replacementAt(text: string, span: Span, words: string, unit: Unit = "words"): Alteration {
  return replacement(text, { spans: [span], unit }, words);
}

/** Puts the words before or after one place, with `gap` between. */
export function additionAt(text: string, span: Span, isBefore: boolean, gap: string, words: string): Alteration {
  const old = slice(text, span);
  return replacementAt(text, span, isBefore ? words + gap + old : old + gap + words);
}

/** Replaces the words that differ and one more on each side, so that it clashes only with an edit of the same place. */
export function editInto(text: string, wanted: string): Alteration {
  const [old, fresh] = [wordsOf(text), wordsOf(wanted)];
  const alike = (a: string[], b: string[]): number => {
    const differs = a.findIndex((word, at) => word !== b[at]);
    return Math.max(0, (differs < 0 ? a.length : differs) - 1);
  };
  const head = alike(old, fresh);
  const tail = alike(old.slice(head + 1).reverse(), fresh.slice(head + 1).reverse());
  const middle = (words: string[]): string =>
    words
      .slice(head, words.length - tail)
      .join("")
      .trimEnd();
  const start = old.slice(0, head).join("").length;
  return replacementAt(text, { start, end: start + middle(old).length }, middle(fresh));
}

/** Each with the space after it. A mark is one word, so that an edit never quotes half of one. */
function wordsOf(text: string): string[] {
  return [...maskMarks(text).matchAll(/\s*\S+\s*/g)].map((word) => slice(text, spanOfMatch(word)));
}
