import { printHeldIn } from "../../game/holdings/current.ts";
import { nameOf, nameOrNull } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { countOf, rankedOptions, winnerOf } from "../../game/timing/questions.ts";
import type { Answer, Question, QuestionOutcome } from "../../game/timing/state.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Visible } from "../../views/visible.ts";
import type { VisibleGame } from "../../views/visible-game.ts";
import { sayChanges, sayThrows } from "../holdings/act-sentences.ts";
import { sayFailure } from "../holdings/receipts.ts";
import { say } from "../wording/templates.ts";
import { closeOfQuestion } from "./deadlines.ts";
import { sayLaterSteps } from "./later-steps.ts";

const MOST_OPTIONS = 30;
const MOST_CHANGES = 20;
const LONGEST_ACCOUNT = 1500;

export interface QuestionView {
  number: number;
  /** Who asks whom, and about what. */
  heading: string;
  /** What depends on the answers. Null once it has closed. */
  account: string | null;
  /** Null where the answers are FOR and AGAINST. */
  options: { shown: string[]; more: number } | null;
  /** Null while its time is not running. */
  closesAt: number | null;
  /** Those that the viewer may see, each with the players who gave it. */
  answers: string[];
  /** Whether others' answers are left out. */
  secret: boolean;
  result: { count: string; consequences: string[] } | null;
}

export function questionViews({ game, history }: Visible, numbers: readonly number[]): QuestionView[] {
  return numbers.flatMap((number) => {
    const question = history.question(number);
    return question ? questionView(game, question) : [];
  });
}

export function questionView(game: VisibleGame, question: Question): QuestionView {
  const { number, subject, asked, toAll, options, outcome } = question;
  const reader = typeof game.viewer === "object" ? (game.viewer.player?.id ?? null) : null;
  const names = options?.values.slice(0, MOST_OPTIONS).map((held) => printHeldIn(game, held));
  const steps = outcome ? null : sayLaterSteps(game, question, LONGEST_ACCOUNT);
  return {
    number,
    heading: say("question", "heading", {
      rule: question.rule,
      line: question.privateLine ?? question.line,
      asker: nameOrNull(game, subject),
      asked: toAll ? null : asked.map((id) => (id === reader ? say("question", "you") : nameOf(game, id))),
      choose: options && (options.kind ?? say("account", "player")),
      closed: outcome !== null,
    }),
    account: steps && say("question", "account", { steps }),
    options: options && names ? { shown: names, more: options.values.length - names.length } : null,
    closesAt: closeOfQuestion(game, question),
    answers: answersOf(game, question),
    secret: question.secretAnswers && !outcome,
    result: outcome && { count: sayCount(game, question), consequences: sayOutcome(game, question, outcome, reader) },
  };
}

export function sayAnswer(game: Game, { options }: Question, { choice }: Answer): string {
  if (typeof choice === "string") return choice;
  const held = options?.values[choice.option];
  return held ? printHeldIn(game, held) : "";
}

function answersOf(game: Game, question: Question): QuestionView["answers"] {
  const byAnswer = groupBy(Object.entries(question.answers), ([, given]) => sayAnswer(game, question, given));
  return [...byAnswer].map(([answer, given]) => {
    const names = given.map(([id]) => nameOf(game, Number(id)));
    return say("question", "answered", { answer, names, isOption: question.options !== null && answer !== "PASS" });
  });
}

function sayCount(game: Game, question: Question): string {
  const silent = question.asked.length - Object.keys(question.answers).length;
  if (!question.options) {
    return say("question", "count", { ayes: countOf(question, "FOR"), nays: countOf(question, "AGAINST"), silent });
  }
  const winner = winnerOf(question);
  const named = rankedOptions(question).length;
  return say("question", "chosen", { winner: winner && printHeldIn(game, winner), named, silent });
}

function sayOutcome(game: Game, { rule }: Question, outcome: QuestionOutcome, reader: number | null): string[] {
  const { end, changes, throws } = outcome;
  const why =
    end.kind === "failed" && (end.failure ? sayFailure(game, end.failure, reader) : say("act", "secret-cause"));
  const more = changes.length - MOST_CHANGES;
  return [
    ...(end.kind === "untold" ? [] : [say("question", end.kind, { rule, why, step: "step" in end && end.step })]),
    ...sayThrows(game, throws),
    ...sayChanges(game, changes.slice(0, MOST_CHANGES), reader),
    ...(more > 0 ? [say("question", "more-changes", { more })] : []),
  ];
}
