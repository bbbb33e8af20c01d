import type { Line } from "../../../mail/line.ts";
import { startsInLowerCase } from "../../../text/words.ts";
import type { Recognised } from "../../recognised.ts";
import type { Verb } from "../../verb.ts";
import type { MailToRead } from "../mail-to-read.ts";
import { OPENS_CONDITION } from "../surroundings/word-classes.ts";
import { type ProposalHeading, readAnyHeading, readProposalHeading, shareTitle } from "../texts/proposal-heading.ts";
import { proposalHeadingAt, type TextBlock, takeText } from "../texts/text-block.ts";
import { tidy } from "../tidy.ts";
import { isSureVote, standsAlone, type VoteLine } from "../votes/vote-line.ts";
import type { MailPiece, Part, Sentence } from "./piece.ts";
import { splitLine } from "./split-line.ts";
import {
  continuesReason,
  dangles,
  endsClause,
  exceptionFollows,
  givesReason,
  isFull,
  opensReason,
  ownText,
  runsOn,
} from "./wrapping.ts";

/** A recipe's form that is sent back with no heading is likely to be meant as a proposal. */
const USES_RECIPE = /^Use the recipe ["“](?<name>[^"”]{1,60})["”]/i;
const MOST_LINES_OF_REASON = 40;

/** Divides a mail's lines from `start` on. */
export function splitIntoPieces(mail: MailToRead, start: number): MailPiece[] {
  const { lines } = mail;
  const pieces: MailPiece[] = [];
  for (let index = start; index < lines.length; ) {
    const line = lines[index];
    if (!line?.content.trim()) {
      index++;
      continue;
    }
    const isOwn = line.role === "own" && !escapedQuote(lines, index);
    const parts = isOwn ? ownPartsAt(mail, index) : [quotedPart(mail, line, index)];
    const afterBlank = !lines[index - 1]?.content.trim();
    for (const part of parts) {
      pieces.push(Object.assign(part, { afterBlank: afterBlank && part === parts[0] }));
      index = ("block" in part ? part.block?.end : null) ?? (part.at.at(-1) ?? index) + 1;
    }
  }
  return pieces;
}

function quotedPart({ reader }: MailToRead, line: Line, index: number): Part {
  const [at, text] = [[index], line.content.trim()];
  if (line.role === "typed-in") return { at, text, kind: "words", vote: reader.vote(text) };
  if (line.role === "own")
    return { at, text, kind: "quoted", line: { ...line, role: "unsure", owner: "other" }, vote: null };
  return { at, text, kind: "quoted", line, vote: line.role === "ballot" ? reader.vote(text) : null };
}

/** The parts of the sender's own line at `index`, with any lines that it was wrapped onto and any text below it. */
function ownPartsAt(mail: MailToRead, index: number): Part[] {
  const written = asTyped(mail.lines[index]);
  const proposal = proposalAt(mail, index, written);
  return proposal ? [proposal] : (commandAt(mail, index, written) ?? sentenceAt(mail, index, written));
}

function proposalAt(mail: MailToRead, index: number, text: string): Part | null {
  const found = proposalHeadingAt(mail, index);
  if (found) {
    const at = found.end > index + 1 ? [index, index + 1] : [index];
    // "Proposal: 101 FOR" is a vote.
    const vote = /^\d/.test(found.title) ? mail.reader.vote(found.title) : null;
    if (vote?.kind === "votes" && standsAlone(vote)) return { at, text, kind: "words", vote };
    const heading = { title: found.title, type: found.type ?? typeInSubject(mail, found) };
    return { at, text, kind: "proposal", heading, block: takeText(mail, found.end) };
  }
  const title = USES_RECIPE.exec(text)?.groups?.name;
  if (!title) return null;
  const block = takeText(mail, index);
  return { at: [index], text, kind: "proposal", heading: { title, type: null }, block, isLikely: true };
}

function commandAt(mail: MailToRead, index: number, written: string): Part[] | null {
  const { reader } = mail;
  const alone = reader.command(written);
  // Under a command that has no reason, a line that starts with "Because" is its text.
  if (alone?.takesText && !alone.verb.reason) return [commandPart(mail, { at: [index], text: written }, alone)];
  const rejoined = alone && !alone.takesText && !alone.verb.reason ? rejoin(mail, index, alone) : null;
  if (rejoined) return rejoined;
  if (!alone && (!givesReason(written) || startsAsVote(reader.vote(written)))) return null;
  const sentence = withReason(mail, index, alone?.takesText);
  const command = (sentence.at.length === 1 ? null : reader.command(sentence.text)) ?? alone;
  if (command?.takesText || command?.verb.reason) return [commandPart(mail, sentence, command)];
  return command && splitLine(mail, sentence);
}

function sentenceAt(mail: MailToRead, index: number, written: string): Part[] {
  const { lines, reader } = mail;
  const vote = reader.vote(written);
  const saysAll = vote.kind === "votes" && vote.clauses.some(({ every }) => every);
  const sentence = gather(lines, index, (at) => {
    if (saysAll && exceptionFollows(lines, at)) return true;
    const next = ownText(lines, at);
    if (!next || proposalHeadingAt(mail, at)) return false;
    return opensReason(next) || runsOn(ownText(lines, at - 1), next, ownText(lines, at + 1), startsAsVote(vote));
  });
  const command = sentence.at.length > 1 ? reader.command(sentence.text) : null;
  return command?.takesText ? [commandPart(mail, sentence, command)] : splitLine(mail, sentence);
}

function startsAsVote(vote: VoteLine): boolean {
  return vote.kind === "mention" || isSureVote(vote);
}

function commandPart(mail: MailToRead, sentence: Sentence, command: Recognised): Part {
  const below = (sentence.at.at(-1) ?? 0) + 1;
  const block = command.takesText ? commandText(mail, sentence.text, command.verb, below) : null;
  return { ...sentence, kind: "command", command, block };
}

/**
 * The text of a command that takes a whole proposal may start with that proposal's heading. Any other ends at a
 * paragraph that starts with the same command, since the Speaker may print several `settle` blocks to send back.
 */
export function commandText(mail: MailToRead, line: string, verb: Verb, start: number): TextBlock {
  const { lines } = mail;
  const named = line.includes(":") ? readProposalHeading(`Proposal${line.slice(line.indexOf(":"))}`) : null;
  return takeText(mail, start, {
    atHeading(heading, atStart) {
      if (!atStart || !verb.takesProposal) return "stop";
      return !named ? "keep" : shareTitle(named, heading) ? "drop" : "stop";
    },
    endsAt(index) {
      const text = ownText(lines, index);
      if (verb.takesProposal || lines[index - 1]?.content.trim() || !text.toLowerCase().startsWith(verb.name))
        return false;
      const next = mail.reader.command(text);
      return next?.verb === verb && next.args !== null;
    },
  });
}

/** Whether a line would be a move if it stood alone. */
export function looksLikeMove(mail: MailToRead, text: string): boolean {
  return (
    standsAlone(mail.reader.vote(text)) || readAnyHeading(text) !== null || mail.reader.command(text.trim()) !== null
  );
}

function typeInSubject({ subjectHeading }: MailToRead, heading: ProposalHeading): string | null {
  return subjectHeading && shareTitle(subjectHeading, heading) ? subjectHeading.type : null;
}

/** Whether this is the tail of a long line of somebody's quote, which was wrapped after it got its mark. */
function escapedQuote(lines: Line[], index: number): boolean {
  const [above, below] = [lines[index - 1], lines[index + 1]];
  if (!above?.depth || readAnyHeading(lines[index]?.content ?? "")) return false;
  // A line straight under a quoted "example:" is that example, which has lost its quote mark.
  if (/\bexample:\s{0,9}$/.test(above.content)) return true;
  if (above.owner !== "other" || above.about !== null) return false;
  const [quoted, text] = [tidy(above.text), ownText(lines, index)];
  return isFull(quoted, text) && !endsClause(quoted) && (!!below?.depth || dangles(quoted) || startsInLowerCase(text));
}

/** A long command that a client wrapped, such as an announcement, if its lines together start with the same command. */
function rejoin(mail: MailToRead, index: number, { verb, meant }: Recognised): Part[] | null {
  const { lines } = mail;
  const sentence = gather(lines, index, (at) => {
    const [line, next] = [ownText(lines, at - 1), ownText(lines, at)];
    const goesOn = isFull(line, next) || dangles(line) || (Boolean(meant?.remark) && startsInLowerCase(next));
    const wraps = next !== "" && goesOn && !endsClause(line) && at - index < MOST_LINES_OF_REASON;
    return wraps && !OPENS_CONDITION.test(next) && (dangles(line) || /\bI$/.test(line) || !looksLikeMove(mail, next));
  });
  const parts = sentence.at.length > 1 ? splitLine(mail, sentence) : [];
  const [first] = parts;
  return first?.kind === "command" && first.command.verb === verb && first.command.args ? parts : null;
}

/** A command's line, with those that its reason runs on to. */
function withReason(mail: MailToRead, index: number, takesText = false): Sentence {
  const { lines } = mail;
  let hasReason = false;
  return gather(lines, index, (at) => {
    const [line, next] = [ownText(lines, at - 1), ownText(lines, at)];
    hasReason ||= givesReason(line);
    if (!next || at - index >= MOST_LINES_OF_REASON) return false;
    // Under a command that takes text, a new sentence is the start of that text.
    const isMove = (takesText && !startsInLowerCase(next)) || looksLikeMove(mail, next);
    return opensReason(next) || (hasReason && continuesReason(line, next, isMove));
  });
}

/** The line at `index`, with each further one for as long as `joins` says that it belongs. */
function gather(lines: Line[], index: number, joins: (at: number) => boolean): Sentence {
  const at = [index];
  while (joins(index + at.length)) at.push(index + at.length);
  return { at, text: at.map((each) => asTyped(lines[each])).join(" ") };
}

/** Without the invisible marks that clients add. */
export function asTyped(line: Line | undefined): string {
  return (line?.content ?? "")
    .replace(/[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
    .replaceAll("\u00a0", " ")
    .trim();
}
