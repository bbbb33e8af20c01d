import { oneOf } from "../../../text/patterns.ts";
import type { Side, TableChange } from "../instruction.ts";
import { bareName, headingsOf, type RuleTable, stopsOf } from "../table-names.ts";

// The ways of wording a change to a table. Its own names need no quotation marks, since the table says where they end.

const RAISE = "(?:rais|increas)(?:e|ing)";
const LOWER = "lower(?:ing)?|(?:reduc|decreas)(?:e|ing)";
export const CHANGE = oneOf("(?:chang|updat)(?:e|ing)|set(?:ting)?|amend(?:ing)?", RAISE, LOWER);
export const ADD = "(?:add|insert|append)(?:ing)?";
export const REMOVE = "(?:(?:remov|delet|strik)(?:e|ing)|drop(?:ping)?)";
export const RENAME = "(?:renam(?:e|ing))";
export const EXTEND = "(?:extend(?:ing)?)";

const QUOTED = '"[^"|]{1,400}"';
/** The patterns are made afresh for each table, and Unicode's classes of letters are slow to compile. */
const OTHER_LETTERS = "\u00c0-\u1fff\u3040-\ud7ff";
const CAPITALISED = String.raw`(?:[-+]?\d+|[A-Z${OTHER_LETTERS}][\w${OTHER_LETTERS}'-]*|St\.)`;
const LINK = "(?:of|on|upon|&)";
/** Without quotation marks, a new name is a few words with capitals. */
const NEW_NAME = oneOf(QUOTED, `${CAPITALISED}(?: (?:${LINK} )?${CAPITALISED}){0,5}`);
const VALUE = oneOf(QUOTED, "yes|no", `${CAPITALISED}(?:,? (?:(?:${LINK}|or) )?${CAPITALISED}){0,12}?`);
/** In a list, a comma ends the value. */
const LISTED_VALUE = oneOf("yes|no", NEW_NAME);
const AND = "(?:,? and |, )";
const ARTICLE = "(?:(?:[Tt]he|an?|its) )?";
const A_NEW = "(?:an?|the|another) (?:new )?";
const CALLED = "(?:called|named|headed|titled)";
const ROW = "(?:rows?|entry|entries|items?|[Ll]ines?)";
const STOP = "(?:stops?|stations?)";

const listOf = (item: string): string => `${item}(?:, ${item}){0,200}(?:,? and ${item})?`;

type Parts = Partial<Record<string, string>>;
type Form = readonly [source: string, read: (parts: Parts) => TableChange[]];

/** What a clause does to the table. Null if it is none of the forms, or its names are not the table's own. */
export type ClauseReader = (clause: string) => TableChange[] | null;

/** For the clauses of one sentence. `saysTable` is whether that speaks of a table or a map, and not only of a rule. */
export function clauseReader(sentence: string, table: RuleTable, saysTable: boolean): ClauseReader {
  const forms = formsFor(sentence, table, saysTable).map(([source, read]) => ({
    pattern: new RegExp(`^${source}$`),
    read,
  }));
  return (clause) => {
    const form = forms.find(({ pattern }) => pattern.test(clause));
    return form?.read(form.pattern.exec(clause)?.groups ?? {}) ?? null;
  };
}

/** A pattern for those of the names that the sentence holds, in any capitals. */
function anyOfNames(names: string[], sentence: string): string {
  const lower = sentence.toLowerCase();
  const written = [...new Set(names.map((name) => bareName(name).replaceAll("’", "'").toLowerCase()))]
    .filter((name) => name && lower.includes(name))
    .sort((a, b) => b.length - a.length);
  const anyCase = (letter: string): string => `[${(letter + letter.toUpperCase()).replace(/[-[\\\]^]/g, "\\$&")}]`;
  const patterns = written.map((name) => [...name].map(anyCase).join(""));
  return `(?:["[]?${oneOf(...patterns, "(?!)")}(?![\\w${OTHER_LETTERS}])["\\]]?)`;
}

function formsFor(sentence: string, table: RuleTable, saysTable: boolean): Form[] {
  const [headings, body] = [headingsOf(table), table.rows.slice(1)];
  const anyOf = (names: string[]): string => anyOfNames(names, sentence);
  const known = anyOf(body.flatMap((line) => stopsOf(table, line)));
  const names: Names = {
    heading: anyOf(headings),
    kind: anyOf(headings.slice(0, 1)),
    row: anyOf(body.map(({ cells }) => cells[0]?.text ?? "")),
    // No stop may match both ways, or a long list that fails would be tried in every combination.
    stop: oneOf(known, String.raw`(?!${known}(?! (?:${LINK} )?${CAPITALISED}|['-]\w))${NEW_NAME}`),
    saysTable,
    isMap: saysTable || /^(?:line|route)s?$/i.test(headings[0] ?? ""),
  };
  return [...cellForms(names), ...stopForms(names), ...columnForms(names), ...rowForms(names)];
}

