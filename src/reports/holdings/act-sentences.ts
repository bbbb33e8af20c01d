import type { Act, Throw } from "../../game/holdings/acts.ts";
import type { HoldingChange } from "../../game/holdings/ledger.ts";
import { nameOf, nameOrNull } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { isPlayer, type Owner, ownerKey } from "../../rules/marks/owner.ts";
import type { Held } from "../../rules/marks/values.ts";
import { type Amount, takeFrom, thingsIn } from "../../rules/steps/amounts.ts";
import { isExistence } from "../../rules/things/thing-kind.ts";
import { say, signed } from "../wording/templates.ts";
import { sayHeldIn, sayOwner, sayThings } from "./held-words.ts";
import { sayFirstFew } from "./paragraphs.ts";

const MOST_THROWS = 20;

/** A change that its reader may see, whether it has just been made or comes from the ledger. */
export type ShownChange = Omit<HoldingChange, "secret">;

/** "Bo's Shells", "The Pot", or "Your Shells" to their owner. It starts a sentence. */
export function sayWhose(game: Game, name: string, owner: Owner, reader: number | null = null): string {
  return say("act", "whose", {
    name,
    owner: owner.is === "game" ? null : sayOwner(game, owner),
    yours: isPlayer(owner, reader),
  });
}

/** What a bag gained and lost. Null unless both values are bags. */
export function bagChange(before: Held | null, after: Held | null): { gained: string; lost: string } | null {
  if (before?.kind !== "bag" || after?.kind !== "bag") return null;
  const beyond = (bag: Amount, other: Amount): string => sayThings(thingsIn(takeFrom(bag, other).left));
  return { gained: beyond(after, before), lost: beyond(before, after) };
}

/** Lines of the ledger. A thing that begins or ends is told once, and not once for each of its holdings. */
export function sayChanges(game: Game, changes: readonly ShownChange[], reader: number | null = null): string[] {
  const madeOrRemoved = new Set(changes.flatMap(({ holding, owner }) => (isExistence(holding) ? ownerKey(owner) : [])));
  const comesOrGoesWithThing = ({ holding, owner, before, after }: ShownChange): boolean =>
    !isExistence(holding) && !(before && after) && madeOrRemoved.has(ownerKey(owner));
  const startingValues = new Map<string, string[]>();
  for (const { name, owner, after } of changes.filter(comesOrGoesWithThing)) {
    if (!after) continue;
    const value = say("act", "starts-with", { name, value: sayHeldIn(game, after) });
    startingValues.set(ownerKey(owner), [...(startingValues.get(ownerKey(owner)) ?? []), value]);
  }
  return changes
    .filter((change) => !comesOrGoesWithThing(change))
    .map((change) => {
      const { holding, owner, after } = change;
      const held = after && isExistence(holding) && startingValues.get(ownerKey(owner));
      return held && owner.is === "thing"
        ? say("act", "made-with", { name: owner.name, held })
        : sayChange(game, change, reader);
    });
}

/** One line of the ledger, with the holding before and after. */
export function sayChange(game: Game, change: ShownChange, reader: number | null = null): string {
  if (change.owner.is === "thing" && isExistence(change.holding)) {
    return say("act", change.after ? "made" : "removed", change.owner);
  }
  const place = sayWhose(game, change.name, change.owner, reader);
  const shown = (held: Held | null): string => (held === null ? "" : sayHeldIn(game, held));
  const [before, after] = [shown(change.before), shown(change.after)];
  if (change.before === null) return say("act", "began", { place, after });
  if (change.after === null) return say("act", "ended", { place, before });
  if (change.before.kind === "bag" && change.after.kind === "bag") {
    const sizes = { size: change.after.value.length, had: change.before.value.length };
    return say("act", "bag-changed", { place, after, ...sizes, ...bagChange(change.before, change.after) });
  }
  return say("act", change.after.kind === "number" ? "went" : "now-is", { place, before, after });
}

export function sayThrows(game: Game, throws: readonly Throw[]): string[] {
  const sayThrow = (thrown: Throw): string => {
    const { fellOn, drawn } = thrown;
    if (fellOn !== undefined) return say("act", "fell-on", { ...thrown, fellOn });
    return drawn === undefined
      ? say("act", "threw", thrown)
      : say("act", "drew", { ...thrown, drawn: nameOf(game, drawn) });
  };
  return sayFirstFew(throws, MOST_THROWS, sayThrow, (count) => say("act", "more-throws", { count }));
}

/** An action, announcement, roll or effect, as it is told to all. */
export function sayAct(game: Game, act: Act): string {
  const name = nameOrNull(game, act.player);
  switch (act.kind) {
    case "announcement":
      return say("act", "announcement", { name, words: act.words });
    case "roll": {
      const faces = act.throws.map(({ face }) => face);
      const { bonus } = act;
      const dice = `${faces.length}d${act.throws[0]?.sides}${bonus ? signed(bonus) : ""}`;
      const total = faces.reduce((sum, face) => sum + face, bonus);
      const sum = [...faces, ...(bonus ? [bonus] : [])].join(" + ").replace("+ -", "- ");
      const [first, last] = [act.throws[0]?.label, act.throws.at(-1)?.label];
      return say("act", "roll", { name, dice, words: act.words, faces, total, sum, first, last });
    }
    case "effect":
      return [say("act", "effect", { name, rule: act.rule }), ...sayThrows(game, act.throws)].join(" ");
    case "action":
      return [
        say("act", "action", { name, line: act.line }).replace(/([.!?…])\.$/, "$1"),
        ...sayThrows(game, act.throws),
        ...sayChanges(game, act.changes),
      ].join(" ");
  }
}
