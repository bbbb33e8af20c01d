import { finderOfNames, nameKey } from "../text/names.ts";
import type { Game, Player } from "./state.ts";

const MAX_NAME_LENGTH = 40;
const DOMAIN_LABEL = String.raw`[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?`;
/** The HTML standard's valid e-mail address. Zod has it too, but would slow the start of every command. */
const ADDRESS = new RegExp(String.raw`^[\w.!#$%&'*+/=?^\x60{|}~-]+@${DOMAIN_LABEL}(?:\.${DOMAIN_LABEL})*$`, "i");

/** Commas and brackets would break lists and ballots, and an address is never published. */
export function isName(name: string): boolean {
  const hasLetter = /\p{L}/u.test(nameKey(name));
  return name.length <= MAX_NAME_LENGTH && hasLetter && !/[,;@[\]\p{Cc}\p{Bidi_Control}]| because /iu.test(name);
}

export function isAddress(address: string): boolean {
  return address.length <= 254 && ADDRESS.test(address);
}

export function allPlayers(game: Game): Player[] {
  return Object.values(game.players);
}

export function currentPlayers(game: Game): Player[] {
  return allPlayers(game).filter((player) => player.standing !== "left");
}

/**
 * The players who are publicly active. An idle player who has voted in an open secret ballot is left out, since
 * counting them would show that they had voted.
 */
export function activePlayers(game: Game): Player[] {
  return allPlayers(game).filter(({ standing, wokenIn }) => standing === "active" && !(wokenIn && game.polls[wokenIn]));
}

export function playerWithId(game: Game, id: number): Player {
  const player = game.players[id];
  if (!player) throw new Error(`There is no player ${id}`);
  return player;
}

export function nameOf(game: Game, id: number): string {
  return playerWithId(game, id).name;
}

/** Finds those who have left too, as does `playerAt`. */
export function playerNamed(game: Game, name: string): Player | undefined {
  return finderOfNames(allPlayers(game))(name);
}

export function nameOrNull(game: Game, id: number | null): string | null {
  return id === null ? null : nameOf(game, id);
}

export function playerAt(game: Game, address: string): Player | undefined {
  return allPlayers(game).find((player) => player.addresses.includes(address));
}

export function mainAddress(player: Player): string {
  const [address] = player.addresses;
  if (!address) throw new Error(`Player ${player.id} has no address`);
  return address;
}

export function newPlayer(id: number, name: string, addresses: string[]): Player {
  return {
    id,
    name,
    formerNames: [],
    addresses,
    standing: "active",
    missed: 0,
    reminders: true,
    subscribed: true,
    ownCopies: true,
  };
}

/** Whoever writes to the Speaker, or the host at the command line, who has no address. */
export interface Actor {
  address: string | null;
  /** Null for one who has left. */
  player: Player | null;
  moderator: boolean;
  watcher: boolean;
}

export const HOST: Actor = { address: null, player: null, moderator: true, watcher: false };

export function actorAt(game: Game, address: string): Actor {
  const found = playerAt(game, address);
  const player = found && found.standing !== "left" ? found : null;
  return { address, player, moderator: game.moderators.includes(address), watcher: game.watchers.includes(address) };
}

export function isMember({ player, moderator, watcher }: Actor): boolean {
  return player !== null || moderator || watcher;
}

/** Who gets mail to all: players, and those who only look on. */
export function audience(game: Game): { players: string[]; onlookers: string[] } {
  const players = currentPlayers(game);
  const playing = new Set(players.flatMap((player) => player.addresses));
  return {
    players: players.filter((player) => player.subscribed).map(mainAddress),
    onlookers: [...new Set([...game.moderators, ...game.watchers])].filter((address) => !playing.has(address)),
  };
}
