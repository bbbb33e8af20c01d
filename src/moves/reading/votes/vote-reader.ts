import type { Line } from "../../../mail/line.ts";
import { sole } from "../../../text/sole.ts";
import type { LikelyReason, StatementDoubt, VoteDoubt, VoteStatement } from "../../statement.ts";
import { askAbout, type Findings } from "../findings.ts";
import type { MailToRead } from "../mail-to-read.ts";
import type { Sentence } from "../pieces/piece.ts";
import { blankBallotFor, type Candidate, onlyCandidate, quotedProposal, scopeOfAll } from "./proposals-meant.ts";
import type { NumberRange, VoteClause } from "./vote-clause.ts";
import { isVoting, type VoteLine } from "./vote-line.ts";
import { example } from "./vote-words.ts";

/** Turns lines into votes, minding which proposal is quoted or named above each. */
export class VoteReader {
  readonly #mail: MailToRead;
  readonly #findings: Findings;
  // Each of these two looks through the whole mail, so it is worked out once, when a vote first needs it.
  #scope: number[] | StatementDoubt | undefined;
  #only: Candidate | null | undefined;
  /** The proposal that a bare word would answer here. */
  #topic: number | null = null;
  /** The proposals with which quoted lines have started so far, whoever wrote them. */
  readonly #namedInQuote = new Set<number>();
  #ballotLinesQuoted = 0;
  /** Set by a bare word with nothing above it: this sender may be putting each word above its proposal. */
  #wordsMayLead = false;
  #hasQuotedProposal = false;
  /** The proposals quoted or named since the last vote, or null if the mail has not yet had any. */
  #above: Set<number> | null = null;

  constructor(mail: MailToRead, findings: Findings) {
    this.#mail = mail;
    this.#findings = findings;
  }

  /** Notes a line that is not the sender's, since the next word may answer it. */
  passQuote(line: Line): void {
    if (line.role === "link") return;
    const ballot = blankBallotFor(line);
    // A word under one ballot line answers it. Under a whole ballot, it could mean anything.
    if (ballot !== null) this.#topic = ++this.#ballotLinesQuoted === 1 ? ballot : null;
    else this.#topic = line.role === "signature" ? null : line.about;
    this.#noteAbove(quotedProposal(line));
    const named = Number(/^\W{0,4}(?:Proposal )?(\d{1,9})\b/.exec(line.content)?.[1]);
    if (this.#mail.open.includes(named)) this.#namedInQuote.add(named);
  }

  #noteAbove(proposal: number | null): void {
    if (proposal !== null) this.#above = (this.#above ?? new Set<number>()).add(proposal);
  }

  /**
   * `doubt` is what the words around the vote leave unsure. `aboveBareWord` says that a choice with no number comes next:
   * of two such words in a row, neither is sure to answer the proposal above.
   */
  read(sentence: Sentence, vote: VoteLine, doubt?: LikelyReason, aboveBareWord = false): void {
    const topic = this.#topic;
    this.#hasQuotedProposal ||= topic !== null;
    this.#topic = null;
    this.#ballotLinesQuoted = 0;
    if (vote.kind === "mention") {
      this.#noteAbove(vote.proposal);
      if (vote.isBallot) this.#findings.label(sentence.at, "blank-ballot");
      if (topic === null || (topic === vote.proposal && !vote.isBallot)) this.#topic = vote.proposal;
    } else if (vote.kind === "unclear") {
      this.#findings.doubt(sentence.at, sentence.text, vote.doubt);
    } else if (vote.kind === "bare") {
      const pointsUp = !aboveBareWord && !/\bbelow\b/.test(sentence.text.replace(vote.remark, ""));
      this.#readBare(sentence, vote, pointsUp ? topic : null, vote.likely ?? doubt);
      this.#above?.clear();
    } else if (vote.kind === "votes") {
      this.#cast(sentence, vote.clauses, vote.likely ?? doubt);
      this.#above?.clear();
    }
  }

  /** Reads words typed into an unprefixed quote. Under a proposal, they can vote only on that one. */
  readTypedIn(
    sentence: Sentence,
    line: Line,
    vote: VoteLine,
    doubt: LikelyReason | undefined,
    aboveBareWord: boolean,
  ): void {
    const staysOnTopic = (clause: VoteClause): boolean =>
      !clause.every && clause.spans.every(({ from, to }) => from === line.about && to === from);
    // A long line in such a quote may be the Speaker's, from a mail that is no longer on record.
    const isWordy = sentence.text.length >= 30 && (vote.kind === "unclear" || (isVoting(vote) && vote.likely));
    if (isWordy || vote.kind === "prose" || vote.kind === "mention") this.#topic = null;
    else if (vote.kind === "votes" && line.about !== null && !vote.clauses.every(staysOnTopic))
      this.refuse(sentence, vote, "in-quote");
    else this.read(sentence, vote, doubt, aboveBareWord);
  }

