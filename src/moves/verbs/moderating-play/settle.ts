import { settle } from "../../../game/corrections.ts";
import { acceptAll, refuse } from "../../../game/decision.ts";
import { editsOf, exactEdits, likelyPlan, planFor } from "../../../game/interpret.ts";
import { asFlag, asNumber, line, NUMBER } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";
import { acceptEdits } from "./accept-edits.ts";

export const settleVerb: Verb = defineVerb({
  name: "settle",
  usage: "settle NUMBER [no effect|as written|as suggested]",
  who: "moderator",
  pattern: line(
    `settle ${NUMBER}[:,]?(?: (?:with |as having |as )?(?<none>no effect)| (?<written>as written)| (?<suggested>as suggested))?`,
  ),
  args: { number: asNumber, none: asFlag, written: asFlag, suggested: asFlag },
  text: "optional",
  isComplete: ({ none, written, suggested }) => none || written || suggested,
  anyTime: true,
  editsRules: true,
  reason: "optional",
  run({ number, none, written, suggested }, situation) {
    const { game, text, reason } = situation;
    const proposal = game.proposals[number];
    if (!proposal?.waiting) return refusing(note("settle.nothing", { proposal: number }));
    if (none) return acceptAll(settle(game, situation, proposal, null, reason));
    const isAsVoted = written || suggested;
    if (isAsVoted && proposal.status !== "adopted") return refusing(note("settle.defeated", { proposal: number }));
    if (!isAsVoted && !text) return refuse({ reason: "needs-text", usage: "settle NUMBER" });
    const source = written ? { ...editsOf(proposal), isExact: true } : exactEdits(proposal, text);
    const plan = suggested ? likelyPlan(game, situation, proposal) : planFor(game, situation, proposal, source);
    if (!plan) return refusing(note("settle.no-suggestion", { proposal: number }));
    if (plan.kind === "doubtful") return refuse({ reason: "cannot-apply", doubt: plan.doubt });
    return acceptEdits(game, plan, settle(game, situation, proposal, plan, reason));
  },
});
