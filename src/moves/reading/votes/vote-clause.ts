import { readNumberWords } from "../../../text/numbers.ts";
import { matchesAny } from "../../../text/patterns.ts";
import type { VoteStatement } from "../../statement.ts";
import { HAS_CONDITION, HAS_NEGATION, IS_TENTATIVE } from "../surroundings/word-classes.ts";
import { phrases, TokenCursor, type VoteToken } from "./tokens.ts";
import * as words from "./vote-words.ts";

/** A choice, or the player whose choice is endorsed. */
export type Stance = VoteStatement["choice"];

export function sameStance(one: Stance, other: Stance): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export interface NumberRange {
  from: number;
  to: number;
}

export interface Targets {
  spans: NumberRange[];
  /** `rest` is those of `all` on which the mail has not voted yet, and `above` those that it has just quoted or named. */
  every: "all" | "rest" | "above" | null;
  /** The number in "all three". */
  count?: number;
  except: NumberRange[];
}

/** One choice, and the proposals that it is for. */
export interface VoteClause extends Targets {
  choice: Stance;
  choiceFirst: boolean;
}

const CLOSERS = phrases("]", ")");
const AFTER_TITLE = phrases("]", ")", "?", "!");
const BEFORE_TARGETS = phrases(":", "-", "--", "=", "]", "|");
const BEFORE_EXCEPT = phrases(",", "(", "-");
const EACH = phrases("all", "both");
const PROPOSALS = phrases("proposals", "proposals this week", "of them", "of these");
const NAMES_A_VOTE = /^(?:chang|switch|votes?$)/;
const BECOMES = phrases("to", "is");
const EVERY = [
  ["rest", words.THE_REST],
  ["above", words.ALL_ABOVE],
  ["all", words.ALL],
] as const;
const INITIALS = new Map<string, Stance>([
  ["y", "FOR"],
  ["n", "AGAINST"],
]);

/** Reads `101 FOR` or `FOR 101` in any of their forms. The cursor stays put if there is neither. */
export function takeClause(cursor: TokenCursor, vocabulary: words.Vocabulary): VoteClause | null {
  return (
    cursor.attempt(() => numbersFirst(cursor, vocabulary)) ?? cursor.attempt(() => choiceFirst(cursor, vocabulary))
  );
}

function numbersFirst(cursor: TokenCursor, vocabulary: words.Vocabulary): VoteClause | null {
  // "Change 101 to PASS" is a vote, and "101 to pass" is not.
  const aboutVote = cursor.tokens.slice(0, Math.min(cursor.at, 8)).some(({ text }) => NAMES_A_VOTE.test(text));
  // In "For 101 I vote AGAINST" and "My vote for 101 is AGAINST", the first word is not the vote.
  const leadsWithFor = /^[Ff]or$/.test(cursor.next?.written ?? "") && (cursor.at === 0 || cursor.textAt(-2) === "my");
  if (leadsWithFor) cursor.at++;
  else cursor.take(words.PREPOSITIONS);
  const targets = takeTargets(cursor, vocabulary);
  if (!targets) return null;
  skipAside(cursor);
  cursor.skip(words.LINKS);
  // "101 and 102 both pass" is a forecast.
  if (targets.spans.length > 1 && cursor.tokens[cursor.at + 1]?.shouted) cursor.take(EACH);
  // "My vote on 101 from FOR to AGAINST".
  if (aboutVote)
    cursor.attempt(() => cursor.takeToken("from") && takeChoice(cursor, vocabulary) && cursor.textAt(0) === "to");
  if (cursor.take(words.I_VOTE) || (aboutVote && cursor.take(BECOMES))) {
    cursor.take(BECOMES);
    cursor.skip(words.LINKS);
  } else if (leadsWithFor) return null;
  const choice = takeChoice(cursor, vocabulary) ?? takeInitial(cursor);
  if (!choice) return null;
  cursor.skip(CLOSERS);
  if (targets.every) cursor.attempt(() => takeExceptions(cursor, targets, vocabulary));
  else takeTitle(cursor, targets.spans.at(-1)?.to, vocabulary);
  return { choice, choiceFirst: false, ...targets };
}

