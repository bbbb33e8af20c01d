import type { MailingList } from "./mailing-list.ts";

/** A mail, decoded. Addresses are in lower case. */
export interface Message {
  /** With its angle brackets, as are `inReplyTo` and `references`. */
  messageId: string | null;
  /** Every address in every `From` header, or the author where a list rewrote that. A mail needs exactly one to be read. */
  from: string[];
  fromName: string;
  to: string[];
  cc: string[];
  /** `Delivered-To`, `X-Original-To` and the like. */
  deliveredTo: string[];
  subject: string;
  /** Null where `Date` is missing or unreadable. Only a rehearsal believes it. */
  date: number | null;
  inReplyTo: string[];
  references: string[];
  /** Unfolded, topmost first. */
  authenticationResults: string[];
  /** Why no person sent this mail, if none did (RFC 3834). */
  automatic: "bounce" | "report" | "auto-reply" | "reaction" | null;
  /** Where it has a mark that machines' mail and people's share, such as `Precedence: bulk` or "Out of Office". */
  perhapsAutomatic: "header" | "subject" | null;
  /** A bounce's own words and status fields, without the mail that it returns. Otherwise empty. */
  bounceReport: string;
  /** Whether a mail program sent it because its Unsubscribe button was pressed. */
  unsubscribes: boolean;
  /** Null unless it came through a mailing list. */
  list: MailingList | null;
  attachments: { filename: string | null; contentType: string }[];
  /** The whole body as text, quotes and all. HTML is converted when this is first read. */
  readonly text: string;
  /** Whether the body has more parts, lines or markup than can be read quickly. Its text is then empty. */
  tooIntricate: boolean;
}
