import { CONDITION_WORD } from "../../../text/conditions.ts";
import { matchAt, oneOf, phrase } from "../../../text/patterns.ts";
import { STOP } from "../../../text/sentences.ts";
import { type Span, spanOfMatch } from "../../../text/spans.ts";
import type { Doubt } from "../../plan.ts";
import { excerpt } from "../doubt.ts";
import { PROPOSAL_WORD } from "../words.ts";
import { conditionInRemarks, REMARK } from "./remark-conditions.ts";

// Sentences that say whether the proposal as a whole takes effect. They count in a remark as well as outside one.

export interface Provisos {
  /** The proposal without the sentences that make it depend on others. */
  text: string;
  dependsOn: number[];
  /** A dependence that may be meant for one instruction only, as in "If Proposal 101 passes, repeal Rule 2." */
  partial: string | null;
  /** Any other condition on the proposal. */
  doubt: Doubt | null;
}

const NUMBERED = String.raw`${PROPOSAL_WORD}?#?\d{1,9}(?: \([^()]{1,100}\))?`;
const OTHERS = `${NUMBERED}(?:(?:,|,? and|,? &) ${NUMBERED}){0,9}`;
const ADOPTED = "(?:adopted|passed|enacted|carried|applied)";
const PASS = `(?:also |both |all )?(?:pass(?:es|ed)?|succeeds?|carries|takes? effect|does|(?:is|are|was|were|has|have|gets?)(?: also| both| all)?(?: been)? ${ADOPTED})(?: too| as well| first| also)?`;
const FAIL = `(?:fails?|(?:is|are) (?:rejected|defeated)|(?:is|are)(?: not|n['’]t) ${ADOPTED}|(?:does|do)(?: not|n['’]t) pass)`;
const THIS = "(?:(?:all of )?this(?: (?:whole )?(?:proposal|amendment|change|one))?|the above|it)";
const WILL = "(?:(?:will|shall|should|can|(?:is )?(?:only )?(?:meant |intended )?to) )?";
const TAKES_EFFECT = `${WILL}(?:only )?${oneOf(
  "(?:takes?|has|have)(?: any| an)? effect|(?:comes?|goes|go) into (?:force|effect)|appl(?:y|ies)|counts?|works?|pass(?:es)?|go(?:es)? ahead",
  `(?:is|be) (?:only )?(?:valid|effective|${ADOPTED})`,
)}`;
const DOES_NOTHING = `${WILL}${oneOf(
  "(?:has|have) no effect|(?:does|do) nothing|lapses?|fails?|(?:is|be) (?:void|null(?: and void)?|withdrawn|ignored|moot)",
  `(?:(?:does )?not|(?:doesn|won)['’]t) (?:take effect|have any effect|apply|be ${ADOPTED}|count|do anything)`,
)}`;
/** Only the conditions that are met when the other proposals pass: "unless" and "until" mean the opposite. */
const ONLY_IF =
  "(?:if and only if|(?:only )?(?:if|when|once|after)|provid(?:ed|ing)(?: that)?|(?:as|so) long as|on condition that|assuming)";
const NEEDS =
  "(?:(?:is )?(?:conditional|dependent|contingent)|depends|relies|builds) (?:up)?on|requires|needs|assumes(?: that)?";
const IGNORE = `(?:please )?(?:ignore|disregard|skip|drop|withdraw|void) ${THIS}`;
const FAILING = oneOf(`unless ${OTHERS} ${PASS}`, `(?:if|should) ${OTHERS} ${FAIL}`);
const DEPENDS = oneOf(
  `(?:(?:${THIS} )?${TAKES_EFFECT},? |(?=only|provid))${ONLY_IF} ${OTHERS} ${PASS}`,
  `(?:${THIS} )?(?:${NEEDS}) (?:the (?:passing|passage|adoption) of )?(?=p|#)${OTHERS}(?: (?:passing|to pass|being ${ADOPTED}|${PASS}))?`,
  `(?:(?:${THIS} )?${DOES_NOTHING}|void|no effect|${IGNORE}),? ${FAILING}`,
  `${FAILING},? (?:then )?(?:${THIS} ${DOES_NOTHING}|${IGNORE})`,
);

