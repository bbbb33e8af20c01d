import { scoreOf } from "../../game/holdings/score.ts";
import type { Actor } from "../../game/people.ts";
import { openNumbers, type Proposal, proposalsThatAre } from "../../game/proposal.ts";
import type { Game, Player } from "../../game/state.ts";
import { moversToCome } from "../../game/turn-order.ts";
import type { Mailroom, Visible } from "../../views/visible.ts";
import { sayChoice } from "../lawmaking/proposal-view.ts";
import type { Task } from "./task.ts";

interface OwnStatus extends Player {
  score: number;
  votes: { number: number; title: string; choice: string }[];
  queued: Proposal[];
}

interface Health {
  readAt: number | null;
  mailboxError: string | null;
  unread: number;
  queued: number;
  oldest: number | null;
  courierError: string | null;
}

/** What only a moderator is told, in words. It is worked out only when it is asked for. */
export interface Troubles {
  tasks(): Task[];
  overdue(): string[];
}

export interface StatusView {
  overdue: string[];
  open: number[];
  /** The movers to come, in a game of turns. */
  order: string[];
  own: OwnStatus | null;
  /** For a moderator only, as is `health`. */
  tasks: Task[] | null;
  health: Health | null;
}

export function statusView(
  { game, mailroom }: Visible,
  { player, moderator, address }: Actor,
  troubles: Troubles,
): StatusView {
  return {
    open: openNumbers(game),
    order: moversToCome(game),
    own: player && ownStatus(game, player),
    tasks: moderator ? troubles.tasks() : null,
    overdue: moderator ? troubles.overdue() : [],
    health: mailroom && health(mailroom, address !== null),
  };
}

function ownStatus(game: Game, player: Player): OwnStatus {
  const { id } = player;
  const votes = proposalsThatAre(game, "voting").flatMap(({ number, title, ballots }) =>
    ballots[id] ? [{ number, title, choice: sayChoice(game, ballots[id].choice) }] : [],
  );
  const queued = proposalsThatAre(game, "queued").filter(({ author }) => author === id);
  return { ...player, score: scoreOf(game, id), votes, queued };
}

function health({ notes, inbox, outbox }: Mailroom, askedByMail: boolean): Health {
  const mailbox = notes.get("mailbox");
  return {
    readAt: mailbox?.readAt ?? null,
    mailboxError: mailbox?.error ?? null,
    // The mail that asks is still being read.
    unread: inbox.unread() - Number(askedByMail),
    ...outbox.backlog(),
    courierError: notes.get("courier"),
  };
}
