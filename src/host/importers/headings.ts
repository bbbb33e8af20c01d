import {
  hasColumns,
  isInCapitals,
  isUnderlined,
  isWords,
  looksLikeTitle,
  type RulesetLine,
  type RulesetText,
} from "./lines.ts";

/** A heading over a group of rules. */
export interface RulesetHeading {
  line: RulesetLine;
  number: string | null;
  title: string;
  /** What it says of the rules below it, if anything. */
  immutable: boolean | null;
}

const LABEL = String.raw`(?<label>(?:section|chapter|part|article)\s+)?`;
const NUMBER = String.raw`(?:(?<number>\d{1,9}(?:\.\d{1,9})*)|[IVX]+(?=[.:)]|\s+[-–—]))`;
const SEPARATOR = String.raw`[.:)]?\s*[-–—]*\s*`;
const NUMBERED = new RegExp(String.raw`^${LABEL}${NUMBER}(?=[\s.:)–—-])${SEPARATOR}(?<title>\S.*)$`, "i");
const STATUS = /^(?:the )?(?:(?:initial|current) (?:set of )?)?(im)?mutable(?: rules?)?(?: \(.*\))?[.:]?$/i;
const FRAME = /^(?:[=*_~-]{2,}\s*)|(?:\s*[=*_~-]{2,})$/g;
/** What `rules` prints above the rules that follow a section but are not in it. */
const NO_SECTION = "Other Rules";
const LONGEST = 240;

/** `aboveRules` is whether a rule or another heading comes next, which lets a plainer line count as a heading. */
export function readHeading(
  { lines, exported, markdown }: RulesetText,
  line: RulesetLine,
  aboveRules: boolean,
): RulesetHeading | null {
  if (line.kind !== "words" || line.words.length > LONGEST) return null;
  const words = exported ? line.words : line.words.replace(FRAME, "");
  const { label, number = null, title = words } = NUMBERED.exec(words)?.groups ?? {};
  const underlined = isUnderlined(line);
  const bannered = underlined && line.above?.kind === "ruler";
  if (exported) {
    const isSection = (label || words === NO_SECTION) && (markdown ? line.level > 0 : bannered);
    return isSection ? { line, number, title, immutable: null } : null;
  }

  const heading = { line, number, title, immutable: statusIn(title) };
  if (line.level > 0 || line.isBanner || line.isContents) return heading;
  // Plain text often has no blank line above such a heading.
  if (aboveRules && /^[A-Z].*[^.]$/.test(title) && heading.immutable !== null) return heading;
  if (line.follows === "words" || !/\p{L}/u.test(title)) return null;
  const alone = line.follows === "break" && line.below?.kind !== "words";
  if (heading.immutable !== null) return aboveRules || alone ? heading : null;
  // A table's first row can lie between rulers too, but has gaps between its columns.
  if (!looksLikeTitle(title) || hasColumns(title)) return null;
  const isSetApart = bannered && line.above?.above?.kind !== "words" && line.below?.below?.kind !== "words";
  if (isSetApart || (label && underlined)) return heading;
  const stressed = underlined || words !== line.words || isInCapitals(title);
  const numbered = label !== undefined || (number !== null && nextIsWithin(lines, line, number));
  return aboveRules && (numbered || (stressed && line.follows === "break")) ? heading : null;
}

/** True for "Immutable Rules", false for "Mutable Rules", and null for any other title. */
export function statusIn(title: string): boolean | null {
  const status = STATUS.exec(title.replace(/\s+/g, " "));
  return status && status[1] !== undefined;
}

function nextIsWithin(lines: RulesetLine[], line: RulesetLine, number: string): boolean {
  const next = lines.slice(line.at, line.at + 6).find(isWords);
  return /\d[\d.]*/.exec(next?.words ?? "")?.[0].startsWith(`${number}.`) ?? false;
}
