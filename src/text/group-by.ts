/** A group has at least one item. */
export type Group<Item> = [Item, ...Item[]];

/** The items by their keys, each group in its original order. It stands in for `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Groups only those items with the same key that stand next to each other. */
export function groupNeighbours<Item, Key>(
  all: readonly Item[],
  keyOf: (item: Item) => Key,
): { key: Key; items: Item[] }[] {
  const found: { key: Key; items: Item[] }[] = [];
  for (const item of all) {
    const [key, last] = [keyOf(item), found.at(-1)];
    if (last?.key === key) last.items.push(item);
    else found.push({ key, items: [item] });
  }
  return found;
}
