import { actorAt, isMember } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import type { Message } from "../../mail/message.ts";
import { findKeys } from "../../mail/reply-key.ts";
import type { Move } from "../../moves/decide.ts";
import type { ReceiptItem } from "../../reports/receipts/receipt-view.ts";
import { say } from "../../reports/wording/templates.ts";
import type { KeyedMail } from "../../store/outbox.ts";
import { isInSecretVote } from "../../views/secret-ballots.ts";
import { spend } from "../allowance.ts";
import { isSpeakers } from "../keys.ts";
import { post } from "../sending/post.ts";
import { owedView } from "../sending/timed-mail.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { cameThroughList } from "./lists.ts";
import { accountOf, addressesOf } from "./sender.ts";

const MOST_KEYS = 200;

/** What a mail gives away by going through a list, or to others beside the Speaker: its keys, and its votes. */
export class Leak {
  readonly #work: UnitOfWork;
  readonly #message: Message;
  readonly #keys = new Set<string>();
  /** The accounts of those who lose a good key, until they are told. */
  readonly #untold = new Set<string>();

  constructor(work: UnitOfWork, message: Message) {
    this.#work = work;
    this.#message = message;
    const { game, store } = work;
    // A practice game's keys prove nothing, and a bounce shows the returned mail to nobody new.
    if (game.practice || message.automatic === "bounce" || !isSeenByOthers(game, message)) return;
    const { messageId, inReplyTo, references, to, cc, subject, text } = message;
    const shown = findKeys([messageId, ...inReplyTo, ...references, ...to, ...cc, subject, text].join(" "));
    for (const key of shown.slice(0, MOST_KEYS)) {
      const mail = store.outbox.withKey(key);
      if (!mail) this.#keys.add(key);
      else if (isSeenByOthers(game, message, mail.recipient)) this.#addThread(mail);
    }
  }

  /** A letter's headers have the keys of the letters before it, even where a reply's have lost them. */
  #addThread(mail: KeyedMail): void {
    const { game, store, at } = this.#work;
    const earlier = findKeys(store.outbox.letter(mail.letter).references.join(" "));
    const thread = [mail, ...earlier.flatMap((key) => store.outbox.withKey(key) ?? [])];
    for (const { key, keyExpiresAt, recipient } of thread) {
      if (keyExpiresAt <= at) continue;
      this.#keys.add(key);
      // The notice must not go to the list itself, which would then see another key.
      const isPrivate = recipient !== this.#message.list?.address;
      if (isPrivate && isMember(actorAt(game, recipient))) this.#untold.add(accountOf(game, recipient));
    }
  }

  /** Hands over the notice for this account, so that a receipt can carry it and save a mail. */
  takeNoticeFor(account: string): ReceiptItem[] {
    return this.#untold.delete(account) ? [{ kind: "caution", text: say("sender", "void-keys") }] : [];
  }

  warningsFor(moves: readonly Move[]): ReceiptItem[] {
    const { game } = this.#work;
    const message = this.#message;
    const isSecret = moves.some((move) => move.kind === "vote" && isInSecretVote(game, game.proposals[move.proposal]));
    if (!isSecret || !isSeenByOthers(game, message)) return [];
    const text = say("sender", "public-vote", { list: cameThroughList(game, message), speaker: game.address });
    return [{ kind: "caution", text }];
  }

  /** To be called once the mail has been taken, since its keys are good for that. */
  voidKeys(): void {
    const work = this.#work;
    for (const key of this.#keys) work.store.outbox.voidKey(key);
    for (const account of this.#untold) {
      if (!spend(work, account, "void-keys")) continue;
      const { player } = actorAt(work.game, account);
      const owed = owedView(work.game, player);
      const view = { name: player?.name ?? null, notice: say("sender", "void-keys"), owed };
      post(work, [account], "void-keys", view, { ballot: owed?.map(({ number }) => number) });
    }
  }
}

/** Whether anyone got the mail but the Speaker, its author and the owner of any address in `alsoTrusted`. */
function isSeenByOthers(game: Game, message: Message, ...alsoTrusted: string[]): boolean {
  if (cameThroughList(game, message)) return true;
  const others = [...message.to, ...message.cc].filter((address) => !isSpeakers(address, game.address));
  if (others.length === 0) return false;
  const insiders = [...message.from.slice(0, 1), ...alsoTrusted];
  const known = new Set([
    ...message.deliveredTo,
    ...insiders.flatMap((address) => addressesOf(actorAt(game, address))),
  ]);
  return others.some((address) => !known.has(address));
}
