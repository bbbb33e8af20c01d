/** The members of `all` that `others` lacks. Repeats count: of three that are alike, two others leave the last. */
export function unmatched<T>(all: readonly T[], others: readonly T[], keyOf: (member: T) => string): T[] {
  const spare = new Map<string, number>();
  for (const key of others.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return all.filter((member) => {
    const key = keyOf(member);
    const count = spare.get(key) ?? 0;
    spare.set(key, count - 1);
    return count <= 0;
  });
}
