import { indexPast, matchAt, oneOf, phrase } from "../../../text/patterns.ts";
import { hasStop, STOPS } from "../../../text/sentences.ts";
import type { Doubt } from "../../plan.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import { VERB } from "../words.ts";
import { closingQuote, LABELLED, maskFinishedMarks, pairs, withoutComments } from "./delimiters.ts";
import { EXACT_MARK } from "./exact-text.ts";
import { headingAt } from "./headings.ts";
import { isRider, stopsShort } from "./riders.ts";

// The first pass over a proposal. It goes by delimiters alone, and knows no rule and no instruction.

/** Stands in an outline for a whole enclosure, so that nothing inside one can be read as an instruction. */
export const ENCLOSED = "\ufffc";

/** A stretch between delimiters. It is text where an instruction wants text, and `aside` is never text. */
export interface Enclosure {
  kind: "exact" | "fence" | "braces" | "brackets" | "aside";
  /** With its delimiters. */
  written: string;
  inside: string;
  /** Whether its opening delimiter ends a line, which is how text is set out and seldom how a comment is. */
  isBlock: boolean;
  isMidSentence: boolean;
}

/** Gives up on an enclosure that could be either text or a remark. */
export function unclearEnclosure({ kind, written }: Enclosure): never {
  return giveUp({ reason: kind === "braces" ? "braces" : "aside", text: excerpt(written) });
}

export interface Outline {
  /** The proposal without its comments, and with `ENCLOSED` for each enclosure. */
  text: string;
  /** By position in `text`. */
  enclosures: Map<number, Enclosure>;
  doubt: Doubt | null;
}

