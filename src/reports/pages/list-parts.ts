/** One page's share of a long list. */
export interface ListPart {
  path: string;
  skip: number;
  take: number;
  /** The paths of its neighbours. */
  earlier: string | null;
  later: string | null;
}

/**
 * Cuts a growing list into pages, oldest first, so that an old page keeps its path and its contents. They are
 * `NAME-1.html` and so on, and the newest is `NAME.html`. It also takes the remainder, so that it is never nearly empty.
 */
export function partsOf(name: string, length: number, size: number, newest = `${name}.html`): ListPart[] {
  const count = Math.max(1, Math.floor(length / size));
  const paths = Array.from({ length: count }, (_, index) => (index < count - 1 ? `${name}-${index + 1}.html` : newest));
  return paths.map((path, index) => {
    const [skip, later] = [index * size, paths[index + 1] ?? null];
    return { path, skip, take: later ? size : length - skip, earlier: paths[index - 1] ?? null, later };
  });
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
