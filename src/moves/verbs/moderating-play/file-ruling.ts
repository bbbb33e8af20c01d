import { accept } from "../../../game/decision.ts";
import { announce } from "../../../game/events.ts";
import { asNumber, line, POINT } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";

export const fileRulingVerb: Verb = defineVerb({
  name: "file ruling",
  usage: "file ruling NUMBER",
  who: "moderator",
  pattern: line(`file ruling(?: on)? ${POINT}`),
  args: { number: asNumber },
  reason: "optional",
  anyTime: true,
  run({ number: point }, { game, reason }) {
    if (!game.pointsOfOrder[point]?.ruling) return refusing(note("file ruling.none", { point }));
    return accept({ type: "PointFiled", point }, announce({ kind: "point-filed", point, reason }));
  },
});
