import { CONDITION_WORD } from "../../../text/conditions.ts";
import { matchAt, oneOf, phrase } from "../../../text/patterns.ts";
import { introduces } from "../../../text/sentences.ts";
import { sole } from "../../../text/sole.ts";
import { squash } from "../../marks/find-marks.ts";
import { giveUp } from "../doubt.ts";
import type { Enactment } from "../instruction.ts";
import { readQuotation } from "../structure/quotation.ts";
import { readText } from "../structure/read-text.ts";
import type { Scanner } from "../structure/scanner.ts";
import { couldBeTitle, isInTitleCase, refersTo } from "../titles.ts";
import { AS_FOLLOWS, CALLED, DASH, NUMBER, READS, RULE_WORD } from "../words.ts";
import { asNewText } from "./forms.ts";
import { readReference } from "./references.ts";
import { EDIT_START } from "./tokens.ts";
import { IN_BRACKETS, readQuotedTitle, takeBareTitle, withoutQuotes } from "./written-titles.ts";

export const ENACTMENT_OPENING =
  "enact|(?:create|add|proposal for) (?:an?|another|the following)(?: new)?(?: dynastic)? (?:sub-?)?rule|(?:new|proposed) rule";

type RuleHeader = Pick<Enactment, "number" | "section" | "title" | "untitled">;

const CREATE = "(?:enact|create|add|insert|introduce|adopt|establish|proposal for|propose)";
const TO_THE_RULES = "to the rule(?:s|set|book)(?! ?\\d)";
const A_RULE = "(?:(?:an?|another|the following(?: as an?)?|this) )?(?:new,? )?(?:mutable |dynastic )?(?:sub-?)?rule";
const ANNOUNCED = phrase(
  oneOf(
    `${CREATE} ${A_RULE}`,
    "(?:(?:let )?a |the following )?(?:new|proposed(?: new)?) (?:mutable )?rule|the following rule(?=:)",
    "(?:enact|create)(?: the following(?: text)?)?",
    `add (?:the following |this )?${TO_THE_RULES}`,
  ),
);
const NEW_NUMBER = String.raw`(?:(?<section>\d{1,9}(?:\.\d{1,9}){0,8})\.(?:xx|[xyzn]|\?|\*)(?!\w)|(?<number>${NUMBER}))`;
const HEADED = phrase(String.raw`${RULE_WORD}${NEW_NUMBER}|(?=\d+\.\d+\.\w+ ${DASH} )`);
const NUMBERED = phrase(
  String.raw`(?:(?:to be )?numbered |(?:with the |with |of )?number |no\. ?|#|as )?${RULE_WORD}?${NEW_NUMBER}`,
);
const BRACKETED_NUMBER = phrase(String.raw`\(${RULE_WORD}?${NEW_NUMBER}\)`);
const IN_SECTION = phrase(`(?:in|into|to|under|at the end of) (?<word>section) (?<section>${NUMBER})`);
const SUBRULE_OF = phrase(
  '(?:as (?:an? )?(?:new )?sub-?rule |(?<=sub-?rule\\s(?:["“][^"“”]{1,100}["”]\\s)?))(?:of|to|under|in)',
);
const TITLED = phrase(
  `(?:to be )?${CALLED}|(?:with|under) the (?:title|name)|(?:and|with) (?:the )?(?:title|name)|title(?= ["“'‘])`,
);
const THE_TEXT =
  "(?:with|and|having) (?:(?:the|this) )?(?:following )?(?:indented |quoted )?(?:text|wording|body|contents?)(?: as its (?:body|text))?|(?:with|as) the following";
