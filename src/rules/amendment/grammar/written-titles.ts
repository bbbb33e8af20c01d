import { CONDITION_OR_TIME_WORD } from "../../../text/conditions.ts";
import { phrase } from "../../../text/patterns.ts";
import { squash } from "../../marks/find-marks.ts";
import { readExact } from "../structure/exact-text.ts";
import { readQuotation } from "../structure/quotation.ts";
import type { Scanner } from "../structure/scanner.ts";

// The ways in which an instruction sets out the title of a rule or a section.

export const IN_BRACKETS = phrase(String.raw`\((?<title>(?:[^()]|\([^()]{0,100}\)){1,150})\)`);

/** Words with no quotation marks around them may have run on past the title, as in "Tea if Bo agrees". */
const PAST_TITLE = new RegExp(
  String.raw`\s(?:${CONDITION_OR_TIME_WORD}|or|please|next week|with power|(?:after|before|in|replacing) (?:[Rr]ule|[Ss]ection) \d\S*)(?:\s|$)`,
);

/** Moves past the pattern, and gives its group `title` on one line. That is empty if the pattern does not match. */
export function takeTitle(scanner: Scanner, pattern: RegExp): string {
  return squash(scanner.take(pattern)?.groups?.title ?? "");
}

/** The same, for a title whose end no quotation mark shows. It is empty if the words say more than a title. */
export function takeBareTitle(scanner: Scanner, pattern: RegExp): string {
  const title = takeTitle(scanner, pattern);
  return PAST_TITLE.test(title) ? "" : title;
}

/** A title in quotation marks, without the comma that the sentence around it may have left inside them. */
export function readQuotedTitle(scanner: Scanner): string | null {
  const enclosure = scanner.enclosureAt(scanner.next);
  if (enclosure?.kind !== "exact") return squash(readQuotation(scanner) ?? "").replace(/,$/, "") || null;
  scanner.at = scanner.next + 1;
  return readExact(enclosure.inside);
}

export function withoutQuotes(title: string): string {
  return title.replace(/^["“](.*)["”]$/, "$1");
}
