import type { GameEvent } from "../game/events.ts";
import { fromFormat1 } from "./schema/format-1-events.ts";
import { fromFormat2 } from "./schema/format-2-events.ts";

/** Step n takes an event as format n + 1 stored it to the next format. A released step is never edited: add another. */
const STEPS = [fromFormat1, fromFormat2] as readonly ((event: never) => object)[];

/** The format in which events are stored now. */
export const EVENT_FORMAT = STEPS.length + 1;

/** The one way in for a stored event. */
export function upgradeEvent(json: string, format: number): GameEvent {
  return STEPS.slice(format - 1).reduce((event, step) => step(event as never), JSON.parse(json));
}
