import { LIST_ITEM, startsWithItem } from "../../../text/lists.ts";
import { endsSentence, introduces, STOP, STOPS } from "../../../text/sentences.ts";
import { type Span, slice } from "../../../text/spans.ts";
import { hasRows, isRowOrBorder, readRows, tablesIn } from "../../../text/tables.ts";
import type { Alteration } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { RulePart, Side, Text, TextChange } from "../instruction.ts";
import { CLINGS, findPassages, PARAGRAPH_GAP, paragraphs, sentences } from "../passages.ts";
import { addItems, replaceItems, unclearJoin, wholeEntries } from "./list-edit.ts";
import { type EditedRule, type Found, locate, wholeUnitsAt } from "./locate.ts";
import { replacement } from "./replacement.ts";
import { addRows, removeRows, replaceRows } from "./row-edit.ts";
import { wrappedCellEdit } from "./table-edit.ts";

const ENDS_IN_PUNCTUATION = new RegExp(`[${STOPS},;:]["”'’)]?$`);
/** Words that end in a stop, a colon or a mark. */
const STANDS_ALONE = new RegExp(String.raw`(?:${STOP}|:\W{0,3}|\]\])$`);
const FRAGMENT = /^[\p{Ll},;:]/u;

/** Turns a change to part of a rule into an edit that holds the words it hits, and no positions. */
export function textEdit(subject: EditedRule, change: TextChange): Alteration {
  const exact = exactEdit(subject, change) ?? wrappedCellEdit(subject, change);
  if (exact) return exact;
  const found = withWholeUnits(subject, change, locate(subject, change.target));
  const [span = { start: 0, end: 0 }] = found.spans;
  const { parts, quote } = change.target;
  const part = quote ? null : parts.at(-1)?.unit;
  if (part === "paragraph") checkLeavesNoList(subject, span, change);
  if (change.verb === "remove")
    return part === "row" || isRow(subject.text, span)
      ? removeRows(subject, span)
      : replacement(subject.text, found, "");
  if (change.verb === "replace") {
    if (part === "item") return replaceItems(subject, span, change.text);
    if (part === "row" || (isRow(subject.text, span) && (quote?.unit || change.text.words.includes("\n")))) {
      return replaceRows(subject, span, change.text);
    }
    return part === "list" || part === "table"
      ? replacement(subject.text, found, change.text.words)
      : replace(subject, found, change.text);
  }
  const { side, text } = change;
  if (text.words === PARAGRAPH_GAP) return splitParagraph(subject, found, side);
  const isBeside = side === "before" || side === "after";
  const isItem = text.unit === "item" || startsWithItem(text.words);
  if (text.unit === "row" || part === "row" || (part === "table" && !isBeside))
    return addRows(subject, span, side, text);
  const extendsTable =
    !part && !quote && text.unit !== "paragraph" && side !== "start" && fitsOnlyTable(subject.text, text);
  if (extendsTable) return addRows(subject, span, side, text);
  const anchor =
    quote && isBeside && !text.unit && !isItem && !FRAGMENT.test(text.words) && wholeEntries(subject.text, span);
  if (anchor && parts.at(-1)?.unit === "list") return addItems(subject, anchor, side, text);
  // Beside a bare entry of a list, a name could be more of that entry or another one.
  if (anchor && /^\p{Lu}[^.]*$/u.test(text.words) && !endsSentence(slice(subject.text, anchor))) unclearJoin(text);
  const joinsList =
    part === "item" ? isBeside : part === "list" ? !isBeside || isItem : text.unit === "item" && !isBeside;
  if (joinsList && (isItem || text.unit !== "paragraph")) return addItems(subject, span, side, text);
  if (part === "list" || part === "table")
    return insertBeside(subject, { ...found, unit: "paragraph" }, side === "before" ? side : "after", text);
  return isBeside
    ? insertBeside(subject, found, side, text)
    : insertWithin(subject, found, side, text, parts.length === 0);
}

