import { nearest } from "../../text/typos.ts";
import { hasWords } from "../../text/words.ts";
import { TERM_NAMES, termsCalled } from "../term-table.ts";
import { isHookMark, MECHANIC_NAMES } from "./mark-names.ts";

const NAMES: string[] = [...TERM_NAMES, ...MECHANIC_NAMES];
const LONGEST_NAME = 5;
/** No wiki allows these in the name of a page, or they make a formula of it. */
const SIGN_OF_FORMULA = /[<>={}[\]]/;
/** `Help:Voting`, `Chapter 2: The Return` or `Places: North|the north`. */
const NAMESPACED = /^[^:]*:\p{L}|^[^:]*\d|\|/u;
/** Capitalised words, as in `Map of London`. */
const PAGE_TITLE = /^\p{Lu}\S*(?: (?:\p{Lu}\S*|\p{Ll}{1,3}))*(?<! \p{Ll}+)$/u;

/** Whether the words between double brackets are a wiki's link, and not a mark or a slip for one. */
export function isWikiLink(inside: string): boolean {
  const [target = ""] = inside.split("|");
  const [name = "", value] = target.toLowerCase().split(/ ?: ?/);
  if (value !== undefined && termsCalled(name).length > 0) return false;
  if (!hasWords(target) || SIGN_OF_FORMULA.test(target)) return false;
  if (value !== undefined) return NAMESPACED.test(inside) && !isNearName(name);
  return inside.includes("|") || PAGE_TITLE.test(target) || !lacksColon(name);
}

/** `quorum 3`, `ballots open` or `qourum 3`. */
function lacksColon(words: string): boolean {
  const all = words.split(" ");
  // A hook needs a word for its action, and at least two for a step.
  if (isHookMark({ name: words }) && all.length > 3) return true;
  return all.slice(0, LONGEST_NAME).some((_, last) => {
    const name = all.slice(0, last + 1).join(" ");
    return NAMES.includes(name) || (/^\d/.test(all[last + 1] ?? "") && isNearName(name));
  });
}

function isNearName(written: string): boolean {
  const alike = NAMES.filter((name) => name[0] === written[0] && Math.abs(name.length - written.length) <= 2);
  return nearest(written, alike) !== undefined;
}
