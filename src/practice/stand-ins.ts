import { activePlayers, mainAddress } from "../game/people.ts";
import type { Game, Player } from "../game/state.ts";
import type { Question } from "../game/timing/state.ts";
import { owedBy } from "../game/voting.ts";
import { say } from "../reports/wording/templates.ts";
import { isVisitors, type PostRoom } from "./post-room.ts";
import type { PracticeGame } from "./practice-game.ts";
import { turnIn } from "./turns.ts";
import { newMail } from "./unsent-mail.ts";
import { answerLines } from "./working-lines.ts";

/**
 * The players who vote by themselves. The visitor plays the one at whose mailbox they are, and any whom they have
 * written as in this week or stage.
 */
export async function standIns(game: Game, postRoom: PostRoom, visitor: string): Promise<Player[]> {
  const found: Player[] = [];
  for (const player of activePlayers(game).filter((one) => mainAddress(one) !== visitor)) {
    const mails = await postRoom.mailOf(mainAddress(player));
    if (!mails.some((mail) => isVisitors(mail) && mail.date >= game.stage.beganAt)) found.push(player);
  }
  return found;
}

export async function voteForOthers({ store }: PracticeGame, postRoom: PostRoom, visitor: string): Promise<void> {
  for (const player of await standIns(store.game, postRoom, visitor)) {
    const votes = owedBy(store.game, player.id).map(({ number }) => `${number} FOR`);
    const answers = answerLines(store.game, player.id).map(({ question, lines }) => lines[optionToFollow(question)]);
    const text = [...votes, ...answers].join("\n");
    if (text === "") continue;
    await postRoom.send(mainAddress(player), newMail(say("practice", "stand-in-subject"), text));
  }
}

/** Each stand-in to whom the turn comes takes it, once, so that play goes round to the visitor. */
export async function takeOthersTurns(practice: PracticeGame, postRoom: PostRoom, visitor: string): Promise<void> {
  const waiting = new Set((await standIns(practice.store.game, postRoom, visitor)).map(({ id }) => id));
  for (let turn = turnIn(practice); turn && waiting.delete(turn.player.id); turn = turnIn(practice)) {
    const address = mainAddress(turn.player);
    const send = (text: string): Promise<unknown> =>
      postRoom.send(address, newMail(say("practice", "turn-subject"), text));
    const [errand] = turn.errands;
    if (errand) await send(errand.line);
    const ending = (errand ? turnIn(practice) : turn)?.endings[0];
    if (ending) await send(ending.line);
  }
}

/** Where there is a choice, stand-ins go along with whoever has chosen already. Otherwise they take the first. */
function optionToFollow({ answers }: Question): number {
  const chosen = Object.values(answers).flatMap(({ choice }) => (typeof choice === "string" ? [] : choice.option));
  return chosen[0] ?? 0;
}
