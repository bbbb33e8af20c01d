import { CONDITION_OR_TIME_WORD } from "../../../text/conditions.ts";
import { LIST_ITEM } from "../../../text/lists.ts";
import { CARDINAL } from "../../../text/numbers.ts";
import { anywhere, atStart, matchesAny, oneOf } from "../../../text/patterns.ts";
import { endsSentence, introduces, STOP } from "../../../text/sentences.ts";
import { REMARK_LABEL } from "../words.ts";
import { QUOTED, SENTENCE_START } from "./signs.ts";

// Whether a paragraph reads as law or as its author's talk. Law is recognised by its grammar: it speaks in the third
// person and the present tense, of kinds of things. What is not recognised as law is asked about.

/** An `order` is in the imperative. `unsure` is for a paragraph that is probably law, and must be asked about. */
export type Voice = "law" | "unsure" | "order" | "talk";

const THE_PROPOSAL = "(?:this|my) (?:proposal|amendment|enactment|repeal|edit|rewording|change|rule would)";
const FIRST_PERSON = "i['’](?:m|d|ve|ll)|i (?:think|hope|feel|want|know|propose|suggest|believe|guess|mean|would)";
const SENTENCE_OPENERS = String.raw`p\.?s|i [a-z]+|please|thanks|this (?:should|would|fixes)`;
/** These mark the author's own voice even in the middle of a text that an instruction has announced. */
export const AUTHOR_SPEAKS = anywhere(
  THE_PROPOSAL,
  FIRST_PERSON,
  SENTENCE_START + oneOf(`${REMARK_LABEL} ?:`, SENTENCE_OPENERS),
);

const PERSONAL =
  /(?<![\w'’])(?:I(?= [a-z])|[Mm]y|me|[Ww]e(?:['’]\w+)?|[Oo]ur|us|[Ll]et['’]s)(?![\w'’])|\?(?:\s|$)|[:;]-?\)/;
