import { CARDINAL, cardinal, inWords } from "../../text/numbers.ts";
import { oneOf, phrase } from "../../text/patterns.ts";
import type { Span } from "../../text/spans.ts";
import { NUMBER, RULE_WORD } from "../amendment/words.ts";
import { squash } from "../marks/find-marks.ts";
import { printShare, SHARE, type Share, shareFrom } from "../shares.ts";

/** Something that a rule's words and its marks can both say: an amount, a time, a choice or a name. */
export interface Figure extends Span {
  kind: "share" | "duration" | "number" | "time" | "choice" | "name";
  words: string;
  /** Alike for all the ways of saying it. */
  meaning: string;
  /** The bare number by which a formula may say it: 3 for "three weeks" and for "a third". */
  count?: string;
  share?: Share;
}

const HOURS: Record<string, number> = { minute: 1 / 60, hour: 1, day: 24, week: 168, fortnight: 336, month: 720 };
const SAME_CHOICE: Record<string, string> = { secretly: "secret", public: "open", anonymous: "hidden" };
const OTHER_NUMBERS: Record<string, number> = { once: 1, twice: 2, thrice: 3, "a dozen": 12, "a single": 1 };
const NAMED_TIMES: Record<string, string> = { noon: "12:00", midday: "12:00", midnight: "00:00" };

const CITATION = `(?:${RULE_WORD}|(?:section|proposal) )${NUMBER}`;
const PRONOUN = "(?:no|any|every|each|this|that|the|which|some) one|one (?:of|another|who|that|which)|at once";
const DURATION = `(?:(?:every )?(?<many>${CARDINAL})|an?|each|every|per)(?:-| )(?<unit>${oneOf(...Object.keys(HOURS))})s?`;
const CLOCK = String.raw`(?<hour>\d\d?)(?::(?<minute>\d\d)|(?=\x20?[ap]m))(?:\x20?(?<meridiem>[ap])m)?`;
const CHOICE = oneOf(
  "(?:mon|tues|wednes|thurs|fri|satur|sun)days?",
  "secret|open|hidden|shown|approved|closed|moderator|previous mover|random|alphabetical",
  ...Object.keys(SAME_CHOICE),
);
const FIGURE = phrase(
  String.raw`(?<![\w.])${oneOf(
    CITATION,
    PRONOUN,
    `(?<share>${SHARE})`,
    DURATION,
    `(?<time>${oneOf(CLOCK, ...Object.keys(NAMED_TIMES))})`,
    `(?<choice>${CHOICE})`,
    `(?<number>${oneOf(String.raw`\d{1,3}(?:,\d{3})+|\d+\.\d+`, CARDINAL, ...Object.keys(OTHER_NUMBERS))})`,
  )}`,
  "gi",
);

export function figuresIn(text: string): Figure[] {
  return [...text.matchAll(FIGURE)].flatMap(({ 0: found, index, groups = {} }) => {
    const words = squash(found);
    const meant = meaningOf(words.toLowerCase(), groups);
    return meant ? [{ ...meant, words, start: index, end: index + found.length }] : [];
  });
}

function meaningOf(
  words: string,
  groups: Record<string, string | undefined>,
): Omit<Figure, "words" | "start" | "end"> | null {
  if (groups.share) {
    const share = shareFrom(groups);
    return { kind: "share", meaning: share.part.toFraction(), count: groups.percent ?? String(share.part.d), share };
  }
  if (groups.unit) {
    const count = groups.many ? cardinal(groups.many) : 1;
    const meaning = `${count * (HOURS[groups.unit.toLowerCase()] ?? 0)} hours`;
    return { kind: "duration", meaning, ...(groups.many && { count: String(count) }) };
  }
  if (groups.time) return { kind: "time", meaning: NAMED_TIMES[words] ?? clockTime(groups) };
  if (groups.choice) return { kind: "choice", meaning: SAME_CHOICE[words] ?? words.replace(/days$/, "day") };
  if (!groups.number) return null;
  const count = String(OTHER_NUMBERS[words] ?? cardinal(words.replaceAll(",", "")));
  return { kind: "number", meaning: count, count };
}

function clockTime({ hour, minute = "00", meridiem }: Record<string, string | undefined>): string {
  const hours = meridiem ? (Number(hour) % 12) + (meridiem.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return `${String(hours).padStart(2, "0")}:${minute}`;
}

/** Whether a figure of the prose says what a figure of a mark says. */
export function repeats(said: Figure, marked: Figure): boolean {
  return marked.kind === "number" ? said.count === marked.meaning : said.meaning === marked.meaning;
}

const unitOf = ({ words }: Figure): string => words.toLowerCase().replace(/^.*[- ]|s$/g, "");

/** What a mark of this name must say in place of `marked`, if the prose says `fresh` in place of `old`. */
export function forMark(name: string, marked: Figure, old: Figure, fresh: Figure): string | null {
  if (fresh.share && (marked.kind === "share" || name === "quorum")) return printShare(name, fresh.share);
  if (marked.kind === "share") return name === "quorum" && fresh.kind === "number" ? fresh.meaning : null;
  if (fresh.kind !== old.kind) return null;
  switch (marked.kind) {
    case "number":
      if (fresh.kind === "share" || (fresh.kind === "duration" && unitOf(fresh) !== unitOf(old))) return null;
      return /ce$/.test(marked.words) ? timesInWords(fresh.meaning) : (fresh.count ?? null);
    case "duration":
      return unitOf(fresh) === "fortnight" ? `${2 * Number(fresh.count ?? 1)} weeks` : sayDuration(marked, fresh);
    case "name":
      return old.words === marked.words ? fresh.words : null;
    default:
      return fresh.meaning.replace(/^\w(?=\w+day$)/, (initial) => initial.toUpperCase());
  }
}

function timesInWords(count: string): string {
  return ["once", "twice"][Number(count) - 1] ?? `${count} times`;
}

function sayDuration(marked: Figure, fresh: Figure): string {
  const lead = /^(?:an?|each|per|every) /i.exec(marked.words)?.[0];
  if (lead && !marked.count && !fresh.count) return lead + unitOf(fresh);
  const count = fresh.count ?? "1";
  return `${lead?.startsWith("every") ? lead : ""}${count} ${unitOf(fresh)}${count === "1" ? "" : "s"}`;
}

const SHARE_WORDS: Record<string, string> = {
  "1/2": "half",
  "1/3": "a third",
  "2/3": "two-thirds",
  "1/4": "a quarter",
  "3/4": "three-quarters",
  "3/5": "three-fifths",
};

/** What the prose must say in place of `stale`, if its mark now says `marked`. */
export function forProse(stale: Figure, marked: Figure): string | null {
  if (stale.kind !== "share") {
    if (stale.kind !== marked.kind) return null;
    if (stale.kind !== "number" || !/^\p{L}/u.test(stale.words)) return marked.words;
    return /^\d\d?$/.test(marked.meaning) ? inWords(Number(marked.meaning)) : marked.meaning;
  }
  const [, whom] = /(voters|players)$/i.exec(stale.words) ?? [];
  if (whom && marked.kind === "number") return `${marked.meaning} ${whom}`;
  const share = SHARE_WORDS[marked.meaning];
  if (!share) return null;
  if (whom) return `${share} of the ${whom}`;
  const article = /^an? /i.exec(stale.words)?.[0].replace(/n/i, "") ?? "";
  const kind = share === "half" ? "simple" : share.replace("a ", "one-");
  return /majority$/i.test(stale.words) ? `${article}${kind} majority` : null;
}
