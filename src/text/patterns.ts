/** White space within a paragraph. No line ends in spaces by the time that it is scanned. */
const SPACE = String.raw`(?:(?:[ \t]+|\n[ \t]*)(?![ \t]))`;
const NOT_MID_WORD = String.raw`(?!(?<=\w)\w)`;

const SPACE_OR_CLASS = / |\\.|\[(?:\\.|[^\\\]])*\]/g;

/** The source of a pattern that matches any one of these sources. */
export function oneOf(...sources: string[]): string {
  return `(?:${sources.join("|")})`;
}

/** A pattern that ignores case, in which each space outside a class stands for any spacing or line wrap. */
export function phrase(source: string, flags = "iy"): RegExp {
  const spaced = source.replace(SPACE_OR_CLASS, (found) => (found === " " ? SPACE : found));
  return new RegExp(`(?:${spaced})${NOT_MID_WORD}`, flags);
}

/** Finds any of the phrases as whole words. */
export function anywhere(...sources: string[]): RegExp {
  return phrase(String.raw`(?<!\w)${oneOf(...sources)}`, "i");
}

export function atStart(...sources: string[]): RegExp {
  return phrase(`^${oneOf(...sources)}`, "i");
}

export function atEnd(...sources: string[]): RegExp {
  return anywhere(`${oneOf(...sources)}$`);
}

export function matchAt(pattern: RegExp, text: string, index = 0): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The index after what a sticky pattern matches at `index`, or `index` itself if it matches nothing there. */
export function indexPast(pattern: RegExp, text: string, index = 0): number {
  return index + (matchAt(pattern, text, index)?.[0].length ?? 0);
}

/** The matches of a global pattern from `index` on. Each is sought only when it is wanted. */
export function matchesFrom(pattern: RegExp, text: string, index: number): Iterable<RegExpExecArray> {
  pattern.lastIndex = index;
  return text.matchAll(pattern);
}

export function matchesAny(text: string, ...patterns: RegExp[]): boolean {
  return patterns.some((pattern) => pattern.test(text));
}
