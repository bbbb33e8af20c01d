import { type Drift, driftsIn } from "../rules/agreement/drift.ts";
import { replacementAt } from "../rules/amendment/planning/replacement.ts";
import { printEdits } from "../rules/amendment/print.ts";
import type { ClearPlan } from "../rules/plan.ts";
import { compareTerms, type TermChange } from "../rules/term-changes.ts";
import { governing } from "../rules/terms.ts";
import { nameKey } from "../text/names.ts";
import { type Clash, clashesOf } from "./clashes.ts";
import type { Past } from "./context.ts";
import { type Deadlock, deadlocksUnder } from "./deadlock.ts";
import { basisOf, hasFailed, isToCome, proposalIn } from "./dependence.ts";
import { changesAnything } from "./effects.ts";
import { termsAfter } from "./interpret.ts";
import { playerWithId } from "./people.ts";
import type { Proposal } from "./proposal.ts";
import type { Game } from "./state.ts";
import { strangersIn } from "./turn-order.ts";

/** What voters should know before they vote. Each kind has its wording in `templates/phrases/warning.yaml`. */
export type Warning =
  | TermChange
  | { kind: "changes-nothing"; rule: string }
  | Clash
  | DriftWarning
  | { kind: "depends" | "uses-what-it-makes" | "depends-in-vain"; proposal: number }
  | { kind: "unknown-movers"; names: string[] }
  | Deadlock;

/** Each kind has its wording in `templates/phrases/drift.yaml`. */
interface DriftWarning extends Pick<Drift, "kind" | "mark" | "words"> {
  rule: string;
  /** An instruction that would mend it, where that can be told. */
  mend: string | null;
}

/** `batch` is the proposals that are or will be voted on beside this one. */
export function warningsFor(game: Game, proposal: Proposal, batch: readonly Proposal[]): Warning[] {
  const { plan } = proposal;
  return [
    ...(plan.kind === "clear" ? planWarnings(basisOf(game, plan), plan) : []),
    ...clashesOf(game, proposal, batch),
  ];
}

/** What there is to say of edits in themselves, whoever makes them. */
export function planWarnings(game: Game, plan: ClearPlan): Warning[] {
  return [...termWarnings(game, plan), ...driftWarnings(plan), ...editWarnings(plan)];
}

export function dependenceWarnings(game: Game, past: Pick<Past, "proposal">, { plan }: Proposal): Warning[] {
  return (plan.dependsOn ?? []).flatMap(({ proposal, isStated }): Warning[] => {
    const other = proposalIn(game, past, proposal);
    if (other && isToCome(other)) return [{ kind: isStated ? "depends" : "uses-what-it-makes", proposal }];
    return hasFailed(other) ? [{ kind: "depends-in-vain", proposal }] : [];
  });
}

function driftWarnings({ changes }: ClearPlan): DriftWarning[] {
  return driftsIn(changes).map(({ kind, rule, mark, words, mend }) => {
    const alteration = mend && replacementAt(rule.text, mend, mend.text);
    const edits = alteration ? [{ rule: 1, number: rule.number, ...alteration }] : [];
    const [instruction = null] = printEdits(edits, [{ ...rule, id: 1, immutable: false }]);
    return { kind, rule: rule.number, mark, words, mend: instruction };
  });
}

/** The author's name or address, where a proposal whose author is hidden has it. */
export function nameThatBetrays(game: Game, { author, authorHidden, title, text }: Proposal): string | null {
  if (!authorHidden) return null;
  const spaced = (words: string): string => ` ${nameKey(words).replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")} `;
  const { name, formerNames, addresses } = playerWithId(game, author);
  const said = spaced(`${title} ${text}`);
  return [...addresses, name, ...formerNames].find((own) => said.includes(spaced(own))) ?? null;
}

function editWarnings({ changes }: ClearPlan): Warning[] {
  const idle = changes.filter((change) => !changesAnything(change));
  return idle.map(({ before }): Warning => ({ kind: "changes-nothing", rule: before?.number ?? "" }));
}

function termWarnings(game: Game, plan: ClearPlan): Warning[] {
  const terms = termsAfter(game, plan);
  const warnings: Warning[] = compareTerms(game.terms, terms);
  if (warnings.length === 0) return [];
  const order = governing(terms, "turn order").value;
  const strangers = order === governing(game.terms, "turn order").value ? [] : strangersIn(game, order);
  if (strangers.length > 0) warnings.push({ kind: "unknown-movers", names: strangers });
  return [...warnings, ...deadlocksUnder(game, terms)];
}
