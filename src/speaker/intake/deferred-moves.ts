import { actorAt } from "../../game/people.ts";
import type { ReceiptItem } from "../../reports/receipts/receipt-view.ts";
import { dayOf, spend } from "../allowance.ts";
import { sendBulletins } from "../sending/bulletins.ts";
import { postLateReceipt } from "../sending/timed-mail.ts";
import { UnitOfWork } from "../unit-of-work.ts";
import { makeAndWord } from "./make-moves.ts";
import { fromStored, type KeptMoves } from "./requests.ts";
import { accountOf } from "./sender.ts";

/** Moves that arrive while a close is postponed belong to the next stage. This makes them, in order, after the close. */
export function makeDeferredMoves({ store, game, at, now }: UnitOfWork): void {
  if (game.stage.postponedUntil !== null) return;
  const receipts = new Map<string, ReceiptItem[]>();
  const deferred = store.requests.kept<KeptMoves>("close").sort((a, b) => a.arrivedAt - b.arrivedAt);
  for (const { id, address, moves, ...from } of deferred) {
    store.requests.remove(id);
    const work = new UnitOfWork(store, { at, now }, { by: "mail", mail: from.mail });
    const origin = { ...from, actor: actorAt(game, address), sender: null };
    const items = makeAndWord(work, origin, moves.map(fromStored));
    const account = accountOf(game, address);
    receipts.set(account, [...(receipts.get(account) ?? []), ...items]);
    work.followMoves();
    sendBulletins(work);
  }
  const work = UnitOfWork.byClock(store, now, at);
  for (const [account, items] of receipts) {
    if (spend(work, account, "receipt")) postLateReceipt(work, account, items, null);
    else store.allowances.saveLateReceipt(account, dayOf(now), items);
  }
}
