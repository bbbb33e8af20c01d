import type { ProposalView } from "../lawmaking/proposal-view.ts";

/** A text, under a sentence that says what it is. */
export interface Exhibit {
  lead: string;
  text: string;
}

/** Something that awaits the moderator. It holds no secret ballot and no hidden author. */
export interface Task {
  id: string;
  text: string;
  /** The same in one line, for a moderator who has had it in full. Without it, `text` is short enough. */
  brief?: string;
  /** What the moderator must read. */
  exhibits?: Exhibit[];
  /** A command that they can copy into a reply. */
  toCopy?: Exhibit | null;
  /** A way to settle a proposal in one line: what it assumes, and all that it would do. */
  suggestion?: { number: number; command: "as written" | "as suggested"; guesses: string[]; proposal: ProposalView };
}
