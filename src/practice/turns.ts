import { hash } from "node:crypto";
import { holdingsOf, officesOf } from "../game/holdings/current.ts";
import { differenceOf, type HoldingChange } from "../game/holdings/ledger.ts";
import { changesScore } from "../game/holdings/score.ts";
import { activePlayers } from "../game/people.ts";
import type { Player } from "../game/state.ts";
import { isPlayer, THE_GAME } from "../rules/marks/owner.ts";
import type { PracticeGame } from "./practice-game.ts";
import { everyWorkingLine, type WorkingLine } from "./working-lines.ts";

/** A turn that the rules' own marks give: an office whose holder can pass it to another player, who is then told. */
export interface Turn {
  player: Player;
  /** The lines that would pass it on, the most promising first. */
  endings: WorkingLine[];
  /** Lines that would change nothing but the player's own holdings, as buying something does. */
  errands: WorkingLine[];
}

export function turnIn({ store: { game }, nextMailAt: at }: PracticeGame): Turn | null {
  const holdings = holdingsOf(game);
  const offices = officesOf(game.terms);
  for (const player of activePlayers(game)) {
    const held = offices.filter((office) => holdings.read(office, THE_GAME).value === player.id).map(({ key }) => key);
    const passesOn = ({ changes, told }: WorkingLine): boolean =>
      changes.some(({ holding, after }) => held.includes(holding) && told.some((id) => id === after?.value));
    const lines = held.length > 0 ? everyWorkingLine(game, player, at) : [];
    if (!lines.some(passesOn)) continue;
    const isErrand = ({ changes }: WorkingLine): boolean =>
      changes.length > 0 && changes.every(({ owner }) => isPlayer(owner, player.id));
    return { player, endings: bestFirst(lines.filter(passesOn), player, at), errands: lines.filter(isErrand) };
  }
  return null;
}

/** Stand-ins prefer a move that scores, and then one that brings them something new. Ties are broken by a hash. */
function bestFirst(lines: readonly WorkingLine[], player: Player, at: number): WorkingLine[] {
  const rated = lines.map((line) => {
    const own = line.changes.filter(({ owner }) => isPlayer(owner, player.id));
    return {
      line,
      scores: own.some((change) => changesScore(change) && (differenceOf(change) ?? 0) > 0),
      gains: own.some(bringsSomethingNew),
      tieBreak: hash("sha256", `${at} ${line.line}`, "buffer").readUInt32BE(),
    };
  });
  rated.sort(
    (a, b) => Number(b.scores) - Number(a.scores) || Number(b.gains) - Number(a.gains) || a.tieBreak - b.tieBreak,
  );
  return rated.map(({ line }) => line);
}

function bringsSomethingNew({ before, after }: HoldingChange): boolean {
  return before?.kind === "bag" && after?.kind === "bag" && after.value.some((thing) => !before.value.includes(thing));
}
