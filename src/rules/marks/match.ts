import { CONDITION_WORD } from "../../text/conditions.ts";
import { LEADING_BULLET } from "../../text/lists.ts";
import { ArithmeticError, Effort } from "../formula/numbers.ts";
import { LIMITS } from "../limits.ts";
import type { GameAction } from "./actions.ts";
import { squash } from "./find-marks.ts";
import { type FindPlayer, plainWords, quotedWords, readAmount } from "./held.ts";
import { type Phrase, type PhrasePart, type Slot, SPEAKING } from "./phrase.ts";
import { type Held, heldNumber, heldPlayer, heldWords, samePlural, wordKey } from "./values.ts";

/** By each slot's key. */
type Filled = Record<string, Held>;

export interface ActionMatch<Kind = GameAction> {
  action: Kind;
  /** The line, less what may be added to any phrase. */
  text: string;
  slots: Filled;
}

/** A phrase with its longest words in every slot stays under this. */
const LONGEST_LINE = 700;
/** Words that run on into a condition are not plainly the slot's, so they need quotation marks. */
const RUNS_ON = new RegExp(String.raw`\?$|(?:^| )${CONDITION_WORD}(?: |$)`, "i");

/** The line less what a player may add to any phrase. Null where it is too long to be one. */
export function bareLine(line: string): string | null {
  if (line.length > LONGEST_LINE) return null;
  return squash(line.normalize())
    .replace(LEADING_BULLET, "")
    .replace(/ ?[.!。]{1,3}$/, "")
    .replace(/,? please$/i, "")
    .replace(SPEAKING, "");
}

/** What reading a sender's lines needs. Their mail shares `effort`, since a phrase can be built to be slow to rule out. */
export interface Matching {
  findPlayer: FindPlayer;
  /** Gives the thing's name as the game has it. */
  findThing(kind: string, name: string): string | null;
  /** Whether the words start as some thing's name does. */
  resemblesThing(kind: string, words: string): boolean;
  effort: Effort;
}

/** A phrase of three slots takes some tens of tries. */
const TRIES_A_LINE = 5000;

/** Gives `otherwise` for a line that takes too many tries. */
export function withinTries<T>(shared: Matching, otherwise: T, read: (matching: Matching) => T): T {
  if (shared.effort.isSpent) return otherwise;
  try {
    return read({ ...shared, effort: new Effort(TRIES_A_LINE, shared.effort) });
  } catch (error) {
    if (error instanceof ArithmeticError) return otherwise;
    throw error;
  }
}

/** The ways in which a line is an action. It stops at two, since a line with two readings does nothing. */
export function matchActions<Kind extends Pick<GameAction, "phrase">>(
  line: string,
  actions: readonly Kind[],
  matching: Matching,
): ActionMatch<Kind>[] {
  const text = bareLine(line);
  if (!text) return [];
  return withinTries(matching, [], (limited) => {
    const matches: ActionMatch<Kind>[] = [];
    for (const action of startingLike(text, actions)) {
      for (const slots of fillings(text, action.phrase, limited.effort, (slot, written) =>
        slotValue(slot, written, limited),
      )) {
        if (matches.push({ action, text, slots }) === 2) return matches;
      }
    }
    return matches;
  });
}

/** Most lines are prose, and can be told from most phrases by their first letter. */
export function startingLike<Kind extends Pick<GameAction, "phrase">>(text: string, actions: readonly Kind[]): Kind[] {
  const letter = text.charAt(0).toLowerCase();
  return actions.filter(({ phrase: [first] }) => first?.is === "word" && first.text.charAt(0).toLowerCase() === letter);
}

