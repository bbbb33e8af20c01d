import type { Verb } from "./verb.ts";

/** A line that was recognised as a command, and parsed. */
export interface Recognised {
  verb: Verb;
  /** What the verb's own readers made of it. Null where the line starts as this verb does, but goes on wrongly. */
  args: object | null;
  reason: string | null;
  /** Whether the lines that follow belong to it. */
  takesText: boolean;
  /** What the line comes to, where it may have more or other words than the command's own. */
  meant?: {
    /** Each command that it gives, in a form that is read exactly. */
    lines: string[];
    /** The rest of the line. */
    remark: string;
    /** Whether the wording itself leaves a doubt. */
    isLikely: boolean;
  };
}
