import type { Choice } from "../game/ballot.ts";
import type { Line } from "../mail/line.ts";
import type { PhraseKey } from "../reports/wording/phrase-types.ts";
import type { Recognised } from "./recognised.ts";

/** One thing that a sender said. */
export type Statement = VoteStatement | ProposalStatement | CommandStatement | UnclearStatement;

export interface MaybeLikely {
  /** Set where the words are only likely to mean this move. The Speaker then asks, and `confirm` makes it. */
  likely?: { written: string; why: LikelyReason };
}

/** Why the Speaker asks about a move. `templates/phrases/likely.yaml` lists the reasons. */
export type LikelyReason = PhraseKey<"likely">;

export interface VoteStatement extends MaybeLikely {
  kind: "vote";
  proposal: number;
  choice: Choice | { endorse: string };
  /** Whether it comes from `ALL`, and not from the proposal's own number. */
  byAll: boolean;
}

/** What became of a text on its way from the mail. The receipt tells its author. */
export interface TextNotes {
  /** What stood beside the text and is no part of it: a greeting, a sign-off, the start of a signature or a quote. */
  leftOut?: string;
  /** Set if the text has bytes that its character set could not decode. Each shows as U+FFFD. */
  undecoded?: true;
}

export interface ProposalStatement extends TextNotes, MaybeLikely {
  kind: "proposal";
  title: string;
  type: string | null;
  text: string;
}

export interface CommandStatement extends TextNotes, MaybeLikely {
  kind: "command";
  line: string;
  command: Recognised;
  /** The lines that follow, for a command that takes text; otherwise empty. */
  text: string;
}

/** Something that looks like a move and does nothing. Its wording is in `templates/phrases/unclear.yaml`. */
export interface UnclearStatement {
  kind: "unclear";
  line: string;
  doubt: StatementDoubt;
}

/** `proposal` is the number to use in the form that would work. */
export type StatementDoubt =
  | { reason: VoteDoubt; proposal: number }
  | { reason: "unknown-player"; proposal: number; name: string }
  | { reason: "all-earlier-mail" | "all-unknown-mail"; proposal: number }
  | { reason: "nothing-open" | "say-confirm" | "empty-range" | "no-title" | "no-text" }
  | { reason: "wrapped-command" | "command-conditional" | "command-reported" | "command-unconfirmed" }
  | { reason: "before-heading" | "quoted-move" | "pasted-move" | "attachment" | "too-intricate" };

export type VoteDoubt =
  | "not-a-vote"
  | "conditional"
  | "two-choices"
  | "wrong-title"
  | "no-number"
  | "in-sentence"
  | "reported"
  | "in-quote"
  | "in-signature";

export interface MailReading {
  /** In the order written. */
  statements: Statement[];
  /** The sender's lines that were neither acted on nor quoted by an unclear statement, greetings and sign-offs aside. */
  unread: string[];
  /** One for each line, after one for the subject where that was read as a move. */
  explanation: { text: string; owner: Line["owner"]; readAs: ReadAs }[];
}

/** What a line was taken for. `templates/phrases/line.yaml` lists the kinds. */
export type ReadAs = PhraseKey<"line">;

export interface ReadingContext {
  /** The week or turn now being played. */
  round: number;
  /** The proposals being voted on. */
  open: readonly { number: number; title: string }[];
  /** The week or turn in which the Speaker sent the mail that this one answers, where a key or an id tells. */
  answersRound: number | null;
  /** The proposals whose ballot that mail carried, where a key or an id tells. */
  answersProposals: readonly number[] | null;
  /** The names of the players, for `ENDORSE`. */
  players: readonly string[];
  /** The holdings of the game that name a player, for `ENDORSE`. */
  offices: readonly string[];
  /** Whether the mail that it answers asks for a confirmation. */
  answersRequest: boolean;
  /** Whether the mail was written to the Speaker, and is no talk among players that the Speaker overhears. */
  isToSpeaker: boolean;
  /** The sender's name in the game, and any former ones. */
  senderNames: readonly string[];
  /** A subject may start with this name or its initials. */
  gameName: string;
  /** The types of proposal that the rules name. A heading may put one before the word "Proposal". */
  types: readonly string[];
  /** Says whether a line is a command, and whether the lines after it are its text. */
  recognise: (line: string) => Recognised | null;
}
