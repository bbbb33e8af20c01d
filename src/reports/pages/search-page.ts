import { squash } from "../../rules/marks/find-marks.ts";
import { inOrder } from "../../rules/rule.ts";
import { withoutControls } from "../../text/controls.ts";
import { groupBy } from "../../text/group-by.ts";
import { withoutBorders } from "../../text/tables.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { pointView } from "../lawmaking/rule-views.ts";
import { sayRound } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { docketRow } from "./docket.ts";
import { numbersFrom } from "./list-parts.ts";
import type { Page } from "./page.ts";
import { withMasksShown } from "./render-page.ts";

/** What `search.js` can find. */
interface Findable {
  kind: "section" | "rule" | "proposal" | "point";
  path: string;
  number: string;
  title: string;
  /** A few words that are shown under the title, and searched too. */
  about: string;
  text: string;
  formerNumbers?: string[];
  repealed?: boolean;
}

/** A file has a fixed range of numbers, so a new proposal changes only the last. */
const NUMBERS_IN_A_FILE = 100;
const SEARCH_FILE = /^search\/(?<kind>proposals|points)-(?<range>0|[1-9]\d{0,14})\.js$/;

const RULES_FILE = "search/rules.js";

function searchFileOf(kind: "proposals" | "points", number: number): string {
  return `search/${kind}-${Math.floor(number / NUMBERS_IN_A_FILE)}.js`;
}

/** In the order in which they are loaded: the rules, and then the newest first. */
export function searchFiles({ game, index }: PublicRecord): string[] {
  const filesOf = (kind: "proposals" | "points", first: number, last: number | null): string[] => {
    if (last === null || last < first) return [];
    const count = Math.floor(last / NUMBERS_IN_A_FILE) - Math.floor(first / NUMBERS_IN_A_FILE) + 1;
    return Array.from({ length: count }, (_, back) => searchFileOf(kind, last - back * NUMBERS_IN_A_FILE));
  };
  return [
    RULES_FILE,
    ...filesOf("points", 1, game.next.point - 1),
    ...filesOf("proposals", game.firstProposal, index.publishedBefore(game.next.proposal)),
  ];
}

export function searchPage(record: PublicRecord): Page {
  const view = { files: searchFiles(record), firstRound: record.startRound + 1 };
  return { template: "search", title: say("page", "search"), view };
}

/** It is a script and not JSON, since a page that is opened from disk can load nothing else. */
export function searchFile(record: PublicRecord, path: string): string | null {
  if (!searchFiles(record).includes(path)) return null;
  const { kind, range } = SEARCH_FILE.exec(path)?.groups ?? {};
  const first = Number(range) * NUMBERS_IN_A_FILE;
  const found = kind
    ? (kind === "points" ? points : proposals)(record, numbersFrom(first, first + NUMBERS_IN_A_FILE - 1))
    : [...sections(record), ...rules(record)];
  const lines = found.map((one) =>
    JSON.stringify({ ...one, text: squash(withoutBorders(one.text).replaceAll("|", " ")) }).replaceAll("<", "\\u003c"),
  );
  return withMasksShown(`addToSearch([\n${withoutControls(lines.join(",\n"))}\n]);\n`);
}

/** Those that the statute shows, which are those with a rule in force. */
function sections({ game }: PublicRecord): Findable[] {
  const rules = Object.values(game.rules);
  return inOrder(game.sections).flatMap(({ number, title }): Findable[] => {
    const hasRules = rules.some((rule) => `${rule.number}.`.startsWith(`${number}.`));
    const path = `statute.html#section-${number}`;
    return hasRules ? [{ kind: "section", path, number, title, about: "", text: "" }] : [];
  });
}

function rules({ game, history, index }: PublicRecord): Findable[] {
  const numbers = groupBy(index.numbersOfRules(), ({ rule }) => rule);
  return inOrder(history.latestVersions(game.stage.round)).map(({ rule, number, title, text, repealed }) => {
    const formerNumbers = numbers.get(rule)?.flatMap((former) => (former.number === number ? [] : former.number)) ?? [];
    const path = `rules/${rule}.html`;
    return { kind: "rule", path, number, title: title ?? "", about: "", text, formerNumbers, repealed };
  });
}

function proposals(record: PublicRecord, numbers: readonly number[]): Findable[] {
  return numbers.flatMap((number): Findable[] => {
    const proposal = record.history.proposal(number);
    if (!proposal) return [];
    const { title, outcome, round, author } = docketRow(record, proposal);
    const about = [outcome, sayRound(record, round), author].filter(Boolean).join(" · ");
    const [path, text] = [`proposals/${number}.html`, `${proposal.text} ${proposal.draft?.text ?? ""}`];
    return [{ kind: "proposal", path, number: String(number), title, about, text }];
  });
}

function points(record: PublicRecord, numbers: readonly number[]): Findable[] {
  return numbers.flatMap((number): Findable[] => {
    const point = record.history.point(number);
    if (!point) return [];
    const { caller, when, text, ruling } = pointView(record, point);
    const overruled = point.overruled.map((one) => `(${say("page", "overruled")}) ${one.text}`);
    const words = [text, ruling ?? "", ...overruled].join(" ");
    const [path, about] = [`points/${number}.html`, `${when} · ${caller}`];
    return [{ kind: "point", path, number: String(number), title: "", about, text: words }];
  });
}