const COURTESY = anywhere(
  "^(?:hi|dear|hey)(?= \\w+,|,)|please|sorry|thank(?:s(?! to)| you)|cheers|regards|hello|welcomed?(?=\\W*$)|imh?o|btw",
);
const SET_ASIDE = /^\*?(?:\[[^\]]*\]|\([^)]*\))\.?$|^(?:#|>|--)\s|^"X"(?: ?[-–—].*)?$/;
// A rule says "This Action costs" or "This takes precedence", where its author says "This speeds things up".
const SAID_OF_RULES = "(?:take|mean|include|applie|cost|count|last|happen|occur|override|proces|bonu|statu)s";
const BARE_THIS = new RegExp(
  String.raw`^\(?Th(?:is|at)(?:['’]s| (?:would|will|should|just|(?!${SAID_OF_RULES}\b)[a-z]+s))\b`,
);
const NOTE_LABEL = atStart(String.raw`\(?(?:was|previously|title|changes|summary|edit|note|n\.?b\.?|why)[:?]`);

/** Whether only an author would write it, and no rule. */
export function isTalk(paragraph: string): boolean {
  const words = paragraph.replace(QUOTED, "X");
  return matchesAny(words, AUTHOR_SPEAKS, PERSONAL, COURTESY, BARE_THIS, NOTE_LABEL);
}

const OPINION = anywhere(
  String.raw`\w+!(?= |$)`,
  "seems?|(?:it|there|that|here)['’]s|too(?= [a-z])|very|really|quite|pretty|a bit|anyway|enough(?=\\W*$)|at last",
  "hopefully|basically|obviously|maybe|perhaps|probably|right now|at (?:the moment|present)|so far|arguably",
  "better|worse|simpler|easier|fairer|clearer|nicer?|fun|silly|boring|happy|good idea|sense|typos?|bugs?",
  "(?:current|existing|old|original) (?:rules?|text|wording|version)|(?:no ?body|no one|everyone) (?:ever|likes|wants|uses)",
);
/** Words for how things are or might be. Law has them too, but mostly where it also says what may or must be done. */
const MUSING = anywhere(
  "would|could|might|ought|used to|just|simply|actually|currently|now|today|already|because|ago|fix",
  "best|worst",
);
/** Even beside "may" or "must", these argue a point. */
const WEAKENED = anywhere(String.raw`\w+n['’]t|, so(?! (?:that|long))`);
const SMALL_WORDS = /\b(?:the|and|but|for|not|are|has|its?|may|can|any|all|that|this|with|from|they|there)\b/gi;
/** The past tense in a main clause tells a story. In "if it was" or "that was" it only narrows a rule. */
const STORY = new RegExp(
  String.raw`(?:^|${STOP} )(?:(?!\b(?:${CONDITION_OR_TIME_WORD}|that|which|who|after|before)\b)[^.]){0,80}\b(?:was|were|did|ha(?:s|ve) been)\b`,
  "i",
);

const MODAL = anywhere(
  "may|must|shall|can(?:not|['’]t)?|need not|(?:is|are) to be|(?:is|are) (?:known as|called|defined as|considered|deemed)",
);
const OBLIGES = /\b(?:may|must|shall|CAN|CANNOT|MAY|SHALL)\b/;
/** Some games write their terms of art in capitals. */
const MODAL_IN_CAPITALS = /\b(?:SHOULD|ENCOURAGED|ILLEGAL|PROHIBITED|REQUIRED)\b/;
const OF_A_KIND = "an?|each|every|all|any(?:one|body)?|everyone|no(?:body| one)?|only|other(?:wise)?|such|these|those";
const OF_AN_OCCASION = `${CONDITION_OR_TIME_WORD}|while|where|during|at|on|upon|in|for|after|before|within|as (?:part|an?)|to \\w+ an?|by (?:default|\\w+ing)`;
const OPENS_AS_LAW = atStart(
  OF_A_KIND,
  OF_AN_OCCASION,
  CARDINAL,
  "however|except|failing|immediately|see rule|there (?:is|are)(?! no)|this takes precedence",
);
const OPENS_WITH_CONDITION = atStart(CONDITION_OR_TIME_WORD);
const DEFINED_SUBJECT = /^(?:The|This) \p{Lu}|^"X" \p{Ll}|\b[Tt]his [Rr]ule\b|^[^.]{0,30}notwithstanding/u;
/** A plural subject, a term with a capital, or a statement about some definite thing. */
const NAMES_THINGS = /^\p{L}+s |\p{Ll} \p{Lu}|^The [^.]* is \p{Ll}+ed\b|^The(?: \S+){12}/u;
const VERB = /\s(?:are|have|do|will|should|\p{Ll}+s)\b|s \p{Ll}+[ .]|Rule \d/iu;
/** "Makes it cheaper" and "Getting rid of it" have no subject. */
const NO_SUBJECT = /^\p{Ll}|^\S+(?:s|ed|ing) (?:the|an?|it|that|this|some|them|rid|onto|up)\b/u;
const IMPERATIVE = /^\p{L}+ (?:the|an?|each|every|all|any|that)\b/u;
/** "Nobody uses it" is about the rule, and no part of it. */
const ENDS_ON_THE_RULE = /^(?:\S+ ){1,5}(?:it|this|that)\W*$/;

/** Whether it gives an opinion, tells a story or is set out as an aside. Law seldom does. */
export function isRemarkLike(paragraph: string): boolean {
  return isTalk(paragraph) || matchesAny(plain(paragraph), OPINION, MUSING, STORY, NO_SUBJECT, SET_ASIDE);
}

/** `earlier` is the text above it, whose subjects a paragraph of the same rule is likely to share. */
export function voiceOf(paragraph: string, earlier: string): Voice {
  const words = plain(paragraph);
  if (isTalk(paragraph) || SET_ASIDE.test(words)) return "talk";
  const opensAsLaw = OPENS_AS_LAW.test(words);
  const binds = MODAL.test(words) || MODAL_IN_CAPITALS.test(words);
  const isOrder = !opensAsLaw && IMPERATIVE.test(words) && !NO_SUBJECT.test(words);
  if (isOrder && !DEFINED_SUBJECT.test(words)) return binds ? "unsure" : "order";
  const isGeneral = opensAsLaw || DEFINED_SUBJECT.test(words) || sharesSubject(words, earlier);
  const isFirm = isGeneral && (binds || OPENS_WITH_CONDITION.test(words));
  if (OPINION.test(words)) return isFirm ? "unsure" : "talk";
  if (LIST_ITEM.test(paragraph)) return isRemarkLike(paragraph) && !isFirm ? "unsure" : "law";
  if (!opensAsLaw && NO_SUBJECT.test(words) && !binds) return /^\S+ing [^.]* is /.test(words) ? "unsure" : "talk";
  const isFinished = endsSentence(words) || introduces(words) || words.split(" ").length > 7;
  if (!isFinished || !(binds || VERB.test(words))) return "talk";
  if (WEAKENED.test(words) && !MODAL_IN_CAPITALS.test(words)) return isFirm ? "unsure" : "talk";
  if (isFirm) return "law";
  if (MUSING.test(words) || STORY.test(words)) return DEFINED_SUBJECT.test(words) || binds ? "unsure" : "talk";
  if (ENDS_ON_THE_RULE.test(words) && !binds) return "talk";
  if (isGeneral || OBLIGES.test(words)) return "law";
  return binds || NAMES_THINGS.test(words) ? "unsure" : "talk";
}

/** As one line, without what it quotes and without a footnote's number. */
function plain(paragraph: string): string {
  return paragraph
    .replace(QUOTED, '"X"')
    .replace(/\s+/g, " ")
    .replace(/^\[\d+\] /, "");
}

/** Whether its first word, or the one after "The", is a noun that the text above it has too. */
function sharesSubject(words: string, earlier: string): boolean {
  const stems = (text: string): string[] =>
    text.match(/\p{L}{3,}/gu)?.map((word) => word.toLowerCase().replace(/(?:s|ing)$/, "")) ?? [];
  const known = new Set(stems(earlier.replace(SMALL_WORDS, "")));
  return stems(words.replace(/^The /, "").split(" ", 2).join(" ")).some((stem) => known.has(stem));
}
