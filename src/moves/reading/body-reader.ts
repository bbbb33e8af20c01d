import { startsInLowerCase } from "../../text/words.ts";
import type { LikelyReason, StatementDoubt, TextNotes } from "../statement.ts";
import { askAbout, type Findings } from "./findings.ts";
import type { MailToRead } from "./mail-to-read.ts";
import type { MailPiece, Part, Sentence } from "./pieces/piece.ts";
import { asTyped, looksLikeMove, splitIntoPieces } from "./pieces/pieces.ts";
import { dangles, ownText } from "./pieces/wrapping.ts";
import { judgePieces } from "./surroundings/find-surroundings.ts";
import type { Verdict } from "./surroundings/surroundings.ts";
import type { TextBlock } from "./texts/text-block.ts";
import { isVoting } from "./votes/vote-line.ts";
import { VoteReader } from "./votes/vote-reader.ts";

type QuoteReason = (Verdict & { outcome: "quote" })["why"];

const COMMAND_DOUBTS: Record<QuoteReason, StatementDoubt> = {
  conditional: { reason: "command-conditional" },
  reported: { reason: "command-reported" },
  "in-quote": { reason: "quoted-move" },
};

/** Turns the pieces of a mail into statements. */
export class BodyReader {
  readonly votes: VoteReader;
  readonly #mail: MailToRead;
  readonly #findings: Findings;

  constructor(mail: MailToRead, findings: Findings) {
    this.#mail = mail;
    this.#findings = findings;
    this.votes = new VoteReader(mail, findings);
  }

  readFrom(start: number): void {
    this.#readPieces(splitIntoPieces(this.#mail, start));
  }

  /** Reads a move that the subject makes, and then the body below any text that it took from there. */
  readSubject(part: Part): void {
    this.#readPieces([{ ...part, afterBlank: true }]);
    if ("block" in part && part.block) this.readFrom(part.block.end);
  }

  #readPieces(pieces: MailPiece[]): void {
    const verdicts = judgePieces(pieces, this.#mail.cast);
    pieces.forEach((piece, index) => {
      const verdict = verdicts.get(piece);
      const doubt = verdict?.outcome === "ask" ? verdict.why : undefined;
      if (verdict?.outcome === "quote") this.#quote(piece, verdict.why);
      else if (piece.kind === "proposal") this.#addProposal(piece);
      else if (piece.kind === "command") this.#addCommand(piece, doubt);
      else if (piece.kind === "quoted") this.#readQuoted(piece, doubt);
      else this.#readWords(piece, doubt, pieces[index - 1], pieces[index + 1]);
    });
  }

