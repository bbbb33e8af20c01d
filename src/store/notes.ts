import type { Message } from "../game/holdings/acts.ts";
import type { Database } from "./database.ts";

/** Single values that the Speaker keeps between runs. None is part of the game's record. */
export class Notes {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get<Name extends keyof NoteValues>(name: Name): NoteValues[Name] | null {
    return this.#database.document("SELECT value FROM notes WHERE name = ?", name);
  }

  set<Name extends keyof NoteValues>(name: Name, value: NoteValues[Name]): void {
    this.#database.run("REPLACE INTO notes VALUES (?, ?)", name, JSON.stringify(value));
  }
}

interface NoteValues {
  /** What every reply key and seed is derived from. */
  secret: string;
  mailbox: { readAt: number | null; error: string | null; failingSince?: number };
  withheld: WithheldMail[];
  /** Why no mail can be sent at present. */
  courier: string | null;
  /** When mailings began to bounce, and when one last did. */
  bounceOutage: { since: number; lastAt: number; reason: string };
  /** What the clock said at the last pass, and the latest time that has been believed of it. */
  passes: { last: number; latest: number };
  clockWentBack: { from: number; to: number };
  /** What the moderator has been told awaits them. */
  told: string[];
  /** What `tell` steps have said that found no room in the allowance of that day, by the id of the player it is for. */
  messages: { day: number; byPlayer: Record<number, Message[]> } | null;
  /** The time in a practice game. */
  practiceClock: number;
  /** The version of the game that `publish` last wrote, and a checksum of how it left the folder. */
  published: { version: number; checksum: string };
  /** How many closes there have been, so that each is followed by a backup. */
  closes: number;
  backup: { at: number; dir: string; closes: number } | null;
  backupFault: { since: number; error: string } | null;
  /** Set in every backup, and in a copy that finds out that it is one, until it has caught up. */
  restore: Restore | null;
  /** A restore that needed no answer, of which the moderator is still to hear. */
  restoredQuietly: { takenAt: number; at: number };
  /** When the moderator last let the game go on past a reply to a letter that it never wrote. */
  lostMailExplainedAt: number;
  /** In a migrated game, the time before which its keys had no seals. */
  sealsFrom: number;
  halt: Halt | null;
  /** Since when reminders and late receipts have been failing. */
  timedMailFault: number | null;
}

/** A mail that the server lists, and has not handed over. */
export interface WithheldMail {
  folder: string;
  uidValidity: string;
  /** Null where it is a whole junk folder that cannot be read. */
  uid: number | null;
  arrivedAt: number | null;
  tries: number;
  since: number;
  triedAt: number;
}

export interface Restore {
  /** It was not made by `backup`, so `takenAt` is only when it last read its mailbox. */
  isCopy?: true;
  /** Whether the mail shows that the lost game went on after this copy was made. */
  lostGameWentOn?: boolean;
  takenAt: number;
  lastEvent: number;
  /** When this copy took over. */
  foundAt: number | null;
  /** Whether members' doubtful mail is put to the moderator. One `resume` covers all of it up to the next close. */
  doubtsKeys: boolean;
  /** Whether the moderator has been asked anything. */
  asked?: boolean;
  /** How far the replay has come. */
  reached?: number;
  /** The result of a vote with its own timer was announced, and the replay has yet to write that mail. */
  pollMailWent?: boolean;
}

/** Why the game cannot go on by itself. Mail is still stored, and only the moderator's answers are read. */
export type Halt = { since: number; lastMail: number } & (
  | { why: "fault"; dueAt: number }
  | { why: "clock"; lastServed: number }
  | { why: "restore"; question: RestoreQuestion; answer: "announced" | "unannounced" | null }
);

/** What a restored game cannot tell by itself. Commands given meanwhile are dated `at`. */
export type RestoreQuestion = { at: number } & (
  | ({ kind: "close"; proven: boolean } & Forecast)
  | { kind: "notice"; subject: string }
  | { kind: "lost-mail"; mail: number; doubt: MailDoubt }
  | { kind: "caught-up" }
);

/** A mail answers a letter that this copy never wrote, perhaps to someone whom it does not know, or would be refused. */
export type MailDoubt = { why: "lost-letter" | "lost-member" | "refused"; from: string };

export interface Forecast {
  results: { number: number; title: string; outcome: string; count: string }[];
  /** Those that would change. */
  scores: { name: string; score: number }[];
}
