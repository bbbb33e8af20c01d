import { LIST_ITEM, startsWithItem } from "../../../text/lists.ts";
import { matchAt } from "../../../text/patterns.ts";
import { endsSentence, introduces, STOP } from "../../../text/sentences.ts";
import { type Span, slice } from "../../../text/spans.ts";
import { hasRows } from "../../../text/tables.ts";
import { squash } from "../../marks/find-marks.ts";
import type { Guess } from "../../plan.ts";
import { excerpt } from "../doubt.ts";
import { type Bounds, plainText, type Text } from "../instruction.ts";
import { MASKED_MARK, maskMarks, paragraphs, replaceSpans, sentences } from "../passages.ts";
import { WRAPPED_LINE } from "../words.ts";
import type { ScanContext, Scanner } from "./scanner.ts";
import { PLACEHOLDER, QUOTED, TO_THE_MODERATOR, taskIn } from "./signs.ts";
import * as signs from "./text-signs.ts";
import { AUTHOR_SPEAKS, isTalk, voiceOf } from "./voice.ts";

// Raises doubts about whether all of a text is meant for the rule. It never decides where a text ends, which delimiters
// alone do. The more clearly a text is delimited, the fewer of these checks apply.

/**
 * What stands before a text. After an instruction, its first paragraph is surely rule text. After nothing, or after a
 * comment that could itself have been the text, that paragraph is checked like any other.
 */
type Lead = "instruction" | "nothing" | "comment";

/** A stretch of a text that may not be meant for the rule, with what it probably is, if that can be told. */
interface Aside extends Span {
  reason: "aside" | "condition" | "text-or-instruction";
  likely?: Guess["kind"];
}

type Sign = readonly [reason: Aside["reason"], pattern: RegExp];

const UNREADY: Sign[] = [
  ["aside", TO_THE_MODERATOR],
  ["aside", PLACEHOLDER],
  ["aside", signs.ELLIPSIS],
];
const UNDELIMITED: Sign[] = [
  ...UNREADY,
  ["condition", signs.CONDITION],
  ["aside", signs.UNFINISHED],
  ["aside", signs.ANNOTATION],
];
const SIGNS: Record<Bounds, Sign[]> = {
  exact: [],
  quoted: UNREADY,
  indented: UNDELIMITED,
  braced: UNDELIMITED,
  running: [...UNDELIMITED, ["aside", signs.LONE_FENCE], ["text-or-instruction", signs.FURTHER_INSTRUCTION]],
};

const HAS_MARK = new RegExp(MASKED_MARK);
const IN_BRACKETS = /^\*? ?[[(](?<inside>[\s\S]*)[\])]\.?$/;
const SHORT_FINISHED_LINE = new RegExp(String.raw`(?:^|\n)[^\n]{0,${WRAPPED_LINE}}${STOP}\n[ \t]*$`);
const BETWEEN_CLAUSES = new RegExp(String.raw`(?:${STOP}|;)\s+`, "g");
const INNER_STOP = new RegExp(String.raw`${STOP}\s`);
const PLAIN_SENTENCE = new RegExp(String.raw`^["“]?\p{Lu}[^:|]*${STOP}$`, "u");

