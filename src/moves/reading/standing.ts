import { isMistypedCommand } from "../command.ts";
import type { CastList } from "./cast-list.ts";
import { opensWithCondition } from "./conditions.ts";
import { readSignOff } from "./courtesies.ts";
import { type FollowOn, judgeFollowOn } from "./follow-on.ts";
import { judgeLeadIn, type LeadIn } from "./lead-in.ts";
import { isAction, type MailPiece } from "./pieces.ts";
import { mayOpenAnotherMail } from "./unknown-opening.ts";
import { OPENS_DEPENDENT_CLAUSE } from "./whole-remark.ts";
import { dangles } from "./wrapping.ts";

/** Why the words around a move do not leave it standing alone. */
export type HoldReason = FollowOn | Exclude<LeadIn, "own" | "chat"> | "other-mail";

/** The pieces that must not be acted on, each with the reason. */
export function findHolds(pieces: MailPiece[], cast: CastList): Map<MailPiece, HoldReason> {
  const holds = new Map<MailPiece, HoldReason>();
  // With no move there is nothing to hold, and a long letter need not be parsed.
  if (!pieces.some(isMove)) return holds;
  const walk = new Walk(cast, holds);
  for (let index = 0; index < pieces.length; ) {
    const paragraph = paragraphAt(pieces, index);
    const piece = pieces[index];
    if (paragraph.length > 0) walk.passWords(paragraph, pieces[index - 1], pieces[index + paragraph.length]);
    else if (piece) walk.pass(piece);
    index += paragraph.length || 1;
  }
  return holds;
}

class Walk {
  readonly #cast: CastList;
  readonly #holds: Map<MailPiece, HoldReason>;
  /** What the latest lead-in makes of the moves that come now. */
  #hold: HoldReason | null = null;
  /** The moves since the sender's last other words. */
  #run: MailPiece[] = [];

  constructor(cast: CastList, holds: Map<MailPiece, HoldReason>) {
    this.#cast = cast;
    this.#holds = holds;
  }

