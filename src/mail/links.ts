import type { Line } from "./line.ts";
import { nextFilled } from "./split-lines.ts";

/** Gmail leaves out "mailto:". The subject is a vote, an answer or `confirm`, unless a client has wrapped it there. */
const TARGET = String.raw`(?:mailto:[^\s?]{0,200}|<[^\s?<>@]{1,100}@[^\s?<>]{1,100})\?(?:subject=(?:q?\d|confirm)|[a-z=]{0,8}$)`;
const LINK_TARGET = new RegExp(TARGET, "i");
const STARTS_WITH_TARGET = new RegExp(String.raw`^\s{0,8}[<([]? ?${TARGET}`, "i");
const LINK_LABELS = ["for", "against", "pass"];

/** Finds the Speaker's one-tap links, whose labels would otherwise read as votes. */
export function markLinks(lines: Line[]): void {
  const asLink = (line: Line | undefined): unknown => line && Object.assign(line, { owner: "speaker", role: "link" });
  lines.forEach((line, index) => {
    const inSpeakers = line.role === "quote" && line.owner === "speaker";
    if (!inSpeakers && line.role !== "own") return;
    if (isLink(line, lines[index + 1])) asLink(line);
    if (!inSpeakers || line.content.length > 60 || !/for/i.test(line.content)) return;

    // Some clients keep a link's label and drop its target, or move it to a footnote.
    const label = (at: number): string =>
      (lines[at]?.content ?? "")
        .slice(0, 60)
        .toLowerCase()
        .replace(/[^a-z]/g, "");
    const second = nextFilled(lines, index);
    const row = [index, second, nextFilled(lines, second)];
    if (label(index) === LINK_LABELS.join("")) asLink(line);
    else if (row.every((at, place) => label(at) === LINK_LABELS[place])) for (const at of row) asLink(lines[at]);
  });
}

/** Whether a line holds the label or the target of a prepared mail. A client may wrap between the two. */
function isLink(line: Line, next: Line | undefined): boolean {
  return LINK_TARGET.test(line.content) || (next !== undefined && startsWithLinkTarget(next));
}

export function startsWithLinkTarget({ content }: Line): boolean {
  return STARTS_WITH_TARGET.test(content);
}