function isRow(text: string, span: Span): boolean {
  return tablesIn(text).some(({ rows }) => rows.some(({ start, end }) => start === span.start && end === span.end));
}

/** Whether the new text is all rows, with as many cells as those of the rule's only table and no heading of their own. */
function fitsOnlyTable(text: string, { words }: Text): boolean {
  const [table, another] = tablesIn(text);
  const [head] = table?.rows ?? [];
  const rows = words.includes("\n\n") ? [] : readRows(words, false);
  const hasOwnHeading = rows[1]?.underBorder && !table?.isRuled && rows[0]?.cells[0]?.text !== head?.cells[0]?.text;
  const fits = rows.length > 0 && rows.every(({ cells }) => cells.length > 1 && cells.length === head?.cells.length);
  return fits && !another && !hasOwnHeading;
}

/** Words between triple quotation marks are used as they stand, with no thought for full stops or spacing. */
function exactEdit({ text, number }: EditedRule, change: TextChange): Alteration | null {
  const { parts, quote } = change.target;
  const fresh = change.verb === "remove" ? null : change.text;
  if (parts.length > 0 || (fresh && fresh.bounds !== "exact")) return null;
  if (change.verb === "insert") {
    if (quote || !fresh || change.side === "start") return null;
    const gap = fresh.unit === "paragraph" ? "\n\n" : fresh.unit === "sentence" ? " " : "";
    return gap || /^\s/.test(fresh.words) ? { kind: "append", text: gap + fresh.words } : null;
  }
  if (quote?.bounds !== "exact" || (quote.which ?? "every") !== "every") return null;
  const unit = quote.unit === "sentence" || quote.unit === "paragraph" ? quote.unit : "words";
  const count = findPassages(text, quote.words, unit).length;
  const about = { rule: number, text: excerpt(quote.words) };
  if (count === 0) giveUp({ reason: "text-missing", ...about });
  if (count > 1 && !quote.which) giveUp({ reason: "text-repeated", ...about, count });
  return { kind: "replace", find: quote.words, unit, count, text: fresh?.words ?? "" };
}

/** A paragraph that ends in a colon may be meant with what it introduces, or without. */
function checkLeavesNoList({ text, number }: EditedRule, span: Span, change: TextChange): void {
  if (!introduces(slice(text, span)) || !text.slice(span.end).trim()) return;
  const isSafe =
    change.verb === "replace"
      ? introduces(change.text.words)
      : change.verb === "insert" && (change.side === "before" || change.side === "start");
  if (!isSafe) giveUp({ reason: "unclear-paragraphs", rule: number });
}

/** A quoted sentence takes its full stop with it, wherever the author put the quotation mark. */
function withWholeUnits({ text, number }: EditedRule, change: TextChange, found: Found): Found {
  const { quote } = change.target;
  const [span, another] = found.spans;
  if (!quote || !span || another) return found;
  const isEntry = quote.unit === "item" || quote.unit === "row";
  if (isEntry || (change.verb === "remove" && !quote.unit && namesEntry(text, span, change.target.parts.at(-1)))) {
    const whole = wholeEntries(text, span) ?? giveUp({ reason: "not-whole", rule: number, text: excerpt(quote.words) });
    const isLaidOut = change.verb === "replace" && (LIST_ITEM.test(change.text.words) || isRow(text, whole));
    const keepsLayout = change.verb === "remove" || isLaidOut;
    return keepsLayout ? { spans: [whole], unit: "words" } : found;
  }
  const unit = quote.unit === "paragraph" ? "paragraph" : "sentence";
  const whole = wholeUnitsAt(text, span, unit);
  const isCalledWhole = quote.unit === unit;
  if (isCalledWhole && !whole) giveUp({ reason: "not-whole", rule: number, text: excerpt(quote.words) });
  const needsStop = change.verb === "remove" || (change.verb === "insert" && endsSentence(change.text.words));
  if (whole && (isCalledWhole || needsStop)) return { spans: [whole], unit };
  const addsSentence = change.verb === "insert" && change.side === "after" && change.text.unit === "sentence";
  const lacksStop = addsSentence && text[span.end] === "." && sentences(text).some(({ end }) => end === span.end + 1);
  return lacksStop ? { spans: [{ start: span.start, end: span.end + 1 }], unit: "words" } : found;
}

