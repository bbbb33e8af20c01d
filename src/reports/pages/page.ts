import type { PublicRecord } from "../../views/public-record.ts";
import { sayRound } from "../wording/sentences.ts";
import { PerRecord } from "./per-record.ts";
import type { RoundLink } from "./rows.ts";
import type { SiteViews } from "./views.ts";

/** A template of `templates/site/`, with its view. The front page has no title but the game's name. */
export type Page = {
  [Name in keyof SiteViews]: { template: Name; title: string | null; view: SiteViews[Name] };
}[keyof SiteViews];

const ROUND_NAMES = new PerRecord<number, string>();

export function roundName(record: PublicRecord, round: number): string {
  return ROUND_NAMES.get(record, round, () => sayRound(record, round));
}

/** Null where the game has no such round. */
export function roundLink(record: PublicRecord, round: number): RoundLink | null {
  const exists = round >= record.startRound && round <= record.game.stage.round;
  return exists ? { round, name: roundName(record, round) } : null;
}
