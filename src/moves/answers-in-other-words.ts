import type { Game, Player } from "../game/state.ts";
import { openQuestions } from "../game/timing/questions.ts";
import type { Question } from "../game/timing/state.ts";
import { finderOfNames } from "../text/names.ts";
import { sole } from "../text/sole.ts";
import { readCommand } from "./command.ts";
import type { Recognised } from "./recognised.ts";

const BETWEEN_ANSWERS = /(?:[,;.]|,? and) (?=q\d)/i;

/** The open question that a reply is to: the only one put to this player that its subject names. */
export function questionRepliedTo(game: Game, player: Player | null, subject: string): Question | null {
  const named = new Set([...subject.matchAll(/\bQ(\d{1,9})\b/g)].map(([, number]) => Number(number)));
  const isPut = ({ number, asked }: Question): boolean =>
    named.has(number) && player !== null && asked.includes(player.id);
  return sole(openQuestions(game).filter(isPut)) ?? null;
}

/** "Q1 FOR, Q2 AGAINST". */
export function severalAnswers(game: Game, line: string): Recognised | null {
  const lines = line.split(BETWEEN_ANSWERS);
  const [first, ...others] = lines.length > 1 ? lines.map((each) => readAnswerLine(game, each)) : [];
  return first && others.every(Boolean) ? { ...first, meant: { lines, remark: "", isLikely: false } } : null;
}

/**
 * An answer with no number, in a reply to that question. A bare name may be a greeting, so it is only asked about, and the
 * sender's own is taken for a signature.
 */
export function bareAnswer(
  game: Game,
  player: Player,
  question: Question,
  words: string,
  remark: string,
): Recognised | null {
  const answer = words.replace(/[.!]$/, "");
  const line = `Q${question.number} ${answer}`;
  const command = finderOfNames([player])(answer) ? null : readAnswerLine(game, line);
  return command && { ...command, meant: { lines: [line], remark, isLikely: question.options !== null } };
}

function readAnswerLine(game: Game, line: string): Recognised | null {
  const command = readCommand(line);
  const { verb, args } = command ?? {};
  const on = args && verb?.ballotOn?.(args);
  return on && "question" in on && verb?.isUnderstood?.(args, game) ? command : null;
}
