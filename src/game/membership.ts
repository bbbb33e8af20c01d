import { choice } from "../rules/terms.ts";
import { finderOfNames, isReservedName, lookAlikeOf } from "../text/names.ts";
import type { DecisionContext } from "./context.ts";
import { accept, acceptAll, type Decision, type Refusal, refuse } from "./decision.ts";
import type { PlayerChanges } from "./events/people-events.ts";
import { announce, type Events, type GameEvent } from "./events.ts";
import { runJoiningEffects } from "./holdings/timed-effects.ts";
import { beginHoldings } from "./holdings/upkeep.ts";
import type { News } from "./news.ts";
import { activePlayers, allPlayers, isAddress, isName, playerAt } from "./people.ts";
import { pollOf, proposalsIn, stagePoll } from "./polls.ts";
import { proposalsThatAre } from "./proposal.ts";
import { numberUnder, scopeNow, seenBy } from "./scopes.ts";
import type { Game, Person, Player, Poll } from "./state.ts";

export function changePlayer({ id }: Player, changes: PlayerChanges): GameEvent {
  return { type: "PlayerChanged", player: id, changes };
}

/** `proposal` is the one that they voted on, if a vote is what wakes them. */
export function wake(game: Game, player: Player, proposal: number | null): GameEvent[] {
  if (player.standing !== "idle") return [];
  const poll = proposal === null ? null : pollOf(game, game.proposals[proposal]);
  const inSecret = poll && choice(poll.terms, "ballots") === "secret" ? { wokenIn: poll.id } : {};
  return [
    changePlayer(player, { standing: "active", missed: 0, ...inSecret }),
    announce({ kind: "returned", name: player.name, proposal }),
  ];
}

/** To be run as a week or turn ends. Idle players who voted in its secret ballot count as active from now on. */
export function showWoken(game: Game, poll: Poll): GameEvent[] {
  const woken = allPlayers(game).filter(({ wokenIn }) => wokenIn === poll.id);
  return woken.map((player) => changePlayer(player, { wokenIn: null }));
}

/** `owner` may keep their name, or go back to an earlier one. Nobody else may ever have it, since a rule may use it. */
export function nameProblem(game: Game, name: string, owner?: Player): Refusal | null {
  if (name === owner?.name) return null;
  if (!isName(name)) return { reason: "bad-name", name };
  if (isReservedName(name)) return { reason: "name-reserved", name };
  const others = allPlayers(game).filter((player) => player !== owner);
  const like = lookAlikeOf(
    name,
    others.flatMap((player) => [player.name, ...player.formerNames]),
  );
  return like === undefined ? null : { reason: "name-taken", name, like };
}

export function addressProblem(game: Game, address: string, owner?: Player): Refusal | null {
  if (!isAddress(address) || address === game.address) return { reason: "bad-address", address };
  if (address === game.announceTo || address === game.debate?.toLowerCase()) return { reason: "list-address", address };
  const other = playerAt(game, address);
  return other && other !== owner ? { reason: "address-taken", address } : null;
}

const MOST_ADDRESSES = 5;

export function newAddressProblem(game: Game, player: Player, address: string, main: boolean): Refusal | null {
  if (main ? player.addresses[0] === address : player.addresses.includes(address)) return { reason: "already-so" };
  if (!main && player.addresses.length >= MOST_ADDRESSES) return { reason: "too-many-addresses" };
  return addressProblem(game, address, player);
}

/** A new main address takes the place of the old one. */
export function addAddress(game: Game, player: Player, address: string, main: boolean): Decision {
  const refusal = newAddressProblem(game, player, address, main);
  if (refusal) return refuse(refusal);
  const others = player.addresses.slice(1).filter((other) => other !== address);
  const addresses = main ? [address, ...others] : [...player.addresses, address];
  return accept(changePlayer(player, { addresses }), { type: "WatcherRemoved", address });
}

/** One who has left comes back as the same player, with the same score. */
function formerSelf(game: Game, address: string): Player | undefined {
  const player = playerAt(game, address);
  return player?.standing === "left" ? player : undefined;
}

function admissionProblem(game: Game, { name, address }: Person): Refusal | null {
  const former = formerSelf(game, address);
  return addressProblem(game, address, former) ?? nameProblem(game, name, former);
}

export function admit(game: Game, context: DecisionContext, person: Person, news: News): Decision {
  const refusal = admissionProblem(game, person);
  if (refusal) return refuse(refusal);
  const { name, address } = person;
  const former = formerSelf(game, address);
  const fresh = { standing: "active", missed: 0, subscribed: true } as const;
  function* events(): Events {
    const { player } = game.next;
    yield former
      ? changePlayer(former, { ...fresh, ...renamed(former, name), addresses: [address] })
      : { type: "PlayerAdded", player, name, address };
    yield* beginHoldings(game);
    yield { type: "ApplicationClosed", address };
    yield { type: "WatcherRemoved", address };
    yield announce(news);
    if (!former) yield* runJoiningEffects(game, context, player);
  }
  return acceptAll(events());
}

export function renamed(player: Player, name: string): Pick<Player, "name" | "formerNames"> {
  return { name, formerNames: [...new Set([...player.formerNames, player.name])].filter((old) => old !== name) };
}

export function applicantNamed(game: Game, name: string): Person | undefined {
  return finderOfNames(game.applicants)(name);
}

export function applyToJoin(game: Game, context: DecisionContext, person: Person): Decision {
  const joining = choice(game.terms, "joining");
  if (joining === "closed") return refuse({ reason: "joining-closed" });
  if (game.applicants.some(({ address }) => address === person.address)) return refuse({ reason: "already-applied" });
  const applied = game.applicants.map(({ name }) => name);
  // Applicants' names are not public, so the refusal does not repeat the other.
  if (lookAlikeOf(person.name, applied)) return refuse({ reason: "name-taken", name: person.name, like: person.name });
  if (joining === "open") return admit(game, context, person, { kind: "joined", name: person.name });
  const refusal = admissionProblem(game, person);
  return refusal ? refuse(refusal) : accept({ type: "ApplicationMade", applicant: person });
}

/**
 * To be run as a week or turn ends, while its ballots are still there. However many polls it had, it counts as one vote,
 * which a player misses only by casting no ballot at all.
 */
export function* idleTheAbsent(game: Game): Events {
  const [poll, open, { tookPart }] = [stagePoll(game), proposalsThatAre(game, "voting"), game.thisRound];
  const electorate = new Set(proposalsIn(game, poll).length > 0 ? poll?.electorate : []);
  const absent = activePlayers(game).filter(
    ({ id }) => (electorate.has(id) || id in tookPart) && !tookPart[id] && !open.some(({ ballots }) => ballots[id]),
  );
  if (absent.length === 0) return;
  yield { type: "VoteMissed", players: absent.map(({ id }) => id) };
  const scope = scopeNow(game);
  const overdue = absent.filter((player) => {
    const allowed = numberUnder(game.terms, "idle after", seenBy(scope, player.id));
    return allowed !== null && player.missed >= allowed;
  });
  for (const player of overdue) {
    yield changePlayer(player, { standing: "idle" });
    yield announce({ kind: "idled", name: player.name, missed: player.missed });
  }
}
