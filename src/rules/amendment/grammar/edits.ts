import { oneOf } from "../../../text/patterns.ts";
import { STOPS } from "../../../text/sentences.ts";
import { tablesIn } from "../../../text/tables.ts";
import type { Guess } from "../../plan.ts";
import { giveUp } from "../doubt.ts";
import type { Instruction, Reference, RuleInstruction, RulePart, Text } from "../instruction.ts";
import { findPassages } from "../passages.ts";
import type { Scanner } from "../structure/scanner.ts";
import { isAbout, isNamed } from "../table-names.ts";
import { IMPERATIVE, PASSIVE, READS, RULE, VERB } from "../words.ts";
import { type ClauseScope, clausesOf, NOWHERE, narrow, readClause, splitMove } from "./clauses.ts";
import { actionOf, moveOf } from "./forms.ts";
import { LIST_OPENER, shapeOf, type Token } from "./keywords.ts";
import { checkRewording } from "./rewording.ts";
import { RULES_ARE_REPEALED, readTokens } from "./tokens.ts";

const IN_SENTENCE = String.raw`(?:(?![${STOPS}]\s|\n\n)[^]){0,200}?`;
const TITLE = String.raw`(?: \([^\n]{1,100}\))?`;
const BY_TITLE = `the (?:\\w+ )?rule (?:(?:en)?titled |called |named |with (?:the )?title )?["“]`;
const A_RULE = oneOf(RULE, BY_TITLE);

export const EDIT_OPENING = oneOf(
  String.raw`${IMPERATIVE}${IN_SENTENCE}(?<!\w)${A_RULE}`,
  String.raw`(?:repeal|transmute|amend|reword) (?:\d+|the following rules)`,
  `(?:amend|reword|rewrite|repeal|(?:add|append) to) the rule [^.,:\\n]{1,60}?(?::| to read| by ${VERB}|\\.?(?=\\n|$))`,
  `in the rule [^.,:\\n]{1,60}, ${IMPERATIVE}`,
  `(?:in|to|from|at the (?:end|start|beginning) of) (?:(?:the|paragraph|sentence)${IN_SENTENCE} (?:of|in) )?${A_RULE}`,
  `(?:the \\w+ (?:paragraph|sentence) of )?${RULE}${TITLE} (?:${PASSIVE} ${VERB}|shall have (?:its|the)|${READS}(?=:| as))`,
  "(?:rename|retitle) it (?:to|as)",
  RULES_ARE_REPEALED,
  `amend (?:that|the same) rule(?:,? by ${VERB}| to read)`,
);

interface LastEdit extends ClauseScope {
  /** What else "it" could mean, where less than the whole rule was edited. */
  edited?: "words" | "part";
  /** Whether the rule was named ahead of the edit, as an opener names one. */
  leads?: boolean;
}

/** The rules that earlier sentences have named, one of which is meant by a sentence that names none. */
export interface Focus {
  /** From an opener such as "In Rule 5:", which holds for the instructions below it. */
  opened: ClauseScope;
  /** From the sentence before, if it named its rule ahead of its edits and this one carries it on. */
  carried: ClauseScope;
  /** Whether this sentence only follows that one, with no "and" to tie them. */
  isLoose?: boolean;
  /** The rule last edited, which "it" or "that rule" means. */
  last: LastEdit;
}

export const NO_FOCUS: Focus = { opened: NOWHERE, carried: NOWHERE, last: NOWHERE };

export interface EditSentence {
  instructions: Instruction[];
  focus: Focus;
}

