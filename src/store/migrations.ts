import type { Database } from "./database.ts";
import { Journal } from "./journal.ts";
import { completeEvents } from "./schema/complete-events.ts";
import { FORMAT_1 } from "./schema/format-1.ts";
import { completeFormat1 } from "./schema/format-1-leftovers.ts";
import { FORMAT_2 } from "./schema/format-2.ts";
import { FORMAT_3 } from "./schema/format-3.ts";

/** Step n takes a database from format n to n + 1. A released step is never edited: add another. */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2, FORMAT_3];

export class NewerFormatError extends Error {}

/** Brings a file to the current format, or makes a new one. All of that is stored, or none. */
export function migrate(database: Database): void {
  const { connection } = database;
  const formatNow = (): number => connection.pragma("user_version", { simple: true }) as number;
  if (formatNow() === MIGRATIONS.length) return;
  connection
    .transaction(() => {
      // Another process may have migrated it while this one waited for the lock.
      const format = formatNow();
      if (format > MIGRATIONS.length) throw new NewerFormatError(`format ${format}`);
      for (const step of MIGRATIONS.slice(format)) connection.exec(step);
      if (format > 0 && format < MIGRATIONS.length) convertGame(database, format);
      connection.pragma(`user_version = ${MIGRATIONS.length}`);
    })
    .immediate();
}

/** The history and the snapshot are derived afresh from the events, so no step need convert them. */
function convertGame(database: Database, format: number): void {
  if (format < 3) completeEvents(database);
  const journal = new Journal(database);
  journal.rebuild();
  if (format < 3 && journal.hasGame) completeFormat1(database, journal);
}
