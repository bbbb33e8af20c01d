import { accept, refuse } from "../../../game/decision.ts";
import { nameFinder, printHeldIn } from "../../../game/holdings/current.ts";
import type { Game } from "../../../game/state.ts";
import { openQuestions } from "../../../game/timing/questions.ts";
import type { Answer, Question } from "../../../game/timing/state.ts";
import { arrivedAfter } from "../../../game/voting.ts";
import { plainWords } from "../../../rules/marks/held.ts";
import { wordKey } from "../../../rules/marks/values.ts";
import { BULLET } from "../../../text/lists.ts";
import { ONESELF } from "../../../text/names.ts";
import { nearest } from "../../../text/typos.ts";
import { asNumber, asWords, line } from "../../grammar.ts";
import { type Note, note } from "../../outcome.ts";
import { choiceOf } from "../../reading/votes/vote-words.ts";
import { defineVerb, noting, refusing, type Verb } from "../../verb.ts";

const QUESTION = String.raw`(?:q|question q?)(?<question>\d{1,9})`;
const VOTING = "(?:(?:I )?(?:hereby )?(?:vote|answer|choose) )";
/** The answer comes `after` the question or `before` it. A lookahead takes the number, since a group cannot be named twice. */
const PATTERN = line(
  [
    String.raw`(?=.*?\b${QUESTION}\b)(?:${BULLET} )?${VOTING}?`,
    String.raw`(?:(?:on )?(?:q|question q?)\d+(?:[:.,)=]| [-–—])? ${VOTING}?(?<after>.{1,200})`,
    String.raw`|(?<before>.{1,90}?) (?:(?:on|to|in|for) )?(?:q|question q?)\d+)`,
  ].join(""),
);

/** Past this, a line that names a question but gives no answer is talk about it. */
const MOST_WORDS_MISREAD = 3;

export const answerVerb: Verb = defineVerb({
  name: "answer",
  usage: "question NUMBER FOR|AGAINST|NAME",
  who: "player",
  yieldsToActions: true,
  pattern: PATTERN,
  args: { question: asNumber, before: asWords, after: asWords },
  // A newcomer can be asked before the game starts.
  anyTime: true,
  ballotOn: ({ question }) => ({ question }),
  isProse({ question: number, before, after }, game) {
    const question = game.timing.questions[number];
    if (game.timing.nextQuestion === 1) return true;
    if (question ? readAnswer(game, question, before || after, null) : choiceOf(before || after)) return false;
    return before !== "" || after.split(" ").length > MOST_WORDS_MISREAD;
  },
  isUnderstood({ question: number, before, after }, game) {
    const question = game.timing.questions[number];
    return !question || readAnswer(game, question, before || after, null) !== null;
  },
  run({ question: number, before, after }, { game, player, arrivedAt: at, mail }) {
    const question = game.timing.questions[number];
    if (game.stage.kind === "over") return refuse({ reason: "game-over" });
    if (!question) return refusing(whyNotOpen(game, number));
    if (at >= question.timer.deadline && question.timer.postponedUntil)
      return refusing(note("answer.closed", { number }));
    if (!question.asked.includes(player.id)) return refusing(note("answer.not-asked", { number }));
    const choice = readAnswer(game, question, before || after, player.id);
    if (!choice) return refusing(howToAnswer(game, question, before || after));
    const standing = question.answers[player.id];
    if (standing && arrivedAfter(standing, { at, mail })) return refusing(note("answer.superseded", { number }));
    const isLast = !game.pause && question.asked.every((id) => id === player.id || question.answers[id]);
    const answer = typeof choice === "string" ? choice : optionNames(game, question)[choice.option];
    return noting(
      note("answer.done", { number, answer, isLast }),
      accept({ type: "QuestionAnswered", question: number, player: player.id, answer: { choice, at, mail } }),
    );
  },
});

function optionNames(game: Game, { options }: Question): string[] {
  return (options?.values ?? []).map((held) => printHeldIn(game, held));
}

/** `sender` is whom "me" means. */
function readAnswer(game: Game, question: Question, written: string, sender: number | null): Answer["choice"] | null {
  const find = nameFinder(game);
  const text = written.replace(/^\[ *(.*?) *\]$/, "$1");
  if (!question.options && choiceOf(text)) return choiceOf(text);
  for (const name of [text, text.replace(/^(?:for |an? |the )/i, "")].map(plainWords)) {
    const player = find(name) ?? (ONESELF.test(name) ? sender : null);
    const option = (question.options?.values ?? []).findIndex((held) =>
      held.kind === "words" ? wordKey(held.value) === wordKey(name) : held.value === player,
    );
    if (option >= 0) return { option };
  }
  if (choiceOf(text) === "PASS" || /^nobody$/i.test(text)) return "PASS";
  return null;
}

function whyNotOpen(game: Game, number: number): Note {
  if (number >= 1 && number < game.timing.nextQuestion) return note("answer.closed", { number });
  return note("answer.no-such-question", { number, open: openQuestions(game).map((open) => `Q${open.number}`) });
}

function howToAnswer(game: Game, question: Question, written: string): Note {
  const { number, options } = question;
  if (!options) return note("answer.for-or-against", { number });
  const names = optionNames(game, question);
  return note("answer.not-an-option", { number, written, near: nearest(written, names) ?? null, example: names[0] });
}
