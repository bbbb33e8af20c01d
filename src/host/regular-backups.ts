import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Logger } from "pino";
import { DAY, HOUR } from "../rules/term-values.ts";
import { writeBackup } from "../store/backup.ts";
import { DATABASE_FILE, type Store } from "../store/store.ts";

export interface BackupPlan {
  dir: string;
  keep: number;
}

export function holdsBackups(dir: string): boolean {
  return existsSync(dir) && readdirSync(dir).some((name) => existsSync(join(dir, name, DATABASE_FILE)));
}

/** Saves the game after every close and daily, each time as a game folder of its own. */
export class RegularBackups {
  readonly #store: Store;
  readonly #plan: BackupPlan;
  readonly #log: Logger;
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store, plan: BackupPlan, log: Logger) {
    this.#store = store;
    this.#plan = plan;
    this.#log = log;
  }

  /** Cheap where nothing is due. A backup that fails is reported, and holds nothing up. */
  saveIfDue(now: number): void {
    const { notes } = this.#store;
    const { dir } = this.#plan;
    const [last, closes] = [notes.get("backup"), notes.get("closes") ?? 0];
    const isDue = !last || last.dir !== dir || last.closes !== closes || Math.abs(now - last.at) >= DAY;
    // A game that is still recovering must not push out the backups that it may yet need.
    if (!isDue || Math.abs(now - this.#failedAt) < HOUR || notes.get("restore")) return;
    try {
      const name = this.#save(now);
      notes.set("backup", { at: now, dir, closes });
      this.#prune(name);
      notes.set("backupFault", null);
      this.#log.info({ backup: join(dir, name) }, "backed up");
    } catch (error) {
      const { message } = error as Error;
      this.#failedAt = now;
      this.#log.error({ error: message }, "the game could not be backed up");
      notes.set("backupFault", { since: notes.get("backupFault")?.since ?? now, error: message });
    }
  }

  /** Ends each name, so that games that share a folder never remove each other's backups. */
  get #suffix(): string {
    const { address, readsFrom } = this.#store.identity;
    return `-${hash("sha256", `${address} ${readsFrom}`).slice(0, 6)}`;
  }

  #save(now: number): string {
    const { dir } = this.#plan;
    const name = new Date(now).toISOString().replaceAll(":", "") + this.#suffix;
    const unfinished = join(dir, `.unfinished${this.#suffix}`);
    rmSync(unfinished, { recursive: true, force: true });
    mkdirSync(unfinished, { recursive: true, mode: 0o700 });
    writeBackup(this.#store, join(unfinished, DATABASE_FILE), now);
    renameSync(unfinished, join(dir, name));
    return name;
  }

  /** Leaves any folder that has more in it than a backup has: someone is using it. */
  #prune(newest: string): void {
    const { dir, keep } = this.#plan;
    const own = readdirSync(dir).filter((name) => /^\d{4}-/.test(name) && name.endsWith(this.#suffix));
    const older = own.filter((name) => name !== newest && readdirSync(join(dir, name)).join() === DATABASE_FILE);
    const newestFirst = older.sort().reverse();
    for (const name of newestFirst.slice(keep - 1)) rmSync(join(dir, name), { recursive: true });
  }
}
