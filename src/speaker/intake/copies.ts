import { hash } from "node:crypto";
import type { Message } from "../../mail/message.ts";
import { type Move, verbOf } from "../../moves/decide.ts";
import type { UnclearStatement } from "../../moves/statement.ts";
import type { Store } from "../../store/store.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import type { Admitted } from "./admit-mail.ts";
import type { Sender } from "./sender.ts";

/**
 * What is kept of a mail, to know it by when another comes with the same author and Message-ID. That may be a list's
 * copy of it, or a changed mail from a program that reuses ids. A later release must read this, so a new field is optional.
 */
interface Copy {
  mail: number;
  arrivedAt: number;
  viaList: boolean;
  /** Hashes: of its subject and body, of its moves without their texts, and of those texts. */
  whole: string;
  gist: string;
  texts: string;
  /** How far it was heeded, as one of `HEEDED`. */
  heeded: number;
  /** Whether it had a good key, which a list's copy will have made void. */
  keyed: boolean;
  /** The moves that were made from it, at once or on confirmation. */
  made: MoveDigest[];
}

/** A vote's proposal and choice, or hashes of another move's line and text. */
type MoveDigest = [what: number | string, detail: string];

const HEEDED = { passedOver: 0, doubted: 1, proven: 2 };

/** A mail, less what its other copies have done. */
export interface Unrepeated extends Admitted {
  /** When the first copy arrived, which is the time that a vote counts by. */
  arrivedAt: number;
  /** What a changed mail shares with an earlier one that has its id. */
  repeated: Move[];
}

/**
 * Takes out the moves that another copy of this mail has made. Returns null for a mere second copy, unless it is better
 * proven than the first, whose place it then takes.
 */
export function withoutRepeats(
  work: UnitOfWork,
  mail: number,
  message: Message,
  admitted: Admitted,
): Unrepeated | null {
  const { inbox, requests } = work.store;
  const id = message.messageId ?? [message.date, message.subject, message.text].join("\n");
  const identity = `${message.from[0]}\n${id}`;
  const earlier = inbox.copies<Copy>(identity);
  const fingerprint = fingerprintOf(message, admitted);
  const twins = earlier.filter((copy) => isSameMail(copy, fingerprint));
  const sender = twins.some(({ keyed }) => keyed) ? withKeysGood(admitted.sender, work.at) : admitted.sender;
  const heeded = admitted.answer === "none" ? HEEDED.passedOver : sender.doubt ? HEEDED.doubted : HEEDED.proven;
  if (twins.some((twin) => twin.heeded >= heeded)) return null;

  for (const twin of twins) requests.empty(twin.mail);
  const arrivedAt = twins[0]?.arrivedAt ?? work.at;
  const keyed = sender.answers.some(({ keyExpiresAt }) => keyExpiresAt > work.at);
  inbox.addCopy(mail, identity, { mail, arrivedAt, ...fingerprint, heeded, keyed, made: [] } satisfies Copy);
  const moves = unmade(admitted.moves, fingerprint.viaList, earlier);
  const fresh = new Set(moves);
  return { ...admitted, sender, moves, arrivedAt, repeated: admitted.moves.filter((move) => !fresh.has(move)) };
}

/** Of a mail's moves, those that no copy of it has made. They count as made from now on. */
export function takeUnmade(store: Store, mail: number, moves: readonly Move[]): Move[] {
  const copies = store.inbox.copiesOf<Copy>(mail);
  const own = copies.find((copy) => copy.mail === mail);
  if (!own) return [...moves];
  const fresh = unmade(moves, own.viaList, copies);
  noteMade(store, mail, fresh);
  return fresh;
}

export function noteMade({ inbox }: Store, mail: number, moves: readonly Move[]): void {
  // Queries are not noted: one may be asked again, and a request can be confirmed only once in any case.
  const made = moves.filter((move) => !verbOf(move)?.query).map(digestOf);
  const own = made.length > 0 && inbox.copiesOf<Copy>(mail).find((copy) => copy.mail === mail);
  if (own) inbox.updateCopy(mail, { ...own, made: [...own.made, ...made] });
}

function unmade(moves: readonly Move[], viaList: boolean, copies: readonly Copy[]): Move[] {
  const made = copies.flatMap((copy) => copy.made.map(([what, detail]) => ({ what, detail, viaList: copy.viaList })));
  const lastMade = new Map(made.map(({ what, detail }) => [what, detail]));
  return moves.filter((move) => {
    const [what, detail] = digestOf(move);
    if (move.kind === "vote") return lastMade.get(what) !== detail;
    // Count repeats: if the first copy paid once and this one pays twice, one payment is new.
    const index = made.findIndex((one) => one.what === what && (one.detail === detail || one.viaList !== viaList));
    if (index >= 0) made.splice(index, 1);
    return index < 0;
  });
}

type Fingerprint = Pick<Copy, "viaList" | "whole" | "gist" | "texts">;

/** A list may strip the HTML, rewrap the lines or add a footer, so its copy of a text need not match the direct one. */
function isSameMail(a: Fingerprint, b: Fingerprint): boolean {
  return a.whole === b.whole || (a.gist === b.gist && (a.texts === b.texts || a.viaList !== b.viaList));
}

function fingerprintOf({ list, subject, text, inReplyTo }: Message, { moves, unclear }: Admitted): Fingerprint {
  // What "ALL" and "confirm" mean depends on the mail that they answer, and not on what is open when they are read.
  const gistOf = (move: Move): unknown => {
    if (move.kind === "vote") return move.byAll ? [inReplyTo, move.choice] : digestOf(move);
    return verbOf(move)?.confirms ? inReplyTo : digestOf(move)[0];
  };
  const votes = new Set(moves.filter(({ kind }) => kind === "vote").map((move) => JSON.stringify(gistOf(move))));
  const others = moves.filter(({ kind }) => kind !== "vote");
  return {
    viaList: list !== null,
    whole: digest([subject, text, inReplyTo]),
    gist: digest([[...votes].sort(), others.map(gistOf), unclear.flatMap(doubtOf)]),
    texts: digest(others.map((move) => digestOf(move)[1])),
  };
}

/** A list may take an attachment off, or add one. */
function doubtOf({ doubt }: UnclearStatement): object[] {
  return doubt.reason === "attachment" ? [] : [doubt];
}

function digestOf(move: Move): MoveDigest {
  if (move.kind === "vote") return [move.proposal, typeof move.choice === "string" ? move.choice : digest(move.choice)];
  const line = move.kind === "proposal" ? `proposal: ${move.title} [${move.type}]` : move.line;
  return [digest(line.toLowerCase().replace(/\s+/g, "")), digest(move.text.replace(/\s+/g, ""))];
}

/** Treats the sender's keys as good, since they were when the first copy brought them. */
function withKeysGood(sender: Sender, at: number): Sender {
  if (sender.disowned || sender.doubt !== "unproven" || sender.answers.length === 0) return sender;
  return { ...sender, doubt: null, answers: sender.answers.map((mail) => ({ ...mail, keyExpiresAt: at + 1 })) };
}

function digest(value: unknown): string {
  return hash("sha256", JSON.stringify(value), "base64").slice(0, 16);
}
