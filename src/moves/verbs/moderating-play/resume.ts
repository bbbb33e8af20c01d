import { countdowns } from "../../../game/calendar.ts";
import { giveFullTime, resume } from "../../../game/deadlines.ts";
import { acceptAll } from "../../../game/decision.ts";
import { announce, type Events } from "../../../game/events.ts";
import { sealDice } from "../../../game/holdings/round-dice.ts";
import { beginRound } from "../../../game/rounds.ts";
import { asFlag, line } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, housekeeping, refusing, type Verb } from "../../verb.ts";

/** It also takes up a game that has been won, in case the win was a mistake, and one that has halted to ask the moderator. */
export const resumeVerb: Verb = defineVerb({
  name: "resume",
  usage: "resume [as announced]",
  who: "moderator",
  pattern: line("resume(?: the game)?(?<announced> as announced)?"),
  args: { announced: asFlag },
  reason: "required",
  anyTime: true,
  endsHalt: true,
  run({ announced }, situation) {
    const { game, now, reason, awaitsResume } = situation;
    function* reopen(): Events {
      yield { type: "GameReopened" };
      yield announce({ kind: "reopened", reason });
      for (const countdown of countdowns(game)) yield* giveFullTime(game, countdown, now);
      // A declared win leaves its week or turn unfinished.
      if (game.stage.kind === "over") yield* beginRound(game, { ...situation, at: now }, 0);
      else yield* sealDice(game, situation.seedFor);
    }
    if (awaitsResume()) return housekeeping({ kind: "resume-halted", announced });
    if (game.stage.kind === "over") return acceptAll(reopen());
    if (!game.pause) return refusing(note("resume.not-paused"));
    return acceptAll(resume(game, situation, (deadline) => ({ kind: "resumed", deadline, reason })));
  },
});
