import { markEnclosures } from "./enclosures.ts";
import { comparable, KnownText } from "./known-text.ts";
import type { Background, Line } from "./line.ts";
import { markLinks } from "./links.ts";
import type { Message } from "./message.ts";
import { isTitledRuler, openingAt, type QuoteOpening, type Thread } from "./quote-openings.ts";
import { markQuotedBallots } from "./quoted-ballots.ts";
import { isKeyLine, withoutKeys } from "./reply-key.ts";
import { markSignatures } from "./signatures.ts";
import { isBlank, nextFilled, splitLines } from "./split-lines.ts";
import { markTopics } from "./topics.ts";
import { markTypedAndPasted } from "./typed-and-pasted.ts";

type Author = QuoteOpening["author"];

const FIRST_PERSON = /\b(?:I|my|mine|me|below|here)\b/i;

/** Says whose each line of a mail is. */
export function attributeLines(message: Message, background: Background): Line[] {
  const lines = splitLines(message.text);
  const known = new KnownText(background);
  const thread = { speaker: background.speaker, isReply: message.inReplyTo.length + message.references.length > 0 };
  // A quoted proposal may have a closing brace in it, which must not close a brace that the sender opened.
  markEnclosures(lines, (index) => openingAt(lines, index, thread)?.author === "speaker");
  markQuotes(lines, message, thread, known);
  markSignatures(lines, message.list !== null);
  markQuotedBallots(lines, known);
  markLinks(lines);
  markTopics(lines, known);
  markTypedAndPasted(lines, known);
  removeKeys(lines);
  return lines;
}

function removeKeys(lines: Line[]): void {
  for (const line of lines) {
    if (isKeyLine(line.content)) Object.assign(line, { role: "key", content: "" });
    line.text = withoutKeys(line.text);
    line.content = withoutKeys(line.content);
  }
}

function markQuotes(lines: Line[], message: Message, thread: Thread, known: KnownText): void {
  /** Who wrote the lines with quote marks; null until the mail says. */
  let prefixed: Author | null = null;
  /** Who wrote the lines without, once an unprefixed quote has begun. */
  let unprefixed: Author | null = null;
  let fenceEnd = -1;
  let previous: Line | undefined;
  let introducedByHand = false;
  const lastFence = lines.findLastIndex((line) => line.depth === 0 && isTitledRuler(line));
  const presumed: Author = answersSpeaker(message, thread.speaker.address) ? "speaker" : "other";

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (!line || line.role === "signature") continue;
    if (unprefixed === "other" || index === fenceEnd) {
      Object.assign(line, { owner: "other", role: index === fenceEnd ? "attribution" : "quote" });
      if (index === fenceEnd) unprefixed = null;
      continue;
    }

    const startsQuote: boolean = line.depth > 0 && !unprefixed && (!previous || previous.role === "own");
    const withinSpeakers: boolean =
      unprefixed === "speaker" || (line.depth > 0 && prefixed === "speaker" && !startsQuote);
    const mayOpen: boolean = line.depth <= 1 && (unprefixed !== null || !line.enclosed);
    const found: QuoteOpening | null = mayOpen ? openingAt(lines, index, thread) : null;
    // A proposal may hold something that looks like the start of another mail.
    const isPlanted = found && withinSpeakers && known.has(squashed(lines, index, found.end));
    if (found && !isPlanted) {
      const next = nextFilled(lines, found.end - 1);
      const deeper = (lines[next]?.depth ?? 0) > line.depth;
      // Only the mail that the sender quotes directly can hold the sender's edits.
      const direct: boolean = !unprefixed && (line.depth === 0 || (startsQuote && !deeper) || followsDivider(previous));
      const author: Author = direct || repeatsOpening(previous, found) ? found.author : "other";
      if (unprefixed) unprefixed = repeatsOpening(previous, found) ? unprefixed : "other";
      else if (line.depth > 0 || deeper || (lines[found.end - 1]?.depth ?? 0) > 0) prefixed = author;
      else if (author === "speaker" && typedAboveQuote(lines, next, known)) prefixed = author;
      else unprefixed = author;
      if (found.fenced && unprefixed && lastFence >= found.end) fenceEnd = lastFence;

      for (const each of lines.slice(index, found.end)) Object.assign(each, { owner: author, role: "attribution" });
      index = found.end - 1;
      previous = lines[index];
      introducedByHand = false;
      continue;
    }

    if (unprefixed) Object.assign(line, { owner: unprefixed, role: "quote" });
    else if (line.depth > 0) {
      // "And this is Bo's:" may bring in a different mail.
      if (startsQuote)
        introducedByHand = /:\s{0,9}$/.test(previous?.content ?? "") && !FIRST_PERSON.test(previous?.content ?? "");
      line.owner = introducedByHand ? "other" : (prefixed ?? (line.depth === 1 ? presumed : "other"));
      if (!prefixed || (introducedByHand && prefixed === "speaker")) line.role = "set-off";
    }
    if (!isBlank(line)) previous = line;
  }
}

/** With no attribution left, only the id of the mail answered hints at who wrote the quote. */
function answersSpeaker({ inReplyTo, references, from }: Message, address: string): boolean {
  const domain = address.slice(address.lastIndexOf("@")).toLowerCase();
  const sharesDomain = from.some((sender) => sender.endsWith(domain));
  return !sharesDomain && references.length <= 1 && inReplyTo.some((id) => id.toLowerCase().endsWith(`${domain}>`));
}

/** Apple Mail announces a forward outside the quote, and gives its header inside. */
function followsDivider(previous: Line | undefined): boolean {
  return previous?.role === "attribution" && /^begin forwarded/i.test(previous.content);
}

/** Some clients follow their attribution with the header of the same mail. */
function repeatsOpening(previous: Line | undefined, { author }: QuoteOpening): boolean {
  return previous?.role === "attribution" && previous.owner === "speaker" && author === "speaker";
}

/** Whether the sender put a few lines between the Speaker's attribution and the prefixed quote under it. */
function typedAboveQuote(lines: Line[], start: number, known: KnownText): boolean {
  const nearby = start < 0 ? [] : lines.slice(start, start + 20);
  const length = nearby.findIndex(({ depth }) => depth > 0);
  if (length < 1) return false;
  const quote = squashed(nearby, length, length + 4).slice(0, 30);
  return quote.length > 8 && !known.has(squashed(nearby, 0, length).slice(-30) + quote.slice(0, 8));
}

function squashed(lines: Line[], start: number, end: number): string {
  return lines
    .slice(start, end)
    .map(({ content }) => comparable(content))
    .join("");
}
