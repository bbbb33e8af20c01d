import { CONDITION_OR_TIME_WORD, CONDITION_WORD } from "../../../text/conditions.ts";
import { ORDINAL } from "../../../text/numbers.ts";
import { anywhere, atStart, oneOf } from "../../../text/patterns.ts";
import { STOP, STOPS } from "../../../text/sentences.ts";
import { DASH, IMPERATIVE, LINKING_WORDS, NUMBER, QUOTE_MARK, RULE } from "../words.ts";
import { CLAUSE_START, OFFICER, SENTENCE_START } from "./signs.ts";

// Signs that words which stand as rule text are not meant for a rule. They only ever raise a doubt.

export const ELLIPSIS = anywhere(String.raw`(?:^|(?<=[.\n] ?))(?:\.\.\.|…)|(?<=\s)(?:\.\.\.|…)$`);
/** Too short to rule off a table, so it is a fence that has lost its partner. */
export const LONE_FENCE = /^(?:([-=~])\1{2,7}\n|```|<<|""")/;

/** A name in brackets, such as `[Dollis Escape]`, has no word of four small letters. */
const BRACKETS_AFTER_STOP = String.raw`(?<=${STOP}\s{1,3})\[(?=[^[\]]{0,600}(?:\b[a-z]{4}|\bwas\b|${STOP}\s?\]))[^[\]]{1,600}\]$`;
const CODE_COMMENT = String.raw`(?<=^|\s)(?:/\*|//\s|<--)`;
const STRUCK_OUT = String.raw`~~\w`;
const HEADING_OF_PART = String.raw`^\d{1,2}\. [^.\n[]{1,100} \[[A-Z][a-z]+\]$`;
export const ANNOTATION = new RegExp(oneOf(HEADING_OF_PART, BRACKETS_AFTER_STOP, CODE_COMMENT, STRUCK_OUT));

const FATE = "(?:pass(?:es)?|fails?|(?:is|be) (?:adopted|passed))";
export const CONDITION = anywhere(
  String.raw`(?:proposals?|props?\.?|motions?) #?\d+ (?:is|are|has|was|does|and|or|${FATE})`,
  String.raw`(?:${CONDITION_OR_TIME_WORD}|should) (?:this|the above|#?\d{3,}) ${FATE}`,
  String.raw`${CONDITION_WORD} \w+['’]s proposal`,
);

const GIST = oneOf(
  `${SENTENCE_START}something (?:about|like|along|to the effect)|or words to that effect`,
  "^an? (?:requirement|clause|provision|paragraph|note) (?:that|saying|stating|about|to the effect)",
  "there (?:should|ought to) be a rule",
);
const LEFT_FOR_LATER = oneOf(
  "wording (?:is )?(?:up to|left to|to be|to follow)|(?:work|sort) out the (?:exact )?(?:wording|details)",
  String.raw`^to (?:follow|come|be (?:decided|written|agreed))|to be (?:decided|confirmed|agreed)[)\]>]`,
  `(?:adding|enacting|numbering) this rule|if the ${OFFICER} (?:prefers|likes)`,
);
const TO_BE_FETCHED = oneOf(
  "^(?:the )?same as (?:before|now|above)",
  String.raw`(?:version|text|wording) (?:that |which )?(?!is|are|be|was)\w+ (?:posted|suggested|sent|proposed)`,
  String.raw`^\(?(?:the )?(?:${ORDINAL} (?:paragraph|sentence)|paragraph \d+)(?::|[^()]{0,30}\))`,
  "^(?:everything else|the (?:rest|other (?:paragraphs|sentences))) (?:is|are|stays?|remains?) (?:unchanged|the same)",
);
/** The words describe a text that somebody has yet to write or fetch. */
export const UNFINISHED = anywhere(GIST, LEFT_FOR_LATER, TO_BE_FETCHED);

// "When a rule is repealed" and "rules are repealed by vote" are rule text. "All rules on fog are repealed" is an act.
const QUALIFIER = oneOf(CONDITION_OR_TIME_WORD, "after|before|time|no|only");
const MAIN_CLAUSE = String.raw`(?:(?!\b${QUALIFIER}\b)[^${STOPS}]){0,100}?`;
const CHANGED = "(?:repeal|chang|creat|enact|replac|amend|renam|renumber|delet)ed";
const HOW_OR_WHEN = String.raw`(?:by|if|when|only|in|at|on)\b`;
const IS_CHANGED = `(?<!that|which) (?:is|are) (?:hereby |now )?${CHANGED}(?! ${HOW_OR_WHEN})`;
const RULES_ARE_CHANGED = String.raw`${SENTENCE_START}${MAIN_CLAUSE}\brule(?:s|set)?\b${MAIN_CLAUSE}${IS_CHANGED}`;
const ANNOUNCES_RULE = "(?:new|following|another|second|further) rule[^!?:]{0,80}:-?$";
const EDITS_RULE = `${CLAUSE_START}${IMPERATIVE} (?:[^${STOPS}]{0,60} )?${RULE}`;
const WORDS_OF_RULE = `(?:the (?:words?|phrase) )?${QUOTE_MARK}|(?:the|its) ${ORDINAL} (?:paragraph|sent[ea]nce)`;
const EDITS_WORDS = `${SENTENCE_START}${IMPERATIVE} (?:${WORDS_OF_RULE})`;
const AFTERTHOUGHT = `${SENTENCE_START}(?:(?:and )?also|oh,? and),? (?:${IMPERATIVE}|put|move)`;
const TIDIES_UP = String.raw`(?:renumber|other rules?)\b[^${STOPS}]{0,100}(?:accordingly|to suit|to match)`;
export const FURTHER_INSTRUCTION = anywhere(
  RULES_ARE_CHANGED,
  ANNOUNCES_RULE,
  EDITS_RULE,
  EDITS_WORDS,
  AFTERTHOUGHT,
  TIDIES_UP,
);

// The signs below count only at the start of a paragraph that does not directly follow its instruction.

const OTHER_VERBS = oneOf(
  "put|move|split|merge|fix|correct|adjust|tidy|do the same|apply|keep|leave",
  "increase|decrease|raise|lower|reduce|double|halve|extend|shorten|set|reset",
  "enact|create|introduce|allow|ban|number|call|award|give|grant|deduct|appoint|transfer|destroy|ratify",
);
const AS_NOUN = String.raw`[\w-]| ?:| (?:is|are|of|may|must)\b`;
const ORDER = `${LINKING_WORDS}(?:${IMPERATIVE}|${OTHER_VERBS})(?!${AS_NOUN})`;
const PLACED_ORDER = String.raw`(?:in|to|from|under) [^.,]{1,60}, ${IMPERATIVE} [^.]{0,40}(?:${QUOTE_MARK}|:)\W*\w*`;
/** Any verb at all, misspelt ones too. */
const VERB_AND_RULE = String.raw`(?!see)[a-z]+ ${RULE}\.?$`;
const HEADING = String.raw`(?:section ${NUMBER}|\d+\.${NUMBER})(?::| ${DASH}) [^.]{1,100}$`;
const SWEEPING = oneOf(
  "throughout the rule(?:s|set)|likewise|ditto",
  "(?:all|any) (?:other )?(?:references|mentions|occurrences|instances)",
);
const WISH = oneOf(
  `[^.]{0,80}${RULE} (?:should|becomes|needs|ought|goes|(?:is |will )?no longer)`,
  `[^.]{0,60}(?:table|list)(?: (?:in|of) ${RULE})? (?:gains|loses|needs)`,
  `(?:the )?(?:existing|later|subsequent) ${RULE}`,
);
const LEADS_TO_TEXT = oneOf(
  `(?:and|[a-z]+ly|new)[^.]{0,30} ${RULE}`,
  String.raw`[^.]{0,60}\brule\b[^.]{0,40} (?:(?:to|shall|should|will) (?:read|say)|would be)`,
  "[^.]{0,60} added to the rule(?:s|set)",
);
export const COMMAND = atStart(ORDER, PLACED_ORDER, VERB_AND_RULE, HEADING, SWEEPING, WISH, `${LEADS_TO_TEXT}:-?$`);

/** Words that say whether or when the proposal is to take effect, or that offer another text in place of the last. */
export const PROVISO = atStart(
  String.raw`(?:this|that|the above)(?: \w+)? (?:only )?(?:takes? effect|is conditional|depends|conflicts|goes|belongs)`,
  "(?:but )?only (?:if|has|takes|applies)|effective (?:from|immediately|next)",
  String.raw`or,? (?:if|failing that:|else:)|or:|or$|alternatively|option \w:`,
);

/** A request of the moderator that is about this proposal, and so is no standing duty. */
export const REQUEST = atStart(
  `${OFFICER}[,:]`,
  `the ${OFFICER} (?:should|is (?:asked|requested) to|can) [^.]{0,80}(?:this|here|above|accordingly|renumber)`,
);
