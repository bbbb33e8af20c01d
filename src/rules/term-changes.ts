import type { RuleChange } from "./plan.ts";
import type { Wording } from "./rule.ts";
import { TERM_NAMES, type TermName, termOf } from "./term-table.ts";
import { governing, type Stated, shadowed, type Terms } from "./terms.ts";
import { unmatched } from "./unmatched.ts";

/** Each kind has its wording in `templates/phrases/warning.yaml`. */
export type TermChange =
  | { kind: "term-changed" | "term-stated" | "term-reverts"; term: TermName; from: string; to: string }
  | { kind: "term-added" | "term-dropped"; term: TermName; value: string }
  | { kind: "term-shadowed"; term: TermName; value: string; rule: string | null; by: string | null };

export function rulesAfter(rules: readonly (Wording & { id: number })[], changes: readonly RuleChange[]): Wording[] {
  const changed = new Set(changes.map(({ before }) => before?.id));
  return [...rules.filter((rule) => !changed.has(rule.id)), ...changes.flatMap(({ after }) => after ?? [])];
}

export function compareTerms(before: Terms, after: Terms): TermChange[] {
  return TERM_NAMES.flatMap((term) => (termOf(term).addsUp ? compareAll : compareGoverning)(term, before, after));
}

function compareGoverning(term: TermName, before: Terms, after: Terms): TermChange[] {
  const [from, to] = [governing(before, term), governing(after, term)];
  const changes: TermChange[] = [];
  const values = { term, from: from.value, to: to.value };
  if (from.rule === null && to.rule !== null) changes.push({ kind: "term-stated", ...values });
  else if (from.rule !== null && to.rule === null) changes.push({ kind: "term-reverts", ...values });
  else if (valueKey(from) !== valueKey(to)) changes.push({ kind: "term-changed", ...values });
  for (const { value, rule } of unmatched(shadowed(after, term), shadowed(before, term), valueKey)) {
    changes.push({ kind: "term-shadowed", term, value, rule, by: to.rule });
  }
  return changes;
}

function compareAll(term: TermName, before: Terms, after: Terms): TermChange[] {
  const dropped = unmatched(before[term] ?? [], after[term] ?? [], valueKey);
  const added = unmatched(after[term] ?? [], before[term] ?? [], valueKey);
  if (dropped.length === 1 && added.length === 1 && dropped[0] && added[0]) {
    return [{ kind: "term-changed", term, from: dropped[0].value, to: added[0].value }];
  }
  return [
    ...dropped.map(({ value }): TermChange => ({ kind: "term-dropped", term, value })),
    ...added.map(({ value }): TermChange => ({ kind: "term-added", term, value })),
  ];
}

function valueKey({ value }: Stated): string {
  return value.toLowerCase();
}
