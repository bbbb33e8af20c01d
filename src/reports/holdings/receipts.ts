import { Fraction } from "fraction.js";
import { zoneOf } from "../../game/calendar.ts";
import type { ActionRefusal, ActionTaken } from "../../game/holdings/actions.ts";
import type { MarkRun } from "../../game/holdings/acts.ts";
import type { HoldingsRefusal, HoldingsSuccess } from "../../game/holdings/outcomes.ts";
import { currentPlayers, nameOf } from "../../game/people.ts";
import { type Game, unitOf } from "../../game/state.ts";
import type { Value } from "../../rules/formula/scope.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { NearAction } from "../../rules/marks/near-action.ts";
import { isPlayer } from "../../rules/marks/owner.ts";
import { takeFrom } from "../../rules/steps/amounts.ts";
import { printStep } from "../../rules/steps/print.ts";
import { type Ending, everyStep, placesOf, type StepFailure, type Unmet } from "../../rules/steps/step.ts";
import { nearestFew } from "../../text/typos.ts";
import { shorten } from "../layout/text-layout.ts";
import { say } from "../wording/templates.ts";
import { type AccountContext, exampleOf, sayAllowance, shortForm } from "./account.ts";
import { sayAct, sayChanges, sayThrows, sayWhose } from "./act-sentences.ts";
import { sayCondition, sayFormula } from "./formula-words.ts";
import { sayHeld, sayHeldIn, sayOwner } from "./held-words.ts";
import { sayMarkProblem } from "./mark-sentences.ts";
import { accountContext } from "./mechanics-view.ts";
import { paragraph } from "./paragraphs.ts";

const LONGEST_WAY = 600;

export function sayHoldingsSuccess(game: Game, success: HoldingsSuccess): string {
  if (success.kind === "acted") return sayTaken(game, success.taken);
  if (success.kind === "corrected") return [...sayChanges(game, success.changes), say("act", "corrected")].join(" ");
  const { act } = success;
  if (act.kind === "announcement")
    return say("act", "announced", { words: act.words, at: act.stamp, zone: zoneOf(game) });
  return `${sayAct(game, act)} ${say("act", "to-be-announced")}`;
}

function sayTaken(game: Game, taken: ActionTaken): string {
  const { action, line, runs, unseen, throws } = taken;
  const couldChange = everyStep(action.steps).flatMap(placesOf).length > 0;
  const isQuiet =
    unseen.length === 0 && runs.every(({ changes, end }) => changes.length === 0 && end?.kind !== "delayed");
  const told = new Set(playersTold(runs));
  const accounts = runs
    .map((ran) => ({ rule: ran.mark.rule, what: sayRun(game, ran, taken) }))
    .filter(({ what }) => what);
  return paragraph(
    say("act", "taken", { line, rule: action.rule }),
    ...sayThrows(game, throws),
    ...accounts.map((account, at) =>
      account.rule === (accounts[at - 1] ?? action).rule ? account.what : say("act", "by-rule", account),
    ),
    unseen.length > 0 && say("act", "unseen", { names: unseen }),
    couldChange && isQuiet && say("act", "unchanged"),
    told.size > 0 && say("act", "told", { names: [...told].map((id) => nameOf(game, id)) }),
    runs.some(({ reminders }) => reminders.length > 0) && say("act", "reminded"),
    !taken.announced && told.size === 0 && say("act", "kept-secret"),
  );
}

/** The players to whom `tell` steps have sent a message. */
export function playersTold(runs: readonly MarkRun[]): number[] {
  return runs.flatMap(({ messages }) => [...messages.values()].flatMap((players) => [...players]));
}

/** What the action itself did, or one of its hooks. */
function sayRun(game: Game, { mark, ways: [way], changes, end }: MarkRun, taken: ActionTaken): string {
  return paragraph(
    way && say("act", "way", { stops: shorten(way.join(", "), LONGEST_WAY) }),
    ...sayChanges(game, changes, taken.player),
    // A hook's `stop unless` only means that it does not apply this time, which is not worth telling.
    end && (end.kind !== "stopped" || mark === taken.action) && sayEnd(game, end, taken),
  );
}

function sayEnd(game: Game, end: Ending, { player, at, runs, firstQuestion }: ActionTaken): string {
  if (end.kind === "failed") {
    return say("act", "cut-short", { step: printStep(end.step), why: sayFailure(game, end.failure, player) });
  }
  if (end.kind !== "delayed") return say("act", "stopped", sayUnmet(game, end.unmet));
  const { delay } = end;
  if (delay.is === "wait") {
    return say("question", "waiting", { endsAt: game.pause ? null : at + delay.length, zone: zoneOf(game) });
  }
  const questions = runs.flatMap((ran) =>
    ran.end?.kind === "delayed" && ran.end.delay.is === "question" ? ran.end : [],
  );
  const asked = delay.toAll ? null : delay.asked.map((id) => nameOf(game, id));
  return say("question", "asked", { asked, number: firstQuestion + questions.indexOf(end) });
}

