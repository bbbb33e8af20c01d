import { refuse } from "../../../game/decision.ts";
import { applyToJoin } from "../../../game/membership.ts";
import { choice } from "../../../rules/terms.ts";
import { asWords, line, NAME } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, noting, refusing, type Verb } from "../../verb.ts";

export const joinVerb: Verb = defineVerb({
  name: "join",
  usage: "join as NAME",
  who: "anyone",
  entersAs: "player",
  pattern: line(`join(?:(?: as|:) ${NAME})?`),
  args: { name: asWords },
  anyTime: true,
  run({ name: given }, situation) {
    const { game, actor, senderName } = situation;
    const { address, player } = actor;
    if (player) return refuse({ reason: "already-playing", name: player.name });
    const name = given || senderName;
    if (!name || !address) return refusing(note("join.needs-name"));
    const open = choice(game.terms, "joining") === "open";
    return noting(note(open ? "join.done" : "join.applied"), applyToJoin(game, situation, { name, address }));
  },
});
