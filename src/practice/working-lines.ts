import { freshEffort, type Past } from "../game/context.ts";
import { holdingsOf, printHeldIn } from "../game/holdings/current.ts";
import type { HoldingChange } from "../game/holdings/ledger.ts";
import { activePlayers, actorAt, mainAddress } from "../game/people.ts";
import { openNumbers } from "../game/proposal.ts";
import type { Game, Player } from "../game/state.ts";
import { questionsOwedBy } from "../game/timing/questions.ts";
import type { Question } from "../game/timing/state.ts";
import { actionVerb } from "../moves/action.ts";
import { screenMove } from "../moves/screening.ts";
import { takenBy } from "../moves/taken-phrases.ts";
import { shortForm } from "../reports/holdings/account.ts";
import { playersTold } from "../reports/holdings/receipts.ts";
import { say } from "../reports/wording/templates.ts";
import type { GameAction } from "../rules/marks/actions.ts";
import { printPhrase, type Slot, slotsOf } from "../rules/marks/phrase.ts";
import { mechanicsOf } from "../rules/terms.ts";

export const NO_PAST: Past = {
  proposal: () => null,
  poll: () => null,
  firstWaits: () => [],
  point: () => null,
  ruleNumberedWhenRaised: () => null,
  versionsOf: () => [],
  versionsMadeBy: () => [],
  lastRepealed: () => null,
  endedValues: () => [],
};

const MOST_TRIES = 100;

/** One way to take an action, which the Speaker would accept from this player now. */
export interface WorkingLine {
  line: string;
  /** As in "give (amount) Shells to (player)". */
  form: string;
  rule: string;
  changes: HoldingChange[];
  /** The players whom it sends a message. */
  told: number[];
  /** Whether all are told of it, so that the record has it. */
  announced: boolean;
}

/** A line for each action that the player can take. */
export function workingLines(game: Game, player: Player, at: number): WorkingLine[] {
  return mechanicsOf(game.terms).actions.flatMap((action) => {
    let idle: WorkingLine | undefined;
    for (const working of linesFor(action, game, player, at)) {
      // Going to where one already is may be allowed, but shows nothing.
      if (working.changes.length > 0) return working;
      idle ??= working;
    }
    return idle ?? [];
  });
}

export function everyWorkingLine(game: Game, player: Player, at: number): WorkingLine[] {
  return mechanicsOf(game.terms).actions.flatMap((action) => [...linesFor(action, game, player, at)]);
}

/** Tries ways of filling in the action's phrase. Each is decided as a real move would be, and nothing is recorded. */
function* linesFor(action: GameAction, game: Game, player: Player, at: number): Generator<WorkingLine> {
  const situation = {
    ...{ game, player, at, now: at, arrivedAt: at, actor: actorAt(game, mainAddress(player)), past: NO_PAST },
    ...{ senderName: "", mail: null, text: "", reason: null, awaitsResume: () => false, seedFor: String, takenBy },
    effort: freshEffort(),
  };
  if (screenMove(situation, actionVerb, true)) return;
  const { phrase, rule } = action;
  for (const fillings of combinations(slotsOf(phrase).map((slot) => fillingsOf(game, player, slot)))) {
    const line = printPhrase(phrase, (slot) => fillings[slotsOf(phrase).indexOf(slot)] ?? "");
    const decision = actionVerb.run({ line }, situation);
    if (decision.kind !== "accepted" || decision.success?.kind !== "acted") continue;
    const { runs, announced } = decision.success.taken;
    const told = playersTold(runs);
    yield { line, form: shortForm(action), rule, changes: runs.flatMap((run) => run.changes), told, announced };
  }
}

/** For each question that the player has yet to answer, the lines that would answer it. */
export function answerLines(game: Game, player: number): { question: Question; lines: string[] }[] {
  return questionsOwedBy(game, player).map((question) => {
    const names = question.options?.values.map((held) => printHeldIn(game, held));
    return { question, lines: (names ?? ["FOR", "AGAINST"]).map((answer) => `Q${question.number} ${answer}`) };
  });
}

function fillingsOf(game: Game, { id }: Player, slot: Slot): readonly string[] {
  switch (slot.is) {
    case "amount":
      return ["3", "1"];
    case "player":
      return activePlayers(game).flatMap((other) => (other.id === id ? [] : other.name));
    case "choice":
      return slot.choices;
    case "thing":
      return holdingsOf(game).things(slot.kind);
    case "proposal":
      return openNumbers(game).map(String);
    case "words":
      return [say("account", "example-words")];
  }
}

function combinations(lists: (readonly string[])[]): string[][] {
  return lists.reduce<string[][]>(
    (starts, list) => starts.flatMap((start) => list.map((one) => [...start, one])).slice(0, MOST_TRIES),
    [[]],
  );
}
