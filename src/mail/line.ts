/** What the game knows that helps to tell a sender's words from quoted ones. */
export interface Background {
  speaker: { name: string; address: string };
  /** Every proposal that is open or whose text the Speaker has lately sent out. */
  proposals: readonly { number: number; title: string; type: string | null; text: string }[];
  /** The text parts of what the Speaker lately sent to this sender, newest first. Each is fetched as it is taken. */
  sentTexts: () => Iterable<string>;
}

export interface Line {
  /** As written, with any quote marks. No line holds a reply key. */
  text: string;
  owner: "sender" | "speaker" | "other";
  /** Without quote marks. */
  content: string;
  /** How many quote marks it has. */
  depth: number;
  role: Role;
  /** Whether it begins between the sender's braces or fences, where nothing starts a quote or a signature. */
  enclosed: boolean;
  /** The proposal that this line of the Speaker's mail belongs to, where that is certain. */
  about: number | null;
}

export type Role =
  /** The sender's words, outside any quote. */
  | "own"
  /** A line of the Speaker's quoted ballot that the sender filled in. */
  | "ballot"
  /** Words that the sender typed into an unprefixed quote of the Speaker's mail. */
  | "typed-in"
  /** In a quote, and perhaps typed there by the sender, but perhaps not. */
  | "unsure"
  /** Outside any quote, but part of a passage that the Speaker sent. */
  | "pasted"
  | "quote"
  /** Has quote marks, but nothing says that it comes from another mail. */
  | "set-off"
  /** "On Monday, Bo wrote:", or the header above an unprefixed quote. */
  | "attribution"
  /** One of the Speaker's one-tap links. */
  | "link"
  /** Held a reply key, and nothing else. */
  | "key"
  /** Also a list's footer and PGP's armour. */
  | "signature";
