import { readFileSync } from "node:fs";
import { allPlayers } from "../../game/people.ts";
import { VERBS } from "../../moves/registry.ts";
import { mapPage, mapPaths } from "../../reports/maps/map-pages.ts";
import { editorPage } from "../../reports/pages/editor-page.ts";
import { guidePage } from "../../reports/pages/guide-page.ts";
import { allHistoryParts, historyPage, openHoldings } from "../../reports/pages/history-pages.ts";
import { holdingPage, statePage, thingsPage, thingsPaths } from "../../reports/pages/holding-pages.ts";
import { holdingPath } from "../../reports/pages/holding-paths.ts";
import { actsPage, actsPaths, ledgerPage, roundLedgerParts } from "../../reports/pages/ledger-pages.ts";
import { type ListPart, numbersFrom } from "../../reports/pages/list-parts.ts";
import type { Page } from "../../reports/pages/page.ts";
import { authorParts, ledgerParts, playerPage, scoresPage } from "../../reports/pages/player-pages.ts";
import { pointPage, rulingsPage, rulingsParts } from "../../reports/pages/point-pages.ts";
import { proposalPage } from "../../reports/pages/proposal-page.ts";
import { questionParts, questionsPage } from "../../reports/pages/question-pages.ts";
import { renderPage } from "../../reports/pages/render-page.ts";
import { frontPage, recordPage, recordParts, roundPage } from "../../reports/pages/round-pages.ts";
import { rulePage, ruleParts, statutePage } from "../../reports/pages/rule-pages.ts";
import { searchFile, searchFiles, searchPage } from "../../reports/pages/search-page.ts";
import { TEMPLATES } from "../../reports/wording/templates.ts";
import type { PublicRecord } from "../../views/public-record.ts";

export const FRONT = "index.html";
export const FOLDERS = [
  "rules",
  "proposals",
  "rounds",
  "players",
  "points",
  "search",
  "holdings",
  "things",
  "history",
  "ledger",
  "acts",
] as const;

const ASSETS = ["style.css", "editor.css", "search.js", "editor.js", "icon.svg"];
/** The build makes it, from src/web/editor/. */
const EDITOR_SCRIPT = new URL("../../../dist/editor.js", import.meta.url);
const NUMBERED = /^(?<folder>[a-z]+)\/(?<number>0|[1-9]\d{0,14})(?<part>-[a-z\d-]+)?\.html$/;

const SINGLE = new Map<string, (record: PublicRecord) => Page>([
  [FRONT, frontPage],
  ["statute.html", (record) => statutePage(record, false)],
  ["statute-with-repealed.html", (record) => statutePage(record, true)],
  ["state.html", statePage],
  ["scores.html", scoresPage],
  ["how-to-play.html", (record) => guidePage(record, VERBS)],
  ["search.html", searchPage],
  ["propose.html", editorPage],
]);

/** The pages that a ballot or an action can change, and the stylesheet, which a host is likeliest to have edited. */
export function livePaths(record: PublicRecord): string[] {
  const { game } = record;
  // The page before a list's newest is here too, so that these paths differ whenever the list gains a page.
  const newest = (parts: readonly ListPart[]): string[] => parts.slice(-2).map(({ path }) => path);
  return [
    ...Object.keys(game.proposals).map((number) => `proposals/${number}.html`),
    ...actsPaths(record).slice(-1),
    ...newest(questionParts(record)),
    ...newest(roundLedgerParts(record, game.stage.round)),
    ...allHistoryParts(record).flatMap(newest),
    ...openHoldings(record).map(({ key }) => holdingPath(key)),
    ...thingsPaths(record),
    ...mapPaths(record),
    ...allPlayers(game).flatMap(({ id }) => newest(ledgerParts(record, id))),
    `rounds/${game.stage.round}.html`,
    ...["scores.html", "state.html", "propose.html", "how-to-play.html", "style.css", FRONT],
  ];
}

/** The path of every file of the site. A list comes after what it links to, and the front page last of all. */
export function allPaths(record: PublicRecord): string[] {
  const { game, index, startRound } = record;
  const paths = (parts: readonly ListPart[]): string[] => parts.map(({ path }) => path);
  const all = [
    ...ASSETS,
    ...index.published().map((number) => `proposals/${number}.html`),
    ...numbersFrom(1, game.next.rule - 1).flatMap((id) => paths(ruleParts(record, id))),
    ...numbersFrom(1, game.next.point - 1).map((number) => `points/${number}.html`),
    ...actsPaths(record),
    ...numbersFrom(startRound, game.stage.round).flatMap((round) => paths(roundLedgerParts(record, round))),
    ...allHistoryParts(record).flatMap(paths),
    ...openHoldings(record).map(({ key }) => holdingPath(key)),
    ...thingsPaths(record),
    ...mapPaths(record),
    ...allPlayers(game).flatMap(({ id }) =>
      paths([...ledgerParts(record, id), ...authorParts(id, record.proposalsKnownBy(id))]),
    ),
    ...numbersFrom(startRound, game.stage.round).map((round) => `rounds/${round}.html`),
    ...paths([...recordParts(record), ...rulingsParts(record), ...questionParts(record)]),
    ...searchFiles(record),
    ...[...SINGLE.keys()].reverse(),
  ];
  // A player's own page is the newest part of both of their lists.
  return [...new Set(all)];
}

/** The contents of the file at `path`, or null where the site has none. */
export function renderFile(record: PublicRecord, path: string, mailboxes: string | null = null): string | null {
  if (ASSETS.includes(path))
    return readFileSync(path === "editor.js" ? EDITOR_SCRIPT : `${TEMPLATES}site/${path}`, "utf8");
  if (path.startsWith("search/")) return searchFile(record, path);
  const page = pageAt(record, path);
  return page && renderPage(record, page, path, mailboxes);
}

function pageAt(record: PublicRecord, path: string): Page | null {
  if (mapPaths(record).includes(path)) return mapPage(record);
  if (path.startsWith("holdings/")) return holdingPage(record, path);
  if (path.startsWith("things/")) return thingsPage(record, path);
  if (path.startsWith("history/")) return historyPage(record, path);
  const { folder, number: digits, part } = NUMBERED.exec(path)?.groups ?? {};
  const number = Number(digits);
  const among = (
    parts: readonly ListPart[],
    page: (record: PublicRecord, part: ListPart) => Page | null,
  ): Page | null => {
    const found = parts.find((one) => one.path === path);
    return found ? page(record, found) : null;
  };
  switch (folder) {
    case undefined:
      return (
        SINGLE.get(path)?.(record) ??
        among(recordParts(record), recordPage) ??
        among(rulingsParts(record), rulingsPage) ??
        among(questionParts(record), questionsPage)
      );
    case "players":
      return record.game.players[number] ? playerPage(record, number, path) : null;
    case "rules":
      return among(ruleParts(record, number), (_, share) => rulePage(record, number, share));
    case "ledger":
      return among(roundLedgerParts(record, number), (_, share) => ledgerPage(record, number, share));
    case "acts":
      return part ? null : actsPage(record, number);
    case "proposals":
      return part ? null : proposalPage(record, number);
    case "rounds":
      return part ? null : roundPage(record, number);
    case "points":
      return part ? null : pointPage(record, number);
    default:
      return null;
  }
}
