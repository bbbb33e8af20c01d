import type { Countdown } from "../../game/calendar.ts";
import { actorAt, isMember } from "../../game/people.ts";
import { lineOf, refusedItem } from "../../reports/receipts/receipt-items.ts";
import { groupItems } from "../../reports/receipts/receipt-view.ts";
import { type Group, groupBy } from "../../text/group-by.ts";
import { spend, spendOnOutsider } from "../allowance.ts";
import { post } from "../sending/post.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { previewUnconfirmed } from "./confirmation.ts";
import { saveRequest } from "./pending.ts";
import { givesAddress, isDueBefore, liveAndLapsed, type MovesRequest } from "./requests.ts";
import { accountOf } from "./sender.ts";

/** A request that could not be sent when its mail came, since its sender had drawn enough mail for that day. */
type Unsent = MovesRequest & { id: number };
/** Those for one address and one allowance, which share a mail. */
type Batch = Group<Unsent>;

/** How many characters of moves one mail asks about. Once it is past this, later requests wait for the next mail. */
const MOST_SHOWN = 100_000;

export function askWhereThereIsRoom(work: UnitOfWork, sendPerDay: number | null): void {
  for (const batch of unsentBatches(work)) {
    const [{ address, allowance }] = batch;
    const account = accountOf(work.game, address);
    const hasRoom = isMember(actorAt(work.game, address))
      ? spend(work, account, allowance)
      : spendOnOutsider(work, account, allowance, sendPerDay);
    if (hasRoom) ask(work, batch);
  }
}

/**
 * Sends the requests whose moves would lapse at this close, even past the daily allowance. The close then waits for the
 * answers.
 */
export function askBeforeClose(work: UnitOfWork, closing: Countdown): void {
  if (closing.timer.cutShort || closing.timer.postponedUntil !== null) return;
  for (const batch of unsentBatches(work)) {
    if (batch.some((request) => isDueBefore(work.game, closing, request))) ask(work, batch);
  }
}

function unsentBatches({ store }: UnitOfWork): Iterable<Batch> {
  const kept = store.requests.kept<MovesRequest>("room");
  for (const { id, moves } of kept) if (moves.length === 0) store.requests.remove(id);
  const unsent = kept.filter(({ moves }) => moves.length > 0);
  return groupBy(unsent, ({ allowance, address }) => `${allowance} ${address}`).values();
}

function ask(work: UnitOfWork, batch: Batch): void {
  const { game, store, at } = work;
  const [{ address, allowance, ...first }] = batch;
  const actor = actorAt(game, address);
  const shown = firstThatFit(batch);
  const parts = shown.map((request) => liveAndLapsed(game, request, at));
  const live = parts.flatMap((part) => part.live);
  const { refused, unconfirmed } = previewUnconfirmed(work, { ...first, actor, sender: null }, live);
  const lapsed = parts.flatMap((part) => part.lapsed);
  const view = {
    name: actor.player?.name ?? null,
    mails: shown.length,
    moreMails: batch.length - shown.length,
    items: groupItems([
      ...refused,
      ...lapsed.map(({ move, reason }) => refusedItem(game, lineOf(game, move), { reason })),
    ]),
    unconfirmed,
    mayBeForged: allowance === "request",
    lapsesAtClose: isMember(actor),
    newAddress: live.some(givesAddress),
  };
  const ballot = [...new Set(live.flatMap((move) => (move.kind === "vote" ? move.proposal : [])))];
  const [key] = post(work, [address], "late-request", view, { ballot });
  for (const { id, ...request } of shown) {
    store.requests.remove(id);
    if (key) saveRequest(store, key, request, unconfirmed);
  }
}

function firstThatFit(batch: Batch): Unsent[] {
  let room = MOST_SHOWN;
  return batch.filter(({ moves }) => {
    const fits = room > 0;
    room -= JSON.stringify(moves).length;
    return fits;
  });
}
