import type { ClockButton } from "../../practice/clock.ts";
import type { NextStep } from "../../practice/next-step.ts";
import type { PracticeMail } from "../../practice/practice-mail.ts";
import type { UnsentMail } from "../../practice/unsent-mail.ts";
import type { WorkingLine } from "../../practice/working-lines.ts";
import type { ActionView } from "../../reports/holdings/mechanics-view.ts";

export interface MailboxOwner {
  address: string;
  name: string;
  /** The path of their mailbox. */
  home: string;
  playing: boolean;
  moderator: boolean;
  /** Such as "has 3 votes to cast". */
  role: string;
  /** What awaits a moderator. */
  tasks: string[];
}

/** What each template in `templates/practice/` is given. */
export interface PracticeViews {
  frame: {
    title: string;
    main: string;
    hint: string;
    now: number;
    /** The game's date, in short. */
    today: string;
    stage: string;
    hasMap: boolean;
    buttons: ClockButton[];
    people: MailboxOwner[];
    person: MailboxOwner | null;
    /** Whether a press of the clock has just been ignored, since the page was out of date. */
    stale: boolean;
  };
  hint: { step: NextStep; home: string; here: string; people: MailboxOwner[] };
  front: { people: MailboxOwner[]; actions: ActionView[]; otherGame: "first" | "crescent" | null };
  /** It stands in the place of the hint, in a game whose rules give turns of their own. */
  turn: { mover: MailboxOwner; isOwn: boolean; isStandIn: boolean; lines: string[]; hasMap: boolean; home: string };
  mailbox: { person: MailboxOwner; mails: (PracticeMail & { unread: boolean })[]; unanswered: boolean };
  mail: { person: MailboxOwner; mail: PracticeMail; html: string | null };
  write: UnsentMail & { person: MailboxOwner; form: string; open: number[]; actions: WorkingLine[] };
  missing: Record<string, never>;
}
