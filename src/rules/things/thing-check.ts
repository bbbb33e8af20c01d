import { nearest } from "../../text/typos.ts";
import { LIMITS } from "../limits.ts";
import { readDeclaration } from "../marks/declarations.ts";
import { isReserved, nameKeyOf } from "../marks/declared-names.ts";
import { type Declared, type Holding, keptFor, type ThingKind } from "../marks/holding.ts";
import { type RuleMark, readsTable } from "../marks/mark-names.ts";
import { type MarkProblem, malformed, orProblem } from "../marks/mark-problem.ts";
import { kindStem } from "../marks/owner.ts";
import { wordKey } from "../marks/values.ts";
import { readCell } from "./declare-kinds.ts";
import { readThingTable } from "./read-table.ts";

/** What is wrong with a new `table`, `map` or `each Crop has`, among all the marks of its ruleset. */
export function thingMarkProblem(mark: RuleMark, marks: readonly RuleMark[], declared: Declared): MarkProblem | null {
  return orProblem(() => {
    for (const name of kindsNamedBy(mark)) {
      checkKindName(name, mark);
      const kind = declared.thingKind(name);
      if (kind) checkHoldings(kind, marks);
    }
    checkLimits(declared);
  }).problem;
}

function kindsNamedBy(mark: RuleMark): string[] {
  if (!readsTable(mark)) return [readDeclaration(mark).thingKind ?? ""];
  const { kind, stopKind } = readThingTable(mark);
  return stopKind === null ? [kind] : [stopKind, kind];
}

function checkKindName(name: string, { thingKind, value }: RuleMark): void {
  const key = nameKeyOf({ name });
  const secretly = /^(.+) secretly$/i.exec(name);
  // "Prayer" is a kind of thing, but "playr" and "active player" are slips.
  const meansPlayer = /\bplayers?\b/.test(key) || (name === key && nearest(key, ["player"]) !== undefined);
  if (thingKind !== undefined && meansPlayer) {
    const instead = `[[each player ${secretly ? "secretly " : ""}has: ${value}]]`;
    malformed({ reason: "other-words", instead });
  }
  if (secretly) malformed({ reason: "secret-of-thing" });
  if ([key, `${key}s`, kindStem(name)].some(isReserved)) malformed({ reason: "reserved-name", name });
}

/** A column would hide a holding of the same name. */
function checkHoldings(kind: ThingKind, marks: readonly RuleMark[]): void {
  for (const mark of marks.filter(({ thingKind }) => thingKind && kindStem(thingKind) === kind.stem)) {
    const { read } = orProblem(() => readDeclaration(mark));
    const column = read && kind.holdings.get(nameKeyOf(read));
    if (column?.fact) malformed({ reason: "fact-and-holding", name: column.name, kind: kind.name });
  }
}

function checkLimits({ thingKinds: kinds }: Declared): void {
  const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const counts = {
    "kinds of thing": kinds.length,
    "holdings of one kind of thing": Math.max(0, ...kinds.map((kind) => keptFor(kind).length)),
    "listed things": total(kinds.map(({ listed }) => listed.size)),
    stops: total(kinds.flatMap(({ lines }) => lines.map(({ stops }) => stops.length))),
  };
  for (const what of Object.keys(counts) as (keyof typeof counts)[]) {
    if (counts[what] > LIMITS[what]) malformed({ reason: "too-many", what, limit: LIMITS[what] });
  }
}

/** What a change to the tables has done to a column that this mark reads. */
export function columnProblem({ value }: RuleMark, before: Declared, after: Declared): MarkProblem | null {
  for (const was of before.thingKinds) {
    const kind = after.thingKind(was.name);
    for (const [key, fact] of was.holdings) {
      if (!fact.fact || !wordKey(value).includes(key)) continue;
      const now = kind?.holdings.get(key);
      if (!kind || !now) return { reason: "column-gone", name: fact.name, kind: was.name };
      if (now.kind !== fact.kind) {
        return { reason: "column-changed", name: fact.name, is: fact.kind, ...oddCell(kind, fact) };
      }
    }
  }
  return null;
}

/** The first cell that is not of the kind that its column was. */
function oddCell({ listed }: ThingKind, was: Holding): { thing: string | null; cell: string | null } {
  for (const { name, rows } of listed.values()) {
    const cells = rows.map(({ facts }) => String(facts.get(was.key)?.value ?? ""));
    const odd = cells.find((cell) => readCell(cell, was.start) === null);
    if (odd) return { thing: name, cell: odd.slice(0, LIMITS.words) };
  }
  return { thing: null, cell: null };
}
