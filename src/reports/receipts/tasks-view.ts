import { zoneOf } from "../../game/calendar.ts";
import { audience, nameOf, playerAt } from "../../game/people.ts";
import { needsModerator } from "../../game/proposal.ts";
import type { Game, ManualTask, PointOfOrder } from "../../game/state.ts";
import type { TakenBy } from "../../rules/marks/phrase-overlap.ts";
import { DAY } from "../../rules/term-values.ts";
import type { Visible } from "../../views/visible.ts";
import type { VisibleProposal } from "../../views/visible-game.ts";
import { holdingsTasks } from "../holdings/letter-views.ts";
import { say } from "../wording/templates.ts";
import { settlementTask } from "./settlement-task.ts";
import type { Task } from "./task.ts";

const BOUNCES = { within: 30 * DAY, atLeast: 3 };

export function moderatorsTasks(visible: Visible, now: number, takenBy: TakenBy): Task[] {
  const { game, mailroom } = visible;
  if (!mailroom) return [];
  const { inbox, outbox } = mailroom;
  const zone = zoneOf(game);
  const bouncing = outbox.bouncing(now - BOUNCES.within, BOUNCES.atLeast);
  const inUse = new Set(Object.values(audience(game)).flat());
  return [
    ...game.applicants.map((one) => ({ id: `applicant ${one.address}`, text: say("task", "applicant", one) })),
    ...Object.values(game.proposals).flatMap((proposal) => proposalTask(visible, proposal, takenBy) ?? []),
    ...Object.values(game.tasks).map((task) => manualTask(game, task)),
    ...Object.values(game.pointsOfOrder).flatMap((point) => pointTask(visible, point) ?? []),
    ...holdingsTasks(visible),
    ...inbox
      .setAside()
      .map((mail) => ({ id: `set-aside ${mail.id}`, text: say("task", "set-aside", { ...mail, zone }) })),
    ...bouncing
      .filter(({ address }) => inUse.has(address))
      .map((row) => ({
        id: `bouncing ${row.address}`,
        text: say("task", "bouncing", { ...row, name: playerAt(game, row.address)?.name ?? null }),
      })),
    ...(game.pause?.why === "silence" ? [{ id: `silence ${game.pause.since}`, text: say("task", "silence") }] : []),
  ];
}

function proposalTask(visible: Visible, proposal: VisibleProposal, takenBy: TakenBy): Task | null {
  const { number, title, status, result, waiting } = proposal;
  if (status === "held")
    return { id: `held ${number}`, text: say("task", "held", { number, title, failures: result?.failures }) };
  return waiting && needsModerator(waiting) ? settlementTask(visible, proposal, waiting, takenBy) : null;
}

function manualTask({ rules }: Game, { number, proposal, text, stale }: ManualTask): Task {
  const id = `task ${number}`;
  const rule = stale && rules[stale.rule];
  if (rule) {
    const fields = { number, proposal, rule: rule.number, words: stale.words };
    const exhibits = [{ lead: say("task", "rule-now"), text: rule.text }];
    return { id, text: say("task", "mend-words", fields), brief: say("task", "mend-in-brief", fields), exhibits };
  }
  return {
    id,
    text: say("task", "by-hand", { number, proposal }),
    brief: say("task", "by-hand-in-brief", { number, text }),
    exhibits: [{ lead: say("task", "what-to-do"), text }],
  };
}

function pointTask({ game, history }: Visible, point: PointOfOrder): Task | null {
  const { number, caller, text, judge, ruling } = point;
  const question = { lead: say("task", "question", { name: nameOf(game, caller) }), text };
  if (ruling) {
    const exhibits = [question, { lead: say("task", "the-ruling"), text: ruling.text }];
    return { id: `ruling ${number}`, text: say("task", "ruling", point), exhibits };
  }
  if (judge !== null) return null;
  const overruled = history.point(number)?.overruled ?? [];
  const earlier = overruled.map((old) => ({ lead: say("task", "overruled"), text: old.text }));
  return { id: `judge ${number}`, text: say("task", "judge", point), exhibits: [question, ...earlier] };
}
