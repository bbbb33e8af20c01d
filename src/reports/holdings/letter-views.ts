import { zoneOf } from "../../game/calendar.ts";
import { usesLeft, usesOf } from "../../game/holdings/action-uses.ts";
import type { PastAct } from "../../game/holdings/acts.ts";
import { declaredBy } from "../../game/holdings/current.ts";
import { changesScore } from "../../game/holdings/score.ts";
import { nameOf, nameOrNull } from "../../game/people.ts";
import { type Game, unitOf } from "../../game/state.ts";
import { throwsDice } from "../../rules/formula/tree.ts";
import type { GameAction } from "../../rules/marks/actions.ts";
import { usableActions } from "../../rules/marks/mechanics.ts";
import { everyStep, formulasOf } from "../../rules/steps/step.ts";
import { MINUTE } from "../../rules/term-values.ts";
import { mechanicsOf } from "../../rules/terms.ts";
import { groupNeighbours } from "../../text/group-by.ts";
import type { Visible } from "../../views/visible.ts";
import { shorten } from "../layout/text-layout.ts";
import { sayRound } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { shortForm } from "./account.ts";
import { sayAct } from "./act-sentences.ts";
import { type HoldingsView, holdingsView, ownHoldings } from "./holdings-view.ts";
import { sayFirstFew } from "./paragraphs.ts";
import { sayFailure } from "./receipts.ts";

/** In characters. Past these, a mail that every player gets would be too long to read, or for Gmail to show whole. */
const MOST_MAILED = 25_000;
const MOST_ANNOUNCED = 50_000;
const MOST_ANSWERED = 200_000;
const LONGEST_ACT = 2500;
const MOST_EFFECTS_MAILED = 60;
const MOST_ACT_TASKS = 30;

/** For the results. `templates/parts/holdings/round.liquid` shows it. */
export interface RoundHoldings {
  table: HoldingsView;
  /** What timed effects threw. */
  throws: string[];
  /** Where dice were thrown: the sentence that gives their seed. */
  seed: string | null;
  /** Whether the round had anything for the results to tell, with or without a vote. */
  eventful: boolean;
}

export function roundHoldings(visible: Visible, round: number): RoundHoldings {
  const { game, history } = visible;
  const changes = history.ledger({ round });
  const chanced = history.actsWithDiceIn(round);
  const seed = chanced.length > 0 && history.diceOf(round)?.seed;
  const effects = chanced.filter(({ kind }) => kind === "effect");
  const sayThrown = (act: PastAct): string => shorten(sayAct(game, act), LONGEST_ACT / 5);
  // A score that a vote or the moderator changes is told with that vote, or as news.
  const changed = changes.some((change) => !changesScore(change) || change.why === "action" || change.why === "effect");
  return {
    table: holdingsView(game, changes, MOST_MAILED),
    throws: sayFirstFew(effects, MOST_EFFECTS_MAILED, sayThrown, (count) => say("act", "more-effects", { count })),
    seed: seed ? say("act", "seed", { round: sayRound(visible, round), seed }) : null,
    eventful: changed || chanced.length > 0,
  };
}

/** The sentence that gives the hash of this round's seed. */
function saySeal(game: Game): string | null {
  const { seal } = game.holdings;
  const round = say("word", "round", { unit: unitOf(game.stage), round: game.stage.round });
  return seal?.round === game.stage.round && game.stage.kind !== "over"
    ? say("act", "seal", { round, hash: seal.hash })
    : null;
}

/** That sentence, for the mail that opens a round. Null unless the rules have steps that throw dice. */
export function sealToPublish(game: Game): string | null {
  const { actions, hooks, timed } = mechanicsOf(game.terms);
  const formulas = [...actions, ...hooks.flatMap(({ runsWith }) => [...runsWith.values()]), ...timed]
    .flatMap(({ steps }) => everyStep(steps))
    .flatMap(formulasOf);
  return formulas.some(throwsDice) ? saySeal(game) : null;
}

/** The answer to `holdings`. */
export function holdingsAnswer(game: Game, player: number | null): object {
  const secrets = player === null ? [] : ownHoldings(game, player).filter(({ secret }) => secret);
  const table = holdingsView(game, null, MOST_ANSWERED);
  return {
    table,
    secrets,
    seal: saySeal(game),
    // What tables say of things is in the rules.
    tables: [...new Set(declaredBy(game.terms).thingKinds.map(({ rule }) => rule))],
    nothing: table.isEmpty && secrets.length === 0,
  };
}

