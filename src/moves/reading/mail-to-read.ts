import type { Line } from "../../mail/line.ts";
import type { Message } from "../../mail/message.ts";
import type { ReadingContext } from "../statement.ts";
import { CastList } from "./cast-list.ts";
import { LineReader } from "./line-reader.ts";
import { type MailSubject, readSubject } from "./subject.ts";
import { type ProposalHeading, readAnyHeading } from "./texts/proposal-heading.ts";
import { type Vocabulary, vocabularyOf } from "./votes/vote-words.ts";

/** A mail, with all that is known in reading it. */
export interface MailToRead {
  message: Message;
  subject: MailSubject;
  /** The proposal that the subject announces. A reply's subject announces none. */
  subjectHeading: ProposalHeading | null;
  /** By its subject or by its headers. */
  isReply: boolean;
  lines: Line[];
  context: ReadingContext;
  /** The numbers of the proposals being voted on. */
  open: number[];
  vocabulary: Vocabulary;
  reader: LineReader;
  cast: CastList;
  /** Whether unattributed `>` lines can only be the sender's way of setting text off. */
  quotesAreText: boolean;
}

export function prepareToRead(message: Message, lines: Line[], context: ReadingContext): MailToRead {
  const subject = readSubject(message.subject, context.gameName);
  const isReply = subject.isReply || message.inReplyTo.length > 0;
  const vocabulary = vocabularyOf(context);
  return {
    message,
    subject,
    subjectHeading: subject.isReply ? null : readAnyHeading(subject.text, context.types),
    isReply,
    lines,
    context,
    open: context.open.map(({ number }) => number),
    vocabulary,
    reader: new LineReader(context.recognise, vocabulary),
    cast: new CastList(message.fromName, context),
    quotesAreText: !isReply || lines.some(({ role }) => role === "attribution"),
  };
}