/** The sources of patterns for a table's names. `kind` is its first heading, which says what its rows are. */
interface Names extends Record<"heading" | "row" | "stop" | "kind", string> {
  saysTable: boolean;
  isMap: boolean;
}

/** The items of a list whose items match the pattern, each as the pattern's groups. */
function itemsOf(list: string | undefined, item: string): string[][] {
  const pattern = new RegExp(`(?:^|${AND})${item}(?=${AND}|$)`, "g");
  return [...(list ?? "").matchAll(pattern)].map(([, ...groups]) => groups.map((group) => unquoted(group)));
}

/** They keep their quotation marks, which show that "Harrow" and "Wealdstone" are two stops. */
function stopsIn(list: string | undefined, stop: string): string[] {
  return list?.match(new RegExp(`(?<=^|${AND})${stop}(?=${AND}|$)`, "g")) ?? [];
}

function namesIn(list: string | undefined, name: string): string[] {
  return itemsOf(list, `${ARTICLE}(${name})`).flat();
}

function unquoted(written = ""): string {
  return written.replace(/^"(.*)"$/, "$1");
}

function cellForms({ heading, row }: Names): Form[] {
  const column = `${ARTICLE}(?<heading>${heading})`;
  const rows = `(?<rows>${listOf(ARTICLE + row)})`;
  const becomes = String.raw`(?:(?: from (?<was>${VALUE}))?,? to (?<value>${VALUE})|(?<=^${oneOf(RAISE, LOWER)} .*) by (?<by>\d{1,9}))`;
  const read = ({ verb = "", rows, heading, was, value, by }: Parts): TableChange[] =>
    namesIn(rows, row).map((name) => ({
      does: "set-cell",
      name,
      heading: heading === undefined ? null : unquoted(heading),
      value: by ? Number(by) * (new RegExp(LOWER).test(verb) ? -1 : 1) : unquoted(value),
      was: was === undefined ? null : unquoted(was),
    }));
  const verb = `(?<verb>${CHANGE})`;
  return [
    [`${verb} ${column} (?:of|for|in) ${rows}(?: ${ROW})?${becomes}`, read],
    [`${verb} ${rows}'s ${column}${becomes}`, read],
    [`(?:in|for) ${rows}(?: ${ROW})?,? ${verb} ${column}${becomes}`, read],
    [`${RENAME} (?:the ${ROW} (?:for )?)?${rows}(?: ${ROW})? (?:to|as) (?<value>${NEW_NAME})(?: [Ll]ine)?`, read],
  ];
}

function rowForms({ heading, row, stop, kind, saysTable, isMap }: Names): Form[] {
  const [announced, fresh] = [`${A_NEW}(?:${ROW}|${kind})(?: for| ${CALLED}|,|:)?`, `${ARTICLE}(?<name>${NEW_NAME})`];
  const fact = `${ARTICLE}(?:corresponding )?(${heading})(?: of|:| =)? (${LISTED_VALUE})`;
  const beside = `(?:,? (?<side>after|below|before|above) ${ARTICLE}(?<beside>${row})(?: ${ROW})?)?`;
  const add = ({ name, facts, stops, side, beside }: Parts): TableChange[] => [
    {
      does: "add-row",
      name: unquoted(name),
      cells: itemsOf(facts, fact),
      stops: stops?.includes(">") ? [stops.replaceAll('"', "")] : stopsIn(stops, stop),
      side: side === "before" || side === "above" ? "before" : "after",
      beside: beside === undefined ? null : unquoted(beside),
    },
  ];
  const remove = ({ rows }: Parts): TableChange[] => namesIn(rows, row).map((name) => ({ does: "remove-row", name }));
  const way = `(?<stops>${listOf(stop)}|${stop}(?: ?<?--?> ?${stop}){1,200})`;
  const serves = `(?::|,? (?:with (?:the )?${STOP}:?|serving|calling at|(?:running )?through))`;
  const rows = `(?<rows>${listOf(ARTICLE + row)})`;
  return [
    [
      `${ADD} (?:${announced} )?${fresh}${beside},? (?:with|at|having|and) (?<facts>${fact}(?:${AND}${fact}){0,20})`,
      add,
    ],
    ...(isMap
      ? ([
          [`${ADD} ${A_NEW}[Ll]ine(?: ${CALLED}|,)? ${fresh}(?: [Ll]ine)?${serves} ${way}`, add],
          [`${ADD} ${A_NEW}(?<name>${NEW_NAME}?) [Ll]ine${serves} ${way}`, add],
        ] as const)
      : []),
    [`${REMOVE} the ${ROW} (?:for|${CALLED}) ${rows}`, remove],
    [`${REMOVE} ${rows}(?: ${ROW})${saysTable ? "?" : ""}`, remove],
  ];
}

