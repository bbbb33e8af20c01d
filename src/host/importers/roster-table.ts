// Finds a roster's header, its columns and its rows.
import { CsvError, type Options, parse } from "csv-parse/sync";
import { squash } from "../../rules/marks/find-marks.ts";
import { findHolding, type Holding } from "../../rules/marks/holding.ts";
import { UserError } from "../user-error.ts";
import { quotedStart, type Remark, type Remarks, refuseIfAny } from "./remark.ts";

/** The headings of each column, in lower case and letters only. The first is preferred where a file has several. */
const COLUMNS = {
  name: /^(?:name|players?|(?:player|full|display|nick|user)s?names?|names|nick|handle|member)$/,
  email: /^(?:email|(?:player|contact)?e?mails?(?:address(?:es)?)?|address(?:es)?)$/,
  score: /^(?:score|(?:total|current)?(?:scores?|points?|pts|kudos)|total)$/,
  standing: /^(?:standing|status|state|active)$/,
  first: /^(?:firstname|givenname|forename)$/,
  last: /^(?:lastname|familyname|surname)$/,
};
export type Column = keyof typeof COLUMNS;
/** These headings keep their usual meaning, even if the rules have a holding of the same name. */
const OWN_HEADING = /^(?:name|e-?mail|standing)$/i;

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_ABOVE_HEADER = 50;
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: "\n" };

interface Row {
  line: number;
  cells: string[];
}

interface Header extends Row {
  delimiter: string;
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

export function findHeader(lines: string[], path: string): Header {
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

/** The place of each column that the roster has, and of each holding that has a column. */
export function placeColumns(
  { line, cells }: Header,
  declared: readonly Holding[],
  remarks: Remarks,
): { places: Map<Column, number>; holdings: Map<Holding, number> } {
  const ofPlayers = declared.filter(({ owner }) => owner === "player");
  const named = cells.map((cell) => holdingHeaded(cell, ofPlayers));
  const problems: Remark[] = [];
  const refuseRivals = (one: string | undefined, other: string, what: string): unknown =>
    problems.push({ line, says: `Both "${one}" and "${other}" could be the ${what}. Call just one column "${what}".` });

  const places = new Map<Column, number>();
  for (const column of Object.keys(COLUMNS) as Column[]) {
    // The rules' own name for a holding wins over a heading that only resembles one of these.
    const fitting = cells.filter((cell, index) =>
      named[index] ? named[index].isScore && column === "score" : fits(column, cell),
    );
    const exact = fitting.filter((cell) => headingKey(cell) === column);
    const [chosen, rival] = exact.length > 0 ? exact : fitting;
    if (chosen) places.set(column, cells.indexOf(chosen));
    if (rival) refuseRivals(chosen, rival, column);
  }
  if (!places.has("score"))
    remarks.toCheck.push({ line, says: 'No column is called "score", so everyone starts with 0.' });

  const holdings = new Map<Holding, number>();
  for (const [index, cell] of cells.entries()) {
    const holding = named[index];
    if (holding && !holding.isScore) {
      const earlier = holdings.get(holding);
      if (earlier !== undefined) refuseRivals(cells[earlier], cell, holding.name);
      holdings.set(holding, index);
    } else if (cell && ![...places.values()].includes(index)) {
      const says = `The column ${quotedStart(cell)} is not used, since the rules give players no holding of that name.`;
      remarks.leftOut.push({ line, says });
    }
  }
  refuseIfAny(remarks, problems);
  return { places, holdings };
}

/** The holding that a column's heading names. This may be the score, if the heading is what the rules call it. */
function holdingHeaded(heading: string, holdings: readonly Holding[]): Holding | undefined {
  if (OWN_HEADING.test(heading)) return undefined;
  return findHolding(holdings, heading) ?? findHolding(holdings, heading.replace(/\(.*\)$/, ""));
}

export function readRows(lines: string[], header: Header, remarks: Remarks): Row[] {
  const rows: Row[] = [];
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
    refuseIfAny(remarks, [
      { line, says: "A quotation mark is left open, or closed too soon. Put a pair round the whole value, or none." },
    ]);
  }
  return rows;
}
