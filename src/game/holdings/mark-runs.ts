import type { Working } from "../../rules/formula/scope.ts";
import { runSteps, stepScope } from "../../rules/steps/run.ts";
import type { CalledFor, Run, StepMark } from "../../rules/steps/step.ts";
import type { DecisionContext } from "../context.ts";
import { announce, type Events } from "../events.ts";
import { nameOf } from "../people.ts";
import { isUndecided } from "../proposal.ts";
import type { Game } from "../state.ts";
import { beginDelay } from "../timing/delays.ts";
import type { DelayCause } from "../timing/state.ts";
import type { MarkRun } from "./acts.ts";
import type { PendingHoldings } from "./pending-holdings.ts";

type Setting = Pick<Run, "secretSteps" | "throwDie" | "exact" | "hasThrown" | "room"> & { holdings: PendingHoldings };

export function runMark(game: Game, mark: StepMark, outer: Working, setting: Setting): MarkRun {
  const calledFor: CalledFor = { reminders: [], ways: [], messages: new Map(), voided: new Set(), winners: new Set() };
  const run: Run = { ...setting, ...calledFor, isUndecided: (proposal) => isUndecided(game, proposal) };
  const scope = stepScope(outer);
  const end = runSteps(mark.steps, scope, run);
  return {
    ...calledFor,
    mark,
    end,
    hasThrown: run.hasThrown,
    changes: setting.holdings.changes(),
    locals: scope.locals,
  };
}

/** Does what a mark's steps called for, besides changing holdings and reminding the moderator. */
export function* followMark(game: Game, context: DecisionContext, ran: MarkRun, cause: DelayCause): Events {
  const { rule } = ran.mark;
  const { subject, line, secret } = cause;
  const after = subject === null || line === null || secret ? null : { name: nameOf(game, subject), line };
  for (const [text, players] of ran.messages) {
    yield { type: "PlayersTold", players: [...players], message: { rule, text, after } };
  }
  for (const proposal of ran.voided) {
    if (!isUndecided(game, proposal)) continue;
    yield { type: "ProposalVoided", number: proposal };
    yield announce({ kind: "proposal-voided", proposal, byRule: rule });
  }
  if (ran.winners.size > 0 && game.stage.kind !== "over") {
    yield { type: "WinnersNamed", winners: [...ran.winners], rule };
  }
  if (ran.end?.kind === "delayed") yield* beginDelay(game, context, ran, ran.end, cause);
}
