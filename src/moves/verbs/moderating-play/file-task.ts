import { accept } from "../../../game/decision.ts";
import { announce } from "../../../game/events.ts";
import { asNumber, line } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";

export const fileTaskVerb: Verb = defineVerb({
  name: "file task",
  usage: "file task NUMBER",
  who: "moderator",
  yieldsToActions: true,
  pattern: line(String.raw`file task #?(?<number>\d{1,9})`),
  args: { number: asNumber },
  reason: "optional",
  anyTime: true,
  run({ number }, { game, reason }) {
    const task = game.tasks[number];
    if (!task) return refusing(note("file task.none", { number }));
    const { proposal, text } = task;
    return accept({ type: "TaskFiled", number }, announce({ kind: "task-filed", proposal, text, reason }));
  },
});
