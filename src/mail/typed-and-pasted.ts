import { isBorder } from "../text/tables.ts";
import type { KnownText } from "./known-text.ts";
import type { Line } from "./line.ts";
import { passageAt, wordsOf } from "./passages.ts";
import { readBallotLine } from "./quoted-ballots.ts";
import { hasKey } from "./reply-key.ts";
import { isBlank, isRuler, nextFilled } from "./split-lines.ts";

const STARTS_WITH_NUMBER = /^\W{0,8}\d/;
const FILLED_BOX = /\d ?\[ {0,4}\p{L}/u;
/** A line with this many letters does not match the Speaker's by chance. */
const DISTINCTIVE = 24;

/**
 * Quote marks can mislead both ways: people type into unprefixed quotes, and the Speaker's words get pasted, or
 * wrapped out of their marks. Comparing with what the Speaker sent tells them apart.
 */
export function markTypedAndPasted(lines: Line[], known: KnownText): void {
  const isSpeakers = (line: Line): boolean => line.owner === "speaker" && line.role === "quote";
  const lastKey = lines.findLastIndex((line) => isSpeakers(line) && hasKey(line.content));

  let previous: Line | undefined;
  /** Whether the line before is surely the Speaker's, or was typed right after such a line. */
  let onFirmGround = false;
  let underBallot = false;
  lines.forEach((line, index) => {
    if (isBlank(line) || isRuler(line) || line.role === "link") return;
    if (line.role === "own") {
      if (previous && mayRunOn(previous, line) && known.continues(passageAt(lines, index))) {
        Object.assign(line, { owner: "speaker", role: "pasted" });
      }
    } else if (isSpeakers(line) && line.depth === 0) {
      const source = sourceOf(lines, index, known);
      // Anywhere else, a line that is not on record may come from an older mail than those that are.
      const hasRoom = (onFirmGround && (line.about !== null || underBallot)) || (lastKey >= 0 && index > lastKey);
      if (source === "new" && hasRoom) Object.assign(line, { owner: "sender", role: "typed-in" });
      else if (source !== "speaker") line.role = "unsure";
      const isFirm = source === "speaker" || (line.role === "typed-in" && STARTS_WITH_NUMBER.test(line.content));
      if (!isBorder(line.content.replace(/\]\s*$/, ""))) onFirmGround = isFirm;
      underBallot = readBallotLine(line) !== null || (underBallot && line.role === "typed-in");
    } else if (isSpeakers(line) && (STARTS_WITH_NUMBER.test(line.content) || FILLED_BOX.test(line.content))) {
      if (!readBallotLine(line) && !known.has(wordsOf(line))) line.role = "unsure";
    }
    previous = line;
  });
}

function sourceOf(lines: Line[], index: number, known: KnownText): "speaker" | "new" | "either" {
  const line = lines[index];
  const words = wordsOf(line);
  if (!line || !words) return "either";
  if (readBallotLine(line) || (words.length >= DISTINCTIVE && known.has(words))) return "speaker";
  const passage = passageAt(lines, index);
  if (known.continues(passage)) return "speaker";
  // The short end of a wrapped paragraph has nothing of the Speaker's after it, where the sender typed under the links.
  const endsProposal = lines[nextFilled(lines, index)]?.role === "link";
  if (endsProposal && known.touches({ ...passage, after: "" })) return "speaker";
  if (known.touches(passage)) return known.hasWholeLine(words) ? "speaker" : "either";
  // A receipt may wrap so that "PASS" stands alone, but that says nothing of a word typed under a proposal.
  return known.hasWholeLine(words, line.about === null ? "" : `proposal${line.about}`) ? "either" : "new";
}

/**
 * Whether a line may continue a pasted passage. Two votes in a row are no evidence, since any list of votes matches
 * some receipt.
 */
function mayRunOn(previous: Line, line: Line): boolean {
  if (previous.role === "pasted" || previous.depth > 0) return true;
  if (previous.role !== "own") return false;
  if (readBallotLine(previous)) return !readBallotLine(line);
  return previous.content.length >= DISTINCTIVE && !STARTS_WITH_NUMBER.test(previous.content);
}
