import type { GameEvent } from "../../game/events.ts";
import { holdingsOf } from "../../game/holdings/current.ts";
import { currentPlayers, nameOf } from "../../game/people.ts";
import { type Game, unitOf } from "../../game/state.ts";
import { sayAct, sayChange } from "../../reports/holdings/act-sentences.ts";
import { sayHeldIn, sayOwner } from "../../reports/holdings/held-words.ts";
import { sayFailure } from "../../reports/holdings/receipts.ts";
import { sayCount } from "../../reports/lawmaking/result-view.ts";
import { questionView } from "../../reports/timing/question-view.ts";
import { gameView, sayNews } from "../../reports/wording/sentences.ts";
import { say, signed } from "../../reports/wording/templates.ts";
import { type Holding, keptFor } from "../../rules/marks/holding.ts";
import { type Owner, playerOwner, THE_GAME, thingOwner } from "../../rules/marks/owner.ts";
import { visibleGame } from "../../views/visible-game.ts";

const MOST_THINGS = 50;

/** What a trial tells of an event that has just been applied. In a real game, the mail to all would tell it. */
export function sayEvent(game: Game, event: GameEvent): string[] {
  switch (event.type) {
    case "HoldingsChanged":
      // The tables show what a new holding starts as.
      return event.changes.filter(({ before }) => before !== null).map((change) => sayChange(game, change));
    case "PointsAwarded":
      return event.awards
        .filter(({ points }) => points !== 0)
        .map(({ player, points }) => say("trial", "points", { name: nameOf(game, player), points: signed(points) }));
    case "ActDone":
      return event.act.kind === "effect" ? [sayAct(game, event.act)] : [];
    case "EffectNoticed": {
      const { notice } = event;
      if (notice.kind === "reminder") return [say("trial", "reminder", notice)];
      return [say("trial", "failure", { ...notice, why: notice.failure && sayFailure(game, notice.failure, null) })];
    }
    case "PlayersTold":
      return [say("trial", "told", { ...event.message, names: event.players.map((id) => nameOf(game, id)) })];
    case "QuestionAsked":
      return sayQuestion(game, event.question.number);
    case "QuestionClosed":
      return sayQuestion(game, event.question);
    case "Announced":
      return [sayNews(game, event.news)];
    case "VotingOpened":
      return [say("trial", "voting", event)];
    case "ProposalDecided": {
      const { number, result } = event;
      return [say("trial", "decided", { number, outcome: say("result", result.verdict), count: sayCount(result) })];
    }
    case "RoundEnded":
      return [say("trial", "ended", { unit: unitOf(game.stage), round: event.round })];
    case "GameWon":
      return [say("trial", "won", { names: event.winners.map((id) => nameOf(game, id)) })];
    default:
      return [];
  }
}

/** If the steps after a question ran, their own events tell what they did. Otherwise this says why nothing happened. */
function sayQuestion(game: Game, number: number): string[] {
  const question = game.timing.questions[number] ?? game.timing.unreported.findLast((one) => one.number === number);
  if (!question) return [];
  const { heading, result } = questionView(visibleGame(game, "export"), question);
  if (!result) return [say("trial", "asked", { number, heading })];
  const failure = question.outcome?.end.kind === "done" ? [] : result.consequences;
  return [say("trial", "closed", { number, count: result.count }), ...failure];
}

/**
 * Who holds what, as tables whose first row and first column are headings. Secret holdings are shown too, since a trial
 * has none of their real values.
 */
export function stateTables(game: Game): string[][][] {
  const holdings = holdingsOf(game);
  const { declared } = holdings;
  const table = (corner: string, columns: readonly Holding[], owners: readonly Owner[]): string[][] => [
    [corner, ...columns.map((holding) => (holding.isScore ? gameView(game).score.heading : holding.name))],
    ...owners.map((owner) => [
      owner.is === "game" ? say("trial", "the-game") : sayOwner(game, owner),
      ...columns.map((holding) => sayHeldIn(game, holdings.read(holding, owner))),
    ]),
  ];
  // The newest holdings come first, since they are the ones that are being tried.
  const [ofPlayers, ofGame] = [declared.heldBy("player").toReversed(), declared.heldBy("game").toReversed()];
  const players = currentPlayers(game).map(({ id }) => playerOwner(id));
  const tables = [table(say("holding", "player"), [...ofPlayers, declared.score], players)];
  if (ofGame.length > 0) tables.push(table(say("trial", "holder"), ofGame, [THE_GAME]));
  for (const kind of declared.thingKinds.toReversed()) {
    const things = holdings.things(kind.name).map((name) => thingOwner(kind, name));
    if (keptFor(kind).length > 0) tables.push(table(kind.name, keptFor(kind), things.slice(-MOST_THINGS)));
  }
  return tables;
}
