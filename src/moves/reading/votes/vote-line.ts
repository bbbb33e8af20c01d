import type { LikelyReason, StatementDoubt, VoteDoubt } from "../../statement.ts";
import type { Stance, VoteClause } from "./vote-clause.ts";
import { example, type Vocabulary } from "./vote-words.ts";

interface Said {
  /** The rest of the line, as written. */
  remark: string;
  /** Set where the vote's own words leave a doubt. */
  likely?: LikelyReason;
}

/** A line that has a vote, with or without its proposal. */
export type Voting = Extract<VoteLine, Said>;

/** What a line is, as far as votes go. */
export type VoteLine =
  | ({ kind: "votes"; clauses: VoteClause[] } & Said)
  /** A choice with no number. An everyday one may be the answer to something else. */
  | ({ kind: "bare"; choice: Stance; everyday: boolean } & Said)
  /** A proposal's number, title or empty ballot line, and no more. */
  | { kind: "mention"; proposal: number; isBallot: boolean }
  | { kind: "unclear"; doubt: StatementDoubt }
  | { kind: "prose" };

export function isVoting(line: VoteLine | null): line is Voting {
  return line?.kind === "votes" || line?.kind === "bare";
}

/** Whether it has a vote whose own words leave no doubt. */
export function isSureVote(line: VoteLine | null): boolean {
  return isVoting(line) && !line.likely;
}

/** Whether it has a sure vote, and no words run straight on from that. */
export function standsAlone(line: VoteLine): boolean {
  return isVoting(line) && !line.likely && !/^ \w/.test(line.remark);
}

/** `proposal` is the one that the line names, if it names any. */
export function unclearVote(reason: VoteDoubt, proposal: number | undefined, vocabulary: Vocabulary): VoteLine {
  return { kind: "unclear", doubt: { reason, proposal: proposal ?? example(vocabulary) } };
}
