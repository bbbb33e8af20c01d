import { hasStop } from "../../../text/sentences.ts";
import { squash } from "../../marks/find-marks.ts";
import { giveUp } from "../doubt.ts";
import type { Action, Side, Text } from "../instruction.ts";
import { findPassages, replaceSpans } from "../passages.ts";
import { couldBeTitle } from "../titles.ts";
import type { Clause } from "./clauses.ts";
import { placesIn, shapeOf, type Token } from "./keywords.ts";

type FormMatch = (clause: Clause) => Action | null;

const BECOMES = "(?:(?:with|to|as|read)(?: read)?(?: follows)?)";
const DESCRIBES_CHANGE = /^(?:include|allow|require|permit|forbid|say|state|specify|clarify|let|give|stop|prevent)\b/i;
const ADD = "(?:add|insert|append)";

/** Each shape of clause, and what it means. A clause of any other shape is not understood. */
const FORMS: [shape: string, reading: FormMatch][] = [
  [`(?:amend|reword|replace) place ${BECOMES} text|(?:amend|reword) place(?: follows)? text`, replacePlace],
  ["place read(?: follows)? text|substitute text for place", replacePlace],
  [
    `(?:amend|reword|replace|substitute|rename) text ${BECOMES} text|for text substitute text|text read text`,
    replaceQuote,
  ],
  ["swap text for text|replace text for text|replace in text to text|text with text", replaceQuote],
  [`(?:rename|replace|amend|reword) place in text ${BECOMES} text`, changeFrom],
  ["substitute text for text", newWordsFirst(replaceQuote)],
  [
    "renumber place (?:to|as) number",
    ({ scope, number }) => (number && scope.parts.length === 0 ? { verb: "renumber", to: number } : null),
  ],
  ["remove text", removeQuote],
  ["remove text in text|replace text (?:with|to) text in text", editWithinQuote],
  ["(?:remove|repeal) place", removePlace],
  ["rename place(?: to| as)? text", ({ scope, texts }) => (scope.parts.length > 0 ? null : rename(texts[0]))],
  ["transmute place(?:(?: in (?:im)?mutable)?(?: to| in| read)? (?:im)?mutable)?", transmute],
  ["(?:make place|place read) (?:im)?mutable", transmute],
  [`${ADD} text (?:after|before|between) place|${ADD} (?:after|before|between) place(?: follows)? text`, insertAtPlace],
  [`${ADD} text (?:after|before) text`, newWordsFirst(insertAtQuote)],
  [`${ADD} (?:after|before) text text|append to text text`, insertAtQuote],
  [`(?:${ADD}|prepend) (?:text (?:end|start)(?: place)?|(?:end|start)(?: place)?(?: follows)? text)`, insertAtPlace],
  [`${ADD} (?:text between text text|between text text text)`, insertBetween],
  ["(?:add|append|prepend)(?: follows)? text", insertAtPlace],
];
const SHAPES = FORMS.map(([shape, reading]) => ({ pattern: new RegExp(`^(?:${shape})$`), reading }));

/** What a clause does. Null where its words are all known but make no instruction. */
export function actionOf(clause: Clause): Action | null {
  return SHAPES.find(({ pattern }) => pattern.test(clause.shape))?.reading(clause) ?? null;
}

/** Only within one rule, so the destination may not name another. */
export function moveOf({ scope, shape }: Clause, destination: Token[]): Action | null {
  const [place] = placesIn(destination);
  const where = shapeOf(destination);
  const isKnown =
    shape === "move place" && /^(?:(?:to )?(?:before|after) place|to place|(?:start|end)(?: place)?)$/.test(where);
  if (!isKnown || place?.rules.length) return null;
  const to = { parts: place?.parts ?? [], quote: null };
  return { verb: "move", from: { parts: scope.parts, quote: null }, to, side: sideOf(where) };
}

/** Words that are to go into a rule must all be meant for it. */
export function asNewText(text: Text): Text {
  return text.doubt ? giveUp(text.doubt) : text;
}

function removeQuote({ scope, texts: [quote] }: Clause): Action | null {
  return quote ? { verb: "remove", target: { parts: scope.parts, quote } } : null;
}

/** 'Replace "a" with "b" in the following: ...' quotes the passage that singles the words out. */
function editWithinQuote({ scope, texts }: Clause): Action | null {
  const [old, passage] = [texts[0], texts.at(-1)];
  const fresh = texts.length > 2 && texts[1] ? asNewText(texts[1]).words : "";
  if (!old || !passage || old.which !== null || (old.unit ?? "words") !== "words") return null;
  const spans = findPassages(passage.words, old.words, "words");
  // The instruction's own punctuation may have slipped inside the quotation marks.
  if (spans.length !== 1 || /^[,;:.]/.test(fresh) || (/[.,]$/.test(fresh) && !/[.,]$/.test(old.words))) return null;
  const text = { ...passage, words: replaceSpans(passage.words, spans, fresh), doubt: null };
  return { verb: "replace", target: { parts: scope.parts, quote: passage }, text };
}