  pass(piece: MailPiece): void {
    if (piece.kind === "quoted" && !isMove(piece)) {
      // A quote is what "Bo said:" led up to. But "If I sent this:" also covers what is typed into the Speaker's ballot.
      const isSpeakers = piece.line.owner !== "other" || piece.line.role === "set-off";
      const lasts = this.#hold === "other-mail" ? piece.line.depth === 0 : this.#hold === "supposed" && isSpeakers;
      if (!lasts) this.#hold = null;
      if (!isSpeakers || piece.line.role === "attribution" || piece.line.role === "signature") this.#run = [];
      return;
    }
    if (piece.kind === "proposal" && this.#hold !== "other-mail") this.#hold = null;
    if (this.#hold) this.#holds.set(piece, this.#hold);
    const above = this.#run.at(-1);
    if (above?.kind === "command" && dangles(above.text) && mayEndSentence(piece))
      this.#holds.set(piece, "unrecognised");
    // "Move to Bank? No way."
    if (piece.kind === "command" && isAction(piece.command) && piece.text.replace(/["“][^"”]*["”]/g, "").includes("?"))
      this.#holds.set(piece, "carries-on");
    const hasText = piece.kind === "proposal" || (piece.kind === "command" && piece.block !== null);
    if (hasText) this.#run = [];
    else if (isMove(piece)) this.#run.push(piece);

    // "101 FOR. Bo's are:" is a move and a lead-in.
    if (piece.kind === "words" && !this.#hold && /\p{L}:$/u.test(piece.text) && piece.vote.kind === "votes") {
      const remark = this.#cast.plain(piece.text).replace(/^.*(?:[.,;]| -) /, "");
      this.#take(judgeLeadIn([remark], { touchesNext: true, underMove: false }), false);
    }
  }

  passWords(paragraph: MailPiece[], above: MailPiece | undefined, below: MailPiece | undefined): void {
    const [first] = paragraph;
    if (!first || this.#hold === "other-mail") return;
    const lines = paragraph.map((piece) => this.#cast.plain(asSentence(piece)));
    const underMove = !first.afterBlank && above !== undefined && isMove(above);
    const isOpening = lines.some(mayOpenAnotherMail);
    const said = lines.filter(
      (line, index) => !readSignOff(paragraph[index]?.text ?? "", this.#cast) && !isMistypedCommand(line),
    );

    if (!isOpening && said[0] === lines[0]) this.#heedFollowOn(first, lines, underMove, below);
    const wasListing = this.#run.length > 0;
    this.#run = [];
    const setting = { touchesNext: below?.afterBlank === false, underMove };
    const leadIn = isOpening ? null : judgeLeadIn(said, setting);
    if (isOpening) this.#hold = "other-mail";
    else this.#take(leadIn, wasListing && underMove);
    // "I am on annual" looks whole, until "leave" follows it.
    if (leadIn === "chat" && /[\p{L},]$/u.test(lines.at(-1) ?? "") && mayEndSentence(below))
      this.#holds.set(below, "unrecognised");
  }

  /** A remark within a list that is held back does not end that list. */
  #take(leadIn: LeadIn | null, isWithinList: boolean): void {
    if (leadIn === null || (leadIn === "chat" && isWithinList)) return;
    this.#hold = leadIn === "own" || leadIn === "chat" ? null : leadIn;
  }

  #heedFollowOn(first: MailPiece, lines: string[], touchesMove: boolean, below: MailPiece | undefined): void {
    if (this.#run.length === 0) return;
    const followOn = judgeFollowOn({
      text: lines[0] ?? "",
      startsInLowerCase: /^[^\p{L}\p{N}]{0,4}\p{Ll}/u.test(first.text),
      touchesMove,
      aboveMove: below !== undefined && isMove(below),
      underCommand: this.#run.at(-1)?.kind === "command",
      leadsUp:
        below !== undefined &&
        isMove(below) &&
        lines.length === 1 &&
        (/[:,]$/.test(first.text) || (!touchesMove && !below.afterBlank)),
    });
    if (!followOn) return;
    // A condition straight under one line of a list belongs to that line.
    const held =
      followOn === "conditional" && touchesMove && !/\b(?:these|those|all|both|they)\b/.test(lines[0] ?? "")
        ? this.#run.slice(-1)
        : this.#run;
    for (const piece of held) if (!this.#holds.has(piece)) this.#holds.set(piece, followOn);
  }
}

/** The sender's other words from `start` up to a blank line or a move. */
function paragraphAt(pieces: MailPiece[], start: number): MailPiece[] {
  const paragraph: MailPiece[] = [];
  for (let piece = pieces[start]; piece && isProse(piece); piece = pieces[start + paragraph.length]) {
    if (piece.afterBlank && paragraph.length > 0) break;
    paragraph.push(piece);
  }
  return paragraph;
}

/** Whether this is a command that changes something, in lower case and straight under another line. */
function mayEndSentence(piece: MailPiece | undefined): piece is MailPiece & { kind: "command" } {
  return piece?.kind === "command" && !piece.afterBlank && !piece.command.verb.query && /^\p{Ll}/u.test(piece.text);
}

function isProse(piece: MailPiece): boolean {
  if (piece.kind === "command") {
    const leadsOn = /[:?]$/.test(piece.text) || dangles(piece.text);
    return piece.command.args === null && !piece.block && leadsOn;
  }
  if (piece.kind !== "words" || !/[\p{L}\p{N}]/u.test(piece.text)) return false;
  const { vote, text } = piece;
  if (vote.kind !== "unclear") return vote.kind === "prose";
  // A move that is nearly right is a neighbour, and says nothing of the others. A sentence with a number in it may.
  const asks = text.endsWith("?") && text.split(" ").length > 4;
  return vote.doubt.reason === "in-sentence" || text.endsWith(":") || asks || opensWithCondition(text.toLowerCase());
}

/** "Against 101 I think" needs no full stop to be whole, since it was meant as a vote. */
function asSentence(piece: MailPiece): string {
  const isAttempt = piece.kind === "words" && piece.vote.kind === "unclear" && /[\p{L}\p{N}]$/u.test(piece.text);
  const wantsMore = dangles(piece.text) || OPENS_DEPENDENT_CLAUSE.test(piece.text.toLowerCase());
  return isAttempt && piece.text.split(" ").length <= 5 && !wantsMore ? `${piece.text}.` : piece.text;
}

function isMove(piece: MailPiece): boolean {
  if (piece.kind === "quoted") return piece.line.role === "ballot";
  return !isProse(piece) && !(piece.kind === "words" && piece.vote.kind === "prose");
}
