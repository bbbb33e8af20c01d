import type { Message } from "../../mail/message.ts";
import { VERBS } from "../../moves/registry.ts";
import type { Halt } from "../../store/notes.ts";
import type { Store } from "../../store/store.ts";
import { keysIn } from "../keys.ts";
import { hasClockLeapt } from "./clock-check.ts";

/** Whether a mail is the moderator's answer to the news that the game has halted, and so is read ahead of its turn. */
export function answersHalt({ outbox, game }: Store, halt: Halt, message: Message): boolean {
  if (!message.from.some((address) => game.moderators.includes(address))) return false;
  const [key] = keysIn(message);
  if (key !== undefined && outbox.isPersonalSince(key, halt.since)) return true;
  const firstWord = /^\s*(\w+)/.exec(message.text)?.[1]?.toLowerCase();
  return VERBS.some(({ name, endsHalt }) => endsHalt && name === firstWord);
}

/**
 * After a restore or a leap of the clock, only the Speaker's exchange with the moderator may be sent. That is the
 * personal mail written since the time that this returns. Null where all mail may go.
 */
export function sendsOnlySince(store: Store, now: number): number | null {
  const { notes } = store;
  if (!notes.get("restore") && !hasClockLeapt(store, now)) return null;
  return notes.get("halt")?.since ?? notes.get("mailbox")?.failingSince ?? Number.MAX_SAFE_INTEGER;
}

/** Whether the game has halted after a restore or a leap of the clock, and so awaits the moderator's `resume`. */
export function haltAwaitsResume({ notes }: Store): boolean {
  const why = notes.get("halt")?.why;
  return why === "restore" || why === "clock";
}

/** `announced` is the moderator's answer to the halt: that the lost game had already sent the mail in question. */
export function resumeAfterHalt({ notes }: Store, announced: boolean): void {
  const halt = notes.get("halt");
  if (halt?.why === "restore") notes.set("halt", { ...halt, answer: announced ? "announced" : "unannounced" });
  if (halt?.why === "clock") {
    const last = notes.get("passes")?.last ?? halt.since;
    notes.set("passes", { last, latest: last });
    notes.set("halt", null);
  }
}
