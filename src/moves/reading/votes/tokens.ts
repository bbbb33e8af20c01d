import { groupBy } from "../../../text/group-by.ts";
import { tidy } from "../tidy.ts";

export interface VoteToken {
  /** In lower case. */
  text: string;
  kind: "number" | "word" | "mark";
  /** Whether it was written in capitals. */
  shouted: boolean;
  /** Whether no space comes before it. */
  glued: boolean;
  written: string;
}

const SIGNED_VOTE = String.raw`(?<![\p{L}\p{N}-])[+-][01](?![\p{L}\p{N}])|\+1(?!\d)`;
const DOTTED_NUMBER = String.raw`\d+(?:[.:]\d+)+`;
const PREFIXED_NUMBER = String.raw`(?<!\p{L})[pP](?=\d)`;
const NUMBER = String.raw`\d+(?!\d|st\b|nd\b|rd\b|th\b)`;
const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}']*`;
const MARK = String.raw`\.{2,}|[-=]+>|-+|\S`;
const TOKEN = new RegExp([SIGNED_VOTE, DOTTED_NUMBER, PREFIXED_NUMBER, NUMBER, WORD, MARK].join("|"), "gu");

/** Emphasis, quotation marks and struck-out words are dropped. */
export function voteTokens(text: string): VoteToken[] {
  const visible = tidy(text)
    .replace(/~~[^~]*(?:~~|$)/g, " ")
    .replace(/[*_"`]|(?<![\p{L}\p{N}])'|'(?![\p{L}\p{N}])/gu, " ");
  return Array.from(visible.matchAll(TOKEN), ({ 0: written, index }) => {
    const text = written.toLowerCase();
    const kind = /^\d{1,9}$/.test(text) ? "number" : /^[\p{L}\p{N}]|^[+-][01]$/u.test(text) ? "word" : "mark";
    const shouted = written !== text && written === written.toUpperCase();
    return { text, kind, written, shouted, glued: index > 0 && visible[index - 1] !== " " };
  });
}

/** A place in a line's tokens. */
export class TokenCursor {
  readonly tokens: VoteToken[];
  at: number;

  constructor(tokens: VoteToken[], at = 0) {
    this.tokens = tokens;
    this.at = at;
  }

  get next(): VoteToken | undefined {
    return this.tokens[this.at];
  }

  get rest(): VoteToken[] {
    return this.tokens.slice(this.at);
  }

  /** The text of a token, counted from the next one, so that -1 is the one just taken. It is empty beyond the line. */
  textAt(offset: number): string {
    return this.tokens[this.at + offset]?.text ?? "";
  }

  /** Runs a reader, and goes back to where it began if the result is null or false. */
  attempt<T>(read: () => T): T {
    const start = this.at;
    const result = read();
    if (result === null || result === false) this.at = start;
    return result;
  }

  /** Moves past the next token if it is this one. */
  takeToken(text: string): boolean {
    const isNext = this.textAt(0) === text;
    if (isNext) this.at++;
    return isNext;
  }

  /** Moves past the next token if the table has it, and gives what it means. */
  takeMeaning<T>(table: ReadonlyMap<string, T>): T | null {
    const meaning = table.get(this.textAt(0));
    if (meaning !== undefined) this.at++;
    return meaning ?? null;
  }

  /** Moves past the first of these phrases that comes next. */
  take(phrases: Phrases): boolean {
    const found = phrases
      .get(this.textAt(0))
      ?.find((words) => words.every((word, offset) => this.textAt(offset) === word));
    this.at += found?.length ?? 0;
    return found !== undefined;
  }

  skip(phrases: Phrases): void {
    while (this.take(phrases));
  }

  /** Moves past these words, whatever marks stand between them. */
  takeWords(words: readonly string[]): boolean {
    let at = this.at;
    for (const word of words) {
      for (let marks = 0; marks < 4 && this.tokens[at]?.kind === "mark"; marks++) at++;
      if (this.tokens[at++]?.text !== word) return false;
    }
    this.at = at;
    return words.length > 0;
  }
}

/** Phrases by their first token, longest first. */
export type Phrases = ReadonlyMap<string, string[][]>;

export function phrases(...list: string[]): Phrases {
  const longestFirst = list.map((phrase) => phrase.split(" ")).sort((a, b) => b.length - a.length);
  return groupBy(longestFirst, ([first = ""]) => first);
}

export function wordsIn(text: string): string[] {
  return voteTokens(text).flatMap((token) => (token.kind === "mark" ? [] : [token.text]));
}

/** Tokens in lower case, with one space between each and the next, for a pattern to match. */
export function spaced(tokens: readonly VoteToken[]): string {
  return tokens.map(({ text }) => text).join(" ");
}

/** Tokens as they were written. */
export function textOf(tokens: readonly VoteToken[]): string {
  return tokens.map(({ glued, written }) => (glued ? written : ` ${written}`)).join("");
}
