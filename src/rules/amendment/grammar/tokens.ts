import { CONDITION_OR_TIME_WORD } from "../../../text/conditions.ts";
import { BULLET, LIST_LABEL } from "../../../text/lists.ts";
import { matchAt, phrase } from "../../../text/patterns.ts";
import { squash } from "../../marks/find-marks.ts";
import { giveUp } from "../doubt.ts";
import { PARAGRAPH_GAP } from "../passages.ts";
import { textOf } from "../structure/asides.ts";
import { CONNECTIVE } from "../structure/extent.ts";
import { headingAt, ITEM_LABEL } from "../structure/headings.ts";
import { OPENING_QUOTE } from "../structure/quotation.ts";
import { mayBeText, readDelimited, readText } from "../structure/read-text.ts";
import { takePassingRemark } from "../structure/remarks.ts";
import type { Scanner } from "../structure/scanner.ts";
import { couldBeTitle } from "../titles.ts";
import { DASH, IMPERATIVE, NUMBER, PASSIVE, QUOTE_MARK, RULE_WORD, VERB } from "../words.ts";
import { addText, addToEntries, readDescription } from "./descriptions.ts";
import { isVerb, KEYWORDS, LIST_OPENER, lastClause, NUMBERED_SWAP, placesIn, shapeOf, type Token } from "./keywords.ts";
import { guessAtReason, guessAtWords } from "./loose-words.ts";
import { NOWHERE, type Place, RULES_TO_FOLLOW, readListed, readPlace, readQuotedRule } from "./references.ts";
import { takeBareTitle } from "./written-titles.ts";

const COLON = phrase(
  String.raw`(?!${NUMBERED_SWAP}):(?:-(?!\x20\w.{0,200}\n\x20*-\x20))?|(?:\.\.\.|…|${DASH}|(?<=ing|with|read|following);)(?=\n)|;(?=\s+>)`,
);
const COLON_THEN_VERB = phrase(`: (?=to be ${VERB})`);
const BEFORE_NEXT_ITEM = String.raw`(?=\n[ \t]*(?:\n|${BULLET}|${LIST_LABEL}\s)|$| \(\w{1,3}\)\s)`;
const FULL_STOP = new RegExp(String.raw`[.!](?=\s|$)|[;,](?: and| then)?${BEFORE_NEXT_ITEM}`, "y");
const ANOTHER_KIND = phrase("[,;]?(?= ?(?:and|then) (?:award|give|grant|take(?! out)|set|enact|create|overrule) )");
const NEW_SENTENCE = /(?=[A-Z][a-z])/y;
const PASSIVE_EDIT = String.raw`(?:the|all|every|each|${QUOTE_MARK})[^\n]{0,200}? ${PASSIVE} ${VERB}`;
export const EDIT_START = phrase(
  `(?:first,? )?(?:by )?${VERB}|(?:in|after|before|at|for|to|from) (?:the |its |paragraph |${QUOTE_MARK})(?=[^]{0,300}?\\b${IMPERATIVE})|(?=[^\\n]{0,80}${QUOTE_MARK}|the \\w+ (?:paragraph|sentence))${PASSIVE_EDIT}`,
);
const LISTED_SWAP = phrase(`["“][^"“”]{1,400}["”] with ["“]`);
const SENTENCE_OPENER = phrase(`${VERB}|in|also|then|finally|next|set|award|give`);
const BARE_TITLE = phrase(String.raw`(?<title>[^\n.,;:"“\ufffc]{1,100}?)(?=\.?(?:\n|$)|\. |,? and ${VERB})`);
const NEW_NUMBER = phrase(`${RULE_WORD}?(?<number>${NUMBER})`);
const SUBSTITUTION =
  /s\/(?<old>[\p{L}\p{N} ,'’-]{1,200})\/(?<fresh>[\p{L}\p{N} ,'’-]{1,200})(?:\/(?<every>g)?)?(?=\n|$)/uy;
const QUALIFICATION = phrase(String.raw`[(\[]?(?:but )?(?:only )?(?:${CONDITION_OR_TIME_WORD}|should)`);
const SIGNS: Record<string, string> = {
  "paragraph break": PARAGRAPH_GAP,
  comma: ",",
  semicolon: ";",
  colon: ":",
  "full stop": ".",
  period: ".",
};
const A_SIGN = phrase(
  `a (?:new )?(?<name>${Object.keys(SIGNS).join("|")})(?= (?:immediately |directly )?(?:before|after))`,
);
const WORDS_JUST_PUT = phrase("the (?:replaced|replacement|inserted|added) (?:string|text|words?|sentence)");
export const RULES_ARE_REPEALED = `the following rules ${PASSIVE} repealed(?:,? in (?:this )?order)?:-?`;
const REPEALS_LISTED = phrase(RULES_ARE_REPEALED);
const MOST_TOKENS = 200;

