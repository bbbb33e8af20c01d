import { CONDITION_OR_TIME_WORD } from "../../../text/conditions.ts";
import { anywhere, atStart } from "../../../text/patterns.ts";
import { sole } from "../../../text/sole.ts";
import type { VoteDoubt } from "../../statement.ts";
import { REMARK_WORD } from "../surroundings/word-classes.ts";
import { judgeRemark } from "../surroundings/words-after.ts";
import { LONGEST_LINE, tidy } from "../tidy.ts";
import { readLikelyVote } from "./likely-vote.ts";
import { phrases, spaced, TokenCursor, textOf, type VoteToken, voteTokens } from "./tokens.ts";
import { type Stance, takeChoice, takeClause, takeTargets, type VoteClause } from "./vote-clause.ts";
import { isVoting, unclearVote, type VoteLine } from "./vote-line.ts";
import * as words from "./vote-words.ts";

/** In a table, only the space between two columns sets a remark off. */
const GAP_BEFORE_REMARK = /(?<=\b(?:FOR|AGAINST|PASS))(?:\t| {3,8})(?=\p{L})/u;
/** Where players have several votes each, they write "FOR x 2" and "2*AGAINST". That 2 is no proposal. */
const TIMES_AFTER = String.raw`(?<=(?<!\p{L})${words.VOTE_WORD}) ?\(?(?:[x×] ?\d{1,9}|\d{1,2} ?(?:x|×|times))(?![\p{L}\d])\)?`;
const TIMES_BEFORE = String.raw`(?<![\p{L}\d])\d{1,2} ?(?:[x×]|votes?) ?(?=${words.VOTE_WORD}(?!\p{L}))`;
const MULTIPLIER = new RegExp(`${TIMES_AFTER}|${TIMES_BEFORE}`, "giu");
/** A new vote replaces the old one anyway. */
const RETRACTS_AND_VOTES =
  /^I (?:retract|withdraw) my (?:previous |earlier )?votes?(?: on (?<numbers>(?:proposal )?#?\d+))?,? and (?:instead )?(?:I )?vote (?:instead )?/i;

/** The words that start a remark with no mark before them. */
const SETS_OFF = atStart(`[ ](?:${CONDITION_OR_TIME_WORD}|${REMARK_WORD}|because|since|as|please|thanks)`);
const EMPTY_BOX = phrases("[ ]");
const NARROWS = anywhere(String.raw`\d+|except|but|apart|bar|save`);

/** Reads the vote with which a line starts. Whether its remark lets it count is judged later. */
export function readVoteLine(text: string, vocabulary: words.Vocabulary): VoteLine {
  const line = tidy(text.slice(0, LONGEST_LINE).replace(GAP_BEFORE_REMARK, " - ")).replace(
    RETRACTS_AND_VOTES,
    "I vote $<numbers> ",
  );
  // Two stars are emphasis, and one alone may multiply.
  const timed = line.split("*", 3).length === 2 ? line.replace("*", "×") : line;
  const single = timed.replace(MULTIPLIER, " ");
  const isMultiplied = single !== timed;
  const tokens = withoutListMarks(voteTokens(isMultiplied ? single : line));
  const vote = readPlainVote(tokens, vocabulary) ?? readLikelyVote(tokens, vocabulary);
  return isMultiplied && isVoting(vote) ? { ...vote, likely: "multiplied" } : vote;
}

// Both are matched against spaced tokens.
const LIST_NUMBER = /^(?:\( )?(?:\d\d?|[a-z]) [.)] (?=(?:[a-z#]+ ){0,4}\d)|^o (?=\d)|^\d - (?=\d{3})/;
const NUMBER_SIGN = /^no (?:\. )?(?=\d+ (?:[:-] )?(?:for|against|pass|aye|nay|yes|no|abstain)(?! \d))/;

/** Drops bullets, a list's own numbering, the "No." before a number and the edges of a table row. */
function withoutListMarks(tokens: VoteToken[]): VoteToken[] {
  const cursor = new TokenCursor(
    tokens.at(0)?.text === "|" && tokens.at(-1)?.text === "|" ? tokens.slice(1, -1) : tokens,
  );
  cursor.skip(words.BULLETS);
  const line = spaced(cursor.tokens.slice(cursor.at, cursor.at + 8));
  const prefix = (LIST_NUMBER.exec(line) ?? NUMBER_SIGN.exec(line))?.[0].trim();
  return cursor.rest.slice(prefix?.split(" ").length ?? 0);
}

function readPlainVote(tokens: VoteToken[], vocabulary: words.Vocabulary): VoteLine | null {
  const cursor = new TokenCursor(tokens);
  cursor.skip(words.OPENERS);
  const declared = cursor.take(words.I_VOTE);
  if (declared || cursor.take(words.VOTE)) cursor.takeToken(":");
  const start = cursor.at;

  const clauses = takeClauses(cursor, vocabulary);
  const [first] = clauses;
  const last = clauses.at(-1);
  if (!first || !last)
    return cursor.attempt(() => readMention(cursor, vocabulary)) ?? readBare(cursor, declared, vocabulary);

  skipPointer(cursor, last.choice);
  const [said, rest] = [tokens.slice(start, cursor.at), cursor.rest];
  const inBox = said.at(-1)?.text === "]";
  const doubt = doubtInRest(rest, last, inBox, vocabulary);
  const isEmphatic = declared || said.some(words.isShoutedChoice);
  const [next, second] = rest;
  const runsOn = next?.kind === "word" || (next?.glued === true && next.text === "-" && second?.glued === true);
  const goesOnAsSentence = runsOn && !SETS_OFF.test(textOf(rest));
  if (last.every && goesOnAsSentence && !doubt) return null;
  const hasNumber = said.some(({ kind }) => kind === "number");
  // "All for one", "No tea", "For 101, I need more time" and "101 no longer matters" all have another meaning.
  if (!isEmphatic && !inBox) {
    if (!hasNumber && (runsOn || doubt || (!last.every && said.every(({ kind }) => kind !== "mark")))) return null;
    const isFronted =
      first.choiceFirst && clauses.length === 1 && (next?.text === ":" || (said[0]?.text === "for" && second));
    if (isFronted || goesOnAsSentence) return null;
  }
  if (doubt) return unclearVote(doubt, last.spans[0]?.from, vocabulary);

  // "No 101" and "102 No. 5 Street" may be labels, and "Vote no on 102!" urges others.
  const isLabel = said.some(
    ({ written }, at) =>
      written === "No" && /^\.?\d/.test(textOf(tokens.slice(start + at + 1, start + at + 3)).replaceAll(" ", "")),
  );
  const mayBeTalk = !declared && (isLabel || (first.choiceFirst && urgesOthers(tokens, start)));
  // What follows a ballot's box is its title, which may be cut short or belong to a proposal that has closed.
  const remark = (inBox && next && next.kind !== "mark" ? " -" : "") + textOf(rest);
  return { kind: "votes", clauses, remark, ...(mayBeTalk && { likely: "in-sentence" }) };
}

/** Whether the rest of the line has more of the vote, so that the part that was read would not be the whole. */
function doubtInRest(
  rest: VoteToken[],
  { choice, every }: VoteClause,
  inBox: boolean,
  vocabulary: words.Vocabulary,
): VoteDoubt | null {
  const [first, second] = rest.filter(({ kind }) => kind !== "mark");
  if (inBox && [...vocabulary.titles.values()].some((title) => new TokenCursor(rest).takeWords(title)))
    return "wrong-title";
  if (changesChoice(rest, choice)) return "two-choices";
  if (every && NARROWS.test(textOf(rest))) return "not-a-vote";
  // "101 FOR, 103 too" and "101 FOR, 102 agianst".
  const namesAnother = first !== undefined && words.isOpen(first, vocabulary) && !/^[-.(]/.test(rest[0]?.text ?? "");
  return namesAnother && (rest.length <= 4 || words.CHOICES.has(second?.text ?? "")) ? "not-a-vote" : null;
}

const BEFORE_SECOND_THOUGHT = /(?:^\W*|\b(?:meant?|actually|wait|or|else|rather|sorry|no|now|make (?:it|that)|to)\W*)$/;
const BEFORE_FORMER_VOTE = /\b(?:was|voted|from|not|instead of|rather than)\W*$/;

/** "101 FOR/AGAINST" and "101 FOR, no wait, against", but not "101 FOR (was AGAINST)" or "101 AGAINST (yes, really)". */
function changesChoice(rest: VoteToken[], choice: Stance): boolean {
  return rest.some(({ text, shouted }, at) => {
    const other = words.CHOICES.get(text);
    if (other === undefined || other === choice) return false;
    const before = textOf(rest.slice(Math.max(0, at - 4), at)).toLowerCase();
    if (shouted)
      return !BEFORE_FORMER_VOTE.test(before) && !rest.slice(at - 1, at + 2).some(({ kind }) => kind === "number");
    const endsLine = rest.slice(at + 1).every(({ kind, text }) => kind === "mark" || text === "instead");
    return endsLine && BEFORE_SECOND_THOUGHT.test(before) && !/ to$/.test(text === "pass" ? before : "");
  });
}

/** "Vote no on 102", "Please vote FOR 101", "Pass 101!". `at` is where the vote's word stands. */
function urgesOthers(tokens: VoteToken[], at: number): boolean {
  const isOrder = tokens[at - 1]?.text === "vote" && tokens[at - 2]?.text !== "my";
  const pleads = tokens[0]?.text === "please" || tokens.at(-1)?.text === "!";
  if (isOrder) return pleads || !tokens[at]?.shouted;
  return pleads && tokens[at]?.text === "pass" && !tokens[at]?.shouted;
}

function takeClauses(cursor: TokenCursor, vocabulary: words.Vocabulary): VoteClause[] {
  const clauses: VoteClause[] = [];
  for (let end = cursor.at; ; end = cursor.at) {
    const last = clauses.at(-1);
    if (last) {
      skipRemark(cursor);
      cursor.skip(words.SEPARATORS);
    }
    const separated = cursor.at > end;
    const afterDash = separated && /^[-.]/.test(cursor.textAt(-1));
    if (last) cursor.take(words.I_VOTE);
    const clause = takeClause(cursor, vocabulary);
    const switchesOrder = clause && last && clause.choiceFirst !== last.choiceFirst && !separated && !last.every;
    // In "101 AGAINST - 102 for me is enough", the second half is a remark.
    const isRemark = afterDash && cursor.next?.kind === "word" && cursor.next.text !== "and";
    if (!clause || switchesOrder || isRemark) {
      cursor.at = end;
      return clauses;
    }
    clauses.push(clause);
  }
}

/** Moves past two plain words in brackets: "101 FOR (at last), 102 AGAINST". */
function skipRemark(cursor: TokenCursor): void {
  const [remark = ""] = /^ ?\(\p{L}+(?: \p{L}+)?\)/u.exec(textOf(cursor.tokens.slice(cursor.at, cursor.at + 4))) ?? [];
  if (remark && judgeRemark(remark.trim().toLowerCase(), false) === "harmless") cursor.at += voteTokens(remark).length;
}

/** A line that only names a proposal, or that has its empty box. A vote that missed the box may stand beside the title. */
function readMention(cursor: TokenCursor, vocabulary: words.Vocabulary): VoteLine | null {
  const span = sole(takeTargets(cursor, vocabulary)?.spans ?? []);
  if (!span || span.from !== span.to) return null;
  const mention = { kind: "mention", proposal: span.from, isBallot: cursor.take(EMPTY_BOX) } as const;
  if (!mention.isBallot) return cursor.rest.every(({ text }) => ":.-".includes(text)) ? mention : null;
  const title = vocabulary.titles.get(span.from);
  const rest = cursor.rest.filter(({ kind }) => kind !== "mark");
  if (!title || rest.every(({ text }, index) => text === title[index])) return mention;

  const isTitleFirst = cursor.takeWords(title);
  cursor.skip(words.LINKS);
  const choice = takeChoice(cursor, vocabulary);
  if (!choice || !(isTitleFirst || cursor.takeWords(title)) || cursor.next) return null;
  const clause = { spans: [span], every: null, except: [], choice, choiceFirst: false };
  return { kind: "votes", clauses: [clause], remark: "" };
}

/** A choice with no proposal. `declared` says that "I vote" or the like came before it. */
function readBare(cursor: TokenCursor, declared: boolean, vocabulary: words.Vocabulary): VoteLine | null {
  // "On this one I vote FOR", "I change my vote to FOR".
  if (cursor.attempt(() => cursor.take(words.PREPOSITIONS) && cursor.take(words.THIS_ONE))) {
    cursor.skip(words.LINKS);
    if (!cursor.take(words.I_VOTE)) cursor.take(words.PREPOSITIONS);
  } else if (cursor.textAt(-1) === "vote") cursor.take(words.PREPOSITIONS);
  const inBox = cursor.takeToken("[");
  const isEmphatic = declared || cursor.next?.shouted === true || cursor.textAt(-1).startsWith("vot");
  const everyday = !isEmphatic && words.EVERYDAY_CHOICES.has(cursor.textAt(0));
  const choice = takeChoice(cursor, vocabulary);
  if (!choice) return null;
  if (inBox) cursor.at++;
  skipPointer(cursor, choice);
  const { rest } = cursor;
  const remark = textOf(rest);
  const [word] = rest.filter(({ kind }) => kind !== "mark");
  const isTalk = everyday ? word && !/^ ?[-(]/.test(remark) : rest[0]?.kind === "word" && !SETS_OFF.test(remark);
  if (isTalk || word?.kind === "number") return null;
  if (!changesChoice(rest, choice)) return { kind: "bare", choice, everyday, remark };
  return everyday ? null : unclearVote("two-choices", undefined, vocabulary);
}

/** "Against this" is a vote, but "pass this" asks for the opposite of a PASS. */
function skipPointer(cursor: TokenCursor, choice: Stance): void {
  cursor.attempt(() => {
    const mayPoint = cursor.take(words.PREPOSITIONS) || choice !== "PASS";
    return (
      mayPoint && cursor.take(words.THIS_ONE) && (cursor.next?.kind !== "word" || SETS_OFF.test(` ${cursor.textAt(0)}`))
    );
  });
}