/** For `status`: what one holds and may still do. `templates/parts/holdings/own.liquid` shows it. */
export function holdingsStatus(game: Game, player: number | null, now: number): object {
  const seal = sealToPublish(game);
  if (player === null) return { held: [], actions: [], seal };
  const actions = usableActions(mechanicsOf(game.terms)).map((action) => ({
    form: shortForm(action),
    left: sayUsesLeft(game, player, action, now),
  }));
  return { held: ownHoldings(game, player), actions, seal };
}

/** How often the player can still take the action, by the tightest of its limits. Null where none restricts them now. */
function sayUsesLeft(game: Game, player: number, action: GameAction, now: number): string | null {
  const use = usesOf(game, player, action, now);
  const [tightest] = action.limits
    .map((limit) => ({ ...limit, left: usesLeft(limit, use, now) }))
    .filter(({ per, left }) => per !== "interval" || left === 0)
    .sort((a, b) => a.left - b.left);
  if (tightest?.per === "interval")
    return say("act", "usable-again", { at: use.at + tightest.length, zone: zoneOf(game) });
  return tightest ? say("act", "uses-left", { ...tightest, unit: unitOf(game.stage) }) : null;
}

/** The day's mail of actions, announcements and rolls. */
export function actsLetter({ game, history }: Visible, firstAct: number): object {
  const acts = history.actsFrom(firstAct).filter(({ kind }) => kind !== "effect");
  // Announcements go first, since unlike actions they leave no trace in the week's table.
  const rank = ({ kind }: PastAct): number => Number(kind === "action");
  const kept = new Map<PastAct, string>();
  let room = MOST_ANNOUNCED;
  for (const act of acts.toSorted((a, b) => rank(a) - rank(b))) {
    if (room <= 0) break;
    const text = shorten(sayAct(game, act), LONGEST_ACT);
    kept.set(act, text);
    room -= text.length;
  }
  const minuteOf = (act: PastAct): number =>
    Math.floor((act.kind === "announcement" ? act.stamp : act.at) / MINUTE) * MINUTE;
  const shown = acts.filter((act) => kept.has(act));
  const moments = groupNeighbours(shown, minuteOf).map(({ key, items }) => ({
    at: key,
    texts: items.map((act) => kept.get(act)),
  }));
  const threwThisRound = acts.some(({ throws, round }) => throws.length > 0 && round === game.stage.round);
  return { moments, more: acts.length - kept.size, seal: threwThisRound ? sealToPublish(game) : null };
}

/** Announcements, reminders and failed effects stay on the moderator's list to the end of the next round. */
export function holdingsTasks(visible: Visible): { id: string; text: string }[] {
  const { game, history } = visible;
  const { acts, count } = history.actsForModerator(game.stage.round - 1, MOST_ACT_TASKS);
  const fromActs = acts.flatMap((act) =>
    sayTasksOf(game, act).map((text, index) => ({ id: `act ${act.id} ${index}`, text })),
  );
  const fromEffects = game.holdings.notices.map((notice, index, all) => {
    const when = say("act", "occasion", { ...notice, round: sayRound(visible, notice.round) });
    const fields = { when, names: [...new Set(notice.players)].map((id) => nameOf(game, id)) };
    const placeInRound = index - all.findIndex(({ round }) => round === notice.round);
    const id = `notice ${notice.round} ${placeInRound}`;
    if (notice.kind === "reminder") {
      // A reminder that comes about again gets a new id, and so is mailed again.
      return { id: `${id} ${notice.players.length}`, text: say("act", "task-effect", { ...notice, ...fields }) };
    }
    const why = notice.failure ? sayFailure(game, notice.failure, null) : say("act", "secret-cause");
    return { id, text: say("act", `task-${notice.kind}`, { ...notice, ...fields, why }) };
  });
  const more =
    count > acts.length ? [{ id: "earlier acts", text: say("act", "task-more", { count: count - acts.length }) }] : [];
  return [...fromEffects, ...more, ...fromActs];
}

function sayTasksOf(game: Game, act: PastAct): string[] {
  const name = nameOrNull(game, act.player);
  if (act.kind === "action") return act.reminders.map((text) => say("act", "task-reminder", { ...act, name, text }));
  if (act.kind !== "announcement") return [];
  return [say("act", "task-announcement", { words: act.words, at: act.stamp, name, zone: zoneOf(game) })];
}