  #addProposal({ at, text: written, heading, block, isLikely }: MailPiece & { kind: "proposal" }): void {
    const { title, type } = heading;
    const likely = isLikely ? askAbout(written, "no-heading") : null;
    if (!title) this.#findings.doubt(at, written, { reason: "no-title" });
    else if (!block.text) this.#findings.doubt(at, written, { reason: "no-text" });
    else
      this.#findings.add(at, { kind: "proposal", title, type, text: block.text, ...notesOn(title, block), ...likely });
    this.#label(block);
  }

  #addCommand({ at, text, command: written, block }: MailPiece & { kind: "command" }, doubt?: LikelyReason): void {
    const { meant, verb, args } = written;
    const why = meant?.isLikely ? "wording" : doubt;
    // A confirmation cannot itself be asked about, and any other query is simply answered.
    if (why === "remark" && verb.confirms) {
      this.#findings.doubt(at, text, { reason: "command-unconfirmed" });
      return;
    }
    const likely = why && args && !verb.query ? askAbout(text, why) : null;
    for (const line of meant?.lines ?? [text]) {
      const command = meant ? (this.#mail.context.recognise(line) ?? written) : written;
      const notes = block && notesOn(line, block);
      this.#findings.add(at, { kind: "command", line, command, text: block?.text ?? "", ...notes, ...likely });
    }
    if (block) this.#label(block);
  }

  #label({ used, dropped, end, closed }: TextBlock): void {
    this.#findings.label(used, "text");
    this.#findings.label(dropped, "left-out");
    if (closed) this.#findings.label([end - 1], "end");
  }

  #quote(piece: MailPiece, why: QuoteReason): void {
    if (piece.kind === "command" || piece.kind === "proposal")
      this.#findings.doubt(piece.at, piece.text, COMMAND_DOUBTS[why]);
    else if (piece.vote?.kind === "unclear" || piece.vote?.kind === "mention") this.votes.read(piece, piece.vote);
    else if (piece.vote) this.votes.refuse(piece, piece.vote, why);
  }

  #readWords(piece: MailPiece & { kind: "words" }, doubt?: LikelyReason, before?: MailPiece, after?: MailPiece): void {
    const { vote, at, text } = piece;
    const line = this.#mail.lines[at[0] ?? 0];
    const neighbours = [before, after].filter((other) => other?.at === at);
    const isTypedIn = line?.role === "typed-in";
    if (vote.kind === "prose" && neighbours.length > 0) {
      // Talk that shares its line with a vote does not come between that vote and the proposal above.
      if (neighbours.some((other) => other?.kind === "command")) this.#findings.unreadPart(text);
      return;
    }
    if (!isTypedIn) this.votes.read(piece, vote, doubt, this.#isBareWord(after));
    else if (vote.kind === "prose" && this.#mail.reader.command(text)?.args)
      this.#findings.doubt(at, text, { reason: "quoted-move" });
    else this.votes.readTypedIn(piece, line, vote, doubt, this.#isBareWord(after));
    if (vote.kind === "prose") for (const index of at.slice(1)) this.#noteWrappedMove(index);
  }

  /** A line of a sentence that would be a move on its own may have been meant as one. */
  #noteWrappedMove(index: number): void {
    const { lines } = this.#mail;
    const text = asTyped(lines[index]);
    const command = this.#mail.reader.command(text);
    // Many a wrapped sentence ends in "the rules." or "for help."
    const isEverydayWord = command?.verb.query && dangles(ownText(lines, index - 1));
    if (command?.args && !isEverydayWord) this.#findings.doubt([index], text, { reason: "wrapped-command" });
    else if (!startsInLowerCase(text))
      this.votes.refuse({ at: [index], text }, this.#mail.reader.vote(text), "in-sentence");
  }

  #readQuoted({ line, vote, ...sentence }: MailPiece & { kind: "quoted" }, doubt?: LikelyReason): void {
    if (vote) this.votes.read(sentence, vote, doubt);
    else if (line.role === "unsure") this.#readUnsure(sentence);
    else if (line.role === "pasted" && looksLikeMove(this.#mail, line.content))
      this.#findings.doubt(sentence.at, line.content, { reason: "pasted-move" });
    this.votes.passQuote(line);
  }

  /** A vote on a line that the sender may or may not have typed is never counted, but the receipt says so. */
  #readUnsure({ at, text }: Sentence): void {
    const vote = this.#mail.reader.vote(text);
    const isFilledBox = vote.kind === "unclear" && /\d ?\[ {0,4}[^\s\]]/.test(text);
    const isOnlyLikely = isVoting(vote) && vote.likely && !text.includes("[");
    const isMidSentence = vote.kind === "bare" && !/^\W{0,4}\p{Lu}/u.test(text);
    if (isFilledBox) this.#findings.doubt(at, text, vote.doubt);
    else if (!isOnlyLikely && !isMidSentence) this.votes.refuse({ at, text }, vote, "in-quote");
  }

  #isBareWord(piece: MailPiece | undefined): boolean {
    if (piece?.kind === "quoted")
      return piece.line.role === "unsure" && this.#mail.reader.vote(piece.text).kind === "bare";
    return piece?.kind === "words" && piece.vote.kind === "bare" && !piece.vote.likely;
  }
}

function notesOn(heading: string, { text, leftOut }: TextBlock): TextNotes {
  return { ...(leftOut && { leftOut }), ...(`${heading}${text}`.includes("\ufffd") && { undecoded: true }) };
}
