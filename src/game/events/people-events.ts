import { newPlayer, playerWithId } from "../people.ts";
import type { Channels, Game, Person, Player } from "../state.ts";

export type PlayerChanges = Partial<Omit<Player, "id">>;

function closeApplication(game: Game, closed: string): void {
  game.applicants = game.applicants.filter(({ address }) => address !== closed);
}

export const PEOPLE_EVENTS = {
  PlayerAdded(game: Game, { player, name, address }: Person & { player: number }): void {
    game.players[player] = newPlayer(player, name, [address]);
    game.next.player = player + 1;
  },
  PlayerChanged(game: Game, { player, changes }: { player: number; changes: PlayerChanges }): void {
    Object.assign(playerWithId(game, player), changes);
  },
  VoteMissed(game: Game, { players }: { players: number[] }): void {
    for (const id of players) playerWithId(game, id).missed += 1;
  },
  ApplicationMade(game: Game, { applicant: { name, address } }: { applicant: Person }): void {
    game.applicants.push({ name, address });
  },
  ApplicationClosed(game: Game, { address }: { address: string }): void {
    closeApplication(game, address);
  },
  ApplicationDeclined(game: Game, { address }: { address: string; reason: string | null }): void {
    closeApplication(game, address);
  },
  WatcherAdded(game: Game, { address }: { address: string }): void {
    game.watchers.push(address);
  },
  WatcherRemoved(game: Game, { address }: { address: string }): void {
    game.watchers = game.watchers.filter((watcher) => watcher !== address);
  },
  ModeratorsChanged(game: Game, { moderators }: { moderators: string[] }): void {
    game.moderators = moderators;
  },
  ChannelChanged(game: Game, { channel, to }: { channel: keyof Channels; to: string | null }): void {
    game[channel] = to;
  },
};
