import { LIST_ITEM, LIST_LABEL, listsIn } from "../../../text/lists.ts";
import { endsSentence } from "../../../text/sentences.ts";
import { sole } from "../../../text/sole.ts";
import { type Span, sameSpan, shifted, slice, spanOf, startsWithin } from "../../../text/spans.ts";
import { hasRows, type Row, rowsIn, tablesIn, WALL } from "../../../text/tables.ts";
import type { PartUnit, Unit } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import type { Known, RulePart, Target } from "../instruction.ts";
import { findPassages, lastParagraph, paragraphs, sentences } from "../passages.ts";
import { isNamed } from "../table-names.ts";
import { describes } from "../titles.ts";
import { findQuote } from "./find-quote.ts";

/** A rule part of the way through a proposal. */
export interface EditedRule {
  number: string;
  text: string;
  /** The text before the proposal's first instruction. */
  original: string;
  guesses: Guesses;
}

/** One or more places in a rule. `unit` says whether each is whole sentences or paragraphs. */
export interface Found {
  spans: [Span, ...Span[]];
  unit: Unit;
}

export function locate({ number: rule, text, original, guesses }: EditedRule, { parts, quote }: Target): Found {
  let span: Span = { start: 0, end: text.length };
  let earlier = original;
  for (const part of parts) {
    const within = slice(text, span);
    const { chosen, count } = choose(within, part, rule);
    // "The third paragraph" could be counted before or after an earlier instruction. Both counts must agree.
    const atFirst = choose(earlier, part, rule);
    earlier = slice(earlier, atFirst.chosen);
    if (atFirst.count !== count && earlier !== slice(within, chosen)) {
      guesses.make({ kind: "counted-after", text: rule }, { reason: "shifted", rule });
    }
    span = shifted(chosen, span.start);
  }
  const unit = parts.at(-1)?.unit ?? "paragraph";
  if (!quote) return { spans: [span], unit: unit === "paragraph" || unit === "sentence" ? unit : "words" };
  const [first, ...others] = findQuote(slice(text, span), earlier, quote, rule, guesses);
  return { spans: [shifted(first, span.start), ...others.map((each) => shifted(each, span.start))], unit: "words" };
}

/** The kind of part that is meant as a whole, where no words are quoted from it. */
export function wholePart({ parts, quote }: Target): PartUnit | undefined {
  return quote ? undefined : parts.at(-1)?.unit;
}

const UNITS: Record<PartUnit, (text: string) => Span[]> = {
  paragraph: paragraphs,
  sentence: sentences,
  list: (text) => listsIn(text).map(spanOf),
  table: tablesIn,
  item: (text) => listsIn(text).flat(),
  row: rowsIn,
};

function choose(text: string, part: RulePart, rule: string): { chosen: Span; count: number } {
  const { unit, known } = part;
  const units = UNITS[unit](text);
  const pick = (from: Span[]): Span | null =>
    known ? singledOut(text, from, unit, known, rule) : atPositions(from, part);
  const chosen = pick(units);
  if (unit === "sentence") {
    const words = chosen ? slice(text, chosen) : "";
    const isPlain = !LIST_ITEM.test(words) && !hasRows(words);
    if (!isPlain || !sameSpan(chosen, pick(sentences(text, true)))) giveUp({ reason: "unclear-sentences", rule });
  }
  if (!chosen) giveUp({ reason: "no-such-part", rule, unit, count: units.length });
  if (!known) checkCounting(text, units, chosen, part, rule);
  return { chosen, count: units.length };
}

/** People differ on whether a list's items are paragraphs, on whether a table's heading is a row, and on which list is meant. */
function checkCounting(text: string, units: Span[], chosen: Span, part: RulePart, rule: string): void {
  if (part.unit === "paragraph") {
    const inList = listsIn(text).map(spanOf);
    const prose = units.filter((paragraph) => !inList.some((list) => startsWithin(list, paragraph)));
    if (atPositions(prose, part)?.start !== chosen.start) giveUp({ reason: "unclear-paragraphs", rule });
  }
  const isUnsure =
    part.unit === "item"
      ? listsIn(text).length > 1
      : part.unit === "row" && (part.first > 0 || tablesIn(text).length > 1);
  if (isUnsure) giveUp({ reason: "which-list", rule, unit: part.unit });
}