/** Reads one sentence of edits. Null if it does not start like one, or has any word beyond the vocabulary. */
export function readTokens(scanner: Scanner): Token[] | null {
  const start = scanner.at;
  const tokens: Token[] = [];
  if (scanner.take(REPEALS_LISTED)) {
    tokens.push({ kind: "repeal" }, { kind: "place", place: { rules: readListed(scanner), parts: [] } });
  }
  while (!scanner.done && tokens.length < MOST_TOKENS) {
    // "Amendments to Rule 5: to be amended to read" says "amend" twice.
    if (shapeOf(tokens) === "amend place" && scanner.take(COLON_THEN_VERB)) tokens.shift();
    const clause = lastClause(tokens);
    const textIsNext = scanner.take(COLON) !== null || textFollows(scanner, clause) || mayHeadText(scanner, tokens);
    if (textIsNext && LIST_OPENER.test(shapeOf(tokens)) && listFollows(scanner, tokens)) return tokens;
    const awaited = placesIn(tokens).find(({ areToFollow }) => areToFollow);
    if (textIsNext && awaited && clause.at(-1)?.kind === "text") {
      awaited.rules = readListed(scanner);
      return awaited.rules.length > 0 ? tokens : null;
    }
    if (textIsNext && tokens.length > 0) {
      const mayBeOld = !WANTS_NEW_WORDS.test(shapeOf(clause).replace(/^to |description read$/, ""));
      const text = readText(scanner, { mayBeOld });
      if (!text.words) giveUp({ reason: "no-text", text: scanner.excerpt(start) });
      addText(tokens, text, true);
      if (text.bounds === "running" && !(mayBeOld && scanner.skipBlanksBefore(CONNECTIVE))) return tokens;
    } else if (endsHere(scanner, tokens)) {
      return tokens;
    } else if (!guessAtReason(scanner, tokens) && !readToken(scanner, tokens) && !guessAtWords(scanner, tokens)) {
      if (scanner.sees(QUALIFICATION) && tokens.length > 0) giveUp({ reason: "condition", text: scanner.excerpt() });
      return null;
    }
  }
  return scanner.done ? tokens : null;
}

/** After any other clause, the text may be words of the rule as it stands. */
const WANTS_NEW_WORDS = /\b(?:with|to|text|add|append|read)\b|reword(?!.* in$)/;
const WANTS_TEXT =
  /(?:with|to|read|follows|replace|insert|append|^reword place|(?:replace|amend|reword) place in|replace in)$|description(?:.*(?:place|end|start))?$/;
/** These take text that is plainly delimited, but no other without a colon. */
const TAKES_DELIMITED =
  /(?:remove|add|prepend|substitute|for|after|before|in|as|place amend)$|(?:add|append|insert) .*(?:place|end)$/;

/** Without a colon, only the layout shows that the text has begun. */
function textFollows(scanner: Scanner, clause: Token[]): boolean {
  const shape = shapeOf(clause);
  const isWanted = WANTS_TEXT.test(shape);
  const hasItsText = /(?:add|append|insert) text.*(?:place|end)$/.test(shape);
  if (!isWanted && (hasItsText || !TAKES_DELIMITED.test(shape))) return false;
  if (shape.includes("description") && takeStopBeforeText(scanner)) return true;
  const enclosure = scanner.enclosureAt(scanner.afterBlanks());
  if (enclosure) return mayBeText(enclosure) || (isWanted && scanner.atLineEnd);
  if (scanner.atParagraphEnd) return isWanted || isSetOut(scanner);
  if (!scanner.atLineEnd || scanner.sees(OPENING_QUOTE)) return false;
  if (scanner.label === null && isSetOut(scanner) && !instructionGoesOn(scanner)) return true;
  if (!isWanted || clause.some((token) => token.kind === "text" && token.text.bounds === "quoted")) return false;
  return scanner.sees(NEW_SENTENCE) !== null && !scanner.sees(/Rule\s/y);
}

const END_OF_HEADING = phrase(String.raw`(?:(?:${DASH} )?[[(]?(?:amendment|rewrite)[\])]?)?(?=\n\n\p{Lu})`, "iuy");

