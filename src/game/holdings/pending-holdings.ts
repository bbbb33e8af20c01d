import { ArithmeticError } from "../../rules/formula/numbers.ts";
import { LIMITS } from "../../rules/limits.ts";
import {
  type Declared,
  type Holding,
  type Holdings,
  keptFor,
  type MadeThings,
  type MapLine,
  type RuleNumbers,
  type ThingKind,
} from "../../rules/marks/holding.ts";
import { type Owner, ownerKey, thingOwner } from "../../rules/marks/owner.ts";
import { type Held, heldWords, sameHeld, wordKey } from "../../rules/marks/values.ts";
import { changeOf, type HoldingChange } from "./ledger.ts";

/** A value is null where it ends. */
type Written = { holding: Holding; owner: Owner; value: Held | null } & Pick<HoldingChange, "number">;

/** `added` has the names of the new things that are still there, and `removed` those of older ones that are gone. */
type Made = MadeThings & { added: Set<string>; removed: Set<string> };

/** The holdings with some changes laid over them. The game itself changes only when an event records those. */
export class PendingHoldings implements Holdings {
  readonly declared: Declared;
  readonly active: readonly number[];
  readonly playerNamed: Holdings["playerNamed"];
  readonly nameOf: Holdings["nameOf"];
  private readonly base: Holdings;
  private written = new Map<string, Written>();
  private made = new Map<ThingKind, Made>();

  constructor(base: Holdings) {
    this.base = base;
    this.declared = base.declared;
    this.active = base.active;
    this.playerNamed = base.playerNamed;
    this.nameOf = base.nameOf;
  }

  lines(): readonly MapLine[] {
    return this.base.lines();
  }

  /** The result shares its changes with this one. */
  without(rules: RuleNumbers): PendingHoldings {
    const narrowed = new PendingHoldings(this.base.without(rules));
    [narrowed.written, narrowed.made] = [this.written, this.made];
    return narrowed;
  }

  read(holding: Holding, owner: Owner): Held {
    const written = this.written.get(placeOf(holding, owner));
    return written ? (written.value ?? holding.start) : this.base.read(holding, owner);
  }

  write(holding: Holding, owner: Owner, value: Held | null): void {
    this.written.set(placeOf(holding, owner), { holding, owner, value });
  }

  things(kindName: string): readonly string[] {
    const kind = this.declared.thingKind(kindName);
    const [before, made] = [this.base.things(kindName), kind && this.made.get(kind)];
    return made ? [...before.filter((name) => !made.removed.has(name)), ...made.added] : before;
  }

  thingNamed(kindName: string, name: string): string | null {
    const kind = this.declared.thingKind(kindName);
    const written = kind && this.written.get(placeOf(kind.existence, thingOwner(kind, name)));
    return written ? written.value && String(written.value.value) : this.base.thingNamed(kindName, name);
  }

  madeOf(kind: ThingKind): MadeThings {
    return this.made.get(kind) ?? this.base.madeOf(kind);
  }

  /** Returns the new thing's name, or null if the name that was asked for is taken. */
  make(kind: ThingKind, wanted: string | null): string | null {
    const isTaken = (name: string): boolean => kind.listed.has(wordKey(name)) || !!this.thingNamed(kind.key, name);
    if (wanted !== null && isTaken(wanted)) return null;
    if (this.declared.thingKinds.reduce((sum, each) => sum + this.madeOf(each).count, 0) >= LIMITS["made things"]) {
      throw new ArithmeticError(`a game can have at most ${LIMITS["made things"]} things that were made`);
    }
    const made = this.changing(kind);
    let number = made.lastNumber;
    let name = wanted;
    while (name === null || isTaken(name)) name = `${kind.name} ${++number}`;
    const [holding, owner] = [kind.existence, thingOwner(kind, name)];
    const numbered = wanted === null && { number };
    this.written.set(placeOf(holding, owner), { holding, owner, value: heldWords(name), ...numbered });
    for (const each of keptFor(kind)) this.write(each, owner, each.start);
    made.added.add(name);
    made.count++;
    made.lastNumber = number;
    return name;
  }

  /** `name` is a thing's own spelling. False for one that a table lists, which only an amendment can remove. */
  remove(kind: ThingKind, name: string): boolean {
    if (kind.listed.has(wordKey(name))) return false;
    for (const holding of [kind.existence, ...keptFor(kind)]) this.write(holding, thingOwner(kind, name), null);
    const made = this.changing(kind);
    if (!made.added.delete(name)) made.removed.add(name);
    made.count--;
    return true;
  }

  /** Takes over all that was written to a copy of this. */
  keep(copy: PendingHoldings): void {
    for (const [place, entry] of copy.written) this.written.set(place, entry);
    for (const [kind, { added, removed, ...numbers }] of copy.made) {
      const made = Object.assign(this.changing(kind), numbers);
      for (const name of removed) if (!made.added.delete(name)) made.removed.add(name);
      for (const name of added) made.added.add(name);
    }
  }

  /** One for each holding of each owner that was written to, even if it came out as it was. */
  touched(): HoldingChange[] {
    const before = this.base.without(new Set());
    return [...this.written.values()].map(({ holding, owner, value, ...numbered }) => {
      const isNew = owner.is === "thing" && before.thingNamed(owner.kind, owner.name) === null;
      return { ...changeOf(holding, owner, isNew ? null : before.read(holding, owner), value), ...numbered };
    });
  }

  changes(): HoldingChange[] {
    return this.touched().filter(({ before, after }) => !sameHeld(before, after));
  }

  private changing(kind: ThingKind): Made {
    const made = this.made.get(kind) ?? { ...this.base.madeOf(kind), added: new Set(), removed: new Set() };
    this.made.set(kind, made);
    return made;
  }
}

function placeOf({ key }: Holding, owner: Owner): string {
  return `${key}\n${ownerKey(owner)}`;
}
