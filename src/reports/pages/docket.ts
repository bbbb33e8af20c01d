import type { PublicRecord } from "../../views/public-record.ts";
import { authorName, type VisibleProposal } from "../../views/visible-game.ts";
import { sayCount } from "../lawmaking/result-view.ts";
import { say } from "../wording/templates.ts";
import type { DocketRow } from "./rows.ts";

/** A proposal's line stands in five places on the site. A record never changes, so each line is made once for it. */
const made = new WeakMap<PublicRecord, Map<number, DocketRow>>();

export function docketRow(record: PublicRecord, proposal: VisibleProposal): DocketRow {
  const rows = made.get(record) ?? new Map<number, DocketRow>();
  const row = rows.get(proposal.number) ?? makeRow(record, proposal);
  made.set(record, rows.set(row.number, row));
  return row;
}

export function docketRows(record: PublicRecord, numbers: readonly number[]): DocketRow[] {
  const read = (number: number): DocketRow | null => {
    const proposal = record.history.proposal(number);
    return proposal && docketRow(record, proposal);
  };
  return numbers.flatMap((number) => made.get(record)?.get(number) ?? read(number) ?? []);
}

function makeRow({ game }: PublicRecord, proposal: VisibleProposal): DocketRow {
  const { number, title, type, status, appeals, result } = proposal;
  // One that is published while still queued is being debated.
  const outcome = status === "queued" ? say("page", "in-debate") : say("result", status);
  const author = authorName(game, proposal);
  return { number, title, type, status, appeals, author, outcome, count: result && sayCount(result) };
}

export function roundOf({ opening, submittedIn }: VisibleProposal): number {
  return opening?.round ?? submittedIn;
}
