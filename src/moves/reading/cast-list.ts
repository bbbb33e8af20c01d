import { lowerWords, startsWithCapital } from "../../text/words.ts";
import type { ReadingContext } from "../statement.ts";
import { USUAL_TYPES } from "./texts/proposal-heading.ts";
import { tidy } from "./tidy.ts";

/** In plain text, these stand for another player, for the sender, and for a proposal's title or type. */
export const OTHER = "§other";
export const SELF = "§self";
export const TITLE = "0";

const SMILEY = /(?<=^| )[:;]-?[()DP](?= |$)|\p{Extended_Pictographic}/gu;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Who is who in one mail. */
export class CastList {
  readonly #context: ReadingContext;
  readonly #sender: ReadonlySet<string>;
  readonly #types: ReadonlySet<string>;
  #others: ReadonlySet<string> | undefined;

  constructor(fromName: string, context: ReadingContext) {
    this.#context = context;
    this.#types = new Set([...USUAL_TYPES, ...context.types].map((type) => type.toLowerCase()));
    this.#sender = new Set(lowerWords(tidy([fromName, ...context.senderNames].join(" "))));
  }

  /** Whether the text has a word, and every word is one of the sender's names or an initial of one. */
  isSender(text: string): boolean {
    const words = lowerWords(tidy(text));
    const initials = [...this.#sender].map(([initial]) => initial).join("");
    const isInitials = (word: string): boolean =>
      word.length <= 3 && initials.includes(word) && text.includes(word.toUpperCase());
    return words.length > 0 && words.every((word) => this.#sender.has(word) || isInitials(word));
  }

  /** The text in lower case and without emphasis or struck-out words, with stand-ins for names and titles, and a full stop for a smiley. */
  plain(text: string): string {
    let plain = tidy(text)
      .replace(/~~[^~]+~~|[*_`§]/g, "")
      .replace(SMILEY, ".");
    for (const { title } of this.#context.open) if (title.length > 3) plain = plain.replaceAll(title, TITLE);
    return plain
      .replace(WORD, (word) => this.#standIn(word))
      .toLowerCase()
      .replace(/(§\w+)(?: \1)+/g, "$1")
      .trim();
  }

  /** Whether a word after the first has a capital, and is nothing that the game knows as the sender's or a proposal's. */
  namesSomebody(text: string): boolean {
    const names = text.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu) ?? [];
    const plain = this.plain(text);
    return names.some((name) => !/^(?:Week|Turn|Speaker|Proposals?)$/.test(name) && plain.includes(name.toLowerCase()));
  }

  /** A name counts only with a capital or as its player spells it, so that "will" and "may" are not taken for players. */
  #standIn(word: string): string {
    if (/^(?:I|A|The)$/.test(word)) return word;
    const lower = word.toLowerCase();
    if (startsWithCapital(word) && this.#types.has(lower.replace(/s$/, ""))) return TITLE;
    if (this.#sender.has(lower)) return startsWithCapital(word) ? SELF : word;
    this.#others ??= new Set(this.#context.players.flatMap((name) => tidy(name).match(WORD)?.slice(0, 1) ?? []));
    return this.#others.has(word) ? OTHER : word;
  }
}
