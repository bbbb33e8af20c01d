import { nearest } from "../../text/typos.ts";
import type { GameAction } from "./actions.ts";
import { readAmount } from "./held.ts";
import { bareLine, type Matching, sameWord, slotValue, withinTries } from "./match.ts";
import { type Phrase, printPhrase, type Slot, slotsOf } from "./phrase.ts";
import { wordKey } from "./values.ts";

/** What a line that has an action's parts, but not its form, is likely to mean. */
export interface Reworded {
  /** One for each time that the action would be taken, as its phrase has it. */
  lines: string[];
  /** The words after the last that belongs to the action. */
  rest: string;
}

export interface Rewording extends Matching {
  /** How much the sender has of the holding with this name, for "all my Shells". */
  held(name: string): number | null;
}

/** What one of the things joined by "and" says: "2 Shells to Bo", or just "Flo". */
interface Conjunct {
  filled: Map<Slot, string>;
  times: number;
}

/** They are in too many sentences to show that a phrase was meant. */
export const SMALL_WORD = /^(?:an?|the|to|from|for|of|in|on|at|with|my|by|and|'s)$/i;
const IDIOM = String.raw`(?:all (?:of )?(?:my|the)|from (?:myself|me)|I (?:own|have))\b`;
const FIGURE = String.raw`\d[\d,.]*\d`;
/** A stop within a word is part of it, and one at its end is not. */
const PLAIN_WORD = String.raw`[^\s,;()]*[^\s,;().!]`;
const WORD = new RegExp([IDIOM, FIGURE, PLAIN_WORD, String.raw`\S`].join("|"), "gi");
/** These add nothing to what is done. */
const IDLE_WORD = /^(?:each|both|more|back|further|from (?:myself|me)|I (?:own|have))$/i;
const LEADS_IN = /^(?:I'll|will|shall|now|therefore|further|instead) /i;
const EVERYTHING = /^(?:all\b|every$)/i;
const [MOST_WORDS, MOST_TIMES] = [40, 10];

/** "Give Bo 3 Shells", "pay all my Shells to Bo", "give 2 Shells each to Bo and Flo" and "buy 2 Hats". */
export function rewordAction(line: string, actions: readonly GameAction[], shared: Rewording): Reworded | null {
  const text = bareLine(line)?.replace(LEADS_IN, "");
  if (!text) return null;
  const words = [...text.matchAll(WORD)].slice(0, MOST_WORDS);
  const verb = words[0]?.[0] ?? "";
  const hasVerb = ({ phrase: [first] }: GameAction): boolean => first?.is === "word" && isLike(verb, first.text);
  const own = actions.filter(hasVerb);
  const mayBeVerb = /^\p{L}+(?<!ed|s)$/u.test(verb) && !SMALL_WORD.test(verb) && shared.findPlayer(verb) === null;
  // With another verb, only what is handed to somebody is sure enough to have been meant.
  const alike = mayBeVerb ? actions.filter((action) => !own.includes(action) && isHandingOver(action.phrase, own)) : [];
  return withinTries<Reworded | null>(shared, null, ({ effort }) => {
    const readings = [...own, ...alike].flatMap(({ phrase }) => readAs(phrase, words, { ...shared, effort }) ?? []);
    const [fullest] = readings.sort((a, b) => b.end - a.end);
    return fullest ? { lines: fullest.lines, rest: text.slice(fullest.end) } : null;
  });
}

export function isLike(word: string, wanted: string): boolean {
  return (
    sameWord(word, wanted) ||
    (wanted.length > 3 && word[0]?.toLowerCase() === wanted[0]?.toLowerCase() && nearest(word, [wanted]) !== undefined)
  );
}

function isHandingOver(phrase: Phrase, withOwnVerb: readonly GameAction[]): boolean {
  const hasTo = phrase.some((part) => part.is === "word" && wordKey(part.text) === "to");
  return hasTo && withOwnVerb.length === 0 && slotsOf(phrase).some(({ is }) => is === "amount") && phrase.length >= 5;
}

/** Goes through the words for as long as each is accounted for, and gives the last reading that was whole. */
function readAs(
  phrase: Phrase,
  words: RegExpExecArray[],
  matching: Rewording,
): { lines: string[]; end: number } | null {
  const slots = slotsOf(phrase);
  // Out of order, two slots of one sort cannot be told apart, and nothing shows where free words end.
  if (slots.some(({ is }) => is === "words") || new Set(slots.map(({ is }) => is)).size < slots.length) return null;
  const fixed = phrase.slice(1).flatMap((part) => (part.is === "word" ? [part.text] : []));
  const missing = new Set(fixed.filter((word) => !SMALL_WORD.test(word)));
  const mayHaveTo = !fixed.some((word) => /^(?:from|for|on|at|with|by)$/i.test(word));
  const mayBeSkipped = (word: string): boolean =>
    fixed.some((each) => sameWord(each, word)) || /^(?:an?|the|of|my)$/i.test(word) || (mayHaveTo && word === "to");
  const amount = slots.find(({ is }) => is === "amount");
  const isAboutOneThing = phrase[1]?.is === "thing" || fixed.some((each) => /^an?$/i.test(each));
  const first: Conjunct = { filled: new Map(), times: 1 };
  const conjuncts = [first];
  let whole: ReturnType<typeof readAs> = null;

  for (let at = 1; at < words.length; at++) {
    const word = words[at]?.[0] ?? "";
    const current = conjuncts.at(-1) ?? first;
    const ahead = (length: number): string =>
      words
        .slice(at, at + length)
        .map(([each]) => each)
        .join(" ");
    matching.effort.spend(1 + slots.length);
    const known = fixed.find((each) => !SMALL_WORD.test(each) && isLike(word, each));
    // In "pay a fee of 6 Coins", the article is the phrase's and no amount.
    const isArticle = amount !== undefined && /^an?$/i.test(word) && fixed.some((each) => sameWord(each, word));
    if (isArticle) continue;
    const unfilled = slots.filter((slot) => !current.filled.has(slot));
    const filler = known ? null : fillerAt(ahead, unfilled, matching);
    const count = word.toLowerCase() === "another" ? 1 : readAmount(word);
    if (known || IDLE_WORD.test(word)) missing.delete(known ?? word);
    else if (filler) {
      current.filled.set(filler.slot, filler.text);
      at += filler.length - 1;
    } else if (amount && !current.filled.has(amount) && (count === 1 || EVERYTHING.test(word))) {
      const much = count ?? matching.held(words[at + 1]?.[0] ?? "");
      if (!much || much < 1) return null;
      current.filled.set(amount, String(much));
    } else if (!amount && count && count <= MOST_TIMES && isAboutOneThing) {
      current.times = count;
      continue;
    } else if (/^(?:and|&|,)$/i.test(word)) {
      if (current.filled.size > 0) conjuncts.push({ filled: new Map(), times: 1 });
      continue;
    } else if (mayBeSkipped(word)) continue;
    else break;

    const lines = missing.size === 0 ? linesOf(asSpelt(phrase, words), conjuncts) : null;
    const last = words[at];
    if (lines && last) whole = { lines, end: last.index + last[0].length };
  }
  return whole;
}

function fillerAt(
  ahead: (length: number) => string,
  slots: Slot[],
  matching: Matching,
): { slot: Slot; text: string; length: number } | null {
  for (const length of [4, 3, 2, 1]) {
    const written = ahead(length);
    if (written.split(" ").length < length) continue;
    for (const slot of slots) {
      const held = slotValue(slot, written, matching);
      if (held) return { slot, text: held.kind === "player" ? written : String(held.value), length };
    }
  }
  return null;
}

/** The phrase with the sender's own singular, so that "1 Shell" is not read back as "1 Shells". */
function asSpelt(phrase: Phrase, words: RegExpExecArray[]): Phrase {
  const singular = words.find((_, at) => /^(?:1|one|an?|another)$/i.test(words[at - 1]?.[0] ?? ""))?.[0] ?? "";
  return phrase.map((part, at) =>
    part.is === "word" && at > 0 && sameWord(part.text, singular) ? { ...part, text: singular } : part,
  );
}

/** Each conjunct takes what it leaves unsaid from the one before it, or else from one after. */
function linesOf(phrase: Phrase, conjuncts: Conjunct[]): string[] | null {
  const said = conjuncts.filter(({ filled }, at) => at === 0 || filled.size > 0);
  const isWhole = slotsOf(phrase).every((slot) => said.some(({ filled }) => filled.has(slot)));
  if (!isWhole) return null;
  return said.flatMap(({ times }, at) => {
    const sources = [...said.slice(0, at + 1).reverse(), ...said.slice(at + 1)];
    const line = printPhrase(phrase, (slot) => sources.find(({ filled }) => filled.has(slot))?.filled.get(slot) ?? "");
    return Array.from({ length: times }, () => line.replace(/ a (?=[AEIO])/, " an "));
  });
}
