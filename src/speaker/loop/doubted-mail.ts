import { isMember } from "../../game/people.ts";
import type { Message } from "../../mail/message.ts";
import { findKeys } from "../../mail/reply-key.ts";
import type { StoredMail } from "../../store/inbox.ts";
import type { MailDoubt } from "../../store/notes.ts";
import type { Store } from "../../store/store.ts";
import { makeMoves } from "../intake/make-moves.ts";
import { readMail } from "../intake/read-mail.ts";
import { whyIgnored } from "../intake/screen-mail.ts";
import { identify } from "../intake/sender.ts";
import type { Policy } from "../policy.ts";
import { sealedKeysIn } from "../seal.ts";
import { DryRun, UnitOfWork } from "../unit-of-work.ts";
import { headerOf } from "./forgotten-past.ts";

/**
 * Finds a sign that a restored game would treat this mail differently than the lost game did, because it lacks a
 * command that was given at the command line. It changes nothing.
 */
export function doubtAbout(store: Store, policy: Policy, mail: StoredMail, message: Message): MailDoubt | null {
  if (mail.oversized || whyIgnored(store, policy, message) || store.game.stage.kind === "over") return null;
  const sender = identify(store, policy, message, mail.arrivedAt);
  const from = sender.address;
  const [answered] = findKeys([...message.inReplyTo, ...message.references.toReversed()].join(" "));
  if (answered && !store.outbox.withKey(answered)) {
    if (isMember(sender.actor)) return { why: "lost-letter", from };
    if (sealedKeysIn(store, headerOf(mail)).includes(answered)) return { why: "lost-member", from };
  }
  const { arrivedAt } = mail;
  const trial = new DryRun(new UnitOfWork(store, { at: arrivedAt, now: arrivedAt }, { by: "mail", mail: mail.id }));
  const origin = { actor: sender.actor, sender, senderName: message.fromName, mail: mail.id, arrivedAt, policy };
  const moves = readMail(store, message, sender).statements.filter((statement) => statement.kind !== "unclear");
  for (const { outcome } of makeMoves(trial, origin, moves)) {
    if (outcome.kind !== "refused") continue;
    // A late vote is no such sign. The moderator has agreed to the close, so it was late in the lost game too.
    if (!("reason" in outcome.refusal && outcome.refusal.reason === "too-late")) return { why: "refused", from };
  }
  return null;
}
