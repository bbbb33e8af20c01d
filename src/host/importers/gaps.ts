import { inOrder } from "../../rules/rule.ts";

/**
 * The numbers that a ruleset skips, such as "105" or "1.3 to 1.5". A rule may have been repealed, or it may have been
 * missed. The jump from 116 to 201 is by custom, and is no gap.
 */
export function gapsIn(numbered: readonly { number: string }[]): string[] {
  const lastWithin = new Map<string, number>();
  return inOrder(numbered).flatMap(({ number }) => {
    const parts = number.split(".");
    return parts.flatMap((part, depth) => {
      const prefix = [...parts.slice(0, depth), ""].join(".");
      const [last, next] = [lastWithin.get(prefix), Number(part)];
      lastWithin.set(prefix, next);
      if (last === undefined || next <= last + 1) return [];
      const startsNewHundred = next > 100 && next % 100 <= 1 && next > last + 10;
      if (startsNewHundred) return [];
      return next === last + 2 ? `${prefix}${last + 1}` : `${prefix}${last + 1} to ${prefix}${next - 1}`;
    });
  });
}
