import { accept, refuse } from "../../../game/decision.ts";
import { announce } from "../../../game/events.ts";
import { nameOrNull } from "../../../game/people.ts";
import { unruledPoint } from "../../../game/points-of-order.ts";
import { asNumber, asWords, line, NAME, POINT, withPlayer } from "../../grammar.ts";
import { defineVerb, type Verb, type VerbDecision } from "../../verb.ts";

export const reassignVerb: Verb = defineVerb({
  name: "reassign",
  usage: "reassign NUMBER to NAME|moderator",
  who: "moderator",
  pattern: line(`reassign ${POINT} to (?:(?:the )?moderator|${NAME})`),
  args: { number: asNumber, name: asWords },
  reason: "required",
  anyTime: true,
  run({ number, name }, { game, reason }) {
    const point = unruledPoint(game, number);
    if ("reason" in point) return refuse(point);
    const assign = (judge: number | null): VerbDecision =>
      judge === point.caller
        ? refuse({ reason: "own-point", point: point.number })
        : accept(
            { type: "PointReassigned", point: point.number, judge },
            announce({ kind: "point-reassigned", point: point.number, judge: nameOrNull(game, judge), reason }),
          );
    return name ? withPlayer(game, name, ({ id }) => assign(id)) : assign(null);
  },
});
