import { diffArrays } from "diff";
import { STOPS } from "../text/sentences.ts";
import { hasRows, tablesIn, WALL } from "../text/tables.ts";

export interface DiffPart {
  kind: "same" | "removed" | "added";
  text: string;
}

/** A word or a sign, with the white space before it. */
interface Piece {
  key: string;
  text: string;
  /** Whether it is the first on a line of a table. */
  startsRow: boolean;
}

interface Stretch {
  same: boolean;
  before: Piece[];
  after: Piece[];
}

const WORD = String.raw`[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+|(?<=\d)[.,:/]\d+)*`;
const PIECE = new RegExp(String.raw`\s*(?:${WORD}|[-=_]+|\[\[|\]\]|\S)`, "guy");
/** The key of a row's first bar. If it matched the other bars, a change could end in the middle of the next row. */
const FIRST_BAR = "\n|";
const ONLY_A_STOP = new RegExp(`^[${STOPS}]$`);

/** The work of a comparison grows with the square of this. */
const MOST_EDITS = 1000;
/** Up to this many unchanged words between two changes may be chance. */
const LONGEST_COINCIDENCE = 3;
const CONTEXT_WORDS = 6;

/** The same and added parts, joined, are exactly `after`. White space is no change, unless it starts a row. */
export function wordDiff(before: string, after: string): DiffPart[] {
  const parts: DiffPart[] = [];
  const push = (kind: DiffPart["kind"], text: string): void => {
    const last = parts.at(-1);
    if (last?.kind === kind) last.text += text;
    else if (text) parts.push({ kind, text });
  };
  for (const stretch of joinRewrites(compare(pieces(before), pieces(after))).flatMap(withSharedEnd)) {
    const [old, fresh] = [textOf(stretch.before), textOf(stretch.after)];
    if (stretch.same) {
      push("same", fresh);
      continue;
    }
    const space = fresh.slice(0, fresh.length - fresh.trimStart().length);
    push("same", space);
    // At the very start, a removal has no space before it and needs one after.
    const opensText = !fresh && parts.length === 0 && after.trim() !== "";
    push("removed", space ? old.trimStart() : opensText ? `${old} ` : old);
    push("added", fresh.trimStart());
  }
  push("same", after.slice(after.trimEnd().length));
  return parts;
}

function pieces(text: string): Piece[] {
  const tableLines = tablesIn(text).flatMap(({ rows, borders }) => rows.flatMap(({ lines }) => lines).concat(borders));
  const rowStarts = new Set(tableLines.map(({ start }) => start));
  return Array.from(text.trimEnd().matchAll(PIECE), ({ 0: whole, index }) => {
    const word = whole.trimStart();
    const startsRow = rowStarts.has(index + whole.length - word.length);
    return { key: startsRow && WALL.test(word) ? FIRST_BAR : word, text: whole, startsRow };
  });
}

function textOf(run: Piece[]): string {
  return run.map((piece) => piece.text).join("");
}

/** Word by word where that is affordable, else sentence by sentence, else as one change. */
function compare(before: Piece[], after: Piece[]): Stretch[] {
  const oldRows = new Set(rowKeys(before));
  const keptRows = new Set(rowKeys(after).filter((key) => oldRows.has(key)));
  return (
    align(byWord(before, keptRows), byWord(after, keptRows)) ??
    align(bySentence(before), bySentence(after)) ?? [{ same: false, before, after }]
  );
}

/** Pieces that are compared as one: a word, a row or a sentence. */
type Unit = Piece[];

function keyOf(unit: Unit): string {
  return unit.map(({ key }) => key).join(" ");
}

/** A row that both texts have is compared whole, so that none of its cells is matched with a new row's. */
function byWord(run: Piece[], keptRows: ReadonlySet<string>): Unit[] {
  return linesIn(run).flatMap((line) =>
    line[0]?.startsRow && keptRows.has(keyOf(line)) ? [line] : line.map((piece) => [piece]),
  );
}

function rowKeys(run: Piece[]): string[] {
  return linesIn(run)
    .filter(([first]) => first?.startsRow)
    .map(keyOf);
}

function linesIn(run: Piece[]): Unit[] {
  return divide(run, (_, next) => next.text.includes("\n"));
}

function bySentence(run: Piece[]): Unit[] {
  return divide(run, (last) => ONLY_A_STOP.test(last.key));
}

function divide(run: Piece[], isBreak: (last: Piece, next: Piece) => boolean): Unit[] {
  const units: Unit[] = [];
  for (const [index, piece] of run.entries()) {
    const last = run[index - 1];
    if (!last || isBreak(last, piece)) units.push([]);
    units.at(-1)?.push(piece);
  }
  return units;
}

