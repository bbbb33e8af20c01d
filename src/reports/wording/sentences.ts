import { zoneOf } from "../../game/calendar.ts";
import type { Refusal } from "../../game/decision.ts";
import type { News } from "../../game/news.ts";
import { nameOf, nameOrNull } from "../../game/people.ts";
import { numbersIn, stagePoll, timedPolls } from "../../game/polls.ts";
import type { Waiting } from "../../game/proposal.ts";
import { type Game, type Stage, unitOf } from "../../game/state.ts";
import type { Doubt } from "../../rules/plan.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Visible } from "../../views/visible.ts";
import { sayMarkProblem } from "../holdings/mark-sentences.ts";
import { sayHoldingsRefusal } from "../holdings/receipts.ts";
import { type ScoreWords, scoreWords } from "../holdings/score-words.ts";
import { sayDeeds } from "../lawmaking/deeds.ts";
import type { PhraseKey } from "./phrase-types.ts";
import { say } from "./templates.ts";

/** What every template can say about the game. */
export interface GameView {
  name: string;
  address: string;
  debate: string | null;
  site: string | null;
  practice: boolean;
  zone: string;
  round: number;
  unit: "week" | "turn";
  stage: Stage["kind"];
  deadline: number;
  mover: string | null;
  paused: boolean;
  pausedUntil: number | null;
  winners: string[];
  score: ScoreWords;
}

export function gameView(game: Game): GameView {
  const { name, address, debate, site, stage, pause } = game;
  return {
    name,
    address,
    debate,
    site,
    practice: game.practice,
    zone: zoneOf(game),
    round: stage.round,
    unit: unitOf(stage),
    stage: stage.kind,
    deadline: stage.deadline,
    mover: nameOrNull(game, stage.mover),
    paused: pause !== null && !stage.cutShort,
    pausedUntil: pause?.until ?? null,
    winners: game.winners.map((id) => nameOf(game, id)),
    score: scoreWords(game),
  };
}

/** How many deadlines of votes with their own timers are given. Later votes are only counted. */
const MOST_DEADLINES = 3;

/** The votes that run on their own timers, by deadline, soonest first. */
function ownVotes(game: Game): { deadline: number; numbers: number[] }[] {
  const { stage, pause } = game;
  if ((pause && !stage.cutShort) || stage.kind === "over") return [];
  const running = timedPolls(game).filter(({ timer }) => !timer.cutShort);
  return [...groupBy(running, ({ timer }) => timer.deadline)]
    .sort(([a], [b]) => a - b)
    .map(([deadline, polls]) => ({ deadline, numbers: numbersIn(game, polls) }));
}

/** Where the game stands, and until when. */
export function sayStage(game: Game): string {
  const [{ round, deadline, zone, mover, winners, pausedUntil }, votes] = [gameView(game), ownVotes(game)];
  const fields = { round, deadline, zone, mover, winners, pausedUntil, postponedUntil: game.stage.postponedUntil };
  const stage = say("stage", stagePhrase(game, timedPolls(game).length > 0), fields);
  const later = votes.slice(MOST_DEADLINES).flatMap(({ numbers }) => numbers).length;
  const own = votes.slice(0, MOST_DEADLINES).map((vote) => say("stage", "own-vote", { ...vote, zone }));
  const cutShort = timedPolls(game).filter(({ timer }) => timer.cutShort);
  const numbers = numbersIn(game, cutShort);
  const closing = numbers.length > 0 ? [say("stage", "own-vote-closing", { numbers })] : [];
  return [...closing, ...own, ...(later > 0 ? [say("stage", "later-votes", { later })] : []), stage].join(" ");
}

/** The votes whose deadlines `sayStage` only sums up. */
export function laterVotes(game: Game): { number: number; deadline: number }[] {
  const later = ownVotes(game).slice(MOST_DEADLINES);
  return later.flatMap(({ deadline, numbers }) => numbers.map((number) => ({ number, deadline })));
}

function stagePhrase(
  game: Game,
  besideOthers: boolean,
): Exclude<PhraseKey<"stage">, "own-vote" | "own-vote-closing" | "later-votes"> {
  const { stage, pause } = game;
  const hasVote = stagePoll(game) !== null;
  if (stage.kind === "over") return "over";
  if (stage.cutShort) return hasVote ? "vote-closing" : "closing";
  if (pause) return pause.why === "silence" ? "paused-by-silence" : "paused";
  if (stage.postponedUntil) return "postponed";
  if (stage.kind === "week" && hasVote) return besideOthers ? "weekly-vote" : "week-with-vote";
  return stage.kind === "voting" && besideOthers ? "turns-vote" : stage.kind;
}

export function sayDoubt(doubt: Doubt): string {
  return say("doubt", doubt.reason, { ...doubt, why: "problem" in doubt ? sayMarkProblem(doubt.problem) : null });
}

/** The first sentence, for the moderator. The rest is advice to the author. */
export function sayCause(doubt: Doubt): string {
  // The words that a doubt quotes may have full stops of their own, so the end is found in a copy that has none.
  const unbroken: Doubt = JSON.parse(JSON.stringify(doubt).replaceAll(". ", ", "));
  return sayDoubt(doubt).slice(0, sayDoubt(unbroken).indexOf(". ") + 1 || undefined);
}

/** The cause of a doubt without the advice, for those who cannot mend the proposal. */
export function sayObstacle(doubt: Doubt): string {
  // Cases that read different fields stand apart, so that the compiler can check each phrase.
  switch (doubt.reason) {
    case "condition":
      return say("obstacle", doubt.reason, doubt);
    case "no-such-rule":
    case "immutable":
    case "number-taken":
    case "repealed":
      return say("obstacle", doubt.reason, doubt);
    case "text-missing":
    case "text-changed":
      return say("obstacle", doubt.reason, doubt);
    case "bad-mark":
      return say("obstacle", doubt.reason, doubt);
    case "marks-dropped":
    case "mark-left-behind":
    case "mixed-ruleset":
    case "changed-since":
    case "nothing-to-undo":
    case "not-earlier":
      return sayCause(doubt);
    default:
      return say("obstacle", "unclear");
  }
}

export function sayRefusal(game: Game, refusal: Refusal): string {
  if (refusal.reason === "holdings") return sayHoldingsRefusal(game, refusal.detail);
  const why = refusal.reason === "cannot-apply" ? sayDoubt(refusal.doubt) : null;
  return say("refusal", refusal.reason, { ...refusal, why, game: gameView(game) });
}

export function sayNews(game: Game, news: News): string {
  const deeds = "deeds" in news && news.deeds ? sayDeeds(game, news.deeds) : [];
  const fields = { ...news, byRule: news.byRule ?? null, game: gameView(game) };
  const sentence = [say("news", news.kind, fields), ...deeds].join(" ");
  return news.reason ? say("news", "with-reason", { sentence, reason: news.reason }) : sentence;
}

export function sayWaiting(game: Game, waiting: Waiting, explain = sayDoubt): string {
  const why = waiting.reason === "doubt" ? explain(waiting.doubt) : null;
  return say("waiting", waiting.reason, { ...waiting, why, game: gameView(game) });
}

/** "Week 3" or "Turn 30". */
export function sayRound({ history }: Visible, round: number): string {
  const unit = history.round(round)?.unit;
  return say("word", unit ? "round" : "start", { unit, round });
}
