import { phrase } from "../../../text/patterns.ts";
import { squash } from "../../marks/find-marks.ts";
import type { Reference, RulePart } from "../instruction.ts";
import { findLoosely } from "../passages.ts";
import { ITEM_LABEL } from "../structure/headings.ts";
import type { Scanner } from "../structure/scanner.ts";
import { couldBeTitle, sameTitle } from "../titles.ts";
import { CALLED, DASH, NUMBER, PASSIVE, RULE, RULE_WORD, VERB } from "../words.ts";
import { nests, readKnownBy, readPart, readUnit } from "./parts.ts";
import { IN_BRACKETS, readQuotedTitle, takeTitle } from "./written-titles.ts";

/** Some rules, and ever smaller parts of them. */
export interface Scope {
  rules: Reference[];
  parts: RulePart[];
}

export const NOWHERE: Scope = { rules: [], parts: [] };

/** Somewhere in the ruleset, as an instruction names it. With no rules, it is in the rule that was last named. */
export interface Place extends Scope {
  aspect?: "title" | "text";
  /** Whether it says "it" or "that rule", and so points back on purpose. */
  isPronoun?: boolean;
  /** Whether it means every rule that has the words which are quoted. */
  isEveryRule?: boolean;
  /** Whether its rules are listed after the rest of the instruction. */
  areToFollow?: boolean;
}

