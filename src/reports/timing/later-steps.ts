import { declaredBy } from "../../game/holdings/current.ts";
import { nameOrNull } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { readLaterSteps } from "../../game/timing/later-steps.ts";
import type { Question, Wait } from "../../game/timing/state.ts";
import { memberName } from "../../rules/steps/parts.ts";
import { everyStep } from "../../rules/steps/step.ts";
import { saySteps } from "../holdings/formula-words.ts";
import { sayHeldIn } from "../holdings/held-words.ts";
import { shorten } from "../layout/text-layout.ts";

/** What is still to be done after a wait or a question, with names and figures filled in. Null where nothing will be. */
export function sayLaterSteps(game: Game, delayed: Wait | Question, longest: number): string | null {
  const { subject, rest } = delayed;
  const steps =
    rest.ruleId !== null && game.rules[rest.ruleId] ? readLaterSteps(delayed, declaredBy(game.terms)) : null;
  if (!steps?.length) return null;
  const values = new Map(rest.values.map(([key, held]) => [key, sayHeldIn(game, held)]));
  // A loop or a `make` gives its name to something else, which is not yet known.
  for (const { parts, gives } of everyStep(steps)) {
    for (const { key } of parts.group ? [...gives, memberName(parts.group)] : gives) values.delete(key);
  }
  const known = { subject: nameOrNull(game, subject), values };
  return shorten(saySteps(steps, { subject: "player", reader: false, known }), longest);
}
