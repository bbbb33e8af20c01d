import { CONDITION_OR_TIME_WORD, CONDITION_WORD } from "../../../text/conditions.ts";
import { CARDINAL, ORDINAL } from "../../../text/numbers.ts";
import { anywhere, matchAt, matchesAny, phrase } from "../../../text/patterns.ts";
import { nearest } from "../../../text/typos.ts";
import { squash } from "../../marks/find-marks.ts";
import type { Guess } from "../../plan.ts";
import { textOf } from "../structure/asides.ts";
import type { Scanner } from "../structure/scanner.ts";
import { RULE } from "../words.ts";
import { isVerb, KEYWORDS, shapeOf, type Token } from "./keywords.ts";
import { NOWHERE } from "./references.ts";

// What words probably are that stand in an edit and are not in its vocabulary. None of this is acted on unasked.

/** With one of these, a reason may go on to limit the edit or to add another. */
const MORE_THAN_A_REASON = anywhere(CONDITION_WORD, "only|but|and");
const END = String.raw`(?=[.!]?(?:\n\n|$)|[.!]\s)`;
/** Words that could make the edit smaller, later or conditional, and so are never passed over. */
const LIMITS = anywhere(
  CONDITION_OR_TIME_WORD,
  "only|except|but|not|never|no|nor|or|without|apart|save|keep(?:ing)?|instead|next|last|from now|should|maybe|perhaps",
);
const NAMES_PART = anywhere(ORDINAL, CARDINAL, "paragraphs?|sentences?|lines?|half|part|rest|rules?|also|too|both");

/** The edit fails anyway if what it changes is not there. */
const IF_PRESENT = phrase(
  "if (?:(?:it|they|that rule|the text) (?:still )?(?:exists?|(?:is|are) (?:still )?(?:present|there))|present|possible)",
);
/** One word in brackets, as in "Rule 6(b)", may name a part. */
const IN_PARENTHESES = /\((?=[^\s)]+\s)(?:[^()\n]|\n(?!\n)){1,300}\)/y;
const GIVES_REASON = "because|since|as (?:it|they|this|there|nobody|no one|we|I)|so that|so as to|in order to";
const REASON = phrase(String.raw`(?:,? )?(?:${GIVES_REASON}) (?:[^.!"“:\n]|\n(?!\n)){1,300}${END}`);
const EVERY_RULE = phrase("the (?:whole |entire )?rule(?:s|set|book)|(?:each|every) rule|all (?:the )?rules");
const BARE = String.raw`(?!the |an? )[\p{L}\p{N}'’-]+(?: [\p{L}\p{N}'’-]+){0,5}?`;
/** Each is the shape of the sentence so far, and the words without quotation marks that may follow it. */
const UNQUOTED: [after: RegExp, words: RegExp][] = [
  [/replace(?: in place)?(?: in)?$/, phrase(`${BARE}(?= (?:with|to|in ${RULE}))`, "iuy")],
  [/replace.* text(?: in place)? (?:with|to)$/, phrase(`${BARE}(?:${END}|(?= in ${RULE}))`, "iuy")],
  [/(?:add|remove)$/, phrase(`${BARE}(?= (?:to|from) the list)`, "iuy")],
];
const WORD = /[\p{L}\p{N}][\p{L}\p{N}'’-]*/uy;
const VERBS_OFTEN_MISSPELT =
  "replace replacing remove removing delete deleting insert inserting append appending".split(" ");
const MOST_PASSED_OVER = 5;

/** Moves past a reason that ends the sentence, as in "Repeal Rule 2, since nobody tows". */
export function guessAtReason(scanner: Scanner, tokens: Token[]): boolean {
  const { guesses } = scanner;
  const [text = ""] = (guesses.areAllowed && scanner.sees(REASON)) || [];
  // After "Amend Rule 2", the same words describe a change.
  const isEdit = /\b(?:text|repeal|remove|transmute|number)\b/.test(shapeOf(tokens));
  if (!text || !isEdit || MORE_THAN_A_REASON.test(text)) return false;
  scanner.take(REASON);
  guesses.made.push({ kind: "remark", text: text.replace(/^,\s*/, "") });
  return true;
}

/** Moves past the words that start here, as a guess at them says. False if there is no guess. */
export function guessAtWords(scanner: Scanner, tokens: Token[]): boolean {
  const { guesses } = scanner;
  if (!guesses.areAllowed || tokens.length === 0) return false;
  const guess = scanner.attempt(() => readLoosely(scanner, tokens));
  if (guess) guesses.made.push(guess);
  return guess !== null;
}

function readLoosely(scanner: Scanner, tokens: Token[]): Guess | null {
  const take = (pattern: RegExp, ...barred: RegExp[]): string | null =>
    scanner.attempt(() => {
      const words = scanner.take(pattern)?.[0];
      return words && !matchesAny(words, ...barred) ? squash(words) : null;
    });
  const shape = shapeOf(tokens);
  const remark = take(IN_PARENTHESES, LIMITS, NAMES_PART);
  if (remark) return { kind: "remark", text: remark };
  const proviso = take(IF_PRESENT);
  if (proviso) return { kind: "if-present", text: proviso };
  const everyRule = take(EVERY_RULE);
  if (everyRule) {
    tokens.push({ kind: "place", place: { ...NOWHERE, isEveryRule: true } });
    return { kind: "every-rule", text: everyRule };
  }
  const [, unquoted] = UNQUOTED.find(([after]) => after.test(shape)) ?? [];
  // An author who has quoted the old words and not the new ones is only describing the new ones.
  const hasQuoted = shape.includes("text") && scanner.guesses.made.at(-1)?.kind !== "unquoted";
  const text = unquoted && !hasQuoted && take(unquoted, LIMITS);
  if (text) {
    tokens.push({ kind: "text", text: textOf(scanner, text, "quoted") });
    return { kind: "unquoted", text };
  }
  return readMisspeltVerb(scanner, tokens) ?? passOver(scanner, tokens);
}

function readMisspeltVerb(scanner: Scanner, tokens: Token[]): Guess | null {
  const word = scanner.sees(WORD)?.[0] ?? "";
  const verbs = VERBS_OFTEN_MISSPELT.filter((verb) => verb.startsWith(word.slice(0, 2)));
  const meant = nearest(word, verbs);
  const [kind] = KEYWORDS.find(([, pattern]) => meant && matchAt(pattern, meant)) ?? [];
  if (!kind || !scanner.take(WORD)) return null;
  dropBy(tokens);
  tokens.push({ kind });
  return { kind: "misspelt", text: word };
}

/** A few words between two that are understood. At the end of a sentence or after "and", they may be a further edit. */
function passOver(scanner: Scanner, tokens: Token[]): Guess | null {
  const start = scanner.next;
  for (let count = 0; count < MOST_PASSED_OVER && scanner.take(WORD); count++) {
    const next = KEYWORDS.find(([, pattern]) => scanner.sees(pattern))?.[0];
    const isBeforeText = scanner.sees(/["“:\ufffc]|the following\b/y) !== null;
    if (!isBeforeText && (!next || next === "and")) continue;
    const text = squash(scanner.text.slice(start, scanner.at));
    const isOwnClause = tokens.at(-1)?.kind === "and" && !isVerb(next);
    if (isOwnClause || LIMITS.test(text)) return null;
    if (isVerb(next)) dropBy(tokens);
    return { kind: "passed-over", text };
  }
  return null;
}

/** With no verb straight after it, the "by" of "by replacing" was taken for that of "replace this by that". */
function dropBy(tokens: Token[]): void {
  if (tokens.at(-1)?.kind === "with") tokens.pop();
}
