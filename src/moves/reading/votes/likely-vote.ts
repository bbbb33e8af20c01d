import type { Choice } from "../../../game/ballot.ts";
import { anywhere, atStart, matchesAny } from "../../../text/patterns.ts";
import { hasStop } from "../../../text/sentences.ts";
import { nearest } from "../../../text/typos.ts";
import type { VoteDoubt } from "../../statement.ts";
import * as word from "../surroundings/word-classes.ts";
import { phrases, spaced, TokenCursor, textOf, type VoteToken } from "./tokens.ts";
import { type Stance, sameStance, type Targets, takeChoice, takeEndorsed, takeTargets } from "./vote-clause.ts";
import { unclearVote, type VoteLine } from "./vote-line.ts";
import * as words from "./vote-words.ts";

const OPINIONS: [Choice, RegExp][] = [
  [
    "FOR",
    /^(?:support(?:ing|ed)?|consent|assent|approved?|agreed?|accept|second(?:ed)?|favou?r|yep|yeah|yay|ay|👍|✓|✔|✅)$/u,
  ],
  [
    "AGAINST",
    /^(?:object(?:ion)?|oppos(?:ed?|ing)|reject(?:ed)?|veto|dis(?:agree|approve)|dissent|nope|nah|👎|✗|❌)$/u,
  ],
  ["PASS", /^(?:abstaining|neutral|[+-]0)$/],
];
const SHORT_FORMS = new Map<string, Choice>([
  ["fro", "FOR"],
  ["f", "FOR"],
  ["a", "AGAINST"],
]);
const FOLLOWS = phrases("as", "with", "like", "same as", "the same as", "follow");
const OBJECT_MARKERS = phrases("to", "with", "of", "on");
/** Where a sentence's main clause ends. */
const STARTS_REMARK = /^(?:[.!;(]|-+|because|since|although|though|whichever)$/;
/** A vote is the sender's own and is cast now, so its sentence has no other subject than "I", and is not in the past. */
const IS_NO_VOTE = anywhere(
  String.raw`not|never|nobody|\w+n't|cannot|no (?:vote|longer)|voted|was|were|had|whether|you|they|s?he|people|(?:any|every)(?:one|body)|behalf|example|means`,
);
/** "AGAINST all that add text" is not against all. */
const NARROWS_ALL = /^(?:that|which|whose|where|by|with|from|about|except|but)$/;
const IS_FIRST_PERSON = atStart(String.raw`(?:\S+ ){0,3}\W*(?:i|my|me)|.*, i vote`);
/** In tokens. Whatever follows is taken for a remark. */
const LONGEST_SENTENCE = 60;
const MOST_OTHER_WORDS = 2;

/**
 * Reads a line that fits no form of a vote, by what it has in it: words of approval or objection, and proposals. It is
 * a likely vote where those pair off in one way, and the rest of the sentence is the sender's own or next to nothing.
 */
export function readLikelyVote(tokens: VoteToken[], vocabulary: words.Vocabulary): VoteLine {
  const { stances, targets, others, end } = readMainClause(tokens.slice(0, LONGEST_SENTENCE), vocabulary);
  const [sentence, remark] = [textOf(tokens.slice(0, end)).trim(), textOf(tokens.slice(end))];
  const named = targets.flatMap(({ spans }) => spans)[0]?.from;
  const unclear = (reason: VoteDoubt): VoteLine => unclearVote(reason, named, vocabulary);
  const [choice] = stances;
  const opensWithProposal = named !== undefined && tokens[0] !== others[0];

  if (choice === undefined) {
    const name = endorsedIn(tokens, end);
    const proposal = named ?? words.example(vocabulary);
    if (name) return { kind: "unclear", doubt: { reason: "unknown-player", proposal, name } };
    const isAttempt = opensWithProposal && (others.length <= 2 || /\d ?\[/.test(sentence));
    return isAttempt && !word.OPENS_CONDITION.test(sentence) ? unclear("not-a-vote") : { kind: "prose" };
  }
  const isShouted = tokens.slice(0, end).some(words.isShoutedChoice);
  const opensAsTalk = named === undefined && !isShouted && tokens[0] === others[0];
  const isTerse = others.length <= (opensAsTalk ? 0 : MOST_OTHER_WORDS) && !others.some(({ text }) => text === "or");
  const isOwn = isTerse || IS_FIRST_PERSON.test(sentence);
  const isReal = !matchesAny(sentence, IS_NO_VOTE, word.IS_UNREAL, word.HAS_CONDITION, /[?:]$|>/);
  const namesPlayer = vocabulary.endorsable().some(({ name }) => others.some(({ written }) => written === name));
  if (!isOwn || !isReal || namesPlayer) {
    if (named === undefined || sentence.endsWith("?")) return { kind: "prose" };
    return unclear(opensWithProposal ? "not-a-vote" : "in-sentence");
  }
  const differ = stances.some((stance) => !sameStance(stance, choice));
  if (differ && stances.length !== targets.length)
    return named === undefined && others.length > 4 ? { kind: "prose" } : unclear("two-choices");
  if (targets.some(({ every }) => every) && others.some(({ text }) => NARROWS_ALL.test(text)))
    return unclear("not-a-vote");

  const likely = others.length > MOST_OTHER_WORDS ? "in-sentence" : "wording";
  if (targets.length === 0 && /\d/.test(textOf(others))) return { kind: "prose" };
  if (targets.length === 0) return { kind: "bare", choice, everyday: !isShouted, remark, likely };
  const clauses = targets
    .slice(0, stances.length)
    .map((each, at) => ({ ...each, choice: stances[at] ?? choice, choiceFirst: true }));
  return { kind: "votes", clauses, remark, likely };
}

/** The few words after an "endorse" near the start of the line. `end` is where its main clause ends. */
function endorsedIn(tokens: VoteToken[], end: number): string {
  const verb = tokens.slice(0, 4).findIndex(({ text }) => words.ENDORSE.has(text));
  const after = verb < 0 ? [] : tokens.slice(verb + 1, Math.min(end, verb + 4));
  return textOf(after)
    .replace(/ on .*|\]/, "")
    .trim();
}

/** What a sentence's main clause has in it, each in order, and the place where it ends. */
interface MainClause {
  stances: Stance[];
  targets: Targets[];
  others: VoteToken[];
  end: number;
}

function readMainClause(tokens: VoteToken[], vocabulary: words.Vocabulary): MainClause {
  const cursor = new TokenCursor(tokens);
  const [stances, targets, others]: [Stance[], Targets[], VoteToken[]] = [[], [], []];
  for (let token = cursor.next; token && !cursor.takeToken("?"); token = cursor.next) {
    const hasStance = stances.length > 0;
    const startsRemark = cursor.at > 1 && STARTS_REMARK.test(token.text) && (hasStance || hasStop(token.text));
    if (startsRemark && (token.text !== ";" || targets.length > 0)) break;
    const found = cursor.attempt(() => takeOpenTargets(cursor, hasStance, vocabulary));
    const stance = found ? null : cursor.attempt(() => takeStance(cursor, vocabulary));
    if (found && hasStance && endsInNewClause(cursor, found)) {
      targets.push({ ...found, spans: found.spans.slice(0, -1) });
      return { stances, targets, others, end: cursor.at - 2 };
    }
    if (found) targets.push(found);
    else if (stance) stances.push(stance);
    else {
      cursor.at++;
      if (token.kind !== "mark") others.push(token);
    }
  }
  return { stances, targets, others, end: cursor.at };
}

/** In a sentence, a number counts only if its proposal is open, and "all" only after a stance. */
function takeOpenTargets(cursor: TokenCursor, hasStance: boolean, vocabulary: words.Vocabulary): Targets | null {
  const mayBeAll = hasStance && cursor.textAt(0) !== "others";
  const found = takeTargets(cursor, vocabulary);
  return (found?.every ? mayBeAll : found?.spans.every(({ from }) => vocabulary.titles.has(from))) ? found : null;
}

/** In "against 101, 102 does it better", the last number starts a new clause. */
function endsInNewClause(cursor: TokenCursor, { spans }: Targets): boolean {
  return spans.length > 1 && cursor.textAt(-2) === "," && /^ \w+s\b/.test(textOf(cursor.rest.slice(0, 1)));
}

function takeStance(cursor: TokenCursor, vocabulary: words.Vocabulary): Stance | null {
  const { tokens, at: start, next: token } = cursor;
  if (!token) return null;
  const before = spaced(tokens.slice(Math.max(0, start - 3), start));
  if (/\bvot\w+$|\d$|^$/.test(before) && cursor.take(FOLLOWS)) {
    return before || token.text === "same" ? takeEndorsed(cursor, vocabulary) : null;
  }
  const choice = takeChoice(cursor, vocabulary);
  // "For", "no" and "pass" are far more often ordinary words.
  const isEveryday = /^(?:for|no|yes|pass|present)$/.test(token.text) && !token.shouted;
  const isPlaced =
    /\b(?:vot\w+|i'm|i am|say|an?|and|but|all|strong)(?: \w+ly)?$/.test(before) ||
    (!cursor.next && token.text !== "pass" && /\d/.test(before));
  if (choice && (token.shouted || typeof choice !== "string")) return choice;
  const isExclaimed = start === 0 && tokens.length <= 4 && (token.text === "yes" || cursor.next?.kind === "mark");
  if (choice && isExclaimed) return choice;
  if (choice && isEveryday && !isPlaced) return null;
  if (!choice) cursor.at = start + 1;
  const stance = choice ?? OPINIONS.find(([, opinion]) => opinion.test(token.text))?.[0] ?? mistyped(token, before);
  return stance && isAboutProposal(cursor, vocabulary) ? stance : null;
}

/** "AGAINT", "101 agianst" or "101 F". */
function mistyped({ text, shouted }: VoteToken, before: string): Choice | null {
  const followsNumber = /\d\W*$/.test(before);
  if (followsNumber && SHORT_FORMS.has(text)) return SHORT_FORMS.get(text) ?? null;
  const meant = text.length >= 6 && (shouted || followsNumber) ? nearest(text, ["against", "abstain"]) : undefined;
  return meant ? words.choiceOf(meant) : null;
}

/** "I object to this" and "I support 101" are votes, and "I agree with Bo" is none. It moves past "this". */
function isAboutProposal(cursor: TokenCursor, vocabulary: words.Vocabulary): boolean {
  const ahead = new TokenCursor(cursor.tokens, cursor.at);
  const isAtEnd = (): boolean =>
    ahead.next?.kind !== "word" || /^(?:and|but|or|because|since|for|too|here|from)$/.test(ahead.next.text);
  if (isAtEnd()) return true;
  ahead.take(OBJECT_MARKERS);
  if (!ahead.take(words.THIS_ONE)) return takeTargets(ahead, vocabulary) !== null;
  if (ahead.next?.kind !== "number") cursor.at = ahead.at;
  return isAtEnd();
}
