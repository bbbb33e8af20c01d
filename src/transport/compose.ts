import MailComposer from "nodemailer/lib/mail-composer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import type { OutgoingMail } from "./transport.ts";

/** Printable ASCII in angle brackets, short enough for a line of 998 octets (RFC 5322 section 2.1.1). */
const MESSAGE_ID = /^<[!-;=?-~]{1,980}>$/;
const LOOKS_ENCODED = /=\?/;
const TOO_LONG_TO_FOLD = /\S{900}/;
const ENCODED_WORD_LENGTH = 52;

/** The bytes of a mail, as they are sent. */
export function composeMail(mail: OutgoingMail): Promise<Buffer> {
  const message = new MailComposer({
    from: { name: oneLine(mail.from.name), address: mail.from.address },
    to: { name: "", address: mail.to },
    replyTo: mail.replyTo === null ? undefined : { name: "", address: mail.replyTo },
    subject: literal(mail.subject),
    date: new Date(mail.date),
    messageId: oneLine(mail.messageId),
    references: mail.references.filter((id) => MESSAGE_ID.test(id)),
    headers: mail.headers,
    text: withCrLf(mail.text),
    html: mail.html === null ? undefined : withCrLf(mail.html),
    attachments: mail.attachments.map(({ filename, content }) => ({
      filename,
      content: withCrLf(content),
      contentType: "text/plain; charset=utf-8",
    })),
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile();

  // Left to itself nodemailer moves a long id to a line of its own, where some clients miss it.
  message.setHeader("Message-ID", { prepared: true, value: oneLine(mail.messageId) });
  if (mail.inReplyTo !== null && MESSAGE_ID.test(mail.inReplyTo)) {
    message.setHeader("In-Reply-To", { prepared: true, value: mail.inReplyTo });
  }
  return message.build();
}

/** RFC 5322, section 2.3: CR and LF stand only together. */
function withCrLf(text: string): string {
  return text.replace(/\r\n?|\n/g, "\r\n");
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

/** Text that a client would take for an encoded word (RFC 2047) is itself encoded, so that it is shown as typed. */
function literal(text: string): string {
  const line = oneLine(text);
  return LOOKS_ENCODED.test(line) || TOO_LONG_TO_FOLD.test(line) ? encodeWord(line, "B", ENCODED_WORD_LENGTH) : line;
}
