import { findMarks } from "../marks/find-marks.ts";
import type { Alteration, Edit } from "../plan.ts";
import type { Rule } from "../rule.ts";
import { type Difference, differencesBetween, merged } from "./differences.ts";
import { findPassages, replaceSpans } from "./passages.ts";
import { printEdits } from "./print.ts";
import { writeExact } from "./structure/exact-text.ts";

/** What somebody has made of one rule in an editor. A field that is left out stays as it is. */
export type RuleRevision =
  /** An `exact` text is taken at its word, even where it parts the rule's words from its marks. */
  | { kind: "change"; number: string; title?: string; text?: string; immutable?: boolean; exact?: boolean }
  | { kind: "repeal"; number: string }
  /** With neither number nor section, it takes the proposal's number. */
  | { kind: "enact"; number?: string; section?: string; title: string | null; text: string };

/** Changes that lie closer than this take fewer words as one instruction than as two. */
const CLOSE = 30;
const MOST_PASSAGES = 8;
const MOST_CONTEXT = 12;
const MOST_CHANGED_WORDS = 400;
/** Stands for a number that the Speaker will choose. */
const ANY_NUMBER = "999999999";

/**
 * A proposal that makes exactly these revisions, each in the shortest of the standard wordings: replacing passages,
 * adding at the end, or giving the whole text. Revisions that change nothing, or name no rule in force, are left out.
 */
export function wordRevisions(rules: readonly Rule[], revisions: readonly RuleRevision[]): string {
  return revisions.flatMap((revision) => wordRevision(rules, revision)).join("\n\n");
}

function wordRevision(rules: readonly Rule[], revision: RuleRevision): string[] {
  if (revision.kind === "enact") {
    const { number = ANY_NUMBER, section, title, text } = revision;
    const place = section ? `a new rule in Section ${section}` : "a new rule";
    const printed = printEdits(
      [{ kind: "enact", number, title: title?.trim() || null, text: withoutOuterBlanks(text) }],
      [],
    );
    return printed.map((words) => words.replace(`Enact Rule ${ANY_NUMBER}`, `Enact ${place}`));
  }
  const rule = rules.find(({ number }) => number === revision.number);
  if (!rule) return [];
  const print = (alterations: Alteration[]): string[] =>
    printEdits(
      alterations.map((alteration): Edit => ({ rule: rule.id, number: rule.number, ...alteration })),
      [{ ...rule, immutable: false }],
    );
  if (revision.kind === "repeal") return print([{ kind: "repeal" }]);

  const { immutable = rule.immutable } = revision;
  const title = revision.title?.trim();
  const text = withoutOuterBlanks(revision.text ?? rule.text);
  const exactly = [`Amend Rule ${rule.number} to read:\n${writeExact(text)}`];
  const wordings =
    text === withoutOuterBlanks(rule.text) ? [] : revision.exact ? [exactly] : waysToGet(rule.text, text).map(print);
  const [shortest = []] = wordings.sort((a, b) => a.join("\n\n").length - b.join("\n\n").length);
  const edits = [...print(title && title !== rule.title ? [{ kind: "rename", title }] : []), ...shortest];
  if (immutable === rule.immutable) return edits;
  const transmutation = print([{ kind: "transmute", immutable }]);
  return immutable ? [...edits, ...transmutation] : [...transmutation, ...edits];
}

function withoutOuterBlanks(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

function waysToGet(old: string, text: string): Alteration[][] {
  const added = text.startsWith(old.trimEnd()) ? text.slice(old.trimEnd().length) : "";
  const changes = differencesBetween(old, text, MOST_CHANGED_WORDS) ?? [];
  const ways: (Alteration[] | null)[] = [
    /^\s/.test(added) ? [{ kind: "append", text: added }] : null,
    ...[CLOSE, old.length].map((gap) => replacements(old, merged(changes, gap, old))),
    replacedThroughout(old, changes, text),
  ];
  const found = ways.filter((way) => way !== null);
  // A whole new text without the marks would be unclear, where deleting them is not.
  const dropsMarks = findMarks(old).length > 0 && findMarks(text).length === 0;
  return dropsMarks && found.length > 0 ? found : [...found, [{ kind: "reword", text }]];
}

function replacedThroughout(old: string, changes: Difference[], text: string): Alteration[] | null {
  const [first] = merged(changes, 1, old);
  const find = first ? old.slice(first.start, first.end) : "";
  const spans = findPassages(old, find, "words");
  if (!first || spans.length < 2 || replaceSpans(old, spans, first.words) !== text) return null;
  return [{ kind: "replace", find, unit: "words", count: spans.length, text: first.words }];
}

function replacements(old: string, changes: Difference[]): Alteration[] | null {
  if (changes.length === 0 || changes.length > MOST_PASSAGES) return null;
  const alterations: Alteration[] = [];
  let text = old;
  for (const { start, end, words } of changes) {
    const shift = text.length - old.length;
    const [head, tail] = [text.slice(0, start + shift), text.slice(end + shift)];
    const alteration = singleOut(text, head, words, tail);
    if (!alteration) return null;
    alterations.push(alteration);
    text = head + words + tail;
  }
  return alterations;
}

/** Quotes as few of the words on either side as make the place the only one, and give exactly the new text. */
function singleOut(text: string, head: string, words: string, tail: string): Alteration | null {
  const before = head.slice(-400).match(/\S+\s*/g) ?? [];
  const after = tail.slice(0, 400).match(/\s*\S+/g) ?? [];
  const old = text.slice(head.length, text.length - tail.length);
  for (let context = 0; context <= MOST_CONTEXT; context++) {
    for (const left of new Set([context, 0, Math.ceil(context / 2)])) {
      const [lead, trail] = [left ? before.slice(-left).join("") : "", after.slice(0, context - left).join("")];
      const [find, fresh] = [(lead + old + trail).trim(), (lead + words + trail).trim()];
      const spans = findPassages(text, find, "words");
      if (spans.length === 1 && replaceSpans(text, spans, fresh) === head + words + tail) {
        return { kind: "replace", find, unit: "words", count: 1, text: fresh };
      }
    }
  }
  return null;
}