function choiceFirst(cursor: TokenCursor, vocabulary: words.Vocabulary): VoteClause | null {
  if (!cursor.takeToken("[") && /^votes?$/.test(cursor.textAt(-1))) cursor.takeToken("to");
  const choice = takeChoice(cursor, vocabulary);
  if (!choice) return null;
  cursor.skip(BEFORE_TARGETS);
  // "Yes for 101", but not "for for 101".
  if (!cursor.take(words.PREPOSITIONS) && cursor.next?.written === "for" && cursor.textAt(-1) !== "for") cursor.at++;
  const targets = takeTargets(cursor, vocabulary);
  return targets && { choice, choiceFirst: true, ...targets };
}

export function takeChoice(cursor: TokenCursor, vocabulary: words.Vocabulary): Stance | null {
  cursor.take(words.EMPHASIS);
  if (cursor.take(words.IN_FAVOUR)) return "FOR";
  if (cursor.take(words.I_PASS)) return "PASS";
  return cursor.take(words.ENDORSE) ? takeEndorsed(cursor, vocabulary) : cursor.takeMeaning(words.CHOICES);
}

export function takeEndorsed(cursor: TokenCursor, vocabulary: words.Vocabulary): Stance | null {
  const player = vocabulary.endorsable().find((each) => cursor.takeWords(each.words));
  return player ? { endorse: player.name } : null;
}

/** "101 Y", but not "101 n/a". */
function takeInitial(cursor: TokenCursor): Stance | null {
  return /^[,;\]]?$/.test(cursor.textAt(1)) ? cursor.takeMeaning(INITIALS) : null;
}

export function takeTargets(cursor: TokenCursor, vocabulary: words.Vocabulary): Targets | null {
  const every = EVERY.find(([, wordings]) => cursor.take(wordings))?.[0] ?? null;
  if (!every) {
    const spans = takeSpans(cursor, vocabulary);
    return spans.length > 0 ? { spans, every, except: [] } : null;
  }
  const targets: Targets = { spans: [], every, except: [] };
  const word = cursor.next && !words.isOpen(cursor.next, vocabulary) ? cursor.next.text : "";
  const count = readNumberWords(word) ?? Number(word);
  if (count > 1 && count <= vocabulary.titles.size) {
    targets.count = count;
    cursor.at++;
    cursor.take(PROPOSALS);
  }
  cursor.attempt(() => {
    if (cursor.take(words.EXCEPT)) targets.except = takeSpans(cursor, vocabulary);
    return targets.except.length > 0;
  });
  return targets;
}

/** In "ALL FOR except 102 AGAINST" the exception is a vote of its own, and is left for the next clause. */
function takeExceptions(cursor: TokenCursor, targets: Targets, vocabulary: words.Vocabulary): boolean {
  cursor.skip(BEFORE_EXCEPT);
  if (!cursor.take(words.EXCEPT)) return false;
  // In "except FOR 103", the capitals make a vote of the preposition.
  const [except, last] = cursor.tokens.slice(cursor.at - 2, cursor.at);
  if (last?.written === "FOR" && !except?.shouted) cursor.at--;
  const list = new TokenCursor(cursor.tokens, cursor.at);
  const spans = takeSpans(list, vocabulary);
  targets.except.push(...spans);
  const mayBeClause = spans.length > 0 || words.CHOICES.has(cursor.textAt(0));
  const clause = mayBeClause ? takeClause(new TokenCursor(cursor.tokens, cursor.at), vocabulary) : null;
  if (clause && !clause.every) return true;
  list.skip(CLOSERS);
  cursor.at = list.at;
  return spans.length > 0;
}