function singledOut(text: string, units: Span[], unit: PartUnit, { by, words }: Known, rule: string): Span {
  if (by === "subject")
    return sole(withSubject(words, text, units, unit)) ?? giveUp({ reason: "which-list", rule, unit });
  const row = unit === "row" ? sole(rowsKnownBy(text, by, words)) : undefined;
  if (row) return row;
  const hits = by === "label" || by === "name" ? [] : findPassages(text, words, "words");
  const [starts, ends] = [new Set(hits.map(({ start }) => start)), new Set(hits.map(({ end }) => end))];
  let next = 0;
  const found = units.filter(({ start, end }) => {
    const lead = LEAD.exec(text.slice(start, start + 12))?.[0] ?? "";
    if (by === "label") return lead.replace(/\W/g, "") === words;
    if (by === "opening") return starts.has(start) || starts.has(start + lead.length);
    if (by === "ending") return ends.has(end) || (ends.has(end - 1) && endsSentence(text.charAt(end - 1)));
    while ((hits[next]?.start ?? end) < start) next++;
    return (hits[next]?.end ?? end + 1) <= end;
  });
  if (found.length > 1) giveUp({ reason: "text-repeated", rule, text: excerpt(words), count: found.length });
  return found[0] ?? giveUp({ reason: "text-missing", rule, text: excerpt(words) });
}

/** Of several lists or tables, those whose lead-in or heading has the words. */
function withSubject(words: string, text: string, units: Span[], unit: PartUnit): Span[] {
  if (units.length === 1) return units;
  return units.filter(({ start }, index) => {
    const leadIn = lastParagraph(text.slice(units[index - 1]?.end ?? 0, start));
    const [heading = ""] = (unit === "table" && /^\W*.*/.exec(text.slice(start))) || [];
    return words && describes(words, leadIn + heading);
  });
}

/** Rows are known by their cells, whose words may wrap over several lines. */
function rowsKnownBy(text: string, by: Known["by"], words: string): Row[] {
  const rows = rowsIn(text);
  if (by === "name") return rows.filter((row) => isNamed(row, words));
  return rows.filter(({ cells }) =>
    by === "opening"
      ? findPassages(cells[0]?.text ?? "", words, "words")[0]?.start === 0
      : by === "content" && cells.some((cell) => findPassages(cell.text, words, "words").length > 0),
  );
}

/** What comes before the first word of an item or a row. */
const LEAD = new RegExp(String.raw`^(?:${LIST_LABEL}|${WALL.source})[ \t]+`);

function atPositions(units: Span[], { first, last }: RulePart): Span | null {
  const [from, to] = [first, last].map((position) => units[position < 0 ? units.length + position : position - 1]);
  return from && to && from.start <= to.start ? { start: from.start, end: to.end } : null;
}

/** The whole sentences or paragraphs that a span covers, if all that it lacks is their last full stop. */
export function wholeUnitsAt(text: string, span: Span, unit: "sentence" | "paragraph"): Span | null {
  const units = unit === "sentence" ? sentences(text, true) : paragraphs(text);
  const bullet = (start: number): number =>
    LIST_ITEM.exec(text.slice(start, start + 8).split("\n")[0] ?? "")?.[0].length ?? 0;
  // A sentence may also start after a label, as in "Sail: A Boat moves."
  const followsLabel =
    /:\s+$/.test(text.slice(Math.max(0, span.start - 20), span.start)) && /\p{Lu}/u.test(text.charAt(span.start));
  const starts =
    (unit === "sentence" && followsLabel) ||
    units.some(({ start }) => start === span.start || start + bullet(start) === span.start);
  const last = units.find(
    ({ end }) => end === span.end || (end === span.end + 1 && endsSentence(text.charAt(span.end))),
  );
  return starts && last ? { start: span.start, end: last.end } : null;
}
