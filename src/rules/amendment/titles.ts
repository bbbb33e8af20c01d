import { CONDITION_OR_TIME_WORD } from "../../text/conditions.ts";
import { oneOf } from "../../text/patterns.ts";
import { lowerWords, startsInLowerCase } from "../../text/words.ts";
import { squash } from "../marks/find-marks.ts";
import type { Wording } from "../rule.ts";
import type { Reference } from "./instruction.ts";

export function sameTitle(left: string, right: string): boolean {
  return lowerWords(left).join("") === lowerWords(right).join("");
}

/** A reference that has a number goes by that alone. */
export function refersTo({ number, title }: Reference, rule: Pick<Wording, "number" | "title">): boolean {
  return number ? rule.number === number : title !== null && rule.title !== null && sameTitle(rule.title, title);
}

const QUALIFIER = oneOf(
  CONDITION_OR_TIME_WORD,
  "maybe|optional(?:ly)?|after|before|from|effective",
  "only|except|but|in part|partly|or|and|not|see|as",
);
const STARTS_AS_QUALIFIER = new RegExp(String.raw`^${QUALIFIER}\b|^\d|^\w$|^[ivx]+$`, "i");
const NAMES_A_PART = /\b(?:paragraphs?|sentences?|clauses?|half|proposal \d+)\b/i;

/** Tells a title from a remark in the same position, such as "(if nobody objects)" or "(b)". */
export function couldBeTitle(written: string): boolean {
  const words = squash(written).split(" ");
  const capitalised = words.every((word) => word.length < 5 || !startsInLowerCase(word));
  const isShort = words.length <= 4 || (capitalised && words.length <= 14);
  return isShort && /^[^\p{Ll}]/u.test(written) && !STARTS_AS_QUALIFIER.test(written) && !NAMES_A_PART.test(written);
}

const SMALL_WORD = /^(?:an?|the|of|and|or|in|on|at|to|for|from|with|by)$/;

/** Whether every word that matters has a capital, as in a name and in hardly any sentence. */
export function isInTitleCase(written: string): boolean {
  return squash(written)
    .split(" ")
    .every((word, index) => !startsInLowerCase(word) || (index > 0 && SMALL_WORD.test(word)));
}

/** Whether the text has something like each word of the title, so that the title may be a nickname for it. */
export function describes(title: string, text: string): boolean {
  const lower = text.toLowerCase();
  return lowerWords(title).every((word) => SMALL_WORD.test(word) || lower.includes(word.slice(0, 4)));
}
