import { homedir } from "node:os";
import { declaredIn } from "../../rules/marks/declarations.ts";
import type { Holding } from "../../rules/marks/holding.ts";
import type { Section, Wording } from "../../rules/rule.ts";
import { nameKey } from "../../text/names.ts";
import { readPreset } from "../game-file/game-file.ts";
import {
  addressesOf,
  address as addressField,
  type Entrant,
  gameFileSchema,
  gameName,
  PRESETS,
  whole,
} from "../game-file/game-schema.ts";
import { type Roster, readPlayer, readRoster } from "../importers/roster.ts";
import { type Ruleset, readRuleset } from "../importers/ruleset.ts";
import { UserError } from "../user-error.ts";
import { likelyFirstProposal } from "./imports.ts";
import { type Prompter, readBy } from "./prompter.ts";
import type { ProposedGame } from "./report.ts";
import { settleWeekEnd } from "./week-end.ts";

export interface Imports {
  ruleset: Ruleset | null;
  /** It is read after the rules, which say which of its columns are holdings. */
  rosterPath: string | undefined;
}

/** Asks for what the imported files do not give. */
export async function askForGame(prompter: Prompter, given: Imports): Promise<ProposedGame> {
  const name = await prompter.ask({ about: "the game's name", prompt: "Name of the game", read: readBy(gameName) });
  const address = await prompter.ask({
    about: "the Speaker's address",
    prompt: "The Speaker's address (a mailbox of its own)",
    read: readBy(addressField),
  });
  const { ruleset, ...start } = await askForRules(prompter, given.ruleset);
  const declared = declaredIn(start.rules).all;
  const { roster, players } =
    given.rosterPath === undefined
      ? await askForPlayers(prompter, address, declared)
      : fromRoster(given.rosterPath, address, declared);
  const moderators = await prompter.ask({
    about: "the moderator's address (a blank line for none)",
    prompt: "The moderator's address (blank for none)",
    read: (answer) => {
      const addresses = answer
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(readBy(addressField));
      refuseSpeaker(address, addresses);
      return [...new Set(addresses)];
    },
  });
  const { rules, note } = await settleWeekEnd(prompter, start.rules, start.firstProposal, ruleset !== null);
  const file = { ...gameFileSchema.parse({ name, address }), ...start, rules, players, moderators };
  return { file, ruleset, roster, notes: [note] };
}

function refuseSpeaker(speaker: string, people: string[]): void {
  if (people.includes(speaker)) {
    throw new UserError(`${speaker} cannot be both a person's address and the Speaker's, which needs its own.`);
  }
}

/** Does what a shell would: expands "~", and drops the quotes round a file that was dragged to the terminal. */
function pathFrom(answer: string): string {
  return answer.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=\/)/, homedir);
}

interface Start {
  ruleset: Ruleset | null;
  rules: Wording[];
  sections: Section[];
  firstProposal: number;
  firstWeek: number;
}

async function askForRules(prompter: Prompter, given: Ruleset | null): Promise<Start> {
  const chosen =
    given ??
    (await prompter.ask({
      about: "the rules",
      prompt:
        "Rules (weekly, classic for play by turns, crescent for a game on a map, or your ruleset's file or folder)",
      otherwise: "weekly",
      read: (answer) => PRESETS.find((preset) => preset === answer.toLowerCase()) ?? readRuleset([pathFrom(answer)]),
    }));
  if (typeof chosen === "string") return { ...readPreset(chosen), ruleset: null, firstWeek: 1 };
  const { rules, sections } = chosen;
  const firstProposal = await prompter.ask({
    about: "the next proposal's number",
    prompt: "Number of the next proposal",
    otherwise: String(likelyFirstProposal(rules)),
    read: readBy(whole(0)),
  });
  const firstWeek = await prompter.ask({
    about: "the number of the week or turn to start with",
    prompt: "Number of the week or turn to start with",
    otherwise: "1",
    read: readBy(whole(1)),
  });
  return { ruleset: chosen, rules, sections, firstProposal, firstWeek };
}

const ROSTER_PATH = /\.(?:csv|tsv|txt|xlsx?|ods)["']?$|^[^@\s]*[./][^@\s]*$/i;
const TYPED_PLAYER = /^(?<name>[^@]*?)[\s,;<]*(?<email>[^\s,;<>]+@[^\s,;<>]*)[\s,;>]*(?<score>.*)$/;

interface Players {
  roster: Roster | null;
  players: Entrant[];
}

function fromRoster(path: string, speaker: string, declared: readonly Holding[]): Players {
  const roster = readRoster(path, declared);
  refuseSpeaker(speaker, addressesOf(roster.players));
  return { roster, players: roster.players };
}

async function askForPlayers(prompter: Prompter, speaker: string, declared: readonly Holding[]): Promise<Players> {
  prompter.say('Give a roster\'s CSV file, or one player on each line: "Ada ada@example.org", then any score.');
  const players: Entrant[] = [];
  for (;;) {
    const answer = await prompter.ask({
      about: "the end of the players (a blank line)",
      prompt: players.length === 0 ? "Roster or first player (blank for none)" : "Next player (blank to finish)",
      read: (answer) => {
        if (!answer) return null;
        if (players.length === 0 && ROSTER_PATH.test(answer)) return fromRoster(pathFrom(answer), speaker, declared);
        const player = readTypedPlayer(answer, players);
        refuseSpeaker(speaker, player.email);
        return player;
      },
    });
    if (!answer) return { roster: null, players };
    if ("players" in answer) return answer;
    players.push(answer);
  }
}

function readTypedPlayer(answer: string, others: readonly Entrant[]): Entrant {
  const { name = answer, email = "", score = "" } = TYPED_PLAYER.exec(answer.slice(0, 500))?.groups ?? {};
  const player = readPlayer({ name, email, score, standing: "" }, (says) => {
    throw new UserError(says);
  });
  const twin = others.find((other) => nameKey(other.name) === nameKey(name) || other.email[0] === player.email[0]);
  if (twin) throw new UserError(`${twin.name} already has that name or address. Each player needs their own.`);
  return player;
}
