import { LIMITS } from "../limits.ts";
import { plainWords } from "../marks/held.ts";
import type { Bag } from "../marks/values.ts";
import { ArithmeticError } from "./numbers.ts";

/** A comma or a semicolon ends an item, and a plus before a figure starts one. Quotation marks protect all three. */
const ITEM = /(?:["“][^"“”]*["”]|(?!\+ ?\d)[^,;])+/g;
const COUNTED = /^(?<count>\d+)(?: ?[x×])? (?<thing>.+)$/;
const EMPTY = /^(?:nothing|none|[-–—])?$/i;

export function copiesOf(count: number, things: Bag): Bag {
  if (count < 0) throw new ArithmeticError("it asks for fewer than none of a thing");
  checkSize(count * things.length);
  return things.flatMap((thing) => Array<string>(count).fill(thing));
}

function checkSize(size: number): void {
  if (size > LIMITS.bag) throw new ArithmeticError(`it makes a bag of more than ${LIMITS.bag} things`);
}

/** The things that a table's cell lists: `2 Red, Black`, or `+1 Green +2 Blue`. */
export function thingsInCell(cell: string): Bag {
  if (EMPTY.test(cell.trim())) return [];
  const things: string[] = [];
  for (const item of cell.match(ITEM) ?? []) {
    const { count = "1", thing = item } = COUNTED.exec(item.trim())?.groups ?? {};
    const name = plainWords(thing).slice(0, LIMITS.words);
    if (name) things.push(...copiesOf(Number(count), [name]));
    checkSize(things.length);
  }
  return things;
}
