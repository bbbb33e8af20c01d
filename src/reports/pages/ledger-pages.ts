import { declaredBy } from "../../game/holdings/current.ts";
import { nameOf } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import type { Owner } from "../../rules/marks/owner.ts";
import type { Held } from "../../rules/marks/values.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { LedgerLine } from "../../views/visible-history.ts";
import { bagChange, sayAct } from "../holdings/act-sentences.ts";
import { sayHeldIn } from "../holdings/held-words.ts";
import { sayRound } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { kindPath } from "./holding-paths.ts";
import { type ListPart, numbersFrom, partsOf } from "./list-parts.ts";
import { existingRound, type Page } from "./page.ts";
import { passage, rulePath } from "./passage.ts";
import type { ActRow, CauseView, LedgerRow } from "./rows.ts";

const LINES_ON_A_PAGE = 200;
const ACTS_ON_A_PAGE = 100;

type Cause = Pick<LedgerLine, "why" | "rule" | "proposal" | "reason" | "act" | "round">;

export function causeView(record: PublicRecord, { why, rule, proposal, reason, act, round }: Cause): CauseView {
  const done = act === null ? undefined : record.history.actsFrom(act, 1)[0];
  const ruleAt = (rules: "start" | "end"): string | null => rule && rulePath(record, rule, { round, rules });
  return {
    why,
    rule,
    proposals: proposal === null ? [] : [proposal],
    ruleLink: why === "declared" ? ruleAt("end") : (ruleAt("start") ?? ruleAt("end")),
    reason: reason === null ? null : passage(record, reason, { round, rules: "start" }),
    act: done
      ? {
          link: `${actsPath(done.id)}#act-${done.id}`,
          words: done.kind === "action" ? `${nameOf(record.game, done.player)}: ${done.line}` : null,
        }
      : null,
  };
}

function ownerLink(game: Game, owner: Owner): LedgerRow["owner"] {
  if (owner.is === "game") return null;
  if (owner.is === "player") return { name: nameOf(game, owner.id), link: `players/${owner.id}.html` };
  const kind = declaredBy(game.terms).thingKind(owner.kind);
  return { name: owner.name, link: kind ? kindPath(kind) : null };
}

/** Newest first, for `templates/site/parts/ledger.eta`. */
export function lineViews(record: PublicRecord, lines: readonly LedgerLine[]): LedgerRow[] {
  const { game } = record;
  const shown = (held: Held | null): string | null => (held === null ? null : sayHeldIn(game, held));
  return lines.toReversed().map((line) => {
    const { owner, name, change, before, after, round } = line;
    return {
      ...{ name, change, round },
      owner: ownerLink(game, owner),
      before: shown(before),
      after: shown(after),
      swapped: bagChange(before, after),
      cause: causeView(record, line),
    };
  });
}

export function roundLedgerParts(record: PublicRecord, round: number): ListPart[] {
  if (existingRound(record, round) === null) return [];
  return partsOf(`ledger/${round}`, record.index.changeCount(round), LINES_ON_A_PAGE);
}

export function ledgerPage(record: PublicRecord, round: number, share: ListPart): Page {
  const view = {
    round,
    share,
    lines: lineViews(record, record.changesIn(round, share.skip, share.take)),
    // An earlier part need not change when the next round begins.
    earlier: share.later ? null : existingRound(record, round - 1),
    later: share.later ? null : existingRound(record, round + 1),
  };
  return { template: "ledger", title: `${say("page", "ledger")} · ${sayRound(record, round)}`, view };
}

/** A page has a fixed range of acts, so a link to one holds for ever. */
export function actsPath(act: number): string {
  return `acts/${Math.ceil(act / ACTS_ON_A_PAGE)}.html`;
}

export function actsPaths({ game }: PublicRecord): string[] {
  const length = Math.ceil((game.holdings.nextAct - 1) / ACTS_ON_A_PAGE);
  return numbersFrom(1, length).map((page) => `acts/${page}.html`);
}

/** Newest first, for `templates/site/parts/acts.eta`. */
function actViews(record: PublicRecord, first: number, take: number): ActRow[] {
  return record.history
    .actsFrom(first, take)
    .reverse()
    .map((act) => {
      const { id, round } = act;
      const rule = "rule" in act ? act.rule : null;
      const { ruleLink } = causeView(record, { why: "action", rule, proposal: null, reason: null, act: null, round });
      const at = act.kind === "announcement" ? act.stamp : act.at;
      const words = sayAct(record.game, act);
      return { id, round, at, rule, ruleLink, words, link: actsPath(id) };
    });
}

export function latestActs(record: PublicRecord, count: number): ActRow[] {
  return actViews(record, Math.max(1, record.game.holdings.nextAct - count), count);
}

export function actsPage(record: PublicRecord, number: number): Page | null {
  const [first, next] = [(number - 1) * ACTS_ON_A_PAGE + 1, record.game.holdings.nextAct];
  if (number < 1 || first >= next) return null;
  const share = {
    earlier: number > 1 ? actsPath(first - 1) : null,
    later: first + ACTS_ON_A_PAGE < next ? actsPath(first + ACTS_ON_A_PAGE) : null,
  };
  return {
    template: "acts",
    title: say("page", "acts"),
    view: { acts: actViews(record, first, ACTS_ON_A_PAGE), share },
  };
}
