import type { PublicRecord } from "../../views/public-record.ts";
import { authorName, type VisibleProposal } from "../../views/visible-game.ts";
import { sayCount } from "../lawmaking/result-view.ts";
import { say } from "../wording/templates.ts";
import { PerRecord } from "./per-record.ts";
import type { DocketRow } from "./rows.ts";

/** A proposal's line stands in five places on the site. */
const ROWS = new PerRecord<number, DocketRow>();

export function docketRow(record: PublicRecord, proposal: VisibleProposal): DocketRow {
  return ROWS.get(record, proposal.number, () => makeRow(record, proposal));
}

/** The line of a proposal that is known to be published. */
export function publishedRow(record: PublicRecord, number: number): DocketRow {
  return ROWS.get(record, number, () => {
    const proposal = record.history.proposal(number);
    if (!proposal) throw new Error(`Proposal ${number} is not published`);
    return makeRow(record, proposal);
  });
}

function makeRow({ game }: PublicRecord, proposal: VisibleProposal): DocketRow {
  const { number, title, type, status, appeals, result } = proposal;
  // One that is published while still queued is being debated.
  const outcome = status === "queued" ? say("page", "in-debate") : say("result", status);
  const [author, round] = [authorName(game, proposal), roundOf(proposal)];
  return { number, title, type, status, appeals, author, round, outcome, count: result && sayCount(result) };
}

export function roundOf({ opening, submittedIn }: VisibleProposal): number {
  return opening?.round ?? submittedIn;
}
