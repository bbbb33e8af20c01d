import { printHeld } from "./held.ts";
import { SCORE, type ThingKind } from "./holding.ts";
import type { Owner } from "./owner.ts";
import type { Held } from "./values.ts";

/** A change to a holding that a proposal or the moderator makes by hand. It is plain JSON, and kept with the plan. */
export interface Grant {
  verb: "add" | "take" | "set";
  /** The holding's key, and the name that it had. */
  holding: string;
  name: string;
  owner: Owner | { is: "every player" } | { is: "every thing"; kind: string };
  value: Held;
}

/** Finds a thing that a step has made, and gives its own spelling of its name. */
export type FindMade = (kind: ThingKind, name: string) => string | null;

/** In words that `readGrant` reads back as the same grant. */
export function printGrant({ verb, holding, name, owner, value }: Grant, nameOf: (player: number) => string): string {
  const whose = owner.is === "game" ? null : printOwner(owner, nameOf);
  const written = value.kind === "words" ? `"${value.value}"` : printHeld(value, nameOf);
  if (verb === "set") return `Set ${name}${whose === null ? "" : ` of ${whose}`} to ${written}`;
  const noun = holding === SCORE.key && name === SCORE.name ? "points" : name;
  const what =
    value.kind === "bag" ? `${value.value.map((thing) => `"${thing}"`).join(", ")} in ${name}` : `${written} ${noun}`;
  return verb === "add" ? `Award ${whose ?? "the game"} ${what}` : `Take ${what} from ${whose ?? "the game"}`;
}

export function printOwner(owner: Grant["owner"], nameOf: (player: number) => string): string {
  if (owner.is === "thing") return owner.name;
  if (owner.is === "every thing") return `every ${owner.kind}`;
  return owner.is === "player" ? nameOf(owner.id) : owner.is;
}
