import { VERBS } from "../moves/registry.ts";
import type { Verb } from "../moves/verb.ts";
import { sayHelp } from "../reports/wording/templates.ts";
import { groupBy } from "../text/group-by.ts";

/** The verbs that start with one word, which are one command on the command line. */
interface GameCommand {
  word: string;
  usages: string[];
  summary: string;
  takesReason: boolean;
  takesText: boolean;
  takesDryRun: boolean;
  alsoAs: Verb["alsoAs"];
}

/** The host is a moderator but no player, and has no mail to confirm or unsubscribe from. */
function isForHost({ who, query, isModeratorsAct }: Verb): boolean {
  return who === "moderator" || isModeratorsAct !== undefined || (who === "member" && query === true);
}

const families = groupBy(VERBS.filter(isForHost), ({ name }) => name.split(" ")[0] ?? name);

export const GAME_COMMANDS: GameCommand[] = [...families].map(([word, family]) => ({
  word,
  usages: family.map(({ usage }) => usage),
  summary: family.map(({ name, usage }) => `${usage}: ${sayHelp(name)}`).join("\n"),
  takesReason: family.some(({ reason }) => reason),
  takesText: family.some(({ text }) => text),
  takesDryRun: family.every(({ editsRules }) => editsRules),
  alsoAs: family.find(({ alsoAs }) => alsoAs)?.alsoAs,
}));