const READING = `(?:(?:to|which|that) )?${READS}|(?:that|which) states|reading|saying|stating`;
const INTRODUCTION_WORDS = `(?:${THE_TEXT}|${READING})(?: (?:${AS_FOLLOWS}))?|${AS_FOLLOWS}`;
const INTRODUCTION = phrase(INTRODUCTION_WORDS);
const AFTER_TITLE = String.raw`[,:;]|\.?\n| (?:with the|reading|as follows|(?:which|that) reads)\b| (?:${INTRODUCTION_WORDS})(?=:|\n)| (?:in|under) section \d`;
const BARE_TITLE = phrase(String.raw`(?<title>[^\n,:;\ufffc]{1,100}?)(?=${AFTER_TITLE})`);
/** What a game may note in brackets where a title could stand. */
const ATTRIBUTE = /^(?:immutable|power\W*[\d.]+)$/i;
const UNDERLINE = String.raw`(?<=\n)[-=~]{3,200}(?=\n\n)`;
const TRAILING_INTRODUCTION = new RegExp(`(?:,|\\s${DASH})?\\s(?:${INTRODUCTION_WORDS})$`);
const TRAILING_TAG = /\s[[(](?:enactment|new(?: rule)?|mutable)[\])]$/i;
const FILLER = phrase(
  oneOf(
    String.raw`,|${TO_THE_RULES}|\(mutable\)|and(?= (?:titled|called|reading|numbered|with))`,
    String.raw`\. give it(?= the following)|(?<=give it\s)the following(?: text)?`,
    "(?:is|(?:shall )?be) (?:hereby )?(?:created|enacted|added|made)",
    UNDERLINE,
  ),
);
const LINE_THEN_CAPITAL = String.raw`(?=$|\n\n|\n[ \t]*[^\sa-z])`;
const TITLE_LINE = new RegExp(
  String.raw`(?:${DASH}|[:.]) {0,9}(?<title>[^\n\ufffc]{1,100}?)(?::-?)?${LINE_THEN_CAPITAL}`,
  "y",
);
const AFTER_COMMA = /(?<=rule, )[^\n,:;"“]{1,60}(?=:)/iy;
const FIRST_WORD_OF_TEXT = /(?!Section)[A-Z]/y;
const TEXT_START = /["“\ufffc]/y;
const NAMES_WORDS = /[^\n]{0,60}?(?:["“]|paragraph|sentence)/y;
const REMARK_IN_TITLE = new RegExp(String.raw`\((?:${CONDITION_WORD}|or|number|title|working)\b`);
const UNTITLED = phrase("untitled");
const COLON = phrase(String.raw`:-?|[;.](?=\n)|${DASH}(?=\n)`);

/** "Enact a new Rule 5, titled ...:" or a heading such as "Rule 1.7.x - Title", and then the rule's text. */
export function readEnactment(scanner: Scanner): Enactment | null {
  const start = scanner.at;
  const section = scanner.take(IN_SECTION);
  if (section) {
    scanner.take(IN_BRACKETS);
    scanner.take(/,/y);
  }
  const announced = scanner.take(ANNOUNCED) !== null;
  if (section && !announced) return null;
  let header = announced ? readHeader(scanner, null) : readHeading(scanner);
  if (!header) return null;
  if (header.number === null) {
    // "Enact a new rule:" may have the rule's own heading below it.
    const heading = scanner.attempt(() => {
      scanner.skipBlanks();
      return readHeading(scanner);
    });
    if (heading) header = { ...heading, title: heading.title ?? header.title };
  }
  const underHeading = !announced && !introduces(scanner.text.slice(0, scanner.at));
  const text = readText(scanner, { underHeading });
  if (!text.words) giveUp({ reason: "no-text", text: scanner.excerpt(start) });
  scanner.take(/\.(?=\s|$)/y);
  if (text.bounds === "running" && /^\p{Ll}+\s/u.test(text.words)) return null;
  header.section ??= section?.groups?.section ?? null;
  return { verb: "enact", ...header, text: asNewText(text) };
}

function readHeading(scanner: Scanner): RuleHeader | null {
  const headed = scanner.take(HEADED);
  const header = headed && readHeader(scanner, headed);
  if (!header) return null;
  // "Rule 5: replace ..." and "Rule 5 shall read: ..." are about a rule that exists.
  const withoutTitle = scanner.text.slice(headed.index, scanner.at).replace(header.title ?? "", "");
  const isEdit = [EDIT_START, NAMES_WORDS].every((sign) => matchAt(sign, scanner.text, scanner.afterBlanks()));
  return isEdit || /\b(?:reads?|says?)\b/.test(withoutTitle) ? null : header;
}

/** Reads the new rule's number, section and title, in any order, up to its text. Null if other words stand among them. */
function readHeader(scanner: Scanner, headed: RegExpExecArray | null): RuleHeader | null {
  const header: RuleHeader = {
    number: headed?.groups?.number ?? null,
    section: headed?.groups?.section ?? null,
    title: null,
  };
  while (!scanner.atParagraphEnd && !(scanner.atLineEnd && scanner.sees(FIRST_WORD_OF_TEXT))) {
    if (scanner.take(FILLER)) continue;
    if (scanner.take(UNTITLED)) {
      header.untitled = true;
      continue;
    }
    if (scanner.take(INTRODUCTION)) {
      return scanner.take(COLON) || scanner.atLineEnd || scanner.sees(TEXT_START) ? header : null;
    }
    const parent = header.section === null ? scanner.attempt(() => readParent(scanner)) : null;
    if (parent) {
      header.section = parent;
      continue;
    }
    const placed =
      header.number === null &&
      (scanner.take(NUMBERED) ?? scanner.take(BRACKETED_NUMBER) ?? scanner.take(IN_SECTION))?.groups;
    if (placed) {
      header.number = placed.number ?? null;
      header.section = placed.section ?? null;
      if (placed.word) scanner.take(IN_BRACKETS);
      continue;
    }
    const isPlaced = (header.number ?? header.section) !== null;
    const title = header.title === null ? scanner.attempt(() => readTitle(scanner, isPlaced)) : null;
    if (title === null)
      return scanner.take(COLON) || (scanner.sees(TEXT_START) && (!headed || scanner.atLineEnd)) ? header : null;
    header.title = title;
  }
  return header;
}

/** "As a subrule of Rule 3" puts the new rule among 3.1, 3.2 and so on. */
function readParent(scanner: Scanner): string | null {
  const parent = scanner.take(SUBRULE_OF) && readReference(scanner, true);
  return parent && (sole(scanner.rules.filter((rule) => refersTo(parent, rule)))?.number ?? null);
}

/** `isPlaced` says that the rule has been given a number or a section. */
function readTitle(scanner: Scanner, isPlaced: boolean): string | null {
  if (scanner.take(TITLED)) return readQuotedTitle(scanner) ?? (takeBareTitle(scanner, BARE_TITLE) || null);
  if (scanner.atLineEnd) return null;
  const named = scanner.sees(AFTER_COMMA)?.[0];
  if (named && isInTitleCase(named) && couldBeTitle(named)) return scanner.take(AFTER_COMMA)?.[0] ?? null;
  const quoted = readQuotation(scanner);
  if (quoted !== null) {
    const isRuleText = scanner.done || quoted.length > 100 || quoted.endsWith(".");
    return isRuleText ? null : squash(quoted).replace(/,$/, "");
  }
  const bracketed = scanner.take(IN_BRACKETS)?.groups?.title;
  if (bracketed) return couldBeTitle(bracketed) && !ATTRIBUTE.test(bracketed) ? squash(bracketed) : null;
  return readTitleLine(scanner, isPlaced);
}

/** The rest of a heading's line, after a dash, a colon or a full stop. */
function readTitleLine(scanner: Scanner, isPlaced: boolean): string | null {
  const [line, words = ""] = scanner.take(TITLE_LINE) ?? [];
  if (!line) return null;
  const bare = introduces(line) ? squash(words).replace(TRAILING_INTRODUCTION, "") : squash(words);
  const title = withoutQuotes(bare.replace(TRAILING_TAG, ""));
  // A colon may as well introduce the rule's first sentence.
  const isDashed = !/^[:.]/.test(line);
  const trailsOff = isDashed && /(?:\.\.\.|\betc\.)$/i.test(title) && isInTitleCase(title);
  const isSentence = (/[.,;]$/.test(title) && !trailsOff) || (!isDashed && line.endsWith(":")) || title.includes("[[");
  const standsAlone = scanner.atParagraphEnd && (isDashed || !scanner.done);
  // With no blank line below it, it may be the first line of a wrapped sentence.
  const isHeadline = !scanner.atParagraphEnd && title.length <= 50 && /(?:^| )[^\p{Ll}]\S*$/u.test(title);
  const fits =
    (standsAlone && isPlaced && (isDashed || title.length <= 60)) ||
    ((standsAlone || isHeadline) && couldBeTitle(title));
  // After a dash and above more text, it is a title or a slip, and never the rule's first paragraph.
  if (isDashed && isSentence && isPlaced && scanner.atParagraphEnd && !scanner.done && isInTitleCase(title)) {
    giveUp({ reason: "label", text: title });
  }
  return title && !isSentence && !REMARK_IN_TITLE.test(title) && fits ? title : null;
}
