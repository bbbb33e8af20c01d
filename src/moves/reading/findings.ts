import type { Role } from "../../mail/line.ts";
import { hasWords, startOf } from "../../text/words.ts";
import type {
  LikelyReason,
  MailReading,
  MaybeLikely,
  ReadAs,
  Statement,
  StatementDoubt,
  VoteStatement,
} from "../statement.ts";
import { isCourtesy } from "./courtesies.ts";
import type { MailToRead } from "./mail-to-read.ts";
import { sameStance } from "./votes/vote-clause.ts";

/** The index that stands for the subject. */
export const SUBJECT = -1;
const LONGEST_QUOTATION = 200;
/** A line such as "My votes:" only introduces the moves, so it is not reported as unread. */
const LEADS_ON = /^.{0,40}:$/;

const UNREAD: Record<Role, ReadAs> = {
  own: "prose",
  ballot: "prose",
  "typed-in": "prose",
  unsure: "quote",
  quote: "quote",
  "set-off": "quote",
  pasted: "pasted",
  attribution: "attribution",
  link: "link",
  key: "key",
  signature: "signature",
};

interface FoundStatement<Said = Statement> {
  statement: Said;
  /** The indexes of the lines that say it. */
  at: number[];
  order: number;
}

/** What has been read so far, and on which lines. */
export class Findings {
  readonly #others: FoundStatement[] = [];
  readonly #votes = new Map<number, FoundStatement<VoteStatement>>();
  /** These are kept apart, so that a likely vote does not displace a sure one on the same proposal. */
  readonly #likelyVotes = new Map<number, FoundStatement<VoteStatement>>();
  readonly #conditional = new Set<number>();
  readonly #besideMoves: string[] = [];
  readonly #labels = new Map<number, ReadAs>();
  #count = 0;
  hasMove = false;

  get hasDoubtedCommand(): boolean {
    return this.#others.some(
      ({ statement }) => statement.kind === "unclear" && statement.doubt.reason.includes("command"),
    );
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  hasVoteOn(proposal: number): boolean {
    return this.#votes.has(proposal) || this.#likelyVotes.has(proposal);
  }

  label(at: number[], readAs: ReadAs): void {
    for (const index of at) this.#labels.set(index, readAs);
  }

  vote(at: number[], statement: VoteStatement): void {
    const { proposal, choice, likely, byAll } = statement;
    const asked = this.#likelyVotes.get(proposal);
    // "If 102 passes, 101 FOR. Otherwise, 101 AGAINST" is one conditional vote.
    if (likely && this.#conditional.has(proposal)) {
      this.doubt(at, likely.written, { reason: "conditional", proposal });
      return;
    }
    this.hasMove = true;
    this.#likelyVotes.delete(proposal);
    const found = { statement, at, order: this.#count++ };
    const sure = this.#votes.get(proposal);
    if (!likely) this.#votes.set(proposal, found);
    else if (asked && !sameStance(asked.statement.choice, choice) && !byAll && !asked.statement.byAll) {
      // "Either 101 FOR or 101 PASS": asking about the last choice alone would hide that the mail has two.
      this.doubt([...asked.at, ...at], likely.written, { reason: "two-choices", proposal });
    } else if (!sure || !sameStance(sure.statement.choice, choice)) this.#likelyVotes.set(proposal, found);
  }

  /** Notes words that did nothing, on a line that has a command. */
  unreadPart(text: string): void {
    this.#besideMoves.push(text);
  }

  add(at: number[], statement: Exclude<Statement, VoteStatement>): void {
    if (statement.kind !== "unclear") this.hasMove = true;
    this.#others.push({ statement, at, order: this.#count++ });
    this.label(at, statement.kind !== "unclear" && statement.likely ? "likely" : statement.kind);
  }

  doubt(at: number[], text: string, doubt: StatementDoubt): void {
    if (doubt.reason === "conditional") this.#conditional.add(doubt.proposal);
    this.add(at, { kind: "unclear", line: quotation(text), doubt });
  }

  toReading({ message, lines, cast }: MailToRead): MailReading {
    for (const { at } of this.#likelyVotes.values()) this.label(at, "likely");
    for (const { at } of this.#votes.values()) this.label(at, "vote");
    // A sentence about a proposal on which the mail has voted is only talk, unless it has a word in capitals.
    const isTalk = ({ statement }: FoundStatement): boolean =>
      statement.kind === "unclear" &&
      statement.doubt.reason === "in-sentence" &&
      this.#votes.has(statement.doubt.proposal) &&
      !/\b[A-Z]{3}/.test(statement.line);
    const statements = [
      ...this.#others.filter((found) => !isTalk(found)),
      ...this.#votes.values(),
      ...this.#likelyVotes.values(),
    ]
      .sort((a, b) => a.order - b.order)
      .map(({ statement }) => statement);

    const explanation = lines.map(({ text, content, owner, role }, index) => {
      const readAs = this.#labels.get(index) ?? (content.trim() || role === "key" ? UNREAD[role] : "blank");
      return { text, owner: readAs === "text" ? "sender" : owner, readAs };
    });
    const prose = explanation.flatMap(({ readAs, text }) => (readAs === "prose" ? [text] : []));
    const isWorthTelling = (text: string): boolean =>
      hasWords(text) && !isCourtesy(text, cast) && !(this.hasMove && LEADS_ON.test(text.trim()));
    const unread = [...prose, ...this.#besideMoves].filter(isWorthTelling).map(quotation);
    const subjectAs = this.#labels.get(SUBJECT);
    if (subjectAs) explanation.unshift({ text: message.subject, owner: "sender", readAs: subjectAs });
    return { statements, unread, explanation };
  }
}

/** What the receipt needs to ask about a move. A final full stop is dropped, since the receipt adds its own. */
export function askAbout(text: string, why: LikelyReason): Required<MaybeLikely> {
  return { likely: { written: quotation(text).replace(/\.$/, ""), why } };
}

function quotation(text: string): string {
  const line = text.trim();
  return line.length > LONGEST_QUOTATION ? `${startOf(line, LONGEST_QUOTATION)}…` : line;
}
