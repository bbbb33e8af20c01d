import type { PublicRecord } from "../../views/public-record.ts";
import type { SiteViews } from "./views.ts";

/** A template of `templates/site/`, with its view. The front page has no title but the game's name. */
export type Page = {
  [Name in keyof SiteViews]: { template: Name; title: string | null; view: SiteViews[Name] };
}[keyof SiteViews];

/** The same number, or null where the game has no such round. */
export function existingRound({ game, startRound }: PublicRecord, round: number): number | null {
  return round >= startRound && round <= game.stage.round ? round : null;
}
