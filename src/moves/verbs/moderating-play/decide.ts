import { imposeVerdict, isDecided } from "../../../game/corrections.ts";
import { acceptAll } from "../../../game/decision.ts";
import { asFlag, asNumber, line, NUMBER } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";

export const decideVerb: Verb = defineVerb({
  name: "decide",
  usage: "decide NUMBER adopted|rejected",
  who: "moderator",
  pattern: line(`decide ${NUMBER}:? (?:(?<adopted>adopted)|rejected)`),
  args: { number: asNumber, adopted: asFlag },
  reason: "required",
  anyTime: true,
  run({ number, adopted }, situation) {
    const { game, past, reason } = situation;
    const held = game.proposals[number];
    const poll = held?.opening && past.poll(held.opening.poll);
    if (held?.status !== "held" || !isDecided(held) || !poll)
      return refusing(note("decide.not-held", { proposal: number }));
    return acceptAll(imposeVerdict(game, situation, held, poll, adopted ? "adopted" : "rejected", reason));
  },
});
