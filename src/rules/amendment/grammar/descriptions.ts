import { NUMBER_IN_WORDS, ORDINAL, ordinal } from "../../../text/numbers.ts";
import { phrase } from "../../../text/patterns.ts";
import type { Text } from "../instruction.ts";
import type { Scanner } from "../structure/scanner.ts";
import { QUOTE_MARK } from "../words.ts";
import { lastClause, shapeOf, type Token } from "./keywords.ts";
import { ITEM, partUnitOf } from "./parts.ts";

// Words that describe a text before it comes: "the following sentence", "every instance of".

const OCCURRENCE = "(?:instance|occurr?[ae]nce|appearance|use|mention)s?";
// Only after "replace": to remove the references to something means redrafting, and not striking out its name.
const REFERENCES = "(?<=(?:replac|chang)(?:e|ing) [a-z]{3,5} )references? to";
const KINDS_OF_WORDS =
  "(?:\\w{3,12} )?(?:(?:pro)?noun|verb|adjective)|word|phrase|term|number|figure|text|wording|(?:sub-?)?clause|line|passage|string|language";
const NOUN = `(?<noun>paragraph|sent[ea]nce|${ITEM}|entry|(?:table )?row|${KINDS_OF_WORDS})s?`;
const NEW = `(?:(?:new|redundant|indented|quoted|final|last|further|additional|extra|separate|${NUMBER_IN_WORDS}) ){0,2}`;
const DESCRIPTION = phrase(
  `the (?:current|existing|old) (?:text|words|wording)|(?:the following|this|these|an?|another|${NUMBER_IN_WORDS}|the(?! (?:final|last))) ${NEW}${NOUN}|the following|this`,
);
const WHICH = phrase(
  `(?:(?<all>every|each|all|any|both)|(?:the|its) (?:(?<nth>${ORDINAL})|only|sole))(?: (?:of )?(?:the )?(?:${OCCURRENCE} of|${REFERENCES})|(?= ${QUOTE_MARK}))`,
);
const NEW_PART = phrase(
  `(?:(?<as>as (?:the|its|an?))|an?) (?:new )?(?<nth>${ORDINAL}) (?<unit>paragraph|sentence|${ITEM})`,
);
const AS_UNIT = phrase(`as (?:an?|its own|the(?= new)|(?=new)) ?${NEW}${NOUN}`);
const WITH_THE_TEXT = phrase("with (?:the following|this|the) text|containing(?: the following(?: text)?)?");
const DESCRIBED_ALREADY = /description(?: (?:read|end|place|after|before|to|in))*(?<!after|before|in)$/;

export function readDescription(scanner: Scanner, tokens: Token[]): boolean {
  if (readNewPart(scanner, tokens)) return true;
  const pending = tokens.findLast((token) => token.kind === "description");
  if (pending?.text.unit && /add|insert|append/.test(shapeOf(tokens)) && scanner.take(WITH_THE_TEXT)) return true;
  const asUnit = scanner.take(AS_UNIT);
  const counted = asUnit ? undefined : scanner.take(WHICH)?.groups;
  const described = asUnit ?? scanner.take(DESCRIPTION);
  if (!counted && !described) return false;
  const unit = unitOf(described?.groups?.noun?.toLowerCase() ?? "");
  const all = counted?.all && (counted.all.toLowerCase() === "both" ? "both" : "every");
  const which = counted?.nth ? ordinal(counted.nth) : all || null;
  const added = asUnit && lastClause(tokens).find((token) => token.kind === "description" || token.kind === "text");
  // In "a new paragraph reading the following", one text is described twice.
  const isRepeated = pending && !counted && DESCRIBED_ALREADY.test(shapeOf(tokens));
  if (added) added.text.unit = unit;
  else if (isRepeated) pending.text.unit ??= unit;
  else tokens.push({ kind: "description", text: { unit, which } });
  return true;
}

function unitOf(noun: string): Text["unit"] {
  if (noun === "paragraph") return noun;
  if (noun.startsWith("sent")) return "sentence";
  if (noun.endsWith("row")) return "row";
  if (/item|bullet|entry|element/.test(noun)) return "item";
  return /^(?:word|phrase|term)$|noun$/.test(noun) ? "words" : null;
}

/** "A new third paragraph" goes after the second, and "as the last sentence" at the end. */
function readNewPart(scanner: Scanner, tokens: Token[]): boolean {
  const { as, nth, unit: noun = "" } = scanner.sees(NEW_PART)?.groups ?? {};
  const position = nth ? ordinal(nth) : 0;
  const lastText = tokens.findLast((token) => token.kind === "description" || token.kind === "text");
  if (position < 1 && !(position === -1 && as && lastText)) return false;
  scanner.take(NEW_PART);
  const unit = partUnitOf(noun);
  if (as && lastText && (position === -1 || unit === "item")) lastText.text.unit = unit;
  if (position === -1 || (as && unit === "item" && position === 1)) {
    tokens.push({ kind: position === 1 ? "start" : "end" });
    return true;
  }
  const beside = Math.max(1, position - 1);
  if (!as) tokens.push({ kind: "description", text: { unit, which: null } });
  tokens.push(
    { kind: position === 1 ? "before" : "after" },
    { kind: "place", place: { rules: [], parts: [{ unit, first: beside, last: beside }] } },
  );
  return true;
}

/** Adds a text to the tokens. It takes the place of its description, if that stands just before it or before its colon. */
export function addText(tokens: Token[], text: Text, introduced: boolean): void {
  const index = tokens.findLastIndex(({ kind }) => kind === "description");
  const description = tokens[index];
  const isAnnounced = /(?:read|follows)$/.test(shapeOf(tokens));
  const isAnchor = /(?:after|before|between|and)$/.test(shapeOf(tokens));
  if (description?.kind !== "description" || isAnchor || !(introduced || isAnnounced || index === tokens.length - 1)) {
    tokens.push({ kind: "text", text });
    return;
  }
  while (tokens.at(-1)?.kind === "read" || tokens.at(-1)?.kind === "follows") tokens.pop();
  tokens[index] = { kind: "text", text: { ...text, ...description.text } };
}

/** "The following items" may be quoted one to a line. False if the last text is no such list. */
export function addToEntries(tokens: Token[], { words, doubt }: Text): boolean {
  const last = tokens.findLast(({ kind }) => kind !== "instead");
  const isList = last?.kind === "text" && last.text.setApart && ["item", "row"].includes(last.text.unit ?? "");
  if (isList) last.text = { ...last.text, words: `${last.text.words}\n${words}`, doubt: last.text.doubt ?? doubt };
  return isList;
}
