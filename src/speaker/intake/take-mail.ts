import type { Message } from "../../mail/message.ts";
import { refusedItem, unclearItems } from "../../reports/receipts/receipt-items.ts";
import type { MailStatus, StoredMail } from "../../store/inbox.ts";
import type { Store } from "../../store/store.ts";
import type { Policy } from "../policy.ts";
import { sendBulletins } from "../sending/bulletins.ts";
import { noteReturnedMail } from "../sending/returned-mail.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { admitMail } from "./admit-mail.ts";
import { answerMail, answerStranger, type Exchange, repeatedItems } from "./answer-mail.ts";
import { needsConfirming, previewUnconfirmed } from "./confirmation.ts";
import { noteMade, withoutRepeats } from "./copies.ts";
import { Leak } from "./leak.ts";
import { likelyDrafts } from "./likely-drafts.ts";
import { noteList } from "./lists.ts";
import { makeAndWord } from "./make-moves.ts";
import { overrideRequests } from "./pending.ts";
import { whyIgnored } from "./screen-mail.ts";
import { identify } from "./sender.ts";

/** A mail from the mailbox to its receipt. To be run inside the transaction that stores the status that it returns. */
export function takeMail(store: Store, policy: Policy, mail: StoredMail, message: Message, now: number): MailStatus {
  const work = new UnitOfWork(store, { at: mail.arrivedAt, now }, { by: "mail", mail: mail.id });
  if (message.automatic === "bounce") noteReturnedMail(store, mail, message, now);
  const leak = new Leak(work, message);
  const status = whyIgnored(store, policy, message) ?? playMail(work, policy, mail, message, leak);
  leak.voidKeys();
  return status;
}

function playMail(work: UnitOfWork, policy: Policy, stored: StoredMail, message: Message, leak: Leak): MailStatus {
  const { id: mail, oversized } = stored;
  const author = identify(work.store, policy, message, work.at);
  noteList(work.store, message, author.actor, author.doubt === null);
  const exchange: Exchange = { work, policy, mail, message, sender: author, leak };
  const admitted = withoutRepeats(work, mail, message, admitMail(exchange, oversized));
  if (!admitted) return "duplicate";
  const { sender, moves, repeated, unclear, unread, refusal, answer, arrivedAt } = admitted;
  if (answer === "stranger") answerStranger(exchange);
  if (answer === "stranger" || answer === "none") return "read";

  const origin = { actor: sender.actor, sender, senderName: message.fromName, mail, arrivedAt, policy };
  const waiting = moves.filter((move) => needsConfirming(work.game, sender, move));
  const proven = moves.filter((move) => !waiting.includes(move));
  const cautions = [...leak.warningsFor(moves), ...repeatedItems(work.game, repeated)];
  noteMade(work.store, mail, proven);
  const done = refusal ? [refusedItem(work.game, null, refusal)] : makeAndWord(work, origin, proven);
  overrideRequests(work.store, sender.actor, proven, arrivedAt);
  work.followMoves();

  const { refused, unconfirmed } = previewUnconfirmed(work, origin, [...waiting, ...likelyDrafts(work, sender.actor)]);
  const items = [...done, ...refused, ...unclearItems(unclear), ...cautions];
  answerMail({ ...exchange, sender }, { items, unconfirmed, unread, purpose: answer });
  sendBulletins(work);
  return "read";
}
