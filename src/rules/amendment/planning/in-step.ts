import { BULLET } from "../../../text/lists.ts";
import { STOP } from "../../../text/sentences.ts";
import { type Span, slice } from "../../../text/spans.ts";
import { type Drift, driftsBetween } from "../../agreement/drift.ts";
import { MarkedText } from "../../agreement/repetition.ts";
import { findMarks, type Mark, squash } from "../../marks/find-marks.ts";
import { readsTable } from "../../marks/mark-names.ts";
import type { Edit } from "../../plan.ts";
import type { Rule } from "../../rule.ts";
import { hasOneValue, isTermName } from "../../term-table.ts";
import type { WorkingCopy } from "../apply-edits.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import { PARAGRAPH_GAP, replaceSpans } from "../passages.ts";
import type { Existing } from "./find-rule.ts";
import { editInto } from "./replacement.ts";

const ENDS_IN_PROSE = new RegExp(String.raw`(?:^|\n)(?!${BULLET}|\+)[^\n|]+${STOP}\s*$`);

/**
 * Gives up where the proposal's edits would part a rule's words from its marks. Where guessing is allowed, it adds the
 * edits that keep them together.
 */
export function keepInStep(copy: WorkingCopy, { before: rule, after }: Existing, guesses: Guesses): void {
  const { number } = rule;
  const amended = after.text;
  let text = amended;

  const lost = lostMarks(copy, rule, text);
  const [first] = lost.map((mark) => excerpt(slice(rule.text, mark)));
  if (first) {
    guesses.make({ kind: "marks-kept", text: first }, { reason: "marks-dropped", rule: number, mark: first });
    text = withMarksKept(lost, rule.text, text);
  }

  const original = withValuesAsWords(rule.text, lost);
  const staleMarks = (): Drift[] =>
    driftsBetween(original, text).filter(
      ({ kind, mend }) => kind === "mark-left-behind" && (mend || lost.length === 0),
    );
  const found = staleMarks();
  let mendsLeft = found.length;
  // Each mend moves the marks after it, so they are found afresh.
  for (let [drift] = found; drift; [drift] = staleMarks()) {
    const doubt = { reason: "mark-left-behind", rule: number, mark: excerpt(drift.mark), text: drift.words } as const;
    if (!drift.mend || mendsLeft-- === 0) giveUp(doubt);
    guesses.make({ kind: "mark-changed", text: drift.mend.text }, doubt);
    text = replaceSpans(text, [drift.mend], drift.mend.text);
  }

  if (text === amended) return;
  const added = text.startsWith(amended.trimEnd()) && text.slice(amended.trimEnd().length);
  copy.alter(rule, added ? { kind: "append", text: added } : editInto(amended, text));
}

/** The marks that plain words have replaced. A mark that was only deleted, or moved to another rule, does not count. */
function lostMarks(copy: WorkingCopy, rule: Rule, text: string): Mark[] {
  const all = findMarks(rule.text);
  // If the rule has as many marks as before, the author has written others in their place.
  if (findMarks(text).length >= all.length) return [];
  const overwritten = copy.edits.flatMap((edit) => overwrittenBy(edit, rule));
  const standing = copy.inForce.flatMap(({ before, after }) =>
    before?.text === after.text ? [] : findMarks(after.text),
  );
  const isSame = (mark: Mark, other: Mark): boolean =>
    mark.name === other.name && (mark.value === other.value || (isTermName(mark.name) && hasOneValue(mark.name)));
  return all.filter(
    (mark) => overwritten.some((each) => isSame(mark, each)) && !standing.some((each) => isSame(mark, each)),
  );
}

function overwrittenBy(edit: Edit, rule: Rule): Mark[] {
  if ((edit.kind !== "reword" && edit.kind !== "replace") || edit.rule !== rule.id) return [];
  if (findMarks(edit.text).length > 0) return [];
  if (edit.kind === "reword") return findMarks(rule.text);
  const letters = (words: string): string => words.replace(/[^\p{L}\p{N}]/gu, "");
  return letters(new MarkedText(edit.find).prose).includes(letters(edit.text)) ? [] : findMarks(edit.find);
}

/** A table's mark must stand above its table. The others go at the end. */
function withMarksKept(lost: Mark[], oldText: string, text: string): string {
  const join = (marks: Mark[]): string => marks.map((mark) => squash(slice(oldText, mark))).join(" ");
  const [above, below] = [join(lost.filter(readsTable)), join(lost.filter((mark) => !readsTable(mark)))];
  if (above) return [above, text, below].filter(Boolean).join(PARAGRAPH_GAP);
  const endsInProse = ENDS_IN_PROSE.test(text.slice(-400));
  return text.trimEnd() + (endsInProse ? " " : PARAGRAPH_GAP) + below;
}

/** "Up to [[proposal limit: 3]] Proposals" says 3 in its words as well, so new words with another figure change it. */
function withValuesAsWords(text: string, lost: readonly Span[]): string {
  if (lost.length === 0) return text;
  const inline = new MarkedText(text).marks.filter(
    ({ isInline, start }) => isInline && lost.some((mark) => mark.start === start),
  );
  return inline.reduceRight((all, { start, value }) => `${all.slice(0, start)}${value} ${all.slice(start)}`, text);
}