/** To remove "Net" from a list or a table is to remove its entry, and not to leave the entry without a name. */
function namesEntry(text: string, { start, end }: Span, within: RulePart | undefined): boolean {
  const lead = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const isFirstCell = /^[\s|]*$/.test(lead) && /^[ \t]*\|/.test(text.slice(end, end + 80));
  return isFirstCell || (within?.unit === "list" && lead.replace(LIST_ITEM, "").trim() === "");
}

function replace({ text }: EditedRule, found: Found, fresh: Text): Alteration {
  const [span = { start: 0, end: 0 }] = found.spans;
  const old = slice(text, span);
  let words = found.unit === "words" ? unwrap(fresh) : fresh.words;
  if (found.unit === "sentence" && words) words = withStop(words, endsSentence(old));
  if (found.unit === "words" && /[^.][.,]$/.test(words) && !ENDS_IN_PUNCTUATION.test(old)) {
    const next = found.spans.map(({ end }) => text.slice(end, end + 40));
    if (next.every((following) => following.startsWith(words.slice(-1)))) words = words.slice(0, -1);
    else if (words.endsWith(".") && next.some((following) => /^\s?[^\n]/.test(following) && following.trim()))
      unclearJoin(fresh);
  }
  if (found.unit === "words" && CLINGS.test(words) && !CLINGS.test(old) && found.spans.length === 1) {
    const lead = /\S+\s+$/.exec(text.slice(Math.max(0, span.start - 80), span.start))?.[0] ?? "";
    const spans = [{ start: span.start - lead.length, end: span.end }];
    return replacement(text, { spans, unit: "words" }, lead.trimEnd() + words);
  }
  return replacement(text, found, words);
}

function insertBeside({ text }: EditedRule, found: Found, side: "before" | "after", fresh: Text): Alteration {
  const [span = { start: 0, end: 0 }] = found.spans;
  const old = slice(text, span);
  const edge = side === "after" ? "end" : "start";
  const isAtEdgeOf = (units: Span[]): boolean =>
    found.spans.every((each) => units.some((unit) => unit[edge] === each[edge]));
  const isAtParagraph = isAtEdgeOf(paragraphs(text));
  const isAtSentence = isAtEdgeOf(sentences(text, true));
  const isParagraph = fresh.unit === "paragraph" || found.unit === "paragraph" || fresh.words.includes("\n\n");
  const isSentence =
    fresh.unit === "sentence" ||
    found.unit === "sentence" ||
    (endsSentence(fresh.words) && !FRAGMENT.test(fresh.words));
  let words = unwrap(fresh);
  let gap = " ";
  if (isParagraph) {
    if (!isAtParagraph) unclearJoin(fresh);
    [words, gap] = [fresh.words, "\n\n"];
  } else if (LIST_ITEM.test(words) || hasRows(words)) {
    if (!/^\n?$/.test(text.charAt(side === "after" ? span.end : span.start - 1))) unclearJoin(fresh);
    gap = "\n";
  } else if (isSentence) {
    if (!isAtSentence || FRAGMENT.test(words)) unclearJoin(fresh);
    words = withStop(words, true);
  } else if (side === "after" && endsSentence(old)) {
    unclearJoin(fresh);
  } else if (endsSentence(words) && words.endsWith(".")) {
    if (side === "before" || !(fresh.mayHaveStrayStop || text.charAt(span.end) === ".")) unclearJoin(fresh);
    words = words.slice(0, -1);
  }
  if (side === "after") return replacement(text, found, old + (CLINGS.test(words) ? "" : gap) + words);
  return CLINGS.test(words) ? unclearJoin(fresh) : replacement(text, found, words + gap + old);
}

