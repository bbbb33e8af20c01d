import type { Message } from "../../game/holdings/acts.ts";
import { mainAddress } from "../../game/people.ts";
import { messagesLetter } from "../../reports/holdings/messages-letter.ts";
import { dayOf, spend } from "../allowance.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { post } from "./post.ts";

/** The most that one mail holds. The oldest are dropped, since the latest say how the game stands. */
const MOST_MESSAGES = 40;
/** Stands for all players, whose messages share one more allowance. */
const EVERYONE = "*";

type Waiting = Record<number, Message[]>;

/** Mails what the rules' `tell` steps have just said. What finds no room in today's allowance waits for tomorrow. */
export function sendMessages(work: UnitOfWork): void {
  const told = work.events.filter((event) => event.type === "PlayersTold");
  if (told.length === 0) return;
  const kept = work.store.notes.get("messages");
  const waiting: Waiting = { ...kept?.byPlayer };
  for (const { players, message } of told) {
    const isOther = ({ rule, text, after }: Message): boolean =>
      text !== message.text ||
      rule !== message.rule ||
      after?.name !== message.after?.name ||
      after?.line !== message.after?.line;
    for (const id of players) waiting[id] = [...(waiting[id] ?? []).filter(isOther), message].slice(-MOST_MESSAGES);
  }
  const hasRoom = (address: string): boolean =>
    spend(work, address, "message") && spend(work, EVERYONE, "all messages");
  const byPlayer = mailEach(work, waiting, hasRoom);
  const isLeft = Object.keys(byPlayer).length > 0;
  work.store.notes.set("messages", isLeft ? { day: kept?.day ?? dayOf(work.now), byPlayer } : null);
}

/** One mail to each player for whom messages have waited since an earlier day. */
export function sendWaitingMessages(work: UnitOfWork): void {
  const kept = work.store.notes.get("messages");
  if (!kept || kept.day >= dayOf(work.now)) return;
  mailEach(work, kept.byPlayer, () => true);
  work.store.notes.set("messages", null);
}

/** Mails each player their messages, and returns those for which there was no room. */
function mailEach(work: UnitOfWork, waiting: Waiting, hasRoom: (address: string) => boolean): Waiting {
  const left: Waiting = {};
  for (const [id, messages] of Object.entries(waiting)) {
    const player = work.game.players[Number(id)];
    if (!player?.subscribed || player.standing === "left") continue;
    const address = mainAddress(player);
    if (hasRoom(address)) post(work, [address], "messages", messagesLetter(work.game, player, messages));
    else left[player.id] = messages;
  }
  return left;
}
