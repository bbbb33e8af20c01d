/** Things by name, sorted. A thing that is held twice is there twice. */
export type Bag = readonly string[];

/** What a value of each kind is made of. */
export interface Contents {
  /** It is whole. */
  number: number;
  words: string;
  "yes-no": boolean;
  bag: Bag;
  /** A player's id, or null for nobody. */
  player: number | null;
}

/** What a holding holds, and what a formula gives. */
export type ValueKind = keyof Contents;

/** A holding's value, as plain JSON. */
export type Held<Kind extends ValueKind = ValueKind> = { [Each in Kind]: { kind: Each; value: Contents[Each] } }[Kind];

export const heldNumber = (value: number): Held<"number"> => ({ kind: "number", value });
export const heldWords = (value: string): Held<"words"> => ({ kind: "words", value });
export const heldYesNo = (value: boolean): Held<"yes-no"> => ({ kind: "yes-no", value });
export const heldPlayer = (value: number | null): Held<"player"> => ({ kind: "player", value });

export function heldBag(things: readonly string[]): Held<"bag"> {
  const keyed = things.map((thing) => ({ thing, key: wordKey(thing) }));
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  return { kind: "bag", value: keyed.map(({ thing }) => thing) };
}

export const NOBODY = heldPlayer(null);
export const NOTHING = heldBag([]);

/** Whether nothing at all differs, not even a capital. */
export function sameHeld(a: Held | null, b: Held | null): boolean {
  return a === b || (a?.kind === b?.kind && JSON.stringify(a?.value) === JSON.stringify(b?.value));
}

/** Words and names compare without case, however their accents and apostrophes are encoded. */
export function wordKey(words: string): string {
  return words.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}

/** Whether two words are the same but for a plural's ending. */
export function samePlural(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  return [short, `${short}s`, `${short}es`, short.replace(/y$/, "ies")].includes(long);
}
