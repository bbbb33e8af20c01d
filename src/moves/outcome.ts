import type { Ballot } from "../game/ballot.ts";
import type { Refusal } from "../game/decision.ts";
import type { HoldingsSuccess } from "../game/holdings/outcomes.ts";
import type { News } from "../game/news.ts";
import type { Proposal } from "../game/proposal.ts";
import type { Warning } from "../game/warnings.ts";
import type { FieldsFor, FixedKey, PhraseKey } from "../reports/wording/phrase-types.ts";
import type { ClearPlan, RuleChange } from "../rules/plan.ts";
import type { Terms } from "../rules/terms.ts";

/** What became of a move, as data. `reports/receipts/receipt-items.ts` puts it into words. */
export type Outcome =
  | Success
  | { kind: "announced"; news: News; changes: RuleChange[] }
  | ({ kind: "reviewed" } & Review)
  /** It came after the deadline, and will be made when the close has been. */
  | { kind: "deferred" }
  | { kind: "query"; query: Query }
  | { kind: "refused"; refusal: Refusal | Note };

export type Success =
  | { kind: "voted"; proposal: number; choice: Ballot["choice"]; was: Ballot["choice"] | null }
  | { kind: "proposed"; action: "submitted" | "revised" | "drafted"; proposal: number }
  | { kind: "noted"; note: Note }
  | HoldingsSuccess;

/** What the moderator should know of their own edits. */
export interface Review {
  plan: ClearPlan;
  warnings: Warning[];
  terms: { before: Terms; after: Terms };
}

/** A command's own sentence for a receipt, from `templates/phrases/command.yaml`. */
export interface Note {
  key: PhraseKey<"command">;
  fields: object;
}

/** The compiler checks the key, and that `fields` has all that its phrase reads. */
export function note(key: FixedKey<"command">): Note;
export function note<Key extends PhraseKey<"command">, Fields extends object>(
  key: Key,
  fields: Fields & FieldsFor<"command", Key, Fields>,
): Note;
export function note(key: PhraseKey<"command">, fields: object = {}): Note {
  return { key, fields };
}

export type PlainQuery = { kind: "help" | "status" | "scores" | "holdings" | "digest" | "terms" | "recipes" };

/** What changes nothing, and is answered by `reports/receipts/answers.ts`. */
export type Query =
  | PlainQuery
  | { kind: "rules"; round: number | null }
  | { kind: "rule" | "history"; number: string }
  | { kind: "proposal" | "point"; number: number }
  | { kind: "search" | "recipe"; words: string }
  | { kind: "preview"; proposal: Proposal };

/** What concerns the Speaker's mail and keys, not the game. `speaker/intake/housekeeping.ts` does it. */
export type Housekeeping =
  | { kind: "confirm" | "new-keys" }
  | { kind: "retry"; mail: number }
  | { kind: "resume-halted"; announced: boolean }
  | { kind: "check-address"; player: number; address: string; main: boolean };
