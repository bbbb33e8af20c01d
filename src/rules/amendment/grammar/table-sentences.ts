import { LIST_LABEL } from "../../../text/lists.ts";
import { nameKey } from "../../../text/names.ts";
import { oneOf } from "../../../text/patterns.ts";
import { sole } from "../../../text/sole.ts";
import type { Table } from "../../../text/tables.ts";
import { squash } from "../../marks/find-marks.ts";
import { giveUp } from "../doubt.ts";
import type { Action, TableChange } from "../instruction.ts";
import { findPassages } from "../passages.ts";
import type { Scanner } from "../structure/scanner.ts";
import { bareName, headingsOf, isAbout, type RuleTable, ruleTablesIn, sameName, stopsOf } from "../table-names.ts";
import { refersTo } from "../titles.ts";
import { NUMBER, RULE, RULE_WORD, WRAPPED_LINE } from "../words.ts";
import { describedEntries } from "./described-entries.ts";
import type { EditSentence, Focus } from "./focus.ts";
import { ADD, CHANGE, type ClauseReader, clauseReader, EXTEND, REMOVE, RENAME } from "./table-forms.ts";

const VERB = oneOf(CHANGE, ADD, REMOVE, RENAME, EXTEND);
const A_TABLE = String.raw`the (?:[\w&']+ ){0,3}(?:table|map|line|column|row)\b`;
export const TABLE_OPENING = oneOf(
  String.raw`${CHANGE} the [^.\n]{1,80} in ${RULE}`,
  String.raw`${VERB} (?:[^.\n]{1,80} (?:to|from|in|on|of) )?${A_TABLE}`,
);

const FULL_STOP = String.raw`(?<!\bSt)[.;](?=\s+[^\p{Ll}\s]|\s*$|\s+\w\))`;
const SHORT_LINE = String.raw`(?<=(?:^|\n)[^\n]{0,${WRAPPED_LINE - 1}}[\w"”])\n[ \t]*\p{Lu}`;
const NEW_ITEM = String.raw`\n[ \t]*(?:${LIST_LABEL} |(?:Add|Remove|Change|Set|Repeal|Amend|Replace|In) )`;
const NEW_LINE = String.raw`(?<![:\n])\n\n|${SHORT_LINE}|${NEW_ITEM}|\s*\ufffc|$`;
const SENTENCE = new RegExp(
  String.raw`(?<words>(?:["“][^"“”]{0,400}["”]|[^"“”\ufffc]){1,3000}?)(?:${FULL_STOP}|[,;]?(?=${NEW_LINE})|(?<=\.["”]))`,
  "uy",
);

const A_RULE = String.raw`(?:${RULE_WORD}(?<number>${NUMBER})(?: \((?<title>[^()]{1,100})\))?|the rule "(?<quoted>[^"]{1,100})")`;
const THE_TABLE = String.raw`the (?:(?<about>[\w']+(?: \w+)??) )??(?<table>table|map)(?: of (?!rule|the rule)(?<subject>\w+(?: \w+){0,2}(?= in )|\w+))?`;
const SOMEWHERE = String.raw`(?:${THE_TABLE}(?: (?:in|of) )?)?${A_RULE}?(?<=\S)(?<!\b(?:in|to|from|of|on|amend))`;
/** The phrase that says where may stand at the start of the sentence, within it or at its end. */
const WHERE = new RegExp(
  String.raw`(?:^amend |(?:^|,? )(?:in|to|from|of|on) )(?=\S)${SOMEWHERE}(?![\w'])(?:,? (?:by|to)(?= ${VERB} ))?`,
  "i",
);
const STARTS_AS_CHANGE = new RegExp(`^(?:(?:in|for|on|to) .{1,80} )?${VERB} `);
const BETWEEN_CLAUSES = /,? and (?:then |by )?|[,;] /g;
const SPEAKS_OF_TABLES = /\b(?:row|column|line|stop|station|entry)/i;
const MOST_CLAUSES = 40;

