import { foundedGame } from "../../game/events/game-created.ts";
import { interpret } from "../../game/interpret.ts";
import { newPlayer } from "../../game/people.ts";
import { type Proposal, queuedProposal } from "../../game/proposal.ts";
import type { Game } from "../../game/state.ts";
import { takenBy } from "../../moves/taken-phrases.ts";
import { NO_PAST } from "../../practice/working-lines.ts";
import type { EditorGame } from "../../reports/pages/editor-game.ts";
import type { PlanSource } from "../../rules/plan.ts";
import { readTerms } from "../../rules/terms.ts";

/**
 * A game as the public knows it, for the real reader and the real rules to work on. It has no proposals, every secret
 * holding has its starting value, and no action has been used. It shares nothing with `published`.
 */
export function publicGame(published: EditorGame): Game {
  const { name, address, stage, rotation, nextProposal, rules, sections, players, holdings } =
    structuredClone(published);
  const game = foundedGame({
    ...{ type: "GameCreated", name, address, rules, sections, practice: true, readsFrom: 0, start: 0 },
    ...{ moderators: [], players: [], holdings: [] },
    channels: { debate: null, site: null, announceTo: null },
    terms: readTerms(rules),
    firstRound: stage.round + 1,
    firstProposal: nextProposal,
  });
  for (const player of players) {
    game.players[player.id] = { ...newPlayer(player.id, player.name, [`player-${player.id}@example.org`]), ...player };
  }
  // With no proposal, a turn cannot be at its debate or its vote.
  const kind = stage.kind === "debate" || stage.kind === "voting" ? "proposing" : stage.kind;
  return {
    ...game,
    rotation,
    stage: { ...game.stage, ...stage, kind },
    holdings: { ...game.holdings, ...holdings },
    next: { ...game.next, player: players.length + 1, rule: Math.max(0, ...rules.map(({ id }) => id)) + 1 },
  };
}

/** The proposal that these words would make. The editor does not know its author. */
export function unsentProposal(game: Game, { number, isExact, ...motion }: PlanSource): Proposal {
  const submitted = { number: number ?? game.next.proposal, author: 0, authorHidden: false, mails: [], appeals: null };
  const draft = isExact ? ({ text: motion.text, by: "author" } as const) : null;
  const interpretation = interpret(game, { past: NO_PAST, takenBy }, { ...motion, ...submitted, draft });
  return queuedProposal({ ...submitted, motion, interpretation }, game.stage.round);
}
