import { STOPS } from "../text/sentences.ts";
import type { Background, Line } from "./line.ts";
import { startsWithLinkTarget } from "./links.ts";
import { isBlank, isRuler, nextFilled } from "./split-lines.ts";

/** Two small letters before the stop tell a sentence from an initial or a time such as "9 a.m." */
const ENDS_SENTENCE = new RegExp(String.raw`\p{Ll}{2}[${STOPS}]$`, "u");
const ENDS_ASCII_SENTENCE = new RegExp(`[a-z]{2}[${STOPS}]$`);

/** The lines with which a client introduces another mail. They are known by shape, in any language. */
export interface QuoteOpening {
  /** The index after its last line. */
  end: number;
  author: "speaker" | "other";
  /** Whether a like line closes the mail, as in mutt's forwards. */
  fenced: boolean;
}

export interface Thread {
  speaker: Background["speaker"];
  /** Whether the mail's header says that it answers another. */
  isReply: boolean;
}

const LONGEST_LINE = 400;
/** Every opening has a ruled line, a colon, an address or a date. Most lines have none, and need no closer look. */
const MAY_OPEN = /[-_=─—>]{2}|[:：@<時]|\d[-/.h] ?\d|\d{4}/;
const ADDRESS = /[\w.+=-]{1,80}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}/g;
const TIME = /(?<!\d)\d{1,2}(?:[:：h]\d\d|\.\d\d(?![.\d])|時 ?\d)/;
const YEAR = /(?<!\d)(?:20|25|14)\d\d(?!\d)|\d\d?[/.-] ?\d\d?[/.-] ?\d\d(?!\d)/;
const ENDS_WITH_COLON = /[:：]\*?$/;
const FIELD = /^\*{0,2}\p{L}[\p{L}\p{M} .'’-]{0,24}\*{0,2}[:：]/u;
const TITLED_RULER = /^[-_=—>]{2,40} ?[^-_=—\s].*[^-_=—] ?[-_=—>]{2,40}$/;
const WROTE_IN_LATIN =
  "wrote|schrieb|geschrieben|schreef|skrev|kirjoitti|a écrit|escribió|escreveu|ha scritto|va escriure";
const WROTE_FURTHER_EAST =
  "napsal|napísal|napisał|pisze|írta|a scris|yazdı|пишет|писал|έγραψε|写道|寫道|書きました|작성";
/** For the few openings that have no address. */
const WROTE = new RegExp(`${WROTE_IN_LATIN}|${WROTE_FURTHER_EAST}`, "i");
/** "Bo wrote:" and "On Monday, Bo Brandt wrote:", but not "If a Player wrote:". */
const NAME_WROTE = new RegExp(
  String.raw`^(?:(?:On [^:]{1,40}, )?(?:[\p{Lu}"'][^\s:]* ){1,4}(?:${WROTE_IN_LATIN}) ?|Quoting(?: [\p{Lu}"'][^\s:]*){1,4}):$`,
  "u",
);
const ENDS_WITH_ADDRESS = /@[\w.-]{1,200}[>)\]]\S{0,8}(?: \S{1,12}){0,2} ?[:：]\*?$/;
const NAMES_A_MAIL = /original (?:e-?)?mail|forwarded|messag|mensa|nachricht|bericht|メッセージ|邮件|郵件|сообщение/i;
const NAMES_AN_EARLIER_MAIL =
  /origin|forward|urspr|weiterge|oorspr|doorgest|transf|reenvi|inoltr|encaminh|[^\p{Script=Latin}\P{L}]/iu;
const FROM_FIELD = /^\W*(?:from|von|de|da|van)\W*[:：]/i;

/**
 * Finds where another mail begins, but only by lines that no proposal would plausibly contain. A line that merely
 * resembles an opening stays the sender's, so that no proposal is cut short there. The reader of moves then asks about
 * any move below it.
 */
export function openingAt(lines: Line[], start: number, thread: Thread): QuoteOpening | null {
  const first = lines[start];
  if (!first || first.content.length > LONGEST_LINE || !MAY_OPEN.test(first.content)) return null;
  // The target of a one-tap link has an address and figures, as an attribution does.
  if (startsWithLinkTarget(first)) return null;
  const text = plain(first).replace(/^\*(.*)\*$/, "$1");
  const opening = (end: number, sender: string, fenced = false): QuoteOpening => ({
    end,
    author: namesSpeaker(sender, thread) ? "speaker" : "other",
    fenced,
  });

  const titled = TITLED_RULER.test(text);
  const announcesMail = NAMES_A_MAIL.test(text) && (titled || /^begin forwarded message:$/i.test(text));
  const isDivider = titled || announcesMail || isRuler(first);
  const header = headerAt(lines, isDivider ? nextFilled(lines, start) : start, isDivider, thread);
  // A dated line, such as Zoho's, has no partner: a later one like it starts an older mail.
  const fenced = titled && hasAddress(text) && !isDated(text);
  if (header) return opening(header.end, header.sender, fenced);
  const below = announcesMail ? attributionAt(lines, nextFilled(lines, start), thread) : null;
  if (below) return opening(below.end, below.text);
  // Some headers have no colons.
  const next = announcesMail && !fenced ? lines[start + 1] : undefined;
  if (next && /^\W{0,2}From\b/.test(next.content) && hasAddress(plain(next))) return opening(start + 2, plain(next));
  const isDatedOpening = titled && isDated(text) && (hasAddress(text) || WROTE.test(text));
  if (fenced || isDatedOpening || (announcesMail && NAMES_AN_EARLIER_MAIL.test(text)))
    return opening(start + 1, text, fenced);
  if (isDivider) return null;

  const sentence = attributionAt(lines, start, thread);
  return sentence && opening(sentence.end, sentence.text);
}

