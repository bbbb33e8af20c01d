import { createHmac, randomBytes } from "node:crypto";
import type { Cause } from "../game/events.ts";
import type { Message } from "../mail/message.ts";
import { findKeys } from "../mail/reply-key.ts";
import type { Store } from "../store/store.ts";

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const KEY_LENGTH = 20;
const MOST_TRIED = 30;

/** 100 bits, in characters that survive an address's local part and a change of case. */
function asKey(bytes: Buffer): string {
  return `nk-${Array.from(bytes.subarray(0, KEY_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join("")}`;
}

/** Has the form of a key, but proves nothing. */
export function newKey(): string {
  return asKey(randomBytes(KEY_LENGTH));
}

/** Every backup has the secret, so a restored game derives what the lost one did. Nobody without it can. */
function derive({ notes }: Store, ...label: (string | number)[]): Buffer {
  const secret = notes.get("secret");
  if (!secret) throw new Error("The game has no secret");
  return createHmac("sha256", secret).update(JSON.stringify(label)).digest();
}

/** One label, such as "proposal 101", always gives one seed. A seed that is published tells nothing of another. */
export function seedsOf(store: Store): (label: string) => string {
  return (label) => derive(store, "seed", label).toString("hex", 0, 16);
}

/**
 * The key for one copy of a letter. It depends only on what a replay of the mailbox reproduces: never on the time of
 * sending, nor on what other letters have been written. Where a replay makes another ballot, it makes another key.
 */
export function replyKey(
  store: Store,
  cause: Cause,
  letterName: string,
  address: string,
  ballot: readonly number[] = [],
): string {
  const { outbox, game } = store;
  const occasion = cause.by === "mail" ? outbox.hashOfMail(cause.mail) : `${cause.by} ${game.stage.round} ${ballot}`;
  const label = ["key", letterName, occasion, address, outbox.keyGeneration(address)];
  for (let repeat = 0; ; repeat++) {
    const key = asKey(derive(store, ...label, repeat));
    if (!outbox.isKeyTaken(key)) return key;
  }
}

export function keysInText(text: string): string[] {
  return findKeys(text).slice(0, MOST_TRIED);
}

/** The key of the mail that this one answers comes first, and those of earlier mail in the thread after it. */
export function keysIn(message: Message): string[] {
  const { inReplyTo, to, cc, deliveredTo, references, subject, text } = message;
  const headers = [...inReplyTo, ...to, ...cc, ...deliveredTo, ...references.slice(-10).reverse(), subject];
  return keysInText(`${headers.join(" ")} ${text}`);
}

/** `speaker+anything@host` is the Speaker too. */
export function isSpeakers(address: string, speaker: string): boolean {
  return address === speaker || address.replace(/\+[^+@]*@/, "@") === speaker;
}
