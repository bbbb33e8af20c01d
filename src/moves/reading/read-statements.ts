import type { Line } from "../../mail/line.ts";
import type { Message } from "../../mail/message.ts";
import type { MailReading, ReadingContext } from "../statement.ts";
import { BodyReader } from "./body-reader.ts";
import { Findings, SUBJECT } from "./findings.ts";
import { TooMuchToRead } from "./line-reader.ts";
import { type MailToRead, prepareToRead } from "./mail-to-read.ts";
import { commandText } from "./pieces/pieces.ts";
import { nearlyHeading, type ProposalHeading, shareTitle } from "./texts/proposal-heading.ts";
import { proposalHeadingAt, takeText } from "./texts/text-block.ts";

/** Room for a greeting and a few votes above the heading that repeats the subject. */
const LONGEST_PREAMBLE = 300;
const NOT_A_DOCUMENT = /signature|pgp-keys|vcard|ms-tnef/;

/**
 * Reads what the sender said. Nothing here asks whether the game allows it. The subject must come without reply keys,
 * as the lines do, since any of it may be published.
 */
export function readStatements(message: Message, lines: Line[], context: ReadingContext): MailReading {
  const mail = prepareToRead(message, lines, context);
  if (message.tooIntricate) return refusedAsTooIntricate(mail);
  try {
    const findings = new Findings();
    readSubjectAndBody(mail, findings);
    return findings.toReading(mail);
  } catch (error) {
    if (error instanceof TooMuchToRead) return refusedAsTooIntricate({ ...mail, lines: [] });
    throw error;
  }
}

function refusedAsTooIntricate(mail: MailToRead): MailReading {
  const findings = new Findings();
  findings.doubt([SUBJECT], mail.message.subject, { reason: "too-intricate" });
  return findings.toReading(mail);
}

function readSubjectAndBody(mail: MailToRead, findings: Findings): void {
  const { subject, subjectHeading: heading, context } = mail;
  const body = new BodyReader(mail, findings);
  const inSubject = { at: [SUBJECT], text: subject.text };
  const command = subject.isReply || heading || !subject.text ? null : context.recognise(subject.text);

  if (heading && !bodyBringsHeading(mail, heading)) {
    let { type } = heading;
    const block = takeText(mail, 0, {
      atHeading(repeated) {
        if (!shareTitle(repeated, heading)) return "stop";
        type ??= repeated.type;
        return "drop";
      },
    });
    body.readSubject({ ...inSubject, kind: "proposal", heading: { title: heading.title, type }, block });
  } else if (command?.takesText && !startsWithCommand(mail)) {
    // The body is the text even if it looks like moves: a preview must never submit or vote.
    const start = command.verb.takesProposal ? (firstHeading(mail)?.index ?? 0) : 0;
    const block = commandText(mail, subject.text, command.verb, start);
    body.readSubject({ ...inSubject, kind: "command", command, block });
  } else {
    body.readFrom(0);
    // A move that the body holds back must not come in by the subject.
    if (command && !findings.hasMove && !findings.hasDoubtedCommand)
      body.readSubject({ ...inSubject, kind: "command", command, block: null });
    else if (!subject.isReply && findings.isEmpty) readSubjectVote(mail, body);
  }
  if (!findings.hasMove) explainSilence(mail, body, findings);
}

/** Whether the subject only announces a proposal that the body sets out under its own heading. */
function bodyBringsHeading(mail: MailToRead, inSubject: ProposalHeading): boolean {
  const first = firstHeading(mail);
  return first !== null && (first.preamble === 0 || !inSubject.title || shareTitle(first.heading, inSubject));
}

/** A heading near the top of the body, with text under it. */
function firstHeading(mail: MailToRead): { heading: ProposalHeading; index: number; preamble: number } | null {
  const { lines } = mail;
  let preamble = 0;
  for (let index = 0; index < lines.length && preamble <= LONGEST_PREAMBLE; index++) {
    const heading = proposalHeadingAt(mail, index);
    if (heading) {
      const hasText = lines.slice(heading.end).some(({ role, content }) => role !== "signature" && content.trim());
      return hasText ? { heading, index, preamble } : null;
    }
    if (lines[index]?.role === "own") preamble += lines[index]?.content.trim().length ?? 0;
  }
  return null;
}

function startsWithCommand({ lines, context }: MailToRead): boolean {
  const first = lines.find(({ role, content }) => role === "own" && content.trim());
  return first !== undefined && context.recognise(first.content.trim())?.takesText === true;
}

function readSubjectVote({ subject, reader }: MailToRead, body: BodyReader): void {
  const vote = reader.vote(subject.text);
  const isAttempt = vote.kind === "unclear" && vote.doubt.reason !== "in-sentence";
  if (vote.kind === "votes" || isAttempt) body.readSubject({ at: [SUBJECT], text: subject.text, kind: "words", vote });
}

/** Looks for moves in the places that are never read, so that the sender learns why nothing happened. */
function explainSilence({ message, subject, lines, reader }: MailToRead, body: BodyReader, findings: Findings): void {
  lines.forEach(({ role, owner, content }, index) => {
    if (role !== "signature" || owner !== "sender" || !/\d|ALL/.test(content)) return;
    body.votes.refuse({ at: [index], text: content }, reader.vote(content), "in-signature");
  });
  if (!subject.isReply && nearlyHeading(subject.text))
    findings.doubt([SUBJECT], subject.text, { reason: "before-heading" });
  const hasOwnWords = lines.some(({ role, content }) => role === "own" && content.trim());
  // A picture beside some words is most often a logo.
  const file = message.attachments.find(
    ({ contentType }) => !NOT_A_DOCUMENT.test(contentType) && !(hasOwnWords && contentType.startsWith("image/")),
  );
  if (file) findings.doubt([], file.filename ?? file.contentType, { reason: "attachment" });
}
