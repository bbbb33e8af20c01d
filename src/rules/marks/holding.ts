import { squash } from "./find-marks.ts";
import { kindStem, type Owner } from "./owner.ts";
import { type Held, heldNumber, samePlural, type ValueKind, wordKey } from "./values.ts";

/** Something that the rules make the Speaker keep, for the game, for each player or for each thing of a kind. */
export interface Holding {
  /** Its values are kept under this. It is the key of its name, with the kind in front for a thing's, as in `crop:age`. */
  key: string;
  name: string;
  kind: ValueKind;
  owner: Owner["is"];
  secret: boolean;
  start: Held;
  /** The rule that declares it, or that names the score. */
  rule: string | null;
  /** Where its owners are things: the name of their kind. */
  thingKind?: string;
  /** It is a column of a table, which is read like a holding and changed only by amendment. */
  fact?: true;
  /** It is the score, which is there from the start of the game, and is also called points. */
  isScore?: true;
}

/** The one holding that no rule need declare. It never begins or ends, and a rule can give it a second name. */
export const SCORE: Holding = {
  key: "score",
  name: "score",
  kind: "number",
  owner: "player",
  secret: false,
  start: heldNumber(0),
  rule: null,
  isScore: true,
};

/** A kind of thing, such as Ware or Station, with all that the rules say of it. */
export interface ThingKind {
  /** The key under which formulas find its name. */
  key: string;
  /** The same for the singular and the plural, so that renaming Crop to Crops loses nothing that is held. */
  stem: string;
  name: string;
  /** The first rule that declares it. */
  rule: string;
  /** Its facts and then its holdings, by the key of each one's name. */
  holdings: ReadonlyMap<string, Holding>;
  /** The things that tables and maps list, in order, by the `wordKey` of each name. */
  listed: ReadonlyMap<string, ListedThing>;
  spellings: Spellings;
  /** The rows of the maps whose stops are of this kind. */
  lines: readonly MapLine[];
  /**
   * A holding whose value is a made thing's own name, for as long as the thing exists. Making and removing a thing are
   * thus ordinary lines of the ledger.
   */
  existence: Holding;
}

export interface ListedThing {
  name: string;
  /** Each row that names it, with its facts by their keys. Of two rows that give one fact, the first holds. */
  rows: { rule: string; facts: ReadonlyMap<string, Held> }[];
}

/** The listed things of one kind, by their names without punctuation. */
export interface Spellings {
  /** Null where two things differ only in their punctuation. */
  names: ReadonlyMap<string, string | null>;
  firstWords: ReadonlySet<string>;
}

/** One row of a map. Rows with one name are branches of one line. */
export interface MapLine {
  name: string;
  rule: string;
  /** The keys of the kinds of the line and of its stops. */
  lineKind: string;
  stopKind: string;
  stops: string[];
  /** A stretch that runs both ways is there twice. */
  links: [from: string, to: string][];
}

/** How many made things of one kind there are, and the number that the last unnamed one was given. */
export interface MadeThings {
  count: number;
  lastNumber: number;
}

/** Its holdings, without its facts. */
export function keptFor({ holdings }: ThingKind): Holding[] {
  return [...holdings.values()].filter(({ fact }) => !fact);
}

/** The holdings and the kinds of thing of one ruleset. */
export class Declared {
  readonly score: Holding;
  /** Those that rules declare for the game and for players, in the order of precedence. */
  readonly holdings: readonly Holding[];
  /** The score, and then `holdings`. */
  readonly all: readonly Holding[];
  readonly thingKinds: readonly ThingKind[];
  /** All that rules declare, for things too. Facts are not among them. */
  readonly kept: readonly Holding[];
  private readonly byName: ReadonlyMap<string, Holding>;
  private readonly keysOfListed: ReadonlyMap<string, string>;

  /** `byName` has each holding under the key of each of its names. */
  constructor(byName: ReadonlyMap<string, Holding>, thingKinds: readonly ThingKind[]) {
    this.byName = byName;
    this.score = byName.get(SCORE.key) ?? SCORE;
    this.all = [...new Set([this.score, ...byName.values()])];
    this.holdings = this.all.slice(1);
    this.thingKinds = thingKinds;
    this.kept = [...this.holdings, ...thingKinds.flatMap(keptFor)];
    this.keysOfListed = new Map(thingKinds.flatMap(({ listed }) => [...listed].map(([key, { name }]) => [name, key])));
  }

  get hasMap(): boolean {
    return this.thingKinds.some(({ lines }) => lines.length > 0);
  }

  get(key: string): Holding | undefined {
    return this.byName.get(key);
  }

  has(key: string): boolean {
    return this.byName.has(key);
  }

  /** In any case, and with or without a plural's ending. */
  thingKind(name: string): ThingKind | undefined {
    const stem = kindStem(name);
    return this.thingKinds.find((kind) => kind.stem === stem);
  }

  /** The `wordKey` of a thing's name. Formulas compare thousands, so those of the listed things are worked out once. */
  keyOf(name: string): string {
    return this.keysOfListed.get(name) ?? wordKey(name);
  }

  /** The holding whose values are kept under this key, whoever its owners are. */
  keptUnder(key: string): Holding | undefined {
    return [this.score, ...this.kept].find((holding) => holding.key === key);
  }

  /** Those that rules declare for the game, or for each player. */
  heldBy(owner: Owner["is"]): Holding[] {
    return this.holdings.filter((holding) => holding.owner === owner);
  }
}

/** Some rules, in a set or as the keys of a map. */
export type RuleNumbers = Pick<ReadonlySet<string>, "has">;

/** What is held at one moment, as formulas and steps read it. */
export interface Holdings {
  declared: Declared;
  /** In the order of joining. */
  active: readonly number[];
  read(holding: Holding, owner: Owner): Held;
  playerNamed: (name: string) => number | null;
  nameOf: (player: number) => string;
  /** The names of the things of a kind: those that tables and maps list, in order, and then those that were made. */
  things(kind: string): readonly string[];
  /** That thing's own spelling of its name, or null if there is no such thing. */
  thingNamed(kind: string, name: string): string | null;
  /** The rows of all maps, in order. */
  lines(): readonly MapLine[];
  /** The same holdings, with the rows and lines of all rules but these. */
  without(rules: RuleNumbers): Holdings;
  madeOf(kind: ThingKind): MadeThings;
}

/** A name as a person types it outside a mark: in any case, with or without "the" or a plural's "s". */
export function findHolding(holdings: readonly Holding[], written: string): Holding | undefined {
  const key = wordKey(squash(written)).replace(/^the /, "");
  const namesOf = (holding: Holding): string[] => [holding.key, wordKey(holding.name)];
  return (
    holdings.find((holding) => namesOf(holding).includes(key)) ??
    holdings.find((holding) => namesOf(holding).some((name) => samePlural(name, key))) ??
    holdings.find(({ isScore }) => isScore && samePlural(key, "point"))
  );
}
