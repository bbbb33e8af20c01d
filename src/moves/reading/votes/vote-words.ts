import type { Choice } from "../../../game/ballot.ts";
import type { ReadingContext } from "../../statement.ts";
import { phrases, type VoteToken, wordsIn } from "./tokens.ts";

const list = (words: string): string[] => words.split(", ");

const pairs = (firsts: string, seconds: string): string[] =>
  list(firsts).flatMap((first) => list(seconds).map((second) => `${first} ${second}`));

const SYNONYMS: Record<Choice, string[]> = {
  FOR: list("for, aye, yes, yea, +1"),
  AGAINST: list("against, nay, no, -1"),
  PASS: list("pass, abstain, abstention, present"),
};

export const CHOICES: ReadonlyMap<string, Choice> = new Map(
  (["FOR", "AGAINST", "PASS"] as const).flatMap((choice) => SYNONYMS[choice].map((word) => [word, choice] as const)),
);

/** Matches any one word of `CHOICES`, as part of a pattern that ignores case. It has no group of its own. */
export const VOTE_WORD = `(?:${[...CHOICES.keys()].map((word) => word.replace("+", "\\+")).join("|")})`;

export function choiceOf(word: string): Choice | null {
  return CHOICES.get(word.toLowerCase()) ?? null;
}

/** Words that answer many things besides a ballot. */
export const EVERYDAY_CHOICES = new Set(list("yes, no, present"));

export const EMPHASIS = phrases(...list("strongly, firmly, definitely, very much, emphatically, reluctantly, weakly"));
export const IN_FAVOUR = phrases("in favour", "in favor");
export const I_PASS = phrases(
  "i pass",
  ...pairs("i, i hereby, i'll, i will, i shall, i'd like to, i would like to, i wish to", "abstain"),
);
export const ENDORSE = phrases("endorse", "endorses", "endorsing");
/** Word's bullets are letters in a symbol font. */
const WORD_BULLETS = list("\uf0b7, \uf0a7, \uf0d8, \uf0fc, ø, ü");
export const BULLETS = phrases(
  ...list("-, --, +, •, ·, ◦, ▪, ‣, ●, ○, ■, –, §, ➢, ➤, ►, ✓, ->, -->, =>, →"),
  ...WORD_BULLETS,
);
export const OPENERS = phrases(
  ...list("and, also, so, ok, okay, oh, actually, sorry, finally, correction, update, ps, please, mine, votes, ballot"),
  ...list("my votes, my votes are, my ballot, make that, then, but, :"),
  ...list(
    "this week, for this week, p . s ., p . s, hmm, actually no, ignore that, changed my mind, speaker, mr speaker",
  ),
  ...list(
    "scratch that, no wait, wait, oops, edit, i mean, i meant, on second thought, on second thoughts, on reflection",
  ),
  ",",
);
export const I_VOTE = phrases(
  ...pairs(
    "i, i hereby, i now, i also, i therefore, i'll, i will, i shall, i'd like to, i would like to, i wish to, i want to, i'm going to, i am going to",
    "vote, cast, cast my vote, cast a vote, cast a vote of, change my vote, change my votes, change this vote, switch my vote",
  ),
  ...pairs("i'm, i am", "voting, changing my vote, switching my vote"),
  ...list("put me down as, change my vote, switch my vote, changing my vote, my vote is, record my vote, count me as"),
);
const PROPOSAL = "proposal, motion, referendum";
/** The proposal that is quoted or named beside the vote. */
export const THIS_ONE = phrases(
  "it",
  "this",
  "that",
  "the above",
  ...pairs("this, that, the above, the", `one, ${PROPOSAL}`),
  ...pairs("the", PROPOSAL).flatMap((words) => [`${words} above`, `${words} below`]),
);
export const VOTE = phrases(...list("vote, voting, my vote, change"));
export const NUMBER_PREFIXES = phrases(
  ...list("#, p, p ., p -, prop, prop ., proposal, proposals, motion, motions, referendum, number, nr, nr ., both"),
);
export const PREPOSITIONS = phrases("on", "to", "of", "re", "from");
export const RANGE = phrases("-", "--", "..", "...", "to", "through", "thru", "~");
export const AND = phrases(",", "and", "&", "+", "/", ", and");
const QUANTIFIERS =
  "all, all the, all of the, all these, all of these, all those, each, each of the, each of these, every";
export const ALL = phrases(
  ...list("all, everything, all of them, them all, each of them, all of these, all these, each of these, the lot"),
  ...pairs(QUANTIFIERS, "proposal, proposals, open proposal, open proposals, current proposals, listed proposals"),
  ...list("all proposals this week, all this week's proposals, all of this week's proposals"),
);
export const ALL_ABOVE = phrases(
  ...pairs(QUANTIFIERS, "above, above proposals, proposal above, proposals above, proposals listed above"),
  "everything above",
);
export const THE_REST = phrases(
  ...list("the rest, rest, all the rest, all others, all the others, the others, others, everything else, all else"),
  ...list("all other proposals, the other proposals"),
);
export const EXCEPT = phrases(...list("except, except for, except on, but, but not, apart from, other than"));
/** What may stand between a number and its vote. */
export const LINKS = phrases(
  ...list(":, -, --, ---, =, ->, =>, -->, →, ⇒, ➔, ., .., ..., ), (, [, |, /, vote, is a, gets a, which is"),
  ",",
);
/** What may stand between two votes. */
export const SEPARATORS = phrases(",", ";", ".", "and", "but", "&", "/", "|", "-", "--");

/** A game's proposals and players, as the words that a line must match. */
export interface Vocabulary {
  titles: ReadonlyMap<number, string[]>;
  /** The players, the offices and "the author", longest first. */
  endorsable: () => { name: string; words: string[] }[];
}

export function vocabularyOf({ open, players, offices }: ReadingContext): Vocabulary {
  const named = (name: string, written: string) => ({ name, words: wordsIn(written) });
  let endorsable: ReturnType<Vocabulary["endorsable"]> | undefined;
  return {
    titles: new Map(open.map(({ number, title }) => [number, wordsIn(title)])),
    endorsable: () =>
      (endorsable ??= [
        ...players.map((name) => named(name, name)),
        ...[...offices, "author"].flatMap((name) =>
          [name, `the ${name}`].map((written) => named(`the ${name}`, written)),
        ),
        ...list("its author, the proposer").map((written) => named("the author", written)),
      ].sort((a, b) => b.words.length - a.words.length)),
  };
}

/** Whether it is a choice in capitals, which nobody writes by chance. */
export function isShoutedChoice({ shouted, text }: VoteToken): boolean {
  return shouted && CHOICES.has(text);
}

export function isOpen(token: VoteToken, { titles }: Vocabulary): boolean {
  return token.kind === "number" && titles.has(Number(token.text));
}

/** A number to show in the form that would work. */
export function example({ titles }: Vocabulary): number {
  return titles.keys().next().value ?? 101;
}