function columnForms({ heading, row }: Names): Form[] {
  const given = oneOf(`${ARTICLE}(${row})(?::| =)? (${LISTED_VALUE})`, `(${LISTED_VALUE}) for ${ARTICLE}(${row})`);
  const others = `(?<others>${LISTED_VALUE}) (?:for|in) (?:(?:each|every)(?: other)? \\w+|all(?: the)?(?: other)?(?: \\w+)?|the (?:rest|others))`;
  const values = `(?:(?::|,? with(?: the values?:?)?) (?<given>${listOf(given)})?(?:${AND}?${others})?)?`;
  const add = ({ heading, given: list, others }: Parts): TableChange[] => {
    const cells = itemsOf(list, given).map(([name, value, valueFirst = "", nameLast = ""]) =>
      name ? [name, value ?? ""] : [nameLast, valueFirst],
    );
    return [{ does: "add-column", heading: unquoted(heading), cells, others: unquoted(others) }];
  };
  const known = [`${ARTICLE}(?<heading>${heading}) column`, `the column (?:${CALLED} |for )?(?<heading>${heading})`];
  return [
    [`${ADD} ${A_NEW}column(?: ${CALLED}| for|,)? (?<heading>${NEW_NAME})${values}`, add],
    [`${ADD} ${A_NEW}(?<heading>${NEW_NAME}) column${values}`, add],
    ...known.flatMap((column): Form[] => [
      [`${REMOVE} ${column}`, ({ heading }) => [{ does: "remove-column", heading: unquoted(heading) }]],
      [
        `${RENAME} ${column} (?:to|as) (?<to>${NEW_NAME})`,
        ({ heading, to }) => [{ does: "rename-column", heading: unquoted(heading), to: unquoted(to) }],
      ],
    ]),
  ];
}

function stopForms({ row, stop, saysTable }: Names): Form[] {
  const line = `(?:the )?(?<line>${row})(?: [Ll]ine)?`;
  const stops = `(?:(?:an?|the) (?:new )?${STOP}(?: ${CALLED}| at|,)? )?(?<stops>${listOf(stop)})`;
  const where = oneOf(
    `between (?<left>${stop}) and (?<right>${stop})`,
    `(?<side>after|before) (?<beside>${stop})`,
    "at (?:its|the) (?<edge>end|start|beginning)",
  );
  const add = ({ line, stops, left, right, side, beside, edge, from }: Parts): TableChange[] => [
    {
      does: "add-stops",
      name: unquoted(line),
      stops: stopsIn(stops, stop),
      side: sideOfStops({ left, from, side, edge }),
      beside: [left, right, beside, from].flatMap((name) => (name ? [unquoted(name)] : [])),
    },
  ];
  const remove = ({ line, stops }: Parts): TableChange[] =>
    namesIn(stops, stop).map((name) => ({ does: "remove-stop", name: line ? unquoted(line) : null, stop: name }));
  return [
    [`${ADD} ${stops},? (?:to|on|into) ${line}(?:,? ${where})?`, add],
    [`${ADD} ${stops},? ${where} (?:on|of|in) ${line}`, add],
    [`${ADD} ${stops} to the (?<edge>end|start|beginning) of ${line}`, add],
    [`(?:on|to) ${line},? ${ADD} ${stops}(?:,? ${where})?`, add],
    [`${EXTEND} ${line}(?: (?:from|beyond|past) (?<from>${stop}))? to ${stops}`, add],
    [`${REMOVE} ${stops} from ${line}`, remove],
    [`${REMOVE} (?:the ${STOP} )${saysTable ? "?" : ""}(?<stops>${listOf(`(?!${row})${stop}`)})`, remove],
  ];
}

function sideOfStops({ left, from, side, edge }: Parts): Side | "between" | "beyond" {
  if (left) return "between";
  if (from) return "beyond";
  if (side === "before" || side === "after") return side;
  if (!edge) return "somewhere";
  return edge === "end" ? "end" : "start";
}
