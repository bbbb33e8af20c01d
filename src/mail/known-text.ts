import { LRUCache } from "lru-cache";
import type { Background } from "./line.ts";

/** Far more than a real reply needs. Past it, everything is taken for the Speaker's, which casts nothing. */
const MOST_SEARCHES = 5000;
const CONTEXT = 14;
const END = "$";
/** How far from the end of the last match a quote may go on, past a ballot that was filled in or a line that was cut. */
const NEARBY = 400;

/** The Speaker's text part has `[-old-]` and `[+new+]` where its HTML has `<del>` and `<ins>`. */
const DIFF_MARK = /\[(?=[-+])/g;

/** Letters, digits and opening brackets only, so that wrapping, quote marks and emphasis make no difference. */
export function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(DIFF_MARK, "")
    .replace(/[^\p{L}\p{N}[]+/gu, "");
}

/** A squashed line, and the squashed text on either side of it. */
export interface KnownPassage {
  before: string;
  line: string;
  after: string;
}

interface Corpus {
  text: string;
  /** The texts again, one by one. */
  each: Squashed[];
}

interface Squashed {
  text: string;
  lines: Set<string>;
}

/** What the Speaker is known to have sent. Nothing is fetched or prepared until a question needs it. */
export class KnownText {
  readonly #background: Background;
  #proposals: Corpus | undefined;
  #sent: Corpus | undefined;
  #texts: { number: number; text: string }[] | undefined;
  #searches = 0;
  /** Where the last search ended. A quote is in the order of its source, so it is followed from there, not searched for. */
  #place = { text: "", at: 0 };

  constructor(background: Background) {
    this.#background = background;
  }

  has(squashed: string): boolean {
    const from = Math.max(0, this.#place.at - NEARBY);
    const near = this.#place.text.slice(from, this.#place.at + NEARBY + squashed.length).indexOf(squashed);
    if (near >= 0) {
      this.#place.at = from + near;
      return true;
    }
    return (
      ++this.#searches > MOST_SEARCHES ||
      this.#some(({ text }) => {
        const at = text.indexOf(squashed);
        if (at >= 0) this.#place = { text, at };
        return at >= 0;
      })
    );
  }

  /** Whether any one text has these words so many times. */
  hasTimes(squashed: string, times: number): boolean {
    const hasEnough = ({ text }: { text: string }): boolean => text.split(squashed, times + 1).length > times;
    return ++this.#searches > MOST_SEARCHES || this.#some(({ each }) => each.some(hasEnough));
  }

  /** With `beside`, only a text that also has those words counts. */
  hasWholeLine(squashed: string, beside = ""): boolean {
    const hasBeside = (text: string): boolean => !beside || ++this.#searches > MOST_SEARCHES || text.includes(beside);
    return this.#some(({ each }) => each.some(({ text, lines }) => lines.has(squashed) && hasBeside(text)));
  }

  /** Whether the line carries on from the text before it just as it does in something that the Speaker sent. */
  continues({ before, line, after }: KnownPassage): boolean {
    const start = before.slice(-CONTEXT) + line;
    if (!before || !this.has(start)) return false;
    if (line.length > 2 * CONTEXT || this.hasWholeLine(line) || this.has(start + END)) return true;
    return after !== "" && this.has(start + after.slice(0, CONTEXT));
  }

  /** Whether the Speaker sent the line next to either of its neighbours. */
  touches({ before, line, after }: KnownPassage): boolean {
    return (
      (before !== "" && this.has(before.slice(-CONTEXT) + line)) ||
      (after !== "" && this.has(line + after.slice(0, CONTEXT)))
    );
  }

  /** The proposals whose text holds these words. */
  proposalsWith(squashed: string): number[] {
    this.#texts ??= this.#background.proposals.map(({ number, text }) => ({
      number,
      text: squashedTexts.memo(text).text,
    }));
    const found =
      ++this.#searches > MOST_SEARCHES ? this.#texts : this.#texts.filter(({ text }) => text.includes(squashed));
    return found.map(({ number }) => number);
  }

  #some(test: (corpus: Corpus) => boolean): boolean {
    this.#proposals ??= toCorpus(
      this.#background.proposals.flatMap(({ number, title, type, text }) => [
        `Proposal ${number} - ${title} ${type ? `[${type}]` : ""}\n${text}`,
        `${number} [ ] ${title}`,
      ]),
    );
    if (test(this.#proposals)) return true;
    this.#sent ??= toCorpus([...this.#background.sentTexts()]);
    return test(this.#sent);
  }
}

function toCorpus(texts: readonly string[]): Corpus {
  const each = texts.map((text) => squashedTexts.memo(text));
  return { text: each.map(({ text }) => text).join(""), each };
}

/** A week's replies are all compared with the same few texts. */
const squashedTexts = new LRUCache<string, Squashed>({
  maxSize: 1_000_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod(text) {
    const lines = [...text.split("\n").map(comparable), END];
    return { text: lines.join(""), lines: new Set(lines) };
  },
});
