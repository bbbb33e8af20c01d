import { actorAt, isMember, mainAddress } from "../../game/people.ts";
import { pollOf } from "../../game/polls.ts";
import { openNumbers } from "../../game/proposal.ts";
import { type Game, stageKey } from "../../game/state.ts";
import type { Message } from "../../mail/message.ts";
import { hideKeys } from "../../mail/reply-key.ts";
import type { Move } from "../../moves/decide.ts";
import { shortForm } from "../../reports/holdings/account.ts";
import { shorten } from "../../reports/layout/text-layout.ts";
import { lineOf } from "../../reports/receipts/receipt-items.ts";
import {
  type GroupedItems,
  groupItems,
  type ReceiptItem,
  type Unconfirmed,
} from "../../reports/receipts/receipt-view.ts";
import { say } from "../../reports/wording/templates.ts";
import { DAY } from "../../rules/term-values.ts";
import { mechanicsOf } from "../../rules/terms.ts";
import { type Allowance, dayOf, remaining, spend, spendOnOutsider } from "../allowance.ts";
import { KEY_LIFETIME, type Policy } from "../policy.ts";
import { post } from "../sending/post.ts";
import { owedView } from "../sending/timed-mail.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import type { Leak } from "./leak.ts";
import { saveRequest } from "./pending.ts";
import { givesAddress, type MovesRequest, outlasts, toStored } from "./requests.ts";
import type { Sender } from "./sender.ts";

export interface Exchange {
  work: UnitOfWork;
  policy: Policy;
  mail: number;
  message: Message;
  sender: Sender;
  leak: Leak;
}

/** What an answer is for: to report moves, only to say how to play, or only to query a line in talk among players. */
export type Purpose = "receipt" | "help" | "overheard";

export interface Reply {
  items: ReceiptItem[];
  unconfirmed: (Unconfirmed & { move: Move })[];
  unread: string[];
  purpose: Purpose;
}

const MOST_FORMS = 12;
const LONGEST_SUBJECT = 200;
const [MOST_UNREAD, LONGEST_UNREAD] = [5, 200];

function subjectOf({ subject }: Message): string {
  return shorten(hideKeys(subject).replace(/^(?:\s*re\s*:)+\s*/i, ""), LONGEST_SUBJECT);
}

export function repeatedItems(game: Game, repeated: readonly Move[]): ReceiptItem[] {
  if (repeated.length === 0) return [];
  const lines = repeated.slice(0, MOST_UNREAD).map((move) => `"${shorten(lineOf(game, move), LONGEST_UNREAD)}"`);
  return [{ kind: "caution", text: say("sender", "repeated", { lines, more: repeated.length - lines.length }) }];
}

export function answerStranger({ work, policy, message, sender }: Exchange): void {
  if (!spendOnOutsider(work, sender.account, sender.doubt ? "stranger" : "help", policy.sendPerDay)) return;
  const applied = work.game.applicants.some(({ address }) => address === sender.address);
  const view = { subject: subjectOf(message), applied };
  post(work, [sender.address], "stranger", view, { answering: message });
}

/**
 * Sends a mail's one receipt. If its sender is over today's allowance, the receipt and any request are kept for later.
 */
