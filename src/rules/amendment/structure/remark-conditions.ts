import { CONDITION_WORD, TIME_WORD } from "../../../text/conditions.ts";
import { anywhere, atStart, oneOf, phrase } from "../../../text/patterns.ts";
import { STOPS, splitSentences } from "../../../text/sentences.ts";
import { squash } from "../../marks/find-marks.ts";

// Whether a remark hangs a condition on its own proposal. Most conditions in remarks are about something else, as in
// "If this passes, we will all have more fun", so it goes by what the rest of the sentence says.

/** Braces that open a block hold rule text, unless they follow a finished sentence. */
export const REMARK = new RegExp(
  oneOf(
    String.raw`(?<!\{)\{(?![{\n])[^{}]*\}|(?<=[${STOPS}"”]\s{1,12})\{\n[^{}]*\}`,
    String.raw`(?<!\[)\[(?!\[)[^[\]]*\]`,
    String.raw`/\*(?:[^*]|\*(?!/)){0,2000}\*/`,
    String.raw`(?<=^|\n)(?:COMMENTS? ?:[^]*|Comments?:(?:(?!\n\n)[^])*)`,
  ),
  "g",
);

const OPENS_CONDITION = oneOf(CONDITION_WORD, `(?<=only )(?:${TIME_WORD}|after)`, "until|^should(?=[^,]{1,120},)");
const CONDITION_CLAUSE = phrase(String.raw`(?<!\w|even |as )${OPENS_CONDITION}\b[^,;]*`, "gi");
const OF_ITS_ADOPTION = phrase(
  String.raw`^\w+ (?:(?:this(?: proposal)?|it)(?: is|['’]s)? )?(?:adopted|passed|passes|enacted)\W*$`,
  "i",
);
const OTHER_PROPOSAL = anywhere(
  String.raw`(?:proposals? |prop |p|#)\d+|\d+ (?:pass(?:es)?|fails?|is (?:adopted|rejected))`,
);
/** "This", but not "this rule". */
const THE_PROPOSAL = anywhere(
  String.raw`this (?:whole )?(?:proposal|amendment|change|one)|the above|this(?=\s*[.!,]|\s*$| (?:is|has|only|will|would|should|shall|does|can|must|takes|applies|counts|works|lapses|fails|passes|comes|goes|won|doesn)\b)`,
);
const UNDONE = oneOf(
  "(?:no|any|takes?|into|has|have) effect|into force|(?:does|do) nothing",
  "void|null|moot|lapses?|withdrawn?|ignored?|disregard(?:ed)?|skip|conditional|contingent",
);
const APPLIES = "appl(?:y|ies|ied)|counts?|valid|effective|go(?:es)? ahead";
const DONE = `${APPLIES}|enact(?:ed)?|adopt(?:ed)?|pass(?:es)?`;
const SAYS_ITS_FATE = anywhere(
  UNDONE,
  `(?:only|not|n['’]t) (?:\\w+ ){0,3}(?:${DONE})`,
  `(?:${DONE})(?: \\w+){0,2} only`,
);
/** "This is" is what is left of "This is conditional on the weather". */
const IS_DONE = anywhere(APPLIES, "is$");
const HAS_NO_SUBJECT = atStart(
  `(?:(?:please|only|not|do|to|be|it|is|will|has|then) ){0,4}(?:${UNDONE}|${DONE})`,
  "(?:but )?only\\W*$",
);
const PUT_OFF = anywhere(
  "this(?: proposal)? (?:will |shall |should )?(?:only )?(?:takes? effect|(?:comes?|goes) into (?:force|effect)) (?:only )?(?:from|on|at|in|after|next|when|once)(?! (?:its )?(?:adoption|enactment|once|it is adopted))",
);

/** The first sentence of a remark that says when, or whether, the proposal is to take effect. */
export function conditionInRemarks(text: string): string | null {
  const remarks = [...text.matchAll(REMARK)].map(([remark]) => remark.replace(/^\W*(?:\w+ ?:)?|[\s}\]*/]{1,12}$/g, ""));
  return remarks.flatMap((remark) => splitSentences(squash(remark))).find(isCondition) ?? null;
}

function isCondition(sentence: string): boolean {
  if (PUT_OFF.test(sentence)) return true;
  const clauses = (sentence.match(CONDITION_CLAUSE) ?? []).filter((clause) => !OF_ITS_ADOPTION.test(clause));
  if (clauses.length === 0) return false;
  const rest = sentence.replace(CONDITION_CLAUSE, "");
  const parts = rest.split(/[,;:]| but | - /).map((part) => part.trim());
  const isRestricted = /^(?!if|should)/i.test(clauses[0] ?? "") || /\bonly\b/i.test(rest);
  if (isRestricted && clauses.some((clause) => OTHER_PROPOSAL.test(clause))) return true;
  if (HAS_NO_SUBJECT.test(rest.replace(/^\W+/, "")) || (isRestricted && /^\W*$/.test(rest))) return true;
  const saysItsFate = (part: string): boolean => SAYS_ITS_FATE.test(part) || (isRestricted && IS_DONE.test(part));
  return parts.some((part) => saysItsFate(aroundTheProposal(part)));
}

/** A few words on each side of "this", which are those that can be about it. */
function aroundTheProposal(words: string): string {
  const found = THE_PROPOSAL.exec(words);
  if (!found) return "";
  const [before, after] = [words.slice(0, found.index), words.slice(found.index + found[0].length)];
  return `${/(?:\S+ ){0,3}$/.exec(before.slice(-60))?.[0]}this${/^(?: \S+){0,4}/.exec(after)?.[0]}`;
}
