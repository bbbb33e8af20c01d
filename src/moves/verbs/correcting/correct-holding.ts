import { accept, refuse } from "../../../game/decision.ts";
import { announce } from "../../../game/events.ts";
import { declaredBy, madeFinder, printHeldIn } from "../../../game/holdings/current.ts";
import { grantedChanges } from "../../../game/holdings/granting.ts";
import { changeHoldings } from "../../../game/holdings/upkeep.ts";
import { currentPlayers, nameOf } from "../../../game/people.ts";
import type { Game } from "../../../game/state.ts";
import { printOwner } from "../../../rules/marks/grants.ts";
import { readCorrection } from "../../../rules/marks/read-grant.ts";
import { refuseHoldings } from "../../action.ts";
import { asWords, line } from "../../grammar.ts";
import { defineVerb, reporting, type Verb } from "../../verb.ts";

function correctionVerb(name: "adjust" | "set", joiner: "by" | "to", usage: string): Verb {
  const read = (game: Game, text: string): ReturnType<typeof readCorrection> =>
    readCorrection(text, joiner, declaredBy(game.terms), currentPlayers(game), madeFinder(game));
  return defineVerb({
    name,
    usage,
    who: "moderator",
    pattern: line(`${name} (?<text>.+ ${joiner} .+)`),
    args: { text: asWords },
    reason: "required",
    anyTime: true,
    isProse({ text }, game) {
      const correction = read(game, text);
      return !correction || ("problem" in correction && correction.problem.reason === "unknown-holding");
    },
    run({ text }, { game, reason }) {
      const correction = read(game, text);
      if (!correction) return refuse({ reason: "usage", usage });
      if ("problem" in correction) return refuseHoldings({ kind: "by-hand", problem: correction.problem });
      const { grant } = correction;
      const changes = grantedChanges(game, [grant]);
      // To say that nothing changed would tell the moderator the secret.
      const secret = declaredBy(game.terms).get(grant.holding)?.secret;
      if (changes.length === 0 && !secret) return refuseHoldings({ kind: "no-change" });
      const news = announce({
        kind: name === "set" ? "holding-set" : "holding-adjusted",
        holding: grant.name,
        name: grant.owner.is === "game" ? null : printOwner(grant.owner, (id) => nameOf(game, id)),
        everyone: grant.owner.is === "every player",
        value: secret ? null : printHeldIn(game, grant.value),
        reason,
      });
      const decision = accept(...changeHoldings(changes, { why: "adjusted", reason }), news);
      return secret ? decision : reporting({ kind: "corrected", changes }, decision);
    },
  });
}

export const adjustHoldingVerb: Verb = correctionVerb("adjust", "by", "adjust HOLDING [of NAME] by AMOUNT");
export const setHoldingVerb: Verb = correctionVerb("set", "to", "set HOLDING [of NAME] to VALUE");
