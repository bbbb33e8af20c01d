import { nextDue } from "../game/calendar.ts";
import { proposalsIn, timedPolls } from "../game/polls.ts";
import type { Game } from "../game/state.ts";
import { say } from "../reports/wording/templates.ts";
import { DAY } from "../rules/term-values.ts";
import type { PostRoom } from "./post-room.ts";
import type { PracticeGame } from "./practice-game.ts";
import { takeOthersTurns, voteForOthers } from "./stand-ins.ts";

/** How far a visitor turns the clock: a day, or to the end of the stage, of the next vote's own time, or of a pause. */
export const UNTIL = ["tomorrow", "deadline", "vote", "resume"] as const;
type Until = (typeof UNTIL)[number];

export interface ClockButton {
  until: Until;
  label: string;
}

/** The buttons that bring the next close nearer, beside "Wait a day". The last goes furthest. */
export function clockButtons(game: Game): ClockButton[] {
  if (game.pause) return game.pause.until ? [{ until: "resume", label: say("practice", "end-pause") }] : [];
  if (game.stage.kind === "over") return [];
  const ownVote = proposalsIn(game, timedPolls(game)[0] ?? null).slice(0, 1);
  return [
    ...ownVote.map((proposal): ClockButton => ({ until: "vote", label: say("practice", "close-vote", proposal) })),
    { until: "deadline", label: say("practice", game.stage.kind === "week" ? "end-week" : "end-stage") },
  ];
}

function endOf({ store: { game }, now }: PracticeGame, until: Until): number | null {
  if (until === "tomorrow") return now + DAY;
  if (game.pause) return game.pause.until;
  if (until === "vote") return timedPolls(game)[0]?.timer.deadline ?? null;
  return until === "deadline" && game.stage.kind !== "over" ? game.stage.deadline : null;
}

/** Runs the clock on. Before anything closes, the players whom the visitor is not playing vote, answer and move. */
export async function passTime(
  practice: PracticeGame,
  postRoom: PostRoom,
  until: Until,
  visitor: string,
): Promise<void> {
  const { store } = practice;
  const [end, [poll], stage] = [endOf(practice, until), timedPolls(store.game), store.game.stage];
  // Their votes may close it early.
  const isOver = (): boolean =>
    until === "vote" ? !store.game.polls[poll?.id ?? 0] : until === "deadline" && store.game.stage !== stage;
  while (end !== null && practice.now < end && !isOver()) {
    await voteForOthers(practice, postRoom, visitor);
    await takeOthersTurns(practice, postRoom, visitor);
    if (!isOver())
      await practice.runUntil(Math.min(end, Math.max(practice.now + 1000, nextDue(store.game)?.at ?? end)));
  }
  await practice.settle();
}

/** A second click, or a page left open, must not end a second week. One that is only some mails behind still works. */
export function isStillToCome({ store: { game }, now }: PracticeGame, until: Until, pageTime: number): boolean {
  if (until === "tomorrow") return now - pageTime < DAY;
  if (until === "resume") return game.pause !== null;
  if (until === "vote") return timedPolls(game).length > 0 && (game.pollsReportedAt ?? 0) <= pageTime;
  return game.stage.beganAt <= pageTime;
}
