import type { Message } from "../../mail/message.ts";
import { type LetterName, writeLetter } from "../../reports/layout/letter.ts";
import type { Letter } from "../../store/outbox.ts";
import { newKey, replyKey } from "../keys.ts";
import { KEY_LIFETIME } from "../policy.ts";
import type { UnitOfWork } from "../unit-of-work.ts";

export interface PostOptions {
  /** The proposals that `ALL` covers in a reply. By default it covers none. */
  ballot?: number[];
  attachments?: Letter["attachments"];
  /** It is part of a mailing to all, for which the daily limit keeps room. */
  toAll?: boolean;
  /** The timers that run from when this leaves, as `noticeFor` names them. */
  notice?: string | null;
  /** It goes to a list, and so must carry nothing that would prove a sender. */
  keyless?: true;
  answering?: Message;
}

const MOST_REFERENCES = 8;

/** Queues one letter for each address, and returns the key that each was given. */
export function post(
  { store, game, now, cause }: UnitOfWork,
  addresses: readonly string[],
  name: LetterName,
  view: object,
  { ballot = [], attachments = [], toAll = false, notice = null, keyless, answering }: PostOptions = {},
): string[] {
  if (addresses.length === 0) return [];
  const keySlot = newKey();
  const parent = answering?.messageId ?? null;
  const letter: Letter = {
    ...writeLetter(game, name, view, keyless ? null : keySlot),
    attachments,
    headers: {
      // RFC 3834, section 5. A list's copy goes without it, since Sympa discards such posts in silence.
      ...(!keyless && { "Auto-Submitted": answering ? "auto-replied" : "auto-generated" }),
      // Exchange reads this in its place.
      "X-Auto-Response-Suppress": "OOF, AutoReply, RN, NRN",
      ...(toAll && !keyless && listHeaders(game.address, keySlot)),
    },
    inReplyTo: parent,
    references: answering?.references.slice(-MOST_REFERENCES) ?? [],
    keySlot,
  };
  const recipients = [...new Set(addresses)].map((address) => ({
    address,
    // The outbox and the Message-ID need something unique, which for a list lacks a key's form.
    key: keyless ? newKey().replace("-", "") : replyKey(store, cause, name, address, ballot),
  }));
  store.outbox.post(letter, {
    round: game.stage.round,
    ballot,
    recipients,
    queuedAt: now,
    keyExpiresAt: keyless ? 0 : now + KEY_LIFETIME,
    toAll,
    notice,
  });
  return recipients.map(({ key }) => key);
}

/** RFC 2919 and RFC 2369. */
function listHeaders(address: string, key: string): Record<string, string> {
  return {
    "List-Id": `<${address.replace(/[^a-z0-9.-]/g, ".")}>`,
    "List-Unsubscribe": `<mailto:${address}?subject=unsubscribe%20${key}>`,
  };
}
