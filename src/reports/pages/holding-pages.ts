import { declaredBy, holdingsOf, ownersOf } from "../../game/holdings/current.ts";
import { scoreOf } from "../../game/holdings/score.ts";
import { currentPlayers } from "../../game/people.ts";
import type { Holding, ThingKind } from "../../rules/marks/holding.ts";
import { type Owner, playerOwner, THE_GAME, thingOwner } from "../../rules/marks/owner.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { sayHeldIn, sayOwner } from "../holdings/held-words.ts";
import { say } from "../wording/templates.ts";
import { chartView, MOST_LINES } from "./chart-view.ts";
import { EVERY_THING, latestChanges, openHoldings } from "./history-pages.ts";
import { holdingPath, kindPath } from "./holding-paths.ts";
import { latestActs } from "./ledger-pages.ts";
import type { Page } from "./page.ts";
import type { HoldingLink, PlayersHolding } from "./rows.ts";

const LATEST_ACTS = 10;
const THINGS_ON_A_PAGE = 500;

function sayValue(record: PublicRecord, holding: Holding, owner: Owner): string {
  return sayHeldIn(record.game, holdingsOf(record.game).read(holding, owner));
}

function heading(holding: Holding): HoldingLink {
  return { name: holding.name, link: holdingPath(holding.key), isNumber: holding.kind === "number" };
}

export function statePage(record: PublicRecord): Page {
  const { game } = record;
  const open = openHoldings(record);
  const columns = open.filter(({ owner }) => owner === "player");
  const view = {
    ofGame: open
      .filter(({ owner }) => owner === "game")
      .map((holding) => ({ ...heading(holding), value: sayValue(record, holding, THE_GAME) })),
    columns: columns.map(heading),
    players: currentPlayers(game).map(({ id, name, standing }) => {
      const values = columns.map((holding) => sayValue(record, holding, playerOwner(id)));
      return { id, name, standing, score: scoreOf(game, id), values };
    }),
    secrets: declaredBy(game.terms).holdings.flatMap(({ name, secret }) => (secret ? name : [])),
    kinds: declaredBy(game.terms).thingKinds.map((kind) => ({
      name: kind.name,
      link: kindPath(kind),
      count: holdingsOf(game).things(kind.key).length,
      holdings: [...kind.holdings.values()].map(({ name }) => name),
    })),
    acts: latestActs(record, LATEST_ACTS),
  };
  return { template: "state", title: say("page", "state"), view };
}

export function holdingPage(record: PublicRecord, path: string): Page | null {
  const holding = openHoldings(record).find(({ key }) => holdingPath(key) === path);
  if (!holding) return null;
  const { name, kind, rule, thingKind } = holding;
  const holdings = holdingsOf(record.game);
  const held = ownersOf(holding, currentPlayers(record.game), holdings).map((owner) => ({
    owner,
    now: holdings.read(holding, owner),
  }));
  if (kind === "number") held.sort((a, b) => Number(b.now.value) - Number(a.now.value));
  const shown = holding.owner === "game" ? [] : held.slice(0, thingKind ? THINGS_ON_A_PAGE : undefined);
  const ofThings = thingKind && holdings.declared.thingKind(thingKind);
  const charted = held.slice(0, MOST_LINES).map(({ owner }) => owner);
  const view = {
    ...{ name, rule },
    value: holding.owner === "game" ? sayValue(record, holding, THE_GAME) : null,
    kind: ofThings ? { name: ofThings.name, link: kindPath(ofThings) } : null,
    owners: shown.map(({ owner, now }) => ({
      name: sayOwner(record.game, owner),
      link: owner.is === "player" ? `players/${owner.id}.html#holdings` : null,
      value: sayHeldIn(record.game, now),
    })),
    more: ofThings ? held.length - shown.length : 0,
    chart: kind === "number" ? chartView(record, charted, holding) : null,
    latest: holding.owner === "player" ? null : latestChanges(record, holding, ofThings ? EVERY_THING : THE_GAME),
  };
  return { template: "holding", title: name, view };
}

/** The pages of each kind of thing. */
function thingsPages({ game }: PublicRecord): { kind: ThingKind; names: readonly string[]; paths: string[] }[] {
  const holdings = holdingsOf(game);
  return holdings.declared.thingKinds.map((kind) => {
    const names = holdings.things(kind.key);
    const length = Math.max(1, Math.ceil(names.length / THINGS_ON_A_PAGE));
    return { kind, names, paths: Array.from({ length }, (_, index) => kindPath(kind, index + 1)) };
  });
}

export function thingsPaths(record: PublicRecord): string[] {
  return thingsPages(record).flatMap(({ paths }) => paths);
}

export function thingsPage(record: PublicRecord, path: string): Page | null {
  const found = thingsPages(record).find(({ paths }) => paths.includes(path));
  if (!found) return null;
  const { kind, names, paths } = found;
  const [page, columns] = [paths.indexOf(path), [...kind.holdings.values()]];
  const view = {
    name: kind.name,
    rule: kind.rule,
    count: names.length,
    columns: columns.map((holding) => ({ ...heading(holding), ...(holding.fact && { link: null }) })),
    things: names.slice(page * THINGS_ON_A_PAGE, (page + 1) * THINGS_ON_A_PAGE).map((name) => ({
      name,
      values: columns.map((holding) => sayValue(record, holding, thingOwner(kind, name))),
    })),
    share: { earlier: paths[page - 1] ?? null, later: paths[page + 1] ?? null },
    made: latestChanges(record, kind.existence, EVERY_THING),
  };
  return { template: "things", title: say("page", "things", kind), view };
}

/** For a player's page. */
export function holdingsOfPlayer(record: PublicRecord, player: number): PlayersHolding[] {
  return openHoldings(record)
    .filter(({ owner }) => owner === "player")
    .map((holding) => {
      const latest = latestChanges(record, holding, playerOwner(player));
      const hasChanged = holding.kind === "number" && latest.lines.length > 1;
      const chart = hasChanged ? chartView(record, [playerOwner(player)], holding) : null;
      return { ...heading(holding), value: sayValue(record, holding, playerOwner(player)), chart, latest };
    });
}
