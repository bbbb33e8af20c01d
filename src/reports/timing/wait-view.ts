import { nameOrNull } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import type { Wait } from "../../game/timing/state.ts";
import type { Visible } from "../../views/visible.ts";
import { say } from "../wording/templates.ts";
import { endOfWait } from "./deadlines.ts";
import { sayLaterSteps } from "./later-steps.ts";

const LONGEST_ACCOUNT = 300;

export interface WaitsView {
  /** Those that end soonest. `endsAt` is null while play is stopped. */
  shown: { text: string; endsAt: number | null }[];
  more: number;
}

/** One player's waits or, with null, all that the viewer may know of. */
export function waitsView({ game, history }: Visible, subject: number | null, most: number): WaitsView {
  const { waits, count } = history.waits(subject, most);
  const shown = waits.map((wait) => ({ text: sayWait(game, wait), endsAt: endOfWait(game, wait) }));
  return { shown, more: count - shown.length };
}

function sayWait(game: Game, wait: Wait): string {
  const { subject, line, rule } = wait;
  const steps = sayLaterSteps(game, wait, LONGEST_ACCOUNT);
  return say("question", "wait", { name: nameOrNull(game, subject), line, rule, steps });
}