const NEARBY = 120;
const DELIMITER = /"""|["“„«{}[]|\/\*|```|<{2,3}|(?<=^|\n)[ \t]*(?<fence>([-=~*_/#+])\2{2,})(?=\n)/g;
const WANTING_WORD = oneOf(
  "with|to|by|from|for|after|before|as|thus|reads?|reading|follows|following|full|whole|entirety",
  `is|are|of|text|paragraphs?|sentences?|words?|items?|${VERB}`,
);
const WANTS_TEXT = phrase(String.raw`(?::-?|\s[-–—]|\.\.\.|…|\b${WANTING_WORD},?)\s*$`, "i");
const SENTENCE_UNDER_WAY = /(?:[\p{L}\p{N},(]|\s["“'‘])[ \t]*\n?[ \t]*$/u;
const PARAGRAPH_GOES_ON = /[ \t]*\n?[ \t]*\S/y;
const AFTER_FINISHED_LINE = String.raw`(?:^|\n\n|[${STOPS}:"”'’)\]}${ENCLOSED}]\n)[ \t]*$`;
const AFTER_INDENTED_LINE = String.raw`(?:^|\n)[ \t]+\S.*\n$`;
const STARTS_PASSAGE = new RegExp(oneOf(AFTER_FINISHED_LINE, AFTER_INDENTED_LINE));
const AT_LINE_START = /(?:^|\n)[ \t]*$/;
const ENDS_LINE = /\.?(?=\n|$)/y;
const AFTER_FENCE = phrase(String.raw`$|\n\n|\n[ \t]*(?:[[{]|with|to|and|by|in rule|${VERB})`);

export function outlineOf(written: string, guesses: Guesses): Outline {
  return new Outliner(withLastCommentClosed(withPlainSpacing(written), guesses)).run();
}

const UNCLOSED_COMMENT = /(?<=\n\n)\{(?!\n)(?:(?!\n\n)[^{}])+$|\{\n(?:(?!\S\n\n)[^{}])+$/;

/** A brace that opens the last paragraph, and is never closed, probably closes at the end. */
function withLastCommentClosed(text: string, guesses: Guesses): string {
  const [comment] = (guesses.areAllowed && UNCLOSED_COMMENT.exec(text)) || [];
  if (!comment) return text;
  guesses.made.push({ kind: "closed-comment", text: comment });
  return comment.startsWith("{\n") ? `${text}\n}` : `${text}}`;
}

class Outliner {
  private readonly text: string;
  private readonly masked: string;
  private readonly closers: Map<number, number>;
  /** Delimiters that have been looked for in vain, and so are not in the rest of the text either. */
  private readonly exhausted = new Set<string>();
  private readonly parts: string[] = [];
  private readonly enclosures: Enclosure[] = [];
  /** The last few characters of the outline so far. */
  private tail = "";
  private at = 0;
  private doubt: Doubt | null = null;

  constructor(text: string) {
    this.text = text;
    this.masked = maskFinishedMarks(text);
    this.closers = new Map([...pairs(this.masked, /[{}]/g), ...pairs(this.masked, /[[\]]/g)]);
  }

  run(): Outline {
    const next = (): RegExpExecArray | null => matchAt(DELIMITER, this.masked, this.at);
    for (let found = next(); found; found = next()) {
      const mark = found.groups?.fence ?? found[0];
      const start = found.index + found[0].length - mark.length;
      this.copyTo(start);
      if (!this.enclose(mark, start)) this.copyTo(start + mark.length);
    }
    this.copyTo(this.text.length);
    const text = tidyLines(this.parts.join(""));
    const places = [...text.matchAll(new RegExp(ENCLOSED, "g"))].map(({ index }) => index);
    const enclosures = new Map(this.enclosures.map((enclosure, nth) => [places[nth] ?? 0, enclosure]));
    return { text, enclosures, doubt: this.doubt };
  }

  private write(part: string): void {
    this.parts.push(part);
    this.tail = (this.tail + part.slice(-NEARBY)).slice(-NEARBY);
  }

  private copyTo(end: number): void {
    this.write(this.text.slice(this.at, end));
    this.at = end;
  }

  private find(delimiter: string, from: number, text = this.masked): number | null {
    const index = this.exhausted.has(delimiter) ? -1 : text.indexOf(delimiter, from);
    if (index < 0) this.exhausted.add(delimiter);
    return index < 0 ? null : index;
  }

  /** Deals with the stretch that `mark` opens. False if it opens none. */
  private enclose(mark: string, start: number): boolean {
    const inner = start + mark.length;
    if (mark === "{" || mark === "}") return this.braces(start);
    if (mark === "[") return this.brackets(start);
    if (mark === EXACT_MARK) return this.add("exact", this.find(mark, inner, this.text), 3, 3);
    if (mark === "/*") return /(?:^|\s)$/.test(this.tail) && this.add("aside", this.find("*/", inner), 2, 2);
    if (mark.length === 1) return this.quotation(start);
    if (!WANTS_TEXT.test(this.tail)) return false;
    if (mark.startsWith("<"))
      return this.add("fence", this.find(mark.replaceAll("<", ">"), inner), mark.length, mark.length);
    if (mark !== "```") return this.fence(mark, inner);
    const language = matchAt(/`*(?:[a-z]{1,12}(?=\n))?/y, this.text, inner)?.[0] ?? "";
    const ticks = mark + language.replace(/[a-z]+/, "");
    return this.add("fence", this.find(ticks, inner + language.length), 3 + language.length, ticks.length);
  }

  /** Encloses all from here to the closing delimiter, if there is one. `opening` and `closing` are the delimiters' lengths. */
  private add(kind: Enclosure["kind"], closer: number | null, opening: number, closing: number): boolean {
    if (closer === null) return false;
    const end = closer + closing;
    const inside = this.text.slice(this.at + opening, closer);
    const isWhole = this.at === 0 && end === this.text.length && inside.endsWith("\n");
    const isBlock = inside.startsWith("\n") || (kind === "braces" && (opening > 1 || isWhole));
    this.enclosures.push({
      kind,
      written: this.text.slice(this.at, end),
      inside,
      isBlock,
      isMidSentence: this.isMidSentence(end),
    });
    this.write(ENCLOSED);
    this.at = end;
    return true;
  }

  private isMidSentence(end: number): boolean {
    const hasOwnLines = AT_LINE_START.test(this.tail) && /^\n?$/.test(this.text.charAt(end));
    const before = this.tail.slice(-1);
    const isGlued = /[^\s"”]/.test(before) && !hasStop(before) && /[^\s.]/.test(this.text.charAt(end));
    if (isGlued) return true;
    return !hasOwnLines && SENTENCE_UNDER_WAY.test(this.tail) && matchAt(PARAGRAPH_GOES_ON, this.text, end) !== null;
  }

  private braces(start: number): boolean {
    const closer = this.closers.get(start);
    if (closer === undefined) {
      const from = this.text[start] === "}" ? Math.max(0, start - 30) : start;
      this.doubt ??= { reason: "unclosed-comment", text: excerpt(this.text.slice(from, from + NEARBY)) };
      return false;
    }
    const isBlock = /^[{\n]/.test(this.text.charAt(start + 1)) || (start === 0 && closer === this.text.length - 1);
    const mayBeText = isBlock || WANTS_TEXT.test(this.tail) || this.isMidSentence(closer + 1);
    const inside = this.text.slice(start + 1, closer);
    const isPlainRemark = !mayBeText && !isRider(inside) && !stopsShort(inside);
    if (isPlainRemark || matchAt(LABELLED, this.text, start)) return this.dropComment(closer + 1);
    let depth = 1;
    while (this.text[start + depth] === "{" && this.closers.get(start + depth) === closer - depth) depth++;
    return this.add("braces", closer + 1 - depth, depth, depth);
  }

  private dropComment(end: number): boolean {
    const startsLine = AT_LINE_START.test(this.tail);
    const after = startsLine ? indexPast(/[ \t]*\n?/y, this.text, end) : end;
    // The spaces before it go too, unless they are the indent of words that follow it on its line.
    if (!startsLine || this.text[after - 1] === "\n") {
      const last = this.parts.pop() ?? "";
      const spaces = /[ \t]*$/.exec(last.slice(-NEARBY))?.[0].length ?? 0;
      this.parts.push(last.slice(0, last.length - spaces));
      this.tail = this.tail.slice(0, this.tail.length - spaces);
    }
    this.at = after;
    return true;
  }

  /** Square brackets within a sentence are part of it: games write `[Dollis Escape]` for an action. */
  private brackets(start: number): boolean {
    const closer = this.closers.get(start);
    if (closer === undefined || this.text[start + 1] === "[" || !STARTS_PASSAGE.test(this.tail)) return false;
    const stop = matchAt(ENDS_LINE, this.text, closer + 1)?.[0];
    return stop !== undefined && !headingAt(this.text, start) && this.add("brackets", closer, 1, 1 + stop.length);
  }

  /** A line with more text straight below it rules off a table, and closes nothing. */
  private fence(mark: string, inner: number): boolean {
    // People miscount the characters of a long fence, but one of the same length is the likelier partner.
    const closer = this.lineOf(`{${mark.length}}`, mark, inner) ?? this.lineOf("{3,}", mark, inner);
    if (!closer || !matchAt(AFTER_FENCE, this.text, closer.index + closer[0].length)) return false;
    return this.add("fence", closer.index, mark.length, closer[0].length);
  }

  private lineOf(count: string, mark: string, from: number): RegExpExecArray | null {
    const source = String.raw`\n[ \t]*[${mark.charAt(0)}]${count}(?=\n|$)`;
    const found = this.exhausted.has(source) ? null : matchAt(new RegExp(source, "g"), this.masked, from);
    if (!found) this.exhausted.add(source);
    return found;
  }

  /** A quotation stays in the outline as it is written, since the grammar reads titles and values in quotes too. */
  private quotation(start: number): boolean {
    if (this.exhausted.has('"') || /[\p{L}\p{N}]$/u.test(this.tail) || hasStop(this.tail.slice(-1))) return false;
    const closer = closingQuote(this.masked, start);
    if (closer === null) {
      this.exhausted.add('"');
      return false;
    }
    const { text, doubt } = withoutComments(this.text.slice(start, closer + 1));
    this.doubt ??= doubt;
    this.write(text);
    this.at = closer + 1;
    return true;
  }
}

function withPlainSpacing(written: string): string {
  const text = written.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/[\u200b\ufeff\ufffc]/g, "");
  return tidyLines(text.replace(/[^\S\n\t]/g, " "));
}

function tidyLines(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+/, "")
    .trimEnd();
}
