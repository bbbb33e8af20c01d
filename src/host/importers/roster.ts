import { isAddress, isName } from "../../game/people.ts";
import { sayExpected } from "../../reports/holdings/held-words.ts";
import { readHeld } from "../../rules/marks/held.ts";
import { findHolding, type Holding } from "../../rules/marks/holding.ts";
import { nameKey } from "../../text/names.ts";
import { hasWords } from "../../text/words.ts";
import { type Entrant, PLAYER_NAME } from "../game-file/game-schema.ts";
import { playerFinder } from "../game-file/starting-holdings.ts";
import { UserError } from "../user-error.ts";
import { readDocument } from "./document.ts";
import { quotedStart, type Remark, type Remarks, refuseIfAny } from "./remark.ts";
import { type Column, findHeader, placeColumns, readRows } from "./roster-table.ts";

export interface Roster extends Remarks {
  players: Entrant[];
}

interface PlayerRow {
  line: number;
  player: Entrant;
}

/** As in "1 200". */
const GROUP_GAP = /(?<=\d)[ '’](?=\d{3}\b)/g;
/** An empty cell, or the line of dashes below the header of a table. */
const NO_VALUE = /^$|^:?-{3,}:?$/;
const TOTAL = /^(?:(?:grand )?totals?|sum|average)\W*$/i;
const GONE = /^(?:left|former|removed|resigned|quit|retired|deregistered)$/i;
const IDLE = /^(?:idle|inactive|on hold|no|n|false|0)$/i;
const ACTIVE = /^(?:active|playing|yes|y|true|1|)$/i;

/** A column that names one of the `declared` holdings fills it. */
export function readRoster(path: string, declared: readonly Holding[] = []): Roster {
  const { text, converted } = readDocument(path);
  const roster: Remarks = { path, converted, leftOut: [], toCheck: [] };
  const lines = text.split("\n");
  const header = findHeader(lines, path);
  for (const [index, line] of lines.slice(0, header.line - 1).entries()) {
    if (!hasWords(line) || /^"?sep=/i.test(line)) continue;
    roster.leftOut.push({ line: index + 1, says: `${quotedStart(line)} is above the header.` });
  }
  const { places, holdings } = placeColumns(header, declared, roster);

  const problems: Remark[] = [];
  const rows: PlayerRow[] = [];
  for (const { line, cells } of readRows(lines, header, roster)) {
    const filled = cells.filter((cell) => !NO_VALUE.test(cell));
    if (filled.length === 0 || cells.join() === header.cells.join()) continue;
    const cell = (column: Column): string => cells[places.get(column) ?? -1] ?? "";
    const name = cell("name") || `${cell("first")} ${cell("last")}`.trim();
    const [email, score, standing] = [cell("email"), cell("score"), cell("standing")];
    const isNote = (filled.length === 1 || TOTAL.test(filled[0] ?? "")) && !filled.join().includes("@");
    if (isNote)
      roster.leftOut.push({ line, says: `${quotedStart(filled.join(" "))} has no address, so it is no player.` });
    else if (GONE.test(standing)) roster.leftOut.push({ line, says: `${name} has left the game.` });
    else if (cells.slice(header.cells.length).some(Boolean)) {
      const fix = `Put quotation marks round a value that holds ${JSON.stringify(header.delimiter)}.`;
      problems.push({ line, says: `It has more values than the header has columns. ${fix}` });
    } else {
      const player = readPlayer({ name, email, score, standing }, (says) => problems.push({ line, says }));
      rows.push({ line, player: { ...player, holdings: heldIn(cells, holdings) } });
      if (places.has("score") && !score)
        roster.toCheck.push({ line, says: `${name} has no score, and starts with 0.` });
      if (!player.idle && !ACTIVE.test(standing)) {
        roster.toCheck.push({ line, says: `${name} is ${quotedStart(standing)}, which is read as active.` });
      }
    }
  }
  refuseIfAny(roster, [...problems, ...repeats(rows), ...heldProblems(rows, declared)]);
  if (rows.length === 0) throw new UserError(`${path} has no players. Give each a row below the header.`);
  return { ...roster, players: rows.map(({ player }) => player) };
}

function heldIn(cells: readonly string[], places: ReadonlyMap<Holding, number>): Entrant["holdings"] {
  const held: Entrant["holdings"] = {};
  for (const [{ name, kind }, place] of places) {
    const cell = cells[place];
    if (cell) held[name] = kind === "number" ? cell.replace(GROUP_GAP, "") : cell;
  }
  return held;
}

function repeats(rows: readonly PlayerRow[]): Remark[] {
  const firstLines = new Map<string, number>();
  return rows.flatMap(({ line, player: { name, email } }) =>
    (name ? [name, ...email] : []).flatMap((written) => {
      const key = written === name ? nameKey(name) : written;
      const first = firstLines.get(key);
      firstLines.set(key, first ?? line);
      return first ? { line, says: `${written} is also on line ${first}. Each player needs their own.` } : [];
    }),
  );
}

/** It needs all the rows, since a cell may name the player of a later one. */
function heldProblems(rows: readonly PlayerRow[], declared: readonly Holding[]): Remark[] {
  const findPlayer = playerFinder(rows.map(({ player }) => player));
  return rows.flatMap(({ line, player }) =>
    Object.entries(player.holdings).flatMap(([name, text]) => {
      const holding = findHolding(declared, name);
      // Where the comma or the point marks decimals depends on the spreadsheet's country.
      const isAmbiguous = holding?.kind === "number" && /[.,]\d{3}/.test(text);
      if (!holding || (!isAmbiguous && readHeld(holding, text, findPlayer) !== null)) return [];
      const expected = sayExpected(holding) + (isAmbiguous ? ", with no , or . for thousands" : "");
      return { line, says: `${holding.name} is ${quotedStart(text)}, but must be ${expected}.` };
    }),
  );
}

const DIGITS = String.raw`\d{1,9}|\d{1,3}(?:[ '’]\d{3}){1,2}`;
// "12.00" is 12, but "12.000" could be twelve thousand.
const ZERO_FRACTION = "(?:[.,]00?)?";
const POINTS = new RegExp(`^(?:(?<minus>[-−–])|\\+)? ?(?<digits>${DIGITS})${ZERO_FRACTION}$`);

/** Reads one player, from a roster's row or from an answer to a question. */
export function readPlayer(
  row: Record<"name" | "email" | "score" | "standing", string>,
  complain: (says: string) => unknown,
): Entrant {
  const { name } = row;
  if (!isName(name)) complain(`The name is ${name ? quotedStart(name) : "missing"}, but must be ${PLAYER_NAME}.`);
  const written = row.email.includes("<") ? (row.email.match(/(?<=<)[^<>]+/g) ?? []) : row.email.split(/[\s,;]+/);
  const email = [...new Set(written.filter(Boolean).map((one) => one.toLowerCase().replace(/^mailto:/, "")))];
  if (email.length === 0 || !email.every(isAddress)) {
    complain(`The address is ${row.email ? quotedStart(row.email) : "missing"}, but must be like ada@example.org.`);
  }
  const { minus, digits } = POINTS.exec(row.score || "0")?.groups ?? {};
  if (!digits) complain(`The score is ${quotedStart(row.score)}, but must be a whole number, such as 1200 or -3.`);
  const size = Number(digits?.replace(/\D/g, "") ?? 0);
  return { name, email, score: minus ? 0 - size : size, idle: IDLE.test(row.standing), holdings: {} };
}
