import { CsvError, type Options, parse } from "csv-parse/sync";
import { isAddress, isName } from "../../game/people.ts";
import { squash } from "../../rules/marks/find-marks.ts";
import type { Holding } from "../../rules/marks/holding.ts";
import { nameKey } from "../../text/names.ts";
import { type Entrant, PLAYER_NAME } from "../game-file/game-schema.ts";
import { UserError } from "../user-error.ts";
import { readDocument } from "./document.ts";
import { quotedStart, type Remark, type Remarks, refuseIfAny } from "./remark.ts";
import { heldProblems, holdingsByColumn } from "./roster-holdings.ts";

export interface Roster extends Remarks {
  players: Entrant[];
}

/** The headings of each column, in lower case and letters only. The first is preferred where a file has several. */
const COLUMNS = {
  name: /^(?:name|players?|(?:player|full|display|nick|user)s?names?|names|nick|handle|member)$/,
  email: /^(?:email|(?:player|contact)?e?mails?(?:address(?:es)?)?|address(?:es)?)$/,
  score: /^(?:score|(?:total|current)?(?:scores?|points?|pts|kudos)|total)$/,
  standing: /^(?:standing|status|state|active)$/,
  first: /^(?:firstname|givenname|forename)$/,
  last: /^(?:lastname|familyname|surname)$/,
};
type Column = keyof typeof COLUMNS;
type Row = Record<Column, string>;

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_ABOVE_HEADER = 50;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: "\n" };
/** As in "1 200". */
const GROUP_GAP = /(?<=\d)[ '’](?=\d{3}\b)/g;
/** An empty cell, or the line of dashes below the header of a table. */
const NO_VALUE = /^$|^:?-{3,}:?$/;
const GONE = /^(?:left|former|removed|resigned|quit|retired|deregistered)$/i;
const IDLE = /^(?:idle|inactive|on hold|no|n|false|0)$/i;
const ACTIVE = /^(?:active|playing|yes|y|true|1|)$/i;

/** A column that names one of the `declared` holdings fills it. */
export function readRoster(path: string, declared: readonly Holding[] = []): Roster {
  const { text, converted } = readDocument(path);
  const roster: Roster = { path, converted, players: [], leftOut: [], toCheck: [] };
  const problems: Remark[] = [];
  const lines = text.split("\n");
  const header = findHeader(lines, path);
  for (const [index, line] of lines.slice(0, header.line - 1).entries()) {
    if (!/[\p{L}\p{N}]/u.test(line) || /^"?sep=/i.test(line)) continue;
    roster.leftOut.push({ line: index + 1, says: `${quotedStart(line)} is above the header.` });
  }
  const { places, holdings } = placeColumns(header, declared, roster, problems);
  refuseIfAny(roster, problems);

  const seen = new Map<string, number>();
  const rows: { line: number; player: Entrant }[] = [];
  for (const { line, cells } of readRows(lines, header, roster)) {
    const filled = cells.filter((cell) => !NO_VALUE.test(cell));
    if (filled.length === 0 || cells.join() === header.cells.join()) continue;
    const row = Object.fromEntries(places.map(([column, place]) => [column, cells[place] ?? ""])) as Row;
    const name = row.name || `${row.first} ${row.last}`.trim();
    const isNote = filled.length === 1 || /^(?:(?:grand )?totals?|sum|average)\W*$/i.test(filled[0] ?? "");
    if (isNote && !filled.some((cell) => cell.includes("@"))) {
      roster.leftOut.push({ line, says: `${quotedStart(filled.join(" "))} has no address, so it is no player.` });
    } else if (GONE.test(row.standing)) roster.leftOut.push({ line, says: `${name} has left the game.` });
    else if (cells.slice(header.cells.length).some(Boolean)) {
      const fix = `Put quotation marks round a value that holds ${JSON.stringify(header.delimiter)}.`;
      problems.push({ line, says: `It has more values than the header has columns. ${fix}` });
    } else {
      const complain = (says: string): unknown => problems.push({ line, says });
      const player = readPlayer({ ...row, name }, complain);
      for (const key of name ? [nameKey(name), ...player.email] : []) {
        const repeated = player.email.includes(key) ? key : name;
        if (seen.has(key)) complain(`${repeated} is also on line ${seen.get(key)}. Each player needs their own.`);
        else seen.set(key, line);
      }
      for (const [{ name, kind }, place] of holdings) {
        const cell = cells[place];
        if (cell) player.holdings[name] = kind === "number" ? cell.replace(GROUP_GAP, "") : cell;
      }
      rows.push({ line, player });
      const scored = places.some(([column, place]) => column === "score" && place >= 0);
      if (scored && !row.score) roster.toCheck.push({ line, says: `${name} has no score, and starts with 0.` });
      if (!player.idle && !ACTIVE.test(row.standing)) {
        roster.toCheck.push({ line, says: `${name} is ${quotedStart(row.standing)}, which is read as active.` });
      }
    }
  }
  refuseIfAny(roster, [...problems, ...heldProblems(rows, declared)]);
  roster.players = rows.map(({ player }) => player);
  if (roster.players.length === 0) throw new UserError(`${path} has no players. Give each a row below the header.`);
  return roster;
}

interface RosterHeader {
  line: number;
  delimiter: string;
  cells: string[];
}

function headingKey(cell: string): string {
  return cell
    .slice(0, 100)
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\p{N}]/gu, "");
}

