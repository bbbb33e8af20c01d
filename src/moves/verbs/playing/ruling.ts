import { refuse } from "../../../game/decision.ts";
import { giveRuling, unruledPoint } from "../../../game/points-of-order.ts";
import { asNumber, asWords, line, POINT } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";

export const rulingVerb: Verb = defineVerb({
  name: "ruling",
  usage: "ruling NUMBER",
  who: "player",
  pattern: line(`ruling(?: on)? ${POINT}(?:: ?(?<first>.*))?`),
  args: { number: asNumber, first: asWords },
  text: "optional",
  run({ number, first }, situation) {
    const { game, player, text } = situation;
    const point = unruledPoint(game, number);
    if ("reason" in point) return refuse(point);
    if (point.judge !== player.id) return refusing(note("ruling.not-the-judge", { point: point.number }));
    const ruling = `${first}\n${text}`.trim();
    if (!ruling) return refuse({ reason: "needs-text", usage: "ruling NUMBER" });
    return giveRuling(game, situation, point, player.id, ruling);
  },
});
