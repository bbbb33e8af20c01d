/** Whether it has a letter or a digit, and so is more than punctuation. */
export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

export function lowerWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function startsInLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function startsWithCapital(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** At most `length` units of it, without half of a character at the end. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}
