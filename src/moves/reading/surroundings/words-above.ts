import { TIME_WORD } from "../../../text/conditions.ts";
import { anywhere, atEnd, atStart, matchesAny, oneOf } from "../../../text/patterns.ts";
import { endsSentence } from "../../../text/sentences.ts";
import { OTHER, SELF, TITLE } from "../cast-list.ts";
import { dangles } from "../pieces/wrapping.ts";
import type { Effect, Surroundings, WordsAbove } from "./surroundings.ts";
import * as word from "./word-classes.ts";

const CORRECTION = String.raw`chang\w+|correct\w*|revised|replacing|updated?|instead|meant?`;
const THIS_ROUND = String.raw`(?:for )?(?:this |(?=\w+ \d))(?:week|turn|round|time)(?:'s| \d+)?`;
const CLAUSE_START = "(?<=^|[,;] |here are |just |(?:for|to) (?=the ))";
/** "My votes", "I hereby cast the following", "This week's ballot", "Please count these" and "Sorry, one change". */
const CLAIMS = anywhere(
  `(?:my|${SELF}'s) (?:(?:own|real|final|new|${CORRECTION}) )?${word.BALLOT_NOUN}|mine|from me|here (?:goes|we go|you (?:go|are))`,
  "i(?:'m|'ll| am| will| shall| hereby| now| also|(?:'d| would) like to)* (?:vote|voting|cast|casting|do the following)",
  `${CLAUSE_START}(?:(?:the|the following|${THIS_ROUND}|${CORRECTION}) )?(?:${word.BALLOT_NOUN}|voting)(?! (?!below|inline|for|this|as|${SELF}|(?:of|from) ${SELF})\\w)`,
  `(?<=^|[,;] )(?:(?:one|a|i|i have|i've) )?(?:${CORRECTION})|please (?:count|record|register|note)`,
);
/** People copy the ballot together with the line that says how to fill it in. */
const BALLOT_INSTRUCTION = /\bfor, against,? or pass\b[^?]*$/;
/** "For the record", "As promised" and "Having slept on it" only say how the sender comes to be voting. */
const OPENS_CIRCUMSTANCE = atStart(
  String.raw`(?:(?:and|so|but) )?(?:for|on|as(?! an? )|with|after|before|here|now|just|to|\w+ing(?: \S+){2})`,
);
const HEADING_WORD = oneOf(
  `${TITLE}|${THIS_ROUND}|(?:\\w+(?<!ed) )?(?:proposals?|motions?|ones|rule changes)|${word.BALLOT_NOUN}|\\d+`,
  "number|title|comments?|the|and|also|so|then|finally|right|ok|okay|please|on reflection|on second thoughts?",
);
/** "Enactments:", "Ordinary proposals", "Week 2", and a word that only leads on, as "Also:" does. */
const HEADING = new RegExp(String.raw`^[^\p{L}\p{N}]{0,9}(?:${HEADING_WORD}\b[^\p{L}\p{N}?]{0,9}){1,5}$`, "u");
const POINTS_AHEAD = anywhere(
  String.raw`follow(?:s|ing)|below|(?<!\b(?:i|do|really) )like (?:this|so|these)(?! \w)|here(?:'s| is| are)`,
);
const MAY_POINT_AHEAD = anywhere("(?:this|these)(?! (?:week|turn|time|round|game))");
const IS_PAST = anywhere("was|were|last (?:week|time|turn|game)");
const IS_FIRST_PERSON = anywhere(`i|we|my|mine|${SELF}|thanks?`);
const OPENS_SUPPOSITION = atStart(String.raw`(?:\S+ ){0,2}(?:suppose|supposing|imagine|pretend|assume|say i|what if)`);
/** Many people end no line with a full stop. These open a sentence, a courtesy, or an order that no rule defines. */
const OPENS_TALK = atStart(
  `(?:i|we)(?:'\\w+| \\S+) \\S+|it|that|yes|sorry|apologies|thanks?|hope|happy|good|greetings|${word.ORDER}`,
);
const IS_AN_ORDER = atStart(`${word.ORDER}(?!.*:)`);
const WANTS_MORE = atEnd(word.AUXILIARY, word.PREPOSITION, word.CONJUNCTION, String.raw`i|\w+'(?:d|ll|s)|\w+ly|go`);
const HAS_OWN_VERB = anywhere(word.AUXILIARY, "you", String.raw`writ\w+|typ\w+|send`);
const OPENS_TIME_CLAUSE = atStart(TIME_WORD);
const NAMES_OUTCOME = anywhere(OTHER, String.raw`\d+`);

