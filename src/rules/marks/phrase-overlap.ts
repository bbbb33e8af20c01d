import type { Phrase, PhrasePart } from "./phrase.ts";
import { samePlural, wordKey } from "./values.ts";

/**
 * Says which command a line of this phrase could be taken for, or null as the command for a vote. Only `moves/` knows
 * their grammar, so it is passed in.
 */
export type TakenBy = (phrase: Phrase) => { command: string | null } | null;

/** One word of a line, or any word of a kind. */
type Atom = { word: string } | "amount" | "player" | "words";

/** A place in a phrase, with the places that can follow it. One with none is its end. */
interface Position {
  atom: Atom | null;
  next: Position[];
}

/** The positions at which a line of this phrase can begin. */
export function startsOf(phrase: Phrase): Position[] {
  const chain = (text: string, next: Position[]): Position[] =>
    text.split(" ").reduceRight((after, word): Position[] => [{ atom: { word: wordKey(word) }, next: after }], next);
  const before = (next: Position[], part: PhrasePart): Position[] => {
    if (part.is === "word") return chain(part.text, next);
    if (part.is === "choice") return part.choices.flatMap((choice) => chain(choice, next));
    const position: Position = {
      atom: part.is === "thing" ? "player" : part.is === "proposal" ? "amount" : part.is,
      next,
    };
    if (part.is === "words") position.next = [...next, position];
    return [position];
  };
  return phrase.reduceRight(before, [{ atom: null, next: [] }]);
}

function agree(a: Atom, b: Atom): boolean {
  if (a === b || a === "words" || b === "words") return true;
  if (typeof a !== "string" && typeof b !== "string") return samePlural(a.word, b.word);
  return [a, b].includes("amount") && [a, b].some((atom) => typeof atom !== "string" && /^\d+$/.test(atom.word));
}

/**
 * Whether one line could fit both phrases, given that no player is called by one of their words. Two long lists have
 * many pairs to try, so a caller that needs no sure answer can give `effort`, and gets "no" when that runs out.
 */
export function phrasesOverlap(
  left: Position[],
  right: Position[],
  effort = { left: Number.POSITIVE_INFINITY },
): boolean {
  const tried = new Map<Position[], Set<Position[]>>();
  const goOn = (these: Position[], those: Position[]): boolean => {
    const partners = tried.get(these) ?? new Set();
    if (partners.has(those)) return false;
    tried.set(these, partners.add(those));
    effort.left -= these.length * those.length;
    const meet = (a: Position, b: Position): boolean =>
      a.atom && b.atom ? agree(a.atom, b.atom) && goOn(a.next, b.next) : a.atom === b.atom;
    return effort.left > 0 && these.some((a) => those.some((b) => meet(a, b)));
  };
  return goOn(left, right);
}
