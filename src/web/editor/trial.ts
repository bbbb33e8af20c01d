import { countdowns, nextDue } from "../../game/calendar.ts";
import { type DecisionContext, freshEffort } from "../../game/context.ts";
import { followMoves } from "../../game/deadlines.ts";
import { applyPlan } from "../../game/effects.ts";
import type { Events, GameEvent } from "../../game/events.ts";
import { evolve } from "../../game/evolve.ts";
import { fallDue } from "../../game/fall-due.ts";
import { sealDice } from "../../game/holdings/round-dice.ts";
import { type Actor, actorAt, mainAddress, playerWithId } from "../../game/people.ts";
import { newSubmission } from "../../game/proposing.ts";
import type { Game } from "../../game/state.ts";
import { openQuestions } from "../../game/timing/questions.ts";
import type { Wait } from "../../game/timing/state.ts";
import type { Message } from "../../mail/message.ts";
import { splitLines } from "../../mail/split-lines.ts";
import { decide, type Move } from "../../moves/decide.ts";
import { gameContext } from "../../moves/game-context.ts";
import { readStatements } from "../../moves/reading/read-statements.ts";
import { recognise } from "../../moves/recognise.ts";
import type { MailReading } from "../../moves/statement.ts";
import { takenBy } from "../../moves/taken-phrases.ts";
import { answerLines, NO_PAST, workingLines } from "../../practice/working-lines.ts";
import { actionViews } from "../../reports/holdings/mechanics-view.ts";
import type { EditorGame } from "../../reports/pages/editor-game.ts";
import { lineOf, plainItem, unclearItems } from "../../reports/receipts/receipt-items.ts";
import type { ReceiptItem } from "../../reports/receipts/receipt-view.ts";
import { say } from "../../reports/wording/templates.ts";
import type { PlanSource } from "../../rules/plan.ts";
import { DAY, HOUR, MINUTE } from "../../rules/term-values.ts";
import { publicGame, unsentProposal } from "./public-game.ts";
import { problem, type Sentence, told } from "./sentence.ts";
import { sayEvent } from "./trial-words.ts";

const MOST_EXAMPLES = 8;

const BLANK_MAIL: Message = {
  ...{ messageId: null, from: [], fromName: "", to: [], cc: [], deliveredTo: [], subject: "", date: null, text: "" },
  ...{ inReplyTo: [], references: [], authenticationResults: [], attachments: [], bounceReport: "", list: null },
  ...{ automatic: null, perhapsAutomatic: null, unsubscribes: false, tooIntricate: false },
};

/** A copy of the public game, played in memory by the game's own code, with a clock and dice of its own. */
export class Trial {
  readonly game: Game;
  readonly #seed: string;
  #now: number;
  /** Those that are running, in the order in which they end. */
  readonly #waits: Wait[] = [];
  /** The numbers of the rules that the proposal has made or changed. */
  #proposed: string[] = [];

  /** It starts at `now`, or as near to that as the published week or turn allows. */
  constructor(published: EditorGame, now: number, seed: string) {
    this.game = publicGame(published);
    this.#seed = seed;
    const { beganAt, deadline, kind } = this.game.stage;
    this.#now = now >= beganAt && now < deadline ? now : beganAt;
    if (kind === "before-start") this.endStage();
    else this.#record(sealDice(this.game, this.#context.seedFor));
    this.#follow([]);
  }

  get now(): number {
    return this.#now;
  }

