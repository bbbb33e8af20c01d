import { type Actor, actorAt, currentPlayers, isMember } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { providerVerdict } from "../../mail/authentication-results.ts";
import type { Message } from "../../mail/message.ts";
import type { KeyedMail } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import { sole } from "../../text/sole.ts";
import { keysIn } from "../keys.ts";
import type { Policy } from "../policy.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { isNamedList } from "./lists.ts";

export interface Sender {
  actor: Actor;
  /** Where answers go: always a registered address, for one who has any. */
  address: string;
  /** The address that its allowances are counted under. */
  account: string;
  /** The Speaker's mails to this person whose keys the mail carries, the one that it answers first. */
  answers: KeyedMail[];
  /** Why the mail's moves cannot be taken as this person's, if they cannot. */
  doubt: "unproven" | "elsewhere" | null;
  /** Whether the provider reported that DMARC failed. */
  disowned: boolean;
}

/** The Speaker's mails whose keys this one carries. A key that was sent to a list proves nothing, and is left out. */
function keyedMails({ outbox, game }: Store, policy: Policy, message: Message): KeyedMail[] {
  const mails = keysIn(message).flatMap((key) => outbox.withKey(key) ?? []);
  return mails.filter(({ recipient }) => !isNamedList(game, policy, recipient));
}

export function addressesOf({ address, player }: Actor): string[] {
  return player?.addresses ?? (address === null ? [] : [address]);
}

/** A player's allowances are counted under their main address, whichever they write from. */
export function accountOf(game: Game, address: string): string {
  return addressesOf(actorAt(game, address))[0] ?? address;
}

/**
 * The provider's verdict is on the `From` that it saw. What a list says of the author's is believed only if it is a
 * failure.
 */
function verdictOn({ authenticationResults, list }: Message, from: string, policy: Policy): "pass" | "fail" | "none" {
  if (list?.sentAs && providerVerdict(list.originalResults, from, null) === "fail") return "fail";
  return providerVerdict(authenticationResults, list?.sentAs ?? from, policy.trustedAuthservId);
}

/** Whether a proven `From` also proves the author. For a list's post, that depends on whether the list is trusted. */
function speaksForAuthor({ list }: Message, { trustedLists }: Policy): boolean {
  return !list?.sentAs || (list.unambiguous && trustedLists.some((address) => address === list.address));
}

export function identify(store: Store, policy: Policy, message: Message, arrivedAt: number): Sender {
  const { game } = store;
  const [from = ""] = message.from;
  const actor = actorAt(game, from);
  const answers = keyedMails(store, policy, message).filter(({ recipient }) => addressesOf(actor).includes(recipient));
  const verdict = verdictOn(message, from, policy);
  const disowned = verdict === "fail" && policy.senderCheck === "strict" && !game.practice;
  const byKey = !disowned && answers.some(({ keyExpiresAt }) => keyExpiresAt > arrivedAt);
  // An outsider must show that they read the mailbox, so that nobody can be signed up for the game's mail.
  const byHeader =
    isMember(actor) && speaksForAuthor(message, policy) && (policy.senderCheck === "from" || verdict === "pass");
  return {
    actor,
    address: from,
    account: accountOf(game, from),
    answers,
    doubt: game.practice || byKey || byHeader ? null : "unproven",
    disowned,
  };
}

/**
 * The member who seems to have written from an address that is not registered: the one whose key the mail carries, or
 * else the only one whose address is another spelling of it. Answers go to the registered address.
 */
export function memberBehind(work: UnitOfWork, policy: Policy, message: Message, outsider: Sender): Sender | null {
  const { store, game, at } = work;
  const isSpelling = (address: string): boolean => mailboxOf(address) === mailboxOf(outsider.address);
  const keyed = keyedMails(store, policy, message).find(
    ({ recipient, keyExpiresAt }) => keyExpiresAt > at && isMember(actorAt(game, recipient)),
  );
  const registered = new Set([...currentPlayers(game).flatMap(({ addresses }) => addresses), ...game.moderators]);
  const address = keyed?.recipient ?? sole([...registered].filter(isSpelling));
  if (address === undefined) return null;
  const { disowned } = outsider;
  // Another spelling has the same domain, so whoever could forge it could as well forge the registered address.
  const doubt = !isSpelling(address) ? "elsewhere" : keyed && !disowned ? null : "unproven";
  const answers = keyed ? [keyed] : [];
  return { actor: actorAt(game, address), address, account: accountOf(game, address), answers, doubt, disowned };
}

/** Providers deliver `ada+nomic@` to `ada@`. Gmail also ignores dots, and has two names. */
function mailboxOf(address: string): string {
  const plain = address.replace(/\+[^@]*@/, "@");
  const atGmail = /^([^@]*)@(?:gmail|googlemail)\.com$/.exec(plain)?.[1];
  return atGmail === undefined ? plain : `${atGmail.replaceAll(".", "")}@gmail.com`;
}

/** A request went only to the registered address, so its key proves the `confirm` that answers it, from wherever. */
export function withRequestKey({ store, at }: UnitOfWork, sender: Sender): Sender {
  const [answered] = sender.answers;
  const isProof = answered !== undefined && answered.keyExpiresAt > at && store.requests.has(answered.key);
  return isProof ? { ...sender, doubt: null } : sender;
}

export function revokeKeys({ outbox }: Store, actor: Actor, now: number): void {
  for (const address of addressesOf(actor)) outbox.revokeKeys(address, now);
}
