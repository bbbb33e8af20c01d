import { type Refused, refuse } from "../../game/decision.ts";
import type { Actor } from "../../game/people.ts";
import { openNumbers, proposalsThatAre } from "../../game/proposal.ts";
import type { Query } from "../../moves/outcome.ts";
import type { Verb } from "../../moves/verb.ts";
import { recipeNamed } from "../../rules/recipes/book.ts";
import { nearestRecipes } from "../../rules/recipes/search.ts";
import { withoutBorders } from "../../text/tables.ts";
import type { Visible } from "../../views/visible.ts";
import type { Hit } from "../../views/visible-history.ts";
import { holdingsAnswer, holdingsStatus } from "../holdings/letter-views.ts";
import { actionViews, mechanicsView } from "../holdings/mechanics-view.ts";
import { scoreRows } from "../holdings/score-view.ts";
import { proposalView } from "../lawmaking/proposal-view.ts";
import { recipeForm, recipeGroups } from "../lawmaking/recipe-views.ts";
import { resultView } from "../lawmaking/result-view.ts";
import { pointView, rulesetView, ruleView, termViews } from "../lawmaking/rule-views.ts";
import type { Markup } from "../layout/markup.ts";
import { timingStatus } from "../timing/timing-view.ts";
import { gameView, sayStage } from "../wording/sentences.ts";
import { renderMarkup, say, sayHelp } from "../wording/templates.ts";
import { statusView, type Troubles } from "./status-view.ts";

export interface Asking {
  visible: Visible;
  actor: Actor;
  now: number;
  verbs: readonly Verb[];
  troubles: Troubles;
}

const MOST_HITS = 15;

/** The answer to a query, for a receipt or a terminal. */
export function writeAnswer(query: Exclude<Query, { kind: "preview" }>, asking: Asking): Markup | Refused {
  const { visible, actor, now } = asking;
  const { game, history } = visible;
  const page = (view: object): Markup =>
    renderMarkup(`answers/${query.kind}`, { game: gameView(game), stage: sayStage(game), ...view });
  switch (query.kind) {
    case "help":
      return page({
        groups: helpGroups(asking),
        player: actor.player !== null,
        actions: actionViews(game, actor.player?.id),
      });
    case "status":
      return page({
        ...statusView(visible, actor, asking.troubles),
        ...timingStatus(visible, actor.player?.id ?? null),
        holdings: holdingsStatus(game, actor.player?.id ?? null, now),
      });
    case "scores":
      return page({ scores: scoreRows(game) });
    case "holdings":
      return page(holdingsAnswer(game, actor.player?.id ?? null));
    case "terms":
      return page({ terms: termViews(game), mechanics: mechanicsView(game) });
    case "recipes":
      return page({ groups: recipeGroups() });
    case "recipe": {
      const recipe = recipeNamed(query.words) ?? nearestRecipes(query.words)[0];
      return recipe
        ? page({ recipe, form: recipeForm(game, recipe) })
        : refuse({ reason: "no-such-recipe", name: query.words });
    }
    case "digest": {
      const proposals = proposalsThatAre(game, "voting").map((proposal) => proposalView(visible, proposal));
      return proposals.length > 0 ? page({ proposals }) : refuse({ reason: "no-open-vote" });
    }
    case "rules": {
      const { round } = query;
      const known = round === null || history.round(round) || history.round(round + 1);
      return known ? page({ ruleset: rulesetView(visible, round) }) : refuse({ reason: "no-such-round", round });
    }
    case "rule":
    case "history": {
      const id = history.ruleNumbered(query.number);
      return id === null
        ? refuse({ reason: "no-such-rule", rule: query.number })
        : page({ rule: ruleView(visible, id) });
    }
    case "proposal": {
      const proposal = history.proposal(query.number);
      if (!proposal && query.number >= game.firstProposal && query.number < game.next.proposal)
        return refuse({ reason: "not-published", proposal: query.number });
      if (!proposal) return refuse({ reason: "no-such-proposal", proposal: query.number, open: openNumbers(game) });
      const canMend = proposal.status === "queued" && proposal.author === actor.player?.id;
      const view = proposalView(visible, proposal, canMend ? "drafter" : "voter");
      const outcome = say("result", proposal.status);
      return page({
        proposal: view,
        result: resultView(visible, proposal),
        outcome,
        draft: proposal.draft?.text,
        wholeDiffs: true,
      });
    }
    case "point": {
      const point = history.point(query.number);
      return point
        ? page({ point: pointView(visible, point) })
        : refuse({ reason: "no-such-point", point: query.number });
    }
    case "search": {
      const { rules, proposals } = history.search(query.words, MOST_HITS);
      const marked = rules.map((hit) => ({ ...readable(hit), repealed: !game.rules[hit.id] }));
      return page({ words: query.words, rules: marked, proposals: proposals.map(readable), most: MOST_HITS });
    }
  }
}

/** A player who asks for the digest gets its whole ballot, and not only the votes that they owe. */
export function ballotWith(
  query: Query,
  { game }: Visible,
  { player }: Actor,
): { number: number; title: string }[] | null {
  if (query.kind !== "digest" || !player) return null;
  return proposalsThatAre(game, "voting").map(({ number, title }) => ({ number, title }));
}

/** An excerpt is set as one line, in which the borders of a table are only noise. */
function readable(hit: Hit): Hit {
  return { ...hit, excerpt: withoutBorders(hit.excerpt) };
}

function helpGroups({ actor, verbs }: Asking): { who: string; commands: { usage: string; help: string }[] }[] {
  const groupOf = ({ who, query, confirms }: Verb): string =>
    who === "moderator" ? who : query && !confirms ? "ask" : "act";
  const isStranger = !actor.player && !actor.moderator && !actor.watcher;
  const allowed = { anyone: true, member: !isStranger, player: actor.player !== null, moderator: actor.moderator };
  return ["ask", "act", "moderator"]
    .map((who) => ({
      who,
      commands: verbs
        .filter((verb) => allowed[verb.who] && groupOf(verb) === who)
        .filter(({ entersAs }) => !actor.player || !entersAs)
        .map(({ name, usage }) => ({ usage, help: sayHelp(name) })),
    }))
    .filter(({ commands }) => commands.length > 0);
}
