import { nameOrNull } from "../../game/people.ts";
import type { RecordedPoint, Ruling } from "../../game/state.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { pointView } from "../lawmaking/rule-views.ts";
import { say } from "../wording/templates.ts";
import { publishedRow } from "./docket.ts";
import { type ListPart, numbersFrom, partsOf } from "./list-parts.ts";
import type { Page } from "./page.ts";
import { type Passage, passage } from "./passage.ts";
import type { PointRow, RulingRow } from "./rows.ts";

const POINTS_ON_A_PAGE = 50;

export function pointPage(record: PublicRecord, number: number): Page | null {
  const point = record.history.point(number);
  if (!point) return null;
  const view = {
    point: pointWithWords(record, point),
    earlier: number > 1 ? number - 1 : null,
    later: number + 1 < record.game.next.point ? number + 1 : null,
  };
  return { template: "point", title: say("page", "point", point), view };
}

export function rulingsParts({ game }: PublicRecord): ListPart[] {
  return partsOf("rulings", game.next.point - 1, POINTS_ON_A_PAGE);
}

export function rulingsPage(record: PublicRecord, share: ListPart): Page {
  const points = numbersFrom(share.skip + 1, share.skip + share.take).map((number) => record.history.point(number));
  const view = { points: points.flatMap((point) => (point ? pointView(record, point) : [])).reverse(), share };
  return { template: "rulings", title: say("page", "rulings"), view };
}

/** With every ruling on it, oldest first. */
export function pointWithWords(record: PublicRecord, point: RecordedPoint): PointRow {
  const { number, round, text, ruling, overruled, appeal } = point;
  const words = (text: string, round: number): Passage => passage(record, text, { round, rules: "end", point: number });
  const shown = ({ text, judge, round }: Ruling): RulingRow => ({
    judge: nameOrNull(record.game, judge),
    words: words(text, round),
    round,
  });
  return {
    ...pointView(record, point),
    round,
    question: words(text, round),
    overruled: overruled.map((one) => ({ ...shown(one), by: one.by })),
    standing: ruling && shown(ruling),
    appeal: appeal === null ? null : publishedRow(record, appeal),
  };
}
