import { Effort } from "../../rules/formula/numbers.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { ActionLimit, GameAction } from "../../rules/marks/actions.ts";
import { withHooks } from "../../rules/marks/hooks.ts";
import { type ActionMatch, sameWord } from "../../rules/marks/match.ts";
import { isPlayer } from "../../rules/marks/owner.ts";
import { printPhrase, slotsOf } from "../../rules/marks/phrase.ts";
import { type Held, heldWords } from "../../rules/marks/values.ts";
import { changesSecret, reachingSecrets } from "../../rules/steps/secrets.ts";
import { type Ending, everyStep, namesUsedBy, type Run, type StepMark } from "../../rules/steps/step.ts";
import { mechanicsOf } from "../../rules/terms.ts";
import type { DecisionContext } from "../context.ts";
import type { Events } from "../events.ts";
import { isUndecided } from "../proposal.ts";
import { playerScope } from "../scopes.ts";
import type { Game, Player } from "../state.ts";
import { roomForDelays } from "../timing/delays.ts";
import { declareNamedWinners } from "../winning.ts";
import { usedOnceMore, usesLeft, usesOf } from "./action-uses.ts";
import type { MarkRun, Throw } from "./acts.ts";
import type { PassedOver } from "./applying.ts";
import { holdingsOf, printHeldIn } from "./current.ts";
import type { HoldingChange } from "./ledger.ts";
import { followMark, runMark } from "./mark-runs.ts";
import { PendingHoldings } from "./pending-holdings.ts";
import { countThrows, diceOf } from "./round-dice.ts";
import { changeHoldings } from "./upkeep.ts";

/** `rule` is the one that refuses, which may be a hook's. */
export type ActionRefusal = { rule: string } & (
  | { kind: "used-up"; limit: ActionLimit; lastUsedAt: number }
  | ({ kind: "passed-over" } & PassedOver)
  | { kind: "not-undecided"; proposal: number }
  | (Ending & { kind: "refused" | "stopped" | "failed" })
);

/** What an action came to, as its taker may know it. */
export interface ActionTaken {
  action: GameAction;
  player: number;
  line: string;
  /** What it and its hooks did, in order, without the changes to others' secret holdings. */
  runs: MarkRun[];
  /** The names of others' secret holdings that it reached. */
  unseen: string[];
  throws: Throw[];
  announced: boolean;
  at: number;
  /** The number of the first question that it asks, if it asks any. */
  firstQuestion: number;
}

/** Stands in an announcement for a slot that reaches a secret. */
const LEFT_OUT = "…";

export function takeAction(
  game: Game,
  player: Player,
  match: ActionMatch,
  passedOver: ReadonlyMap<string, PassedOver>,
  context: DecisionContext,
): { refusal: ActionRefusal } | { taken: ActionTaken; events: Events } {
  const { action } = match;
  const { at, seedFor } = context;
  const early = whyNotNow(game, player, match, passedOver, at);
  if (early) return { refusal: early };

  const marks = withHooks(action, mechanicsOf(game.terms).hooks).filter(({ rule }) => !passedOver.has(rule));
  const steps = marks.flatMap((mark) => mark.steps);
  const holdings = new PendingHoldings(holdingsOf(game).without(passedOver));
  const [dice, secrets] = [diceOf(game, player.id, seedFor), reachingSecrets(steps)];
  const throwing = { secretSteps: secrets.steps, throwDie: dice.throwDie };
  const runs = runWithHooks(game, player, match, marks, holdings, throwing);
  if (!Array.isArray(runs)) return { refusal: runs };

  // Whether a secret changed must not show, so what counts is whether the action could have changed one.
  const announced = runs.some(didSomethingOpen) || dice.throws.length > 0 || !everyStep(steps).some(changesSecret);
  const isOthersSecret = ({ secret, owner }: HoldingChange): boolean => secret && !isPlayer(owner, player.id);
  const [line, privateLine] = [lineOf(game, match, [...secrets.locals]), lineOf(game, match, [])];
  const unseen = holdings.touched().flatMap((change) => (isOthersSecret(change) ? change.name : []));
  const taken: ActionTaken = {
    action,
    player: player.id,
    line: privateLine,
    unseen: [...new Set(unseen)],
    throws: dice.throws,
    announced,
    at,
    firstQuestion: game.timing.nextQuestion,
    runs: runs.map((ran) => ({ ...ran, changes: ran.changes.filter((change) => !isOthersSecret(change)) })),
  };
  function* events(runs: readonly MarkRun[]): Events {
    const id = announced ? game.holdings.nextAct : null;
    if (action.limits.length > 0) {
      yield { type: "ActionUsed", player: player.id, use: usedOnceMore(usesOf(game, player.id, action, at), at) };
    }
    if (runs.some(({ hasThrown }) => hasThrown)) yield* countThrows(game, player.id, dice, seedFor);
    if (id !== null) {
      const changes = holdings.changes().filter(({ secret }) => !secret);
      const reminders = runs.find(({ mark }) => mark === action)?.reminders ?? [];
      const told = { rule: action.rule, line, changes, reminders };
      yield { type: "ActDone", at, act: { id, kind: "action", player: player.id, throws: dice.throws, ...told } };
    }
    const cause = { subject: player.id, line, privateLine, secret: !announced, secretNames: secrets.locals };
    for (const ran of runs) {
      const { rule } = ran.mark;
      yield* changeHoldings(ran.changes, { why: "action", rule, act: id });
      const about = { round: game.stage.round, when: "action", rule, proposal: null } as const;
      for (const text of ran.mark === action ? [] : ran.reminders) {
        yield { type: "EffectNoticed", notice: { ...about, players: [player.id], kind: "reminder", text } };
      }
      yield* followMark(game, context, ran, cause);
    }
    yield* declareNamedWinners(game, context);
  }
  return { taken, events: events(runs) };
}

