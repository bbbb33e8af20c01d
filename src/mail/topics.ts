import { comparable, type KnownText } from "./known-text.ts";
import type { Line } from "./line.ts";
import { readBallotLine } from "./quoted-ballots.ts";
import { isBlank, isRuler } from "./split-lines.ts";

const HEADING = /^[\s\p{Cf}*#]{0,6}Proposal (\d{1,9})\b\W{0,4}(.{0,60})/iu;
const SHORTEST_EXCERPT = 10;

/** Sets `about` on the Speaker's lines, so that a word under one of them can be tied to its proposal. */
export function markTopics(lines: Line[], known: KnownText): void {
  let about: number | null = null;
  /** Whether this stretch of quote has had a heading, a ruler or a ballot line. Without one, only its words tell. */
  let placed = false;
  let underHeading = false;

  for (const line of lines) {
    if (isBlank(line) || line.role === "link") continue;
    if (line.role === "own" || line.role === "attribution" || line.role === "signature") {
      about = null;
      placed = false;
    }
    const mayBeSpeakers = line.owner === "speaker" || line.role === "set-off" || line.role === "ballot";
    if (!mayBeSpeakers || line.role === "attribution") continue;

    const [heading, number, title = ""] = HEADING.exec(line.content) ?? [];
    if (heading && known.fitsTitle(Number(number), comparable(title))) {
      // A proposal can imitate another's heading, to draw the votes that are typed under it.
      const imitated = known.proposalsWith(comparable(heading).slice(0, 18)).length > 0;
      about = imitated ? null : Number(number);
      placed = true;
    } else if (heading || (isRuler(line) && !underHeading) || startsBallot(line, about, known)) {
      about = null;
      placed = true;
    } else if (!placed) {
      about = excerptOf(line, about, known);
    }
    underHeading = heading !== undefined;
    line.about = about;
  }
}

/**
 * Whether the ballot at the end of the mail starts here. A line that looks like one inside a proposal's text does not
 * count.
 */
function startsBallot(line: Line, about: number | null, known: KnownText): boolean {
  const ballot = readBallotLine(line);
  if (!ballot || about === null || line.role !== "quote" || !ballot.box.trim()) return ballot !== null;
  return !known.proposalsWith(comparable(line.content)).includes(about);
}

function excerptOf({ content }: Line, soFar: number | null, known: KnownText): number | null {
  const words = comparable(content);
  if (words.length < SHORTEST_EXCERPT) return soFar;
  const holders = known.proposalsWith(words);
  if (soFar !== null && holders.includes(soFar)) return soFar;
  // An indented line may be from the diff under a different proposal.
  return holders.length === 1 && !content.startsWith("  ") ? (holders[0] ?? null) : null;
}