const PROVISO_START = String.raw`(?<=(?:^|${STOP}\s|\n[ \t]{0,8}\n|["”\]}]\n|[{[(]|/\*)\s{0,12})(?=\w)`;
const LABEL = String.raw`(?:(?:comments?|note|nb|ps)\x20?:-?\s{1,12})?(?:(?:(?:please )?note that|but|though|however,?|obviously,?) )?`;
/** In a remark it may also be the second half of a sentence. */
const CLAUSE_START = "(?<clause>[,;] )";
const REASON = String.raw`(?:, (?:obviously|of course|naturally)|,? (?:since|because|as) (?![^.]{0,200}\b${CONDITION_WORD}\b)[^.{}[\]]{1,200})?`;
const SENTENCE_END = String.raw`(?:[.!](?!\d)|(?=\s{0,12}(?:[}\])]|\*/|$)|\n\n))`;
const DEPENDENCE = phrase(
  `${oneOf(PROVISO_START, CLAUSE_START)}${LABEL}(?<sentence>${DEPENDS})${REASON}${SENTENCE_END}`,
  "gi",
);
const LEADING = phrase(
  String.raw`\s*(?<sentence>(?:only )?if (?=p|#)${OTHERS} ${PASS})(?:(?<heads>:-?(?=\n))|,(?: then)?)\s*`,
);

const QUOTED = /""".*?"""|["“][^"“”]*["”]/gs;
const EMPTY_REMARK = /\{\s*\}|\[\s*\]|\(\s*\)|\/\*\s*\*\//y;
const MOST_DEPENDENCES = 20;

export function readProvisos(written: string): Provisos {
  const text = written.replace(/\r\n?/g, "\n");
  // The end of a quotation is kept, since it may end a sentence too.
  const masked = text.replace(QUOTED, (quoted) => quoted.slice(-2).padStart(quoted.length, "X"));
  const spoken = masked.replace(REMARK, (remark) => " ".repeat(remark.length));
  const found = [...masked.matchAll(DEPENDENCE)]
    .filter(({ groups, index }) => !groups?.clause || spoken[index] === " ")
    .slice(0, MOST_DEPENDENCES);
  const leading = matchAt(LEADING, masked);
  const dependsOn = [...found, ...(leading ? [leading] : [])].flatMap(({ groups }) =>
    numbersIn(groups?.sentence ?? ""),
  );
  const isAmidst = ({ start, end }: Span): boolean => /\w/.test(spoken.slice(0, start)) && /\w/.test(spoken.slice(end));
  // Between two instructions, a dependence may be meant for only one of them.
  const loose = found.find((match) => !/\bthis (?:whole )?proposal/i.test(match[0]) && isAmidst(spanOfMatch(match)));
  const withoutDependences = (source: string): string =>
    found
      .map(spanOfMatch)
      .reduceRight(without, source)
      .slice(leading?.[0].length ?? 0);
  const partial = leading && !leading.groups?.heads ? leading : loose;
  const condition = conditionInRemarks(withoutDependences(masked));
  return {
    text: dependsOn.length > 0 ? withoutDependences(text) : written,
    dependsOn: [...new Set(dependsOn)],
    partial: partial ? excerpt(partial[0]) : null,
    doubt: condition ? { reason: "condition", text: excerpt(condition) } : null,
  };
}

function numbersIn(sentence: string): number[] {
  return (sentence.replace(/\([^()]*\)/g, "").match(/\d+/g) ?? []).map(Number);
}

/** Takes out the span, and the brackets of a remark that this leaves empty. */
function without(text: string, { start, end }: Span): string {
  const rest = text.slice(0, start) + text.slice(end).replace(/^[ \t]+/, "");
  const opening = rest.slice(0, start).replace(/(?:[{[(]|\/\*)\s{0,12}$/, "").length;
  const empty = matchAt(EMPTY_REMARK, rest, opening)?.[0] ?? "";
  return rest.slice(0, opening) + rest.slice(opening + empty.length);
}
