import { appeal } from "../../../game/appeals.ts";
import { refuse } from "../../../game/decision.ts";
import { asNumber, asWords, line, POINT } from "../../grammar.ts";
import { defineVerb, reporting, type Verb } from "../../verb.ts";

export const appealVerb: Verb = defineVerb({
  name: "appeal",
  usage: "appeal NUMBER",
  who: "player",
  belongsToStage: true,
  pattern: line(`(?:I )?appeal (?:against )?(?:(?:the )?ruling (?:on )?)?${POINT}(?:: ?(?<first>.*))?`),
  args: { number: asNumber, first: asWords },
  text: "optional",
  run({ number: point, first }, situation) {
    const { game, player, text, mail } = situation;
    const grounds = `${first}\n${text}`.trim();
    if (!grounds) return refuse({ reason: "needs-text", usage: "appeal NUMBER" });
    const success = { kind: "proposed", action: "submitted", proposal: game.next.proposal } as const;
    return reporting(success, appeal(game, situation, player, { point, grounds, mail }));
  },
});
