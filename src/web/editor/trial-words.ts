import type { GameEvent } from "../../game/events.ts";
import { holdingsOf } from "../../game/holdings/current.ts";
import { currentPlayers, nameOf } from "../../game/people.ts";
import { type Game, unitOf } from "../../game/state.ts";
import { sayAct, sayChange } from "../../reports/holdings/act-sentences.ts";
import { sayHeld } from "../../reports/holdings/held-words.ts";
import { sayFailure } from "../../reports/holdings/receipts.ts";
import { sayCount } from "../../reports/lawmaking/result-view.ts";
import { questionView } from "../../reports/timing/question-view.ts";
import { gameView, sayNews } from "../../reports/wording/sentences.ts";
import { say, signed } from "../../reports/wording/templates.ts";
import { type Holding, keptFor } from "../../rules/marks/holding.ts";
import { type Owner, playerOwner, THE_GAME } from "../../rules/marks/owner.ts";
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
    case "QuestionClosed":
      return sayQuestion(game, event.type === "QuestionAsked" ? event.question.number : event.question);
    case "Announced":
      return [sayNews(game, event.news)];
    case "VotingOpened":
      return [say("trial", "voting", event)];
    case "ProposalDecided":
      return [
        say("trial", "decided", {
          number: event.number,
          outcome: say("result", event.result.verdict),
          count: sayCount(event.result),
        }),
      ];
    case "RoundEnded":
      return [say("trial", "ended", { unit: unitOf(game.stage), round: event.round })];
    case "GameWon":
      return [say("trial", "won", { names: event.winners.map((id) => nameOf(game, id)) })];
    default:
      return [];
  }
}

/** What came of its answers is told by the events that they led to, unless they led to nothing. */
function sayQuestion(game: Game, number: number): string[] {
  const question = game.timing.questions[number] ?? game.timing.unreported.findLast((one) => one.number === number);
  if (!question) return [];
  const { heading, result } = questionView(visibleGame(game, "export"), question);
  if (!result) return [say("trial", "asked", { number, heading })];
  const failure = question.outcome?.end.kind === "done" ? [] : result.consequences;
  return [say("trial", "closed", { number, count: result.count }), ...failure];
}

/** Who holds what, as tables whose first row and first column are headings. A trial's secrets are nobody's. */
export function stateTables(game: Game): string[][][] {
  const holdings = holdingsOf(game);
  const table = (corner: string, columns: readonly Holding[], owners: [string, Owner][]): string[][] => [
    [corner, ...columns.map((holding) => (holding.isScore ? gameView(game).score.heading : holding.name))],
    ...owners.map(([name, owner]) => [
      name,
      ...columns.map((holding) => sayHeld(holdings.read(holding, owner), (id) => nameOf(game, id))),
    ]),
  ];
  const players = currentPlayers(game).map(({ id, name }): [string, Owner] => [name, playerOwner(id)]);
  const ofGame = holdings.declared.heldBy("game");
  // The newest holdings come first, since they are the ones that are being tried.
  return [
    table(
      say("holding", "player"),
      [...holdings.declared.heldBy("player").toReversed(), holdings.declared.score],
      players,
    ),
    ...(ofGame.length > 0
      ? [table(say("trial", "holder"), ofGame.toReversed(), [[say("trial", "the-game"), THE_GAME]])]
      : []),
    ...holdings.declared.thingKinds
      .toReversed()
      .filter((kind) => keptFor(kind).length > 0)
      .map((kind) => {
        const things = holdings.things(kind.name).slice(-MOST_THINGS);
        return table(
          kind.name,
          keptFor(kind),
          things.map((name) => [name, { is: "thing", kind: kind.name, name }]),
        );
      }),
  ];
}
