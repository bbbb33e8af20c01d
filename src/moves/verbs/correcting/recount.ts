import { ballotsOf, isDecided, recount } from "../../../game/corrections.ts";
import { acceptAll, refuse } from "../../../game/decision.ts";
import { proposalIn } from "../../../game/dependence.ts";
import { playerNamed } from "../../../game/people.ts";
import { asChoice, asNumber, CHOICE, line, NAME, NUMBER } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";

const CORRECTION = line(`${NAME}:? (?:${CHOICE}|none)`);

export const recountVerb: Verb = defineVerb({
  name: "recount",
  usage: "recount NUMBER",
  who: "moderator",
  pattern: line(`recount ${NUMBER}`),
  args: { number: asNumber },
  text: "optional",
  reason: "required",
  anyTime: true,
  run({ number }, situation) {
    const { game, past, text, mail, reason } = situation;
    const proposal = proposalIn(game, past, number);
    const poll = proposal?.opening && past.poll(proposal.opening.poll);
    if (!proposal || !isDecided(proposal) || !poll) return refusing(note("recount.not-decided", { proposal: number }));
    const ballots = ballotsOf(proposal.result);
    const voters: string[] = [];
    for (const written of text.split("\n").filter((one) => one.trim())) {
      const { name, choice } = CORRECTION.exec(written.trim())?.groups ?? {};
      if (!name) return refusing(note("recount.bad-line", { line: written.trim() }));
      const player = playerNamed(game, name);
      if (!player) return refuse({ reason: "no-such-player", name });
      if (choice) ballots[player.id] = { choice: asChoice(choice), at: 0, mail };
      else delete ballots[player.id];
      voters.push(player.name);
    }
    return acceptAll(recount(game, situation, proposal, poll, { ballots, voters, reason }));
  },
});
