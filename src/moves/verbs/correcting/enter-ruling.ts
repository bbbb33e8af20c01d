import { refuse } from "../../../game/decision.ts";
import { giveRuling, unruledPoint } from "../../../game/points-of-order.ts";
import { asNumber, line, POINT } from "../../grammar.ts";
import { defineVerb, type Verb } from "../../verb.ts";

export const enterRulingVerb: Verb = defineVerb({
  name: "enter ruling",
  usage: "enter ruling NUMBER",
  who: "moderator",
  pattern: line(`enter ruling(?: on)? ${POINT}:?`),
  args: { number: asNumber },
  text: "required",
  anyTime: true,
  run({ number }, situation) {
    const { game, actor, text } = situation;
    const point = unruledPoint(game, number);
    if ("reason" in point) return refuse(point);
    if (point.caller === actor.player?.id) return refuse({ reason: "own-point", point: point.number });
    return giveRuling(game, situation, point, null, text);
  },
});
