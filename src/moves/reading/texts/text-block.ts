import type { Line } from "../../../mail/line.ts";
import { startOf, startsInLowerCase } from "../../../text/words.ts";
import type { MailToRead } from "../mail-to-read.ts";
import { dangles, endsClause, isFull, ownText } from "../pieces/wrapping.ts";
import { type ProposalHeading, readAnyHeading } from "./proposal-heading.ts";
import { type TrimmedText, withoutCourtesies } from "./text-edges.ts";

export const END_OF_TEXT = /^(?:END\.?|END OF PROPOSAL)$/;

/** The text of a proposal or a command. `leftOut` also has the start of any quote or signature at which it ends. */
export interface TextBlock extends TrimmedText {
  /** The index after it, and after its `END` if it has one. */
  end: number;
  closed: boolean;
}

export interface TextLimits {
  /** What to do with a proposal's heading. `atStart` says that no text came before it. */
  atHeading?: (heading: ProposalHeading, atStart: boolean) => "keep" | "drop" | "stop";
  /** Whether another move starts on this line. */
  endsAt?: (index: number) => boolean;
}

const SHOWN = { lines: 8, characters: 400 };

/** The heading at `index`, with the index after it: a long one may be wrapped before its type. */
export function proposalHeadingAt(
  { lines, context }: MailToRead,
  index: number,
): (ProposalHeading & { end: number }) | null {
  const line = lines[index];
  const heading = line?.role === "own" ? readAnyHeading(line.content, context.types) : null;
  if (!line || !heading) return null;
  const [previous, text, next] = [ownText(lines, index - 1), ownText(lines, index), ownText(lines, index + 1)];
  // "…and so I offer this\nproposal: that we all go home."
  if (startsInLowerCase(text) && previous.length > 40 && !endsClause(previous)) return null;
  // "Emergency Proposal: one that cannot wait." is how a rule defines its terms.
  if (!readAnyHeading(line.content) && (/[.,;]$/.test(text) || /: \p{Ll}/u.test(text))) return null;

  const wrapped = heading.type === null && next.endsWith("]") && (/^\[[^[\]]+\]$/.test(next) || isFull(text, next));
  const whole = wrapped ? readAnyHeading(`${line.content} ${lines[index + 1]?.content}`) : null;
  return whole?.type ? { ...whole, end: index + 2 } : { ...heading, end: index + 1 };
}

/**
 * Collects lines exactly as written, up to `END`, a heading or the end of the sender's words. None of these ends it
 * between braces or fences.
 */
export function takeText(
  mail: MailToRead,
  start: number,
  { atHeading = () => "stop", endsAt }: TextLimits = {},
): TextBlock {
  const { lines, quotesAreText } = mail;
  const taken: number[] = [];
  const skipped: number[] = [];
  let end = start;
  let ending: "END" | "next move" | "other words" | null = null;
  let expectsQuotation = false;
  // A block that was open before the text began is around the whole move, and shields nothing within it.
  let withinOuterBlock = lines[start - 1]?.enclosed === true;
  for (; end < lines.length; end++) {
    const line = lines[end];
    if (!line || line.role === "key") continue;
    if (withinOuterBlock && !lines[end + 1]?.enclosed && /^\s*(?:\}+|[`~"]{3,})\s*$/.test(line.content)) ending = "END";
    withinOuterBlock &&= line.enclosed;
    const isShielded = line.enclosed && !withinOuterBlock;
    const isSetOff = line.role === "set-off" && (quotesAreText || expectsQuotation);
    const isText = line.role === "own" || line.role === "pasted" || isSetOff || isShielded;
    const heading = isShielded ? null : proposalHeadingAt(mail, end);
    const own = ownText(lines, end);
    const verdict = heading && atHeading(heading, taken.length === 0);

    if (verdict === "stop" || (!isShielded && endsAt?.(end))) ending = "next move";
    else if (!isShielded && END_OF_TEXT.test(own)) ending = "END";
    else if (!isText && line.role !== "link" && taken.length > 0) ending = "other words";
    if (ending) break;

    if (!isText) skipped.push(end);
    else if (verdict !== "drop" && (taken.length > 0 || line.content.trim())) taken.push(end);
    if (own) expectsQuotation = own.endsWith(":") || dangles(own);
  }

  const trimmed = withoutCourtesies(mail, taken, ending === "END");
  const rest = ending === "other words" ? lines.slice(end, end + 10 * SHOWN.lines) : [];
  const leftOut = [
    firstLines(skipped.flatMap((index) => lines[index] ?? [])),
    trimmed.leftOut,
    firstLines(withoutListFooter(rest)),
  ]
    .filter(Boolean)
    .join("\n");
  return { ...trimmed, leftOut, end: ending === "END" ? end + 1 : end, closed: ending === "END" };
}

/** Enough of a quote or a signature to know it by. */
function firstLines(lines: Line[]): string {
  // Nobody means the Speaker's own quoted mail to be part of a text, so its loss needs no warning.
  const filled = lines.filter(
    ({ content, owner, role }) => content.trim() && (owner !== "speaker" || role === "set-off"),
  );
  const shown = filled.slice(0, filled[0]?.role === "attribution" ? 2 : SHOWN.lines);
  const whole = shown.map(({ text }) => text.trimEnd()).join("\n");
  const start = startOf(whole, SHOWN.characters);
  return start.length < whole.length || shown.length < filled.length ? `${start}\n…` : start;
}

/** A mailing list's footer is not reported as left out. One that names no list may be the author's text, and is kept. */
function withoutListFooter(lines: Line[]): Line[] {
  const isFooter = ({ role, owner }: Line): boolean => role === "signature" && owner === "other";
  const namesList = lines.some((line) => isFooter(line) && /unsubscribe|mailing list|listinfo/i.test(line.content));
  return namesList ? lines.filter((line) => !isFooter(line)) : lines;
}
