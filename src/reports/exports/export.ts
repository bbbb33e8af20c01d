import { endorsedName } from "../../game/endorsement.ts";
import { holdingsOf } from "../../game/holdings/current.ts";
import { scoreOf } from "../../game/holdings/score.ts";
import { allPlayers, mainAddress, nameOf, nameOrNull } from "../../game/people.ts";
import { numbersIn, timerOf } from "../../game/polls.ts";
import { conflictsIn, type Proposal, proposalsThatAre } from "../../game/proposal.ts";
import { type Game, unitOf } from "../../game/state.ts";
import { heldAsJson } from "../../rules/marks/held.ts";
import type { Holding, Holdings, ThingKind } from "../../rules/marks/holding.ts";
import { type Owner, playerOwner, THE_GAME, thingOwner } from "../../rules/marks/owner.ts";
import { inOrder } from "../../rules/rule.ts";
import { withControlsEscaped } from "../../text/controls.ts";
import type { Visible } from "../../views/visible.ts";
import { sayAct } from "../holdings/act-sentences.ts";
import { pointView, termViews } from "../lawmaking/rule-views.ts";
import { closeOfQuestion, endOfWait, whileRunning } from "../timing/deadlines.ts";
import { sayAnswer } from "../timing/question-view.ts";
import { sayNews } from "../wording/sentences.ts";

function instant(at: number | null): string | null {
  return at === null ? null : new Date(at).toISOString();
}

/**
 * The whole game as JSON, secret ballots and hidden authors included. Its fields are a public interface: see
 * docs/export.md. It comes in pieces, since an old game's proposals would not fit in one string.
 */
export function* exportGame(source: Visible): Iterable<string> {
  const head = asJson(allButProposals(source));
  yield `${head.slice(0, -2)},\n  "proposals": [`;
  let separator = "";
  for (const proposal of source.history.allProposals()) {
    const json = asJson(exportProposal(source.game, proposal));
    yield `${separator}\n${json}`.replaceAll("\n", "\n    ");
    separator = ",";
  }
  yield "\n  ]\n}\n";
}

function asJson(value: object): string {
  return withControlsEscaped(JSON.stringify(value, null, 2));
}

function allButProposals(source: Visible): object {
  const { game, history } = source;
  const { stage } = game;
  const holdings = holdingsOf(game);
  return {
    format: 1,
    name: game.name,
    address: game.address,
    announceTo: game.announceTo,
    debate: game.debate,
    site: game.site,
    round: stage.round,
    unit: unitOf(stage),
    stage: stage.kind,
    deadline: instant(whileRunning(game, stage.deadline)),
    paused: game.pause !== null,
    polls: Object.values(game.polls).map((poll) => ({
      id: poll.id,
      proposals: numbersIn(game, [poll]),
      ownClock: poll.timer !== null,
      deadline: instant(whileRunning(game, timerOf(game, poll).deadline)),
    })),
    mover: nameOrNull(game, stage.mover),
    winners: game.winners.map((id) => nameOf(game, id)),
    moderators: game.moderators,
    watchers: game.watchers,
    applicants: game.applicants.map(({ name, address }) => ({ name, email: address })),
    players: allPlayers(game).map((player) => ({
      name: player.name,
      email: mainAddress(player),
      emails: player.addresses,
      score: scoreOf(game, player.id),
      standing: player.standing,
      holdings: exportHoldings(holdings, playerOwner(player.id)),
      points: history.ledgerOf(player.id).map(({ points, why, rule, proposal, reason, round }) => {
        return { points, why, rule, proposal, reason, round };
      }),
    })),
    holdings: exportHoldings(holdings, THE_GAME),
    things: Object.fromEntries(holdings.declared.thingKinds.map((kind) => [kind.name, exportThings(holdings, kind)])),
    questions: exportQuestions(source),
    waits: exportWaits(source),
    sections: game.sections,
    terms: termViews(game).flatMap(({ name, stated }) => stated.map(({ value, rule }) => ({ name, value, rule }))),
    rules: inOrder(history.latestVersions(stage.round)).map(({ rule, number, title, text, immutable, repealed }) => ({
      ...{ number, title, text, immutable, inForce: !repealed },
      versions: history.versionsOf(rule).map(({ proposal, number, title, text, immutable, repealed, ...rest }) => ({
        ...{ proposal, number, title, text, immutable, repealed },
        ...{ round: rest.round, at: instant(rest.at), byModerator: rest.byModerator },
      })),
    })),
    pointsOfOrder: history.allPoints().map((point) => {
      const { number, caller, text, judge, ruling, overruled: earlier } = pointView(source, point);
      const overruled = earlier.map((old) => ({ ruling: old.text, judge: old.judge, proposal: old.by }));
      return { number, caller, round: point.round, text, judge, ruling, overruled };
    }),
    acts: history.actsFrom(1).map((act) => {
      const { round, at, kind, player } = act;
      return { round, at: instant(at), kind, player: nameOrNull(game, player), text: sayAct(game, act) };
    }),
    news: history.allNews().map(({ round, at, news }) => {
      return { round, at: instant(at), kind: news.kind, text: sayNews(game, news) };
    }),
  };
}