/** A sentence that changes a table by the names in it, such as `Change the Cost of Hat to 4`. It need name no rule. */
export function readTableSentence(scanner: Scanner, focus: Focus): EditSentence | null {
  const start = scanner.next;
  const written = takeSentence(scanner);
  const { number, title, quoted, table: tableWord, about, subject } = WHERE.exec(written)?.groups ?? {};
  const sentence = written
    .replace(WHERE, "")
    .replace(/^[,:]? ?\w/, (first) => first.slice(-1).toLowerCase())
    .trim();
  if (!STARTS_AS_CHANGE.test(sentence)) return null;

  const own = number || quoted ? { number: number ?? null, title: title ?? quoted ?? null } : null;
  const named = own ?? sole(focus.opened.rules) ?? null;
  const rules = scanner.rules.filter((rule) => !named || refersTo(named, rule));
  const saysTable = tableWord !== undefined || (!own && focus.opened.parts.at(-1)?.unit === "table");
  const mayBeMeant = (table: Table): boolean =>
    saysTable ||
    SPEAKS_OF_TABLES.test(sentence) ||
    table.rows.some(({ cells: [name] }) => isNamedIn(sentence, name?.text));
  const readings = rules.flatMap((rule) =>
    ruleTablesIn(rule.text)
      .filter(mayBeMeant)
      .flatMap((table) => {
        const changes = readClauses(sentence, clauseReader(sentence, table, saysTable));
        return changes?.every((change) => knowsStop(table, change)) ? [{ rule, table, changes }] : [];
      }),
  );
  const described = readings.filter(({ rule, table }) => isAbout(about ?? subject ?? tableWord ?? "", rule, table));
  // A description that fits no table is forgiven only where the rule is named.
  const [reading, another] = described.length > 0 || ((about ?? subject) && !named) ? described : readings;
  if (another) giveUp({ reason: "which-table", text: scanner.excerpt(start) });

  const rule = named ?? (reading && { number: reading.rule.number, title: null });
  if (!rule || !rules[0]) return null;
  const actions: Action[] =
    reading?.changes.map((change) => ({ verb: "edit-table", headings: headingsOf(reading.table), change })) ??
    describedEntries(sentence, rules[0], scanner, start);
  const instructions = actions.map((action) => ({ ...action, rule }));
  return actions.length > 0 ? { instructions, focus: { ...focus, last: { rules: [rule], edited: "part" } } } : null;
}

/** On one line, with straight quotation marks, and without a full stop that has slipped inside the last of them. */
function takeSentence(scanner: Scanner): string {
  return squash(scanner.take(SENTENCE)?.groups?.words ?? "")
    .replace(/[“”]/g, '"')
    .replaceAll("’", "'")
    .replace(/(?<="\S+(?: \S+){0,2})\."$/, '"');
}

function isNamedIn(sentence: string, name = ""): boolean {
  return findPassages(nameKey(sentence), nameKey(bareName(name)), "words").length > 0;
}

/** A stop can be removed only from a table that has it. */
function knowsStop(table: RuleTable, change: TableChange): boolean {
  return (
    change.does !== "remove-stop" ||
    table.rows.slice(1).some((row) => stopsOf(table, row).some((stop) => sameName(stop, change.stop)))
  );
}

/** Takes the longest clause that it can each time. A later clause may leave out the first words of the one before. */
function readClauses(sentence: string, read: ClauseReader): TableChange[] | null {
  const changes: TableChange[] = [];
  let [rest, leads] = [sentence, [""]];
  while (rest) {
    const breaks = [...rest.matchAll(BETWEEN_CLAUSES)].slice(0, MOST_CLAUSES).reverse();
    const cuts = [rest.length, ...breaks.map(({ index }) => index)];
    const clauses = cuts.flatMap((cut) => leads.map((lead) => ({ cut, words: lead + rest.slice(0, cut) })));
    const clause = clauses.find(({ words }) => read(words));
    if (!clause) return null;
    changes.push(...(read(clause.words) ?? []));
    rest = rest.slice(clause.cut + (breaks.find(({ index }) => index === clause.cut)?.[0].length ?? 0));
    const words = clause.words.split(" ", 4);
    leads = ["", ...words.map((_, count) => `${words.slice(0, count + 1).join(" ")} `)];
  }
  return changes;
}
