import { LIST_ITEM } from "../../../text/lists.ts";
import { endsSentence, introduces, STOPS } from "../../../text/sentences.ts";
import { type Span, sameSpan, slice } from "../../../text/spans.ts";
import { rowsIn } from "../../../text/tables.ts";
import type { Alteration } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { RulePart, Text, TextChange } from "../instruction.ts";
import { CLINGS, findPassages, sentences } from "../passages.ts";
import { insertion, unwrap, withStop } from "./insertion.ts";
import { replaceItems, unclearJoin, wholeEntries } from "./list-edit.ts";
import { type EditedRule, type Found, locate, wholePart, wholeUnitsAt } from "./locate.ts";
import { replacement, replacementAt } from "./replacement.ts";
import { removeRows, replaceRows } from "./row-edit.ts";
import { wrappedCellEdit } from "./table-edit.ts";

const ENDS_IN_PUNCTUATION = new RegExp(`[${STOPS},;:]["”'’)]?$`);

/** Turns a change to part of a rule into an edit that holds the words it hits, and no positions. */
export function textEdit(rule: EditedRule, change: TextChange): Alteration {
  const exact = exactEdit(rule, change) ?? wrappedCellEdit(rule, change);
  if (exact) return exact;
  const found = withWholeUnits(rule, change, locate(rule, change.target));
  const [span] = found.spans;
  const part = wholePart(change.target);
  if (part === "paragraph") checkLeavesNoList(rule, span, change);
  if (change.verb === "insert") return insertion(rule, found, change);
  const hitsRow = isRow(rule.text, span);
  if (change.verb === "remove")
    return part === "row" || hitsRow ? removeRows(rule, span) : replacement(rule.text, found, "");

  const { text: fresh, target } = change;
  if (part === "item") return replaceItems(rule, span, fresh);
  if (part === "row" || (hitsRow && (target.quote?.unit || fresh.words.includes("\n"))))
    return replaceRows(rule, span, fresh);
  return part === "list" || part === "table" ? replacement(rule.text, found, fresh.words) : replace(rule, found, fresh);
}

function isRow(text: string, span: Span): boolean {
  return rowsIn(text).some((row) => sameSpan(row, span));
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
  if (!quote || another) return found;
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
  const [span] = found.spans;
  const old = slice(text, span);
  let words = found.unit === "words" ? unwrap(fresh) : fresh.words;
  if (found.unit === "sentence" && endsSentence(old)) words = withStop(words);
  // The instruction's own punctuation may have slipped inside the quotation marks.
  if (found.unit === "words" && /[^.][.,]$/.test(words) && !ENDS_IN_PUNCTUATION.test(old)) {
    const next = found.spans.map(({ end }) => text.slice(end, end + 40));
    if (next.every((following) => following.startsWith(words.slice(-1)))) words = words.slice(0, -1);
    else if (words.endsWith(".") && next.some((following) => /^\s?[^\n]/.test(following) && following.trim()))
      unclearJoin(fresh);
  }
  // Punctuation takes the place of the space before the old words too.
  if (found.unit === "words" && CLINGS.test(words) && !CLINGS.test(old) && found.spans.length === 1) {
    const lead = /\S+\s+$/.exec(text.slice(Math.max(0, span.start - 80), span.start))?.[0] ?? "";
    return replacementAt(text, { start: span.start - lead.length, end: span.end }, lead.trimEnd() + words);
  }
  return replacement(text, found, words);
}
