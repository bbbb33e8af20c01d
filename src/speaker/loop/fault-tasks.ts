import { hash } from "node:crypto";
import { zoneOf } from "../../game/calendar.ts";
import { actorAt, isMember, playerAt } from "../../game/people.ts";
import type { Task } from "../../reports/receipts/task.ts";
import { say } from "../../reports/wording/templates.ts";
import { DAY, HOUR } from "../../rules/term-values.ts";
import type { Halt } from "../../store/notes.ts";
import type { Undelivered } from "../../store/outbox-troubles.ts";
import type { Store } from "../../store/store.ts";
import { bounceOutage } from "../sending/bounce-outage.ts";
import { setAsideUnfetched } from "./fetch-mail.ts";

/** The moderator is not told sooner, since greylisting and most of a provider's own troubles pass within this time. */
const TROUBLE_TOLD_AFTER = HOUR;
const GIVEN_UP_SHOWN_FOR = 14 * DAY;
const NEWS_SHOWN_FOR = DAY;
const CLOCKS_AGREE_WITHIN = HOUR;
const MOST_LISTED = 20;
const MOST_SCORES = 30;

/** The moderator is mailed whenever a task has a new `id`. */
const task = (id: string, text: string): Task => ({ id, text });

/** What the moderator is to hear of faults, lost mail and restores. It names no receipt, which could show an author. */
export function faultTasks(store: Store, now: number): Task[] {
  const { notes, game } = store;
  const zone = zoneOf(game);
  const [halt, restored] = [notes.get("halt"), notes.get("restoredQuietly")];
  const [backupFault, since] = [notes.get("backupFault"), notes.get("timedMailFault")];
  const tasks = halt ? haltTasks(store, halt, zone) : [];
  if (restored && now - restored.at < NEWS_SHOWN_FOR) {
    tasks.push(task(`restored ${restored.at}`, say("fault", "restored", { ...restored, zone })));
  }
  const wentBack = notes.get("clockWentBack");
  if (wentBack && Math.abs(now - wentBack.to) < NEWS_SHOWN_FOR) {
    tasks.push(task(`clock-back ${wentBack.to}`, say("fault", "clock-went-back", { ...wentBack, zone })));
  }
  if (backupFault) {
    tasks.push(task(`backup ${backupFault.since}`, say("fault", "backup-fails", { ...backupFault, zone })));
  }
  if (since !== null) tasks.push(task(`timed-mail ${since}`, say("fault", "timed-mail-fails", { since, zone })));
  return [...tasks, ...mailboxTasks(store, now, zone), ...outboxTasks(store, now, zone)];
}

function mailboxTasks(store: Store, now: number, zone: string): Task[] {
  const { error, failingSince: since = now } = store.notes.get("mailbox") ?? {};
  const tasks = setAsideUnfetched(store)
    .slice(0, MOST_LISTED)
    .map((mail) => {
      const phrase = mail.uid === null ? "folder-withheld" : "mail-withheld";
      return task(`withheld ${mail.folder} ${mail.uid}`, say("fault", phrase, { ...mail, zone }));
    });
  // A practice game is given its mail ahead of its own clock.
  const ahead = store.game.practice ? null : store.inbox.firstUnreadAfter(now + CLOCKS_AGREE_WITHIN);
  if (ahead) tasks.push(task(`ahead ${ahead.id}`, say("fault", "mail-from-the-future", { ...ahead, now, zone })));
  if (now - since >= TROUBLE_TOLD_AFTER) {
    // The game stands still until this is mended, so the moderator is reminded each week.
    const id = `mailbox ${since} ${Math.floor((now - since) / (7 * DAY))}`;
    tasks.unshift(task(id, say("fault", "mailbox-fails", { since, error, zone })));
  }
  return tasks;
}

function haltTasks({ notes }: Store, halt: Halt, zone: string): Task[] {
  if (halt.why === "fault") return [task(`close ${halt.dueAt}`, say("fault", "close-fails", { ...halt, zone }))];
  if (halt.why === "clock") return [task(`clock ${halt.since}`, say("fault", "clock-leapt", { ...halt, zone }))];
  const { question } = halt;
  // A changed forecast is worth another mail.
  const id = `restore ${hash("sha256", JSON.stringify(question)).slice(0, 12)}`;
  const { takenAt = halt.since, isCopy = false } = notes.get("restore") ?? {};
  const common = {
    restored: say("fault", isCopy ? "restored-from-copy" : "restored-from-backup", { takenAt, zone }),
    zone,
  };
  if (question.kind === "notice") return [task(id, say("fault", "restore-notice", { ...question, ...common }))];
  if (question.kind === "lost-mail") return [task(id, say("fault", "restore-lost-mail", { ...question, ...common }))];
  if (question.kind === "caught-up") return [task(id, say("fault", "restore-caught-up", common))];
  const { at, results, scores, proven } = question;
  const shown = scores.slice(0, MOST_SCORES).map(({ name, score }) => `${name} ${score}`);
  const fields = { ...common, at: at + 1, results, scores: shown, more: scores.length - shown.length, proven };
  return (["restore-close", "restore-forecast", "restore-answer"] as const).map((phrase) =>
    task(`${id} ${phrase}`, say("fault", phrase, fields)),
  );
}

function outboxTasks(store: Store, now: number, zone: string): Task[] {
  const { outbox, game } = store;
  const bouncing = bounceOutage(store, now);
  const isOurs = ({ address }: Undelivered): boolean =>
    isMember(actorAt(game, address)) || game.applicants.some((applicant) => applicant.address === address);
  const each = (phrase: "mail-delayed" | "mail-given-up", all: Undelivered[]): Task[] =>
    all.slice(0, MOST_LISTED).map((mail) => {
      const name = playerAt(game, mail.address)?.name ?? null;
      return task(`${phrase} ${mail.address}`, say("fault", phrase, { ...mail, name, zone }));
    });
  const together = (phrase: "mail-refused" | "more-given-up", all: Undelivered[]): Task[] => {
    const mails = all.reduce((sum, one) => sum + one.mails, 0);
    return all[0] ? [task(phrase, say("fault", phrase, { ...all[0], mails, addresses: all.length, zone }))] : [];
  };
  const givenUp = outbox.troubles.givenUp(now - GIVEN_UP_SHOWN_FOR);
  const ours = givenUp.filter(isOurs);
  return [
    ...(bouncing ? [task(`bounces ${bouncing.since}`, say("fault", "mailing-bounced", { ...bouncing, zone }))] : []),
    // The mail that tells of this is also a test: if it goes, the server is not refusing everything.
    ...together("mail-refused", outbox.troubles.troubled("unsure", now - TROUBLE_TOLD_AFTER)),
    ...each("mail-delayed", outbox.troubles.troubled("recipient", now - TROUBLE_TOLD_AFTER).filter(isOurs)),
    ...each("mail-given-up", ours),
    ...together("more-given-up", [...ours.slice(MOST_LISTED), ...givenUp.filter((mail) => !isOurs(mail))]),
  ];
}
