import { refuse } from "../../../game/decision.ts";
import { applyPlan, changesTheLaw, numbersOf } from "../../../game/effects.ts";
import { announce, type Events } from "../../../game/events.ts";
import { exactEdits, planEdits } from "../../../game/interpret.ts";
import type { ClearPlan } from "../../../rules/plan.ts";
import { line } from "../../grammar.ts";
import { note } from "../../outcome.ts";
import { defineVerb, refusing, type Verb } from "../../verb.ts";
import { acceptEdits } from "./accept-edits.ts";

export const editRulesVerb: Verb = defineVerb({
  name: "edit rules",
  usage: "edit rules",
  who: "moderator",
  pattern: line("edit (?:the )?rules?"),
  text: "required",
  reason: "required",
  anyTime: true,
  editsRules: true,
  run(_, situation) {
    const { game, text, reason } = situation;
    function* events(plan: ClearPlan): Events {
      const deeds = yield* applyPlan(game, situation, plan, { proposal: null, byModerator: true, reason });
      yield announce({ kind: "rules-edited", rules: numbersOf(plan.changes), deeds, reason });
    }
    const plan = planEdits(game, situation, exactEdits({ number: null, title: "" }, text));
    if (plan.kind === "doubtful") return refuse({ reason: "cannot-apply", doubt: plan.doubt });
    return changesTheLaw(plan) ? acceptEdits(game, plan, events(plan)) : refusing(note("edit rules.nothing"));
  },
});
