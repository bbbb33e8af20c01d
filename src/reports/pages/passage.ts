import { findMarks } from "../../rules/marks/find-marks.ts";
import { findMentions } from "../../rules/mentions.ts";
import type { DiffPart } from "../../rules/word-diff.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { MarkWords } from "../lawmaking/mark-words.ts";

/** A stretch of text that is set in one way throughout. */
export interface Run extends DiffPart {
  /** From the root of the site. */
  link: string | null;
  term: boolean;
  /** For a mark of a rule in force, what is read in its place. */
  plain?: MarkWords;
}

/** Somebody's text, or a change to it, with its terms and references found. */
export type Passage = Run[];

interface MarkedSpan {
  start: number;
  end: number;
}

const NUMBER = String.raw`\d{1,9}(?!\w|\.\d)`;
const SEVERAL = String.raw`proposals\s+${NUMBER}(?:(?:,|,?\s+(?:and|or))\s+${NUMBER})*`;
const ONE = String.raw`(?:proposal|(?<point>point of order))\s+[#§]?${NUMBER}`;
const REFERENCE = new RegExp(String.raw`\b(?:${SEVERAL}|${ONE})`, "gi");

/**
 * When a text was written. It links only to what existed in that round, so that an old page never changes. Rule numbers
 * are reused, and are read as they stood at the round's start or its end.
 */
export interface Written {
  round: number;
  rules: "start" | "end";
  /** In a point of order or a ruling on it, a number means first of all the rule that had it when it was raised. */
  point?: number;
}

/** With no `written`, the text is read as of today, as a rule in force is. */
export function passage(record: PublicRecord, words: string | readonly DiffPart[], written?: Written): Passage {
  const parts: readonly DiffPart[] = typeof words === "string" ? [{ kind: "same", text: words }] : words;
  const text = parts.map((part) => (part.kind === "removed" ? "" : part.text)).join("");
  const [links, marks] = [linksIn(record, text, written), text.includes("[[") ? findMarks(text) : []];
  const spans = [...links, ...marks];
  const edges = [...spans.map(({ start }) => start), ...spans.map(({ end }) => end)].sort((a, b) => a - b);
  const [linkAt, markAt] = [finder(links), finder(marks)];
  const runs: Run[] = [];
  let [at, edge] = [0, 0];
  for (const part of parts) {
    if (part.kind === "removed") {
      runs.push({ kind: part.kind, text: part.text, link: null, term: (markAt(at)?.start ?? at) < at });
      continue;
    }
    for (const end = at + part.text.length; at < end; ) {
      while ((edges[edge] ?? end) <= at) edge++;
      const next = Math.min(edges[edge] ?? end, end);
      runs.push({ kind: part.kind, text: text.slice(at, next), link: linkAt(at)?.link ?? null, term: !!markAt(at) });
      at = next;
    }
  }
  return runs;
}

/** A rule in force, with its marks in plain words. */
export function statutePassage(record: PublicRecord, text: string, marks: readonly MarkWords[]): Passage {
  const markAt = finder(marks);
  let at = 0;
  return passage(record, text).map((run) => {
    const [plain, before] = [markAt(at), marks.find(({ end }) => end === at)];
    at += run.text.length;
    if (plain) return { ...run, plain };
    // A mark that stands apart is told in whole sentences, which have their own full stop.
    return before?.inline === null ? { ...run, text: run.text.replace(/^[.,;]/, "") } : run;
  });
}

/** Finds the span that covers a position. The spans are in order, and the positions asked for never go back. */
function finder<Found extends MarkedSpan>(spans: readonly Found[]): (at: number) => Found | null {
  let index = 0;
  return (at) => {
    while ((spans[index]?.end ?? Number.POSITIVE_INFINITY) <= at) index++;
    const span = spans[index];
    return span && span.start <= at ? span : null;
  };
}

function linksIn(record: PublicRecord, text: string, written?: Written): (MarkedSpan & { link: string })[] {
  if (!/\d/.test(text)) return [];
  const round = written?.round ?? record.game.stage.round;
  const links: (MarkedSpan & { link: string })[] = [];
  const taken = new Set<number>();
  for (const { 0: whole, index, groups } of text.search(REFERENCE) < 0 ? [] : text.matchAll(REFERENCE)) {
    for (const { 0: number, index: offset } of whole.matchAll(/\d+/g)) {
      const [start, link] = [index + offset, (groups?.point ? pointPath : proposalPath)(record, Number(number), round)];
      taken.add(start);
      if (link) links.push({ start, end: start + number.length, link });
    }
  }
  for (const { number, start, end } of findMentions(text)) {
    // In "Proposal §330" the number is no rule's.
    const link = taken.has(start) ? null : rulePath(record, number, written);
    if (link) links.push({ start, end, link });
  }
  return links.sort((a, b) => a.start - b.start);
}

function proposalPath({ index }: PublicRecord, number: number, round: number): string | null {
  return (index.publishedIn(number) ?? Number.POSITIVE_INFINITY) <= round ? `proposals/${number}.html` : null;
}

function pointPath({ index }: PublicRecord, number: number, round: number): string | null {
  return (index.raisedIn(number) ?? Number.POSITIVE_INFINITY) <= round ? `points/${number}.html` : null;
}

export function rulePath(record: PublicRecord, number: string, written?: Written): string | null {
  const cited = written?.point && record.history.ruleNumberedWhenRaised(written.point, number);
  if (cited) return `rules/${cited}.html`;
  const id = written
    ? record.index.ruleNumberedIn(number, written.rules === "end" ? written.round : written.round - 1)
    : record.history.ruleNumbered(number);
  return id === null ? null : `rules/${id}.html`;
}