/** One sentence that changes rules in force, or that says where the sentences below it apply. */
export function readEdits(scanner: Scanner, focus: Focus): EditSentence | null {
  const start = scanner.at;
  const { made } = scanner.context.guesses;
  const guessed = made.length;
  const tokens = readTokens(scanner);
  if (!tokens?.length) return null;
  // Words that are passed over may have said how much is meant, so the edit must be one that quotes or adds words.
  const count = (wanted: Guess["kind"]): number => made.slice(guessed).filter(({ kind }) => kind === wanted).length;
  const isPartlyRead = count("passed-over") > 0;
  if (isPartlyRead && (count("passed-over") > 2 || count("unquoted") > 0)) return null;
  const isEveryRule = tokens.some((token) => token.kind === "place" && token.place.isEveryRule);
  const shape = shapeOf(tokens);
  const [first] = tokens.filter((token) => token.kind === "place");
  if (first && LIST_OPENER.test(shape)) {
    const opened = first.place.aspect === "title" || isPartlyRead ? null : narrow(focus.opened, first.place);
    return opened && { instructions: [], focus: { ...NO_FOCUS, opened } };
  }

  const instructions: RuleInstruction[] = [];
  let { opened, carried, last } = focus;
  for (const words of clausesOf(tokens)) {
    const named = words.findIndex((token) => token.kind === "place" && token.place.rules.length > 0);
    const inherited =
      carried.rules.length > 0 ? carried : opened.rules.length === 0 && hasPronoun(words) ? last : opened;
    const [taken, destination] = splitMove(words);
    const clause = readClause(taken, inherited);
    const action = clause && (destination ? moveOf(clause, destination) : actionOf(clause));
    if (!clause || !action) return null;
    const quote = "target" in action ? action.target.quote : null;
    if (isPartlyRead && !quote && action.verb !== "insert") return null;
    if (isEveryRule) {
      if (!quote || !("target" in action) || clause.at.rules.length + clause.at.parts.length > 0) return null;
      const target = { parts: [], quote: { ...quote, which: "every" as const } };
      const rules = rulesWith(quote, scanner);
      if (rules.length === 0) return null;
      instructions.push(...rules.map((rule) => ({ ...action, target, rule })));
      continue;
    }
    const [part] = clause.at.parts;
    const implied = (): Reference[] => (part ? ruleOfTable(part, scanner) : ruleOfWords(quote, last, scanner));
    const placed = clause.at.rules.length > 0 ? clause.at.rules : implied();
    const rules = placed.length > 0 ? placed : likelyRule(quote, last, scanner);
    const pointsBack = named < 0 && hasPronoun(words);
    if (action.verb === "reword")
      checkRewording(scanner, start, clause, action.text, pointsBack && last.edited !== undefined);
    // Words quoted from the rule show that it is the one meant, unless they are to be changed everywhere.
    const isByTable = part !== undefined && clause.at.rules.length === 0;
    const isBorrowed = named < 0 && inherited === focus.carried && focus.isLoose && !pointsBack && !isByTable;
    const addsToIt =
      action.verb === "insert" && pointsBack && /\bto\s+it\b/.test(scanner.text.slice(start, scanner.at));
    const isUnplaced = placed.length === 0 || (isBorrowed && (!quote || quote.which === "every"));
    const text = scanner.excerpt(start);
    if (rules.length === 0 || (addsToIt && last.edited === "part")) giveUp({ reason: "no-rule", text });
    if (isUnplaced) scanner.context.guesses.make({ kind: "which-rule", text }, { reason: "no-rule", text });
    const suitsSeveral =
      "target" in action ? action.target.quote !== null : ["repeal", "transmute"].includes(action.verb);
    if (rules.length > 1 && !suitsSeveral) return null;
    instructions.push(...rules.map((rule) => ({ ...action, rule })));

    const now = action.verb === "renumber" ? [{ number: action.to, title: null }] : rules;
    const leads = named < 0 || !words.slice(0, named).some(({ kind }) => kind === "text");
    const edited = clause.at.parts.length > clause.lasting.length ? "part" : "words";
    last = { rules: now, parts: [], leads, ...("target" in action && { edited }) };
    if (named >= 0) opened = NOWHERE;
    carried = leads ? { rules: now, parts: clause.lasting } : NOWHERE;
  }
  return { instructions, focus: { opened, carried, last } };
}

/** An edit that names no rule is placed by its quotation alone, if that stands in the rule last edited and in no other. */
function ruleOfWords(quote: Text | null, last: LastEdit, scanner: Scanner): Reference[] {
  if (!quote || !last.leads || last.rules.length !== 1) return [];
  const [found, another] = rulesWith(quote, scanner);
  return found && !another && found.number === last.rules[0]?.number ? last.rules : [];
}

/** "The Fares table" and "the Hat row" need no rule's number, where only one rule has such a thing. */
function ruleOfTable({ unit, known }: RulePart, { context }: Scanner): Reference[] {
  if (!known?.words || (unit !== "table" && known.by !== "name")) return [];
  const [found, another] = context.rules.filter((rule) =>
    tablesIn(rule.text).some((table) =>
      unit === "table" ? isAbout(known.words, rule, table) : table.rows.some((row) => isNamed(row, known.words)),
    ),
  );
  return found && !another ? [{ number: found.number, title: null }] : [];
}

/** An edit that names no rule probably means the only one that has its words, or else the rule last edited. */
function likelyRule(quote: Text | null, last: LastEdit, scanner: Scanner): Reference[] {
  if (!scanner.context.guesses.areAllowed || quote?.which === "every") return [];
  const having = quote ? rulesWith(quote, scanner) : [];
  return having.length === 1 ? having : last.rules.length === 1 ? last.rules : [];
}

function rulesWith({ words }: Text, { context }: Scanner): Reference[] {
  const having = context.rules.filter(({ text }) => findPassages(text, words, "words").length > 0);
  return having.map(({ number }) => ({ number, title: null }));
}

function hasPronoun(tokens: Token[]): boolean {
  return tokens.some((token) => token.kind === "place" && token.place.isPronoun);
}
