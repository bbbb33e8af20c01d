import { overrides } from "../rules/amendment/apply-edits.ts";
import { hasOneValue } from "../rules/term-table.ts";
import { groupBy } from "../text/group-by.ts";
import { prerequisites } from "./dependence.ts";
import { pollOf, timerOf } from "./polls.ts";
import { overlap, type Proposal } from "./proposal.ts";
import type { Game } from "./state.ts";

/** The first few proposals that clash with one in the same way, how many `more` do, and the rules or terms at stake. */
export interface Clash {
  kind: "same-rule" | "overrides" | "overridden" | "same-term";
  others: number[];
  more: number;
  over: string[];
}

/** Each of a hundred proposals on one rule would otherwise name all the others. */
const MOST_NAMED = 5;

/** Two proposals do not clash if one depends on the other, since it was read against what the other does. */
export function clashesOf(game: Game, proposal: Proposal, batch: readonly Proposal[]): Clash[] {
  const needed = prerequisites(game, proposal.plan).map(({ number }) => number);
  const needsIt = (other: Proposal): boolean =>
    prerequisites(game, other.plan).some(({ number }) => number === proposal.number);
  const others = batch.filter(
    (other) => other.number !== proposal.number && !needed.includes(other.number) && !needsIt(other),
  );
  const found = others.flatMap((other) => clashWith(game, proposal, other) ?? []);
  return [...groupBy(found, ({ kind }) => kind)].map(([kind, alike]) => {
    const named = alike.slice(0, MOST_NAMED);
    const over = [...new Set(named.flatMap((clash) => clash.over))];
    return { kind, others: named.map(({ other }) => other), more: alike.length - named.length, over };
  });
}

type PairClash = Pick<Clash, "kind" | "over"> & { other: number };

function clashWith(game: Game, proposal: Proposal, other: Proposal): PairClash | null {
  const clash = (kind: Clash["kind"], over: string[]): PairClash => ({ kind, other: other.number, over });
  if (!overlap(proposal, other)) {
    const known = proposal.plan.kind === "clear" && other.plan.kind === "clear";
    const terms = proposal.facts.changesTerms.filter(
      (term) => hasOneValue(term) && other.facts.changesTerms.includes(term),
    );
    return known && terms.length > 0 ? clash("same-term", terms) : null;
  }
  const rules = proposal.plan.touches.filter((rule) => other.plan.touches.includes(rule));
  const [earlier, later] = appliesBefore(game, proposal, other) ? [proposal, other] : [other, proposal];
  const replaced = later.plan.kind === "clear" ? overrides(later.plan.edits) : [];
  if (!replaced.some((id) => earlier.footprint.includes(`id ${id}`))) return clash("same-rule", rules);
  return clash(later === proposal ? "overrides" : "overridden", rules);
}

/** As things stand: a vote that closes early can change the order. */
function appliesBefore(game: Game, one: Proposal, other: Proposal): boolean {
  const closesAt = (proposal: Proposal): number => {
    const poll = pollOf(game, proposal);
    return poll ? timerOf(game, poll).deadline : 0;
  };
  return (closesAt(one) - closesAt(other) || one.number - other.number) < 0;
}
