import { setTimeout as sleep } from "node:timers/promises";
import { parseMessage } from "../../mail/parse-message.ts";
import { squash } from "../../rules/marks/find-marks.ts";
import { DAY } from "../../rules/term-values.ts";
import { withoutControls } from "../../text/controls.ts";
import type { Arrival, Cursor, Mailbox } from "../../transport/transport.ts";

const LOOK_EVERY_MS = 500;
const RECENT_MS = 14 * DAY;
const LARGEST_BOUNCE = 1024 * 1024;
const LONGEST_REASON = 400;

export interface SeenMail {
  folder: string;
  subject: string;
  from: string;
  /** The values of its Authentication-Results headers, topmost first. */
  results: string[];
}

/** What has come to the mailbox lately. The methods that read it return what went wrong, if anything did. */
export class RecentMail {
  readonly seen: SeenMail[] = [];
  readonly #bounces: { source: string; report: string }[] = [];
  readonly #mailbox: Mailbox;
  readonly #address: string;
  readonly #cursors = new Map<string, Cursor>();
  readonly #since = Date.now() - RECENT_MS;

  constructor(mailbox: Mailbox, ownAddress: string) {
    this.#mailbox = mailbox;
    this.#address = ownAddress.toLowerCase();
  }

  /** Where the game's own mail with that id in its subject has arrived. A provider may add to it, as with "[SPAM]". */
  folderOf(id: string): string | null {
    return this.seen.find((mail) => mail.subject.includes(id) && mail.from === this.#address)?.folder ?? null;
  }

  /** The words of a bounce that returns the mail with that id. */
  bounceOf(id: string): string | null {
    const bounce = this.#bounces.find(({ source }) => source.includes(id));
    return bounce ? squash(withoutControls(bounce.report)).slice(0, LONGEST_REASON) : null;
  }

  /** Reads the headers of the last two weeks' mail. */
  readHeaders(): Promise<string | null> {
    return this.#read(0);
  }

  async readUntil(isEnough: () => boolean, seconds: number): Promise<string | null> {
    const deadline = Date.now() + seconds * 1000;
    for (;;) {
      const error = await this.#read(LARGEST_BOUNCE);
      if (error || isEnough() || Date.now() >= deadline) return error;
      await sleep(LOOK_EVERY_MS);
    }
  }

  async #read(maxBytes: number): Promise<string | null> {
    const fetched: { raw: Buffer; folder: string }[] = [];
    const keep = (arrivals: Arrival[], cursor: Cursor): void => {
      fetched.push(...arrivals.map(({ raw }) => ({ raw, folder: cursor.folder })));
      this.#cursors.set(cursor.folder, cursor);
    };
    try {
      await this.#mailbox.fetch({ cursors: [...this.#cursors.values()], since: this.#since, maxBytes, keep });
    } catch (error) {
      return (error as Error).message;
    }
    for (const { raw, folder } of fetched) {
      const { automatic, bounceReport, subject, from, list, authenticationResults } = await parseMessage(raw);
      if (automatic === "bounce") this.#bounces.push({ source: raw.toString("latin1"), report: bounceReport });
      this.seen.push({ folder, subject, from: list?.sentAs ?? from[0] ?? "", results: authenticationResults });
    }
    return null;
  }
}
