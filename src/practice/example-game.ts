import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { firstWeekEnd } from "../game/calendar.ts";
import { DATA, readGameFile, readPreset } from "../host/game-file/game-file.ts";
import type { GameFile } from "../host/game-file/game-schema.ts";
import { readTextFile } from "../host/text-file.ts";
import { DAY, HOUR } from "../rules/term-values.ts";
import { readTerms, weekEnd } from "../rules/terms.ts";
import { DATABASE_FILE } from "../store/store.ts";
import { PostRoom } from "./post-room.ts";
import { type PracticeGame, startPractice } from "./practice-game.ts";
import { newMail, replyTo } from "./unsent-mail.ts";

interface ExampleMail {
  from: string;
  subject?: string;
  text: string;
}

const WEEK = 7 * DAY;
const BETWEEN_MAILS = 7 * HOUR;

/** Puts the example game in `dir`. The week that it leaves open is the one that holds `today`. */
export function createExample(dir: string, today: number): Promise<void> {
  const file = readGameFile(`${DATA}example/game.yaml`);
  const weeks: ExampleMail[][] = parse(readTextFile(`${DATA}example/mail.yaml`));
  const start = firstWeekEnd(weekEnd(readTerms(readPreset(file.preset).rules)), today) - weeks.length * WEEK;
  return createWhole(dir, file, start, async (practice) => {
    const postRoom = new PostRoom(practice);
    for (const [week, mails] of weeks.entries()) {
      await practice.runUntil(start + week * WEEK);
      const opened = practice.now;
      for (const { from, subject = "", text } of mails) {
        await practice.runUntil(practice.now + BETWEEN_MAILS);
        const digest = (await postRoom.mailOf(from)).find(({ date }) => date === opened);
        await postRoom.send(from, subject || !digest ? newMail(subject, text) : replyTo(digest, text));
      }
    }
  });
}

/** A game under the crescent preset, which began the day before, so that its daily effects have run once. */
export function createCrescentExample(dir: string, today: number): Promise<void> {
  const file = readGameFile(`${DATA}example/crescent.yaml`);
  return createWhole(dir, file, today - DAY, (practice) => practice.runUntil(today));
}

/** Plays the game in a folder of its own and then moves it, so that an interruption leaves no half-made game. */
async function createWhole(
  dir: string,
  file: GameFile,
  start: number,
  play: (practice: PracticeGame) => Promise<void>,
): Promise<void> {
  const making = join(dir, ".making");
  rmSync(making, { recursive: true, force: true });
  const practice = startPractice(file, start, making);
  await play(practice).finally(() => practice.store.close());
  cpSync(practice.sentDir, join(dir, "sent"), { recursive: true });
  // Last, since this file is what makes the folder a game.
  renameSync(join(making, DATABASE_FILE), join(dir, DATABASE_FILE));
  rmSync(making, { recursive: true });
}
