import type { Recognised } from "../recognised.ts";
import type { ReadingContext } from "../statement.ts";
import { LONGEST_LINE } from "./tidy.ts";
import { readVoteLine } from "./votes/read-vote.ts";
import type { VoteLine } from "./votes/vote-line.ts";
import type { Vocabulary } from "./votes/vote-words.ts";

/** The most that is tried in one mail, since anyone can send one and all other mail waits while it is read. */
const MOST_TRIED = { sentences: 10_000, characters: 1_000_000 };

interface Found {
  command?: Recognised | null;
  vote?: VoteLine;
}

export class TooMuchToRead extends Error {}

/**
 * Says what one line or sentence of a mail would be if it stood alone. Each is asked about several times, as itself and
 * as a neighbour, so the answers are kept until the mail has been read.
 */
export class LineReader {
  readonly #recognise: ReadingContext["recognise"];
  readonly #vocabulary: Vocabulary;
  readonly #tried = new Map<string, Found>();
  #characters = 0;

  constructor(recognise: ReadingContext["recognise"], vocabulary: Vocabulary) {
    this.#recognise = recognise;
    this.#vocabulary = vocabulary;
  }

  command(text: string): Recognised | null {
    if (text.length > LONGEST_LINE * 5) return null;
    const found = this.#foundIn(text);
    if (found.command === undefined) found.command = this.#recognise(text);
    return found.command;
  }

  vote(text: string): VoteLine {
    const found = this.#foundIn(text.slice(0, LONGEST_LINE));
    found.vote ??= readVoteLine(text, this.#vocabulary);
    return found.vote;
  }

  #foundIn(text: string): Found {
    const known = this.#tried.get(text);
    if (known) return known;
    this.#characters += text.length;
    if (this.#tried.size >= MOST_TRIED.sentences || this.#characters > MOST_TRIED.characters) throw new TooMuchToRead();
    const found = {};
    this.#tried.set(text, found);
    return found;
  }
}
