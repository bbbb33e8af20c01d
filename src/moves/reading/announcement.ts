import { SELF } from "./cast-list.ts";
import { isGreeting } from "./courtesies.ts";
import { THIRD_PARTY } from "./cues.ts";
import { HARMLESS, HARMLESS_IDIOM } from "./harmless-words.ts";
import { alternatives, anyOf, CONDITIONAL, startsWithAny } from "./word-classes.ts";

/** `firm` says whose the moves are, as "My votes" does. `bare` only has no word that could make them anyone else's. */
export type Announcement = "firm" | "bare";

const BALLOT = alternatives(
  "votes?, ballots?, moves?, actions?, commands?, choices?, picks, answers?, decisions?, verdicts?, orders, thoughts, take, say, list, lot, two (?:cents|pence)",
);
const CASTING = alternatives(
  "vote, voting, cast, casting, (?:have|'ve) voted, do the following, change, changing, retract",
);
const I_AM = `i(?:'m|'ll|'ve| am| will| shall| have| hereby| now| also| therefore| still| do| just| want to| wish to| going to| decided to| to)*`;
/** The words between "my" and "votes" can undo both, so they are checked apart. */
const CLAIM = new RegExp(
  `(?:^| )(?:(?:my|${SELF}'s) (?<between>(?:\\S+ ){0,3}?)${BALLOT}|mine|${I_AM} ${CASTING}|i've voted|^voting|here goes|from (?:me|${SELF})|put me down|(?:send|show|tell) me)(?= |$)`,
);
const CORRECTS = anyOf(
  "chang\\w+, replac\\w+, correct\\w*, instead, ignore, disregard, scrap, supersed\\w+, overrid\\w+, retract\\w*, revis\\w+",
);
const EARLIER = anyOf(
  "last (?:week|time|turn|round|game), previous\\w*, earlier(?! than), original\\w*, old, former\\w*, was, were, before i \\w+ed",
);
const UNREAL = anyOf(
  CONDITIONAL,
  "would\\w*, might, may, could, should, had i, were i, \\w+'d, once, when, otherwise, suppos\\w+, imagin\\w+, pretend\\w*",
  "hypothetical\\w*, example, instance, e\\.g, draft, tentative\\w*, provisional\\w*, probabl\\w+, possibl\\w+, likely, maybe, perhaps",
  "predict\\w*, guess\\w*, conditional\\w*, condition, contingent, next (?:week|time|turn), not (?:yet|final|real|to be), yet to",
);
const NEGATIVE = anyOf("not, never, \\w+n't, cannot, no");
const RELAYS = anyOf("wr[io]tes?, said, says, told, asked, voted, sent(?! from), typed, reads?(?= *$), according");
const CLAUSE_BREAK =
  /[,;:()]| -+ |\.{2,}|(?= (?:so|but|because|since|before|despite|although|though|now that|as (?:i|it|the|my|we)|while i) )/;
