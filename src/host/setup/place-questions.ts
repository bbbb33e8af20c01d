import type { z } from "zod";
import { address, addressesOf, debatePlace, type GameFile, siteAddress } from "../game-file/game-schema.ts";
import { type Prompter, readBy } from "./prompter.ts";

type Places = Pick<GameFile, "announceTo" | "debate" | "site">;

/** Asks where else the game lives. These come last, and answers that are piped in may leave them out. */
export async function askForPlaces(prompter: Prompter, game: GameFile): Promise<Places> {
  if (await prompter.isYesOrNoPiped()) return { announceTo: null, debate: null, site: null };
  const ask = (prompt: string, field: z.ZodType<string>, otherwise?: string): Promise<string | null> =>
    prompter.ask({
      about: null,
      prompt,
      otherwise,
      read: (answer) => (answer && !/^(?:none|no|-)$/i.test(answer) ? readBy(field)(answer) : null),
    });
  const people = [game.address, ...game.moderators, ...addressesOf(game.players)];
  const list = address.refine((given) => !people.includes(given), "is a person's or the Speaker's, and not a list's.");
  const announceTo = await ask("Mailing list to get a copy of each digest and result (blank for none)", list);
  const debate = await ask(
    `Where players debate${announceTo ? "" : " (blank for none)"}`,
    debatePlace,
    announceTo ?? undefined,
  );
  const site = await ask("Web address at which you will publish the game's pages (blank for none)", siteAddress);
  return { announceTo, debate, site };
}