/** A text, with any doubt whether all of it is meant for a rule. Where guessing is allowed, asides are left out. */
export function textOf({ context }: Scanner, written: string, bounds: Bounds, lead: Lead = "instruction"): Text {
  const asides = bounds === "exact" ? [] : new AsideFinder(written, bounds, lead, context).find();
  const blocking = asides.find(({ likely }) => !likely) ?? (context.guesses.areAllowed ? undefined : asides[0]);
  if (blocking) return plainText(written, bounds, { reason: blocking.reason, text: excerpt(slice(written, blocking)) });
  for (const { likely: kind = "remark", ...span } of asides) {
    const text = slice(written, span);
    context.guesses.made.push({ kind, text: kind === "task" ? (taskIn(withoutBrackets(text)) ?? text) : text });
  }
  const dropped = asides.filter(({ likely }) => likely !== "rule-text");
  const words = replaceSpans(written, dropped, "");
  const isUnpaired = bounds === "running" && (maskMarks(words).match(/["“”]/g)?.length ?? 0) % 2 === 1;
  return plainText(words, bounds, isUnpaired ? { reason: "unclosed-quotation", text: excerpt(words) } : null);
}

function withoutBrackets(paragraph: string): string {
  return IN_BRACKETS.exec(paragraph)?.groups?.inside?.trim() ?? paragraph;
}

class AsideFinder {
  private readonly text: string;
  private readonly bounds: Bounds;
  private readonly lead: Lead;
  private readonly context: ScanContext;
  private readonly paragraphs: Span[];

  constructor(written: string, bounds: Bounds, lead: Lead, context: ScanContext) {
    const masked = maskMarks(written);
    // In indented text, a quotation is the rule's own, whatever it says.
    this.text = bounds === "indented" ? masked.replace(QUOTED, (found) => "X".repeat(found.length)) : masked;
    [this.bounds, this.lead, this.context] = [bounds, lead, context];
    this.paragraphs = paragraphs(written);
  }

  /** It works upwards, since the paragraph above a closing remark must itself read as law. */
  find(): Aside[] {
    const asides: Aside[] = [];
    let isLast = true;
    for (const [nth, span] of [...this.paragraphs.entries()].reverse()) {
      const aside: Aside | null =
        this.signIn(span, nth) ?? this.wholeParagraph(span, nth, isLast) ?? this.tailOf(span, isLast);
      if (aside) asides.push(aside);
      isLast &&= aside?.start === span.start && aside.likely !== "rule-text";
    }
    return asides.reverse();
  }

  /** Empty where there is none. */
  private paragraph(nth: number): string {
    const span = this.paragraphs[nth];
    return span ? slice(this.text, span) : "";
  }

  private signIn(span: Span, nth: number): Aside | null {
    const paragraph = slice(this.text, span);
    const isForModerator = TO_THE_MODERATOR.test(paragraph) && !PLACEHOLDER.test(paragraph);
    const standsAlone = IN_BRACKETS.test(paragraph) || (nth > 0 && sentences(paragraph).length === 1);
    if (isForModerator && standsAlone) return { ...span, reason: "aside", likely: "task" };
    for (const [reason, sign] of SIGNS[this.bounds]) {
      const found = sign.exec(paragraph);
      if (found) return { start: span.start + found.index, end: span.end, reason };
    }
    const stops = this.bounds === "running" ? [...paragraph.matchAll(BETWEEN_CLAUSES)] : [];
    const starts = stops.map(({ 0: stop, index }) => index + stop.length);
    const order = starts.find((start) => matchAt(this.context.opening, paragraph, start));
    return order ? { start: span.start + order, end: span.end, reason: "text-or-instruction" } : null;
  }

  /** Nothing but its place says that a later paragraph is rule text, so it must also read like rule text. */
  private wholeParagraph(span: Span, nth: number, isLast: boolean): Aside | null {
    const { bounds, text } = this;
    const paragraph = slice(text, span);
    if (bounds === "braced" && isTalk(paragraph)) return { ...span, reason: "aside" };
    if (bounds === "quoted" || bounds === "braced") return null;
    const caption = bounds === "running" && this.isCaption(nth) ? ({ ...span, reason: "aside" } as const) : null;
    const isSetIn = bounds === "indented" && /[ \t]/.test(text.charAt(span.start - 1));
    if ((nth === 0 && this.lead === "instruction") || isSetIn || this.isLaidOut(nth)) return caption;
    const previous = nth > 0 || this.lead === "comment" ? this.paragraph(nth - 1) : null;
    const aside = this.judge(span, previous, isLast && nth > 0);
    const isOnlyText = this.paragraphs.length === 1;
    return aside && isOnlyText ? { ...span, reason: aside.reason } : (aside ?? caption);
  }

  /** The sentences at the end of a paragraph that are talk, or that have a line of their own and are no law. */
  private tailOf(span: Span, isLast: boolean): Aside | null {
    if (this.bounds === "quoted") return null;
    const paragraph = slice(this.text, span);
    for (const [nth, { start }] of sentences(paragraph).entries()) {
      const [above, rest] = [paragraph.slice(0, start), { start: span.start + start, end: span.end }];
      const isOwnLine = SHORT_FINISHED_LINE.test(above.slice(-80));
      const isFinalExclamation = nth > 0 && paragraph.endsWith("!") && !INNER_STOP.test(slice(this.text, rest));
      const isJudged =
        this.bounds === "running" && (isOwnLine || isFinalExclamation) && !startsWithItem(slice(this.text, rest));
      const aside = isJudged ? this.judge(rest, above.trim(), isLast) : null;
      if (aside) return aside;
    }
    const speaks = AUTHOR_SPEAKS.exec(paragraph);
    if (!speaks) return null;
    const start = sentences(paragraph).findLast((sentence) => sentence.start <= speaks.index)?.start ?? 0;
    const rest = { start: span.start + start, end: span.end };
    return (start > 0 && isLast && this.judge(rest, paragraph.slice(0, start), true)) || { ...rest, reason: "aside" };
  }

  /** `previous` is the text just above, or null at the very start. Null if the words read as rule text. */
  private judge(span: Span, previous: string | null, isLast: boolean): Aside | null {
    const words = slice(this.text, span).replace(LIST_ITEM, "");
    const found = (reason: Aside["reason"], likely?: Guess["kind"]): Aside => ({
      ...span,
      reason,
      ...(isLast && likely && { likely }),
    });
    if (this.isOrder(slice(this.text, span), previous)) return found("text-or-instruction");
    if (signs.PROVISO.test(words)) return found("aside");
    if (signs.REQUEST.test(words)) return found("aside", "task");
    if (this.bounds !== "running" || !isLast || HAS_MARK.test(words)) {
      const canGo = !introduces(words) && !HAS_MARK.test(words) && (isLast || !previous);
      return isTalk(words) ? { ...span, reason: "aside", ...(canGo && { likely: "remark" }) } : null;
    }
    const voice = voiceOf(words, this.text.slice(0, span.start));
    if (voice === "law" || this.isInForce(words)) return null;
    if (voice === "order") return found("text-or-instruction");
    if (introduces(words)) return found("aside");
    return found("aside", voice === "unsure" ? "rule-text" : taskIn(withoutBrackets(words)) ? "task" : "remark");
  }

  private isOrder(passage: string, previous: string | null): boolean {
    const words = passage.replace(LIST_ITEM, "");
    if (this.bounds !== "running") return signs.COMMAND.test(words) && signs.FURTHER_INSTRUCTION.test(words);
    const resumesInstruction = endsSentence(previous ?? "") && /^\p{Ll}+\s/u.test(passage) && !isTalk(words);
    return signs.COMMAND.test(words) || resumesInstruction || (previous !== null && isOneOffAct(words, this.context));
  }

  /** A rewording often keeps a paragraph as it stands. */
  private isInForce(paragraph: string): boolean {
    const words = squash(paragraph);
    return words.length > 20 && this.context.rules.some(({ text }) => squash(text).includes(words));
  }

  /** Whether the paragraph is a table, carries on a list, or belongs to what a colon above it introduces. */
  private isLaidOut(nth: number): boolean {
    const [paragraph, previous] = [this.paragraph(nth), this.paragraph(nth - 1)];
    if (hasRows(paragraph)) return true;
    if (startsWithItem(paragraph) && (LIST_ITEM.test(previous) || this.bounds === "indented")) return true;
    if (!introduces(previous) || AUTHOR_SPEAKS.test(paragraph)) return false;
    return startsWithItem(paragraph) || !signs.COMMAND.test(paragraph);
  }

  /** A few words and a colon, such as "It used to say:", above a sentence that stands by itself and is no list. */
  private isCaption(nth: number): boolean {
    const [paragraph, below] = [this.paragraph(nth), this.paragraph(nth + 1)];
    const isSentence = PLAIN_SENTENCE.test(below) && !LIST_ITEM.test(below);
    const completesVerb = /\b(?:are|is|may|must|shall|can|not|follows|following|example|e\.g\.|if|then)\b/i;
    return isSentence && /^(?:\S+ ){0,3}\S+:-?$/.test(paragraph) && !completesVerb.test(paragraph);
  }
}

/** Rules speak of players in general, so a paragraph about one of them is more likely something to be done once. */
export function isOneOffAct(paragraph: string, { players }: ScanContext): boolean {
  const words = ` ${paragraph.slice(0, 200).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const isSentence = words.trim().split(" ").length > 3;
  return (
    / hereby /.test(words) ||
    (isSentence && !isTalk(paragraph) && players.some(({ name }) => words.includes(` ${name} `)))
  );
}
