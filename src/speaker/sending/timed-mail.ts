import { reminderLead, remindersToCome } from "../../game/calendar.ts";
import { actorAt, allPlayers, mainAddress } from "../../game/people.ts";
import { pollOf, timerNameOf } from "../../game/polls.ts";
import { openNumbers, type Proposal } from "../../game/proposal.ts";
import type { Game, Player } from "../../game/state.ts";
import { questionsOwedBy, questionTimer } from "../../game/timing/questions.ts";
import { owedBy, votable } from "../../game/voting.ts";
import { actsLetter } from "../../reports/holdings/letter-views.ts";
import { lineOf } from "../../reports/receipts/receipt-items.ts";
import { groupItems, type ReceiptItem } from "../../reports/receipts/receipt-view.ts";
import { timingReminder } from "../../reports/timing/timing-view.ts";
import { asViewer } from "../../views/viewer.ts";
import { dayOf, spend } from "../allowance.ts";
import { unconfirmedVotes } from "../intake/pending.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { mailToAll } from "./mail-to-all.ts";
import { post } from "./post.ts";

const MOST_LATE_ITEMS = 200;

/** Null where the person has no vote to cast. */
export function owedView(game: Game, player: Player | null | undefined): { number: number; title: string }[] | null {
  return player && votable(game).length > 0 ? owedBy(game, player.id) : null;
}

/** If several votes close at about the same time, a player gets one reminder for all of them. */
export function sendReminders(work: UnitOfWork): void {
  const { game, store, now } = work;
  const toCome = remindersToCome(game).filter(({ timer }) => now < timer.deadline);
  if (!toCome.some(({ remindAt }) => remindAt <= now)) return;
  const timers = toCome.filter(({ remindAt, timer }) => remindAt - reminderLead(timer) <= now).map(({ name }) => name);
  for (const timer of timers) work.record({ type: "Reminded", timer });
  const isCovered = (proposal: Proposal): boolean => {
    const poll = pollOf(game, proposal);
    return poll !== null && timers.includes(timerNameOf(poll));
  };
  const covered = new Set(votable(game).flatMap((proposal) => (isCovered(proposal) ? [proposal.number] : [])));
  const wantsReminders = ({ standing, reminders, subscribed }: Player): boolean =>
    standing === "active" && reminders && subscribed;
  for (const player of allPlayers(game).filter(wantsReminders)) {
    const owed = owedBy(game, player.id).filter(isCovered);
    const toMove = timers.includes("stage") && game.stage.kind === "proposing" && game.stage.mover === player.id;
    const waiting = unconfirmedVotes(store, player, now).filter(({ vote }) => covered.has(vote.proposal));
    const unanswered = questionsOwedBy(game, player.id).map(({ number }) => number);
    const isQuestionDue = unanswered.some((number) => timers.includes(questionTimer(number)));
    if (owed.length + waiting.length === 0 && !toMove && !isQuestionDue) continue;
    const timing = timingReminder(work.visibleTo(asViewer(player)), player.id, unanswered);
    const ballot = [...new Set([...owed.map(({ number }) => number), ...waiting.map(({ vote }) => vote.proposal)])];
    const view = {
      name: player.name,
      owed,
      toMove,
      ...timing,
      unconfirmed: waiting.map(({ vote }) => lineOf(game, vote)),
    };
    for (const key of post(work, [mainAddress(player)], "reminder", view, { ballot })) {
      for (const { request } of waiting) store.requests.save(key, request);
    }
  }
}

/** One receipt to each address for all that it sent, on earlier days, past its allowance. */
export function sendLateReceipts(work: UnitOfWork): void {
  const { store, now } = work;
  for (const [address, mails] of store.allowances.takeLateReceipts<ReceiptItem>(dayOf(now))) {
    const all = mails.flat();
    const lastVotes = new Map(all.flatMap((item) => (item.kind === "vote" ? [[item.number, item] as const] : [])));
    const items = all.filter((item) => item.kind !== "vote" || lastVotes.get(item.number) === item);
    postLateReceipt(work, address, items.slice(-MOST_LATE_ITEMS), mails.length);
  }
}

/** `mails` counts those that came past the allowance. It is null for moves that waited for a close. */
export function postLateReceipt(work: UnitOfWork, address: string, items: ReceiptItem[], mails: number | null): void {
  const { game } = work;
  const { player } = actorAt(game, address);
  const view = { name: player?.name ?? null, mails, items: groupItems(items), owed: owedView(game, player) };
  post(work, [address], "late-receipt", view, { ballot: openNumbers(game) });
}

/** Sends each moderator the tasks that they have not been told of, and a line for each of the others. */
export function sendTasks(work: UnitOfWork): void {
  const { game, store } = work;
  const tasks = work.tasks();
  const current = game.moderators.flatMap((address) => tasks.map(({ id }) => `${address} ${id}`));
  const before = store.notes.get("told") ?? [];
  const told = new Set(before);
  for (const address of game.moderators) {
    const fresh = tasks.filter(({ id }) => !told.has(`${address} ${id}`));
    if (fresh.length === 0 || !spend(work, address, "tasks")) continue;
    const older = tasks.filter((task) => !fresh.includes(task)).map(({ text, brief }) => brief ?? text);
    post(work, [address], "tasks", { tasks: fresh, older });
    for (const { id } of fresh) told.add(`${address} ${id}`);
  }
  const after = current.filter((entry) => told.has(entry));
  if (after.join() !== before.join()) store.notes.set("told", after);
}

/** Tells all of the actions, announcements and rolls since the last such mail. */
export function sendActs(work: UnitOfWork): void {
  const first = work.game.holdings.unannounced?.act ?? work.game.holdings.nextAct;
  mailToAll(work, "acts", actsLetter(work.visibleTo("members"), first));
  work.record({ type: "ActsAnnounced", at: work.now });
}
