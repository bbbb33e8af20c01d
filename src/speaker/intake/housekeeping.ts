import { refuse } from "../../game/decision.ts";
import { addAddress } from "../../game/membership.ts";
import { type Actor, actorAt, playerWithId } from "../../game/people.ts";
import type { Move } from "../../moves/decide.ts";
import { type Housekeeping, type Note, note, type Outcome } from "../../moves/outcome.ts";
import { refund, remaining, spend } from "../allowance.ts";
import { resumeAfterHalt } from "../loop/halt.ts";
import { KEY_LIFETIME, type Policy, REQUEST_LIFETIME } from "../policy.ts";
import { post } from "../sending/post.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { takeUnmade } from "./copies.ts";
import { mayBeList } from "./lists.ts";
import { latestAsked } from "./pending.ts";
import { type AddressRequest, type Lapsed, liveAndLapsed, type MovesRequest, type Request } from "./requests.ts";
import { revokeKeys, type Sender } from "./sender.ts";

/** Whose moves they are, and how they came. */
export interface Origin {
  actor: Actor;
  /** Of the mail that is being read. Null at the command line, as is `mail`. */
  sender: Sender | null;
  senderName: string;
  mail: number | null;
  /** When they first arrived, which is what a vote counts by. */
  arrivedAt: number;
  /** Absent at the command line. */
  policy?: Policy;
}

/** Moves that were waiting for a confirmation, and are now to be made. */
interface Confirmed {
  kind: "confirmed";
  /** One entry for each mail that had any. */
  mails: { origin: Origin; moves: Move[] }[];
  lapsed: Lapsed[];
}

function noted(note: Note): Outcome {
  return { kind: "noted", note };
}

/** Carries out the commands that concern the Speaker's mail and keys. A dry run gives only a refusal, or null. */
export function doHousekeeping(work: UnitOfWork, origin: Origin, job: Housekeeping): Outcome | Confirmed | null {
  const { store, now } = work;
  const { sender, policy } = origin;
  if (job.kind === "check-address" && policy && mayBeList(store, policy, job.address)) {
    return refuse({ reason: "list-address", address: job.address });
  }
  if (work.isDryRun) return null;
  if (job.kind === "retry") {
    const { mail } = job;
    return store.inbox.retry(mail) ? noted(note("retry.done", { mail })) : refuse({ reason: "not-set-aside", mail });
  }
  if (job.kind === "resume-halted") {
    resumeAfterHalt(store, job.announced);
    return noted(note("resume.halted"));
  }
  if (!sender) return refuse({ reason: "players-only" });
  if (job.kind === "check-address") return checkAddress(work, sender, job);
  if (job.kind === "confirm") return confirm(work, origin, sender);
  revokeKeys(store, sender.actor, now);
  return noted(note("new keys.done"));
}

function checkAddress(work: UnitOfWork, sender: Sender, job: Housekeeping & { kind: "check-address" }): Outcome {
  const { game, store, at } = work;
  const { player, address, main } = job;
  const request: AddressRequest = { kind: "address", player, address, main, agreedFrom: sender.address, arrivedAt: at };
  const known = playerWithId(game, player);
  if (game.practice || known.addresses.includes(address)) return takeAddress(work, request);
  if (!spend(work, sender.account, "new-address")) return refuse({ reason: "too-many-requests" });
  for (const key of post(work, [address], "check-address", { name: known.name })) {
    store.requests.save(key, request);
  }
  return noted(note("add address.asked", { address }));
}

function takeAddress(work: UnitOfWork, { player, address, main, agreedFrom }: AddressRequest): Outcome {
  const owner = playerWithId(work.game, player);
  if (!owner.addresses.includes(agreedFrom)) return refuse({ reason: "request-lapsed" });
  const decision = addAddress(work.game, owner, address, main);
  if (decision.kind === "refused") return decision;
  work.recordAll(decision.events);
  return noted(note(main ? "change address.done" : "add address.done", { address }));
}

/**
 * A reply confirms what the mail that it answers asked about, and no earlier request in that thread. A proven `confirm`
 * that answers no request is for its sender's latest "Did you mean".
 */
function confirm(work: UnitOfWork, origin: Origin, sender: Sender): Outcome | Confirmed {
  const { game, store, at } = work;
  const [answered] = sender.answers;
  // A reply to a later mail that asks nothing, such as the advice to confirm, still answers the open question.
  const asksNothing = answered === undefined || !store.requests.has(answered.key);
  const sentAt = answered ? answered.keyExpiresAt - KEY_LIFETIME : Number.POSITIVE_INFINITY;
  const key = asksNothing && !sender.doubt ? latestAsked(store, sender.actor, sentAt) : answered?.key;
  const requests = key ? store.requests.take<Request>(key) : [];
  const [first] = requests;
  if (!first) return refuse({ reason: "nothing-to-confirm" });
  const isOld = first.kind === "address" && at > first.arrivedAt + REQUEST_LIFETIME;
  if ((answered && answered.keyExpiresAt <= at) || isOld) return refuse({ reason: "request-lapsed" });
  if (first.kind === "address") return takeAddress(work, first);

  const asked = requests
    .filter((request): request is MovesRequest => request.kind === "moves")
    .map((request) => ({ ...request, ...liveAndLapsed(game, request, at) }));
  const lapsed = asked.flatMap((request) => request.lapsed);
  if (lapsed.length > 0 && asked.every(({ live }) => live.length === 0))
    return { kind: "confirmed", mails: [], lapsed };
  const actor = actorAt(game, first.address);
  // Confirming gives back the allowance that the request used, but only while the day's receipts last. Otherwise a
  // player could draw mail without end.
  if (actor.moderator || (actor.player && remaining(work, sender.account, "receipt") > 0)) {
    refund(work, sender.account, first.allowance);
  }
  const mails = asked.map(({ senderName, mail, arrivedAt, live }) => ({
    origin: { ...origin, actor, senderName, mail, arrivedAt },
    moves: takeUnmade(store, mail, live),
  }));
  const isAllMade = lapsed.length === 0 && mails.every(({ moves }) => moves.length === 0);
  return isAllMade ? refuse({ reason: "already-made" }) : { kind: "confirmed", mails, lapsed };
}
