import type { VoteDoubt } from "../statement.ts";
import { dependsOnSomething } from "./conditions.ts";
import { FORBIDS_COUNTING, HEARSAY } from "./cues.ts";
import type { VoteToken } from "./tokens.ts";
import type { VoteClause } from "./vote-clause.ts";
import { CHOICES, isOpen, type Vocabulary } from "./vote-words.ts";
import { anyOf, SMALL_WORD } from "./word-classes.ts";

/** Words that start a remark without any punctuation before them. */
const REMARK = new RegExp(
  "^(?:because|since|as (?!long|soon|of)|please|thanks|thank you|obviously|of course|definitely|sorry|again|too|" +
    "from me|instead$|after all$|(?:al)?though|(?:but )?reluctantly|with reservations)",
);
const ONLY_A_HEDGE = /^(?:not|maybe|perhaps|probably|possibly|provisionally|tentatively|i think|tbc|tbd)$|^or\b/;
const NOT_MEANT = /\b(?:just kidding|only joking|scratch that|ignore (?:this|that)|^for example)\b/;
const NOT_A_VOTE = /\bnot (?:my|a) (?:real |final )?vote\b/;
const ASKS_NOT_TO_COUNT = new RegExp(`(?:^|[^\\w ] )(?:please )?${FORBIDS_COUNTING}`);
const ASKS_HOW = /\b(?:format|syntax|how (?:i|you|to) (?:write|vote|do)|like th(?:is|at)$|is that (?:right|correct))/;
const BEFORE_SECOND_THOUGHT =
  /^$| (?:meant?|actually|wait|or|rather|sorry|no|now|make (?:it|that)|(?:chang|switch)\w* (?:\w+ ){0,3}to)$/;
const BEFORE_FORMER_VOTE = / (?:was|from|not|instead of|rather than)$/;
/** After another proposal's number, these words extend the vote to it. */
const LIKEWISE = /^\d+ (?:\S+$|too|also|as well|likewise|and|\d)|^\d+$/;

/** Why the words after a vote stop it from being clear, if they do. */
export function doubtInComment(
  comment: VoteToken[],
  choice: VoteClause["choice"],
  vocabulary: Vocabulary,
): VoteDoubt | null {
  const [first] = comment;
  if (!first) return null;
  const words = comment.filter(({ kind }) => kind !== "mark");
  const text = words.map((word) => word.text).join(" ");

  // An "if" within one unbroken reason is part of the argument.
  const isReason =
    /^(?:because|since) /.test(text) &&
    comment.slice(1, -1).every(({ kind }) => kind !== "mark") &&
    !/ but /.test(text);
  if (!isReason && laterPhrases(withoutFrontedPhrase(comment)).some(dependsOnSomething)) return "conditional";
  if (tiesInUnknownWords(words, vocabulary)) return "conditional";
  if (changesChoice(comment, choice)) return "two-choices";
  if (HEARSAY.test(text)) return "reported";
  const asks =
    comment.some((token) => token.text === "?") &&
    (words.length === 0 || first.text === "?" || first.text === "," || ASKS_HOW.test(text));
  const isUndecided = choice !== "PASS" && /\bundecided\b/.test(text);
  if (asks || isUndecided || [ONLY_A_HEDGE, NOT_MEANT, NOT_A_VOTE].some((pattern) => pattern.test(text)))
    return "not-a-vote";
  if (ASKS_NOT_TO_COUNT.test(comment.map((token) => token.text).join(" "))) return "not-a-vote";
  if (first.kind !== "mark") return REMARK.test(text) ? null : "not-a-vote";
  // "101 FOR, 103 too" and "101 no-brainer" are not a vote and a remark.
  const namesAnother = words[0] !== undefined && isOpen(words[0], vocabulary) && ",;&/".includes(first.text);
  if (namesAnother && (LIKEWISE.test(text) || CHOICES.has(words[1]?.text ?? ""))) return "not-a-vote";
  return first.glued && first.text === "-" && comment[1]?.glued ? "not-a-vote" : null;
}

const IS_ENGLISH = anyOf(SMALL_WORD, "me, us, not, so, too, more, less, better, worse");

/** In "falls 102 durchgeht", nothing shows that what is said of another open proposal is no condition. */
function tiesInUnknownWords(words: VoteToken[], vocabulary: Vocabulary): boolean {
  const namesProposal = words.slice(1, -1).some((word) => isOpen(word, vocabulary));
  return namesProposal && !words.some(({ text }) => IS_ENGLISH.test(text) || CHOICES.has(text));
}

/** In "With the current wording, nobody can win", the opening phrase belongs to the remark and not to the vote. */
function withoutFrontedPhrase(comment: VoteToken[]): VoteToken[] {
  const start = comment.findIndex(({ kind }) => kind !== "mark");
  const comma = comment.findIndex(({ text }, index) => index > start && text === ",");
  const phrase = comment
    .slice(start, comma)
    .map(({ text }) => text)
    .join(" ");
  const hasMainClause =
    comma > 0 && comment.length - comma > 3 && !/^(?:and|but|or)$/.test(comment[comma + 1]?.text ?? "");
  return hasMainClause &&
    /^(?:in|with|without|under)\b/.test(phrase) &&
    !/\b(?:that|\d+|case|event)\b/.test(phrase) &&
    !dependsOnSomething(`so ${phrase}`)
    ? comment.slice(comma)
    : comment;
}

/** The whole remark, and its rest from each bracket, dash or "but" on, so that no condition hides behind other words. */
function laterPhrases(comment: VoteToken[]): string[] {
  const starts = comment.flatMap(({ text }, index) => (index === 0 || /^(?:[(;]|-+|but)$/.test(text) ? [index] : []));
  return starts.slice(0, 6).map((start) =>
    comment
      .slice(start)
      .flatMap(({ kind, text }) => (kind === "mark" ? [] : [text]))
      .join(" "),
  );
}

/** "101 FOR/AGAINST", "101 FOR, no wait, AGAINST". */
function changesChoice(comment: VoteToken[], choice: VoteClause["choice"]): boolean {
  let before = "";
  return comment.some((token, index) => {
    if (token.kind === "mark") return false;
    const other = CHOICES.get(token.text);
    const next = comment[index + 1];
    const endsPhrase =
      !next || (next.kind === "mark" && !next.text.startsWith("-")) || next.text === "instead" || next.text === "or";
    const leadIn = before;
    before = `${before.slice(-60)} ${token.text}`;
    if (other === undefined || other === choice || !endsPhrase) return false;
    return token.shouted ? !BEFORE_FORMER_VOTE.test(leadIn) : BEFORE_SECOND_THOUGHT.test(leadIn);
  });
}