/** A break goes only between two sentences of one paragraph. */
function splitParagraph({ text, number }: EditedRule, { spans: [span, another] }: Found, side: Side): Alteration {
  const all = sentences(text);
  const index = all.findIndex(({ start }, nth) =>
    side === "before" ? start === span?.start : side === "after" && all[nth - 1]?.end === span?.end,
  );
  const [left, right] = [all[index - 1], all[index]];
  if (!left || !right || another || text.slice(left.end, right.start).includes(PARAGRAPH_GAP)) {
    return giveUp({ reason: "unclear-sentences", rule: number });
  }
  const both: Found = { spans: [{ start: left.start, end: right.end }], unit: "sentence" };
  return replacement(text, both, slice(text, left) + PARAGRAPH_GAP + slice(text, right));
}

/** At the start or the end of a rule, a paragraph or a sentence. */
function insertWithin(subject: EditedRule, found: Found, side: Side, fresh: Text, isWholeRule: boolean): Alteration {
  const { text } = subject;
  const [span = { start: 0, end: 0 }] = found.spans;
  const old = slice(text, span).trimEnd();
  const lastLine = old.slice(old.lastIndexOf("\n") + 1);
  const isItem = startsWithItem(fresh.words);
  if (FRAGMENT.test(fresh.words) && !isItem) {
    const last = sentences(text).findLast(({ end }) => end <= span.end);
    if (side !== "end" || !last || !/[^.]\.$/.test(old)) return unclearJoin(fresh);
    const words = withStop(unwrap(fresh), true);
    const joined = slice(text, last).slice(0, -1) + (CLINGS.test(words) ? "" : " ") + words;
    return replacement(text, { spans: [last], unit: "sentence" }, joined);
  }
  const isLoose =
    (fresh.bounds === "quoted" || fresh.bounds === "braced") &&
    !fresh.setApart &&
    !isItem &&
    !STANDS_ALONE.test(fresh.words);
  if (isLoose && fresh.unit !== "sentence" && fresh.unit !== "paragraph") unclearJoin(fresh);
  if (found.unit === "sentence" && side === "somewhere") unclearJoin(fresh);
  if (isRowOrBorder(fresh.words) && hasRows(old) && fresh.unit !== "paragraph") unclearJoin(fresh);

  const isParagraph = fresh.unit === "paragraph" || (fresh.unit === null && isWholeRule && fresh.setApart);
  const words = isLoose ? withStop(fresh.words, true) : fresh.words;
  if (isParagraph && found.unit === "sentence") unclearJoin(fresh);
  if (side === "start") {
    const first = isWholeRule ? (paragraphs(text)[0] ?? span) : span;
    return replacement(text, { ...found, spans: [first] }, words + (isParagraph ? "\n\n" : " ") + slice(text, first));
  }
  const extendsList = isItem && LIST_ITEM.test(lastLine) && fresh.unit !== "paragraph";
  if (isItem && side === "somewhere" && !extendsList && LIST_ITEM.test(old)) unclearJoin(fresh);
  const followsLayout = tablesIn(old).at(-1)?.end === old.length || LIST_ITEM.test(lastLine);
  const gap = extendsList ? "\n" : isParagraph || isItem || followsLayout ? "\n\n" : " ";
  return isWholeRule ? { kind: "append", text: gap + words } : replacement(text, found, old + gap + words);
}

function withStop(words: string, isWanted: boolean): string {
  return isWanted && /(?:[\p{L}\p{N}]|\]\])$/u.test(words) ? `${words}.` : words;
}

/** The mail's line breaks mean nothing in the middle of a rule's sentence. */
function unwrap({ words }: Text): string {
  return LIST_ITEM.test(words) || hasRows(words) ? words : words.replace(/(?<!\n)\n(?!\n)[ \t]*/g, " ");
}