/** A condition that was not met, and the values that show why, worded for the player who acted. */
function sayUnmet(game: Game, { condition, values, slots }: Unmet): { condition: string; facts: string[] } {
  const shown = (value: Value): string =>
    value.kind === "number" ? new Fraction(value.value).toFraction() : sayHeldIn(game, value);
  const known = { subject: null, values: new Map(slots.map(([key, held]) => [key, shown(held)])) };
  const voice = { subject: "sender", reader: true, known } as const;
  const facts = values.map(({ part, value }) => {
    // A lone count has just been described in the condition, so it is only referred to.
    const isAlone = values.length === 1 && part.is === "call" && value.kind === "number";
    const place = isAlone ? say("act", "that-number") : sayFormula(part, voice);
    if (value.kind === "bag") return say("act", "bag-fact", { place, value: shown(value) });
    const opening = place.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    return say("act", "fact", { place: opening, value: shown(value) });
  });
  return { condition: sayCondition(condition, voice), facts };
}

/** Why a step failed, worded to follow a colon. */
export function sayFailure(game: Game, failure: StepFailure, reader: number | null): string {
  if (failure.reason !== "not-enough") return say("act", failure.reason, { ...failure, limits: LIMITS });
  const { name, owner, has, wanted } = failure;
  const holder = sayOwner(game, owner);
  const who = isPlayer(owner, reader) ? say("act", "you-have") : say("act", "has", { who: holder });
  const place = sayWhose(game, name, owner, reader).replace(/^(?:Your|The) /, (word) => word.toLowerCase());
  const { taken } = takeFrom(has, wanted);
  const some = (taken.kind === "bag" ? taken.value.length : taken.value) > 0 && sayHeld(taken, String);
  return say("act", "not-enough", { wanted: sayHeld(wanted, String), place, who, has: some });
}

export function sayHoldingsRefusal(game: Game, refusal: HoldingsRefusal): string {
  switch (refusal.kind) {
    case "action": {
      const why = sayWhyRefused(game, refusal.refusal, refusal.player);
      return say("act", "refused", { rule: refusal.refusal.rule, why });
    }
    case "ambiguous": {
      const [one, other] = refusal.actions;
      return say("act", "ambiguous", {
        first: shortForm(one),
        rule: one.rule,
        second: shortForm(other),
        otherRule: other.rule,
      });
    }
    case "near":
      return sayNear(game, refusal.near, refusal.player);
    case "only-proposed":
      return say("act", "only-proposed", refusal);
    case "by-hand":
      return say("act", "by-hand", { why: sayMarkProblem(refusal.problem) });
    default:
      return say("act", refusal.kind, { dice: LIMITS.dice, sides: LIMITS.sides });
  }
}

function sayWhyRefused(game: Game, refusal: ActionRefusal, player: number): string {
  const unit = unitOf(game.stage);
  switch (refusal.kind) {
    case "used-up": {
      const { limit, lastUsedAt } = refusal;
      const allowance = sayAllowance(limit, unit);
      if (limit.per !== "interval") return say("act", "used-up", { allowance, per: limit.per, unit });
      return say("act", "too-soon", { allowance, at: lastUsedAt + limit.length, zone: zoneOf(game) });
    }
    case "not-undecided":
      return say("act", "not-undecided", refusal);
    case "passed-over":
      return say("act", "passed-over", { ...sayUnmet(game, refusal.unmet), by: refusal.by, rule: refusal.rule });
    case "failed":
      return sayFailure(game, refusal.failure, player);
    default:
      return say("act", "unmet", sayUnmet(game, refusal.unmet));
  }
}

function sayNear(game: Game, { action, misfilled }: NearAction, player: number | null): string {
  const context = accountContext(game, false, player);
  const why = misfilled && sayMisfilled(game, misfilled, context);
  return say("act", "near", { rule: action.rule, form: shortForm(action), example: exampleOf(action, context), why });
}

function sayMisfilled(
  game: Game,
  { slot, written }: NonNullable<NearAction["misfilled"]>,
  { things }: AccountContext,
): string {
  const players = currentPlayers(game).map(({ name }) => name);
  const known = slot.is === "choice" ? slot.choices : slot.is === "thing" ? things(slot.kind) : players;
  const name = slot.is === "amount" ? written : written.replace(/^(?:an?|the) /i, "");
  const kind = slot.is === "thing" ? slot.kind : null;
  return say("act", `bad-${slot.is}`, { written: name, kind, limits: LIMITS, nearest: nearestFew(name, known) });
}
