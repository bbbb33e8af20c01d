import { formulas } from "../rules/terms.ts";
import { announce, type Events } from "./events.ts";
import { interpret, type Planning } from "./interpret.ts";
import { playerWithId } from "./people.ts";
import { proposalsThatAre } from "./proposal.ts";
import { inadmissible } from "./proposing.ts";
import type { Game } from "./state.ts";

/**
 * To be run just before queued proposals are put to the vote. The rules may have changed since one was admitted, so
 * that it now does something else, or has only now become clear. It must then be admissible as it now reads.
 */
export function* dropInadmissible(game: Game, context: Planning): Events {
  if (formulas(game.terms, "admissible only if").length === 0) return;
  for (const proposal of proposalsThatAre(game, "queued")) {
    const reading = interpret(game, context, proposal);
    if (reading.plan.kind !== "clear" || JSON.stringify(reading.facts) === JSON.stringify(proposal.facts)) continue;
    const barred = inadmissible(game, playerWithId(game, proposal.author), { ...proposal, ...reading });
    if (barred?.reason !== "inadmissible") continue;
    yield { type: "ProposalVoided", number: proposal.number };
    yield announce({ kind: "proposal-barred", proposal: proposal.number, formula: barred.formula, rule: barred.rule });
  }
}
