import { type HistoryOwner, PageIndex, PageQueries } from "../store/page-queries.ts";
import type { Store } from "../store/store.ts";
import { publicMask } from "./addresses.ts";
import { type Visible, visibleThrough } from "./visible.ts";
import { knowsAuthor } from "./visible-game.ts";
import type { LedgerEntry, LedgerLine } from "./visible-history.ts";

export type { HistoryOwner };

/** What the public may see, with the lists and counts that only pages need. */
export interface PublicRecord extends Visible {
  readonly index: PageIndex;
  /** The round before the first week or turn, to which the first rules and scores belong. */
  readonly startRound: number;
  /** Published, but never put to a vote so far. */
  readonly debated: readonly { number: number; round: number }[];
  /** The numbers of those that are known to be this player's, oldest first. */
  proposalsKnownBy(player: number): readonly number[];
  ledgerPart(player: number, skip: number, take: number): LedgerEntry[];
  changesIn(round: number, skip: number, take: number): LedgerLine[];
  historyPart(owner: HistoryOwner, holding: string, skip: number, take: number): LedgerLine[];
}

/** To be called inside `store.read`. It shows the game as it is at this moment. */
export function publicRecord(store: Store): PublicRecord {
  const mask = publicMask(store.game);
  const visible = visibleThrough(mask, store, "public", store.game);
  const { game } = visible;
  const [index, queries] = [new PageIndex(store.database), new PageQueries(store.database)];
  const inHiding = Object.values(store.game.proposals).filter((proposal) => !knowsAuthor("public", proposal));
  const anonymous = new Set([...inHiding.map(({ number }) => number), ...queries.voidedInHiding()]);
  return {
    ...visible,
    index,
    startRound: (index.firstRound() ?? game.stage.round + 1) - 1,
    debated: index.debatedOnly(),
    proposalsKnownBy: (player) => queries.publishedBy(player).filter((number) => !anonymous.has(number)),
    ledgerPart: (player, skip, take) => queries.ledgerPart(player, skip, take).map(mask),
    changesIn: (round, skip, take) => queries.changesIn(round, skip, take).map(mask),
    historyPart: (owner, holding, skip, take) => queries.historyPart(owner, holding, skip, take).map(mask),
  };
}
