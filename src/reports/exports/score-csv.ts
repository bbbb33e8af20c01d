import { holdingsOf, printHeldIn } from "../../game/holdings/current.ts";
import { scoreOf } from "../../game/holdings/score.ts";
import { allPlayers, mainAddress } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { playerOwner } from "../../rules/marks/owner.ts";
import type { Held } from "../../rules/marks/values.ts";
import { withoutControls } from "../../text/controls.ts";

/** RFC 4180. An apostrophe keeps a spreadsheet from running a name as a formula. */
function cell(written: string): string {
  const text = withoutControls(written);
  const inert = /^[=+\-@\t\r\n]/.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** With a column for each of the players' holdings that is not secret, as a roster can bring them in. */
export function scoreCsv(game: Game): string {
  const holdings = holdingsOf(game);
  const columns = holdings.declared.heldBy("player").filter(({ secret }) => !secret);
  const heldCell = (held: Held): string | number =>
    held.kind === "number" ? held.value : cell(printHeldIn(game, held));
  const rows = allPlayers(game).map((player) => [
    cell(player.name),
    cell(mainAddress(player)),
    scoreOf(game, player.id),
    player.standing,
    ...columns.map((holding) => heldCell(holdings.read(holding, playerOwner(player.id)))),
  ]);
  const header = ["name", "email", "score", "standing", ...columns.map(({ name }) => cell(name))];
  return [header, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