/** Some games write a rule's revision after its number, as in "Rule 327/2". */
const REVISION = String.raw`(?:/\d{1,3})?`;
const NUMBERED = phrase(`(?:the )?${RULE_WORD}(?<number>${NUMBER})${REVISION}`);
const BARE_NUMBER = phrase(`(?<number>${NUMBER})`);
const THE_RULE = phrase(
  `(?:the )?(?:(?:core|dynastic|existing|current) )?(?:sub-?)?rule(?: (?:${CALLED}|with (?:the )?(?:title|name)))?`,
);
const THE = phrase("the");
const RULE_AFTER_TITLE = phrase("rule");
export const LIST_JOINER = phrase(",? ?(?:and|&)|,");
const STATUS = phrase(String.raw`\((?:(?:im)?mutable|power ?=? ?[\d.]{1,4})\)`);
const TITLE_LEAD = phrase(`(?:${DASH}|[:,])? ?(?:(?:titled|entitled|called) )?["“'‘]?`);
const TITLE_TAIL = /[,.]?["”'’](?:,(?= ))?/y;
const CLOSING_DASH = phrase(`${DASH}(?= (?:to|by) )`);
const DASHED_TITLE = phrase(
  String.raw`${DASH} (?<title>[^\n,:.;"“]{1,100}?)(?=[\n,:.;]|$| (?:to\b|by\b|${VERB}|${PASSIVE}\b))`,
);

/** `bare` lets a number stand for a rule, as in "Repeal 105". */
export function readReference(scanner: Scanner, bare = false): Reference | null {
  const number = (scanner.take(NUMBERED) ?? (bare ? scanner.take(BARE_NUMBER) : null))?.groups?.number;
  if (!number)
    return scanner.attempt(() => readNumberAndTitle(scanner)) ?? scanner.attempt(() => readByTitle(scanner, bare));
  scanner.take(STATUS);
  const known = scanner.rules.find((rule) => rule.number === number)?.title ?? null;
  const title =
    scanner.attempt(() => readKnownTitle(scanner, known)) ?? scanner.attempt(() => readTitle(scanner, known));
  return { number, title };
}

/** Anywhere, a number stands for a rule if its own title follows, and so does a title if its number follows. */
function readNumberAndTitle(scanner: Scanner): Reference | null {
  const number = scanner.take(BARE_NUMBER)?.groups?.number;
  const title = number || scanner.sees(/["“'‘A-Z]/y) ? anyKnownTitle(scanner) : null;
  const given = number ?? (title && scanner.take(BRACKETED_NUMBER)?.groups?.number);
  return given && title ? { number: given, title } : null;
}

/** `the rule "Fog"`, `the rule Fog` or `the Fog rule`. After "amend", `bare` lets the title stand alone. */
function readByTitle(scanner: Scanner, bare: boolean): Reference | null {
  if (scanner.take(THE_RULE)) {
    const title = (scanner.sees(QUOTED_SENTENCE) ? null : readQuotedTitle(scanner)) ?? anyKnownTitle(scanner);
    const inner = title && scanner.attempt(() => scanner.take(PATH_STEP) && anyKnownTitle(scanner));
    if (inner) return { number: null, title: inner };
    const number = title && scanner.take(BRACKETED_NUMBER)?.groups?.number;
    return title ? { number: number || null, title } : null;
  }
  const hasArticle = scanner.take(THE) !== null;
  const title = hasArticle || bare ? anyKnownTitle(scanner) : null;
  if (!title) return null;
  const isCalledRule = scanner.take(RULE_AFTER_TITLE) !== null;
  return isCalledRule || (!hasArticle && scanner.sees(AFTER_BARE_TITLE)) ? { number: null, title } : null;
}

/** After "in", a rule's title in quotation marks is that rule, unless the sentence has named one already. */
export function readQuotedRule(scanner: Scanner, earlier: readonly Place[]): Place | null {
  if (earlier.some(({ rules }) => rules.length > 0) || !scanner.sees(/["“]/y)) return null;
  const title = scanner.attempt(() => anyKnownTitle(scanner));
  return title ? { rules: [{ number: null, title }], parts: [] } : null;
}

const BRACKETED_NUMBER = phrase(String.raw`\((?:${RULE_WORD}|#)?(?<number>${NUMBER})\)`);
const AFTER_BARE_TITLE = phrase(`,? ?by ${VERB}|as follows|to read in (?:full|whole)`);
/** What parts a rule's title from its subrule's, as in "Committees | Finance". */
const PATH_STEP = /[|>]/y;
/** In 'add to the rule "Horns sound."' the quotation is no title. */
const QUOTED_SENTENCE = /["“'‘][^\n]{1,100}?[.]["”'’]\s*(?:\n|$)/y;
const LONGEST_TITLE = 200;

/** The longest title of a rule in force that stands here, in quotation marks or not. */
function anyKnownTitle(scanner: Scanner): string | null {
  const quote = scanner.take(/["“'‘]/y);
  const ahead = scanner.text.slice(scanner.next, scanner.next + LONGEST_TITLE);
  const fold = (words: string): string => words.toLowerCase().replaceAll("’", "'");
  const start = fold(squash(ahead));
  const [title] = scanner.rules
    .flatMap(({ title }) => (title && start.startsWith(fold(title)) ? [title] : []))
    .sort((a, b) => b.length - a.length);
  const end = title ? findLoosely(ahead.toLowerCase(), title.toLowerCase())[0]?.end : undefined;
  if (!title || end === undefined || /\w/.test(ahead.charAt(end))) return null;
  scanner.at = scanner.next + end;
  return quote && !scanner.take(/[.,]?["”'’]/y) ? null : title;
}

/** The rule's own title needs nothing to show where it ends. */
function readKnownTitle(scanner: Scanner, title: string | null): string | null {
  // A long instruction may be wrapped just before the title, but so may the text start on the next line.
  if (!title || (scanner.atLineEnd && !scanner.sees(/["“'‘]/y))) return null;
  const lead = scanner.take(TITLE_LEAD)?.[0] ?? "";
  const ahead = scanner.text.slice(scanner.next, scanner.next + 2 * title.length + 20);
  const [found] = findLoosely(ahead.toLowerCase(), title.toLowerCase());
  if (found?.start !== 0 || /\w/.test(ahead[found.end] ?? "")) return null;
  // After a colon, the same words may be the start of the new text.
  if (lead.startsWith(":") && !/^(?:,|\n\n| to\b|\.?$)/.test(ahead.slice(found.end))) return null;
  scanner.at = scanner.next + found.end;
  if (/[-–—]/.test(lead)) scanner.take(CLOSING_DASH);
  return /["“'‘]$/.test(lead) && !scanner.take(TITLE_TAIL) ? null : title;
}

function readTitle(scanner: Scanner, known: string | null): string | null {
  const written = takeTitle(scanner, scanner.atLineEnd || scanner.sees(IN_BRACKETS) ? IN_BRACKETS : DASHED_TITLE);
  const title = written.replace(/^["“'‘](.*)["”'’]$/, "$1");
  return title && (couldBeTitle(title) || (known !== null && sameTitle(title, known))) ? title : null;
}

function readReferences(scanner: Scanner, bare: boolean): Reference[] {
  if (scanner.take(LIST_OF_RULES)) return readListed(scanner);
  scanner.take(EACH_OF);
  const readAnother = (): Reference | null => {
    const another = scanner.take(LIST_JOINER) && readReference(scanner, true);
    return scanner.sees(OWN_CLAUSE) ? null : another;
  };
  const first = readReference(scanner, bare);
  return first ? [first, ...scanner.repeat(readAnother)] : [];
}

const EACH_OF = phrase(`each of(?= ${RULE})`);
const FOLLOWING_RULES = "(?:(?:each|all) of )?(?:the following|these) rules";
const LIST_OF_RULES = phrase(`${FOLLOWING_RULES}(?:,? in (?:this |the (?:following )?)?order(?: listed| given)?)?:-?`);
/** The same, where the list waits until the end of the instruction. */
export const RULES_TO_FOLLOW = phrase(`${FOLLOWING_RULES}(?:,? in (?:the )?order(?: listed| given)?)?(?=,? by)`);

/** One rule to a line, or all on one line. */
export function readListed(scanner: Scanner): Reference[] {
  if (!scanner.atLineEnd) return readReferences(scanner, true);
  return scanner.repeat(() => {
    scanner.skipBlanks();
    scanner.take(ITEM_LABEL);
    const reference = readReference(scanner, true);
    scanner.take(/[,;.](?: and)?(?=\n|$)/y);
    return scanner.atLineEnd ? reference : null;
  });
}

const OWN_CLAUSE = phrase(`(?:is|shall be) (?:hereby )?${VERB}`);
const OF = phrase("of|in|from");
const COMMA = /,/y;
const APOSTROPHE_S = /['’]s\b/y;
const ITSELF = phrase("it|(?:that|the same|the said|said|the|the aforementioned) rule");
const WHOLE = "(?:(?:entire|whole|full|current|existing) )?";
const ASPECT = phrase(
  `(?:the|its) ${WHOLE}(?:(?<title>title|name)|text|wording|body|contents?|whole|entirety)(?=(?<=its\\s\\w+):| (?:of|with|changed|to(?! the end))\\b|,? in (?:full|whole|its))|all(?= of ${RULE})`,
);
const POSSESSIVE = phrase("['’]s(?: (?:(?<title>title|name)|(?<text>text|wording)))?");

const POINTS_BACK = /^its\b|\b(?:it|rule)$/i;

export function readPlace(scanner: Scanner, bare: boolean): Place | null {
  const start = scanner.next;
  const place =
    scanner.attempt(() => readRuleWithinPart(scanner)) ??
    scanner.attempt(() => readInsideOut(scanner)) ??
    readOutsideIn(scanner, bare);
  const isPronoun = place?.rules.length === 0 && POINTS_BACK.test(scanner.text.slice(start, scanner.at));
  return place && { ...place, isPronoun };
}

/** Some rules by name, or none for "it" and "that rule". */
function readRules(scanner: Scanner, bare: boolean): Reference[] | null {
  const references = readReferences(scanner, bare);
  return references.length > 0 ? references : scanner.take(ITSELF) && [];
}

function readOfRules(scanner: Scanner): Reference[] | null {
  return scanner.attempt(() => scanner.take(OF) && readRules(scanner, true));
}

/** "The paragraph of Rule 5 beginning ...". */
function readRuleWithinPart(scanner: Scanner): Place | null {
  const unit = readUnit(scanner);
  const rules = unit && readOfRules(scanner);
  const part = unit && rules && readKnownBy(scanner, unit);
  return rules && part ? { rules, parts: [part] } : null;
}

/** "The last sentence of the first paragraph of Rule 5", or "the title of Rule 5". */
function readInsideOut(scanner: Scanner): Place | null {
  const aspect = scanner.take(ASPECT);
  const first = aspect ? null : readPart(scanner);
  if (!aspect && !first) return null;
  const parts = [...(first ? [first] : []), ...scanner.repeat(() => scanner.take(OF) && readPart(scanner))].reverse();
  if (!nests(parts)) return null;
  const innermost = parts.length === 1 && scanner.attempt(() => scanner.take(APOSTROPHE_S) && readPart(scanner));
  if (innermost) parts.push(innermost);
  const lacksOf = parts.length > 0 && !scanner.atLineEnd && scanner.sees(NUMBERED);
  const rules = (lacksOf ? readRules(scanner, false) : readOfRules(scanner)) ?? [];
  return aspect ? { rules, parts, aspect: aspect.groups?.title ? "title" : "text" } : { rules, parts };
}

/** "Rule 5, first paragraph, last sentence", or "Rule 5's title". */
function readOutsideIn(scanner: Scanner, bare: boolean): Place | null {
  const rules = readRules(scanner, bare);
  if (!rules) return null;
  const owned = scanner.take(POSSESSIVE)?.groups;
  if (owned?.title || owned?.text) return { rules, parts: [], aspect: owned.title ? "title" : "text" };
  const parts = scanner.repeat(() => {
    if (scanner.atLineEnd) return null;
    scanner.take(COMMA);
    return readPart(scanner);
  });
  return owned && parts.length === 0 ? null : { rules, parts };
}
