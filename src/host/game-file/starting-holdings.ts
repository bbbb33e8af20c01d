import { firstHoldings, type GivenValue } from "../../game/holdings/founding.ts";
import type { HoldingChange } from "../../game/holdings/ledger.ts";
import { givenScores } from "../../game/holdings/score.ts";
import { sayExpected } from "../../reports/holdings/held-words.ts";
import { LIMITS } from "../../rules/limits.ts";
import { plainWords, readHeld } from "../../rules/marks/held.ts";
import { type Declared, findHolding, type Holding, keptFor, type ThingKind } from "../../rules/marks/holding.ts";
import { type Owner, ownerKey, playerOwner, THE_GAME, thingOwner } from "../../rules/marks/owner.ts";
import { heldWords, wordKey } from "../../rules/marks/values.ts";
import { finderOfNames } from "../../text/names.ts";
import { nearest } from "../../text/typos.ts";
import { MOST_PROBLEMS_LISTED, unusableFile } from "../user-error.ts";
import type { GameFile } from "./game-schema.ts";

/** A player's id is their place in the file, from 1. */
export function playerFinder(players: readonly { name: string }[]): (name: string) => number | null {
  const find = finderOfNames(players.map(({ name }, index) => ({ name, id: index + 1 })));
  return (name) => find(name)?.id ?? null;
}

/** Reads the values that a game file gives. Only the final rules can say which holdings there are. */
export function startingHoldings(file: GameFile, declared: Declared): HoldingChange[] {
  const findPlayer = playerFinder(file.players);
  const values: GivenValue[] = givenScores(file.players);
  const problems: string[] = [];
  const thingsSeen = new Set<string>();
  let made = 0;

  function readHoldings(field: string, owner: Owner, given: GameFile["holdings"]): void {
    const kind = owner.is === "thing" ? declared.thingKind(owner.kind) : undefined;
    const seen = new Set<Holding>();
    for (const [name, text] of Object.entries(given)) {
      const holding = findHolding(kind ? [...kind.holdings.values()] : declared.all, name);
      const complain = (problem: string): unknown => problems.push(`  ${field}.${name} ${problem}`);
      if (!holding) {
        complain(undeclared("a holding", kind ? keptFor(kind) : declared.heldBy(owner.is)));
        continue;
      }
      const value = readHeld(holding, text, findPlayer);
      const wrongPlace = misplaced(holding, owner);
      if (wrongPlace) complain(wrongPlace);
      else if (seen.has(holding)) complain(`is ${holding.name}, which is given already.`);
      else if (value === null) complain(`is "${text}", but must be ${sayExpected(holding)}.`);
      if (value === null) continue;
      seen.add(holding);
      values.push({ owner, holding: holding.key, value });
    }
  }

  /** Naming a thing makes it, unless the rules list the things of its kind. */
  function readThings(kindName: string, things: GameFile["things"][string]): void {
    const kind = declared.thingKind(kindName);
    if (!kind) {
      problems.push(`  things.${kindName} ${undeclared("a kind of thing", declared.thingKinds)}`);
      return;
    }
    for (const [written, given] of Object.entries(things)) {
      const [field, name] = [`things.${kindName}.${written}`, plainWords(written)];
      const listed = kind.listed.get(wordKey(name));
      const key = ownerKey(thingOwner(kind, name));
      const problem = thingsSeen.has(key) ? "is given already." : !listed && make(kind, name);
      thingsSeen.add(key);
      if (problem) problems.push(`  ${field} ${problem}`);
      else readHoldings(field, thingOwner(kind, listed?.name ?? name), given);
    }
  }

  /** Returns why it cannot be made, if it cannot. */
  function make(kind: ThingKind, name: string): string | null {
    if (kind.listed.size > 0) {
      const names = [...kind.listed.values()].map((thing) => thing.name);
      const likely = problems.length < MOST_PROBLEMS_LISTED && nearest(name, names);
      return `is not listed in Rule ${kind.rule}. ${likely ? `Did you mean ${likely}?` : "Give it a row there."}`;
    }
    if (!name || name.length > LIMITS.words) return `must be a name of up to ${LIMITS.words} characters.`;
    if (++made > LIMITS["made things"]) return `is more than the ${LIMITS["made things"]} things that a game can make.`;
    values.push({ owner: thingOwner(kind, name), holding: kind.existence.key, value: heldWords(name) });
    return null;
  }

  readHoldings("holdings", THE_GAME, file.holdings);
  for (const [index, { holdings }] of file.players.entries()) {
    readHoldings(`players[${index + 1}].holdings`, playerOwner(index + 1), holdings);
  }
  for (const [kind, things] of Object.entries(file.things)) readThings(kind, things);
  if (problems.length > 0) throw unusableFile("The game file", problems);
  return firstHoldings(declared, file.players, values);
}

function undeclared(what: string, known: readonly { name: string }[]): string {
  const names = known.map(({ name }) => name).join(", ");
  return `is not ${what} that the rules declare. ${names ? `Those that can be given here are ${names}.` : "See docs/marks.md."}`;
}

function misplaced(holding: Holding, owner: Owner): string | null {
  if (holding.isScore) return "is the score. Give it as a player's score.";
  if (holding.fact) return `is a column of the table in Rule ${holding.rule}. Give it there.`;
  if (holding.owner === owner.is) return null;
  return holding.owner === "game"
    ? "is the game's. Give it under the holdings at the top of the file."
    : "is each player's. Give it under a player's holdings.";
}
