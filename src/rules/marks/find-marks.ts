import { isWikiLink } from "./wiki-links.ts";

/** A `[[name: value]]` in a rule's text. */
export interface Mark {
  /** In lower case, with single spaces. */
  name: string;
  /** The same, with its capitals. */
  label: string;
  /** With single spaces. Null where the mark lacks its colon or its closing brackets. */
  value: string | null;
  start: number;
  end: number;
}

const INSIDE = String.raw`(?:(?!\[\[|\]\])[^])*`;
const MARK = new RegExp(String.raw`\[\[(${INSIDE})(\]\])?`, "g");

/** A wiki's links are left out, since they are plain text. */
export function findMarks(text: string): Mark[] {
  return [...text.matchAll(MARK)].flatMap(({ 0: whole, 1: inside = "", 2: closed, index }) => {
    if (closed && isWikiLink(squash(inside))) return [];
    const colon = inside.indexOf(":");
    const label = squash(colon < 0 ? inside : inside.slice(0, colon));
    return {
      name: termName(label),
      label,
      value: closed && colon >= 0 ? squash(inside.slice(colon + 1)) : null,
      start: index,
      end: index + whole.length,
    };
  });
}

export function termName(written: string): string {
  return squash(written).toLowerCase();
}

/** Undoes line wrapping: every run of white space becomes one space. */
export function squash(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
