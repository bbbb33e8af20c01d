import { indexPast, matchAt } from "../../../text/patterns.ts";
import type { PlanContext } from "../../plan.ts";
import type { Rule } from "../../rule.ts";
import { excerpt } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import { maskFinishedMarks } from "./delimiters.ts";
import { ITEM_LABEL } from "./headings.ts";
import { ENCLOSED, type Enclosure, type Outline } from "./outline.ts";

const SPACES = /[ \t]*(?:\n(?!\n)[ \t]*)?/y;
const BLANKS = /\s*/y;
const EXCERPT_SOURCE = 400;

/** What reading needs to know besides the proposal. */
export interface ScanContext extends Pick<PlanContext, "rules" | "players"> {
  /** How any instruction starts, closely enough to say that the text before it has ended. */
  opening: RegExp;
  guesses: Guesses;
}

/** A position in a proposal's outline. Its patterns are sticky. */
export class Scanner {
  readonly text: string;
  /** The text with its marks blanked out. */
  readonly masked: string;
  readonly context: ScanContext;
  private readonly enclosures: Outline["enclosures"];
  at = 0;
  /** The label of the list item that the current instruction is in. */
  label: string | null = null;
  /** The indent of the line on which the current instruction starts. */
  margin = 0;

  constructor({ text, enclosures }: Outline, context: ScanContext) {
    this.text = text;
    this.masked = maskFinishedMarks(text);
    this.enclosures = enclosures;
    this.context = context;
  }

  get guesses(): Guesses {
    return this.context.guesses;
  }

  get rules(): readonly Rule[] {
    return this.context.rules;
  }

  /** Where the next thing in this paragraph starts, or else where the paragraph ends. */
  get next(): number {
    return indexPast(SPACES, this.text, this.at);
  }

  get done(): boolean {
    return this.next >= this.text.length;
  }

  get atParagraphEnd(): boolean {
    return this.done || this.text[this.next] === "\n";
  }

  get atLineEnd(): boolean {
    return this.done || this.text[this.at] === "\n";
  }

  sees(pattern: RegExp): RegExpExecArray | null {
    return matchAt(pattern, this.text, this.next);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.sees(pattern);
    if (match) this.at = match.index + match[0].length;
    return match;
  }

  /** Where the next thing after `index` starts, in whatever paragraph. */
  afterBlanks(index = this.at): number {
    return indexPast(BLANKS, this.text, index);
  }

  /** Where the words start that follow any label of a list item at `index`. */
  afterLabel(index: number): number {
    return this.afterBlanks(indexPast(ITEM_LABEL, this.text, index));
  }

  skipBlanks(): void {
    this.at = this.afterBlanks();
  }

  /** Moves past blank lines if the pattern matches after them, and says whether it does. */
  skipBlanksBefore(pattern: RegExp): boolean {
    const isThere = matchAt(pattern, this.text, this.afterBlanks()) !== null;
    if (isThere) this.skipBlanks();
    return isThere;
  }

  enclosureAt(index: number): Enclosure | undefined {
    return this.enclosures.get(index);
  }

  opensInstruction(index: number): boolean {
    return matchAt(this.context.opening, this.text, index) !== null;
  }

  /** The indent of the line that `index` is on. A tab counts as eight spaces. */
  indentAt(index: number): number {
    const line = index === 0 ? 0 : this.text.lastIndexOf("\n", index - 1) + 1;
    return (matchAt(/[ \t]*/y, this.text, line)?.[0] ?? "").replaceAll("\t", " ".repeat(8)).length;
  }

  /** Runs a reader, and goes back to where it began if the result is null or false. */
  attempt<T>(read: () => T): T {
    const { made } = this.guesses;
    const [start, guessed] = [this.at, made.length];
    const result = read();
    if (result === null || result === false) [this.at, made.length] = [start, guessed];
    return result;
  }

  /** Runs a reader again and again, until it finds nothing. */
  repeat<T>(read: () => T | null): T[] {
    const all: T[] = [];
    for (let next = this.attempt(read); next; next = this.attempt(read)) all.push(next);
    return all;
  }

  /** Whether a reader finds anything. It goes back to where it began either way. */
  peek(read: () => boolean): boolean {
    let found = false;
    this.attempt(() => {
      found = read();
      return null;
    });
    return found;
  }

  /** A stretch of the outline, with `show` for each enclosure: by default, what the author wrote. */
  restore(start: number, end: number, show = (enclosure: Enclosure, _: number): string => enclosure.written): string {
    return this.text.slice(start, end).replaceAll(ENCLOSED, (_, offset: number) => {
      const enclosure = this.enclosureAt(start + offset);
      return enclosure ? show(enclosure, start + offset) : "";
    });
  }

  /** The start of the paragraph that follows `index`, to show in a doubt. */
  excerpt(index = this.at): string {
    const start = this.afterBlanks(index);
    const [paragraph = ""] = this.text.slice(start, start + EXCERPT_SOURCE).split("\n\n", 1);
    return excerpt(this.restore(start, start + paragraph.length, ({ written }) => written.slice(0, EXCERPT_SOURCE)));
  }
}
