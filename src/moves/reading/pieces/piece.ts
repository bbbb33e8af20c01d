import type { Line } from "../../../mail/line.ts";
import type { Recognised } from "../../recognised.ts";
import type { ProposalHeading } from "../texts/proposal-heading.ts";
import type { TextBlock } from "../texts/text-block.ts";
import type { VoteLine } from "../votes/vote-line.ts";

/** One line as the sender meant it, which wrapping may have spread over several, or the part of it that is one move. */
export interface Sentence {
  text: string;
  /** The indexes of its lines. */
  at: number[];
}

export type Part = Sentence &
  (
    | /** The sender's words that are no command or proposal. They may be typed into a quote. */
    { kind: "words"; vote: VoteLine }
    | { kind: "command"; command: Recognised; block: TextBlock | null }
    | { kind: "proposal"; heading: ProposalHeading; block: TextBlock; isLikely?: true }
    /** `vote` is set where the sender filled in a line of the Speaker's ballot. */
    | { kind: "quoted"; line: Line; vote: VoteLine | null }
  );

/** One part of a mail, read on its own. Whether its neighbours let it count is decided later. */
export type MailPiece = Part & { afterBlank: boolean };

export function voteIn(part: Part): VoteLine | null {
  return "vote" in part ? part.vote : null;
}

export function isAction({ verb, args }: Recognised): boolean {
  return args !== null && verb.isAction === true;
}