  get #context(): DecisionContext {
    const past = { ...NO_PAST, firstWaits: (most: number) => this.#waits.slice(0, most) };
    const seedFor = (label: string): string => `${this.#seed} ${label}`;
    return { at: this.#now, now: this.#now, past, takenBy, seedFor, effort: freshEffort() };
  }

  /** Carries out a proposal, as if this player had written it and it had just been adopted. */
  adopt(source: PlanSource, author: number): Sentence[] {
    const { game } = this;
    game.next.proposal = source.number ?? game.next.proposal;
    const submission = newSubmission(game, this.#context, playerWithId(game, author), source, null);
    if (source.isExact) submission.interpretation = unsentProposal(game, source);
    const { number, interpretation } = submission;
    if (interpretation.plan.kind !== "clear") return [problem(say("trial", "unclear"))];
    this.#proposed = interpretation.plan.changes.flatMap(({ after }) => after?.number ?? []);
    evolve(game, { type: "ProposalSubmitted", ...submission });
    const events: GameEvent[] = [];
    const cause = { proposal: number, byModerator: false };
    const lines = this.#record(applyPlan(game, this.#context, interpretation.plan, cause), events);
    delete game.proposals[number];
    return [told(say("trial", "adopted")), ...lines, ...this.#follow(events)];
  }

  /** Takes a text as a mail from this player, and gives what its receipt would say. */
  write(player: number, text: string): Sentence[] {
    const actor = actorAt(this.game, mainAddress(playerWithId(this.game, player)));
    const earlier = this.#runUntil(this.#now + MINUTE);
    const { statements, unread } = this.#read(actor, text);
    const events: GameEvent[] = [];
    const receipt = statements.flatMap((statement) =>
      statement.kind === "unclear" ? unclearItems([statement]).flatMap(linesOf) : this.#make(actor, statement, events),
    );
    const following = this.#follow(events);
    const ignored = unread.map((line) => problem(say("trial", "unread", { line })));
    // A move may cut a timer short, which then runs out in the next instant.
    return [...earlier, ...receipt, ...ignored, ...following, ...this.#runUntil(this.#now + 1)];
  }

  /** Lines to try: answers that are owed, the proposal's actions even where they would be refused, and others that work. */
  examples(player: number): string[] {
    const { game } = this;
    const working = workingLines(game, playerWithId(game, player), this.#now);
    const own = actionViews(game, player)
      .filter(({ rule }) => this.#proposed.includes(rule))
      .map(({ form, example }) => working.find((line) => line.form === form)?.line ?? example ?? form);
    const answers = answerLines(game, player).flatMap(({ lines }) => lines);
    return [...new Set([...answers, ...own, ...working.map(({ line }) => line)])].slice(0, MOST_EXAMPLES);
  }

  /** It may wait up to an hour more. Deadlines are rounded up, and a question that lasts a day should be seen to close. */
  waitADay(): Sentence[] {
    const end = this.#now + DAY;
    const deadlines = openQuestions(this.game).map(({ timer }) => timer.deadline);
    return this.#runUntil(Math.max(end, ...deadlines.filter((deadline) => deadline < end + HOUR)));
  }

  /** Ends the week, or the turn's stage. */
  endStage(): Sentence[] {
    return this.#runUntil(this.game.stage.deadline);
  }

  #read(actor: Actor, text: string): MailReading {
    const { game } = this;
    return readStatements({ ...BLANK_MAIL, text }, splitLines(text), {
      ...gameContext(game, actor),
      answersRound: null,
      answersProposals: null,
      isToSpeaker: true,
      answersRequest: false,
      recognise: recognise(actor, game),
    });
  }

  /** Adds the move's events to `events`. */
  #make(actor: Actor, move: Move, events: GameEvent[]): Sentence[] {
    const { game } = this;
    const line = lineOf(game, move);
    if (move.likely) return [problem(say("trial", "likely", { line }))];
    const origin = { actor, senderName: "", mail: null, arrivedAt: this.#now, awaitsResume: () => false };
    const decision = decide(move, { ...this.#context, ...origin, game });
    if (decision.kind === "refused") return linesOf(plainItem(game, move, decision));
    if (decision.kind !== "accepted") return [told(say("trial", "not-here", { line }))];
    const { success } = decision;
    const lines = this.#record(decision.events, events, true);
    if (success?.kind === "proposed") return [told(say("trial", "proposed", success)), ...lines];
    return [...(success ? linesOf(plainItem(game, move, success)) : []), ...lines];
  }

  /** Does what these events call for, such as starting the clock of daily effects. */
  #follow(events: GameEvent[]): Sentence[] {
    return this.#record(followMoves(this.game, { ...this.#context, events }), events);
  }

  #runUntil(time: number): Sentence[] {
    const { game } = this;
    const lines: Sentence[] = [];
    for (let due = nextDue(game); due && due.at <= time; due = nextDue(game)) {
      this.#now = Math.max(this.#now, due.at);
      // Nobody plays the other players, and their silence must not pause the game.
      game.rotation.skips = -1;
      const events: GameEvent[] = [];
      lines.push(...this.#record(fallDue(game, { ...this.#context, events }, due), events));
    }
    this.#now = Math.max(this.#now, time);
    return lines;
  }

  /** `inReceipt` says that a receipt will tell of the changes to holdings. */
  #record(events: Events, recorded: GameEvent[] = [], inReceipt = false): Sentence[] {
    const { game } = this;
    const lines: Sentence[] = [];
    for (const event of events) {
      evolve(game, event);
      recorded.push(event);
      if (event.type === "WaitEnded") this.#waits.shift();
      if (event.type === "WaitBegan") {
        this.#waits.splice(this.#waits.findLastIndex(({ ends }) => ends <= event.wait.ends) + 1, 0, event.wait);
      }
      if (!(inReceipt && event.type === "HoldingsChanged")) lines.push(...sayEvent(game, event).map(told));
    }
    // No mail has to leave before a timer can run, or before a ballot has been seen.
    for (const { timer } of countdowns(game)) timer.awaitsNotice = false;
    for (const poll of Object.values(game.polls)) poll.shownAt ??= this.#now;
    return lines;
  }
}

function linesOf(item: ReceiptItem): Sentence[] {
  if (item.kind === "refused") return [problem(say("trial", "refused", item))];
  return "text" in item ? [told(item.text)] : [];
}
