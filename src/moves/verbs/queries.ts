import { asNumber, asOptionalNumber, asWords, line, NUMBER, POINT, RULE } from "../grammar.ts";
import type { PlainQuery, Query } from "../outcome.ts";
import { ask, type Verb } from "../verb.ts";

type ReadersOf<Kind> = Verb<Omit<Query & { kind: Kind }, "kind">>["args"];

/** The verb is named after its kind of query, and its arguments are that query's fields. */
function query<Kind extends Query["kind"]>(kind: Kind, usage: string, pattern: string, args: ReadersOf<Kind>): Verb {
  const run: Verb["run"] = (fields) => ask({ kind, ...fields } as Query);
  return { name: kind, usage, who: "member", pattern: line(pattern), args, query: true, anyTime: true, run };
}

/** A query with no fields, which is asked by its name alone, or by any line that fits `pattern`. */
function plainQuery(kind: PlainQuery["kind"], pattern: string = kind): Verb {
  return query(kind, kind, pattern, {});
}

const RECIPE = `recipe(?::| for)? ["“]?(?<words>[^"“”]{1,40})["”]?`;
const RULES = String.raw`rules(?:et)?(?:(?: as of| at| in)? (?:week|turn) (?<round>\d{1,9}))?`;

/** The commands that only ask for something. `reports/receipts/answers.ts` answers them. */
export const QUERY_VERBS: readonly Verb[] = [
  { ...plainQuery("help"), who: "anyone", isHelp: true },
  { ...plainQuery("status"), reportsHealth: true },
  { ...plainQuery("scores", "scores?"), alsoAs: "csv" },
  plainQuery("holdings"),
  plainQuery("digest", "digest|ballot"),
  plainQuery("terms"),
  { ...plainQuery("recipes", "recipes?"), yieldsToActions: true },
  { ...query("recipe", "recipe NAME", RECIPE, { words: asWords }), yieldsToActions: true },
  { ...query("rules", "rules [as of week N]", RULES, { round: asOptionalNumber }), alsoAs: "markdown" },
  query("rule", "rule NUMBER", `rule ${RULE}`, { number: asWords }),
  query("history", "history NUMBER", `history(?: of)? ${RULE}`, { number: asWords }),
  query("proposal", "proposal NUMBER", `(?:show )?proposal ${NUMBER}`, { number: asNumber }),
  query("point", "point NUMBER", `(?:show )?point (?:of order )?${POINT}`, { number: asNumber }),
  query("search", "search WORDS", "search:? (?:for )?(?<words>.{1,80})", { words: asWords }),
];
