import { phrase } from "../../../text/patterns.ts";
import { sole } from "../../../text/sole.ts";
import { rowsIn, tablesIn } from "../../../text/tables.ts";
import type { Rule } from "../../rule.ts";
import type { Instruction, Reference, RulePart, Text } from "../instruction.ts";
import { findPassages } from "../passages.ts";
import type { Scanner } from "../structure/scanner.ts";
import { isAbout, isNamed } from "../table-names.ts";
import { CONTINUATION } from "../words.ts";
import { NOWHERE, type Scope } from "./references.ts";

// Which rule a sentence means when it names none.

interface LastEdit {
  rules: Reference[];
  /** What else "it" could mean, where less than the whole rule was edited. */
  edited?: "words" | "part";
  /** Whether the rule was named ahead of the edit, as an opener names one. */
  leads?: boolean;
}

/** The rules that earlier sentences have named. */
export interface Focus {
  /** From an opener such as "In Rule 5:", which holds for the instructions below it. */
  opened: Scope;
  /** From the sentence before, if it named its rule ahead of its edits and this one carries it on. */
  carried: Scope;
  /** Whether this sentence only follows that one, with no "and" to tie them. */
  isLoose?: boolean;
  /** The rule last edited, which "it" or "that rule" means. */
  last: LastEdit;
}

export const NO_FOCUS: Focus = { opened: NOWHERE, carried: NOWHERE, last: { rules: [] } };

/** What one sentence says to do, and the focus that it leaves for the next. */
export interface EditSentence {
  instructions: Instruction[];
  focus: Focus;
}

const CARRIES_ON = phrase(String.raw`${CONTINUATION}|(?:\.\.\.|…)? ?and`);

/** How a sentence is set out. `followsList` says that the instructions above it, under its opener, are items of a list. */
interface Layout {
  isItem: boolean;
  isNewParagraph: boolean;
  followsList: boolean;
}

/**
 * What is left of the focus for the sentence that starts here. A sentence's rule reaches to the end of its paragraph, and
 * an opener's to the end of its list. Only words such as "and by" carry either further.
 */
export function focusHere(scanner: Scanner, { opened, carried, last }: Focus, layout: Layout): Focus {
  const { isItem, isNewParagraph, followsList } = layout;
  const carriesOn = scanner.sees(CARRIES_ON) !== null;
  // After "in the second paragraph", it is unclear whose "last sentence" a new sentence would mean.
  const isCarried = opened === NOWHERE && (carriesOn || (!isItem && !isNewParagraph && carried.parts.length === 0));
  const hasListEnded = followsList && !isItem && isNewParagraph && !carriesOn;
  return { opened: hasListEnded ? NOWHERE : opened, carried: isCarried ? carried : NOWHERE, isLoose: !carriesOn, last };
}

/** An edit that names no rule is placed by its quotation alone, if that stands in the rule last edited and in no other. */
export function ruleOfWords(quote: Text | null, last: LastEdit, scanner: Scanner): Reference[] {
  const rule = sole(last.rules);
  const found = quote && rule && last.leads ? sole(rulesWith(quote, scanner)) : undefined;
  return found && found.number === rule?.number ? last.rules : [];
}

/** "The Fares table" and "the Hat row" need no rule's number, where only one rule has such a thing. */
export function ruleOfTable({ unit, known }: RulePart, { rules }: Scanner): Reference[] {
  if (!known?.words || (unit !== "table" && known.by !== "name")) return [];
  const hasIt = (rule: Rule): boolean =>
    unit === "table"
      ? tablesIn(rule.text).some((table) => isAbout(known.words, rule, table))
      : rowsIn(rule.text).some((row) => isNamed(row, known.words));
  const found = sole(rules.filter(hasIt));
  return found ? [{ number: found.number, title: null }] : [];
}

/** An edit that names no rule probably means the only one that has its words, or else the rule last edited. */
export function likelyRule(quote: Text | null, last: LastEdit, scanner: Scanner): Reference[] {
  if (!scanner.guesses.areAllowed || quote?.which === "every") return [];
  const rule = sole(quote ? rulesWith(quote, scanner) : []) ?? sole(last.rules);
  return rule ? [rule] : [];
}

export function rulesWith({ words }: Text, { rules }: Scanner): Reference[] {
  const having = rules.filter(({ text }) => findPassages(text, words, "words").length > 0);
  return having.map(({ number }) => ({ number, title: null }));
}
