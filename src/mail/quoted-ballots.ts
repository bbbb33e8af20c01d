import { comparable, type KnownText } from "./known-text.ts";
import type { Line } from "./line.ts";
import { passageAt } from "./passages.ts";

const OPENS_BOX = /[[［]/;
const BALLOT_LINE = /^[\s\p{Cf}*]{0,8}(?<number>\d{1,9})[\s*]{0,8}\[(?<box>[^[\]]{0,80})\](?<rest>.*)/u;

export interface BallotLine {
  number: number;
  box: string;
  rest: string;
}

export function readBallotLine({ content }: Line): BallotLine | null {
  if (!OPENS_BOX.test(content)) return null;
  const parts = BALLOT_LINE.exec(content.slice(0, 400).normalize("NFKC"))?.groups;
  return parts ? { number: Number(parts.number), box: parts.box ?? "", rest: parts.rest ?? "" } : null;
}

/** Finds the ballot lines that the sender filled in without taking them out of the quote. */
export function markQuotedBallots(lines: Line[], known: KnownText): void {
  const seen = new Map<string, number>();
  const quoted: { ballot: BallotLine; line: Line; index: number; vote: string; copy: number }[] = [];
  lines.forEach((line, index) => {
    const mayBeSpeakers = line.role === "set-off" || (line.role === "quote" && line.owner === "speaker");
    const ballot = mayBeSpeakers && line.depth <= 1 ? readBallotLine(line) : null;
    if (!ballot) return;
    const vote = comparable(`${ballot.number}[${ballot.box}`);
    const copy = (seen.get(vote) ?? 0) + 1;
    seen.set(vote, copy);
    quoted.push({ ballot, line, index, vote, copy });
  });

  // The real ballot comes after every proposal, so the search for it runs backwards and stops when it is found.
  const found = new Set<number>();
  for (const { ballot, line, index, vote, copy } of quoted.reverse()) {
    const { number, box, rest } = ballot;
    if (found.has(number)) continue;
    const [title, written] = [known.titleOf(number), comparable(rest)];
    const isEmpty = !box.trim();
    if (isEmpty && (!title || title.startsWith(written))) {
      found.add(number);
      continue;
    }

    // Cut short, since a client may wrap the line and the sender may add a comment to it.
    const sentBySpeaker = known.has(vote + (isEmpty ? written : written.slice(0, 4)));
    const hasOnlyMarks = !isEmpty && !comparable(box);
    // A proposal can hold a filled ballot line, and its diff can repeat that. If the quote has more copies of the line
    // than the Speaker sent, the sender wrote one.
    const isExtra = sentBySpeaker && copy > 1 && !known.hasTimes(vote, copy);
    if (sentBySpeaker && !isExtra && !hasOnlyMarks && known.touches(passageAt(lines, index))) continue;

    found.add(number);
    if (!sentBySpeaker && known.fitsTitle(number, written) && line.owner === "speaker")
      Object.assign(line, { owner: "sender", role: "ballot" });
    else line.role = "unsure";
  }
}
