import { scoreOf } from "../../game/holdings/score.ts";
import type { Actor } from "../../game/people.ts";
import { proposalsThatAre } from "../../game/proposal.ts";
import type { Game, Player } from "../../game/state.ts";
import { moversToCome } from "../../game/turn-order.ts";
import type { Mailroom, Visible } from "../../views/visible.ts";
import { sayChoice } from "../lawmaking/proposal-view.ts";
import type { Task } from "./task.ts";

interface OwnStatus {
  name: string;
  score: number;
  standing: Player["standing"];
  addresses: string[];
  reminders: boolean;
  votes: { number: number; title: string; choice: string }[];
  queued: { number: number; title: string }[];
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
  open: { number: number; title: string }[];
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
    open: proposalsThatAre(game, "voting").map(({ number, title }) => ({ number, title })),
    order: moversToCome(game),
    own: player && ownStatus(game, player),
    tasks: moderator ? troubles.tasks() : null,
    overdue: moderator ? troubles.overdue() : [],
    health: mailroom && health(mailroom, address !== null),
  };
}

function ownStatus(game: Game, { id, name, standing, addresses, reminders }: Player): OwnStatus {
  const votes = proposalsThatAre(game, "voting").flatMap(({ number, title, ballots }) =>
    ballots[id] ? [{ number, title, choice: sayChoice(game, ballots[id].choice) }] : [],
  );
  const queued = proposalsThatAre(game, "queued").filter(({ author }) => author === id);
  return { name, score: scoreOf(game, id), standing, addresses, reminders, votes, queued };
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
