import { hash } from "node:crypto";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { GameEvent } from "../../game/events.ts";
import { UserError } from "../../host/user-error.ts";
import { TEMPLATES } from "../../reports/wording/templates.ts";
import type { Store } from "../../store/store.ts";
import { type PublicRecord, publicRecord } from "../../views/public-record.ts";
import { SiteFolder } from "./site-folder.ts";
import { allPaths, FOLDERS, livePaths, renderFile } from "./site-map.ts";

export interface Published {
  /** How many were made and compared: all of the site, or only its live pages. */
  files: number;
  /** How many of them were new or had changed. */
  written: number;
  removed: number;
}

export type OnProgress = (done: number, total: number) => void;

/** Mail waits no longer than this, plus one page, at each step of its way. */
const SLICE_MS = 4;

/** Ballots, actions and the like change only the live pages. Any other event may change any page. */
const MOVES: ReadonlySet<GameEvent["type"]> = new Set([
  "VoteCast",
  "VoteVoided",
  "ProposalSubmitted",
  "HoldingsChanged",
  "ActionUsed",
  "DiceThrown",
  "ActDone",
  "ActsAnnounced",
  "PlayersTold",
  "EffectNoticed",
  "MidnightSet",
  "WaitBegan",
  "WaitEnded",
  "QuestionAsked",
  "QuestionAnswered",
  "QuestionClosed",
  "QuestionsMailed",
  "DeadlineMoved",
  "NoticeLeft",
  "Reminded",
  "NewsSent",
] as const);

/** When this program or its templates last changed, since an upgrade may change every page. */
const PROGRAM_CHANGED_AT = Math.max(
  statSync(fileURLToPath(import.meta.url)).ctimeMs,
  ...readdirSync(TEMPLATES, { recursive: true, encoding: "utf8" }).map((path) => statSync(TEMPLATES + path).ctimeMs),
);

/** Writes the site into `out`. It touches no file there but its own, and no transaction is open while it waits. */
export async function publishSite(store: Store, out: string, onProgress?: OnProgress): Promise<Published> {
  checkFolder(store, out);
  const folder = new SiteFolder(out, FOLDERS);
  const { version, live, paths } = store.read(() => {
    const record = publicRecord(store);
    const live = livePaths(record);
    const paths = onlyMovesSince(store, checksum(folder, live)) ? live : allPaths(record);
    return { version: store.journal.version, live, paths };
  });
  const found = paths === live ? [] : folder.list();
  const current = new Set(paths);
  let [done, written, removed] = [0, 0, 0];
  // First, so that somebody else's site is refused before any page is put among its files.
  await inSlices(store, found, (path) => current.has(path) && folder.claim(path));
  await inSlices(store, paths, (path, record) => {
    const contents = renderFile(record, path);
    if (contents !== null && folder.write(path, contents)) written++;
    onProgress?.(++done, paths.length);
  });
  await inSlices(store, found, (path, record) => {
    // Another process may just have published a page that is newer than our list.
    if (!current.has(path) && renderFile(record, path) === null && folder.removeIfOurs(path)) removed++;
  });
  // This is kept with the game, since in the folder it would tell visitors when a secret move was made.
  store.write(() => store.notes.set("published", { version, checksum: checksum(folder, live) }));
  return { files: paths.length, written, removed };
}

/** It differs after an upgrade, after anything else has written to the folder, and when a list gains a page. */
function checksum(folder: SiteFolder, live: readonly string[]): string {
  return hash("sha256", [PROGRAM_CHANGED_AT, folder.root, folder.state(), ...live].join());
}

/** Whether the last publication left this checksum, and the game has seen nothing but moves since then. */
function onlyMovesSince(store: Store, checksum: string): boolean {
  const last = store.notes.get("published");
  if (last?.checksum !== checksum) return false;
  for (const { event } of store.journal.entriesAfter(last.version)) if (!MOVES.has(event.type)) return false;
  return true;
}

export function checkFolder(store: Store, out: string): void {
  if (!out.trim()) throw new UserError('Name a folder to publish to, such as "site".');
  const path = resolve(out);
  if (!existsSync(path)) return;
  if (!statSync(path).isDirectory()) throw new UserError(`${out} is a file. Name a folder to publish to.`);
  const gameFolder = realpathSync(dirname(store.database.connection.name));
  if (join(gameFolder, sep).startsWith(join(realpathSync(path), sep))) {
    throw new UserError(
      `${out} holds the game itself, with its addresses and secret ballots, so it must never be put on the web. ` +
        `Publish to a folder of its own, such as ${join(out, "site")}.`,
    );
  }
}

async function inSlices(
  store: Store,
  paths: readonly string[],
  work: (path: string, record: PublicRecord) => unknown,
): Promise<void> {
  let shown: { version: number; record: PublicRecord } | undefined;
  for (let next = 0; next < paths.length; ) {
    await nextTurn();
    const until = performance.now() + SLICE_MS;
    store.read(() => {
      const { version } = store.journal;
      if (shown?.version !== version) shown = { version, record: publicRecord(store) };
      do work(paths[next++] ?? "", shown.record);
      while (next < paths.length && performance.now() < until);
    });
  }
}
