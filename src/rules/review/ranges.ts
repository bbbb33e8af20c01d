import { thingsInCell } from "../formula/lists.ts";
import { type Call, type Formula, holdingsMeant, type Local, outcomesOf } from "../formula/tree.ts";
import type { Declared, Holding, ThingKind } from "../marks/holding.ts";
import { slotsOf } from "../marks/phrase.ts";
import { type Held, wordKey } from "../marks/values.ts";
import type { WorkingMark } from "./working-marks.ts";

/** The words that a formula could come to, or that could be in its bag, as far as the marks show. */
export interface Range {
  kinds: Set<ThingKind>;
  /** Choices and cells. */
  listed: string[];
  /** What marks spell out themselves, and what is held now. */
  written: string[];
  hasPlayers: boolean;
  /** It could be other words too. */
  isOpen: boolean;
}

function emptyRange(): Range {
  return { kinds: new Set(), listed: [], written: [], hasPlayers: false, isOpen: false };
}

/** How many formulas and cells are looked at for one ruleset. After that every range is open, so no false warning is given. */
const MOST_LOOKED_AT = 200_000;
const VOTES = ["FOR", "AGAINST", "PASS", "none"];

/** Follows a value back through the steps that could have given it. */
export class Ranges {
  private readonly declared: Declared;
  private readonly heldNow: (holding: Holding) => Held[];
  /** By each holding's key, the values that steps put into it. */
  private readonly sources = new Map<string, [Formula, WorkingMark][]>();
  private readonly made = new Set<ThingKind>();
  private left = MOST_LOOKED_AT;

  constructor(marks: readonly WorkingMark[], declared: Declared, heldNow: (holding: Holding) => Held[]) {
    this.declared = declared;
    this.heldNow = heldNow;
    for (const mark of marks) {
      for (const { row, parts } of mark.steps) {
        if (parts.kind && row.form.startsWith("make")) this.made.add(parts.kind);
        if (!parts.to || !parts.value) continue;
        for (const { key } of holdingsMeant(parts.to)) {
          const sources = this.sources.get(key) ?? [];
          sources.push([parts.value, mark]);
          this.sources.set(key, sources);
        }
      }
    }
  }

  of(formula: Formula, mark: WorkingMark): Range {
    const range = emptyRange();
    const [seen, queue] = [new Set<Holding>(), new Map([[formula, mark]])];
    // A Map's iterator also visits the entries that are added on the way.
    for (const [next, within] of queue) {
      if (this.left-- < 0) return { ...emptyRange(), isOpen: true };
      for (const part of outcomesOf(next)) {
        for (const holding of part.is === "held" ? holdingsMeant(part) : []) {
          if (seen.has(holding)) continue;
          seen.add(holding);
          for (const [source, sourceMark] of this.addHolding(holding, range)) queue.set(source, sourceMark);
        }
        const onward = this.add(part, within, range);
        if (onward) queue.set(onward, within);
      }
    }
    return this.closed(range);
  }

  ofKinds(kinds: readonly ThingKind[]): Range {
    return this.closed({ ...emptyRange(), kinds: new Set(kinds) });
  }

  /** The stops of all maps, or their lines. */
  ofMaps(what: "stopKind" | "lineKind"): Range {
    const { thingKinds } = this.declared;
    const keys = new Set(thingKinds.flatMap(({ lines }) => lines.map((line) => line[what])));
    this.left -= thingKinds.reduce((sum, { lines }) => sum + lines.length, 0);
    return this.ofKinds(thingKinds.filter(({ key }) => keys.has(key)));
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  private closed(range: Range): Range {
    this.left -= range.listed.length + range.written.length;
    return { ...range, isOpen: range.isOpen || [...range.kinds].some((kind) => this.made.has(kind)) };
  }

  /** Adds what it can to the range, and returns any formula of the same mark that must be followed further. */
  private add(part: Formula, mark: WorkingMark, range: Range): Formula | null {
    if (part.is === "copies") return part.parts[1];
    if (part.is === "local") return this.addLocal(part.local, mark, range);
    if (part.is === "call") return this.addCall(part, range);
    if (part.is === "text") range.written.push(part.text);
    if (part.is !== "given" && part.is !== "held") return null;
    if (part.key === "vote") range.listed.push(...VOTES);
    if (part.is === "given" && ["you", "they", "author", "nobody"].includes(part.key)) range.hasPlayers = true;
    if (part.is === "given" && part.key === "type") range.isOpen = true;
    return null;
  }

  private addLocal({ key, kind, thingKind }: Local, mark: WorkingMark, range: Range): Formula | null {
    const slot = mark.action && slotsOf(mark.action.phrase).find((each) => each.key === key);
    const steps = [...mark.steps, ...(mark.action?.steps ?? [])];
    const named = steps.find(({ parts, gives }) => parts.name && gives.some((local) => local.key === key))?.parts.value;
    const things = thingKind && this.declared.thingKind(thingKind);
    if (things) range.kinds.add(things);
    else if (slot?.is === "choice") range.listed.push(...slot.choices);
    else if (kind === "player") range.hasPlayers = true;
    else if (named) return named;
    else range.isOpen = true;
    return null;
  }

  private addCall({ name, row, group, parts: [first] }: Call, range: Range): Formula | null {
    if (row.gives === "member" && !group && first) return first;
    if (row.gives === "member" && group?.kind) range.kinds.add(group.kind);
    else if (row.gives === "member" || row.gives === "player") range.hasPlayers = true;
    else if (row.gives !== "bag") range.isOpen = true;
    else for (const kind of this.ofMaps(name === "route" ? "stopKind" : "lineKind").kinds) range.kinds.add(kind);
    return null;
  }

  /** The same for a holding, which any mark may have given its value. */
  private addHolding(holding: Holding, range: Range): [Formula, WorkingMark][] {
    const { key, kind, start, fact, thingKind = "" } = holding;
    if (kind === "player") range.hasPlayers = true;
    if (kind !== "words" && kind !== "bag") return [];
    if (fact) {
      const rows = [...(this.declared.thingKind(thingKind)?.listed.values() ?? [])].flatMap((thing) => thing.rows);
      const cells = new Set(rows.map(({ facts }) => String(facts.get(key)?.value ?? "")));
      // A count in a cell could be too large for a bag, and only the names matter here.
      for (const cell of cells)
        range.listed.push(cell, ...thingsInCell(cell.slice(0, 400).replace(/(?<=^|[,;+] ?)\d+/g, "1")));
      return [];
    }
    for (const { value } of [start, ...this.heldNow(holding)]) range.written.push(...[value].flat().map(String));
    const sources = this.sources.get(key) ?? [];
    const startsAt = this.declared.thingKinds.find(({ listed }) => listed.has(wordKey(String(start.value))));
    if (startsAt) range.kinds.add(startsAt);
    // A holding that no step changes is changed by hand, and so could be anything.
    else if (sources.length === 0) range.isOpen = true;
    return sources;
  }
}
