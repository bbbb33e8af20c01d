import { nearest } from "../../text/typos.ts";
import type { Local } from "../formula/tree.ts";
import { LIMITS } from "../limits.ts";
import { shortWords } from "./declarations.ts";
import { nameKeyOf, readName } from "./declared-names.ts";
import { plainWords } from "./held.ts";
import type { Declared } from "./holding.ts";
import { malformed, orProblem, suggesting } from "./mark-problem.ts";
import { type ValueKind, wordKey } from "./values.ts";

/** What a player writes to take an action: fixed words, and slots to fill. */
export type Phrase = readonly PhrasePart[];

export type PhrasePart = (PhraseWord | Slot) & {
  /** No space stands before it, as in `(player)'s` or in a script that has none. */
  joined: boolean;
};

interface PhraseWord {
  is: "word";
  text: string;
}

export type Slot = { key: string; name: string } & (
  | { is: "amount" | "player" | "words" | "proposal" }
  /** `keys` has the `wordKey` of each choice. */
  | { is: "choice"; choices: readonly string[]; keys: readonly string[] }
  /** `kind` is the name of a kind of thing. */
  | { is: "thing"; kind: string }
);

export const SLOT_KINDS: Record<Slot["is"], ValueKind> = {
  amount: "number",
  player: "player",
  words: "words",
  choice: "words",
  thing: "words",
  proposal: "number",
};

const PLAIN_SLOTS = ["amount", "player", "words", "proposal"] as const;
const PART = /\((?<slot>[^()]*)\)|[^\s(),]+|[()]/g;
const OPTION = /\s*["“][^"“”]*["”]\s*|(?:(?! or )[^,])+/giy;
const BETWEEN_OPTIONS = /,? ?or |,/iy;

/** "I", "I hereby" and "please" are the player's to add or leave out. */
export const SPEAKING = /^(?:please,? )?(?:I (?:also |then )?)?(?:hereby )?/i;

export function splitPhrase(text: string): Phrase {
  return [...text.matchAll(PART)].map(({ 0: whole, groups, index }): PhrasePart => {
    const joined = index > 0 && !/[\s,]/.test(text.charAt(index - 1));
    if (groups?.slot !== undefined) return { ...readSlot(groups.slot.trim()), joined };
    if (/[()]/.test(whole)) malformed({ reason: "bad-slot", slot: text.slice(index, index + 20) });
    return { is: "word", text: whole.normalize(), joined };
  });
}

/** Throws what `orProblem` catches. */
export function readPhrase(written: string): Phrase {
  const phrase = splitPhrase(written.replace(SPEAKING, "").replace(/(?:,? please)?[.!]?$/i, ""));
  const [first] = phrase;
  if (first?.is !== "word" || !/^\p{L}[\p{L}\p{M}\p{N}\p{Join_Control}'’-]*:?$/u.test(first.text)) {
    malformed({ reason: "bad-phrase" });
  }
  const length = phrase.reduce((sum, part) => sum + (part.is === "word" ? part.text.length + 1 : 0), -1);
  if (length > LIMITS.phrase) malformed({ reason: "too-many-characters", what: "phrase", limit: LIMITS.phrase });
  checkSlots(phrase);
  return phrase;
}

export function slotsOf(phrase: Phrase): Slot[] {
  return phrase.filter((part) => part.is !== "word");
}

function checkSlots(phrase: Phrase): void {
  const slots = slotsOf(phrase);
  if (slots.length > LIMITS.slots) malformed({ reason: "too-many", what: "slots", limit: LIMITS.slots });
  const twice = slots.find(({ key }, index) => slots.findIndex((other) => other.key === key) < index);
  if (twice) malformed({ reason: "slot-twice", slot: twice.name, instead: `(other: ${slotText(twice)})` });
  if (phrase.some((part, index) => part.is === "words" && phrase[index + 1]?.is === "words")) {
    malformed({ reason: "slots-touch" });
  }
}

/** The name by which formulas know a slot. Throws what `orProblem` catches, if it is for a kind that no rule declares. */
export function slotLocal(slot: Slot, declared: Declared): Local {
  const local: Local = { key: slot.key, name: slot.name, kind: SLOT_KINDS[slot.is], from: slot.is };
  if (slot.is !== "thing") return local;
  const kind = declared.thingKind(slot.kind);
  if (kind) return { ...local, thingKind: kind.key };
  const known = declared.thingKinds.map(({ name }) => name);
  return badSlot(slot.kind, slot.name, known);
}

function slotText(slot: Slot): string {
  if (slot.is === "thing") return slot.kind;
  return slot.is === "choice" ? `${slot.choices.slice(0, -1).join(", ")} or ${slot.choices.at(-1)}` : slot.is;
}

function readSlot(written: string): Slot {
  const [, label, inside = ""] = /^(?:([^:"“]*?) ?: ?)?(.*)$/.exec(written) ?? [];
  const named = (otherwise: string): Pick<Slot, "key" | "name"> => {
    const name = label === undefined ? otherwise : readName(label);
    return { name, key: nameKeyOf({ name }) };
  };
  const plain = PLAIN_SLOTS.find((each) => each === wordKey(inside));
  if (plain) return { is: plain, ...named(plain) };
  const choices = optionsIn(inside);
  if (choices.length > LIMITS.choices) malformed({ reason: "too-many", what: "choices", limit: LIMITS.choices });
  if (choices.length >= 2)
    return { is: "choice", choices: choices.map(shortWords), keys: choices.map(wordKey), ...named("choice") };
  const kind = orProblem(() => readName(inside)).read;
  return kind ? { is: "thing", kind, ...named(kind) } : badSlot(inside, label ?? inside, []);
}

function badSlot(inside: string, name: string, kinds: readonly string[]): never {
  const listed = /[/|]/.test(inside) ? inside.split(/ ?[/|] ?/).join(" or ") : undefined;
  const everyday = /^(?:n|x|number|count|sum)$/i.test(inside)
    ? "amount"
    : /^(?:name|someone)$/i.test(inside) && "player";
  const meant = listed ?? nearest(inside, [...PLAIN_SLOTS, ...kinds]) ?? everyday;
  const label = name === inside ? "" : `${name}: `;
  return malformed({
    reason: "bad-slot",
    slot: `(${label}${inside})`,
    ...suggesting(meant ? `(${label}${meant})` : undefined),
  });
}

/** `Hat, Map or "Now or Never"`. */
function optionsIn(list: string): string[] {
  const options = new Map<string, string>();
  for (let at = 0; at < list.length; at = BETWEEN_OPTIONS.lastIndex) {
    OPTION.lastIndex = at;
    const option = plainWords(OPTION.exec(list)?.[0] ?? "");
    if (!option) return [];
    options.set(wordKey(option), option);
    if (OPTION.lastIndex === list.length) break;
    BETWEEN_OPTIONS.lastIndex = OPTION.lastIndex;
    if (!BETWEEN_OPTIONS.test(list)) return [];
  }
  return [...options.values()];
}

/** The phrase, with whatever `fill` gives in each slot. */
export function printPhrase(phrase: Phrase, fill: (slot: Slot) => string): string {
  return phrase
    .map((part, index) => (part.joined || index === 0 ? "" : " ") + (part.is === "word" ? part.text : fill(part)))
    .join("");
}

/** As in the mark, but for the slots' names. */
export function phraseForm(phrase: Phrase): string {
  return printPhrase(phrase, (slot) => `(${slotText(slot)})`);
}

/** The same for two phrases that players would write alike. */
export function formKey(phrase: Phrase): string {
  return wordKey(phraseForm(phrase));
}
