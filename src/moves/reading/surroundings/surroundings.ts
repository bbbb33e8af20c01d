import type { LikelyReason } from "../../statement.ts";

/** Some of the sender's words that are no move, as `CastList.plain` gives them. */
interface Paragraph {
  sentences: string[];
  /** Whether no blank line parts it from the move. */
  touches: boolean;
}

export interface WordsAbove extends Paragraph {
  /** Whether it has a name in it that is not the sender's. */
  namesSomebody: boolean;
  /** Whether the Speaker's quoted mail stands between it and the move. */
  beyondQuote: boolean;
}

export interface WordsBelow extends Paragraph {
  startsInLowerCase: boolean;
  /** Whether this move is the last of its list, and so the one that these words follow directly. */
  isNearest: boolean;
}

/** All that stands round a move. */
export interface Surroundings {
  above: WordsAbove | null;
  /** The rest of the move's own line. */
  remark: string;
  below: WordsBelow | null;
  /** A vote can be changed until its close. An action or a command cannot be taken back, so it needs more certainty. */
  isFinal: boolean;
  /** Whether it begins with "I vote" or the like, and so says for itself whose it is. */
  isDeclared: boolean;
}

export type Verdict =
  | { outcome: "act" }
  | { outcome: "ask"; why: LikelyReason }
  | { outcome: "quote"; why: "conditional" | "reported" | "in-quote" };

/** What one side makes of a move. `doubtful` covers all that is not recognised. */
export type Effect = "harmless" | "doubtful" | "conditional" | "reported";