/** It uses up both lists. */
function align(before: Unit[], after: Unit[]): Stretch[] | undefined {
  const changes = diffArrays(before.map(keyOf), after.map(keyOf), { maxEditLength: MOST_EDITS });
  return changes?.map(({ added, removed, count }) => ({
    same: !added && !removed,
    before: added ? [] : before.splice(0, count).flat(),
    after: removed ? [] : after.splice(0, count).flat(),
  }));
}

/** Merges changes that touch, or that only a chance word or two keeps apart. */
function joinRewrites(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const stretch of stretches) {
    joined.push(stretch);
    for (let count = mergeable(joined); count > 0; count = mergeable(joined)) {
      const [first, ...rest] = joined.splice(-count);
      const gather = (side: "before" | "after"): Piece[] => (first?.[side] ?? []).concat(...rest.map((s) => s[side]));
      joined.push({ same: false, before: gather("before"), after: gather("after") });
    }
  }
  return joined;
}

/** Merging can leave a change whose two sides end alike, most often in a full stop. */
function withSharedEnd(stretch: Stretch): Stretch[] {
  const { same, before, after } = stretch;
  let shared = 0;
  while (!same && shared < after.length && before.at(-1 - shared)?.key === after.at(-1 - shared)?.key) shared++;
  if (shared === 0) return [stretch];
  return [
    { same: false, before: before.slice(0, -shared), after: after.slice(0, -shared) },
    { same: true, before: before.slice(-shared), after: after.slice(-shared) },
  ];
}

/** How many stretches at the end make one change. */
function mergeable(stretches: Stretch[]): number {
  const [earlier, between, last] = [stretches.at(-3), stretches.at(-2), stretches.at(-1)];
  if (!last || last.same || !between) return 0;
  if (!between.same) return 2;
  if (!earlier || between.after.length > LONGEST_COINCIDENCE) return 0;
  const crossesBreak = between.after.some(({ key, text }) => WALL.test(key) || /\n\s*\n/.test(text));
  const size = ({ before, after }: Stretch): number => Math.max(before.length, after.length);
  const [smaller, larger] = [Math.min(size(earlier), size(last)), Math.max(size(earlier), size(last))];
  return !crossesBreak && between.after.length <= smaller && 2 * between.after.length < larger ? 3 : 0;
}

/** The changes among a few unchanged words, with no white space at either end of a change. Empty if there are none. */
export function diffExcerpt(parts: readonly DiffPart[]): DiffPart[] {
  if (parts.every(({ kind }) => kind === "same")) return [];
  const same = (text: string): DiffPart => ({ kind: "same", text });
  return parts
    .flatMap(({ kind, text }, index) => {
      if (kind === "same") return same(shorten(text, index > 0, index < parts.length - 1));
      const words = text.trim();
      const start = text.indexOf(words);
      return [same(text.slice(0, start)), { kind, text: words }, same(text.slice(start + words.length))];
    })
    .filter(({ text }) => text)
    .map((part, index) => (index === 0 ? { ...part, text: part.text.replace(/^ +/, "") } : part));
}

/** With `[-old-]` and `[+new+]`. */
export function withDiffMarks(parts: readonly DiffPart[]): string {
  const mark = ({ kind, text }: DiffPart): string =>
    kind === "same" ? text : kind === "added" ? `[+${text}+]` : `[-${text}-]`;
  return parts.map(mark).join("");
}

function shorten(text: string, followsChange: boolean, precedesChange: boolean): string {
  const words = [...text.matchAll(/\S+/g)];
  const lastKept = followsChange ? words[CONTEXT_WORDS - 1] : undefined;
  const firstKept = precedesChange ? words.at(-CONTEXT_WORDS) : undefined;
  if (words.length <= CONTEXT_WORDS * (Number(followsChange) + Number(precedesChange)) + 2) return text;
  let from = lastKept ? lastKept.index + lastKept[0].length : 0;
  let to = firstKept ? firstKept.index : text.length;
  // A table is cut only between its rows.
  const [headRow, tailRow] = [lastKept && rowAt(text, from), firstKept && rowAt(text, to)];
  if (headRow) from = headRow.end;
  if (tailRow) to = tailRow.start;
  if (from >= to) return text;
  return `${text.slice(0, from)}${headRow ? "\n" : " "}...${tailRow ? "\n" : " "}${text.slice(to)}`;
}

function rowAt(text: string, index: number): { start: number; end: number } | null {
  const start = text.lastIndexOf("\n", index - 1) + 1;
  const newline = text.indexOf("\n", index);
  const end = newline < 0 ? text.length : newline;
  return hasRows(text.slice(start, end)) ? { start, end } : null;
}
