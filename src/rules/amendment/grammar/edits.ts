import { oneOf } from "../../../text/patterns.ts";
import { STOPS } from "../../../text/sentences.ts";
import { giveUp } from "../doubt.ts";
import type { Action, Instruction, Reference, Text } from "../instruction.ts";
import type { Scanner } from "../structure/scanner.ts";
import { ANY_TITLE, CALLED, IMPERATIVE, PASSIVE, READS, RULE, VERB } from "../words.ts";
import { type Clause, clausesOf, narrow, readClause, splitMove } from "./clauses.ts";
import { type EditSentence, type Focus, likelyRule, NO_FOCUS, ruleOfTable, ruleOfWords, rulesWith } from "./focus.ts";
import { actionOf, moveOf } from "./forms.ts";
import { LIST_OPENER, placesIn, shapeOf, type Token } from "./keywords.ts";
import { NOWHERE } from "./references.ts";
import { checkRewording } from "./rewording.ts";
import { RULES_ARE_REPEALED, readTokens } from "./tokens.ts";

const IN_SENTENCE = String.raw`(?:(?![${STOPS}]\s|\n\n)[^]){0,200}?`;
const BY_TITLE = `the (?:\\w+ )?rule (?:${CALLED} |with (?:the )?title )?["“]`;
const A_RULE = oneOf(RULE, BY_TITLE);

export const EDIT_OPENING = oneOf(
  String.raw`${IMPERATIVE}${IN_SENTENCE}(?<!\w)${A_RULE}`,
  String.raw`(?:repeal|transmute|amend|reword) (?:\d+|the following rules)`,
  `(?:amend|reword|rewrite|repeal|(?:add|append) to) the rule [^.,:\\n]{1,60}?(?::| to read| by ${VERB}|\\.?(?=\\n|$))`,
  `in the rule [^.,:\\n]{1,60}, ${IMPERATIVE}`,
  `(?:in|to|from|at the (?:end|start|beginning) of) (?:(?:the|paragraph|sentence)${IN_SENTENCE} (?:of|in) )?${A_RULE}`,
  `(?:the \\w+ (?:paragraph|sentence) of )?${RULE}${ANY_TITLE} (?:${PASSIVE} ${VERB}|shall have (?:its|the)|${READS}(?=:| as))`,
  "(?:rename|retitle) it (?:to|as)",
  RULES_ARE_REPEALED,
  `amend (?:that|the same) rule(?:,? by ${VERB}| to read)`,
);

const MOST_PASSED_OVER = 2;

/** One sentence that changes rules in force, or that says where the sentences below it apply. */
export function readEdits(scanner: Scanner, focus: Focus): EditSentence | null {
  const [start, guessed] = [scanner.at, scanner.guesses.made.length];
  const tokens = readTokens(scanner);
  if (!tokens?.length) return null;
  const guesses = scanner.guesses.made.slice(guessed).map(({ kind }) => kind);
  const passedOver = guesses.filter((kind) => kind === "passed-over").length;
  const isPartlyRead = passedOver > 0;
  if (passedOver > MOST_PASSED_OVER || (isPartlyRead && guesses.includes("unquoted"))) return null;
  const places = placesIn(tokens);
  if (places[0] && LIST_OPENER.test(shapeOf(tokens))) {
    const opened = places[0].aspect === "title" || isPartlyRead ? null : narrow(focus.opened, places[0]);
    return opened && { instructions: [], focus: { ...NO_FOCUS, opened } };
  }

  const isEveryRule = places.some((place) => place.isEveryRule);
  const instructions: Instruction[] = [];
  let now = focus;
  for (const words of clausesOf(tokens)) {
    const edit = readEdit(words, now);
    // Words that are passed over may have said how much is meant, so the edit must be one that quotes or adds words.
    if (!edit || (isPartlyRead && !edit.quote && edit.action.verb !== "insert")) return null;
    const read = isEveryRule ? inEveryRule(edit, now, scanner) : inItsRules(edit, now, scanner, start);
    if (!read) return null;
    instructions.push(...read.instructions);
    now = read.focus;
  }
  return { instructions, focus: now };
}

