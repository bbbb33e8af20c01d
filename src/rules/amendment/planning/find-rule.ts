import { nearest } from "../../../text/typos.ts";
import type { Doubt } from "../../plan.ts";
import type { Rule, Wording } from "../../rule.ts";
import type { WorkingCopy } from "../apply-edits.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import type { Reference } from "../instruction.ts";
import { describes, refersTo } from "../titles.ts";

/** A rule that was in force before the proposal, as it was then and as the instructions so far have left it. */
export interface Existing {
  before: Rule;
  after: Wording;
}

/** The rule that an instruction names. It gives up if there is none, or if the number and the title disagree. */
export function findRule({ number, title }: Reference, copy: WorkingCopy, guesses: Guesses): Existing {
  const isTitled = (rule: Wording): boolean => refersTo({ number: null, title }, rule);
  const [found, another] = copy.inForce.filter(({ after }) => refersTo({ number, title }, after));
  if (number === null && (!found || another)) giveUp({ reason: "unknown-title", text: excerpt(title ?? "") });
  if (!found) giveUp({ reason: "no-such-rule", rule: number ?? "" });
  const { before, after } = found;
  if (!before) giveUp({ reason: "new-rule", rule: after.number });
  if (title !== null && before.title && !isTitled(before) && !isTitled(after)) {
    const doubt: Doubt = { reason: "wrong-title", rule: after.number, written: excerpt(title), title: before.title };
    // A title that is nearly this rule's, and not another's, is probably a slip.
    const isSlip = nearest(title, [before.title]) || describes(title, before.title) || describes(before.title, title);
    if (!isSlip || copy.wordings.some(isTitled)) giveUp(doubt);
    guesses.make({ kind: "by-number", text: title }, doubt);
  }
  return { before, after };
}
