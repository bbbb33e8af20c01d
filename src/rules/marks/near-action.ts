import type { GameAction } from "./actions.ts";
import { bareLine, fillings, type Matching, sameWord, slotValue, startingLike, withinTries } from "./match.ts";
import { type Slot, slotsOf } from "./phrase.ts";
import { isLike, SMALL_WORD } from "./reworded-action.ts";

/** A line that is no action, but was plainly meant as one. */
export interface NearAction {
  action: GameAction;
  /** The slot that the line fills with what it cannot take. */
  misfilled: { slot: Slot; written: string } | null;
}

const MOST_EXTRA_WORDS = 3;
/** "a sword" or "the Old Mop". */
const LIKE_A_THING = /^(?:an? \S+|(?:(?:an?|the) )?\p{Lu}\S*(?: \p{Lu}\S*){0,2})$/u;

export function nearAction(line: string, actions: readonly GameAction[], shared: Matching): NearAction | null {
  const text = bareLine(line);
  if (!text || text.endsWith("?")) return null;
  return withinTries<NearAction | null>(shared, null, (matching) => {
    for (const action of startingLike(text, actions)) {
      const misfilled = misfilledSlot(text, action, matching);
      if (misfilled) return { action, misfilled };
    }
    const words = text.split(/[ ,]+|(?=['’]s\b)/);
    const clues = actions.map((action) => cluesTo(action, words, matching));
    const action = actions[clues.indexOf(Math.max(1, ...clues))];
    return action ? { action, misfilled: null } : null;
  });
}

/** The phrase's own words are all there, in order. */
function misfilledSlot(text: string, action: GameAction, matching: Matching): NearAction["misfilled"] {
  // After one word alone anything may follow, as in "back in five minutes".
  const isBare = action.phrase.filter((part) => part.is === "word").length === 1;
  const isShort = (slot: Slot, written: string): boolean => {
    if (slot.is === "amount") return isBare ? /^\W?\d\S*$/.test(written) : !written.includes(" ");
    if (slot.is === "words") return true;
    if ((slot.is === "thing" || slot.is === "choice") && LIKE_A_THING.test(written)) return true;
    const name = slot.is === "player" ? written : written.replace(/^(?:an?|the) /i, "");
    const isLikeProse = isBare && /(?:^| )\p{Ll}/u.test(name);
    const isLikeThing = slot.is === "thing" && matching.resemblesThing(slot.kind, name);
    return name.split(" ").length <= 3 && (isLikeThing || !isLikeProse);
  };
  const read = (slot: Slot, written: string): { written: string; fits: boolean } | null => {
    const fits = slotValue(slot, written, matching) !== null;
    return fits || isShort(slot, written) ? { written, fits } : null;
  };
  const [filled] = fillings(text, action.phrase, matching.effort, read);
  const slot = slotsOf(action.phrase).find(({ key }) => filled?.[key]?.fits === false);
  return slot ? { slot, written: filled?.[slot.key]?.written ?? "" } : null;
}

/** How many of a phrase's parts a short line has, if it has the verb and half of the others. Otherwise 0. */
function cluesTo({ phrase }: GameAction, [first = "", ...rest]: readonly string[], matching: Matching): number {
  const [verb = "", ...nouns] = phrase.flatMap((part) =>
    part.is === "word" && !SMALL_WORD.test(part.text) ? [part.text] : [],
  );
  const slots = slotsOf(phrase);
  const said = rest.filter((word) => !SMALL_WORD.test(word));
  if (!isLike(first, verb) || said.length > phrase.length + slots.length + MOST_EXTRA_WORDS) return 0;
  if (rest.length === 0) return sameWord(first, verb) ? 1 : 0;
  matching.effort.spend(rest.length * phrase.length);
  const clues =
    nouns.filter((noun) => said.some((word) => isLike(word, noun))).length +
    slots.filter((slot) => slot.is !== "words" && said.some((word) => slotValue(slot, word, matching))).length;
  return 2 * clues >= Math.max(1, nouns.length + slots.length) && said.length - clues <= MOST_EXTRA_WORDS
    ? clues + 1
    : 0;
}
