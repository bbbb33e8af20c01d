import { oneOf, phrase } from "../../text/patterns.ts";

// The vocabulary of instructions, as sources for `phrase`.

export const VERBS = {
  amend:
    "amend(?:ing|ed)?|modif(?:y|ying|ied)|alter(?:ing|ed)?|edit(?:ing|ed)?|(?:revis|updat)(?:e|ing|ed)|ammend(?:ing|ed)?|amendments? to|make the following (?:changes?|amendments?|edits?) (?:to|in)",
  reword: "re-?word(?:ing|ed)?|re-?writ(?:e|ing|ten)|(?:restat|rephras)(?:e|ing|ed)|new (?:text|wording) for",
  replace:
    '(?:replac|chang)(?:e|ing|ed)|set(?:ting)?(?= (?:the|its) (?:text|title|wording) (?:of (?:the )?rule|to))|mak(?:e|ing) the following replacements(?=[^:]{0,80}: \\(?1\\) ["“])',
  substitute: "substitut(?:e|ing|ed)",
  swap: "swap",
  move: String.raw`mov(?:e|ing)(?= (?:(?:the|its) (?:\w+ ){0,2})?(?:paragraph|sentence))`,
  remove: oneOf(
    "(?:remov|delet|eras)(?:e|ing|ed)|(?:strik(?:e|ing)|struck)(?: out)?|omit(?:ting|ted)?",
    "(?:leave|take|cut) out|cut|drop|scrap|get rid of",
  ),
  repeal: "(?:repeal|abolish|rescind)(?:ing|ed)?|revok(?:e|ing|ed)",
  add: "add(?:ing|ed)?|(?<=to )include",
  insert: "insert(?:ing|ed)?",
  append: "append(?:ing|ed)?",
  prepend: "prepend(?:ing|ed)?",
  rename: "re-?(?:nam|titl)(?:e|ing|ed)",
  renumber: "re-?number(?:ing|ed)?",
  transmute: "transmut(?:e|ing|ed)",
  make: "make|made",
} as const;

export type EditVerb = keyof typeof VERBS;

export const VERB = `(?:${Object.values(VERBS).join("|")})\\b`;
export const IMPERATIVE = `${VERB}(?<!ing|ed|made|struck|written)`;
const LINK =
  "and|also|then|next|finally|lastly|(?:first|second|third)(?:ly|(?=,))|further(?:more)?|additionally|in addition|please";
export const LINKING_WORDS = String.raw`(?:(?:\.\.\.|…) ?(?=and))?(?:(?:${LINK}),? ){0,3}`;
export const PASSIVE = "(?:is|are|(?:shall|will|should) be|be|is to be|are to be)(?: hereby| now)?";
export const READS =
  "(?:(?:shall|should|will) )?(?:now |instead |henceforth )?(?:reads?|says?)(?: instead|,? in (?:full|whole|its entirety))?";
export const AS_FOLLOWS =
  "as follows|thus(?:ly)?|like (?:this|so)|in the following (?:ways?|manner)|(?:by )?(?:making|applying) the following (?:changes|amendments|edits|replacements)|(?:by )?doing the following";
/** Words that carry on the sentence of the instruction above, as in "and by replacing". */
export const CONTINUATION = `(?:and,? (?:then |also )?(?:by )?|(?:then |also )?by |then )(?=[a-z]{2,12}ing\\b)${VERB}`;

export const NUMBER = String.raw`\d{1,9}(?:\.\d{1,9}){0,9}(?!\w|\.\d|\.x\b)`;
export const RULE_WORD = String.raw`(?:(?:(?:im)?mutable )?rules? ?(?:#|no\.|number)? ?|§§? ?|R(?=\d{2}))`;
export const RULE = `${RULE_WORD}${NUMBER}`;
/** The title that may follow a rule's number, whatever it says. */
export const ANY_TITLE = String.raw`(?: \([^\n]{1,100}\))?`;
export const CALLED = "(?:titled|entitled|called|named)";
export const PROPOSAL_WORD = String.raw`(?:(?:proposals?|props?\.?) |p)`;
export const REMARK_LABEL =
  "(?:comments?|commentary|rationale|reason(?:ing|s)?|justification|explanation|motivation|public benefit)";
export const QUOTE_MARK = "[\"“”„'‘«`]";
export const DASH = "(?:--?|[–—])";

/** The end of a short instruction. A question mark will not do, since a question orders nothing. */
export const INSTRUCTION_END = phrase(String.raw`[.;!](?=\s|$)|(?<=\S)(?=\n|$)|,?(?= ?(?:and|then) )|(?<=\.["”])`);

/** A line at least this long may have been broken by a mail client. A shorter one was ended by its author. */
export const WRAPPED_LINE = 55;
