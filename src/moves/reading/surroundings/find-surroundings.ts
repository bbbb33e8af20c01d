import { endsSentence, splitSentences } from "../../../text/sentences.ts";
import { hasWords } from "../../../text/words.ts";
import type { CastList } from "../cast-list.ts";
import { isCourtesy } from "../courtesies.ts";
import { isAction, type MailPiece, voteIn } from "../pieces/piece.ts";
import { dangles, isFull } from "../pieces/wrapping.ts";
import { isVoting } from "../votes/vote-line.ts";
import { judge } from "./judge.ts";
import type { Surroundings, Verdict, WordsAbove } from "./surroundings.ts";
import { isDateAlone, mayOpenAnotherMail } from "./unknown-opening.ts";
import { BALLOT_NOUN, OPENS_CONDITION } from "./word-classes.ts";

const [LINES_HEEDED, SENTENCES_HEEDED] = [20, 4];
const LEADS_ON = new RegExp(String.raw`:\W{0,2}$|\b${BALLOT_NOUN}$`);

/** The verdict on each piece that is a move, from the words that stand round it. */
export function judgePieces(pieces: MailPiece[], cast: CastList): Map<MailPiece, Verdict> {
  // With no move there is nothing to judge, and a long letter need not be looked into.
  if (!pieces.some(isMove)) return new Map();
  const walk = new Walk(cast);
  for (let index = 0; index < pieces.length; ) {
    const paragraph = paragraphAt(pieces, index);
    const piece = pieces[index];
    if (paragraph.length > 0) walk.passWords(paragraph, pieces[index - 1], pieces[index + paragraph.length]);
    else if (piece && isMove(piece)) walk.passMove(piece);
    else if (piece?.kind === "quoted") walk.passQuote(piece);
    index += paragraph.length || 1;
  }
  return new Map(
    [...walk.found].map(([piece, found]) => [piece, found ? judge(found) : { outcome: "quote", why: "in-quote" }]),
  );
}

/** Goes down a mail, and notes for each move the words above it, beside it and below it. */
class Walk {
  /** Null for a move in what may be another person's mail. */
  readonly found = new Map<MailPiece, Surroundings | null>();
  readonly #cast: CastList;
  /** The words that lead up to the moves that come now. */
  #above: WordsAbove | null = null;
  /** Whether those words answer a quote or a move, and so reach no further than the next quote. */
  #isAnswer = false;
  #inOtherMail = false;
  /** The moves since the sender's last other words. */
  #list: Surroundings[] = [];

  constructor(cast: CastList) {
    this.#cast = cast;
  }

  passQuote({ line: { owner, role, depth }, text }: MailPiece & { kind: "quoted" }): void {
    const isSpeakers = owner !== "other" || role === "set-off";
    // A quote is what "Bo said:" led up to. But "If I sent this:" also covers what is typed into the Speaker's ballot.
    const reachesOn = isSpeakers && !this.#isAnswer;
    this.#above = reachesOn && this.#above ? { ...this.#above, beyondQuote: true } : null;
    // The end of a wrapped attribution may look quoted, as "> wrote:" does.
    this.#inOtherMail &&= depth === 0 || text.endsWith(":");
    if (!isSpeakers || role === "attribution" || role === "signature") this.#list = [];
  }