  /** Says why a line that reads as a vote is not taken for one. Any other line is passed over. */
  refuse({ at, text }: Sentence, vote: VoteLine, reason: VoteDoubt): void {
    if (!isVoting(vote) || (vote.kind === "bare" && vote.likely)) return;
    this.#ballotLinesQuoted = 0;
    const proposal =
      (vote.kind === "votes" ? vote.clauses[0]?.spans[0]?.from : this.#topic) ?? example(this.#mail.vocabulary);
    if (this.#mail.open.includes(proposal)) this.#findings.doubt(at, text, { reason, proposal });
  }

  #vote({ at, text }: Sentence, vote: Omit<VoteStatement, "kind">, why: LikelyReason | undefined): void {
    this.#findings.vote(at, { kind: "vote", ...vote, ...(why && askAbout(text, why)) });
  }

  #cast(sentence: Sentence, clauses: VoteClause[], why: LikelyReason | undefined): void {
    const { at, text } = sentence;
    const covered = clauses.map((clause) => this.#cover(clause));
    const doubt = covered.find((each): each is StatementDoubt => !Array.isArray(each));
    this.#findings.label(at, "overridden");
    if (doubt) this.#findings.doubt(at, text, doubt);
    clauses.forEach(({ choice, every }, index) => {
      const proposals = covered[index];
      // "102 AGAINST, all FOR" in one breath does not take back its first half.
      const named = every ? clauses.flatMap(({ spans }) => spans) : [];
      for (const proposal of Array.isArray(proposals) ? proposals : []) {
        if (within(named, proposal) || (every === "rest" && this.#findings.hasVoteOn(proposal))) continue;
        this.#vote(sentence, { proposal, choice, byAll: every !== null }, why);
      }
    });
  }

  /** The proposals that a clause is for, or why that is unclear. */
  #cover({ spans, every, except, count }: VoteClause): number[] | StatementDoubt {
    const { open } = this.#mail;
    if (every) {
      this.#scope ??= scopeOfAll(this.#mail);
      if (!Array.isArray(this.#scope)) return this.#scope;
      const above = every === "above" ? this.#above : null;
      const scope = this.#scope.filter((number) => above?.has(number) ?? true);
      const covered = scope.filter((number) => !within(except, number));
      // A mistyped exception would cast the very vote that the sender meant to hold back.
      const mistyped = except.some((span) => !open.some((number) => within([span], number)));
      const miscounted = count !== undefined && count !== scope.length;
      return mistyped || miscounted || covered.length === 0
        ? { reason: "not-a-vote", proposal: example(this.#mail.vocabulary) }
        : covered;
    }
    const covered = spans.map((span) =>
      span.from === span.to ? [span.from] : open.filter((number) => within([span], number)),
    );
    return covered.some((numbers) => numbers.length === 0) ? { reason: "empty-range" } : covered.flat();
  }

  /** `above` is the proposal that is quoted or named just above the word. */
  #readBare(sentence: Sentence, vote: VoteLine & { kind: "bare" }, above: number | null, why?: LikelyReason): void {
    const { open, answersRequest } = this.#mail.context;
    // To a "Did you mean", a yes or a no is about that question, and is no vote.
    if (answersRequest && vote.everyday && above === null) {
      this.#findings.doubt(sentence.at, sentence.text, { reason: "say-confirm" });
      return;
    }
    const topic = this.#wordsMayLead ? null : above;
    const named = sole([...this.#namedInQuote]);
    if (topic === null && this.#only === undefined) this.#only = onlyCandidate(this.#mail);
    const only = this.#only;
    const proposal = topic ?? only?.proposal ?? (/^I\b/.test(sentence.text) ? named : undefined);
    // Away from any proposal, "I agree" is about whatever was last said.
    if (vote.likely && vote.everyday && topic === null && (!only?.isSure || this.#findings.hasMove)) return;
    if (proposal !== undefined) {
      const isSure = topic !== null || (only?.isSure && !vote.everyday);
      this.#vote(sentence, { proposal, choice: vote.choice, byAll: false }, why ?? (isSure ? undefined : "no-number"));
      this.#findings.label(sentence.at, "overridden");
      return;
    }
    this.#wordsMayLead ||= !this.#hasQuotedProposal;
    const doubt: StatementDoubt =
      open.length > 0
        ? { reason: "no-number", proposal: above ?? example(this.#mail.vocabulary) }
        : { reason: "nothing-open" };
    this.#findings.doubt(sentence.at, sentence.text, doubt);
  }
}

function within(spans: NumberRange[], number: number): boolean {
  return spans.some(({ from, to }) => from <= number && number <= to);
}
