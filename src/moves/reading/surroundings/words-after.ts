import { TIME_WORD } from "../../../text/conditions.ts";
import { anywhere, atStart, matchesAny } from "../../../text/patterns.ts";
import { OTHER } from "../cast-list.ts";
import type { Effect, WordsBelow } from "./surroundings.ts";
import * as word from "./word-classes.ts";

const HEARSAY = atStart(
  String.raw`\W*(?:says|said|according to|on (?:\S+ )?behalf|(?:(?:that|those|these)(?:'s| is| are) |were |was )?${OTHER}'s(?: (?:votes?|ballot))?(?! \w))`,
  String.raw`(?:\S+ ){0,3}(?:is|are|was|that's) (?:how|what) ${OTHER}`,
);
/** "If this passes we will never finish" argues from what the proposal would do. */
const ARGUES = atStart(String.raw`\W*[-.] if (?:this|it|we)(?: \S+){4}`);
const GIVES_REASON = atStart(String.raw`\W*(?:because|since|as (?:i|it|this|we))`);
const STANDS_APART = atStart(String.raw`[^\w§]`, word.REMARK_WORD);
/** What opens a phrase that is built to qualify the move: "on the understanding", "given a promise", "not now". */
const QUALIFIES = atStart(
  String.raw`\W*(?:(?:but|and|though) )?(?:on|upon|after(?! all)|while|except|given|only|or|else|not|no(?! ?-?\w))`,
  String.raw`\W*(?:with (?:\w+ ){2,}that|\w+(?:ed|ant|ent|(?<!th)ing) (?:to|on|upon|that)|the moment|(?:should|were|had) (?:${OTHER}|\d+|i))`,
);
const SPEAKS_OF_COUNTING = anywhere(
  "void|(?:in)?valid|lapses?|reverts?|count (?:it|this|that|me|these|them)|not (?:a|my) vote|not mine|format|syntax|i think$",
  String.raw`\d+ (?:\w+ ){0,2}(?:pass|fail|adopt|reject)\w*|${OTHER} (?:must|has to)`,
);
/** What may follow a final move: thanks, "because he asked", "for the boat". */
const PLAIN_REASON = atStart(
  String.raw`\W*(?:because|for|(?:with |many )?thanks?|cheers|please)(?: [^\d,;.(?]+)?[.!)]*$`,
);
const IS_ENGLISH = anywhere(word.ARTICLE, word.PREPOSITION, word.CONJUNCTION, word.AUXILIARY, "i|it|this");
const POINTS_BACK = atStart(
  String.raw`\W*(?:(?:[\w ]{1,12},|${word.AUXILIARY}|and|but|so|only|p\.?s\.?:?) )?(?:that|this|those|these|it|both|all|they|the (?:above|previous|last))`,
);
const CONTINUES = atStart(String.raw`\W*(?:${word.AUXILIARY}|${word.CONJUNCTION}|${word.PREPOSITION}|only)`);
const STARTS_AFRESH = atStart(String.raw`\W*(?:i|we|ps|see|${word.ORDER})`);
const WAITS = atStart(`,?[ ]?${TIME_WORD}(?! again| more|.*\\?)`);

/** What the rest of its line makes of a move. */
export function judgeRemark(remark: string, isFinal: boolean): Effect {
  if (!/[\p{L}\p{N}?]/u.test(remark)) return "harmless";
  const isNewSentence = /^[.!]/.test(remark);
  if (WAITS.test(remark) || (word.OPENS_CONDITION.test(remark) && !isNewSentence && !ARGUES.test(remark)))
    return "conditional";
  if (HEARSAY.test(remark)) return "reported";
  if (isFinal) {
    // "For a fee" may ask for something in return, and "for each Hat" may multiply.
    const hasSecondClause =
      word.HAS_NEGATION.test(remark) ||
      /\b(?:and|but|or)\b|^\W*for (?:(?:an?|each|every|now|his|her|their)\b|.*\b(?:i|s?he|they|you)\b)/.test(remark);
    return PLAIN_REASON.test(remark) && !hasSecondClause && !qualifies(remark) ? "harmless" : "doubtful";
  }
  // An "if" within one unbroken reason is part of the argument.
  if (GIVES_REASON.test(remark) && !/\w[,;.(] ?\w| - | but /.test(remark)) return "harmless";
  const standsApart = STANDS_APART.test(remark) || GIVES_REASON.test(remark) || word.OPENS_COURTESY.test(remark);
  const isQuestion = /^(?:\W*\?|,.*\?)/.test(remark);
  const isBuiltToQualify = !isNewSentence && QUALIFIES.test(remark);
  // In "falls 102 durchgeht", nothing shows that what is said of another proposal is no condition.
  const mayTie = /\w \d+ \w/.test(remark) && !IS_ENGLISH.test(remark);
  return !standsApart || mayTie || isQuestion || isBuiltToQualify || qualifies(remark) ? "doubtful" : "harmless";
}

/** What the sender's next words make of the moves above them. */
export function judgeWordsBelow(
  { sentences, touches, startsInLowerCase, isNearest }: WordsBelow,
  isFinal: boolean,
): Effect {
  const [first = ""] = sentences;
  if (HEARSAY.test(first)) return "reported";
  if (sentences.some(takesBack)) return "doubtful";
  const pointsBack = POINTS_BACK.test(first) && !word.OPENS_COURTESY.test(first);
  const mayDisown =
    matchesAny(first, word.IS_UNREAL, word.HAS_THIRD_PARTY) && (isFinal || word.SPEAKS_OF_SENDING.test(first));
  if (pointsBack && (qualifies(first) || first.includes("?") || mayDisown)) return "doubtful";

  const isRestOfLine = touches && isNearest;
  if (isRestOfLine && startsInLowerCase && word.OPENS_CONDITION.test(first)) return "conditional";
  if (touches && !isNearest && !startsInLowerCase) return "harmless";
  if (isFinal && (qualifies(first) || (pointsBack && word.HAS_NEGATION.test(first)))) return "doubtful";
  if (isRestOfLine && qualifies(first) && !first.includes("?")) return "doubtful";
  // With a main clause, as in "If anyone wants me, I am out", a condition belongs to that clause.
  if (word.OPENS_CONDITION.test(first) && !/^[^,]{12,}, (?!.*\b(?:that|against|pass)\b)/.test(first)) return "doubtful";
  if (!startsInLowerCase || word.OPENS_COURTESY.test(first) || STARTS_AFRESH.test(first)) return "harmless";
  // A single word is most often a name.
  return CONTINUES.test(first) || (touches && first.includes(" ") && !first.startsWith("(")) ? "doubtful" : "harmless";
}

function takesBack(words: string): boolean {
  return word.TAKES_BACK.test(words) || (word.IS_TENTATIVE.test(words) && words.split(" ").length <= 6);
}

/** Whether words have anything in them on which a move could be made to hang. */
function qualifies(words: string): boolean {
  return matchesAny(
    words,
    word.HAS_CONDITION,
    word.HAS_TIME_CLAUSE,
    word.IS_TENTATIVE,
    word.TAKES_BACK,
    SPEAKS_OF_COUNTING,
  );
}
