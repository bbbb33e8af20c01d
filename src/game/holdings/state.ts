import type { MadeThings } from "../../rules/marks/holding.ts";
import { type Owner, ownerKey } from "../../rules/marks/owner.ts";
import type { Held } from "../../rules/marks/values.ts";
import type { StepFailure } from "../../rules/steps/step.ts";

/** By the holding's key, and then by `ownerKey`. */
export type HeldValues = Record<string, Record<string, Held>>;

/** What is live of holdings and actions. */
export interface HoldingsState {
  values: HeldValues;
  /** By the key of each kind's `existence`. */
  made: Record<string, MadeThings>;
  /** By player, for the actions that have a limit. */
  uses: Record<number, ActionUse[]>;
  /** By player: how many dice they have thrown this round, in the open and in secret. It numbers the next one. */
  thrown: Record<number, { open: number; secret: number }>;
  /** The hash of the seed for the dice of one week or turn. */
  seal: { round: number; hash: string } | null;
  /** How many seeds of that round have been published. A round needs a second if a declared win is set aside. */
  unsealed: { round: number; seeds: number } | null;
  nextAct: number;
  /** The first act that all have yet to be told of, and when it was done. */
  unannounced: { act: number; at: number } | null;
  announcedAt: number | null;
  /** What timed effects and hooks have left for the moderator, in this round and the one before. */
  notices: EffectNotice[];
}

/** How often one player has taken one action: on the last day, in the last round and in all. */
export interface ActionUse {
  action: string;
  day: string;
  round: number;
  times: { day: number; round: number; game: number };
  /** When they last did. */
  at: number;
}

/** `players` are the subjects for whom it came about. */
export type EffectNotice = {
  round: number;
  when: "round" | "vote" | "midnight" | "joining" | "enactment" | "wait" | "question" | "action";
  rule: string;
  proposal: number | null;
  players: number[];
} & (
  | { kind: "reminder"; text: string }
  /** `failure` is null where its cause would tell a secret. A `repealed when` that fails is an `untested-repeal`. */
  | { kind: "failure" | "untested-repeal"; step: string; failure: StepFailure | null }
);

export function noHoldings(): HoldingsState {
  return {
    values: {},
    made: {},
    uses: {},
    thrown: {},
    seal: null,
    unsealed: null,
    nextAct: 1,
    unannounced: null,
    announcedAt: null,
    notices: [],
  };
}

/** By `ownerKey`. A holding may be called "constructor", which every object seems to have. */
export function valuesOf(values: HeldValues, key: string): Record<string, Held> {
  return (Object.hasOwn(values, key) && values[key]) || {};
}

export function heldIn(values: HeldValues, key: string, owner: Owner): Held | undefined {
  return valuesOf(values, key)[ownerKey(owner)];
}

/** Null ends what the owner holds. */
export function putHeld(values: HeldValues, key: string, owner: Owner, held: Held | null): void {
  const byOwner = valuesOf(values, key);
  values[key] = byOwner;
  if (held) byOwner[ownerKey(owner)] = held;
  else delete byOwner[ownerKey(owner)];
}

/** What a vote's formulas can ask of the holdings and the players' names, as they stood when it opened. */
export interface FrozenHoldings {
  values: HeldValues;
  /** The players' ids by the key of each name. It is empty unless a formula has words that could be a name. */
  players: [name: string, id: number | null][];
}
