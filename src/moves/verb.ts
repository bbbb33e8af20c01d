import type { DecisionContext } from "../game/context.ts";
import type { Refusal, Refused } from "../game/decision.ts";
import type { Events } from "../game/events.ts";
import type { Actor } from "../game/people.ts";
import type { Game, Player } from "../game/state.ts";
import type { Housekeeping, Note, Query, Review, Success } from "./outcome.ts";

/** Makes one typed argument of what a pattern's group matched. A group that took no part gives "". */
export type ArgumentReader<Value> = (written: string) => Value;

export type VotedOn = { proposal: number } | { question: number };

/** A member is a player, a watcher or a moderator. */
export type Permitted = "anyone" | "member" | "player" | "moderator";

/** What must hold before a move is decided. `screening.ts` checks it. */
export interface Requirements<Who extends Permitted = Permitted> {
  /** How to write it, as help shows. */
  usage: string;
  who: Who;
  /** Whether the lines that follow belong to it. */
  text?: "required" | "optional";
  reason?: "required" | "optional";
  /** It works before the game starts and after it ends. */
  anyTime?: true;
}

/** A command, by mail and on the command line alike. Its help is in `templates/phrases/command.yaml`. */
export interface Verb<Args extends object = object, Who extends Permitted = Permitted> extends Requirements<Who> {
  /** The words that it starts with. */
  name: string;
  /** Matches the whole line, less any reason and final full stop. */
  pattern: RegExp;
  /** A reader for each of the pattern's named groups. */
  args?: { [Name in keyof Args]: ArgumentReader<Args[Name]> };
  /** It changes nothing, so it needs no proof of its sender. */
  query?: true;
  /** It counts in the week or turn in which it arrived, so one that comes while a close is late waits for that close. */
  belongsToStage?: true;
  /** It is one of the game's own actions, whose line means whatever the rules say when it is decided. */
  isAction?: true;
  /** Games may have had an action with its words before it was a command, so such an action is allowed, and prevails. */
  yieldsToActions?: true;
  /** It may throw dice, so a dry run must not show what it would come to. */
  throwsDice?: true;
  /** It gives its player another address, to which one of their present mailboxes has to agree. */
  givesAddress?: true;
  /** It confirms the moves of the mail that it answers. */
  confirms?: true;
  /** What it makes of an outsider who sends it. */
  entersAs?: "player" | "watcher";
  /** A mail with nothing else counts against the daily allowance of help, and not that of receipts. */
  isHelp?: true;
  /** On the command line, it ends with an error code while the game is overdue. */
  reportsHealth?: true;
  /** On the command line, its answer can also be had in this form. */
  alsoAs?: "markdown" | "csv";
  /** It lets a halted game go on, so a moderator's mail that starts with it is read ahead of its turn. */
  endsHalt?: true;
  /** It is one word that no automatic reply would have on a line of its own, as it might "leave" or "return". */
  showsPerson?: true;
  /** Ordinary sentences start with its name too, so one that does is not taken for an attempt at it. */
  startsSentences?: true;
  /** It applies edits to the rules, and so can be tried first with `--dry-run`. */
  editsRules?: true;
  /** Its text is a whole proposal, which may bring its own heading. */
  takesProposal?: true;
  /** The vote in which it casts a ballot or takes one back. It lapses with that vote, and a later ballot overrides it. */
  ballotOn?(args: Args): VotedOn;
  /** Whether a line that fits the pattern, but gives no reason, is more likely an ordinary sentence. */
  isProse?(args: Args, game: Game): boolean;
  /** Whether its arguments can be made out. If not, the line is first tried as a shorter one with a remark. */
  isUnderstood?(args: Args, game: Game): boolean;
  /** Says what is wrong with a line that nearly fits, where there is more to say than `usage`. */
  misread?(line: string, situation: Situation): Refused;
  /** Whether these arguments leave nothing for the following lines to say. */
  isComplete?(args: Args): boolean;
  /** For a command that players share with the moderator: whether only a moderator could give this one. */
  isModeratorsAct?(args: Args, game: Game, actor: Actor): boolean;
  run(args: Args, situation: Who extends "player" ? PlayerSituation : Situation): VerbDecision;
}

/** Checks `run` against the verb's own arguments. */
export function defineVerb<Args extends object, Who extends Permitted>(verb: Verb<Args, Who>): Verb {
  return verb as Verb;
}

export interface Situation extends DecisionContext {
  game: Game;
  actor: Actor;
  /** The name that the sender's mail gives. */
  senderName: string;
  mail: number | null;
  /** When the move first arrived. For one that was confirmed later, this lies before `at`. */
  arrivedAt: number;
  /** Whether the Speaker has stopped after a restore, and waits for the moderator. */
  awaitsResume: () => boolean;
  text: string;
  reason: string | null;
}

export interface PlayerSituation extends Situation {
  player: Player;
}

export type VerbDecision =
  | Accepted
  | { kind: "refused"; refusal: Refusal | Note }
  | { kind: "query"; query: Query }
  | { kind: "housekeeping"; job: Housekeeping };

export interface Accepted {
  kind: "accepted";
  events: Events;
  /** What the receipt says. Unless this is a note or a correction, the receipt also repeats what all will be told. */
  success?: Success;
  review?: Review;
}

export function ask(query: Query): VerbDecision {
  return { kind: "query", query };
}

export function housekeeping(job: Housekeeping): VerbDecision {
  return { kind: "housekeeping", job };
}

export function reporting(success: Success, decision: VerbDecision): VerbDecision {
  return decision.kind === "accepted" ? { kind: "accepted", events: decision.events, success } : decision;
}

/** For a refusal that is this command's alone. Those that several share are a `Refusal`. */
export function refusing(refusal: Note): VerbDecision {
  return { kind: "refused", refusal };
}

export function noting(note: Note, decision: VerbDecision): VerbDecision {
  return reporting({ kind: "noted", note }, decision);
}
