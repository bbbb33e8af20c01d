import { anywhere, matchesAny, oneOf } from "../../../text/patterns.ts";
import { STOP } from "../../../text/sentences.ts";
import { OTHER, SELF } from "../cast-list.ts";
import { isGreeting } from "../courtesies.ts";
import { ARTICLE, AUXILIARY, BALLOT_NOUN } from "./word-classes.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|ember|ober)?";
const WEEKDAY = String.raw`mon|tues?|wed|thur?s?|fri|sat|sun|\w+day`;
const TIME = /(?<![\d.])\d{1,2}[:h]\d\d/;
const DATE = anywhere(String.raw`\d{1,4}[-/.] ?\d\d?[-/.] ?\d{2,4}|20\d\d|${MONTH} \d\d?|\d\d? ${MONTH}`);
const ADDRESS = /[\w.+-]@[\w-]{1,63}\.\w/;
const RULED_TITLE = /^[-=~#<>+]{2,}.*\p{L}.*[-=~#<>+]{2,}$/u;
const OF_MAIL = anywhere(String.raw`messages?|e?-?mail|original|forward\w*|fwd|quot\w+|wrote|reply|from`);
const OF_A_DATE = new RegExp(`^${oneOf("on|at|am|pm|st|nd|rd|th|utc|gmt|[a-z]{1,2}[sde]t", WEEKDAY, MONTH)}$`);
const SENTENCE_WORD = anywhere(ARTICLE, AUXILIARY, BALLOT_NOUN, "this|to|for|until|of|in|week|happy");
const ENDS_AS_SENTENCE = new RegExp(String.raw`\p{L}{2}${STOP}$`, "u");
const LONGEST = 160;

/**
 * Whether a paragraph, in plain text, may be how some client introduces another person's mail. It has a line that is no
 * sentence, and that dates a mail, gives its sender or rules it off.
 */
export function mayOpenAnotherMail(lines: string[]): boolean {
  // A forum's mail gives the name, and the date on the line below.
  return lines.some((line, index) => opensMail(isDateAlone(line) ? `${lines[index - 1] ?? ""} ${line}` : line));
}

function opensMail(line: string): boolean {
  if (line.length > LONGEST || ENDS_AS_SENTENCE.test(line)) return false;
  const namesAnother = line.includes(OTHER);
  if (isGreeting(line)) return line.includes(SELF) && !namesAnother;
  if ((line.includes(SELF) && !namesAnother) || /\b(?:i|my|me)\b/.test(line)) return false;
  const words = line.match(/\p{L}{2,}/gu)?.filter((word) => !OF_A_DATE.test(word)) ?? [];
  const mayBeName = namesAnother || (words.length > 0 && words.length <= 5 && !SENTENCE_WORD.test(words.join(" ")));
  const isStamped = matchesAny(line, TIME, DATE, ADDRESS);
  const isDatedMail = DATE.test(line) && matchesAny(line, TIME, ADDRESS);
  if ((isStamped && mayBeName) || isDatedMail || /^(?:from|sender) ?:/.test(line)) return true;
  if (RULED_TITLE.test(line)) return isStamped || namesAnother || OF_MAIL.test(line);
  return namesAnother && /messag|mail/.test(line) && words.length <= 5;
}

/** Whether a line is a date and no more, as at the head of a letter. */
export function isDateAlone(line: string): boolean {
  return DATE.test(line) && !TIME.test(line) && (line.match(/\p{L}+/gu) ?? []).every((word) => OF_A_DATE.test(word));
}