/** Also drops the apostrophe with which a spreadsheet keeps a value from being read as a formula or a number. */
function tidy(cell: string): string {
  return squash(cell.replace(/[\u200b\ufeff]/g, "")).replace(/^'(?=[=+\-@\d])/, "");
}

function findHeader(lines: string[], path: string): RosterHeader {
  let nearest = "It has no header";
  for (const [index, line] of lines.slice(0, LINES_ABOVE_HEADER).entries()) {
    for (const delimiter of DELIMITERS) {
      const [record = []] = parse(line, { ...LENIENT, delimiter, skip_records_with_error: true });
      const cells = record.map(tidy);
      const has = (column: Column): boolean => cells.some((cell) => !cell.includes("@") && fits(column, cell));
      const named = has("name") || has("first");
      if (named && has("email")) return { line: index + 1, delimiter, cells };
      if (named || has("email"))
        nearest = `Its header, on line ${index + 1}, has no ${named ? "email" : "name"} column`;
    }
  }
  throw new UserError(`${path} cannot be read as a roster. ${nearest}. Start it with the row: name,email,score`);
}

function fits(column: Column, cell: string): boolean {
  return COLUMNS[column].test(headingKey(cell));
}

/** Each column's place, or -1, and the place of each holding that has a column. */
function placeColumns(
  { line, cells }: RosterHeader,
  declared: readonly Holding[],
  roster: Roster,
  problems: Remark[],
): { places: [Column, number][]; holdings: Map<Holding, number> } {
  const named = holdingsByColumn(cells, declared);
  const refuseRivals = (one: string | undefined, other: string | undefined, what: string): unknown =>
    problems.push({ line, says: `Both "${one}" and "${other}" could be the ${what}. Call just one column "${what}".` });
  const places = (Object.keys(COLUMNS) as Column[]).map((column): [Column, number] => {
    // The rules' own name for a holding wins over a heading that only resembles one of these.
    const fitting = cells.filter((cell, index) =>
      named[index] ? named[index].isScore && column === "score" : fits(column, cell),
    );
    const exact = fitting.filter((cell) => headingKey(cell) === column);
    const [chosen, rival] = exact.length > 0 ? exact : fitting;
    if (rival) refuseRivals(chosen, rival, column);
    if (!chosen && column === "score") {
      roster.toCheck.push({ line, says: 'No column is called "score", so everyone starts with 0.' });
    }
    return [column, chosen ? cells.indexOf(chosen) : -1];
  });
  const holdings = new Map<Holding, number>();
  for (const [index, cell] of cells.entries()) {
    const holding = named[index];
    if (holding && !holding.isScore) {
      const earlier = holdings.get(holding);
      if (earlier !== undefined) refuseRivals(cells[earlier], cell, holding.name);
      holdings.set(holding, index);
    } else if (cell && !places.some(([, place]) => place === index)) {
      const says = `The column ${quotedStart(cell)} is not used, since the rules give players no holding of that name.`;
      roster.leftOut.push({ line, says });
    }
  }
  return { places, holdings };
}

function readRows(lines: string[], header: RosterHeader, roster: Roster): { line: number; cells: string[] }[] {
  const rows: { line: number; cells: string[] }[] = [];
  let line = header.line + 1;
  try {
    parse(lines.slice(header.line).join("\n"), {
      ...LENIENT,
      // Trimming would swallow an empty cell between tabs.
      trim: header.delimiter !== "\t",
      delimiter: header.delimiter,
      on_record: (record, { lines: last }) => {
        rows.push({ line, cells: record.map(tidy) });
        line = header.line + last + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuseIfAny(roster, [
      { line, says: "A quotation mark is left open, or closed too soon. Put a pair round the whole value, or none." },
    ]);
  }
  return rows;
}

const DIGITS = String.raw`\d{1,9}|\d{1,3}(?:[ '’]\d{3}){1,2}`;
// "12.00" is 12, but "12.000" could be twelve thousand.
const ZERO_FRACTION = "(?:[.,]00?)?";
const POINTS = new RegExp(`^(?:(?<minus>[-−–])|\\+)? ?(?<digits>${DIGITS})${ZERO_FRACTION}$`);

/** Reads one player, from a roster's row or from an answer to a question. */
export function readPlayer(
  row: Pick<Row, "name" | "email" | "score" | "standing">,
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
