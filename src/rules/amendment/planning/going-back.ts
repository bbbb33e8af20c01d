import type { Alteration, Edit, PastVersion, RulesPast } from "../../plan.ts";
import type { Wording } from "../../rule.ts";
import type { WorkingCopy } from "../apply-edits.ts";
import { type Difference, differencesBetween } from "../differences.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { ReEnactment } from "../instruction.ts";
import { sameTitle } from "../titles.ts";
import { editInto } from "./replacement.ts";

/** Past this many words of difference, a text counts as changed throughout. */
const MOST_EDITS = 2_000;

export function reEnactment({ number, title, as }: ReEnactment, copy: WorkingCopy, past?: RulesPast): Edit {
  const last = past?.lastRepealed(number);
  if (!last) giveUp({ reason: copy.has(number) ? "still-in-force" : "never-repealed", rule: number });
  if (title !== null && last.title !== null && !sameTitle(title, last.title)) {
    giveUp({ reason: "wrong-title", rule: number, written: excerpt(title), title: last.title });
  }
  if (as === null && copy.has(number)) giveUp({ reason: "number-reused", rule: number });
  return { kind: "re-enact", rule: last.rule, was: number, number: as ?? number, title: last.title, text: last.text };
}

/** The edits that reverse what a proposal really did to the rules, whether the Speaker or the moderator applied it. */
export function undoing(proposal: number, copy: WorkingCopy, past?: RulesPast): Edit[] {
  if (!past) giveUp({ reason: "nothing-to-undo", proposal });
  const ids = [...new Set(past.versionsMadeBy(proposal).map(({ rule }) => rule))];
  const edits = ids.flatMap((id): Edit[] => {
    const versions = past.versionsOf(id);
    const before = versions[versions.findIndex((version) => version.proposal === proposal) - 1];
    const after = versions.findLast((version) => version.proposal === proposal);
    const now = copy.inForce.find((entry) => entry.before?.id === id)?.after;
    if (!after) return [];
    const changedSince = { reason: "changed-since", proposal, rule: (now ?? after).number } as const;
    if (after.repealed) {
      if (!before || before.repealed) return [];
      const { number, title, text } = before;
      return now ? giveUp(changedSince) : [{ kind: "re-enact", rule: id, was: number, number, title, text }];
    }
    if (!now) giveUp(changedSince);
    const alterations = reversal(before?.repealed ? undefined : before, after, now) ?? giveUp(changedSince);
    return alterations.map((alteration) => ({ rule: id, number: now.number, ...alteration }));
  });
  if (edits.length === 0) giveUp({ reason: "nothing-to-undo", proposal });
  // A rule comes back only once any other has given up its number.
  const isReturn = ({ kind }: Edit): number => Number(kind === "re-enact");
  return edits.sort((a, b) => isReturn(a) - isReturn(b)).map((edit) => ({ ...edit, undoes: proposal }));
}

/** Null where something that the proposal changed has been changed again. A later number is left as it is. */
function reversal(before: PastVersion | undefined, after: Wording, now: Wording): Alteration[] | null {
  if (!before) return now.text === after.text ? [{ kind: "repeal" }] : null;
  const changed = (field: keyof Wording): boolean => before[field] !== after[field];
  const stands = (field: keyof Wording): boolean => now[field] === after[field];
  const text = changed("text") ? withoutChange(before.text, after.text, now.text) : now.text;
  if (text === null || (["title", "immutable"] as const).some((field) => changed(field) && !stands(field))) return null;
  const others: Alteration[] = [
    ...(text === now.text ? [] : [editInto(now.text, text)]),
    ...(changed("title") ? [{ kind: "rename", title: before.title } as const] : []),
    ...(changed("number") && stands("number") ? [{ kind: "renumber", to: before.number } as const] : []),
  ];
  if (!changed("immutable")) return others;
  const transmutation = { kind: "transmute", immutable: before.immutable } as const;
  return before.immutable ? [...others, transmutation] : [transmutation, ...others];
}

/** The text as it would be now, had it never gone from `before` to `after`. */
function withoutChange(before: string, after: string, now: string): string | null {
  if (now === after) return before;
  const [back, since] = [before, now].map((text) => differencesBetween(after, text, MOST_EDITS));
  if (!back || !since || back.some((one) => since.some((other) => clash(one, other)))) return null;
  const all = [...back, ...since].sort((a, b) => a.start - b.start || a.end - b.end);
  return all.reduceRight((text, { start, end, words }) => text.slice(0, start) + words + text.slice(end), after);
}

/** Two changes clash if they touch, except that words which were added beside a stretch can stay when that goes. */
function clash(undone: Difference, later: Difference): boolean {
  return undone.words === "" && later.start === later.end
    ? undone.start < later.start && later.start < undone.end
    : undone.start <= later.end && later.start <= undone.end;
}