export function slotValue(slot: Slot, written: string, { findPlayer, findThing }: Matching): Held | null {
  switch (slot.is) {
    case "amount": {
      const amount = readAmount(written);
      return amount !== null && amount >= 1 && amount <= LIMITS.number ? heldNumber(amount) : null;
    }
    case "proposal": {
      const number = /^(?:proposal |[#p§])?(\d{1,9})$/i.exec(written)?.[1];
      return number ? heldNumber(Number(number)) : null;
    }
    case "player": {
      const player = findPlayer(plainWords(written).replace(/^@/, ""));
      return player === null ? null : heldPlayer(player);
    }
    case "words": {
      const words = plainWords(written);
      const isPlain = quotedWords(written) !== null || !(RUNS_ON.test(written) || /["“”]/.test(written));
      return isPlain && words && words.length <= LIMITS.words ? heldWords(words) : null;
    }
    case "choice":
      return named(written, (name) => slot.choices[slot.keys.indexOf(name)] ?? null);
    case "thing":
      return named(written, (name) => findThing(slot.kind, name));
  }
}

/** An article before a thing or a choice is free, and so is its plural. `find` is given the key of each spelling. */
function named(written: string, find: (key: string) => string | null): Held | null {
  const keys = [written, written.replace(/^(?:an?|the) /i, "")].map((each) => wordKey(plainWords(each)));
  const spellings = (key: string): string[] => [
    ...[key, key.replace(/s$/, ""), key.replace(/es$/, ""), key.replace(/ies$/, "y")],
    ...[`${key}s`, `${key}es`, key.replace(/y$/, "ies")],
  ];
  const name = [...new Set(keys.flatMap(spellings))].map(find).find(Boolean);
  return name ? heldWords(name) : null;
}

export function sameWord(a: string, b: string): boolean {
  const plain = (word: string): string => wordKey(word).replace(/^an$/, "a").replace(/:$/, "");
  const [left, right] = [plain(a), plain(b)];
  return left === right || (Math.min(left.length, right.length) > 1 && samePlural(left, right));
}

/** Every way to fill the phrase's slots from the whole of `text`. `read` gives null for what a slot cannot take. */
export function* fillings<T>(
  text: string,
  phrase: Phrase,
  effort: Effort,
  read: (slot: Slot, written: string) => T | null,
): Iterable<Record<string, T>> {
  // Without this, a line that nearly fits would be tried in every way that its slots could share it out.
  const deadEnds = new Set<number>();
  function* from(at: number, index: number): Iterable<Record<string, T>> {
    const part = phrase[index];
    if (!part) return yield* at === text.length ? [{}] : [];
    const state = at * phrase.length + index;
    if (deadEnds.has(state)) return;
    let found = false;
    const start = at + (/^,? ?/.exec(text.slice(at, at + 2))?.[0].length ?? 0);
    for (const end of endsOf(text, start, part, phrase[index + 1])) {
      effort.spend(part.is === "choice" ? Math.ceil(part.choices.length / 20) : 1);
      const written = text.slice(start, end);
      const value = part.is === "word" ? null : read(part, written);
      if (part.is === "word" ? !sameWord(part.text, written) : value === null) continue;
      for (const rest of from(end, index + 1)) {
        found = true;
        yield part.is === "word" || value === null ? rest : { [part.key]: value, ...rest };
      }
    }
    if (!found && isFreeArticle(part, phrase[index + 1])) yield* from(at, index + 1);
    else if (!found) deadEnds.add(state);
  }
  yield* from(0, 0);
}

function isFreeArticle(part: PhrasePart, next: PhrasePart | undefined): boolean {
  return (
    part.is === "word" && /^an?$/i.test(part.text) && (next?.is === "choice" || next?.is === "thing") && !next.joined
  );
}

/** Where a part that starts there could end: before a space, unless the phrase joins the next part on. */
function endsOf(text: string, start: number, part: PhrasePart, next: PhrasePart | undefined): number[] {
  const longest = part.is === "word" ? part.text.length + 3 : LIMITS.words + 2;
  const ends: number[] = [];
  for (let end = start + 1; end <= Math.min(text.length, start + longest); end++) {
    if (text[end - 1] === " " || text[end - 1] === ",") continue;
    const isBreak = end === text.length || /^,? /.test(text.slice(end, end + 2));
    if (isBreak || next?.joined) ends.push(end);
  }
  return ends;
}