/** What the sender's last words before a move make of it. */
export function judgeWordsAbove(above: WordsAbove, { isFinal, isDeclared }: Surroundings): Effect {
  const last = above.sentences.at(-1) ?? "";
  if (above.beyondQuote) return above.sentences.some(supposes) ? "doubtful" : "harmless";
  if (BALLOT_INSTRUCTION.test(last)) return "harmless";
  const leadsUp = !endsSentence(last) || last.endsWith("..");
  if (leadsUp && (word.OPENS_CONDITION.test(last) || OPENS_TIME_CLAUSE.test(last)) && NAMES_OUTCOME.test(last))
    return "conditional";
  if (leadsUp && !IS_AN_ORDER.test(last) && isAnothers(last, above.namesSomebody)) return "reported";
  if (OPENS_SUPPOSITION.test(last) || (isFinal && word.HAS_CONDITION.test(last))) return "doubtful";
  const isKnown = announces(last) || HEADING.test(last) || isTalk(last, above.touches && isFinal);
  if (leadsUp && !isKnown && (isFinal || !isCircumstance(last))) return "doubtful";

  const isClaimed = isDeclared || announces(last);
  for (const sentence of leadsUp ? above.sentences.slice(0, -1) : above.sentences) {
    if (supposes(sentence)) return "doubtful";
    if (announces(last) || announces(sentence) || word.OPENS_COURTESY.test(sentence)) continue;
    const pointsAhead = POINTS_AHEAD.test(sentence);
    const mayPoint = pointsAhead || MAY_POINT_AHEAD.test(sentence);
    const isOfMoves = word.SPEAKS_OF_SENDING.test(sentence);
    const introducesMoves = pointsAhead || (isOfMoves && (mayPoint || /\bballot\b/.test(sentence)));
    if (!isClaimed && introducesMoves && isAnothers(sentence, false)) return "reported";
    if (pointsAhead || (mayPoint && isOfMoves && !isClaimed)) return "doubtful";
  }
  return "harmless";
}

/** Whether a sentence says that the sender's own moves follow, here and now. */
function announces(sentence: string): boolean {
  // In "I may be wrong, but here are my votes", what comes first is a sentence of its own.
  const clause = sentence.replace(/^.*, (?:so|but) /, "").replace(/ (?:because|since) .*/, "");
  return CLAIMS.test(clause) && isHereAndNow(clause);
}

function isCircumstance(words: string): boolean {
  const label = words.replace(/\W+$/, "");
  const isDefinite = /\b(?:the|my|me|it|this|all)\b|ed$/.test(label);
  const isKnown = word.OPENS_COURTESY.test(label) || (OPENS_CIRCUMSTANCE.test(label) && isDefinite);
  return isKnown && isHereAndNow(words) && !matchesAny(label, word.HAS_THIRD_PARTY, HAS_OWN_VERB, WANTS_MORE, /\d/);
}

function isHereAndNow(clause: string): boolean {
  const doubts = [word.HAS_CONDITION, word.HAS_TIME_CLAUSE, word.IS_UNREAL, word.IS_TENTATIVE, word.HAS_NEGATION];
  return !matchesAny(clause, ...doubts, IS_PAST, word.RELAYS, /\?/);
}

/** "What if I sent this?", "Imagine that I am Bo." and "Only if Bo agrees." */
function supposes(sentence: string): boolean {
  const isQuestion = sentence.includes("?");
  const isOfMoves = word.SPEAKS_OF_SENDING.test(sentence);
  if (OPENS_SUPPOSITION.test(sentence) || (word.OPENS_CONDITION.test(sentence) && !sentence.includes(","))) return true;
  if (isOfMoves && word.IS_TENTATIVE.test(sentence)) return true;
  const isUnreal = word.IS_UNREAL.test(sentence) || word.HAS_CONDITION.test(sentence);
  if (POINTS_AHEAD.test(sentence) || MAY_POINT_AHEAD.test(sentence))
    return isQuestion || (isOfMoves && (isUnreal || /\b(?:do not|don't|never)\b/.test(sentence)));
  return isQuestion && isOfMoves && /\b(?:i|we)\b/.test(sentence);
}

/** "Bo's votes:" and "Cy tells me she is voting", but not "Bo has talked me round:". */
function isAnothers(sentence: string, namesSomebody: boolean): boolean {
  const isOfSending = word.RELAYS.test(sentence) || word.SPEAKS_OF_SENDING.test(sentence);
  if (sentence.startsWith(`${OTHER}'s`) && !endsSentence(sentence)) return true;
  if (IS_FIRST_PERSON.test(sentence) || (/\bme\b/.test(sentence) && !isOfSending)) return false;
  if (word.HAS_THIRD_PARTY.test(sentence)) return isOfSending || sentence.includes(OTHER);
  if (!namesSomebody) return false;
  return word.RELAYS.test(sentence) || (sentence.endsWith(":") && !announces(sentence) && !HEADING.test(sentence));
}

/** Whether words with no full stop are a whole sentence all the same. A command straight below may be their end. */
function isTalk(words: string, mayRunOn: boolean): boolean {
  if (mayRunOn || !/[\p{L}\p{N})]$/u.test(words) || dangles(words) || WANTS_MORE.test(words)) return false;
  const doubts = [word.HAS_CONDITION, word.IS_UNREAL, word.IS_TENTATIVE, word.SPEAKS_OF_SENDING, POINTS_AHEAD];
  return OPENS_TALK.test(words) && !matchesAny(words, ...doubts);
}
