import type { PublicRecord } from "../../views/public-record.ts";
import { authorName, type VisibleProposal } from "../../views/visible-game.ts";
import { sayCount } from "../lawmaking/result-view.ts";
import { say } from "../wording/templates.ts";
import type { DocketRow } from "./rows.ts";

/** The line of a proposal that is known to be published. */
export function publishedRow(record: PublicRecord, number: number): DocketRow {
  const proposal = record.history.proposal(number);
  if (!proposal) throw new Error(`Proposal ${number} is not published`);
  return docketRow(record, proposal);
}

export function docketRow({ game }: PublicRecord, proposal: VisibleProposal): DocketRow {
  const { number, title, type, status, appeals, result } = proposal;
  // One that is published while still queued is being debated.
  const outcome = status === "queued" ? say("page", "in-debate") : say("result", status);
  const [author, round] = [authorName(game, proposal), roundOf(proposal)];
  return { number, title, type, status, appeals, author, round, outcome, count: result && sayCount(result) };
}

export function roundOf({ opening, submittedIn }: VisibleProposal): number {
  return opening?.round ?? submittedIn;
}
