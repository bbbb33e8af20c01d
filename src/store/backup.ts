import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import type { Restore } from "./notes.ts";
import type { Store } from "./store.ts";

/** Writes a copy that knows it is one. It appears under its name only once it is whole and on the disk. */
export function writeBackup(store: Store, path: string, now: number): void {
  const part = `${path}.part`;
  try {
    // It holds secret ballots and keys.
    writeFileSync(part, "", { mode: 0o600 });
    // This makes a consistent copy even while the game is being served.
    store.database.run("VACUUM INTO ?", part);
    if (!store.identity.practice) mark(part, store.notes.get("restore")?.takenAt ?? now);
    flush(part);
    renameSync(part, path);
    if (process.platform !== "win32") flush(dirname(path));
  } finally {
    rmSync(part, { force: true });
  }
}

function mark(path: string, takenAt: number): void {
  const copy = new Sqlite(path);
  try {
    const lastEvent = copy.prepare<[], number>("SELECT max(id) FROM events").pluck().get() ?? 0;
    const restore: Restore = { takenAt, lastEvent, foundAt: null, doubtsKeys: true };
    copy.prepare("REPLACE INTO notes VALUES ('restore', ?)").run(JSON.stringify(restore));
    copy.exec("DELETE FROM notes WHERE name IN ('halt', 'mailbox'); DELETE FROM attempts");
  } finally {
    copy.close();
  }
}

function flush(path: string): void {
  const file = openSync(path, process.platform === "win32" ? "r+" : "r");
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