/** A clause that has been understood, but not yet given its rules. */
interface ClauseEdit {
  clause: Clause;
  action: Action;
  /** The words that it quotes from the rule. */
  quote: Text | null;
  /** How it says which rule. A name is `leading` if it stands ahead of the texts, and then holds for later clauses too. */
  naming: "leading" | "trailing" | "pronoun" | "none";
}

function readEdit(words: Token[], { opened, carried, last }: Focus): ClauseEdit | null {
  const naming = namingIn(words);
  const pointsToLast = naming === "pronoun" && opened.rules.length === 0;
  const inherited = carried.rules.length > 0 ? carried : pointsToLast ? { rules: last.rules, parts: [] } : opened;
  const [taken, destination] = splitMove(words);
  const clause = readClause(taken, inherited);
  const action = clause && (destination ? moveOf(clause, destination) : actionOf(clause));
  return clause && action && { clause, action, naming, quote: "target" in action ? action.target.quote : null };
}

function namingIn(words: Token[]): ClauseEdit["naming"] {
  const named = words.findIndex((token) => token.kind === "place" && token.place.rules.length > 0);
  if (named < 0) return placesIn(words).some(({ isPronoun }) => isPronoun) ? "pronoun" : "none";
  return words.slice(0, named).some(({ kind }) => kind === "text") ? "trailing" : "leading";
}

function inEveryRule({ clause, action, quote }: ClauseEdit, focus: Focus, scanner: Scanner): EditSentence | null {
  if (!quote || clause.scope.rules.length + clause.scope.parts.length > 0) return null;
  const target = { parts: [], quote: { ...quote, which: "every" as const } };
  const instructions = rulesWith(quote, scanner).map((rule) => ({ ...action, target, rule }));
  return instructions.length > 0 ? { instructions, focus } : null;
}

/** `start` is where the sentence starts. */
function inItsRules(edit: ClauseEdit, focus: Focus, scanner: Scanner, start: number): EditSentence | null {
  const { clause, action, quote, naming } = edit;
  if (action.verb === "reword") {
    checkRewording(scanner, start, clause, action.text, naming === "pronoun" && focus.last.edited !== undefined);
  }
  const rules = rulesMeant(edit, focus, scanner, start);
  const suitsSeveral = quote !== null || action.verb === "repeal" || action.verb === "transmute";
  if (rules.length > 1 && !suitsSeveral) return null;

  const now = action.verb === "renumber" ? [{ number: action.to, title: null }] : rules;
  const leads = naming !== "trailing";
  const edited = clause.scope.parts.length > clause.lasting.length ? "part" : "words";
  return {
    instructions: rules.map((rule) => ({ ...action, rule })),
    focus: {
      opened: naming === "pronoun" || naming === "none" ? focus.opened : NOWHERE,
      carried: leads ? { rules: now, parts: clause.lasting } : NOWHERE,
      last: { rules: now, leads, ...("target" in action && { edited }) },
    },
  };
}

/** The rules that a clause names or implies, or failing those its likely one. It gives up if there is none. */
function rulesMeant(edit: ClauseEdit, focus: Focus, scanner: Scanner, start: number): Reference[] {
  const { action, quote, naming } = edit;
  const { rules: named, parts } = edit.clause.scope;
  const [part] = parts;
  const { last, opened, isLoose } = focus;
  const placed = named.length > 0 ? named : part ? ruleOfTable(part, scanner) : ruleOfWords(quote, last, scanner);
  const rules = placed.length > 0 ? placed : likelyRule(quote, last, scanner);
  const doubt = { reason: "no-rule", text: scanner.excerpt(start) } as const;
  const addsToIt =
    action.verb === "insert" && naming === "pronoun" && /\bto\s+it\b/.test(scanner.text.slice(start, scanner.at));
  if (rules.length === 0 || (addsToIt && last.edited === "part")) giveUp(doubt);
  const isByTable = part !== undefined && named.length === 0;
  const isFromSentenceAbove = naming === "none" && isLoose && opened === NOWHERE && !isByTable;
  // Words quoted from that sentence's rule show that it is the one meant, unless they are to be changed everywhere.
  if (placed.length === 0 || (isFromSentenceAbove && (!quote || quote.which === "every"))) {
    scanner.guesses.make({ kind: "which-rule", text: doubt.text }, doubt);
  }
  return rules;
}
