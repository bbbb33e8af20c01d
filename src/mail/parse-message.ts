import { type ParsedMail, simpleParser } from "mailparser";
import { withoutControls } from "../text/controls.ts";
import { withTextFilesAttached } from "./attached-text.ts";
import { automaticSign, isAutoReply, isReaction } from "./automatic.ts";
import { bodyText, isTooIntricate } from "./body-text.ts";
import { deliveryReportKind, reportWords } from "./delivery-report.ts";
import { withParagraphsEnded } from "./flowed.ts";
import { HeaderFields } from "./headers.ts";
import { readList } from "./mailing-list.ts";
import type { Message } from "./message.ts";

const OPTIONS = {
  skipHtmlToText: true,
  skipImageLinks: true,
  skipTextLinks: true,
  skipTextToHtml: true,
  keepCidLinks: true,
  keepDeliveryStatus: true,
  checksumAlgo: false,
  // Otherwise an attached mail is added to the text, as if the sender had written it.
  ignoreEmbedded: true,
} as const;

const DELIVERY_HEADERS = ["delivered-to", "x-delivered-to", "x-original-to", "envelope-to", "x-envelope-to"];
const LONGEST_HEADER = 256 * 1024;

/** Decodes a whole mail, or its header alone. */
export async function parseMessage(raw: Buffer): Promise<Message> {
  const { mail, tooIntricate } = await decode(raw);
  const fields = new HeaderFields(mail);
  const message = toMessage(mail, fields, tooIntricate);
  const wrapped = message.list?.sentAs && message.from.length > 0 ? wrappedPost(mail, fields) : null;
  if (!wrapped) return message;

  const inner = await decode(wrapped);
  const post = toMessage(inner.mail, new HeaderFields(inner.mail), inner.tooIntricate);
  const isSamePost = post.from.join() === message.from.join() && post.subject === message.subject;
  if (!isSamePost) return message;
  // Only the wrapper passed the Speaker's provider, so all that proves a sender is taken from it.
  const { list, authenticationResults, deliveredTo } = message;
  return Object.assign(post, { list, authenticationResults, deliveredTo });
}

async function decode(raw: Buffer): Promise<{ mail: ParsedMail; tooIntricate: boolean }> {
  try {
    const mail = await simpleParser(await withTextFilesAttached(withParagraphsEnded(raw)), OPTIONS);
    return { mail, tooIntricate: isTooIntricate(mail) };
  } catch (error) {
    // mailparser refuses more than 1,000 parts or 1 MB of header. The sender should still hear why.
    if (!(error instanceof Error && "code" in error && error.code === "EMAXLEN")) throw error;
    const start = raw.subarray(0, LONGEST_HEADER);
    const headerEnd = start.toString("latin1").search(/\n\r?\n/);
    const header = headerEnd < 0 ? start : start.subarray(0, headerEnd + 1);
    return { mail: await simpleParser(header, OPTIONS), tooIntricate: true };
  }
}

/** Mailman can send a post as the one attachment of a mail of its own. */
function wrappedPost({ attachments }: ParsedMail, fields: HeaderFields): Buffer | null {
  const [part] = attachments;
  // Every post that Mailman 3 passes on as it came has X-MailFrom. What is attached to that is the poster's attachment.
  if (attachments.length !== 1 || !fields.has("x-mailman-version") || fields.has("x-mailfrom")) return null;
  return part?.contentType === "message/rfc822" ? part.content : null;
}

function toMessage(mail: ParsedMail, fields: HeaderFields, tooIntricate: boolean): Message {
  const posted = readList(fields);
  const authors = posted?.authors ?? fields.mailboxes("from");
  const subject = withoutControls(mail.subject ?? "");
  const date = Date.parse(fields.values("date")[0] ?? "");
  // Apple Mail marks this as an automatic reply, though a person asked for it.
  const unsubscribes = !posted && fields.has("x-apple-unsubscribe", /^true/i);
  const automatic = unsubscribes ? null : automaticKind(mail, fields);
  let text = tooIntricate ? "" : undefined;
  return {
    messageId: fields.ids("message-id")[0] ?? mail.messageId ?? null,
    from: authors.map(({ address }) => address),
    fromName: withoutControls(authors[0]?.name ?? ""),
    to: fields.addresses("to"),
    cc: fields.addresses("cc"),
    deliveredTo: DELIVERY_HEADERS.flatMap((name) => fields.addresses(name)),
    subject,
    date: Number.isNaN(date) ? null : date,
    inReplyTo: fields.ids("in-reply-to"),
    references: fields.ids("references"),
    authenticationResults: fields.values("authentication-results"),
    automatic,
    perhapsAutomatic: unsubscribes ? null : automaticSign(fields, subject, posted !== null),
    bounceReport: automatic === "bounce" ? reportWords(mail) : "",
    unsubscribes,
    list: posted?.list ?? null,
    attachments: mail.attachments.map(({ filename, contentType }) => ({ filename: filename ?? null, contentType })),
    tooIntricate,
    get text(): string {
      text ??= withoutControls(bodyText(mail));
      return text;
    },
  };
}

function automaticKind(mail: ParsedMail, fields: HeaderFields): Message["automatic"] {
  const report = deliveryReportKind(mail, fields);
  if (report) return report;
  if (isAutoReply(fields, mail.subject ?? "")) return "auto-reply";
  return isReaction(mail, fields) ? "reaction" : null;
}