export function isTitledRuler(line: Line): boolean {
  return line.content.length <= LONGEST_LINE && TITLED_RULER.test(plain(line));
}

/** "From: …", "Sent: …", "To: …", "Subject: …". */
function headerAt(
  lines: Line[],
  start: number,
  afterDivider: boolean,
  thread: Thread,
): { end: number; sender: string } | null {
  const first = lines[start];
  if (!first || !FIELD.test(plain(first))) return null;
  const fields: string[] = [];
  let end = start;
  for (let at = start; at < start + 16; at++) {
    const line = lines[at];
    if (line?.depth !== first.depth) break;
    const text = plain(line);
    const last = fields.at(-1) ?? "";
    if (FIELD.test(text)) fields.push(text);
    else if (!text && fields.length < 4 && at === end) continue;
    else if (text && at === end && (last.length > 55 || /[<:：]$/.test(last) || /^(?:<|\[mailto:)/.test(text)))
      fields.push(`${fields.pop()} ${text}`);
    else break;
    end = at + 1;
  }
  // A proposal or a vote may be laid out as a field, and may stand right above a header.
  if (/^(?:proposal|reason|preview|votes?|for|against|pass|all|reply key)\b/i.test(fields[0] ?? "")) return null;
  const from = fields.find((field) => FROM_FIELD.test(field));
  const sender = from ?? fields[0] ?? "";
  const hasSubject = fields.some((field) => /^\W*(?:subject|betreff|objet|asunto|oggetto|onderwerp)\b/i.test(field));
  const isOfAMail = namesSpeaker(sender, thread) || (thread.isReply && afterDivider && fields.length >= 4);
  const looksLikeHeader =
    (fields.length >= 3 && (isOfAMail || fields.some(hasAddress)) && fields.some((field) => YEAR.test(field))) ||
    (fields.length >= 2 && hasAddress(sender) && (afterDivider || from !== undefined)) ||
    (fields.length >= 3 && from !== undefined && hasSubject && (thread.isReply || fields.some(isDated)));
  return looksLikeHeader ? { end, sender } : null;
}

/** "On Monday, Bo <bo@example.org> wrote:", perhaps wrapped over two or three lines. */
function attributionAt(lines: Line[], start: number, thread: Thread): { end: number; text: string } | null {
  const first = lines[start];
  if (!first) return null;
  let text = plain(first);
  const startsLikeOne = YEAR.test(text) || TIME.test(text) || hasAddress(text) || text.endsWith("<");
  if (!startsLikeOne && !ENDS_WITH_COLON.test(text)) return null;

  for (let end = start + 1; end <= start + 3; end++) {
    const aboveQuote = (lines[nextFilled(lines, end - 1)]?.depth ?? 0) > first.depth;
    const addressed = hasAddress(text);
    if (ENDS_WITH_COLON.test(text)) return isAttribution(text, aboveQuote, thread) ? { end, text } : null;
    const next = lines[end];
    const wraps = next?.depth === first.depth && !isBlank(next) && text.length > 35 && !ENDS_ASCII_SENTENCE.test(text);
    // The tail of a wrapped attribution never has a whole date of its own.
    if (!wraps || (isDated(plain(next)) && !(addressed && !YEAR.test(text)))) {
      const isSentence = ENDS_SENTENCE.test(text) || !(aboveQuote || text.includes("<") || WROTE.test(text));
      return addressed && !isSentence && (isDated(text) || (aboveQuote && YEAR.test(text))) ? { end, text } : null;
    }
    text += ` ${plain(next)}`;
  }
  return null;
}

/** A proposal may well say "Mail to speaker@example.org shall read:" or "On 1 May 2027 at 09:00, each Player gains:". */
function isAttribution(text: string, aboveQuote: boolean, thread: Thread): boolean {
  const wrote = WROTE.test(text);
  const hasDate = YEAR.test(text);
  if (hasAddress(text)) {
    const endsInAuthor = ENDS_WITH_ADDRESS.test(text) || /(?:writes|@\S+) ?:$/.test(text);
    const isQuoting = /^quoting |writes:$/i.test(text);
    return wrote || aboveQuote || isQuoting || (hasDate && (endsInAuthor || text.includes("<"))) || /> ?:$/.test(text);
  }
  if (NAME_WROTE.test(text) || (isDated(text) && wrote)) return true;
  if (namesSpeaker(text, thread) && (aboveQuote || isDated(text))) return true;
  return aboveQuote && thread.isReply && (wrote || hasDate || /^(?:\S+ ){1,3}writes:$/.test(text));
}

/** Anyone can take the Speaker's name, so the name decides only where no address is given. */
function namesSpeaker(text: string, { speaker }: Thread): boolean {
  const addresses = text.toLowerCase().match(ADDRESS);
  if (!addresses) return text.toLowerCase().includes(speaker.name.toLowerCase());
  const untagged = (address: string): string => address.replace(/\+[^@]*/, "");
  return addresses.every((address) => untagged(address) === untagged(speaker.address.toLowerCase()));
}

function plain(line: Line): string {
  return line.content
    .slice(0, LONGEST_LINE)
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .trim();
}

function hasAddress(text: string): boolean {
  return /[\w.+=-]@[\w-]{1,63}\.\w/.test(text);
}

function isDated(text: string): boolean {
  return YEAR.test(text) && TIME.test(text.replace(/\d{1,4}\.\d\d?\.\d{1,4}/, ""));
}