function exportHoldings(holdings: Holdings, owner: Owner, wanted = holdings.declared.heldBy(owner.is)): object {
  const json = (holding: Holding): unknown => heldAsJson(holdings.read(holding, owner), (id) => holdings.nameOf(id));
  return Object.fromEntries(wanted.map((holding) => [holding.name, json(holding)]));
}

/** By name. */
function exportThings(holdings: Holdings, kind: ThingKind): object {
  const heldBy = (name: string): object =>
    exportHoldings(holdings, thingOwner(kind, name), [...kind.holdings.values()]);
  return Object.fromEntries(holdings.things(kind.key).map((name) => [name, heldBy(name)]));
}

function exportQuestions({ game, history }: Visible): object[] {
  const all = Array.from({ length: game.timing.nextQuestion - 1 }, (_, index) => history.question(index + 1) ?? []);
  return all.flat().map((question) => {
    const { number, rule, subject, privateLine, asked, outcome } = question;
    const answers = Object.entries(question.answers).map(([id, answer]) => [
      nameOf(game, Number(id)),
      sayAnswer(game, question, answer),
    ]);
    return {
      number,
      status: outcome ? "closed" : "open",
      answers: Object.fromEntries(answers),
      rule,
      action: privateLine,
      player: nameOrNull(game, subject),
      asked: asked.map((id) => nameOf(game, id)),
      deadline: instant(closeOfQuestion(game, question)),
      closedAt: instant(outcome?.at ?? null),
      outcome: outcome?.end.kind ?? null,
    };
  });
}

function exportWaits({ game, history }: Visible): object[] {
  return history.waits(null, Number.MAX_SAFE_INTEGER).waits.map((wait) => {
    const { rule, subject, line, rest } = wait;
    const player = nameOrNull(game, subject);
    return { rule, player, action: line, steps: rest.source, endsAt: instant(endOfWait(game, wait)) };
  });
}

function exportProposal(game: Game, proposal: Proposal): object {
  const { number, title, type, text, status, effect, opening, result, ballots } = proposal;
  const open = Object.entries(ballots).map(([id, { choice }]) => [
    nameOf(game, Number(id)),
    typeof choice === "string" ? choice : `ENDORSE ${endorsedName(game, choice)}`,
  ]);
  const counted = result?.votes.map(({ player, choice }) => [nameOf(game, player), choice]);
  return {
    ...{ number, title, type, author: nameOf(game, proposal.author), text, status },
    votes: Object.fromEntries(counted ?? open),
    effect,
    draft: proposal.draft,
    appeals: proposal.appeals,
    poll: opening?.poll ?? null,
    conflictsWith:
      status === "queued" ? conflictsIn(proposalsThatAre(game, "queued"), proposal) : proposal.conflictsWith,
    submittedIn: proposal.submittedIn,
    votedIn: opening?.round ?? null,
    count: result && { ayes: result.ayes, nays: result.nays, passes: result.passes, voters: result.voters },
    seed: result && opening?.seed,
  };
}
