import { acceptAll, type Refused, refuse } from "../game/decision.ts";
import { takeAction } from "../game/holdings/actions.ts";
import { rulesPassedOver } from "../game/holdings/applying.ts";
import { holdingsOf, nameFinder } from "../game/holdings/current.ts";
import type { HoldingsRefusal } from "../game/holdings/outcomes.ts";
import type { Game, Player } from "../game/state.ts";
import { Effort } from "../rules/formula/numbers.ts";
import { LIMITS } from "../rules/limits.ts";
import { type GameAction, isInEffect, phrasesOf } from "../rules/marks/actions.ts";
import { marksOf } from "../rules/marks/declarations.ts";
import type { FindPlayer } from "../rules/marks/held.ts";
import { findHolding } from "../rules/marks/holding.ts";
import { type ActionMatch, type Matching, matchActions, sameWord } from "../rules/marks/match.ts";
import { nearAction } from "../rules/marks/near-action.ts";
import { playerOwner } from "../rules/marks/owner.ts";
import { SPEAKING } from "../rules/marks/phrase.ts";
import { type Reworded, type Rewording, rewordAction } from "../rules/marks/reworded-action.ts";
import { mechanicsOf } from "../rules/terms.ts";
import { listedLike, startsLikeListed } from "../rules/things/spellings.ts";
import { ONESELF } from "../text/names.ts";
import type { Recognised } from "./recognised.ts";
import { defineVerb, reporting, type Verb } from "./verb.ts";

const TRIES_A_MAIL = 100_000;

export function refuseHoldings(detail: HoldingsRefusal): Refused {
  return refuse({ reason: "holdings", detail });
}

/** Reads one sender's lines as the game's own actions. */
export class ActionReader {
  readonly #game: Game;
  readonly #sender: number | null;
  readonly #actions: readonly GameAction[];
  /** Near misses have an allowance of their own, so that looking for them never costs an action its reading. */
  readonly #exact: Matching;
  readonly #loose: Rewording;
  /** Read when the first line misses. */
  #proposed?: ProposedActions[];

  /** `passedOver` has the numbers of the rules whose actions and things are to be left out. */
  constructor(game: Game, sender: Player | null, passedOver: ReadonlySet<string> = new Set()) {
    const find = nameFinder(game);
    this.#game = game;
    this.#sender = sender?.id ?? null;
    this.#actions = mechanicsOf(game.terms).actions.filter((action) => isInEffect(action, passedOver));
    // A name may end in the full stop that was taken for the line's.
    const findPlayer: FindPlayer = (name) => (ONESELF.test(name) ? this.#sender : (find(name) ?? find(`${name}.`)));
    const holdings = holdingsOf(game).without(passedOver);
    const findThing: Matching["findThing"] = (kind, name) =>
      holdings.thingNamed(kind, name) ??
      holdings.thingNamed(kind, listedLike(holdings.declared.thingKind(kind), name) ?? name);
    const resemblesThing: Matching["resemblesThing"] = (kind, words) =>
      startsLikeListed(holdings.declared.thingKind(kind), words);
    this.#exact = { findPlayer, findThing, resemblesThing, effort: new Effort(TRIES_A_MAIL) };
    const held = (name: string): number | null => {
      const holding = findHolding(
        holdings.declared.all.filter(({ owner }) => owner === "player"),
        name,
      );
      const value = holding && sender && holdings.read(holding, playerOwner(sender.id));
      return value?.kind === "number" ? value.value : null;
    };
    this.#loose = { findPlayer, findThing, resemblesThing, held, effort: new Effort(TRIES_A_MAIL / 4) };
  }

  matches(line: string): ActionMatch[] {
    return matchActions(line, this.#actions, this.#exact);
  }

  /** For a part of a line that may be no action, so that trying it uses up only the allowance for near misses. */
  looseMatches(part: string): ActionMatch[] {
    return matchActions(part, this.#actions, this.#loose);
  }

  reworded(line: string): Reworded | null {
    return rewordAction(line, this.#actions, this.#loose);
  }

  startsLikeOne(part: string): boolean {
    const [verb = ""] = part.replace(SPEAKING, "").split(" ", 1);
    return this.#actions.some(({ phrase: [first] }) => first?.is === "word" && sameWord(verb, first.text));
  }

  /** Says what is wrong with a line that was plainly meant as an action, but matches none. */
  miss(line: string): HoldingsRefusal | null {
    this.#proposed ??= proposedActions(this.#game, this.#sender);
    const early = this.#proposed.find(({ actions }) => matchActions(line, actions, this.#loose).length > 0);
    if (early) return { kind: "only-proposed", proposal: early.number };
    const near = nearAction(line, this.#actions, this.#loose);
    return near && { kind: "near", near, player: this.#sender };
  }
}

interface ProposedActions {
  number: number;
  actions: Pick<GameAction, "phrase">[];
}

/** The actions of the undecided proposals that this sender may know of. */
function proposedActions(game: Game, sender: number | null): ProposedActions[] {
  return Object.values(game.proposals)
    .filter(({ published, author }) => published || author === sender)
    .map(({ number, plan }) => ({
      number,
      actions: phrasesOf(marksOf(plan.kind === "clear" ? plan.changes.flatMap(({ after }) => after ?? []) : [])),
    }));
}

/** Any of the game's own actions. The line is matched as it is decided, since the rules may have changed meanwhile. */
export const actionVerb: Verb = defineVerb<{ line: string }, "player">({
  name: "action",
  usage: "",
  who: "player",
  isAction: true,
  throwsDice: true,
  belongsToStage: true,
  pattern: /^(?<line>.+)$/,
  misread: (line, { game, actor }) =>
    refuseHoldings(new ActionReader(game, actor.player).miss(line) ?? { kind: "gone" }),
  run({ line }, situation) {
    const { game, player } = situation;
    const passedOver = rulesPassedOver(game, player.id, new Effort(LIMITS.effort.action));
    const reader = new ActionReader(game, player, new Set(passedOver.keys()));
    const [applying, other] = reader.matches(line);
    // An action that does not apply to this player is still found, so that they are told why.
    const match =
      applying ?? new ActionReader(game, player).matches(line).find(({ action }) => passedOver.has(action.rule));
    if (!match) return refuseHoldings(reader.miss(line) ?? { kind: "gone" });
    if (other) return refuseHoldings({ kind: "ambiguous", actions: [match.action, other.action] });
    const tried = takeAction(game, player, match, passedOver, situation);
    if ("refusal" in tried) return refuseHoldings({ kind: "action", refusal: tried.refusal, player: player.id });
    return reporting({ kind: "acted", taken: tried.taken }, acceptAll(tried.events));
  },
});

/** A line that names an unknown thing is tried again in its turn, since an earlier line of its mail may make the thing. */
export function asMissedAction(line: string, miss: HoldingsRefusal): Recognised {
  return asAction(miss.kind === "near" && miss.near.misfilled?.slot.is === "thing" ? line : null);
}

/** `line` is null for a near miss, which is then refused with an explanation. */
export function asAction(line: string | null): Recognised {
  const args = line === null ? null : { line };
  return { verb: actionVerb, args, reason: null, takesText: false };
}
