import { CONDITION_OR_TIME_WORD } from "../../text/conditions.ts";
import { anywhere, oneOf } from "../../text/patterns.ts";
import { slice } from "../../text/spans.ts";
import { maskMarks, paragraphs, sentences } from "../amendment/passages.ts";
import { findMarks, squash } from "../marks/find-marks.ts";
import type { RuleChange } from "../plan.ts";
import { figuresIn } from "./figures.ts";

/** If a rule has more acts than this, they are joined into one task. */
const MOST_TASKS = 3;

const THIS = "this (?:very )?(?:rule|proposal|paragraph|sentence|section|clause|amendment)";
const ENACTMENT = "(?:enactment|adoption|passage|passing|creation|ratification)";
const ENACTED = oneOf(
  "(?:is|was|has been|being) (?:first )?(?:enacted|adopted|passed|created|added)|passes|passing|becomes (?:a rule|law)",
  "(?:first )?(?:takes|taking) effect|(?:comes|coming|goes|enters) into (?:force|effect)",
);
const HAPPENS_ONCE = anywhere(
  // "Upon enactment of a Rule" is about every rule to come.
  `(?:up)?on (?:its )?${ENACTMENT}(?! (?:of|by|to|through))`,
  `(?:(?:up)?on|at|with|immediately (?:after|following)) (?:the (?:time of (?:the )?)?)?(?:${ENACTMENT} of ${THIS}|${THIS}['’]s ${ENACTMENT})`,
  `(?:when|once|as|as soon as|if|(?:up)?on|immediately after|the moment(?: that)?) ${THIS} ${ENACTED}`,
  `(?:and ${THIS}(?: then)?|${THIS} (?:then|thereupon)) (?:repeals|removes|deletes) itself`,
  `${THIS} (?:is|shall be|will be) (?:then|thereupon) (?:repealed|removed|deleted)`,
  "(?:is|are) hereby (?:awarded|given|granted|paid|fined|appointed|reset|set|destroyed|removed|revoked|transferred)",
  "as a one(?:-| )(?:off|time)|this once|now (?:gains?|loses?|receives?|gets?)",
  String.raw`at the (?:start|beginning|end) of (?:(?:week|turn) \d+|this (?:week|turn)(?! of)|next week)`,
);
const EVERYBODY = "(?:(?:Each|Every|All) (?:[a-z]+ )?[Pp]layers?|Every(?:one|body))";
const GETS = "(?:immediately |shall )?(?:gains?|loses?|receives?|gets?|(?:is|are|be) (?:awarded|given|fined))";
/** "Every player gains 3 points." or "Bo loses a Hat.", with no word of when. */
const BARE_GIFT = new RegExp(
  String.raw`^(?:${EVERYBODY}|\p{Lu}\p{L}+(?<!^(?:It|They|E|He|She)|s)) ${GETS} [\w-]+(?: \p{Lu}\S*)? \p{L}+(?<!ly)[.!]$`,
  "u",
);
const SAYS_WHEN = anywhere(
  CONDITION_OR_TIME_WORD,
  "(?:each|every|per) (?:day|week|turn|month|time)|may",
  String.raw`\w+:`,
);

/** The new sentences of a rule that tell of something which is to happen once, and that no mark carries out. */
export function oneOffActs({ before, after }: RuleChange): string[] {
  if (!after || after.text === before?.text) return [];
  const marks = findMarks(after.text);
  if (marks.some(({ name }) => name === "on enactment")) return [];
  const old = squash(before?.text ?? "");
  const marked = new Set(marks.flatMap(({ value }) => numbersIn(value ?? "")));
  const isCarriedOut = (sentence: string): boolean =>
    numbersIn(maskMarks(sentence)).some((number) => marked.has(number));
  const acts = paragraphs(after.text).flatMap((span) => {
    const paragraph = slice(after.text, span);
    const all = sentences(paragraph).map((sentence) => squash(slice(paragraph, sentence)));
    const isTimeless = marks.length === 0 && !SAYS_WHEN.test(after.text.slice(Math.max(0, span.start - 80), span.end));
    const happensOnce = (sentence: string): boolean =>
      HAPPENS_ONCE.test(maskMarks(sentence)) || (isTimeless && BARE_GIFT.test(sentence));
    const first = all.findIndex((each) => happensOnce(each) && !old.includes(each) && !isCarriedOut(each));
    // The sentences after it most often say more of the same act.
    return first < 0 ? [] : [all.slice(first).join(" ")];
  });
  return acts.length > MOST_TASKS ? [acts.join("\n\n")] : acts;
}

function numbersIn(text: string): string[] {
  return figuresIn(text).flatMap(({ kind, meaning }) => (kind === "number" ? [meaning] : []));
}
