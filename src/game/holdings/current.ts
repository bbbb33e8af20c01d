import { parseFormula } from "../../rules/formula/parse.ts";
import { type Formula, holdingsRead, subformulas } from "../../rules/formula/tree.ts";
import type { FindMade } from "../../rules/marks/grants.ts";
import { printHeld } from "../../rules/marks/held.ts";
import type { Declared, Holding, Holdings } from "../../rules/marks/holding.ts";
import { type Owner, playerOwner, THE_GAME, thingOwner } from "../../rules/marks/owner.ts";
import type { Held } from "../../rules/marks/values.ts";
import { FORMULA_TERMS, isVoteTerm } from "../../rules/term-table.ts";
import { formulas, mechanicsOf, type Terms } from "../../rules/terms.ts";
import { finderOfNames, nameKey } from "../../text/names.ts";
import { activePlayers, allPlayers, currentPlayers, nameOf } from "../people.ts";
import type { Game, Poll } from "../state.ts";
import { type FrozenHoldings, type HeldValues, heldIn, putHeld } from "./state.ts";
import { StoredHoldings } from "./stored-holdings.ts";

export function declaredBy(terms: Terms): Declared {
  return mechanicsOf(terms).declared;
}

/** The game's public holdings that name a player, whom a vote may endorse. */
export function officesOf(terms: Terms): Holding[] {
  return declaredBy(terms)
    .heldBy("game")
    .filter(({ kind, secret }) => kind === "player" && !secret);
}

/** Finds a player who has not left, by their present name or a former one. */
export function nameFinder(game: Game): (name: string) => number | null {
  const find = finderOfNames(currentPlayers(game));
  return (name) => find(name)?.id ?? null;
}

/** A value as it is typed, with the names that this game's players have now. */
export function printHeldIn(game: Game, held: Held): string {
  return printHeld(held, (id) => nameOf(game, id));
}

export function madeFinder({ holdings }: Game): FindMade {
  return (kind, name) => {
    const held = heldIn(holdings.values, kind.existence.key, thingOwner(kind, name));
    return held ? String(held.value) : null;
  };
}

/** It reads the live game, so it sees each event as soon as that is applied. */
export function holdingsOf(game: Game, declared: Declared = declaredBy(game.terms)): Holdings {
  return new StoredHoldings(declared, game.holdings, {
    active: activePlayers(game).map(({ id }) => id),
    playerNamed: nameFinder(game),
    nameOf: (player) => nameOf(game, player),
    hasLeft: (player) => game.players[player]?.standing === "left",
  });
}

/** All who have a holding: the game, the given players, or every thing of its kind. */
export function ownersOf(
  holding: Holding,
  players: readonly { id: number }[],
  holdings: Pick<Holdings, "things">,
): Owner[] {
  const { owner, thingKind: kind = "" } = holding;
  if (owner === "thing") return holdings.things(kind).map((name) => thingOwner({ name: kind }, name));
  return owner === "game" ? [THE_GAME] : players.map(({ id }) => playerOwner(id));
}

const VOTE_TERMS = FORMULA_TERMS.filter(isVoteTerm);

/** The formulas that are worked out on the holdings of a vote's opening. */
function voteFormulas(terms: Terms): Formula[] {
  const declared = declaredBy(terms);
  return VOTE_TERMS.flatMap((term) => formulas(terms, term)).map(({ value }) => parseFormula(value, { declared }));
}

/** Only the scores, the offices and what the formulas name are kept. */
export function freezeHoldings(game: Game): FrozenHoldings {
  const holdings = holdingsOf(game);
  const { declared } = holdings;
  const read = voteFormulas(game.terms);
  const parts = read.flatMap(subformulas);
  const kinds = parts.flatMap((part) =>
    part.is === "held" ? part.kinds : (part.is === "call" && part.group?.kind) || [],
  );
  const all = [
    declared.score,
    ...officesOf(game.terms),
    ...kinds.map(({ existence }) => existence),
    ...read.flatMap(holdingsRead),
  ];
  const named = [...new Set(all)].filter(({ fact }) => !fact);
  const usesWords = parts.some((part) => part.is === "text" || (part.is === "call" && part.row.gives === "words"));
  const values: HeldValues = {};
  for (const holding of named) {
    for (const owner of ownersOf(holding, allPlayers(game), holdings)) {
      if (holding.owner !== "thing" || heldIn(game.holdings.values, holding.key, owner))
        putHeld(values, holding.key, owner, holdings.read(holding, owner));
    }
  }
  const needsNames = usesWords || all.some(({ kind }) => kind === "bag" || kind === "words");
  const names = needsNames ? currentPlayers(game).flatMap(({ name, formerNames }) => [name, ...formerNames]) : [];
  return { values, players: names.map((name) => [nameKey(name), holdings.playerNamed(name)]) };
}

/** The holdings as they stood when the vote opened. A player who joined later has the starting values. */
export function frozenHoldings(poll: Poll): Holdings {
  const { values, players } = poll.holdings;
  const ids = new Map(players);
  return new StoredHoldings(
    declaredBy(poll.terms),
    { values, made: {} },
    {
      active: poll.electorate,
      nameOf: (player) => players.find(([, id]) => id === player)?.[0] ?? "",
      playerNamed: (name) => ids.get(nameKey(name)) ?? null,
      hasLeft: () => false,
    },
  );
}
