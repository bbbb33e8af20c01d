import { LIST_ITEM, type ListItem, listsIn, startsWithItem } from "../../../text/lists.ts";
import { overlap, type Span, startsWithin } from "../../../text/spans.ts";
import { rowsIn } from "../../../text/tables.ts";
import type { Alteration } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Side, Text } from "../instruction.ts";
import type { EditedRule } from "./locate.ts";
import { additionAt, replacementAt } from "./replacement.ts";

/** Adds items beside the item at `span`, or at one end of the only list within it. */
export function addItems({ text, number }: EditedRule, span: Span, side: Side, fresh: Text): Alteration {
  const lists = listsIn(text).filter((items) => items.some((item) => overlap(item, span)));
  const list = (lists.length === 1 || lists.at(-1)?.at(-1)?.end === span.end ? lists.at(-1) : undefined) ?? [];
  const within = list.filter((item) => overlap(item, span));
  const isBefore = side === "before" || side === "start";
  const beside = within.at(isBefore ? 0 : -1);
  if (!beside || (isBefore && lists.length > 1)) return giveUp({ reason: "which-list", rule: number, unit: "list" });
  const [first, second] = list;
  const isSpaced = first && second && /\n\s*\n/.test(text.slice(first.end, second.start));
  const gap = `${isSpaced ? "\n" : ""}\n${" ".repeat(beside.indent)}`;
  const words = asItem(fresh, beside, /\w/.test(beside.label) ? null : beside.label);
  return additionAt(text, beside, isBefore, gap, words);
}

/** Replaces whole items. New words without a bullet or number of their own keep the old one. */
export function replaceItems({ text }: EditedRule, span: Span, fresh: Text): Alteration {
  const old = listsIn(text)
    .flat()
    .find(({ start }) => start === span.start);
  if (!old) return unclearJoin(fresh);
  return replacementAt(text, span, asItem(fresh, old, old.end === span.end ? old.label : null));
}

/** The words, indented as `like` is. `label` is for words that have no bullet or number of their own. */
function asItem(fresh: Text, like: ListItem, label: string | null): string {
  const isItem = startsWithItem(fresh.words);
  if (!isItem && (label === null || fresh.words.includes("\n\n"))) unclearJoin(fresh);
  const words = isItem ? fresh.words : label + fresh.words.replaceAll("\n", `\n${" ".repeat(label?.length ?? 0)}`);
  return words.replace(/\n(?!\n)/g, `\n${" ".repeat(like.indent)}`);
}

/** The items or rows that a span covers, if all that it lacks is their bullets, bars and final punctuation. */
export function wholeEntries(text: string, span: Span): Span | null {
  const entries = [...listsIn(text).flat(), ...rowsIn(text)];
  const first = entries.find((entry) => startsWithin(entry, span));
  const last = entries.find(({ start, end }) => start < span.end && span.end <= end);
  if (!first || !last) return null;
  const lacking = text.slice(first.start, span.start).replace(LIST_ITEM, "") + text.slice(span.end, last.end);
  return /^[\s|.,;]*$/.test(lacking) ? { start: first.start, end: last.end } : null;
}

/** Gives up, since it is not clear how these words are to be joined to the rule. */
export function unclearJoin({ words }: Text): never {
  return giveUp({ reason: "unclear-join", text: excerpt(words) });
}
