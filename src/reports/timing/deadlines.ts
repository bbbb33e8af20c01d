import type { Game } from "../../game/state.ts";
import type { Question, Wait } from "../../game/timing/state.ts";

/** No deadline is told while play is paused or over, since its time is not running. */
export function whileRunning({ pause, stage }: Game, deadline: number): number | null {
  return pause || stage.kind === "over" ? null : deadline;
}

export function closeOfQuestion(game: Game, { outcome, timer }: Question): number | null {
  return outcome ? null : whileRunning(game, timer.deadline);
}

export function endOfWait(game: Game, { ends }: Wait): number | null {
  return whileRunning(game, ends + game.timing.pausedFor);
}
