import { linesOf, type Span } from "./spans.ts";

/** The source of a pattern for the sign that starts an item of a list without numbers. */
export const BULLET = "[*•·–-]";
export const LEADING_BULLET = new RegExp(`^${BULLET} `);

/** The source of a pattern for an item's bullet or number: `*`, `2.`, `(b)`, `iv)`. */
export const LIST_LABEL = String.raw`(?:${BULLET}|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)])`;

/** Finds the indent, the bullet and the spaces with which any line of a text starts an item. */
export const LIST_ITEM = new RegExp(String.raw`^[ \t]*${LIST_LABEL}[ \t]+`, "m");

export interface ListItem extends Span {
  indent: number;
  /** Its bullet or number, with the space after it. */
  label: string;
}

export function startsWithItem(text: string): boolean {
  return LIST_ITEM.exec(text)?.index === 0;
}

/** The outermost items of each list. An item takes in its wrapped lines and whatever is indented below it. */
export function listsIn(text: string): ListItem[][] {
  const lists: ListItem[][] = [];
  let open: ListItem[] | null = null;
  for (const { words, start, end, indent, followsBlank } of linesOf(text)) {
    const label = LIST_ITEM.exec(words)?.[0];
    const last: ListItem | undefined = open?.at(-1);
    if (last && (indent > last.indent || (!label && !followsBlank))) last.end = end;
    else if (!label) open = null;
    else if (open) open.push({ start, end, indent, label });
    else {
      open = [{ start, end, indent, label }];
      lists.push(open);
    }
  }
  return lists;
}
