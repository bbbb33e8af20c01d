import { lowerWords, startsWithCapital } from "../../../text/words.ts";
import { giveUp } from "../doubt.ts";
import type { Text } from "../instruction.ts";
import { findLoosely } from "../passages.ts";
import type { Scanner } from "../structure/scanner.ts";
import { refersTo } from "../titles.ts";
import type { Clause } from "./clauses.ts";

// A rewording throws away all that a rule says, so its words must leave no room for a smaller change.

const AMEND_WITH = /^amend place with(?: read)?(?: follows)? text$/;
const AMEND_AS_FOLLOWS = /^amend place(?: follows)? text$/;
const LONGEST_LEAD = 200;

/** `start` is where the sentence starts, and `followsEdit` that its "it" comes after an edit of part of the rule. */
export function checkRewording(
  scanner: Scanner,
  start: number,
  clause: Clause,
  text: Text,
  followsEdit: boolean,
): void {
  const [lead = ""] = scanner.text.slice(start, start + LONGEST_LEAD).split(/[:"“]/, 1);
  const [rule] = clause.scope.rules;
  const old = scanner.rules.find((each) => rule && refersTo(rule, each))?.text ?? "";

  const mayAdd = AMEND_WITH.test(clause.shape) && !keepsMost(old, text.words);
  const mayMeanWords = followsEdit && /\bit\b/.test(lead);
  const doubt = { reason: "whole-or-part", text: scanner.excerpt(start) } as const;
  const isUnsaid = AMEND_AS_FOLLOWS.test(clause.shape);
  const couldBeWhole =
    keepsMost(old, text.words) ||
    (2 * text.words.length >= old.length && startsWithCapital(text.words) && !/["”] (?:with|to) ["“]/.test(text.words));
  if (mayAdd || mayMeanWords || (isUnsaid && !couldBeWhole)) giveUp(doubt);
  if (isUnsaid) scanner.guesses.make({ kind: "whole-rule", text: text.words }, doubt);

  // "Rule 5 says: ..." tells the voters what it says today, and so may "Rule 5 now reads: ...".
  const isStatement = clause.shape.startsWith("place read") && !/\b(?:so|such|instead|henceforth)\b/.test(lead);
  const onlyQuotes =
    /(?<!now )\bsays\b/.test(lead) || (/\b(?:reads|says)\b/.test(lead) && findLoosely(old, text.words).length > 0);
  if (isStatement && onlyQuotes) giveUp({ reason: "prose", text: scanner.excerpt(start) });
}

/** Whether the new text repeats so much of the old that it cannot be meant to stand beside it. */
function keepsMost(old: string, fresh: string): boolean {
  const [before, after] = [pairsOfWords(old), new Set(pairsOfWords(fresh))];
  return 2 * before.filter((pair) => after.has(pair)).length > before.length;
}

function pairsOfWords(text: string): string[] {
  const words = lowerWords(text);
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}