/** With guessing, "Amend Rule 5" on a line of its own may head the rule's whole new text. */
function mayHeadText(scanner: Scanner, tokens: Token[]): boolean {
  if (!scanner.guesses.areAllowed || shapeOf(tokens) !== "amend place") return false;
  return scanner.attempt(() => scanner.take(END_OF_HEADING) !== null && !listFollows(scanner, tokens));
}

function isSetOut(scanner: Scanner): boolean {
  const next = scanner.afterBlanks();
  return scanner.indentAt(next) > scanner.margin + 1 || matchAt(/["“>]/y, scanner.text, next) !== null;
}

/** Whether an indented line is only the rest of a wrapped instruction. */
function instructionGoesOn(scanner: Scanner): boolean {
  return scanner.peek(() => readToken(scanner, []));
}

/** "Add the following to Rule 5." still owes its text, which must then be set out below. */
function takeStopBeforeText(scanner: Scanner): boolean {
  const isBlockNext = (): boolean => scanner.enclosureAt(scanner.afterBlanks())?.isBlock === true;
  return scanner.attempt(() => scanner.take(/\.(?=\n)/y) !== null && (isSetOut(scanner) || isBlockNext()));
}

/** Whether instructions come next, and not a text. */
function listFollows(scanner: Scanner, tokens: Token[]): boolean {
  // After "by replacing:" come the old words, even if they read like an instruction.
  const wantsOldWords = shapeOf(tokens).endsWith("amend place replace");
  return scanner.peek(() => {
    scanner.skipBlanks();
    const enclosure = scanner.enclosureAt(scanner.at);
    if (enclosure) {
      const words = enclosure.inside.replace(/^\W*(?:\w[.)]\s+)?/, "");
      return !wantsOldWords && enclosure.isBlock && matchAt(EDIT_START, words) !== null;
    }
    const isItem = scanner.take(ITEM_LABEL) !== null;
    return wantsOldWords ? isItem && scanner.sees(LISTED_SWAP) !== null : scanner.sees(EDIT_START) !== null;
  });
}

/** What may follow a blank line and still belong to the instruction whose text stands above it. */
const AFTER_TEXT = phrase(
  String.raw`(?:immediately )?(?:after|before|as an? (?:new )?(?:paragraph|sentence)|(?:to|at) the (?:end|start|beginning))(?![^\n]{0,200}\b(?:add|insert)\b)|(?:in|to|from) ${RULE_WORD}${NUMBER}(?: \([^()]{1,100}\))?(?=\.?(?:\n|$)| with)`,
  "y",
);

const FILLS_ITS_PLACE = phrase(
  String.raw`and (?:add|insert)(?:ing)? (?:\w+ ){0,4}in (?:its|their) (?:place|stead)`,
  "y",
);

/** Such a sentence has said where something is to go, and not yet what, so no blank line ends it. */
const NAMES_ONLY_A_SPOT = /^(?:(?:add|insert) )?(?:(?:in|to) place )?(?:after|before) text(?: in place)?$/;
const ANNOUNCES_TEXT = phrase("(?:this|the following)(?: \\w+)?:");
const ADDS = phrase(`(?:add|insert)(?! (?:\\w+ ){0,4}?(?:to|in|into|after|before|at) )`);

/** Whether the sentence ends here. It moves past the stop, or past any blank line that the sentence goes on after. */
function endsHere(scanner: Scanner, tokens: Token[]): boolean {
  const last = tokens.at(-1);
  if (scanner.take(FULL_STOP) || scanner.take(ANOTHER_KIND)) return true;
  const isAfterText = last?.kind === "text";
  if (NAMES_ONLY_A_SPOT.test(shapeOf(tokens)) && scanner.skipBlanksBefore(ADDS)) {
    // "Add to Rule 5, after these words, add those" says its verb twice.
    if (tokens[0] && isVerb(tokens[0].kind)) tokens.shift();
    return false;
  }
  if (shapeOf(tokens).endsWith("append to text") && scanner.skipBlanksBefore(ANNOUNCES_TEXT)) return false;
  if (scanner.atParagraphEnd) {
    return !(isAfterText && [CONNECTIVE, AFTER_TEXT, FILLS_ITS_PLACE].some((more) => scanner.skipBlanksBefore(more)));
  }
  if (!last || !["text", "place", "number", "mutable", "immutable", "end", "everywhere"].includes(last.kind))
    return false;
  const enclosure = scanner.enclosureAt(scanner.next);
  if (enclosure) return enclosure.kind !== "exact" && !enclosure.isMidSentence;
  if (scanner.atLineEnd && (scanner.sees(ITEM_LABEL) || headingAt(scanner.text, scanner.next))) return true;
  if (scanner.atLineEnd && isAfterText && last.text.setApart && scanner.sees(NEW_SENTENCE))
    return !scanner.sees(CONNECTIVE);
  const mayEnd = (scanner.atLineEnd || isAfterText) && tokens.some(({ kind }) => isVerb(kind));
  return (
    mayEnd &&
    Boolean(scanner.sees(NEW_SENTENCE) && (scanner.opensInstruction(scanner.next) || scanner.sees(SENTENCE_OPENER)))
  );
}

function readToken(scanner: Scanner, tokens: Token[]): boolean {
  if (readSubstitution(scanner, tokens) || readNamedText(scanner, tokens) || readNewName(scanner, tokens)) return true;
  const place = readPlaceAfter(scanner, tokens);
  if (place) {
    tokens.push({ kind: "place", place });
    return true;
  }
  const enclosure = scanner.enclosureAt(scanner.next);
  if (enclosure && enclosure.kind !== "exact")
    giveUp({ reason: enclosure.kind === "braces" ? "braces" : "aside", text: scanner.excerpt() });
  const isNewLine = scanner.atLineEnd;
  const text = readDelimited(scanner);
  if (text && !(isNewLine && addToEntries(tokens, text))) addText(tokens, text, false);
  if (text || readDescription(scanner, tokens) || (tokens.length > 0 && takePassingRemark(scanner))) return true;
  const kind = KEYWORDS.find(([, pattern]) => scanner.take(pattern))?.[0];
  if (kind && kind !== "filler") tokens.push({ kind });
  return kind !== undefined;
}

function readPlaceAfter(scanner: Scanner, tokens: Token[]): Place | null {
  if (scanner.take(RULES_TO_FOLLOW)) return { ...NOWHERE, areToFollow: true };
  const shape = shapeOf(tokens.slice(-2));
  const mayBeBare = /(?:repeal|transmute|amend|reword|renumber)$/.test(shape) || scanner.sees(/\d+\.\d+\.\d/y) !== null;
  const place = scanner.attempt(() => readPlace(scanner, mayBeBare));
  return place ?? (/^(?:text |place )?in$/.test(shape) ? readQuotedRule(scanner, placesIn(tokens)) : null);
}

/** `s/old/new/`, where neither side has anything that a pattern would read differently. */
function readSubstitution(scanner: Scanner, tokens: Token[]): boolean {
  const { old, fresh, every } = scanner.take(SUBSTITUTION)?.groups ?? {};
  if (!old || !fresh) return false;
  tokens.push(
    { kind: "replace" },
    { kind: "text", text: { ...textOf(scanner, old, "quoted"), which: every ? "every" : null } },
    { kind: "with" },
    { kind: "text", text: textOf(scanner, fresh, "quoted") },
  );
  return true;
}

/** Text that is named and not quoted: a paragraph break, a comma, or the words that the last clause put in. */
function readNamedText(scanner: Scanner, tokens: Token[]): boolean {
  const last = tokens.at(-1)?.kind;
  if (last === "add" || last === "insert") {
    const sign = SIGNS[squash(scanner.take(A_SIGN)?.groups?.name ?? "").toLowerCase()];
    if (sign) tokens.push({ kind: "text", text: textOf(scanner, sign, "quoted") });
    return sign !== undefined;
  }
  const earlierClauses = tokens.slice(0, tokens.length - lastClause(tokens).length);
  const put = earlierClauses.findLast(({ kind }) => kind === "text");
  if (!put || (last !== "before" && last !== "after") || !scanner.take(WORDS_JUST_PUT)) return false;
  tokens.push(put);
  return true;
}

/** A new number, or a new title without quotation marks. */
function readNewName(scanner: Scanner, tokens: Token[]): boolean {
  const verb = /(?:(rename|renumber) place|place (rename|renumber)) (?:to|as)$/.exec(shapeOf(tokens.slice(-3)));
  if (!verb) return false;
  if (verb[0].includes("renumber")) {
    const number = scanner.take(NEW_NUMBER)?.groups?.number;
    if (number) tokens.push({ kind: "number", number });
    return number !== undefined;
  }
  return scanner.attempt(() => {
    const title = scanner.sees(OPENING_QUOTE) ? "" : takeBareTitle(scanner, BARE_TITLE);
    if (!couldBeTitle(title)) return false;
    tokens.push({ kind: "text", text: textOf(scanner, title, "quoted") });
    return true;
  });
}