function takeSpans(cursor: TokenCursor, vocabulary: words.Vocabulary): NumberRange[] {
  const spans: NumberRange[] = [];
  let end = cursor.at;
  skipLeadingTitle(cursor, vocabulary);
  for (let from = takeNumber(cursor); from !== null; from = takeNumber(cursor)) {
    end = cursor.at;
    const titled = takeTitle(cursor, from, vocabulary);
    const to = !titled && cursor.take(words.RANGE) ? takeNumber(cursor) : null;
    spans.push({ from, to: to ?? from });
    if (titled || to !== null) end = cursor.at;
    cursor.at = end;
    if (!cursor.take(words.AND) && titled) break;
  }
  cursor.at = end;
  return spans.length > 0 ? spans : takeTitleAlone(cursor, vocabulary);
}

/** A title stands for its number, unless two open proposals have it. */
function takeTitleAlone(cursor: TokenCursor, { titles }: words.Vocabulary): NumberRange[] {
  const first = cursor.textAt(0);
  const standsHere = (title: string[]): boolean => new TokenCursor(cursor.tokens, cursor.at).takeWords(title);
  const fitting = [...titles].filter(([, title]) => title[0] === first && standsHere(title));
  const [longest, next] = fitting.sort(([, a], [, b]) => b.length - a.length);
  if (!longest || longest[1].length === next?.[1].length || longest[1].every((word) => words.CHOICES.has(word)))
    return [];
  cursor.takeWords(longest[1]);
  return [{ from: longest[0], to: longest[0] }];
}

function takeNumber(cursor: TokenCursor): number | null {
  cursor.skip(words.NUMBER_PREFIXES);
  const ends = cursor.textAt(0) + cursor.textAt(2);
  const bracketed = cursor.at === 0 && (ends === "[]" || ends === "()");
  const token = cursor.tokens[cursor.at + (bracketed ? 1 : 0)];
  if (token?.kind !== "number") return null;
  cursor.at += bracketed ? 3 : 1;
  return Number(token.text);
}

/** Moves up to the number in "Against All Odds (102)". */
function skipLeadingTitle(cursor: TokenCursor, { titles }: words.Vocabulary): void {
  if (cursor.at > 0) return;
  const number = cursor.tokens.findIndex(({ kind }) => kind === "number");
  const title = cursor.tokens[number - 1]?.text === "(" ? titles.get(Number(cursor.tokens[number]?.text)) : undefined;
  cursor.at = title && cursor.takeWords(title) ? number : 0;
}

/** A title is never a vote, whatever its words: "102 Against All Odds". */
function takeTitle(cursor: TokenCursor, proposal: number | undefined, { titles }: words.Vocabulary): boolean {
  const start = cursor.at;
  const title = titles.get(proposal ?? -1) ?? [];
  const gap = cursor.tokens
    .slice(start, start + 3)
    .map(({ kind, text }) => (kind === "mark" ? text : " "))
    .join("");
  // A box or a question mark before the title says something of its own.
  if (/^\S*\?|^\[\S/.test(gap) || !cursor.takeWords(title)) return false;
  // But a proposal called "For" must not make it impossible to vote for it.
  const isPlainVote =
    title.length === 1 && words.CHOICES.has(title[0] ?? "") && cursor.at === start + 1 && !cursor.next;
  if (isPlainVote && cursor.tokens[start - 1]?.kind === "number") {
    cursor.at = start;
    return false;
  }
  cursor.take(AFTER_TITLE);
  skipAside(cursor);
  return true;
}

/** Moves past a type or a nickname in brackets, if it is a few plain words that say nothing about the vote. */
function skipAside(cursor: TokenCursor): void {
  if (!/^[([]$/.test(cursor.textAt(0))) return;
  const ahead = cursor.tokens.slice(cursor.at + 1, cursor.at + 7);
  const length = ahead.findIndex(({ text }) => text === ")" || text === "]");
  if (length > 0 && ahead.slice(0, length).every(isPlainWord)) cursor.at += length + 2;
}

function isPlainWord({ kind, text }: VoteToken): boolean {
  const isChoice = words.CHOICES.has(text) || INITIALS.has(text) || /^(?:in$|endors)/.test(text);
  return kind === "word" && !isChoice && !matchesAny(text, HAS_CONDITION, HAS_NEGATION, IS_TENTATIVE);
}
