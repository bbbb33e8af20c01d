import { accept } from "../../../game/decision.ts";
import { pay } from "../../../game/effects.ts";
import { announce } from "../../../game/events.ts";
import { asNumber, asWords, line, NAME, withPlayer } from "../../grammar.ts";
import { defineVerb, type Verb } from "../../verb.ts";

export const adjustScoreVerb: Verb = defineVerb({
  name: "adjust score",
  usage: "adjust score of NAME by POINTS",
  who: "moderator",
  pattern: line(
    String.raw`adjust score (?!of every player )(?:of |for )?${NAME} (?:by )?(?<points>[-+−–]?\d{1,9})(?: points?)?`,
  ),
  args: { name: asWords, points: asNumber },
  reason: "required",
  anyTime: true,
  run: ({ name, points }, { game, reason }) =>
    withPlayer(game, name, (player) =>
      accept(
        ...pay([{ player: player.id, points, why: "adjusted", rule: null, dice: [] }], null, reason),
        announce({ kind: "score-adjusted", name: player.name, points, reason }),
      ),
    ),
});