/** What refuses an action before any of its steps is tried. */
function whyNotNow(
  game: Game,
  player: Player,
  { action, slots }: ActionMatch,
  passedOver: ReadonlyMap<string, PassedOver>,
  at: number,
): ActionRefusal | null {
  const { rule, limits, phrase } = action;
  const why = passedOver.get(rule);
  if (why) return { rule, kind: "passed-over", ...why };
  const use = limits.length > 0 ? usesOf(game, player.id, action, at) : null;
  const limit = use && limits.find((each) => usesLeft(each, use, at) === 0);
  if (limit) return { rule, kind: "used-up", limit, lastUsedAt: use.at };
  const proposals = slotsOf(phrase).flatMap(({ is, key }) => (is === "proposal" ? Number(slots[key]?.value) : []));
  const proposal = proposals.find((number) => !isUndecided(game, number));
  return proposal === undefined ? null : { rule, kind: "not-undecided", proposal };
}

/**
 * An action and its hooks are done whole or not at all. Once a die has been thrown, though, a step that fails only ends
 * its own mark, since to refuse all would let the taker throw again.
 */
function runWithHooks(
  game: Game,
  player: Player,
  { action, slots }: ActionMatch,
  marks: readonly StepMark[],
  holdings: PendingHoldings,
  dice: Pick<Run, "secretSteps" | "throwDie">,
): MarkRun[] | ActionRefusal {
  const scope = { ...playerScope(game, player), effort: new Effort(LIMITS.effort.action) };
  const setting = { ...dice, exact: true, room: roomForDelays(game, player.id) };
  const runs: MarkRun[] = [];
  for (const mark of marks) {
    const own = runs.find((ran) => ran.mark === action);
    const locals = own?.locals ?? new Map<string, Held>(Object.entries(slots));
    const used = namesUsedBy(mark.steps);
    // The action may have stopped before it gave a name that this hook needs.
    if (mark.given.some(({ key }) => used.has(key) && !locals.has(key))) continue;
    const layer = new PendingHoldings(holdings);
    const hasThrown = runs.some((earlier) => earlier.hasThrown);
    const ran = runMark(game, mark, { ...scope, locals }, { ...setting, holdings: layer, hasThrown });
    const { end } = ran;
    if (end?.kind === "refused" || (end?.kind === "failed" && !ran.hasThrown)) return { rule: mark.rule, ...end };
    holdings.keep(layer);
    runs.push(ran);
  }
  return runs;
}

function didSomethingOpen({ changes, reminders, voided, winners, end }: MarkRun): boolean {
  const asks = end?.kind === "delayed" && end.delay.is === "question";
  return asks || reminders.length + voided.size + winners.size > 0 || changes.some(({ secret }) => !secret);
}

function lineOf(game: Game, { action, text, slots }: ActionMatch, leftOut: readonly string[]): string {
  // The Speaker cannot make a singular, so after the amount 1 it keeps the sender's own word, as in "1 Cherry".
  const phrase = action.phrase.map((part, index) => {
    const before = action.phrase[index - 1];
    const followsOne = before?.is === "amount" && slots[before.key]?.value === 1 && !leftOut.includes(before.key);
    const own = followsOne && part.is === "word" && text.split(" ").find((word) => sameWord(word, part.text));
    return own ? { ...part, text: own } : part;
  });
  return printPhrase(phrase, ({ key }) =>
    leftOut.includes(key) ? LEFT_OUT : printHeldIn(game, slots[key] ?? heldWords("")),
  );
}
