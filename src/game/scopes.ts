import type { Scope } from "../rules/formula/scope.ts";
import { evaluateCondition, evaluateNumber } from "../rules/formula.ts";
import { squash, termName } from "../rules/marks/find-marks.ts";
import type { Holdings } from "../rules/marks/holding.ts";
import { type MarkName, termsCalled } from "../rules/term-table.ts";
import { type FormulaTerm, formulas, type Terms } from "../rules/terms.ts";
import type { ProposalChecks } from "../rules/vocabulary.ts";
import { holdingsOf } from "./holdings/current.ts";
import type { Motion, Proposal } from "./proposal.ts";
import type { Game, Player } from "./state.ts";

export function gameScope(round: number, circuit: number, voters: number, rules: number, holdings: Holdings): Scope {
  return { names: { week: round, turn: round, circuit, voters, rules }, holdings };
}

/** The game as it stands now. */
export function scopeNow(game: Game): Scope {
  const holdings = holdingsOf(game);
  const { stage, rotation, rules } = game;
  return gameScope(stage.round, rotation.circuit, holdings.active.length, Object.keys(rules).length, holdings);
}

/** The same, seen from one player. */
export function playerScope(game: Game, player: Player): Scope {
  return seenBy(scopeNow(game), player.id);
}

export function seenBy(scope: Scope, player: number): Scope {
  return extend(scope, { you: player });
}

export function extend(scope: Scope, names: Scope["names"]): Scope {
  return { ...scope, names: { ...scope.names, ...names } };
}

/** As much of a proposal as formulas can ask about. */
export type ProposalInScope = Motion & Pick<Proposal, "number" | "author" | "facts">;

export function withProposal(scope: Scope, proposal: ProposalInScope): Scope {
  const { facts } = proposal;
  const among = (terms: MarkName[], name: string): boolean =>
    termsCalled(termName(name)).some((term) => terms.includes(term));
  const proposalChecks: ProposalChecks = {
    changes: (name) => among(facts.changesTerms, name),
    amends: (name) => among(facts.amendsTerms, name),
    touches: (number) => facts.touches.includes(number.replace(/^\D+/, "").trim()),
    says: (phrase) => squash(`${proposal.title} ${proposal.text}`).toLowerCase().includes(squash(phrase)),
  };
  const names = {
    number: proposal.number,
    author: proposal.author,
    type: proposal.type ?? "",
    rule_changes: facts.ruleChanges,
    enactments: facts.enactments,
    amendments: facts.amendments,
    repeals: facts.repeals,
    overrules: facts.overrules,
    transmutes: facts.transmutes,
    points_to_others: facts.pointsToOthers,
    points_to_author: facts.pointsToAuthor,
  };
  return { ...extend(scope, names), proposalChecks };
}

/** Null where a formula fails. Only in a tally does a failing formula go to the moderator. */
export function unlessFailing<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** Null where the term is switched off, or its formula fails. */
export function numberUnder(terms: Terms, term: FormulaTerm, scope: Scope): number | null {
  const [stated] = formulas(terms, term);
  return stated ? unlessFailing(() => evaluateNumber(stated.value, scope).valueOf()) : null;
}

/** False where the term is switched off, or its formula fails. */
export function isMet(terms: Terms, term: FormulaTerm, scope: Scope): boolean {
  const [stated] = formulas(terms, term);
  return stated !== undefined && unlessFailing(() => evaluateCondition(stated.value, scope)) === true;
}
