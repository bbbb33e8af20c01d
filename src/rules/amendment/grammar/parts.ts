import { CARDINAL, cardinal, ORDINAL, ordinal } from "../../../text/numbers.ts";
import { oneOf, phrase } from "../../../text/patterns.ts";
import { introduces } from "../../../text/sentences.ts";
import { rowsIn } from "../../../text/tables.ts";
import { squash } from "../../marks/find-marks.ts";
import type { PartUnit } from "../../plan.ts";
import type { Known, RulePart } from "../instruction.ts";
import { CONNECTIVE } from "../structure/extent.ts";
import { readDelimited, readText } from "../structure/read-text.ts";
import type { Scanner } from "../structure/scanner.ts";
import { isNamed } from "../table-names.ts";
import { DASH } from "../words.ts";

// How a proposal points at part of a rule.

export const ITEM =
  "(?:(?:top-level|numbered|bulleted) )?(?:(?:list|bullet) )?(?:item|bullet(?: point)?|list entry|list element)";
const UNIT = String.raw`(?<unit>paragraph|para\.?|sent[ea]nce|${ITEM}|(?:table )?row)s?(?: \(including (?:the|its) bullet(?: point)?\))?`;
const RANGE = `(?<joiner> and | & | to | through | ?${DASH} ?)`;
const THE = "(?:(?:the|its) )?(?:entire |whole |current |existing |\\(new\\) )?";
const BY_ORDINAL = phrase(
  `${THE}(?<first>${ORDINAL})(?:${RANGE}(?:the )?(?<last>${ORDINAL}))? ${UNIT}(?<onwards> onwards?)?`,
);
const BY_NUMBER = phrase(`${UNIT} #?(?<first>${CARDINAL})(?:${RANGE}(?<last>${CARDINAL}))?(?!\\.\\d)`);
const BY_COUNT = phrase(`${THE}(?<end>first|last|final) (?<count>${CARDINAL}) ${UNIT}`);
const BY_LABEL = phrase(
  String.raw`${THE}${ITEM} (?:numbered |labell?ed )?#?\(?(?<label>\d{1,2}|[a-z]|[ivx]{2,4})(?:\)|(?!\w|\.\d| ?${DASH} ?\d| (?:and|to|through) \d))`,
);

const THAT = "(?:that|which) (?:currently )?";
const KNOWN_BY = oneOf(
  `(?<opening>beginning|starting|${THAT}(?:begins|starts))(?: with)?`,
  `(?<ending>ending|${THAT}ends)(?: with| in)?`,
  `containing|${THAT}contains`,
  `(?<=(?:item|point|row) )(?<whole>reading|${THAT}(?:says|reads))`,
);
const SOME_PART = phrase(`${THE}${UNIT}`);
const BY_WORDS = phrase(`${KNOWN_BY}(?: the (?:words?|text|phrase))?(?::-?)?`);

const LIST = "(?:(?:bulleted|bullet(?: point)?|numbered|lettered|ordered|unordered) )?(?<unit>list|table|map)";
const SUBJECT = String.raw`(?:["“](?<quoted>[^"“”]{1,60})["”]|(?<plain>[a-z][\w\s'’-]{0,60}?)(?= (?:in|of) (?:the )?rule| (?:reads|to read)\b|\x20?[,:]))`;
const WHOLE_LIST = phrase(
  `(?:the|its|that) (?:(?<nth>${ORDINAL}) |(?!following|new|bullet|numbered|lettered|ordered|unordered)(?<name>[a-z]{3,20}) )?${LIST}(?: items(?=:|,| (?:of|in) ))?(?! (?:items?|rows?|entry))(?: of (?!(?:the )?rule)${SUBJECT})?`,
);

const DEPTH: Record<PartUnit, number> = { paragraph: 0, list: 1, table: 1, item: 2, row: 2, sentence: 3 };

export function isWithin(inner: RulePart, outer: RulePart): boolean {
  return DEPTH[inner.unit] > DEPTH[outer.unit];
}

/** Whether each part can lie within the one before it. */
export function nests(parts: RulePart[]): boolean {
  return parts.every((part, index) => index === 0 || isWithin(part, parts[index - 1] ?? part));
}

export function partUnitOf(written = ""): Exclude<PartUnit, "list" | "table"> {
  if (/^p/i.test(written)) return "paragraph";
  if (/^s/i.test(written)) return "sentence";
  return /row$/i.test(written) ? "row" : "item";
}

