import { refuse } from "../../../game/decision.ts";
import { newAddressProblem } from "../../../game/membership.ts";
import { ADDRESS, asLowerCase, line } from "../../grammar.ts";
import { defineVerb, housekeeping, type Verb } from "../../verb.ts";

/** Nothing changes until the new address has been checked. A `main` one then takes the place of the old. */
function newAddressVerb(words: Pick<Verb, "name" | "usage" | "pattern">, main: boolean): Verb {
  return defineVerb({
    ...words,
    who: "player",
    givesAddress: true,
    args: { address: asLowerCase },
    anyTime: true,
    run({ address }, { game, player }) {
      const refusal = newAddressProblem(game, player, address, main);
      return refusal ? refuse(refusal) : housekeeping({ kind: "check-address", player: player.id, address, main });
    },
  });
}

export const addAddressVerb = newAddressVerb(
  { name: "add address", usage: "add address ADDRESS", pattern: line(`add address:? ${ADDRESS}`) },
  false,
);

export const changeAddressVerb = newAddressVerb(
  {
    name: "change address",
    usage: "change address to ADDRESS",
    pattern: line(`change (?:my )?address(?: to|:)? ${ADDRESS}`),
  },
  true,
);