export function answerMail(exchange: Exchange, reply: Reply): void {
  const { items, unconfirmed, unread } = reply;
  const { work, policy, mail, message, sender, leak } = exchange;
  const { game, store, at, now } = work;
  const afterMoves = actorAt(game, sender.address);
  const { player } = afterMoves;
  const member = isMember(sender.actor) || isMember(afterMoves);
  const account = player && !sender.actor.player ? mainAddress(player) : sender.account;
  const allowance = allowanceFor(sender, member, reply);
  const allowed = member
    ? spend(work, account, allowance)
    : spendOnOutsider(work, account, allowance, policy.sendPerDay);
  const quoted = unread.slice(0, MOST_UNREAD).map((line) => shorten(line, LONGEST_UNREAD));
  const request: MovesRequest = {
    kind: "moves",
    address: sender.address,
    senderName: message.fromName,
    moves: unconfirmed.map(({ move }) => toStored(move)),
    mail,
    arrivedAt: at,
    stage: member ? stageKey(game.stage) : null,
    allowance,
  };
  if (!allowed) {
    if (unconfirmed.length > 0) store.requests.keep("room", request);
    const passedOver = quoted.map((line): ReceiptItem => ({ kind: "refused", line, why: say("sender", "no-move") }));
    const told = items.filter(({ kind }) => kind !== "answer");
    // Anyone can make up more addresses, so no late receipt is kept for an outsider whose address is unproven.
    const isOwed = allowance === "receipt" || (member && told.length > 0);
    if (isOwed) store.allowances.saveLateReceipt(account, dayOf(now), [...told, ...passedOver]);
    return;
  }

  const isLast = member && remaining(work, account, allowance) === 0;
  const owed = owedView(game, player);
  const view = {
    subject: subjectOf(message),
    name: (player ?? sender.actor.player)?.name ?? null,
    playing: player !== null,
    nothing: items.length === 0 && unconfirmed.length === 0,
    items: groupItems([...items, ...leak.takeNoticeFor(account), ...spentKeyItems(sender, unconfirmed, at)]),
    unconfirmed,
    unread: quoted,
    moreUnread: Math.max(0, unread.length - MOST_UNREAD),
    doubt: member ? sender.doubt : null,
    disowned: sender.disowned,
    from: message.from[0],
    lapsesAtClose: member,
    ownClock: unconfirmed.every(({ move }) => outlasts(game, move, at)),
    newAddress: unconfirmed.some(({ move }) => givesAddress(move)),
    owed,
    last: isLast ? lastNotice(allowance) : null,
    forms: player && items.length === 0 ? actionForms(game) : [],
    showStage: member && needsDeadline(game, reply, owed !== null && owed.length > 0),
  };
  const ballot = coveredByAll(game, view.items, unconfirmed, owed);
  const [key] = post(work, [sender.address], "receipt", view, { answering: message, ballot });
  if (key) saveRequest(store, key, request, unconfirmed);
}

/** A receipt gives the deadline if its reader has something to do by then. It also says if the game's clock has stopped. */
function needsDeadline({ pause, stage }: Game, { items, unconfirmed }: Reply, owesVotes: boolean): boolean {
  if (items.some((item) => item.kind === "answer" && item.tellsStage)) return false;
  const isStopped = pause !== null || stage.kind === "before-start" || stage.kind === "over";
  const canBeChanged = items.some(
    (item) => item.kind === "vote" || item.kind === "proposal" || (item.kind === "answer" && item.ballot),
  );
  return isStopped || owesVotes || canBeChanged || unconfirmed.length > 0;
}

function actionForms({ terms }: Game): string[] {
  return [...new Set(mechanicsOf(terms).actions.map(shortForm))].slice(0, MOST_FORMS);
}

function lastNotice(allowance: Allowance): string | null {
  const isAnnounced = allowance === "receipt" || allowance === "request" || allowance === "unproven";
  return isAnnounced ? say("done", `last-${allowance}`) : null;
}

/** A player who did reply to the Speaker would otherwise not know why that was not enough. */
function spentKeyItems({ doubt, answers }: Sender, unconfirmed: Reply["unconfirmed"], at: number): ReceiptItem[] {
  const isSpent = answers.length > 0 && answers.every(({ keyExpiresAt }) => keyExpiresAt <= at);
  if (!isSpent || doubt !== "unproven" || unconfirmed.length === 0) return [];
  return [{ kind: "caution", text: say("sender", "spent-key", { days: KEY_LIFETIME / DAY }) }];
}

function allowanceFor({ doubt }: Sender, member: boolean, { purpose, unconfirmed }: Reply): Allowance {
  if (!doubt) return purpose === "help" ? "help" : "receipt";
  if (!member) return "application";
  if (unconfirmed.length > 0) return "request";
  return purpose === "overheard" ? "overheard" : "unproven";
}

/** What `ALL` means in a reply to a receipt: the votes that it shows. Where it shows none, every open one. */
function coveredByAll(
  game: Game,
  items: GroupedItems,
  unconfirmed: Reply["unconfirmed"],
  owed: { number: number }[] | null,
): number[] {
  const listed = unconfirmed.length > 0 ? [] : [...(owed ?? []), ...items.answer.flatMap(({ ballot }) => ballot ?? [])];
  const shown = new Set([...items.vote, ...listed].map(({ number }) => number));
  for (const { move } of unconfirmed) if (move.kind === "vote") shown.add(move.proposal);
  if (shown.size === 0) return openNumbers(game);
  if (unconfirmed.length > 0 || owed?.length) return [...shown];
  // With no votes owed, a receipt invites the player to change any. `ALL` then covers the whole polls of those it
  // shows.
  const polls = new Set([...shown].map((number) => pollOf(game, game.proposals[number])));
  return openNumbers(game).filter((number) => polls.has(pollOf(game, game.proposals[number])));
}
