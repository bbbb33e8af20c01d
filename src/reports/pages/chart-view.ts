import { lastEndedRound } from "../../game/state.ts";
import type { Holding } from "../../rules/marks/holding.ts";
import type { Owner } from "../../rules/marks/owner.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { sayRound } from "../wording/sentences.ts";
import type { ChartView } from "./rows.ts";

const MOST_STEPS = 200;
const ROUGH_TICKS = 4;

/** As many as the stylesheet can tell apart. */
export const MOST_LINES = 6;

/** A line for each owner. The whole is null until one of them has something to draw. */
export function chartView(record: PublicRecord, owners: readonly Owner[], holding: Holding): ChartView | null {
  const { game, history } = record;
  const changes = owners.map((owner) => history.valuesOverTime(owner, holding.key));
  if (changes.every((ofOne) => ofOne.length === 0)) return null;
  // The score's chart starts with the game. Any other starts when its holding did, and not at zero before that.
  const firstChange = Math.min(...changes.flatMap((ofOne) => ofOne[0]?.round ?? []));
  const startRound = holding.isScore ? record.startRound : firstChange;
  const last = Math.max(lastEndedRound(game), ...changes.map((ofOne) => ofOne.at(-1)?.round ?? startRound));
  const steps = Math.min(MOST_STEPS, last - startRound);
  if (steps < 1) return null;

  const rounds = Array.from(
    { length: steps + 1 },
    (_, step) => startRound + Math.round((step * (last - startRound)) / steps),
  );
  const series = changes.map((ofOne) => valuesAt(rounds, ofOne));
  const ticks = ticksCovering(Math.min(0, ...series.flat()), Math.max(1, ...series.flat()));
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number): number => percent((top - value) / (top - bottom));
  return {
    lines: series.map((values) => values.map((value, step) => `${percent(step / steps)},${y(value)}`).join(" ")),
    ticks: ticks.map((value) => ({ value, y: y(value) })),
    from: sayRound(record, startRound),
    to: sayRound(record, last),
  };
}

function percent(share: number): number {
  return Math.round(share * 10_000) / 100;
}

function valuesAt(rounds: readonly number[], changes: readonly { round: number; value: number | null }[]): number[] {
  let [value, next] = [0, 0];
  return rounds.map((round) => {
    for (let change = changes[next]; change && change.round <= round; change = changes[++next])
      value = change.value ?? 0;
    return value;
  });
}

/** Round numbers, one, two or five times a power of ten apart. */
function ticksCovering(lowest: number, highest: number): number[] {
  const rough = Math.max(1, (highest - lowest) / ROUGH_TICKS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}
