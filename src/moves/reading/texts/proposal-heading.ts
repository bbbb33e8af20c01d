import { STOPS } from "../../../text/sentences.ts";
import { tidy } from "../tidy.ts";

export interface ProposalHeading {
  title: string;
  type: string | null;
}

const LONGEST_HEADING = 2000;
const KEYWORD =
  /^(?<emphasis>[*_]{0,2})(?:#{1,3} )?(?:new )?(?:(?<before>\p{L}[\p{L} -]{1,30}?) )??proposal[*_]{0,2}(?: ?[:：]| [-–—]{1,2}(?= |$)|[–—])/iu;
/** Any other word before "Proposal", such as "Draft" or "Your", may mean that it is not being submitted. */
export const USUAL_TYPES =
  "emergency urgent amendment enactment repeal transmutation constitutional ordinary democratic special action multiple".split(
    " ",
  );
const AFTER_OTHER_WORDS = new RegExp(String.raw`^[^${STOPS}]{1,40}\bproposal ?: ?\S`, "i");
const SQUARE_TYPE = /\[([^[\]]{1,60})\]$/;
/** Round brackets are often part of a title, so they hold a type only if it looks like one. */
const ROUND_TYPE = /\((\p{Lu}\p{L}{2,30}|amendment|enactment|repeal|transmutation)\)$/u;

/** Reads `Proposal: Title [Type]`. It gives null if the title is missing. */
export function readProposalHeading(line: string): ProposalHeading | null {
  const heading = readAnyHeading(line, []);
  return heading?.title ? heading : null;
}

/** The same, but the title may be empty. Given the game's `types`, it also reads `Emergency Proposal: Title`. */
export function readAnyHeading(line: string, types?: readonly string[]): ProposalHeading | null {
  const text = line
    .slice(0, LONGEST_HEADING)
    .replace(/^[\s\p{Cf}]+/u, "")
    .replace(/\s+/g, " ")
    .trim();
  const keyword = KEYWORD.exec(text);
  if (!keyword) return null;
  const before = keyword.groups?.before ?? null;
  const isType = (type: string): boolean => type.toLowerCase() === before?.toLowerCase();
  if (before && !(types && (USUAL_TYPES.some(isType) || types.some(isType)))) return null;
  const afterKeyword = text.slice(keyword[0].length);
  const rest = (keyword.groups?.emphasis ? afterKeyword.replace(/^[*_]{1,2}|[*_]{1,2}$/g, "") : afterKeyword).trim();
  const type = SQUARE_TYPE.exec(rest) ?? ROUND_TYPE.exec(rest);
  if (!type || type.index === 0) return { title: rest, type: before };
  return { title: rest.slice(0, type.index).trim(), type: before ?? (type[1]?.trim() || null) };
}

/** Whether a line would be a heading but for some words at its start. */
export function nearlyHeading(line: string): boolean {
  return AFTER_OTHER_WORDS.test(line);
}

export function shareTitle(one: ProposalHeading, other: ProposalHeading): boolean {
  return tidy(one.title).toLowerCase() === tidy(other.title).toLowerCase();
}
