import { z } from "zod";
import { say } from "../reports/wording/templates.ts";
import type { PracticeMail } from "./practice-mail.ts";

/** A mail that is being written. It travels in a link's query, and then in a form. */
export const unsentMailSchema = z.object({
  subject: z.string().catch(""),
  text: z.string().catch(""),
  /** The ids of its thread, with spaces between. The last is of the mail that it answers. */
  thread: z.string().catch(""),
});

export type UnsentMail = z.infer<typeof unsentMailSchema>;

export function newMail(subject: string, text: string): UnsentMail {
  return { subject, text, thread: "" };
}

/** Leaves room above the quoted mail, as most clients do. */
export function replyTo({ subject, text, from, messageId, references }: PracticeMail, answer = ""): UnsentMail {
  return {
    subject: `Re: ${subject.replace(/^Re: /, "")}`,
    text: `${answer}\n\n${say("practice", "attribution", from)}\n${text.trimEnd().replace(/^/gm, "> ")}\n`,
    thread: [...references, messageId].join(" "),
  };
}
