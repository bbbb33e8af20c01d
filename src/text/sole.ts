/** The one candidate, or undefined where there are none or several, since to take the first would be to guess. */
export function sole<T>(candidates: readonly T[]): T | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}
