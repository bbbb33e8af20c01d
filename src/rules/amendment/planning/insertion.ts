import { LIST_ITEM, startsWithItem } from "../../../text/lists.ts";
import { endsSentence, STOP } from "../../../text/sentences.ts";
import { type Span, slice, spanOf } from "../../../text/spans.ts";
import { hasRows, isRowOrBorder, readRows, tablesIn } from "../../../text/tables.ts";
import type { Alteration } from "../../plan.ts";
import { giveUp } from "../doubt.ts";
import type { Side, Text, TextChange } from "../instruction.ts";
import { CLINGS, PARAGRAPH_GAP, paragraphs, sentences } from "../passages.ts";
import { addItems, unclearJoin, wholeEntries } from "./list-edit.ts";
import { type EditedRule, type Found, wholePart } from "./locate.ts";
import { replacement, replacementAt } from "./replacement.ts";
import { addRows } from "./row-edit.ts";

/** Words that end in a stop, a colon or a mark. */
const STANDS_ALONE = new RegExp(String.raw`(?:${STOP}\s*|:\W{0,3}|\]\])$`);
const FRAGMENT = /^[\p{Ll},;:]/u;

/** Adds words, rows or items at the place that was found for the change's target. */
export function insertion(rule: EditedRule, found: Found, change: TextChange & { verb: "insert" }): Alteration {
  const { side, text: fresh } = change;
  const { parts, quote } = change.target;
  if (fresh.words === PARAGRAPH_GAP) return splitParagraph(rule, found, side);
  const [span] = found.spans;
  const part = wholePart(change.target);
  const isBeside = side === "before" || side === "after";

  const mayExtendTable = !part && !quote && fresh.unit !== "paragraph" && side !== "start";
  const isRows = fresh.unit === "row" || part === "row" || (part === "table" && !isBeside);
  if (isRows || (mayExtendTable && fitsOnlyTable(rule.text, fresh))) return addRows(rule, span, side, fresh);

  const isItem = fresh.unit === "item" || startsWithItem(fresh.words);
  const mayBeEntry = quote && isBeside && !fresh.unit && !isItem && !FRAGMENT.test(fresh.words);
  const entry = mayBeEntry && wholeEntries(rule.text, span);
  if (entry && parts.at(-1)?.unit === "list") return addItems(rule, entry, side, fresh);
  // Beside a bare entry of a list, a name could be more of that entry or another one.
  if (entry && /^\p{Lu}[^.]*$/u.test(fresh.words) && !endsSentence(slice(rule.text, entry))) unclearJoin(fresh);
  const joinsList =
    part === "item" ? isBeside : part === "list" ? !isBeside || isItem : fresh.unit === "item" && !isBeside;
  if (joinsList && (isItem || fresh.unit !== "paragraph")) return addItems(rule, span, side, fresh);

  if (part === "list" || part === "table")
    return insertBeside(rule, { ...found, unit: "paragraph" }, side === "before" ? side : "after", fresh);
  return isBeside ? insertBeside(rule, found, side, fresh) : insertWithin(rule, found, side, fresh, parts.length === 0);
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

function insertBeside({ text }: EditedRule, found: Found, side: "before" | "after", fresh: Text): Alteration {
  const [span] = found.spans;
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
    words = withStop(words);
  } else if (side === "after" && endsSentence(old)) {
    unclearJoin(fresh);
  } else if (words.endsWith(".")) {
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
    side === "before" ? start === span.start : side === "after" && all[nth - 1]?.end === span.end,
  );
  const [left, right] = [all[index - 1], all[index]];
  if (!left || !right || another || text.slice(left.end, right.start).includes(PARAGRAPH_GAP)) {
    return giveUp({ reason: "unclear-sentences", rule: number });
  }
  const parted = slice(text, left) + PARAGRAPH_GAP + slice(text, right);
  return replacementAt(text, spanOf([left, right]), parted, "sentence");
}

/** At the start or the end of a rule, a paragraph or a sentence. */
function insertWithin({ text }: EditedRule, found: Found, side: Side, fresh: Text, isWholeRule: boolean): Alteration {
  const [span] = found.spans;
  const old = slice(text, span).trimEnd();
  const lastLine = old.slice(old.lastIndexOf("\n") + 1);
  const isItem = startsWithItem(fresh.words);
  if (FRAGMENT.test(fresh.words) && !isItem) {
    const last = sentences(text).findLast(({ end }) => end <= span.end);
    if (side !== "end" || !last || !/[^.]\.$/.test(old)) return unclearJoin(fresh);
    const words = withStop(unwrap(fresh));
    const joined = slice(text, last).slice(0, -1) + (CLINGS.test(words) ? "" : " ") + words;
    return replacementAt(text, last, joined, "sentence");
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
  const words = isLoose ? withStop(fresh.words) : fresh.words;
  if (isParagraph && found.unit === "sentence") unclearJoin(fresh);
  if (side === "start") {
    const first = isWholeRule ? (paragraphs(text)[0] ?? span) : span;
    return replacementAt(text, first, words + (isParagraph ? "\n\n" : " ") + slice(text, first), found.unit);
  }
  const extendsList = isItem && LIST_ITEM.test(lastLine) && fresh.unit !== "paragraph";
  if (isItem && side === "somewhere" && !extendsList && LIST_ITEM.test(old)) unclearJoin(fresh);
  const followsLayout = tablesIn(old).at(-1)?.end === old.length || LIST_ITEM.test(lastLine);
  const gap = extendsList ? "\n" : isParagraph || isItem || followsLayout ? "\n\n" : " ";
  return isWholeRule ? { kind: "append", text: gap + words } : replacement(text, found, old + gap + words);
}

export function withStop(words: string): string {
  return /(?:[\p{L}\p{N}]|\]\])$/u.test(words) ? `${words}.` : words;
}

/** The mail's line breaks mean nothing in the middle of a rule's sentence. */
export function unwrap({ words }: Text): string {
  return LIST_ITEM.test(words) || hasRows(words) ? words : words.replace(/(?<!\n)\n(?!\n)[ \t]*/g, " ");
}
