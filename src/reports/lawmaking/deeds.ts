import type { Deeds } from "../../game/deeds.ts";
import { differenceOf } from "../../game/holdings/ledger.ts";
import { nameOf } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { heldNumber } from "../../rules/marks/values.ts";
import { scoreUnder } from "../../rules/terms.ts";
import { sayAmount, sayHeldIn, sayOwner } from "../holdings/held-words.ts";
import { say } from "../wording/templates.ts";

interface Gift {
  verb: "gave" | "took" | "set";
  name: string;
  what: string;
}

/** A sentence for each thing done. All who got the same share one. */
export function sayDeeds(game: Game, { awards, holdings, secrets, sections, overrules, tasks }: Deeds): string[] {
  const amount = (name: string, change: number): Gift => {
    return { verb: change < 0 ? "took" : "gave", name, what: sayAmount(heldNumber(Math.abs(change)), name) };
  };
  const gifts = new Map<string, Gift & { owners: string[] }>();
  const add = (gift: Gift, owner: string): void => {
    const key = JSON.stringify(gift);
    gifts.set(key, { ...gift, owners: [...(gifts.get(key)?.owners ?? []), owner] });
  };
  for (const { player, points } of awards) add(amount(scoreUnder(game.terms).name, points), nameOf(game, player));
  for (const change of holdings) {
    const [{ name, owner, after }, difference] = [change, differenceOf(change)];
    if (difference !== null) add(amount(name, difference), sayOwner(game, owner));
    else if (after) add({ verb: "set", name, what: sayHeldIn(game, after) }, sayOwner(game, owner));
  }
  return [
    ...sections.map((section) => say("deed", "section", section)),
    ...[...gifts.values()].map((gift) => say("deed", gift.verb, gift)),
    ...secrets.map((name) => say("deed", "secret", { name })),
    ...overrules.map((point) => say("deed", "overruled", { point })),
    ...tasks.map((text) => say("deed", "task", { text })),
  ];
}