function insertBetween({ scope, shape, texts }: Clause): Action | null {
  const [text, left, right] = shape.includes("text between") ? texts : [texts[2], ...texts];
  if (!text || !left || !right) return null;
  const quote = { ...left, words: `${left.words} ${right.words}` };
  const words = [left.words, asNewText(text).words, right.words].join(" ").replace(/ (?=[,;])/g, "");
  return { verb: "replace", target: { parts: scope.parts, quote }, text: { ...text, words } };
}

function replacePlace({ scope, place, shape, texts: [text] }: Clause): Action | null {
  if (!text) return null;
  if (place?.aspect === "title") return rename(text);
  const { words, bounds } = asNewText(text);
  // "Amend Rule 5 to: allow towing" describes a change and is no rule.
  const isDescription = /^\p{Ll}+\s/u.test(words) || (shape === "amend place to text" && DESCRIBES_CHANGE.test(words));
  if (isDescription && (bounds === "running" || (bounds === "indented" && shape.endsWith("to text")))) return null;
  if (scope.parts.length > 0) return { verb: "replace", target: { parts: scope.parts, quote: null }, text };
  // 'Change Rule 5 to "Tugs"' may as well mean its title.
  const isInline = bounds === "quoted" && !text.setApart && !place?.aspect;
  const mayBeTitle = isInline && !hasStop(words) && !words.includes("]") && couldBeTitle(words);
  return mayBeTitle ? null : { verb: "reword", text };
}

function changeFrom(clause: Clause): Action | null {
  if (clause.place?.aspect !== "title" && !clause.shape.startsWith("rename")) return replaceQuote(clause);
  const [old, fresh] = clause.texts;
  const action = clause.scope.parts.length > 0 ? null : rename(fresh);
  return action?.verb === "rename" ? { ...action, was: old?.words } : null;
}

function replaceQuote({ scope, texts: [quote, text] }: Clause): Action | null {
  return quote && text ? { verb: "replace", target: { parts: scope.parts, quote }, text: asNewText(text) } : null;
}

function removePlace({ scope, place, shape }: Clause): Action | null {
  if (place?.aspect) return null;
  if (place?.parts.length) return { verb: "remove", target: { parts: scope.parts, quote: null } };
  return scope.parts.length === 0 && (place?.rules.length || shape.startsWith("repeal")) ? { verb: "repeal" } : null;
}

function rename(text: Text | undefined): Action | null {
  if (text?.bounds === "exact") return { verb: "rename", title: text.words };
  if (!text || text.words.includes("\n\n")) return null;
  const title = squash(asNewText(text).words);
  return title && title.length <= 200 ? { verb: "rename", title: title.replace(/(?<!\.)[.,]$/, "") } : null;
}

function transmute({ scope, shape }: Clause): Action | null {
  const immutable = shape.endsWith("mutable") ? shape.endsWith("immutable") : null;
  // Here "in" may be "from" as well as "into".
  if (scope.parts.length > 0 || /place in \w+$/.test(shape)) return null;
  return { verb: "transmute", immutable };
}

function sideOf(shape: string): Side {
  const said = /\b(?:before|after|start|end)\b/.exec(shape)?.[0] as Side | undefined;
  return said ?? (shape.startsWith("append") ? "end" : shape.startsWith("prepend") ? "start" : "somewhere");
}

function insertAtPlace({ scope, shape, texts: [text] }: Clause): Action | null {
  const part = scope.parts.at(-1);
  if (!text?.words || (!part && /after|before|between/.test(shape))) return null;
  asNewText(text);
  if (!shape.includes("between")) {
    return { verb: "insert", target: { parts: scope.parts, quote: null }, side: sideOf(shape), text };
  }
  if (!part || part.last !== part.first + 1) return null;
  const parts = [...scope.parts.slice(0, -1), { ...part, first: part.last }];
  return { verb: "insert", target: { parts, quote: null }, side: "before", text };
}

function insertAtQuote({ scope, shape, texts: [quote, text] }: Clause): Action | null {
  if (!quote || !text?.words) return null;
  const side = shape.includes("before") ? "before" : "after";
  return { verb: "insert", target: { parts: scope.parts, quote }, side, text: asNewText(text) };
}

/** The same reading, for a clause that gives its new words before those that it quotes from the rule. */
function newWordsFirst(reading: FormMatch): FormMatch {
  return (clause) => reading({ ...clause, texts: clause.texts.toReversed() });
}
