import { NUMBER_IN_WORDS } from "../../../text/numbers.ts";
import { indexPast, matchAt, phrase } from "../../../text/patterns.ts";
import { nearest } from "../../../text/typos.ts";
import { squash } from "../../marks/find-marks.ts";
import { DASH, NUMBER } from "../words.ts";

const TAGS = ["enactment", "amendment", "repeal", "rewrite", "transmutation", "multiple", "other"] as const;
export type Tag = (typeof TAGS)[number];

/** A type tag, forgiving a slip or two of the keyboard. */
export function readTag(written: string): Tag | null {
  const word = squash(written).toLowerCase();
  if (/^(?:enact|new rules?)$/.test(word)) return "enactment";
  if (word === "amend") return "amendment";
  if (word.length > 20) return null;
  return nearest(word, TAGS) ?? null;
}

export function isSpecialRuleset(type: string | null): boolean {
  return /^special\s*rule\s*set$/i.test(type ?? "");
}

const COUNTER = String.raw`(?:\d{1,2}|[a-z]|[ivx]{2,4})`;
const NAMED_PART = String.raw`(?:part|item|step) (?:${COUNTER}|${NUMBER_IN_WORDS})(?:[.:)]|\x20${DASH}|(?=\n))`;
const COUNTED = String.raw`(?:\(${COUNTER}\)|\[${COUNTER}\]|${COUNTER}[.)]|${NAMED_PART})(?=\s)`;
const BULLETED = String.raw`[*•·](?![*•·])|[–-](?=[\x20\t])`;

/** What may start an item of a list: `1.`, `(b)`, `Part 2:`, `*`. */
export const ITEM_LABEL = new RegExp(`${COUNTED}|${BULLETED}`, "iy");

/** Alike for all the labels of one list. */
export function labelStyle(label: string): string {
  return label.replace(/\d+/, "1").replace(/[a-z]+/gi, "a");
}

export interface Heading {
  /** Null for a line that only ends a part. */
  tag: Tag | null;
  title: string | null;
  /** Where its new rules go, as in `[Enactment; 1.7]`. */
  section: string | null;
  end: number;
}

const TAG = String.raw`(?<tag>[a-z][a-z\x20]{2,19}?)`;
const LINE_END = String.raw`(?=\n|$)`;
const BRACKETED = phrase(String.raw`\[\x20?${TAG}(?:\x20?(?::|${DASH})(?<title>[^\[\]\n]{1,100}))?\x20?\]`);
const TITLED = phrase(
  String.raw`(?<title>[^\n\[\]:]{1,100}?)[\[(]${TAG}(?:[;,] (?:section )?(?<section>${NUMBER}))?[\])]${LINE_END}`,
);
const TAG_ALONE = phrase(`(?<tag>amendment|enactment):${LINE_END}`);
const ENDING = phrase(String.raw`\[\x20?end(?:\x20[^\]\n]{1,100})?\]${LINE_END}`);

/** The heading of one part of a proposal: `[Repeal: Title]`, `2. Title [Repeal]` or `[End of Title]`. */
export function headingAt(text: string, index: number): Heading | null {
  const ending = matchAt(ENDING, text, index);
  if (ending) return { tag: null, title: null, section: null, end: index + ending[0].length };
  const label = matchAt(ITEM_LABEL, text, index)?.[0] ?? "";
  const start = indexPast(/[ \t]*/y, text, index + label.length);
  const match =
    matchAt(BRACKETED, text, start) ??
    matchAt(TAG_ALONE, text, start) ??
    (/\w/.test(label) ? matchAt(TITLED, text, start) : null);
  const tag = match && readTag(match.groups?.tag ?? "");
  if (!match || !tag) return null;
  const { title = "", section = null } = match.groups ?? {};
  return { tag, title: squash(title) || null, section, end: start + match[0].length };
}
