import { questionCountdown } from "../../game/calendar.ts";
import { giveFullTime } from "../../game/deadlines.ts";
import { MAILS_REMEMBERED } from "../../game/events/timing-events.ts";
import { currentPlayers, mainAddress } from "../../game/people.ts";
import type { Game, Player } from "../../game/state.ts";
import { openQuestions, questionTimer } from "../../game/timing/questions.ts";
import type { Question } from "../../game/timing/state.ts";
import { questionViews } from "../../reports/timing/question-view.ts";
import { DAY, HOUR, MINUTE } from "../../rules/term-values.ts";
import { sole } from "../../text/sole.ts";
import { asViewer } from "../../views/viewer.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { noticeFor, noticeHasLeft } from "./notices.ts";
import { gapWithinLimit } from "./poll-mail.ts";
import { post } from "./post.ts";

const GAP = { usual: 5 * MINUTE, afterMany: 3 * HOUR };

function unmailed(game: Game): Question[] {
  return game.stage.kind === "over" ? [] : openQuestions(game).filter(({ mailed }) => !mailed);
}

/**
 * When mail is due on the questions that have been asked or have closed. The first goes at once, and what follows is
 * gathered for a few minutes. Players can ask as often as their rules let them, so the gap grows on a day that has had many.
 */
export function questionMailDue(game: Game, sendPerDay: number | null): number | null {
  const { unreported, mailedAt } = game.timing;
  const waiting = [...unmailed(game), ...unreported];
  if (waiting.length === 0) return null;
  const [first = 0, last = 0] = [mailedAt[0], mailedAt.at(-1)];
  const gap = mailedAt.length === MAILS_REMEMBERED && last - first < DAY ? GAP.afterMany : GAP.usual;
  const copies = new Set(waiting.flatMap(({ asked }) => asked)).size;
  return last + Math.max(gap, gapWithinLimit(copies, sendPerDay));
}

/** One mail to each player, with the new questions that are put to them and the results that concern them. */
export function sendQuestionMail(work: UnitOfWork): void {
  const { game, now } = work;
  const [asked, closed] = [unmailed(game), game.timing.unreported];
  // Each question gets its full time from now, however long this mail was held back.
  for (const question of asked) work.recordAll(giveFullTime(game, questionCountdown(question), now + MINUTE));
  work.record({ type: "QuestionsMailed", at: now });

  const letters = new Map<string, { players: Player[]; questions: Question[] }>();
  for (const player of currentPlayers(game).filter(({ subscribed }) => subscribed)) {
    const questions = [
      ...asked.filter((question) => question.asked.includes(player.id)),
      ...closed.filter((question) => question.asked.includes(player.id) || question.subject === player.id),
    ];
    // Players share a letter if all its questions are put to everyone. Any other question is worded for its reader.
    const contents = questions.map(({ number, toAll }) => (toAll ? number : `${number} for ${player.id}`)).join();
    if (contents) letters.set(contents, { questions, players: [...(letters.get(contents)?.players ?? []), player] });
  }
  for (const { players, questions } of letters.values()) sendLetter(work, players, questions);
  const heard = new Set([...letters.values()].flatMap(({ questions }) => questions));
  for (const question of asked) if (!heard.has(question)) noticeHasLeft(work, questionTimer(question.number), now);
}

function sendLetter(work: UnitOfWork, players: readonly Player[], questions: readonly Question[]): void {
  const only = sole(players);
  const visible = work.visibleTo(only ? asViewer(only) : "members");
  const numbers = questions.map(({ number }) => number);
  const views = questionViews(visible, numbers);
  const [open, results] = [views.filter(({ result }) => !result), views.filter(({ result }) => result)];
  const timers = open.map(({ number }) => questionTimer(number));
  const notice = noticeFor(work.game, timers);
  const toAll = questions.some((question) => question.toAll);
  post(work, players.map(mainAddress), "questions", { open, results }, { notice, toAll });
}