const CIRCUMSTANCE = startsWithAny(
  "(?:and )?(?:on the (?:subject|matter|question) of|on the \\w+ (?:one|question|proposal|front)$|as for|as to|regarding|concerning|about|re)",
  "before (?:i|it|the), having \\w+, after (?:\\w+ing|much|some|a lot|a long|a good), as \\w+ed$",
  "(?:sorry|apologies|thanks) (?:for|about|to be|that|i'm|i am), with (?:apologies|thanks|regret|a heavy)",
);
const TRAILS_OFF = / (?:in|as|of|to|with|by|is|are|be)$|^(?:as|like|(?:then )?i(?:'ll| will| shall)?)$/;
/** "To vote:" and "The moves are:" explain or report. */
const DESCRIBES = /^to vote$|^(?:the|some|other|good|bad) (?:\w+ )?(?:votes|moves|actions|choices) are$/;
const MOST_UNKNOWN_WORDS = 3;

/** Whether a sentence, in plain text, announces or corrects the sender's own moves. */
export function announcement(sentence: string): Announcement | null {
  if (sentence.includes("?") && !/^(?:please )?(?:could|would|can|will) you /.test(sentence)) return null;
  const clauses = sentence
    .replace(HARMLESS_IDIOM, (idiom) => (/^i(?: would|'d)/.test(idiom) ? "i want" : "just"))
    .split(CLAUSE_BREAK)
    .flatMap((clause) => clause.match(/[\p{L}\p{N}§][\p{L}\p{N}']*/gu)?.join(" ") ?? [])
    .filter((clause) => !isGreeting(clause));
  const corrects = CORRECTS.test(sentence);
  const claim = clauses.findLastIndex(claims);
  if (claim >= 0) return claimStands(clauses, claim, corrects) ? "firm" : null;
  // In "…, as in", the small words finish the clause before them.
  if (clauses.length > 1 && TRAILS_OFF.test(clauses.at(-1) ?? "") && !corrects && !sentence.endsWith(":")) return null;
  return isHarmless(
    clauses.filter((clause) => !isReason(clause)),
    corrects,
  )
    ? "bare"
    : null;
}

/** Whether the clauses around the one at `claim` leave it true here and now. */
function claimStands(clauses: string[], claim: number, corrects: boolean): boolean {
  // In "I may be wrong, but here are my votes", what comes first is a sentence of its own.
  const start = clauses.findLastIndex((clause, index) => index <= claim && /^(?:so|but) /.test(clause));
  const isAnothers = (clause: string): boolean =>
    THIRD_PARTY.test(clause) && (RELAYS.test(clause) || clause.includes("'s"));
  return (
    clauses.slice(Math.max(start, 0), claim).every((clause) => !UNREAL.test(clause) && !RELAYS.test(clause)) &&
    clauses.slice(claim).every((clause) => isReason(clause) || (isHereAndNow(clause, corrects) && !isAnothers(clause)))
  );
}

/** With no claim, every word of the last clause must be known, and the others must not give it a subject. */
function isHarmless(clauses: string[], corrects: boolean): boolean {
  const last = clauses.at(-1) ?? "";
  const isNeutral = (clause: string): boolean =>
    isHereAndNow(clause, corrects) && !THIRD_PARTY.test(clause) && !RELAYS.test(clause);
  const isKnown = unknownWords(last, corrects) === 0 && !DESCRIBES.test(last);
  return (isKnown || isCircumstance(last)) && clauses.slice(0, -1).every(isNeutral);
}

function isHereAndNow(clause: string, corrects: boolean): boolean {
  return !UNREAL.test(clause) && (corrects || !EARLIER.test(clause));
}

function claims(clause: string): boolean {
  const claim = CLAIM.exec(clause);
  if (!claim || NEGATIVE.test(clause) || (THIRD_PARTY.test(clause) && !/ (?:with|to|unlike) §/.test(` ${clause}`)))
    return false;
  const corrects = CORRECTS.test(clause);
  const between = (claim.groups?.between ?? "").replace(/\w+ly \w+ed /, "");
  return unknownWords(between, corrects) === 0 && unknownWords(clause, corrects) <= MOST_UNKNOWN_WORDS;
}

/** "Having slept on it", "As discussed" and "Sorry about the wait" say how the sender comes to move, and nothing else. */
function isCircumstance(clause: string): boolean {
  const isOfResult = /\d/.test(clause) || RELAYS.test(clause) || THIRD_PARTY.test(clause);
  return CIRCUMSTANCE.test(clause) && !isOfResult && !UNREAL.test(clause) && !EARLIER.test(clause);
}

/** Whatever a reason says, it is about why the sender moves, and not whether. */
function isReason(clause: string): boolean {
  return /^(?:because|since|as (?:i|it|the|my|we)|despite|although|though|now that) /.test(clause);
}

/** A correction has to speak of what it corrects. */
const OF_EARLIER_MAIL = anyOf(
  "last, previous, earlier, original, old, above, mail, email, message, said, sent, what, from",
);

function unknownWords(clause: string, corrects: boolean): number {
  const isKnown = (word: string): boolean =>
    HARMLESS.has(word) ||
    /^p?\d*$/.test(word) ||
    word.startsWith(SELF) ||
    (corrects && (CORRECTS.test(word) || OF_EARLIER_MAIL.test(word)));
  return clause.split(" ").filter((word) => !isKnown(word)).length;
}
