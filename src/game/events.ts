import { CALENDAR_EVENTS } from "./events/calendar-events.ts";
import type { GameCreated } from "./events/game-created.ts";
import { HOLDING_EVENTS } from "./events/holding-events.ts";
import { NEWS_EVENTS } from "./events/news-events.ts";
import { PEOPLE_EVENTS } from "./events/people-events.ts";
import { POLL_EVENTS } from "./events/poll-events.ts";
import { PROPOSAL_EVENTS } from "./events/proposal-events.ts";
import { RULE_EVENTS } from "./events/rule-events.ts";
import { RULING_EVENTS } from "./events/ruling-events.ts";
import { TASK_EVENTS } from "./events/task-events.ts";
import { TIMING_EVENTS } from "./events/timing-events.ts";
import type { News } from "./news.ts";

export type { GameCreated };

/** Each event is a method in `events/`: its name is the event's type, and its second parameter the event's payload. */
export const EVENT_HANDLERS = {
  ...CALENDAR_EVENTS,
  ...HOLDING_EVENTS,
  ...NEWS_EVENTS,
  ...PEOPLE_EVENTS,
  ...POLL_EVENTS,
  ...PROPOSAL_EVENTS,
  ...RULE_EVENTS,
  ...RULING_EVENTS,
  ...TASK_EVENTS,
  ...TIMING_EVENTS,
};

export type EventHandlers = typeof EVENT_HANDLERS;

export type EventOf<Type extends keyof EventHandlers> = { type: Type } & Parameters<EventHandlers[Type]>[1];

/**
 * Events are stored for ever. Each carries its outcome, so that replaying it decides nothing, and carries no more, so
 * that the game's state can gain a field without it. A change to a payload needs a step in `store/upgrade-event.ts`.
 */
export type GameEvent = GameCreated | { [Type in keyof EventHandlers]: EventOf<Type> }[keyof EventHandlers];

export interface Entry {
  at: number;
  cause: Cause;
  event: GameEvent;
}

export type Cause = { by: "clock" | "host" } | { by: "mail"; mail: number };

/**
 * A step of the game that takes several events. Its reader must apply each event to the game before asking for the
 * next, since later ones are decided from the state that earlier ones leave.
 */
export type Events = Iterable<GameEvent>;

export function announce(news: News): GameEvent {
  return { type: "Announced", news };
}
