import type {
  Declared,
  Holding,
  Holdings,
  ListedThing,
  MadeThings,
  MapLine,
  RuleNumbers,
  ThingKind,
} from "../../rules/marks/holding.ts";
import { type Owner, thingOwner } from "../../rules/marks/owner.ts";
import { type Held, NOBODY, wordKey } from "../../rules/marks/values.ts";
import { type HoldingsState, heldIn, valuesOf } from "./state.ts";

/** What holdings need to know of the players. */
export interface Players extends Pick<Holdings, "active" | "playerNamed" | "nameOf"> {
  hasLeft(player: number): boolean;
}

/** Reads the values of the live game or of a vote's opening, and the facts of the rules' tables. It copies nothing. */
export class StoredHoldings implements Holdings {
  readonly declared: Declared;
  readonly active: readonly number[];
  readonly playerNamed: Holdings["playerNamed"];
  readonly nameOf: Holdings["nameOf"];
  private readonly state: Pick<HoldingsState, "values" | "made">;
  private readonly players: Players;
  private readonly rulesPassedOver: RuleNumbers;

  constructor(
    declared: Declared,
    state: Pick<HoldingsState, "values" | "made">,
    players: Players,
    rulesPassedOver: RuleNumbers = new Set(),
  ) {
    this.declared = declared;
    this.active = players.active;
    this.playerNamed = players.playerNamed;
    this.nameOf = players.nameOf;
    this.state = state;
    this.players = players;
    this.rulesPassedOver = rulesPassedOver;
  }

  read(holding: Holding, owner: Owner): Held {
    const kept = holding.fact ? this.fact(holding, owner) : heldIn(this.state.values, holding.key, owner);
    // A preview may read a holding as another kind than it has today, and then gets its starting value.
    const held = kept?.kind === holding.kind ? kept : holding.start;
    // A holding that names a player who has left reads as nobody.
    return held.kind === "player" && held.value !== null && this.players.hasLeft(held.value) ? NOBODY : held;
  }

  things(kindName: string): readonly string[] {
    const kind = this.declared.thingKind(kindName);
    if (!kind) return [];
    const listed = [...kind.listed.values()].filter((thing) => this.isListed(thing)).map(({ name }) => name);
    const made = Object.values(valuesOf(this.state.values, kind.existence.key)).map(({ value }) => String(value));
    // A table may come to list a thing that was made.
    return [...listed, ...made.filter((name) => !this.isListed(kind.listed.get(wordKey(name))))];
  }

  thingNamed(kindName: string, name: string): string | null {
    const kind = this.declared.thingKind(kindName);
    const listed = kind?.listed.get(this.declared.keyOf(name));
    if (listed && this.isListed(listed)) return listed.name;
    return (kind && String(this.read(kind.existence, thingOwner(kind, name)).value)) || null;
  }

  lines(): readonly MapLine[] {
    return this.declared.thingKinds.flatMap(({ lines }) => lines).filter(({ rule }) => !this.rulesPassedOver.has(rule));
  }

  without(rules: RuleNumbers): Holdings {
    return new StoredHoldings(this.declared, this.state, this.players, rules);
  }

  madeOf({ existence }: ThingKind): MadeThings {
    return this.state.made[existence.key] ?? { count: 0, lastNumber: 0 };
  }

  /** Whether a rule that applies lists it. */
  private isListed(thing: ListedThing | undefined): boolean {
    return thing?.rows.some(({ rule }) => !this.rulesPassedOver.has(rule)) ?? false;
  }

  private fact({ key }: Holding, owner: Owner): Held | undefined {
    if (owner.is !== "thing") return undefined;
    const thing = this.declared.thingKind(owner.kind)?.listed.get(wordKey(owner.name));
    return thing?.rows.find(({ rule, facts }) => !this.rulesPassedOver.has(rule) && facts.has(key))?.facts.get(key);
  }
}
