import { refuse } from "../../../game/decision.ts";
import { queuedProposal } from "../../../game/proposal.ts";
import { flawInMotion, inadmissible, newSubmission } from "../../../game/proposing.ts";
import { asWords, line } from "../../grammar.ts";
import { motionIn } from "../../motion.ts";
import { ask, defineVerb, type Verb } from "../../verb.ts";

export const previewVerb: Verb = defineVerb({
  name: "preview",
  usage: "preview",
  who: "player",
  pattern: line("preview(?:: ?(?<heading>.*))?"),
  args: { heading: asWords },
  text: "required",
  takesProposal: true,
  query: true,
  run({ heading }, situation) {
    const { game, player, text } = situation;
    const motion = motionIn(text, heading, { title: "Untitled", type: null });
    const refusal = flawInMotion(motion);
    if (refusal) return refuse(refusal);
    const proposal = queuedProposal(newSubmission(game, situation, player, motion, null), game.stage.round);
    const barred = inadmissible(game, player, proposal);
    return barred ? refuse(barred) : ask({ kind: "preview", proposal });
  },
});
