import { holdingsOf } from "../../game/holdings/current.ts";
import { termsAfter } from "../../game/interpret.ts";
import { activePlayers } from "../../game/people.ts";
import type { Proposal } from "../../game/proposal.ts";
import { type Game, unitOf } from "../../game/state.ts";
import type { Grant } from "../../rules/marks/grants.ts";
import { usableActions } from "../../rules/marks/mechanics.ts";
import { inOrder } from "../../rules/rule.ts";
import { mechanicsOf } from "../../rules/terms.ts";
import { say } from "../wording/templates.ts";
import {
  type AccountContext,
  exampleOf,
  sayAction,
  sayEffect,
  sayKept,
  sayMechanicChanges,
  shortForm,
} from "./account.ts";
import { sayHeldIn, sayOwner } from "./held-words.ts";
import { sayMarkWarnings } from "./mark-warnings.ts";
import { sayTableChanges } from "./table-account.ts";

/** `reader` is left out of examples, since nobody gives to themselves. */
export function accountContext(game: Game, would: boolean, reader: number | null = null): AccountContext {
  const someone = activePlayers(game).findLast(({ id }) => id !== reader)?.name ?? say("account", "example-player");
  const holdings = holdingsOf(game);
  return { unit: unitOf(game.stage), someone, things: (kind) => holdings.things(kind), would };
}

/** What an undecided proposal would make the Speaker keep and do, compared with the rules in force. */
export function mechanicNotes(game: Game, { plan, status }: Proposal): string[] {
  if (plan.kind !== "clear" || (status !== "queued" && status !== "voting")) return [];
  const terms = termsAfter(game, plan);
  const [context, grants] = [accountContext({ ...game, terms }, true), plan.grants ?? []];
  return [
    ...sayTableChanges(game.terms, terms, context),
    ...sayMechanicChanges(game.terms, terms, context),
    ...grants.map((grant) => sayGrant(game, grant)),
    ...sayMarkWarnings(game, terms, grants),
  ];
}

/** What a proposal would give, take or set. */
function sayGrant(game: Game, { verb, name, owner, value }: Grant): string {
  const place = say("account", owner.is === "game" ? "games" : "owned", { owner: sayOwner(game, owner), name });
  return say("account", `grant-${verb}`, { place, what: sayHeldIn(game, value) });
}

export interface ActionView {
  /** "give (amount) Shells to (player)". */
  form: string;
  /** Null where the form is the line itself. */
  example: string | null;
  account: string;
  rule: string;
}

/** The game's own actions, for `help` and the site's guide. */
export function actionViews(game: Game, reader: number | null = null): ActionView[] {
  const mechanics = mechanicsOf(game.terms);
  const context = accountContext(game, false, reader);
  return usableActions(mechanics).map((action) => {
    const [form, example] = [shortForm(action), exampleOf(action, context)];
    const account = sayAction(action, mechanics.hooks, context);
    return { form, example: example === form ? null : example, account, rule: action.rule };
  });
}

/** All that the rules in force make the Speaker keep and do, for `terms` and the site. */
export interface MechanicsView {
  holdings: { text: string; rule: string }[];
  actions: ActionView[];
  effects: { text: string; rule: string }[];
  dormant: { text: string; rule: string }[];
}

export function mechanicsView(game: Game): MechanicsView {
  const { declared, hooks, timed, sunsets, applying } = mechanicsOf(game.terms);
  const context = accountContext(game, false);
  const holdings = [declared.score, ...declared.kept].flatMap((holding) => {
    const text = sayKept(holding);
    return holding.rule === null ? [] : [{ text, rule: holding.rule, number: holding.rule }];
  });
  const effects = [...hooks, ...timed, ...sunsets, ...applying];
  return {
    holdings: inOrder(holdings),
    actions: actionViews(game),
    effects: effects.map((effect) => ({ text: sayEffect(effect, context), rule: effect.rule })),
    dormant: (game.terms.dormant ?? []).map((mark) => ({
      text: say("account", "lies-dormant", mark),
      rule: mark.rule,
    })),
  };
}
