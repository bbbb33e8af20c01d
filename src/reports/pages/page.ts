import type { PublicRecord } from "../../views/public-record.ts";
import { sayRound } from "../wording/sentences.ts";
import type { RoundLink } from "./rows.ts";
import type { SiteViews } from "./views.ts";

/** A template of `templates/site/`, with its view. The front page has no title but the game's name. */
export type Page = {
  [Name in keyof SiteViews]: { template: Name; title: string | null; view: SiteViews[Name] };
}[keyof SiteViews];

/** Null where the game has no such round. */
export function roundLink(record: PublicRecord, round: number): RoundLink | null {
  const exists = round >= record.startRound && round <= record.game.stage.round;
  return exists ? { round, name: sayRound(record, round) } : null;
}