  passMove(piece: MailPiece): void {
    if (piece.kind === "proposal") this.#above = null;
    const surroundings = { above: this.#above, below: null, ...this.#ownLine(piece) };
    this.found.set(piece, this.#inOtherMail ? null : surroundings);
    const hasText = piece.kind === "proposal" || (piece.kind === "command" && piece.block !== null);
    if (hasText) this.#list = [];
    else this.#list.push(surroundings);

    // "101 FOR. Bo's are:" is a move and a lead-in, and "announce I will" may be the start of a sentence.
    const leadsOn =
      piece.kind === "command"
        ? !hasText && !piece.command.reason && dangles(piece.text)
        : /\p{L}:$/u.test(surroundings.remark);
    if (leadsOn) this.#leadUp([piece.text.replace(/^.*(?:[.,;]| -) /, "")], true, true);
  }

  #ownLine(piece: MailPiece): Pick<Surroundings, "remark" | "isFinal" | "isDeclared"> {
    const vote = voteIn(piece);
    const command = piece.kind === "command" ? piece.command : null;
    const remark = isVoting(vote) ? vote.remark : (command?.meant?.remark ?? "");
    return {
      remark: this.#cast.plain(remark),
      isFinal: command !== null && !command.verb.query && !command.verb.ballotOn,
      isDeclared: /^I\b/.test(piece.text) && (command === null || !isAction(command)),
    };
  }

  /** A paragraph of the sender's other words may bear on the moves above it, on those below it, or on both. */
  passWords(paragraph: MailPiece[], before: MailPiece | undefined, after: MailPiece | undefined): void {
    const cast = this.#cast;
    const [first] = paragraph;
    const lines = paragraph.map(({ text }) => text);
    this.#inOtherMail ||= mayOpenAnotherMail(lines.map((line) => cast.plain(line)));
    const said = lines.filter((line) => cast.plain(line) && !isCourtesy(line, cast) && !isDateAlone(cast.plain(line)));
    const list = this.#list.splice(0);
    if (!first || this.#inOtherMail || said.length === 0) return;

    const last = cast.plain(said.at(-1) ?? "");
    const touches = !first.afterBlank && before !== undefined && isMove(before);
    const isAboveMove = after !== undefined && isMove(after);
    const leadsOn = LEADS_ON.test(last) || dangles(last) || last.endsWith(",");
    // Between two moves, "Scratch that" and "Otherwise:" only bring in the second. "Or" also puts the first in doubt.
    const hangsOn = touches && OPENS_CONDITION.test(last) && !last.endsWith(":");
    const bringsInNext = isAboveMove && !hangsOn && said.length === 1 && (leadsOn || (!touches && !after.afterBlank));
    if (said[0] === lines[0] && (!bringsInNext || /^(?:or|else|otherwise)\b/.test(last))) {
      const sentences = this.#sentencesOf(said.slice(0, LINES_HEEDED)).slice(0, SENTENCES_HEEDED);
      const startsInLowerCase = /^[^\p{L}\p{N}]{0,4}\p{Ll}/u.test(first.text);
      for (const move of list) move.below = { sentences, touches, startsInLowerCase, isNearest: move === list.at(-1) };
    }
    // A remark under one line of a list does not end that list.
    const isRemark = touches && !leadsOn && !OPENS_CONDITION.test(last) && !last.endsWith("?");
    if (isRemark && !(after?.kind === "command" && !endsSentence(last))) return;
    // In "I am late, but I vote FOR", the first clause is whole. One that ends in a comma leads up to the vote.
    const sharesLine =
      isAboveMove && after.kind === "words" && after.at === paragraph.at(-1)?.at && /^I\b/.test(after.text);
    if (sharesLine && !endsSentence(last) && !/[,:]$|\bthat$/.test(last) && !OPENS_CONDITION.test(last))
      said.push(`${said.pop()}.`);
    this.#leadUp(said, after?.afterBlank === false, before !== undefined && before.kind !== "words");
  }

  /** Takes these lines for the words above whatever moves come next. */
  #leadUp(lines: string[], touches: boolean, isAnswer: boolean): void {
    const sentences = this.#sentencesOf(lines.slice(-LINES_HEEDED)).slice(-SENTENCES_HEEDED);
    const namesSomebody = this.#cast.namesSomebody(lines.at(-1) ?? "");
    this.#above = { sentences, touches, namesSomebody, beyondQuote: false };
    this.#isAnswer = isAnswer || this.found.size > 0;
  }

  #sentencesOf(written: string[]): string[] {
    const lines = written.map((line) => this.#cast.plain(line));
    const runsOn = (line: string, next = ""): boolean => line.endsWith(",") || dangles(line) || isFull(line, next);
    const text = lines.map((line, index) => line + (runsOn(line, lines[index + 1]) ? " " : "\n")).join("");
    return text.trim().split("\n").flatMap(splitSentences);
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

function isProse(piece: MailPiece): boolean {
  const { text } = piece;
  if (piece.kind === "command") return !piece.command.args && !piece.block && (/[:?]$/.test(text) || dangles(text));
  if (piece.kind !== "words" || !hasWords(text)) return false;
  if (piece.vote.kind !== "unclear") return piece.vote.kind === "prose";
  // A move that is nearly right is a neighbour, and says nothing of the others. A sentence with a number in it may.
  return piece.vote.doubt.reason === "in-sentence" || /[:?]$/.test(text) || OPENS_CONDITION.test(text);
}

function isMove(piece: MailPiece): boolean {
  if (piece.kind === "quoted") return piece.line.role === "ballot";
  return !isProse(piece) && !(piece.kind === "words" && piece.vote.kind === "prose");
}
