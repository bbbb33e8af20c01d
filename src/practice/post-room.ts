import { hash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { playerAt } from "../game/people.ts";
import { composeMail } from "../transport/compose.ts";
import { AddressBook } from "./address-book.ts";
import type { PracticeGame } from "./practice-game.ts";
import { type PracticeMail, personsMail, speakersMail } from "./practice-mail.ts";
import type { UnsentMail } from "./unsent-mail.ts";

/** A mail's Message-ID tells whether the visitor wrote it, or the example or a stand-in did. */
const VISITORS = "@visitor.practice.example>";
const OTHERS = "@practice.example>";

export function isVisitors({ messageId }: PracticeMail): boolean {
  return messageId.endsWith(VISITORS);
}

/** Plays the part of everyone's mail client. It reads and writes the same bytes as real ones would. */
export class PostRoom {
  readonly addresses: AddressBook;
  readonly #practice: PracticeGame;
  readonly #mails = new Map<string, PracticeMail>();

  constructor(practice: PracticeGame) {
    this.#practice = practice;
    this.addresses = new AddressBook(practice.store);
  }

  /** Newest first. A player's mail includes that of every address that they have had. */
  async mailOf(address: string): Promise<PracticeMail[]> {
    await this.#collect();
    const all = this.addresses.allOfOwner(address);
    const own = [...this.#mails.values()].filter(({ owner }) => all.includes(owner));
    return own.sort((a, b) => a.date - b.date || Number(a.fromSpeaker) - Number(b.fromSpeaker)).reverse();
  }

  /**
   * Returns the Speaker's answer, where the sender got one.
   * `form` names the form that the visitor wrote it in, so that a double click sends it once.
   */
  async send(address: string, mail: UnsentMail, form?: string): Promise<PracticeMail | null> {
    const digest = hash("sha256", JSON.stringify([address, mail, form || randomUUID()]));
    const messageId = `<${digest.slice(0, 32)}${form === undefined ? OTHERS : VISITORS}`;
    if (!(await this.mailOf(address)).some((sent) => sent.messageId === messageId))
      await this.#deliver(address, mail, messageId);
    return (await this.mailOf(address)).find(({ references }) => references.at(-1) === messageId) ?? null;
  }

  async #deliver(address: string, { subject, text, thread }: UnsentMail, messageId: string): Promise<void> {
    const practice = this.#practice;
    const { game, allowances } = practice.store;
    const [date, references] = [practice.nextMailAt, thread.split(" ").filter(Boolean)];
    const raw = await composeMail({
      ...{ from: { name: playerAt(game, address)?.name ?? "", address }, to: game.address, replyTo: null },
      ...{ date, messageId, references, inReplyTo: references.at(-1) ?? null, headers: {} },
      ...{ subject, text, html: null, attachments: [] },
    });
    // The practice clock hardly moves, so the daily limits on answers would soon leave a visitor with none.
    allowances.forgetAnswers();
    await practice.deliver(raw, date);
    await practice.settle();
  }

  async #collect(): Promise<void> {
    const { store, sentDir } = this.#practice;
    const sentFiles = readdirSync(sentDir).filter((name) => /^\d+\.eml$/.test(name));
    for (const name of sentFiles.sort()) {
      const id = `s${Number.parseInt(name, 10)}`;
      if (!this.#mails.has(id)) this.#mails.set(id, await speakersMail(id, readFileSync(join(sentDir, name))));
    }
    for (const number of store.inbox.ids()) {
      const id = `p${number}`;
      const stored = this.#mails.has(id) ? null : store.inbox.mail(number);
      if (stored) this.#mails.set(id, await personsMail(id, stored.raw, stored.arrivedAt));
    }
  }
}
