import { anywhere, atStart, oneOf } from "../../../text/patterns.ts";
import { STOP } from "../../../text/sentences.ts";
import { squash } from "../../marks/find-marks.ts";
import { DASH } from "../words.ts";

// Signs that are looked for both in rule text and in remarks: words for the moderator, and placeholders.

export const SENTENCE_START = String.raw`(?<=^|(?:${STOP}|;)\s{1,3}|[(\[])`;
export const CLAUSE_START = String.raw`(?:${SENTENCE_START}|(?<=\n|(?:,|\bthen|\balso|\band|\bplease)\s))`;
const AFTER_BRACKET = String.raw`(?<=[\[(<])`;
export const OFFICER = oneOf("speaker", "clerk", "moderator", "mod", "rulekeep[eo]r", "editor", "admin");

const NOT_FOR_THE_RULES = "not (?:to be |be )?(?:part of|included in|added to|for) (?:the|this) (?:rule|ruleset|text)";

/** Words that are addressed to whoever keeps the rules. */
export const TO_THE_MODERATOR = anywhere(
  NOT_FOR_THE_RULES,
  `note (?:to|for) (?:the )?${OFFICER}`,
  `(?:would|could|can|will) the ${OFFICER} (?:please|kindly)`,
  `${OFFICER}[,:] please`,
  `${AFTER_BRACKET}${OFFICER}(?:[,:]| to | ${DASH} )`,
);

/** Words that stand in for text which the author has not typed. */
export const PLACEHOLDER = anywhere(
  String.raw`${AFTER_BRACKET}(?:(?:insert|fill in|copy|paste) |tb[cd]|todo|\.\.\.|…)`,
  String.raw`(?<=[\[<])[^\]>]{0,60}\b${OFFICER}(?:['’]s choice| (?:thinks|likes|sees|decides|picks|chooses|prefers))`,
  String.raw`${AFTER_BRACKET}(?:the )?(?:rest|remainder|existing|unchanged|as before|as now)(?=[^\])>]{0,60}[\])>])`,
  "(?:rest|remainder) of (?:the|this) (?:rule|text|paragraph|table) (?:is |stays |remains )?(?:unchanged|the same|as)",
);

const ASKS_THE_MODERATOR = anywhere(
  `${SENTENCE_START}(?:the )?${OFFICER} (?:should|shall|must|is (?:asked |requested )?to|needs to|may wish)`,
  `^please (?!vote|note|see)|^${OFFICER}[,:]|(?:could|would|can|will) the ${OFFICER}|please(?=\\W*$)`,
  "^(?:renumber|and (?:then |also )?(?:refund|give|award|put|move|tidy|fix|update))",
);
const DISCLAIMER = atStart(String.raw`[^:.]{0,40}${NOT_FOR_THE_RULES}\w*[:.]\s*(?=\S)`);

/** What a remark asks the moderator to do, if it asks anything. The remark comes without its brackets. */
export function taskIn(remark: string): string | null {
  return TO_THE_MODERATOR.test(`[${remark}]`) || ASKS_THE_MODERATOR.test(remark)
    ? squash(remark.replace(DISCLAIMER, ""))
    : null;
}

/** What a text quotes says nothing of the voice in which it is written, so this is used to blank it out. */
export const QUOTED = /["“][^"“”]*["”]/g;
