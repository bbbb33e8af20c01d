import { CONDITION_WORD, TIME_WORD } from "../../../text/conditions.ts";
import { anywhere, atStart, oneOf } from "../../../text/patterns.ts";
import { OTHER } from "../cast-list.ts";

// The classes of words by which a sentence is judged: first as sources for patterns, and then as patterns that find
// them. A class that raises a doubt can be generous, since one word too many only costs the player a question.

export const ARTICLE = oneOf("an?|the|my|your|his|her|its|our|their|eir|every");
export const PREPOSITION = oneOf(
  "of|to|in|on|at|by|for|with|without|from|into|upon|about|as|like|than|under|over|between|via|per|towards?|after|before",
);
export const CONJUNCTION = oneOf("and|or|but|nor|then|else|otherwise|whereas|while|whilst|whether|because");
export const AUXILIARY = oneOf(
  "(?:is|are|was|were|has|have|had|do|does|did|would|could|should|might|must)(?:n't)?",
  "am|be|been|may|will|won't|shall|can|can't|cannot",
);
/** The start of "buy a hat" and "sail to Dover", which may be meant as moves though no rule makes them any. */
export const ORDER = String.raw`(?!${oneOf(PREPOSITION, CONJUNCTION, AUXILIARY, "me|it")} )\w+(?<!s|ed|ing) (?:${ARTICLE}|\d+|to)`;
/** These may follow a vote with no mark before them, and start a remark. */
export const REMARK_WORD = oneOf("(?:al)?though|but|with|again|too|instead|after all|from me|obviously|of course");
export const BALLOT_NOUN = oneOf("votes?|ballots?|moves?|actions?|commands?|choices?|answers?|verdicts?|orders");

/** "Even if" and "as if" make nothing depend on anything. */
const CONDITION = `(?<!\\b(?:even|as) )${CONDITION_WORD}`;

export const HAS_CONDITION = anywhere(CONDITION, String.raw`condition\w*|depend\w* (?:up)?on|in (?:return|exchange)`);
export const HAS_TIME_CLAUSE = anywhere(`(?!(?<=at |for )once)${TIME_WORD}`);
export const OPENS_CONDITION = atStart(`\\W*(?:(?:but|and|though|only|not|all|both|that is|that's),? )*${CONDITION}`);
export const HAS_NEGATION = anywhere(String.raw`not|no|never|nothing|nobody|cannot|\w+n't`);
/** Words by which a sentence speaks of what might be. "I'd like to" and "could you" are only polite. */
export const IS_UNREAL = anywhere(
  String.raw`(?:would|could|\w+'d)(?! (?:like|you)\b)|might|may|should|were i|had i|next (?:week|time|turn)`,
);
/** Words by which a move is marked as not meant in earnest, or not yet. */
export const IS_TENTATIVE = anywhere(
  String.raw`maybe|perhaps|probably|possibly|suppos\w+|imagin\w+|pretend\w*|assume|hypothetical\w*|tentative\w*|provisional\w*`,
  String.raw`example|instance|e\.g|kidding|jok(?:e|ing)|jk|(?<!ed )draft|(?:just|only) (?:testing|a test)|tb[cd]|not (?:really|final|binding|(?:\w+ )?yet)`,
);
export const TAKES_BACK = anywhere(
  "(?:ignore|disregard|scratch|scrap|cancel|forget|strike) (?:that|this|these|those|them|it|the above)",
  String.raw`take (?:it|that|this) back|(?:do not|don't) count (?:that|this|these|those|them|it)|\w+\W{2,}not?\W*$|^\W*not\W*$`,
);
export const SPEAKS_OF_SENDING = anywhere(
  String.raw`vot\w+|ballots?|sen[dt]\w*|writ\w+|wrote|typ\w+|put|count\w*|cast|syntax|format`,
);
export const HAS_THIRD_PARTY = anywhere(
  `${OTHER}|he|she|they|his|hers?|theirs?|eir|behalf|(?:some|every)(?:one|body)(?!,)`,
);
export const RELAYS = anywhere(String.raw`wr[io]tes?|said|says|tells|told|asked|voted|sent|posted|quot\w+|according`);
export const OPENS_COURTESY = atStart(String.raw`\W*(?:sorry|apologies|thanks?|cheers|please|(?:i )?hope)`);
