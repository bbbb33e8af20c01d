import type { Choice } from "../game/ballot.ts";
import { type Refused, refuse } from "../game/decision.ts";
import { playerNamed } from "../game/people.ts";
import type { Game, Player } from "../game/state.ts";
import { choiceOf, VOTE_WORD } from "./reading/votes/vote-words.ts";
import type { ArgumentReader } from "./verb.ts";

// The parts from which verbs build their patterns. A proposal, a rule and a point of order each give the group `number`.
export const NUMBER = String.raw`(?:proposal |[#p§])?(?<number>\d{1,9})`;
export const RULE = String.raw`(?:rule |§ ?)?(?<number>\d{1,9}(?:\.\d{1,9})*)`;
export const POINT = String.raw`(?:point (?:of order )?|#)?(?<number>\d{1,9})`;
export const NAME = '["“]?(?<name>.+?)["”]?';
/** Some clients follow an address with its link. */
export const ADDRESS = String.raw`<?(?<address>[^\s<>]+@[^\s<>]+)>?(?: ?<mailto:\S+>)?`;
export const CHOICE = `(?<choice>${VOTE_WORD})`;

export function line(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`, "iu");
}

export const asWords: ArgumentReader<string> = (written) => written;
export const asLowerCase: ArgumentReader<string> = (written) => written.toLowerCase();
export const asFlag: ArgumentReader<boolean> = (written) => written !== "";
/** Word processors make a minus sign into a dash. Adding 0 turns -0 into 0. */
export const asNumber: ArgumentReader<number> = (written) => Number(written.replace(/[−–]/, "-")) + 0;
export const asOptionalNumber: ArgumentReader<number | null> = (written) => (written ? asNumber(written) : null);

export const asChoice: ArgumentReader<Choice> = (written) => {
  const choice = choiceOf(written);
  if (!choice) throw new Error(`${written} did not match CHOICE`);
  return choice;
};

export function withPlayer<T>(game: Game, name: string, then: (player: Player) => T): T | Refused {
  const player = playerNamed(game, name);
  return player && player.standing !== "left" ? then(player) : refuse({ reason: "no-such-player", name });
}
