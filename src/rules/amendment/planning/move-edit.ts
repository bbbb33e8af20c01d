import { shifted, slice, trimmed } from "../../../text/spans.ts";
import type { Alteration } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { PartMove } from "../instruction.ts";
import { PARAGRAPH_GAP, replaceSpans } from "../passages.ts";
import { type EditedRule, locate } from "./locate.ts";
import { replacementAt } from "./replacement.ts";

/** Moves paragraphs or sentences within a rule. Both places are counted before anything has moved. */
export function moveEdit(rule: EditedRule, { from, to, side }: PartMove): Alteration {
  const { text, guesses } = rule;
  const [source, destination] = [locate(rule, from), locate(rule, to)];
  const [[moved], [beside]] = [source.spans, destination.spans];
  const words = slice(text, moved);
  const doubt = { reason: "unclear-join", text: excerpt(words) } as const;
  const isBefore = side === "before" || side === "start";
  const at = trimmed(text, beside)[isBefore ? "start" : "end"];
  const isBeside = side === "before" || side === "after";
  const fits = isBeside ? source.unit === destination.unit : source.unit === "sentence" || to.parts.length === 0;
  if (!fits || source.unit === "words" || (at >= moved.start && at <= moved.end)) giveUp(doubt);
  if (side === "somewhere") guesses.make({ kind: "at-the-end", text: words }, doubt);

  const gap = source.unit === "paragraph" ? PARAGRAPH_GAP : " ";
  const added = isBefore ? words + gap : gap + words;
  const shift = at < moved.start ? added.length : 0;
  const both = text.slice(0, at) + added + text.slice(at);
  const fresh = replaceSpans(both, [shifted(moved, shift)], "");
  return replacementAt(text, trimmed(text), fresh.trim(), "paragraph");
}
