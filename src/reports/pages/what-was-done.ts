import { type Deeds, NO_DEEDS } from "../../game/deeds.ts";
import { changesScore } from "../../game/holdings/score.ts";
import { actsByHand } from "../../game/tasks.ts";
import type { RuleChange } from "../../rules/plan.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import type { VisibleProposal } from "../../views/visible-game.ts";
import type { NewsEntry } from "../../views/visible-history.ts";
import { roundOf } from "./docket.ts";

export interface Done {
  /** Each with its rule's id. */
  changes: (RuleChange & { id: number })[];
  deeds: Deeds;
  /** Whether the moderator applied it, perhaps otherwise than the Speaker had read it. */
  isSettled: boolean;
  round: number;
}

/** What an applied proposal really did, from the history and not from its plan. Null for any other proposal. */
export function whatWasDone(record: PublicRecord, proposal: VisibleProposal, news: readonly NewsEntry[]): Done | null {
  const { history } = record;
  const { number, plan, effect, granted } = proposal;
  if (effect !== "applied") return null;
  const settlement = news.findLast((entry) => entry.news.kind.startsWith("settled"));
  const lastVersions = new Map(history.versionsMadeBy(number).map((version) => [version.rule, version]));
  const changes = [...lastVersions].flatMap(([id, last]) => {
    const earlier = history.versionBefore(number, id);
    const before = earlier && !earlier.repealed ? { ...earlier, id } : null;
    const after = last.repealed ? null : last;
    return before || after ? [{ id, before, after }] : [];
  });
  const round = settlement?.round ?? record.index.appliedIn(number) ?? roundOf(proposal);
  const told = settlement?.news.kind === "settled" && settlement.news.deeds;
  if (told) return { changes, deeds: told, isSettled: true, round };

  const asVoted = plan.kind === "clear" && !settlement ? plan : null;
  const hasGrants = settlement || asVoted?.grants;
  const lines = hasGrants ? history.ledger({ proposal: number }) : [];
  const holdings = lines.filter((line) => line.why === "granted" && !changesScore(line));
  const { sections = [], overrules = [] } = asVoted ?? {};
  const deeds = {
    ...NO_DEEDS,
    awards: granted,
    holdings,
    sections,
    overrules,
    tasks: asVoted ? actsByHand(asVoted) : [],
  };
  return { changes, deeds, isSettled: settlement !== undefined, round };
}
