import { oneOf } from "./patterns.ts";

const UNITS = "one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const BELOW_TWENTY = ["zero", ...UNITS, ...TEENS];

const BELOW_HUNDRED = oneOf(`${oneOf(...TENS)}(?:(?:-| )${oneOf(...UNITS)})?`, ...TEENS, ...UNITS);
const BELOW_THOUSAND = oneOf(`${oneOf("a", ...UNITS)} hundred(?: (?:and )?${BELOW_HUNDRED})?`, BELOW_HUNDRED);
const THOUSANDS = `${oneOf("a", BELOW_THOUSAND)} thousand(?: (?:and )?${BELOW_THOUSAND})?`;

/** The source of a pattern for a whole number in words, from "zero" to the hundreds of thousands. */
export const NUMBER_IN_WORDS = String.raw`${oneOf(THOUSANDS, BELOW_THOUSAND, "zero")}\b`;
/** The same, or in digits. */
export const CARDINAL = oneOf(String.raw`\d{1,9}\b`, NUMBER_IN_WORDS);
const ONLY_WORDS = new RegExp(`^(?:an?|${NUMBER_IN_WORDS})$`, "i");

/** The value of what `CARDINAL` matched. "A" and "an" are 1. */
export function cardinal(written: string): number {
  if (/^\d/.test(written)) return Number(written);
  let [thousands, rest] = [0, 0];
  for (const word of written.toLowerCase().split(/[\s-]+/)) {
    if (word === "thousand") [thousands, rest] = [rest * 1000, 0];
    else if (word === "hundred") rest *= 100;
    else if (TENS.includes(word)) rest += (TENS.indexOf(word) + 2) * 10;
    else if (word !== "and") rest += /^an?$/.test(word) ? 1 : BELOW_TWENTY.indexOf(word);
  }
  return thousands + rest;
}

/** "Fourteen", "twenty-one" or "a", and null for anything that is not wholly a number in words. */
export function readNumberWords(written: string): number | null {
  return ONLY_WORDS.test(written) ? cardinal(written) : null;
}

/** A whole number spelt out. From a thousand on, digits read better. */
export function inWords(number: number): string {
  if (!Number.isInteger(number) || number < 0 || number >= 1000) return String(number);
  if (number < 20) return BELOW_TWENTY[number] ?? "";
  if (number < 100) return `${TENS[Math.floor(number / 10) - 2]}${number % 10 ? `-${inWords(number % 10)}` : ""}`;
  return `${inWords(Math.floor(number / 100))} hundred${number % 100 ? ` and ${inWords(number % 100)}` : ""}`;
}

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const SECOND_LAST = "penultimate|(?:second|next)(?:-| )(?:to(?:-| ))?last";

export const ORDINAL = String.raw`${oneOf(SECOND_LAST, ...ORDINALS, "opening|last|final", String.raw`\d{1,3}(?:st|nd|rd|th)`)}\b`;

/** The place that `ORDINAL` matched: from 1, or back from -1. */
export function ordinal(written: string): number {
  const word = written.toLowerCase();
  if (/^\d/.test(word)) return Number.parseInt(word, 10);
  if (word === "last" || word === "final") return -1;
  if (word === "opening") return 1;
  return ORDINALS.indexOf(word) + 1 || -2;
}
