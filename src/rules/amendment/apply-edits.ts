import { maskDoubleBrackets } from "../../text/spans.ts";
import { hasWords } from "../../text/words.ts";
import { checkMarks } from "../marks/mark-check.ts";
import type { TakenBy } from "../marks/phrase-overlap.ts";
import type { Alteration, Applied, Edit, RuleChange } from "../plan.ts";
import type { Rule, Wording } from "../rule.ts";
import { excerpt, giveUp, unlessDoubted } from "./doubt.ts";
import { findPassages, replaceSpans, spansOverlap } from "./passages.ts";

const LONGEST_RULE = 100_000;
const UNOPENED_MARK = /\b\w{1,20}:[^[\]:]{1,400}\]\]/;

/** Whole or not at all: on a doubt there are no changes. A close gives no `takenBy`, since the vote is over. */
export function applyEdits(edits: readonly Edit[], rules: readonly Rule[], takenBy?: TakenBy): Applied {
  return unlessDoubted<Applied>(
    () => {
      const copy = new WorkingCopy(rules);
      for (const edit of edits) copy.apply(edit);
      return { ok: true, changes: copy.finish(takenBy) };
    },
    (doubt) => ({ ok: false, doubt }),
  );
}

/** The ids of the rules whose whole text the edits replace or repeal. */
export function overrides(edits: readonly Edit[]): number[] {
  return [...new Set(edits.flatMap((edit) => (edit.kind === "reword" || edit.kind === "repeal" ? [edit.rule] : [])))];
}

/** Whether it undoes a proposal or re-enacts a rule, so that holdings which had ended return as they were. */
export function goesBack({ edits }: { edits: readonly Edit[] }): boolean {
  return edits.some(({ kind, undoes }) => kind === "re-enact" || undoes !== undefined);
}

/** The ruleset part of the way through a proposal. Planning and applying share it, so they cannot disagree. */
export class WorkingCopy {
  readonly edits: Edit[] = [];
  private readonly entries: RuleChange[];
  private readonly changed = new Set<RuleChange>();

  constructor(rules: readonly Rule[]) {
    this.entries = rules.map((rule) => {
      const { number, title, text, immutable } = rule;
      return { before: rule, after: { number, title, text, immutable } };
    });
  }

  get inForce(): { before: Rule | null; after: Wording }[] {
    return this.entries.flatMap(({ before, after }) => (after ? [{ before, after }] : []));
  }

  get wordings(): Wording[] {
    return this.entries.flatMap(({ after }) => after ?? []);
  }

  has(number: string): boolean {
    return this.entries.some(({ after }) => after?.number === number);
  }

  apply(edit: Edit): void {
    const isNew = edit.kind === "enact" || edit.kind === "re-enact";
    const wanted = isNew ? edit.number : edit.kind === "renumber" ? edit.to : null;
    if (wanted !== null && this.has(wanted)) giveUp({ reason: "number-taken", rule: wanted });
    if (edit.kind === "re-enact" && this.entries.some(({ before, revives }) => (before?.id ?? revives) === edit.rule)) {
      giveUp({ reason: "still-in-force", rule: edit.was });
    }
    if (isNew) {
      const entry = {
        before: null,
        after: { number: edit.number, title: edit.title, text: edit.text, immutable: false },
        ...(edit.kind === "re-enact" && { revives: edit.rule }),
      };
      this.entries.push(entry);
      this.changed.add(entry);
    } else {
      const entry = this.entries.find(({ before }) => isEditOf(edit, before));
      if (!entry?.after) giveUp({ reason: edit.rule < 0 ? "no-such-rule" : "repealed", rule: edit.number });
      entry.after = altered(entry.after, edit);
      this.changed.add(entry);
    }
    this.edits.push(edit);
  }

  /** `rule` is as it was before the proposal, since an edit gives the number by which the voters knew it. */
  alter({ id, number }: Rule, alteration: Alteration): void {
    this.apply({ rule: id, number, ...alteration });
  }

  finish(takenBy?: TakenBy): RuleChange[] {
    for (const { before, after } of this.changed) {
      if (after && after.text !== before?.text) checkText(after);
    }
    if ([...this.changed].some(({ after }) => after?.text.includes("[["))) {
      const found = this.entries.flatMap(({ before }) => before ?? []);
      const [faulty] = checkMarks(this.wordings, found, takenBy);
      if (faulty) giveUp({ reason: "bad-mark", mark: excerpt(faulty.written), problem: faulty.problem });
    }
    return [...this.changed];
  }
}

export function isEditOf(edit: { rule: number; number: string }, rule: Rule | null): boolean {
  return edit.rule < 0 ? rule?.number === edit.number : rule?.id === edit.rule;
}

function altered(rule: Wording, edit: Alteration): Wording | null {
  if (edit.kind === "transmute") return { ...rule, immutable: edit.immutable };
  // A rule that the same proposal made immutable may still take a new number.
  if (edit.kind === "renumber") return { ...rule, number: edit.to };
  if (rule.immutable) giveUp({ reason: "immutable", rule: rule.number });
  switch (edit.kind) {
    case "repeal":
      return null;
    case "rename":
      return { ...rule, title: edit.title };
    case "reword":
      return { ...rule, text: edit.text };
    case "append":
      return { ...rule, text: rule.text.trimEnd() + edit.text };
    case "replace": {
      const spans = findPassages(rule.text, edit.find, edit.unit);
      if (spans.length !== edit.count || spansOverlap(spans)) {
        giveUp({ reason: "text-changed", rule: rule.number, text: excerpt(edit.find) });
      }
      checkLength(rule.text.length + edit.count * (edit.text.length - edit.find.length));
      return { ...rule, text: replaceSpans(rule.text, spans, edit.text) };
    }
  }
}

export function checkLength(length: number): void {
  if (length > LONGEST_RULE) giveUp({ reason: "too-long", limit: LONGEST_RULE });
}

function checkText({ number, text }: Wording): void {
  if (!hasWords(text)) giveUp({ reason: "emptied", rule: number });
  checkLength(text.length);
  const unopened = UNOPENED_MARK.exec(maskDoubleBrackets(text));
  if (unopened) giveUp({ reason: "bad-mark", mark: excerpt(unopened[0]), problem: { reason: "malformed" } });
}
