import type { FrozenHoldings } from "../holdings/state.ts";
import { pollNow, pollWithId } from "../polls.ts";
import type { Game } from "../state.ts";
import { startTimer } from "../timer.ts";

interface PollOpened {
  poll: number;
  openedAt: number;
  /** With no deadline of its own, it is the vote of the week or the turn, and closes when that ends. */
  deadline: number | null;
  /** The scores, and the values that its formulas read. */
  holdings: FrozenHoldings;
}

export const POLL_EVENTS = {
  PollOpened(game: Game, { poll: id, openedAt, deadline, holdings }: PollOpened): void {
    const timer = deadline === null ? null : startTimer(openedAt, deadline, true);
    game.polls[id] = { ...pollNow(game, holdings), id, shownAt: timer ? null : openedAt, timer };
    game.next.poll = Math.max(game.next.poll, id + 1);
  },
  /** Only a poll with a timer of its own closes by itself. `results` are its proposals that were decided. */
  PollClosed(game: Game, { poll, results, voters }: { poll: number; results: number[]; voters: number[] }): void {
    const { tookPart } = game.thisRound;
    if (results.length > 0) for (const id of pollWithId(game, poll).electorate) tookPart[id] ??= false;
    for (const id of voters) tookPart[id] = true;
    game.unreported.push(...results);
    delete game.polls[poll];
  },
  /** A mail to all has the unreported results, and the ballots of these polls. */
  PollsReported(game: Game, { at, shown }: { at: number; shown: number[] }): void {
    for (const id of shown) pollWithId(game, id).shownAt = at;
    game.unreported = [];
    game.pollsReportedAt = at;
  },
};
