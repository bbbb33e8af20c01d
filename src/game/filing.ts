import { evaluate } from "../rules/formula.ts";
import { sectionIn } from "../rules/rule.ts";
import { governing } from "../rules/terms.ts";
import { type ProposalInScope, scopeNow, unlessFailing, withProposal } from "./scopes.ts";
import type { Game } from "./state.ts";

/** The section in which the rules file this proposal's unnumbered rules. A formula that fails is passed over. */
export function filingSection(game: Game, proposal: ProposalInScope): string | null {
  const { value } = governing(game.terms, "new rules go in");
  const workedOut = (): string => String(evaluate(value, withProposal(scopeNow(game), proposal)).value);
  return sectionIn(value) ?? sectionIn(unlessFailing(workedOut) ?? "");
}
