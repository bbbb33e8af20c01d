import type { Declared } from "../../rules/marks/holding.ts";
import { type Owner, ownerKey } from "../../rules/marks/owner.ts";
import type { Held } from "../../rules/marks/values.ts";
import { ownersOf } from "./current.ts";
import { changeOf, type HoldingChange } from "./ledger.ts";

/** A value that a game file gives. A thing that it makes is given its own name, under its kind's `existence`. */
export interface GivenValue {
  owner: Owner;
  /** The holding's key. */
  holding: string;
  value: Held;
}

/** All that is held as a game begins: what is given, or else the starting value. A score of 0 needs no line. */
export function firstHoldings(
  declared: Declared,
  players: readonly unknown[],
  given: readonly GivenValue[],
): HoldingChange[] {
  const values = new Map(given.map(({ holding, owner, value }) => [`${holding} ${ownerKey(owner)}`, value]));
  const made = declared.thingKinds.flatMap(({ existence }) =>
    given
      .filter(({ holding }) => holding === existence.key)
      .map(({ owner, value }) => changeOf(existence, owner, null, value)),
  );
  const things = (name: string): string[] => {
    const { listed, existence } = declared.thingKind(name) ?? {};
    const names = made.filter(({ holding }) => holding === existence?.key).map(({ after }) => String(after?.value));
    return [...[...(listed?.values() ?? [])].map((thing) => thing.name), ...names];
  };
  const ids = players.map((_, index) => ({ id: index + 1 }));
  const held = [declared.score, ...declared.kept].flatMap((holding) =>
    ownersOf(holding, ids, { things }).flatMap((owner) => {
      const value = values.get(`${holding.key} ${ownerKey(owner)}`) ?? holding.start;
      return holding.isScore && value.value === 0 ? [] : changeOf(holding, owner, null, value);
    }),
  );
  return [...made, ...held];
}
