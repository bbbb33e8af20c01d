import { asNumber, asOptionalNumber, asWords, line, NUMBER, POINT, RULE } from "../grammar.ts";
import type { Query } from "../outcome.ts";
import { ask, defineVerb, type Verb } from "../verb.ts";

/** A query that is one word, or any line that fits `pattern`. */
function plainQuery(
  name: "help" | "status" | "scores" | "holdings" | "digest" | "terms" | "recipes",
  pattern: string = name,
): Verb {
  return query(name, pattern, {}, () => ({ kind: name }));
}

/** Its name is the first word of its usage. */
function query<Args extends object>(
  usage: string,
  pattern: string,
  args: Verb<Args>["args"],
  asked: (args: Args) => Query,
): Verb {
  const [name = usage] = usage.split(" ");
  const run: Verb<Args>["run"] = (read) => ask(asked(read));
  return defineVerb({ name, usage, who: "member", pattern: line(pattern), args, query: true, anyTime: true, run });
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
  {
    ...query("recipe NAME", RECIPE, { words: asWords }, ({ words }) => ({ kind: "recipe", words })),
    yieldsToActions: true,
  },
  {
    ...query("rules [as of week N]", RULES, { round: asOptionalNumber }, ({ round }) => ({ kind: "rules", round })),
    alsoAs: "markdown",
  },
  query("rule NUMBER", `rule ${RULE}`, { rule: asWords }, ({ rule }) => ({ kind: "rule", number: rule })),
  query("history NUMBER", `history(?: of)? ${RULE}`, { rule: asWords }, ({ rule }) => ({
    kind: "history",
    number: rule,
  })),
  query("proposal NUMBER", `(?:show )?proposal ${NUMBER}`, { number: asNumber }, ({ number }) => ({
    kind: "proposal",
    number,
  })),
  query("point NUMBER", `(?:show )?point (?:of order )?${POINT}`, { point: asNumber }, ({ point }) => ({
    kind: "point",
    number: point,
  })),
  query("search WORDS", "search:? (?:for )?(?<words>.{1,80})", { words: asWords }, ({ words }) => ({
    kind: "search",
    words,
  })),
];
