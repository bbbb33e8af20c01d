import type { Line } from "../../../mail/line.ts";
import { sole } from "../../../text/sole.ts";
import type { StatementDoubt } from "../../statement.ts";
import type { MailToRead } from "../mail-to-read.ts";
import { roundIn } from "../subject.ts";

// Which proposals a vote is for when it gives no number.

/** The proposals that ALL covers in this mail, or why it covers none. */
export function scopeOfAll({ subject, isReply, lines, context, open }: MailToRead): number[] | StatementDoubt {
  const [proposal] = open;
  if (proposal === undefined) return { reason: "nothing-open" };
  const earlier: StatementDoubt = { reason: "all-earlier-mail", proposal };
  const among = (numbers: ReadonlySet<number>): number[] | StatementDoubt => {
    const covered = open.filter((number) => numbers.has(number));
    return covered.length > 0 ? covered : earlier;
  };

  const { answersProposals, answersRound, round } = context;
  // A vote on its own clock may outlast the week in which its ballot was sent.
  if (answersProposals?.length) return among(new Set(answersProposals));
  if (answersRound !== null && answersRound !== round) return earlier;

  const named = roundIn(subject.text);
  if (named !== null && named !== round) return earlier;
  const quoted = quotedProposals(lines);
  // A trimmed quote does not narrow what the subject says, but a quote of closed proposals contradicts it.
  if (named !== null) return quoted.size > 0 && !open.some((number) => quoted.has(number)) ? earlier : open;
  if (quoted.size > 0) return among(quoted);
  return isReply ? { reason: "all-unknown-mail", proposal } : open;
}

/** A proposal that a choice alone could be for, and whether nothing suggests that it answers something else. */
export interface Candidate {
  proposal: number;
  isSure: boolean;
}

/** The one proposal that the mail quotes, that the mail which it answers put to the vote, or that is open at all. */
export function onlyCandidate({ subject, lines, context, open }: MailToRead): Candidate | null {
  const { answersProposals, answersRound, round, isToSpeaker } = context;
  const shown = [[...quotedProposals(lines)], answersProposals ?? []].find(({ length }) => length > 0);
  const proposal = sole(shown ?? open);
  if (proposal === undefined || !open.includes(proposal)) return null;
  // In answer to a player or to an earlier mail, the word may be about something else.
  const answersPlayer = lines.some(
    ({ owner, role }) => owner === "other" && (role === "attribution" || role === "quote"),
  );
  const isOfThisVote = shown !== undefined || (answersRound ?? roundIn(subject.text) ?? round) === round;
  return { proposal, isSure: isOfThisVote && !answersPlayer && isToSpeaker };
}

function quotedProposals(lines: Line[]): Set<number> {
  return new Set(lines.flatMap((line) => quotedProposal(line) ?? []));
}

/** The proposal whose text or empty ballot line this line quotes. */
export function quotedProposal(line: Line): number | null {
  return line.about ?? blankBallotFor(line);
}

/** The proposal that a line of the Speaker's ballot is for, if its box is still empty. */
export function blankBallotFor({ owner, content }: Line): number | null {
  const found = owner === "speaker" ? /^ {0,4}(\d{1,9}) \[\s{0,9}\]/.exec(content) : null;
  return found && Number(found[1]);
}
