import { oneOf, phrase } from "../../../text/patterns.ts";
import type { Text } from "../instruction.ts";
import { AS_FOLLOWS, DASH, type EditVerb, PASSIVE, QUOTE_MARK, READS, RULE, VERB, VERBS } from "../words.ts";
import type { Place } from "./references.ts";

// The words of an edit. A word that is not here makes the proposal unclear.

const WHOLLY = "in (?:its |their )?entirety|in (?:full|whole)|as a whole|entirely|completely|simply";
const ONE_CHANGE = "(?:all )?as (?:a single|one|part of (?:the same|a single|one)) (?:amendment|(?:rule )?change)";
const WHICH_ORDER = "(?:that|this|(?:(?:ascending|descending|increasing) )?numerical|ascending)";
const IN_ORDER = `(?:${DASH} )?in (?:${WHICH_ORDER} )?order(?! to)(?: ${DASH})?|in each(?=,)`;
const HOW_IN_BRACKETS = String.raw`\([^()]{0,80}(?:in order|as a whole)[^()]{0,80}\)(?=:)`;
const AS_ONE = oneOf(ONE_CHANGE, String.raw`(?:by )?\(${ONE_CHANGE}\)`, IN_ORDER, HOW_IN_BRACKETS);
const BRACKET_OF_PLACE = String.raw`\((?=(?:at the|after|before|in the) )|\)`;
/** The label of one replacement in a list that runs on within its sentence. */
export const NUMBERED_SWAP = String.raw`(?::\x20|(?<=and\s))\(?\d\)(?= ["“][^"“”]{1,400}["”] with)`;
const FILLER = oneOf(
  NUMBERED_SWAP,
  String.raw`,|hereby|by(?= by )|from the rule(?:s|set|book)(?! ?\d)|immediately|directly|just(?= (?:after|before))`,
  `${WHOLLY}|${AS_ONE}|${BRACKET_OF_PLACE}|both(?= ${RULE})|(?:by|to|so as to)(?= ${VERB})|by(?=,| (?:in|after|before|at) the)|so(?: that)?|such that`,
  // The words that are quoted next show where the edit goes.
  `the (?:definition|description) of (?:["“][^"“”]{1,60}["”]|[A-Z]\\w+(?: \\w+){0,3}?)(?= from\\b)|the(?= ["“])`,
  "(?:first|second|third|next|finally|lastly)(?=,)",
  // A rule that is "also to read" something keeps what it has.
  "(?:also|further)(?! (?:to )?(?:read|say|stat))",
);
const AFTER_RULE = `after the end of(?= (?:the|that) rule| ${RULE})|before (?:the|its|any) sub(?:section|rule)s`;
const APPEARS = "(?:it|they|that word|those words) (?:appears?|occurs?)";

/** The small words, each with the ways of saying it. Where two could match, the earlier is taken. */
const SMALL_WORDS = {
  filler: FILLER,
  instead: "in (?:its|their) (?:place|stead)|instead(?! of)|in lieu(?: thereof)?|therefor",
  everywhere: `(?:wherever|whenever|everywhere|(?:in )?(?:each|every) (?:time|place|case|instance(?! of)))(?: (?:where |that )?${APPEARS})?|in (?:all|both) (?:places|cases|instances)|\\(?both times\\)?`,
  follows: AS_FOLLOWS,
  have: "(?:shall|will|should|is to) have|has(?= (?:its|the) )",
  read: `(?:(?:to|which|that) )?${READS}|to state|reading|saying|stating|becomes|[-=]>|→|to be(?:come)?(?! ${VERB})`,
  end: `(?:at|to|onto|on) (?:the|its) (?:very )?(?:end|bottom)(?: of| thereof)?|${AFTER_RULE}`,
  start: "(?:at|to) (?:the|its) (?:very )?(?:start|beginning|top)(?: of)?",
  throughout: "throughout",
  and: "and(?: then)?|then|;",
  in: `in|within|from|of|into(?! (?:${QUOTE_MARK}|(?:an? )?(?:im)?mutable))`,
  with: "with|by",
  to: "to|into",
  as: "as",
  for: "for",
  after: `after|below|following(?= (?:the|its|paragraph|sentence|${QUOTE_MARK}))`,
  before: "before|above|prior to|preceding",
  between: "between",
  mutable: "(?:an? )?mutable(?: rules?)?(?! ?(?:rule )?\\d)",
  immutable: "(?:an? )?immutable(?: rules?)?(?! ?(?:rule )?\\d)",
} as const;

type SmallWord = keyof typeof SMALL_WORDS;

export type Token =
  | { kind: EditVerb | SmallWord }
  | { kind: "place"; place: Place }
  | { kind: "text"; text: Text }
  /** The new number in a renumbering. */
  | { kind: "number"; number: string }
  /** "The following sentence", or "every instance of", until its text is read. */
  | { kind: "description"; text: Pick<Text, "unit" | "which"> };

const compiled = <Kind extends string>(table: Record<Kind, string>, lead = ""): [Kind, RegExp][] =>
  (Object.keys(table) as Kind[]).map((kind) => [kind, phrase(`${lead}(?:${table[kind]})`)]);
export const KEYWORDS = [...compiled(VERBS, `(?:${PASSIVE} |to be )?`), ...compiled(SMALL_WORDS)];

export function isVerb(kind: string | undefined): kind is EditVerb {
  return kind !== undefined && Object.hasOwn(VERBS, kind);
}

/** The kinds of the tokens, such as "replace text with text in place". The grammar's patterns are matched against this. */
export function shapeOf(tokens: readonly Token[]): string {
  return tokens.map(({ kind }) => kind).join(" ");
}

export function placesIn(tokens: readonly Token[]): Place[] {
  return tokens.flatMap((token) => (token.kind === "place" ? [token.place] : []));
}

/** The tokens since the last "and". */
export function lastClause(tokens: readonly Token[]): Token[] {
  return tokens.slice(tokens.findLastIndex(({ kind }) => kind === "and") + 1);
}

/** "In Rule 5:" and "Amend Rule 5 as follows:", which say where the instructions below them apply. */
export const LIST_OPENER =
  /^(?:in place|place|(?:(?:amend|replace) place|place (?:amend|replace))(?: with| to| replace)?(?: follows)?)$/;
