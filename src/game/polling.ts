import { awardsThrowDice, choice } from "../rules/terms.ts";
import { deadlineFrom, shortestLength } from "./calendar.ts";
import type { DecisionContext } from "./context.ts";
import { followVerdict, releaseWaiting } from "./effects.ts";
import type { Events } from "./events.ts";
import { freezeHoldings } from "./holdings/current.ts";
import { interpretAgain } from "./interpret.ts";
import { playerWithId } from "./people.ts";
import { pollWithId, proposalsIn } from "./polls.ts";
import { conflictsIn, type Proposal, proposalsThatAre } from "./proposal.ts";
import { isMet, playerScope, withProposal } from "./scopes.ts";
import type { Game, Poll } from "./state.ts";
import { tally } from "./tally.ts";

/** Authors cannot be hidden in a turn, since all know whose turn it is. */
export function hidesAuthors(game: Game): boolean {
  return game.stage.mover === null && choice(game.terms, "authors") === "hidden";
}

/** Puts queued proposals to one vote. With no deadline of its own, it closes with the week or the turn. */
export function* openPoll(game: Game, context: DecisionContext, batch: Proposal[], deadline: number | null): Events {
  const { now, seedFor } = context;
  const { poll } = game.next;
  yield { type: "PollOpened", poll, openedAt: now, deadline, holdings: freezeHoldings(game) };
  // In number order, since each may reserve rule numbers that the next must keep clear of.
  for (const proposal of batch) {
    const { number } = proposal;
    yield {
      type: "VotingOpened",
      number,
      poll,
      seed: seedFor(`proposal ${number}`),
      sealed: awardsThrowDice(game.terms),
      interpretation: interpretAgain(game, context, proposal),
      authorHidden: proposal.authorHidden || (hidesAuthors(game) && proposal.appeals === null),
    };
  }
  const open = proposalsThatAre(game, "voting");
  for (const proposal of open) {
    const found = conflictsIn(batch.includes(proposal) ? open : batch, proposal);
    if (found.length > 0)
      yield { type: "ConflictFound", number: proposal.number, conflictsWith: [...proposal.conflictsWith, ...found] };
  }
}

/** Gives a proposal that has just been accepted a vote of its own, where the rules call for one. */
export function* openIfDue(game: Game, context: DecisionContext, number: number): Events {
  const proposal = game.proposals[number];
  if (!proposal || !opensAtOnce(game, proposal)) return;
  const deadline = deadlineFrom(context.now, shortestLength(game.terms, "voting"));
  yield* openPoll(game, context, [proposal], deadline);
}

function opensAtOnce(game: Game, proposal: Proposal): boolean {
  // In turns there is no weekly vote for an appeal to wait for.
  if (game.stage.kind !== "week" || choice(game.terms, "play") === "turns") return proposal.appeals !== null;
  const scope = withProposal(playerScope(game, playerWithId(game, proposal.author)), proposal);
  return isMet(game.terms, "opens at once if", scope);
}

/** Counts each of a poll's proposals in turn, and carries out what follows. */
export function* decidePoll(game: Game, context: DecisionContext, poll: Poll): Events {
  for (const proposal of proposalsIn(game, poll)) {
    const result = tally({ ...proposal, seed: proposal.opening?.seed ?? "" }, poll);
    yield { type: "ProposalDecided", number: proposal.number, result };
    yield* followVerdict(game, context, proposal, poll);
  }
  yield* releaseWaiting(game, context);
}

/** Closes a poll that has a timer of its own. The week or turn goes on as it was. */
export function* closePoll(game: Game, context: DecisionContext, id: number): Events {
  const poll = pollWithId(game, id);
  const open = proposalsIn(game, poll);
  const voters = [...new Set(open.flatMap(({ ballots }) => Object.keys(ballots).map(Number)))];
  yield* decidePoll(game, context, poll);
  yield { type: "PollClosed", poll: id, results: open.map(({ number }) => number), voters };
}
