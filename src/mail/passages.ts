import { CONTEXT, comparable, type KnownPassage } from "./known-text.ts";
import type { Line } from "./line.ts";

const FURTHEST_NEIGHBOUR = 12;

/** A line with the words on either side of it. Links are passed over, since the Speaker's text part has none. */
export function passageAt(lines: Line[], index: number): KnownPassage {
  return { before: neighbours(lines, index, -1), line: wordsOf(lines[index]), after: neighbours(lines, index, 1) };
}

export function wordsOf(line: Line | undefined): string {
  return !line || line.role === "link" ? "" : comparable(line.content);
}

function neighbours(lines: Line[], index: number, step: 1 | -1): string {
  let words = "";
  for (let distance = 1; distance <= FURTHEST_NEIGHBOUR && words.length < CONTEXT; distance++) {
    const line = lines[index + step * distance];
    if (!line || line.role === "attribution") break;
    if (line.role === "link") continue;
    words = step > 0 ? words + comparable(line.content.slice(0, 120)) : comparable(line.content.slice(-120)) + words;
  }
  return step > 0 ? words.slice(0, CONTEXT) : words.slice(-CONTEXT);
}
