import type { Held } from "../../rules/marks/values.ts";
import type { CalledFor, Ending, StepFailure, StepMark } from "../../rules/steps/step.ts";
import type { HoldingChange } from "./ledger.ts";

/** One die, or one lot, which is a die with a side for each chance in it. */
export interface Throw {
  label: string;
  sides: number;
  face: number;
  /** The player whom a lot fell on. */
  drawn?: number;
  /** The name that a lot fell on, where it was among things or by weight. */
  fellOn?: string;
}

/** Something done in the open, besides proposing and voting. It holds nothing secret, and its ids have no gaps. */
export type Act = { id: number; throws: Throw[] } & (
  | {
      kind: "action";
      player: number;
      rule: string;
      /** Its phrase as it was filled in, less what reaches a secret. */
      line: string;
      changes: HoldingChange[];
      reminders: string[];
    }
  | { kind: "announcement"; player: number; words: string /** When its mail arrived. */; stamp: number }
  | { kind: "roll"; player: number; bonus: number; words: string }
  /** Only a timed effect that threw dice is kept as an act. */
  | { kind: "effect"; player: number | null; rule: string }
);

/** An act as the record has it. */
export type PastAct = Act & { round: number; at: number };

/** What a `tell` step says, and after which action, unless that was secret. */
export interface Message {
  rule: string;
  text: string;
  after: { name: string; line: string } | null;
}

/** What one run of a timed effect came to. */
export interface EffectOutcome {
  end:
    | { kind: "done" }
    | { kind: "stopped"; step: string }
    /** `failure` is null where its cause would tell a secret. */
    | { kind: "failed"; failure: StepFailure | null };
  changes: HoldingChange[];
  throws: Throw[];
  /** Its steps change only secret holdings, so how they ended is a secret too. */
  secret: boolean;
}

/** What one mark's steps came to. None of it is part of the game until events record it. */
export interface MarkRun extends CalledFor {
  mark: StepMark;
  hasThrown: boolean;
  end: Ending | undefined;
  changes: HoldingChange[];
  /** The values of its slots, and of the names that its steps gave. */
  locals: ReadonlyMap<string, Held>;
}
