import type { Line } from "../../../mail/line.ts";
import { BULLET } from "../../../text/lists.ts";
import { endsSentence } from "../../../text/sentences.ts";
import { hasWords } from "../../../text/words.ts";
import { OPENS_CONDITION } from "../surroundings/word-classes.ts";
import { tidy } from "../tidy.ts";

/** Clients wrap at about 72 columns. A much longer line shows that this one does not wrap at all. */
const WRAP = { earliest: 64, latest: 100 };
const NEVER_LAST = [
  "a|an|the|and|or|but|nor|if|than|that|whether|because|to|of|with|by|about|at|into|as|like",
  "not|never|don't|won't|can't|cannot|wouldn't|would|could|should|might|may|will|shall|must|is|was|be",
  "vote|voted|voting|say|says|said|write|writes|wrote|type|typed|put|see|let|my|your|his|her|their",
];
const DANGLES = new RegExp(`(?:^| )(?:${NEVER_LAST.join("|")})$`);
const STARTS_WITH_NUMBER = /^\W{0,4}p?\d/i;
const STARTS_WITH_BULLET = new RegExp(`^${BULLET}`);
const EXCEPTION = /^\(?(?:except|but not|apart from|other than)\b/i;
const SHOUTED_VOTE = { first: /^\d+\W{1,3}[A-Z]{3}/, last: /\d [A-Z]{3,7}$/ };
const GIVES_REASON = /\bbecause\b|\breason:/i;

/** The sender's own line at `index`, tidied, or "" if there is none. */
export function ownText(lines: Line[], index: number): string {
  const line = lines[index];
  return line?.role === "own" ? tidy(line.content) : "";
}

/** Whether it ends in a word, such as "the" or "and", with which no sentence ends. */
export function dangles(line: string): boolean {
  return DANGLES.test(line.slice(-12));
}

/** Whether the next line's first word would not have fitted on this one. */
export function isFull(line: string, next: string): boolean {
  const [word = ""] = next.split(" ", 1);
  return line.length <= WRAP.latest && line.length + 1 + word.length > WRAP.earliest;
}

export function endsClause(line: string): boolean {
  return endsSentence(line) || /[:;]\*?$/.test(line.slice(-2));
}

/** Whether `next` carries on the sentence of `line`. `third` is the line after it, and `afterVote` says that `line` has a vote. */
export function runsOn(line: string, next: string, third: string, afterVote: boolean): boolean {
  const lowerCase = /^\(?\p{Ll}/u.test(next) && !STARTS_WITH_NUMBER.test(next);
  if (afterVote && lowerCase && OPENS_CONDITION.test(next)) return true;
  if (endsClause(line) || !hasWords(line)) return false;
  if (afterVote) {
    if (line.length < 40) return false;
    const soundsLikeProse = /^[^A-Z]*\.$/.test(next) && /[A-Z]{3}/.test(line);
    return dangles(line) || (isFull(line, next) && (lowerCase || soundsLikeProse));
  }
  if (lowerCase) return dangles(line) || isFull(line, next) || (line.split(" ").length >= 6 && !line.endsWith(","));
  // A wrapped sentence does not break into a list of short lines.
  const startsList = STARTS_WITH_NUMBER.test(third) && !isFull(next, third);
  const leadsToVote =
    SHOUTED_VOTE.first.test(next) && (SHOUTED_VOTE.last.test(line) || /\bmy (?:votes?|ballot)\b/i.test(line));
  return !startsList && !STARTS_WITH_BULLET.test(next) && (dangles(line) || (isFull(line, next) && !leadsToVote));
}

/** Whether the sender's next words, at `index` or past a few blank lines, make an exception to an ALL above. */
export function exceptionFollows(lines: Line[], index: number): boolean {
  const next = lines.slice(index, index + 4).findIndex(({ content }) => content.trim());
  return next >= 0 && EXCEPTION.test(ownText(lines, index + next));
}

/** Whether `next` is more of a command's reason, whose latest line is `line`. `isMove` says that it could stand alone. */
export function continuesReason(line: string, next: string, isMove: boolean): boolean {
  if (/(?:because|reason:)$/i.test(line)) return !givesReason(next) || !isMove;
  if (!isMove) return dangles(line) || isFull(line, next);
  // A lone word such as "leave" is more likely the end of the reason than a second command.
  return isFull(line, next) && /^\p{Ll}+\.?$/u.test(next) && !endsClause(line);
}

export function opensReason(line: string): boolean {
  return /^(?:because\b|reason:)/i.test(line);
}

export function givesReason(line: string): boolean {
  return GIVES_REASON.test(line);
}
