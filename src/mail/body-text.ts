import type { ParsedMail } from "mailparser";
import { matchesAny } from "../text/patterns.ts";
import { htmlText } from "./html-text.ts";
import { isTooHeavy } from "./html-weight.ts";

const MOST_LINES = 30_000;

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;
const END_OF_HTML_LINE = /[^>\s]<(?:br|\/div|\/p)\b/gi;
const STRUCK_OUT = /<(?:s|strike)[\s>]|line-through/i;
/** A table for layout, such as the shaded boxes of a quoted letter, has no rows and columns to lose. */
const TABLE = /<table\b(?![^<>]{0,300}\srole="?presentation)/i;
const NUMBERED_BY_HAND = /<(?:ol[^<>]{0,300}\sstart|li[^<>]{0,300}\svalue)\s?=\s?["']?(?!1\b)\d/i;
/** Samsung keeps only the line breaks of the HTML's source, so its header starts right after its divider. */
const GLUED_DIVIDER = / -{8}\p{L}(?<=-{8} [^\n-]{1,40} -{8}.)/u;
const RUNS_LINES_TOGETHER = /yahoo-style-wrap|yahoo_quoted/;
const TEXT_FOR_THE_RECORD =
  /^[*_]?(?:(?:\w{1,20} )?proposal ?[-:–—]|(?:preview|revise|draft|settle|appeal|edit rules)\b)/im;
const PROPOSAL_IN_SUBJECT = /\b(?:proposal ?[-:–—]|preview\b|revise\b)/i;

export function isTooIntricate({ text, html }: ParsedMail): boolean {
  return text?.trim() ? count(text, LINE_BREAK) > MOST_LINES : !!html && isTooHeavy(html);
}

export function bodyText(mail: ParsedMail): string {
  const text = mail.text ?? "";
  const { html } = mail;
  return html && htmlIsTruer(html, text, mail.subject ?? "") && !isTooHeavy(html) ? htmlText(html) || text : text;
}

/** The text part is the cheaper to read, but a client makes it from the HTML, and some make it badly. */
function htmlIsTruer(html: string, text: string, subject: string): boolean {
  // mailparser leaves a bare line break where a part has no twin of the other type. Here the body is HTML alone
  // and the text is a list's footer, or the other way round.
  if (text.startsWith("\n") || !text.trim()) return true;
  if (html.startsWith("<br/>\n")) return false;

  const lostItsLineBreaks =
    count(html, END_OF_HTML_LINE) > count(text, /\n/g) + 1 ||
    RUNS_LINES_TOGETHER.test(html) ||
    GLUED_DIVIDER.test(text);
  // A text part is wrapped or double-spaced, and marks bold with asterisks. A proposal must be kept as typed.
  const mustBeExact =
    PROPOSAL_IN_SUBJECT.test(subject) || TEXT_FOR_THE_RECORD.test(subject) || TEXT_FOR_THE_RECORD.test(text);
  // It also shows struck-out words as any others, may give each cell of a table a line of its own, and may number
  // every list from 1.
  return lostItsLineBreaks || mustBeExact || matchesAny(html, STRUCK_OUT, TABLE, NUMBERED_BY_HAND);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