export function readPart(scanner: Scanner): RulePart | null {
  return (
    scanner.attempt(() => readByWords(scanner)) ??
    scanner.attempt(() => readRowByName(scanner)) ??
    scanner.attempt(() => readByLabel(scanner)) ??
    scanner.attempt(() => readByPosition(scanner)) ??
    readWholeList(scanner)
  );
}

function readByWords(scanner: Scanner): RulePart | null {
  const unit = readUnit(scanner);
  return unit && readKnownBy(scanner, unit);
}

/** "The paragraph", which the words that follow must single out. */
export function readUnit(scanner: Scanner): PartUnit | null {
  const written = scanner.take(SOME_PART)?.groups?.unit;
  return written ? partUnitOf(written) : null;
}

/** The words that single a part out, such as `beginning "Fog falls"`. */
export function readKnownBy(scanner: Scanner, unit: PartUnit): RulePart | null {
  const match = scanner.take(BY_WORDS);
  if (!match) return null;
  const isSetOut = introduces(match[0]) && scanner.atLineEnd;
  const written = isSetOut ? readText(scanner, { mayBeOld: true }) : readDelimited(scanner);
  if (isSetOut) scanner.skipBlanksBefore(CONNECTIVE);
  const words = written?.words.replace(/^(?:\.\.\.|…)\s?|\s?(?:\.\.\.|…)$/g, "");
  const { opening, ending, whole } = match.groups ?? {};
  return words ? knownBy(unit, opening || whole ? "opening" : ending ? "ending" : "content", words) : null;
}

function knownBy(unit: PartUnit, by: Known["by"], words: string): RulePart {
  return { unit, first: 0, last: 0, known: { by, words } };
}

const ROW = "(?:table )?(?:row|line|entry|item|action)";
const NAME = String.raw`(?:["“][^"“”]{1,200}["”]|[^\s.,;:"“]+(?: [^\s.,;:"“]+){0,7}?)`;
const AFTER_NAME = String.raw`(?=\x20?[,:]|\.?(?:\n|$)|\. | (?:in|of|from|with|to|by|and|reads?)\b)`;
const ROW_FOR_NAME = phrase(`the ${ROW} (?:for|called|named) (?:the )?(?<name>${NAME})${AFTER_NAME}`);
const NAMED_ROW = phrase(`the (?!following )(?<name>${NAME}) ${ROW}`);

/** "The Hat row" or "the entry for Hat", where some table has a row of that name. */
function readRowByName(scanner: Scanner): RulePart | null {
  const words = squash((scanner.take(ROW_FOR_NAME) ?? scanner.take(NAMED_ROW))?.groups?.name ?? "");
  const isRow = words && scanner.rules.some(({ text }) => rowsIn(text).some((row) => isNamed(row, words)));
  return isRow ? knownBy("row", "name", words) : null;
}

function readByLabel(scanner: Scanner): RulePart | null {
  const words = scanner.take(BY_LABEL)?.groups?.label;
  return words ? knownBy("item", "label", words) : null;
}

function readByPosition(scanner: Scanner): RulePart | null {
  const byNumber = scanner.take(BY_NUMBER);
  const groups = (byNumber ?? scanner.take(BY_ORDINAL) ?? scanner.take(BY_COUNT))?.groups;
  if (!groups) return null;
  const unit = partUnitOf(groups.unit);
  if (groups.count) {
    const count = cardinal(groups.count);
    return /^first/i.test(groups.end ?? "") ? { unit, first: 1, last: count } : { unit, first: -count, last: -1 };
  }
  const position = byNumber ? cardinal : ordinal;
  const [first, last] = [position(groups.first ?? ""), position(groups.last ?? groups.first ?? "")];
  if (groups.onwards) return { unit, first, last: -1 };
  // "The first and third paragraphs" leaves out the second, so it is no run.
  return /and|&/i.test(groups.joiner ?? "") && last !== first + 1 ? null : { unit, first, last };
}

/** With no position, it is the rule's only list or table, or the one that its subject singles out. */
function readWholeList(scanner: Scanner): RulePart | null {
  const groups = scanner.take(WHOLE_LIST)?.groups;
  if (!groups) return null;
  const unit = groups.unit?.toLowerCase() === "list" ? "list" : "table";
  if (groups.nth) return { unit, first: ordinal(groups.nth), last: ordinal(groups.nth) };
  const subject = groups.quoted ?? groups.plain ?? groups.name ?? (/map/i.test(groups.unit ?? "") ? "map" : "");
  return knownBy(unit, "subject", subject);
}
