/** V8 searches in linear time only for up to 250 characters, so longer words are looked for piece by piece. */
const LONGEST_PIECE = 200;
/** A search begins this far before the last match ended, since a line is asked about with the words before it. */
const LOOK_BACK = 250;
/** The filter holds every run of this many letters. Words with a run that it lacks are absent, and need no search. */
const RUN = 8;

/**
 * A text that is searched many times. All the searches for one mail share a limit on the characters that they may look
 * at. Once that is reached, every search claims a match.
 */
export class Corpus {
  readonly text: string;
  readonly #effort: { left: number };
  /** Where the last match ended. A quote is in the order of its source, so the next is most often close by. */
  #place = 0;
  /** A Bloom filter with one hash, of all the runs in the text. It is made when a search first fails. */
  #runs: Uint8Array | undefined;

  constructor(text: string, effort: { left: number }) {
    this.text = text;
    this.#effort = effort;
  }

  has(words: string): boolean {
    for (let start = 0; start < words.length; start += LONGEST_PIECE) {
      const end = Math.min(words.length, start + LONGEST_PIECE);
      if (!this.#hasPiece(words.slice(Math.max(0, end - LONGEST_PIECE), end))) return false;
    }
    return true;
  }

  hasTimes(words: string, times: number): boolean {
    return !this.#spend(this.text.length) || this.text.split(words, times + 1).length > times;
  }

  #hasPiece(piece: string): boolean {
    if (!this.#spend(piece.length)) return true;
    if (this.#runs && !mayHave(this.#runs, piece)) return false;
    const from = Math.max(0, this.#place - LOOK_BACK);
    const onward = this.text.indexOf(piece, from);
    const at = onward >= 0 ? onward : this.text.slice(0, from + piece.length).indexOf(piece);
    this.#spend(onward >= 0 ? onward - from : this.text.length);
    if (at >= 0) this.#place = at + piece.length;
    else this.#runs ??= runsIn(this.text);
    return at >= 0;
  }

  #spend(characters: number): boolean {
    this.#effort.left -= characters;
    return this.#effort.left >= 0;
  }
}

function runsIn(text: string): Uint8Array {
  const runs = new Uint8Array(4 * text.length + 1);
  for (let at = 0; at + RUN <= text.length; at++) runs[hashAt(text, at) % runs.length] = 1;
  return runs;
}

function mayHave(runs: Uint8Array, piece: string): boolean {
  for (let at = 0; at + RUN <= piece.length; at++) if (!runs[hashAt(piece, at) % runs.length]) return false;
  return true;
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + RUN; at++) hash = (Math.imul(hash, 131) + text.charCodeAt(at)) | 0;
  return hash >>> 1;
}
