import { groupBy } from "../../text/group-by.ts";
import type { MapLine } from "../marks/holding.ts";

/**
 * The stops after `from` on a shortest way to `to`, in the order of travel, or none if there is no way. The search is
 * breadth first and tries links in the order of their rows, so the earlier row wins a tie.
 */
export function shortestRoute(lines: readonly Pick<MapLine, "links">[], from: string, to: string): string[] {
  const links = lines.flatMap((line) => line.links);
  const onward = groupBy(links, ([stop]) => stop);
  const reachedFrom = new Map<string, string | null>([[from, null]]);
  // A Map's iterator also visits the entries that are added on the way, so it serves as the queue.
  for (const stop of reachedFrom.keys()) {
    if (stop === to) break;
    for (const [, next] of onward.get(stop) ?? []) if (!reachedFrom.has(next)) reachedFrom.set(next, stop);
  }
  const route: string[] = [];
  for (let stop = to, before = reachedFrom.get(to); before; stop = before, before = reachedFrom.get(stop))
    route.push(stop);
  return route.reverse();
}
