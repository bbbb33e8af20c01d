import { wholeSecond } from "../game/calendar.ts";
import { refuse } from "../game/decision.ts";
import { endorsement } from "../game/endorsement.ts";
import type { Actor } from "../game/people.ts";
import { pollOf } from "../game/polls.ts";
import { propose } from "../game/proposing.ts";
import type { Game } from "../game/state.ts";
import { castVote, missedDeadline } from "../game/voting.ts";
import { screenMove } from "./screening.ts";
import type { CommandStatement, ProposalStatement, VoteStatement } from "./statement.ts";
import {
  type PlayerSituation,
  type Requirements,
  reporting,
  type Situation,
  type Verb,
  type VerbDecision,
} from "./verb.ts";

export type Move = VoteStatement | ProposalStatement | CommandStatement;

/** Votes and proposals have no verb, since the mail reader knows their forms. */
const PLAYERS_MOVE: Requirements = { who: "player", usage: "" };

export function decide(move: Move, given: Omit<Situation, "text" | "reason">): VerbDecision {
  const command = move.kind === "command" ? move.command : null;
  const situation = { text: move.kind === "command" ? move.text : "", reason: command?.reason ?? null, ...given };
  const refusal = screenMove(situation, command?.verb ?? PLAYERS_MOVE, command?.args !== null);
  if (refusal?.reason === "usage" && move.kind === "command" && move.command.verb.misread) {
    return move.command.verb.misread(move.line, situation);
  }
  if (refusal) return refuse(refusal);
  // Screening has made sure of a player wherever one is needed.
  const screened = { player: given.actor.player, ...situation } as PlayerSituation;
  if (move.kind === "vote") return vote(move, screened);
  if (move.kind === "proposal") return submit(move, screened);
  return move.command.verb.run(move.command.args ?? {}, screened);
}

/** The verb of a move that is a well-formed command. */
export function verbOf(move: Move): Verb | null {
  return move.kind === "command" && move.command.args ? move.command.verb : null;
}

/** Whether this sender makes the move by right of being a moderator. */
export function isModeratorsMove(game: Game, actor: Actor, move: Move): boolean {
  if (!actor.moderator || move.kind !== "command" || !move.command.args) return false;
  const { verb, args } = move.command;
  return verb.who === "moderator" || verb.isModeratorsAct?.(args, game, actor) === true;
}

function submit(motion: ProposalStatement, situation: PlayerSituation): VerbDecision {
  const { game, player, mail } = situation;
  const success = { kind: "proposed", action: "submitted", proposal: game.next.proposal } as const;
  return reporting(success, propose(game, situation, player, motion, mail));
}

function vote({ proposal, choice: written, byAll }: VoteStatement, situation: PlayerSituation): VerbDecision {
  const { game, player, arrivedAt, mail } = situation;
  const late = missedDeadline(game, proposal, arrivedAt);
  if (late) return refuse(late);
  // `ALL` covers only ballots that the sender can have seen. One may not have been mailed yet or, after an outage, may
  // have been mailed after this mail arrived.
  const poll = pollOf(game, game.proposals[proposal]);
  const unseen = poll !== null && (poll.shownAt === null || arrivedAt < wholeSecond(poll.shownAt));
  if (byAll && unseen) return refuse({ reason: "not-seen-yet", proposal });
  const choice = typeof written === "string" ? written : endorsement(game, proposal, written.endorse);
  if (typeof choice !== "string" && "reason" in choice) return refuse(choice);
  const was = game.proposals[proposal]?.ballots[player.id]?.choice ?? null;
  const cast = castVote(game, player, proposal, { choice, at: arrivedAt, mail });
  return reporting({ kind: "voted", proposal, choice, was }, cast);
}
