import { Corpus } from "./corpus.ts";
import type { Background } from "./line.ts";

/** How many letters of a line's neighbours are compared with it. */
export const CONTEXT = 14;
/** Stands after the last word of each text. */
const END = "$";
/** In characters. Older letters are left out, since a forger can make those as long as they like. */
const MOST_SENT = 2_000_000;
/**
 * In characters, and far more than a real reply needs. Past it, every line is taken to be the Speaker's, so that none
 * casts a vote.
 */
const MOST_SEARCHED = 100_000_000;

/** The Speaker's text part has `[-old-]` and `[+new+]` where its HTML has `<del>` and `<ins>`. */
const DIFF_MARK = /\[(?=[-+])/g;

/** Letters, digits and opening brackets only, so that wrapping, quote marks and emphasis make no difference. */
export function comparable(text: string): string {
  return comparableLines(text).replaceAll("\n", "");
}

function comparableLines(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(DIFF_MARK, "")
    .replace(/[^\p{L}\p{N}[\n]+/gu, "");
}

/** A line and up to `CONTEXT` letters on either side of it, all made comparable. */
export interface KnownPassage {
  before: string;
  line: string;
  after: string;
}

/** Some texts, made ready to be searched. */
interface Searchable {
  texts: { text: Corpus; lines: ReadonlySet<string> }[];
  /** The texts again, joined up. */
  all: Corpus;
}

/** What the Speaker is known to have sent. It is asked in comparable words, and prepares a text only when that is needed. */
export class KnownText {
  readonly #background: Background;
  readonly #titles: ReadonlyMap<number, string>;
  readonly #effort = { left: MOST_SEARCHED };
  #listings: Searchable | undefined;
  #letters: Searchable | undefined;
  #proposals: { number: number; text: Corpus }[] | undefined;

  constructor(background: Background) {
    this.#background = background;
    this.#titles = new Map(background.proposals.map(({ number, title }) => [number, comparable(title)]));
  }

  /** It is empty for a proposal that the game has forgotten. */
  titleOf(proposal: number): string {
    return this.#titles.get(proposal) ?? "";
  }

  /**
   * Whether words could be a proposal's title, which may be cut short by wrapping or followed by its type. Any words
   * fit a proposal that the game has forgotten.
   */
  fitsTitle(proposal: number, words: string): boolean {
    const title = this.titleOf(proposal);
    return title.startsWith(words) || words.startsWith(title);
  }

  has(words: string): boolean {
    return this.#anywhere(({ all }) => all.has(words));
  }

  /** Whether any one text has these words so many times. */
  hasTimes(words: string, times: number): boolean {
    return this.#anywhere(({ texts }) => texts.some(({ text }) => text.hasTimes(words, times)));
  }

  /** With `beside`, only a text that also has those words counts. */
  hasWholeLine(words: string, beside = ""): boolean {
    return this.#anywhere(({ texts }) => texts.some(({ text, lines }) => lines.has(words) && text.has(beside)));
  }

  /** Whether the line carries on from the text before it just as it does in something that the Speaker sent. */
  continues({ before, line, after }: KnownPassage): boolean {
    const start = before + line;
    if (!before || !this.has(start)) return false;
    if (line.length > 2 * CONTEXT || this.hasWholeLine(line) || this.has(start + END)) return true;
    return after !== "" && this.has(start + after);
  }

  /** Whether the Speaker sent the line next to either of its neighbours. */
  touches({ before, line, after }: KnownPassage): boolean {
    return (before !== "" && this.has(before + line)) || (after !== "" && this.has(line + after));
  }

  /** The proposals whose text holds these words. */
  proposalsWith(words: string): number[] {
    this.#proposals ??= this.#background.proposals.map(({ number, text }) => ({
      number,
      text: new Corpus(comparable(text), this.#effort),
    }));
    return this.#proposals.filter(({ text }) => text.has(words)).map(({ number }) => number);
  }

  /** Most quoted lines are a proposal's, and for those the sender's letters need not be fetched. */
  #anywhere(isIn: (searchable: Searchable) => boolean): boolean {
    this.#listings ??= this.#searchable(listingsOf(this.#background));
    if (isIn(this.#listings)) return true;
    this.#letters ??= this.#searchable(lettersOf(this.#background));
    return isIn(this.#letters);
  }

  #searchable(written: Iterable<string>): Searchable {
    const texts = Array.from(written, (each) => {
      const lines = comparableLines(each).split("\n");
      return { text: new Corpus(lines.join("") + END, this.#effort), lines: new Set(lines) };
    });
    return { texts, all: new Corpus(texts.map(({ text }) => text.text).join(""), this.#effort) };
  }
}

/** Each proposal as a list of proposals shows it, and its line in the ballot. */
function listingsOf({ proposals }: Background): string[] {
  return proposals.flatMap(({ number, title, type, text }) => [
    `Proposal ${number} - ${title} ${type ? `[${type}]` : ""}\n${text}`,
    `${number} [ ] ${title}`,
  ]);
}

function* lettersOf({ sentTexts }: Background): Iterable<string> {
  let room = MOST_SENT;
  for (const letter of sentTexts()) {
    yield letter.slice(0, room);
    room -= letter.length;
    if (room <= 0) return;
  }
}
