import { nextDue } from "../game/calendar.ts";
import type { GameCreated } from "../game/events.ts";
import { HOST } from "../game/people.ts";
import { readCommand } from "../moves/command.ts";
import { refusedItem } from "../reports/receipts/receipt-items.ts";
import type { ReceiptItem } from "../reports/receipts/receipt-view.ts";
import type { Store } from "../store/store.ts";
import { makeAndWord } from "./intake/make-moves.ts";
import { runDue } from "./loop/scheduler.ts";
import { sendBulletins } from "./sending/bulletins.ts";
import { DryRun, UnitOfWork } from "./unit-of-work.ts";

/** Records a new game, and starts it if its time has come. */
export function foundGame(store: Store, created: GameCreated, now: number): void {
  store.write(() => {
    store.journal.append({ at: now, cause: { by: "host" }, event: created });
    const start = nextDue(store.game);
    if (start && start.at <= now) runDue(store, start, now);
  });
}

interface HostCommand {
  line: string;
  text: string;
  /** Whether only to show what it would do. */
  dryRun?: boolean;
}

/** Carries out a command given at the command line, where no confirmation is needed. */
export function runCommand(store: Store, { line, text, dryRun }: HostCommand, now: number): ReceiptItem[] {
  return store.write(() => {
    const command = readCommand(line);
    if (!command) return [refusedItem(store.game, line, { reason: "unknown-command" })];
    const work = new UnitOfWork(store, { at: now, now }, { by: "host" });
    const origin = { actor: HOST, sender: null, senderName: "", mail: null, arrivedAt: now };
    const tried = dryRun ? new DryRun(work) : work;
    const items = makeAndWord(tried, origin, [{ kind: "command", line, text, command }]);
    work.followMoves();
    if (work.events.length > 0) sendBulletins(work);
    return items;
  });
}
