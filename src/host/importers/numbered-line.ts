import { BULLET } from "../../text/lists.ts";
import type { RulesetLine } from "./lines.ts";

/** A line that starts with a number as a rule would. It may yet be a list's item, a section or a cross-reference. */
export interface Numbered {
  line: RulesetLine;
  number: string;
  /** Whether "Rule" or "§" stands before the number. */
  labelled: boolean;
  /** How the number is set off from the text around it. */
  style: "heading" | "bold" | "plain";
  /** What stands between the number and the words: "-", ":", ".", ")", " ", or "" where there are no words. */
  separator: string;
  /** A title that bold type sets apart. */
  title: string | null;
  /** The other words on the line: a title, or the start of the text. */
  rest: string;
  /** Null where the line does not say. */
  immutable: boolean | null;
  /** Properties in brackets that the Speaker has no use for, such as "Power=4". */
  notes: string | null;
}

const BULLET_BEFORE_NUMBER = String.raw`(?:${BULLET}\s+|\*(?=rule[^*]*$))?`;
const BOLD = String.raw`(?<bold>\*\*|__)?`;
const LABEL = String.raw`(?<label>(?:(?<status>(?:im)?mutable)\s+)?rule\s*(?:no\.\s*|#)?|§\s*|#)?`;
const NUMBER = String.raw`(?<number>\d{1,9}(?:\.\d{1,9}){0,9})(?!\.?\d)`;
const REVISION = String.raw`(?<revision>/\d+)?`;
const START = new RegExp(`^${BULLET_BEFORE_NUMBER}${BOLD}${LABEL}${NUMBER}${REVISION}`, "i");

const SEPARATOR = /^(?:\s*[.:)](?:\s+[-–—]+(?=\s))?(?=\s|$|\p{Lu})|\s*[-–—]+(?=\s|$|\p{L})|\s|$)/u;
/** In brackets, or else in italics or bold type. */
const STATUS = String.raw`(?:[*_]*[([]|[*_]+)((?:im)?mutable)(?:[)\]][*_]*|[.:]?[*_]+)`;
const LEADING_STATUS = new RegExp(String.raw`^[.:]?\s*${STATUS}`, "i");
const TRAILING_STATUS = new RegExp(String.raw`\s${STATUS}$`, "i");
const PROPERTIES = /^\s*[([]((?:[\w -]{1,40}[,;]\s*)*[\w ]{1,40}(?:=|:\s*\d)[^()[\]]{0,100})[)\]]/;
const BOLD_TITLE = /^(\*\*|__)(?<title>[^*_]{1,200})\1(?<after>.*)$/s;

/** The start of a rule whose number does not stand on its line, but is given by its place or its file. */
export function impliedStart(line: RulesetLine, rule: Pick<Numbered, "number" | "title" | "immutable">): Numbered {
  return { line, ...rule, labelled: true, style: "heading", separator: "", rest: "", notes: null };
}

/** With `verbatim`, the title is taken as it is written: stars are not bold type, and brackets hold no properties. */
export function readNumbered(line: RulesetLine, verbatim = false): Numbered | null {
  const start = line.kind === "words" ? START.exec(line.words) : null;
  if (!start?.groups) return null;
  const { bold, label, status, number = "", revision } = start.groups;
  const afterNumber = line.words.slice(start[0].length);
  // "3/4 of the players" is a fraction.
  if (revision && !label && line.level === 0 && !/^\s*(?:[([*]|$)/.test(afterNumber)) return null;

  const { tail, notes } = verbatim ? { tail: afterNumber, notes: null } : splitProperties(afterNumber);
  const closing = bold ? tail.indexOf(bold) : -1;
  const [inBold, afterBold] = closing < 0 ? ["", tail] : [tail.slice(0, closing), tail.slice(closing + 2)];
  const boldHasTitle = /\p{L}/u.test(inBold.replace(LEADING_STATUS, ""));
  const head = splitHead(boldHasTitle ? inBold : inBold + afterBold);
  if (!head) return null;
  const after = boldHasTitle ? (splitHead(afterBold) ?? { words: afterBold, status: undefined }) : null;
  const stated = head.status ?? after?.status ?? status;
  const words = verbatim ? { title: null, rest: head.words } : splitBoldTitle(head.words);
  return {
    line,
    number,
    labelled: label !== undefined,
    style: line.level > 0 ? "heading" : closing >= 0 || (bold && !label) ? "bold" : "plain",
    separator: head.separator,
    ...(after ? { title: withoutStop(head.words), rest: after.words } : words),
    immutable: stated ? /^im/i.test(stated) : null,
    notes,
  };
}

/** Turns "(Mutable, Power=2)" after a number into "(Mutable)", which leaves the rest of the line as any other. */
function splitProperties(tail: string): { tail: string; notes: string | null } {
  const found = PROPERTIES.exec(tail);
  if (!found) return { tail, notes: null };
  const properties = (found[1] ?? "").split(/\s*[,;]\s*/);
  const status = properties.find((one) => /^(?:im)?mutable$/i.test(one));
  const notes = properties.filter((one) => one !== status).join(", ");
  return { tail: `${status ? ` (${status})` : ""}${tail.slice(found[0].length)}`, notes };
}

function splitHead(tail: string): { separator: string; words: string; status: string | undefined } | null {
  const statusPattern = LEADING_STATUS.test(tail) ? LEADING_STATUS : TRAILING_STATUS;
  const status = statusPattern.exec(tail)?.[1];
  const rest = tail.replace(statusPattern, "");
  // In "101. (Immutable) Text", the stop has been removed along with the status. It is the separator, so it is put back.
  const bare = /^[.:]/.test(tail) && /^(?:\s|$)/.test(rest) ? tail[0] + rest : rest;
  const written = SEPARATOR.exec(bare)?.[0];
  if (written === undefined) return null;
  const words = bare.slice(written.length).trim();
  const sign = /[-–—]/.test(written) ? "-" : written.trim();
  return { separator: sign || (words ? " " : ""), words, status };
}

/** "**Quorum.** Half must vote" has a title. "**All** players vote" has none. */
function splitBoldTitle(words: string): Pick<Numbered, "title" | "rest"> {
  const { title, after = "" } = BOLD_TITLE.exec(words)?.groups ?? {};
  const standsApart = title && (/[.:]$/.test(title) || /^(?:$|[.:]|\s+[-–—\p{Lu}])/u.test(after));
  return standsApart
    ? { title: withoutStop(title), rest: after.replace(SEPARATOR, "").trim() }
    : { title: null, rest: words };
}

function withoutStop(title: string): string {
  return title.replace(/[.:]$/, "").trim();
}

/** A number with no label, heading or bold type, as the items of a list have too. */
export function isBare({ labelled, style }: Numbered): boolean {
  return !labelled && style === "plain";
}

/** Small enough to number an item of a list. */
export function isListNumber(number: string): boolean {
  return /^\d\d?$/.test(number);
}

/** "Rule 7 applies here", "100 points win", or a row of a table. */
export function isProse({ style, separator, rest, title, labelled }: Numbered): boolean {
  if (style === "heading" || title !== null) return false;
  return (separator === " " && !/^[\p{Lu}("“[]/u.test(rest)) || (!labelled && /^[|\d]+(?:\s{2}|\t|$)|\s\|/.test(rest));
}
