import { Effort } from "../rules/formula/numbers.ts";
import { tokenise } from "../rules/formula/tokens.ts";
import { LIMITS } from "../rules/limits.ts";
import type { ClearPlan } from "../rules/plan.ts";
import { TERM_NAMES } from "../rules/term-table.ts";
import type { Terms } from "../rules/terms.ts";
import type { Ballots } from "./ballot.ts";
import { freezeHoldings } from "./holdings/current.ts";
import { activePlayers } from "./people.ts";
import { pollNow } from "./polls.ts";
import { type Proposal, queuedProposal } from "./proposal.ts";
import { inadmissible, overLimit } from "./proposing.ts";
import type { Game } from "./state.ts";
import { tally } from "./tally.ts";

export interface Deadlock {
  kind: "nothing-proposed" | "nothing-adopted";
}

/** Tries whether anything could still be proposed and adopted under some terms. A formula too costly to try passes. */
export function deadlocksUnder(game: Game, terms: Terms): Deadlock[] {
  const changed: Game = { ...game, terms, proposals: {}, thisRound: { ...game.thisRound, openedAtOnce: {} } };
  const trials = trialProposals(changed);
  const effort = new Effort(LIMITS.effort.count);
  const deadlocks: Deadlock[] = [];
  if (!canPropose(changed, trials, effort)) deadlocks.push({ kind: "nothing-proposed" });
  if (!canAdopt(changed, trials, effort)) deadlocks.push({ kind: "nothing-adopted" });
  return deadlocks;
}

/** Proposals of the kinds that the terms could tell apart: a plain one, and ones that use every quoted phrase. */
function trialProposals(game: Game): Proposal[] {
  const { terms } = game;
  const phrases = (["admissible only if", "adopted when", "adopted only if", "quorum"] as const)
    .flatMap((term) => terms[term] ?? [])
    .flatMap(({ value }) => tokenise(value).flatMap(({ kind, text }) => (kind === "text" ? [text] : [])));
  const plain = {
    ruleChanges: 1,
    enactments: 0,
    amendments: 1,
    repeals: 0,
    overrules: false,
    touches: [],
    transmutes: false,
    pointsToOthers: 0,
    pointsToAuthor: 0,
  };
  const wordings = [
    { type: null, text: "" },
    ...phrases.slice(0, 5).map((type) => ({ type, text: phrases.join(" ") })),
  ];
  const plan: ClearPlan = { kind: "clear", edits: [], changes: [], awards: [], touches: [] };
  const sender = { number: game.next.proposal, author: activePlayers(game)[0]?.id ?? 0, authorHidden: false };
  return wordings.flatMap((wording) =>
    [[], TERM_NAMES].map((named) => {
      const interpretation = { plan, facts: { ...plain, changesTerms: named, amendsTerms: named }, footprint: [] };
      const motion = { ...wording, title: "" };
      return queuedProposal({ ...sender, motion, interpretation, mails: [], appeals: null }, game.stage.round);
    }),
  );
}

function canPropose(game: Game, trials: Proposal[], effort: Effort): boolean {
  return activePlayers(game).some(
    (player) => !overLimit(game, player) && trials.some((trial) => !inadmissible(game, player, trial, effort)),
  );
}

/** Tries the real tally with everyone in favour, with one voter dissenting or passing, and with one voter alone. */
function canAdopt(game: Game, trials: Proposal[], effort: Effort): boolean {
  const poll = pollNow(game, freezeHoldings(game));
  const [first = 0] = poll.electorate;
  const cast = (choice: "FOR" | "AGAINST" | "PASS"): Ballots[number] => ({ choice, at: 0, mail: null });
  const all: Ballots = Object.fromEntries(poll.electorate.map((id) => [id, cast("FOR")]));
  const counts = [
    all,
    { ...all, [first]: cast("AGAINST") },
    { ...all, [first]: cast("PASS") },
    { [first]: cast("FOR") },
  ];
  const isAdopted = (trial: Proposal, ballots: Ballots): boolean =>
    !effort.isSpent && tally({ ...trial, seed: "", ballots }, poll, undefined, effort).verdict === "adopted";
  return trials.some((trial) => counts.some((ballots) => isAdopted(trial, ballots))) || effort.isSpent;
}
