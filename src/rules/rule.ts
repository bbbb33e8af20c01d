/** What a rule says at one moment. */
export interface Wording {
  /** Flat (`202`) or dotted (`1.2.10`). Always a string, so that `1.10` never becomes `1.1`. */
  number: string;
  title: string | null;
  text: string;
  immutable: boolean;
}

/** A rule in force. Its id is permanent; its number may change. */
export interface Rule extends Wording {
  id: number;
}

/** A titled group of dotted rules: section `1.2` holds `1.2.1`, `1.2.2` and so on. */
export interface Section {
  number: string;
  title: string;
}

export const RULE_NUMBER = /^\d{1,9}(?:\.\d{1,9})*$/;

/** The number in `1.4` or `Section 1.4`. */
export function sectionIn(written: string): string | null {
  const number = written.trim().replace(/^(?:section|§) ?/i, "");
  return RULE_NUMBER.test(number) ? withoutLeadingZeros(number) : null;
}

export function withoutLeadingZeros(number: string): string {
  return number.replace(/\b0+(?=\d)/g, "");
}

export function compareNumbers(left: string, right: string): number {
  const [a, b] = [left.split("."), right.split(".")];
  for (let i = 0; i < Math.min(a.length, b.length); i++) {
    const difference = Number(a[i]) - Number(b[i]);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

/** The number of the section that a dotted rule is in. */
export function sectionOf(number: string): string | null {
  return number.includes(".") ? number.slice(0, number.lastIndexOf(".")) : null;
}

export function inOrder<T extends { number: string }>(numbered: readonly T[]): T[] {
  return numbered.toSorted((a, b) => compareNumbers(a.number, b.number));
}

/** An immutable rule beats a mutable one, and then the lower number wins. */
export function byPrecedence(rules: readonly Wording[]): Wording[] {
  return inOrder(rules).sort((a, b) => Number(b.immutable) - Number(a.immutable));
}
