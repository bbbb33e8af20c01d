import type { Identity } from "../../game/state.ts";
import { hasKey } from "../../mail/reply-key.ts";
import { say } from "../../reports/wording/templates.ts";
import type { Queued } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import type { OutgoingMail } from "../../transport/transport.ts";
import { sealed } from "../seal.ts";

export function speakerOf({ name, address }: Identity): { name: string; address: string } {
  return { name: say("word", "speaker", { name }), address };
}

/**
 * Makes one recipient's copy of a letter. Its key travels in the Message-ID, in References for providers that replace
 * that, in the text for clients that drop both, and in Reply-To where the provider has plus addresses.
 */
export function copyFor(store: Store, mail: Queued, plus: boolean): OutgoingMail {
  const { recipient, key, queuedAt } = mail;
  const game = store.identity;
  const letter = store.outbox.letter(mail.letter);
  const sealedKey = sealed(store, key);
  const fill = (text: string): string => text.replaceAll(letter.keySlot, key);
  const domain = game.address.slice(game.address.lastIndexOf("@") + 1);
  const { inReplyTo } = letter;
  return {
    from: speakerOf(game),
    to: recipient,
    replyTo: plus ? game.address.replace("@", `+${key}@`) : null,
    subject: letter.subject,
    date: queuedAt,
    // A reply to the list's copy is matched to its letter by the whole of this id.
    messageId: `<${hasKey(key) ? sealedKey : key}@${domain}>`,
    inReplyTo,
    // RFC 5322, section 3.6.4: the parent comes last.
    references: [...letter.references, `<${sealedKey}.thread@${domain}>`, ...(inReplyTo ? [inReplyTo] : [])],
    headers: Object.fromEntries(Object.entries(letter.headers).map(([name, value]) => [name, fill(value)])),
    text: fill(letter.text),
    html: letter.html && fill(letter.html),
    attachments: letter.attachments,
  };
}
