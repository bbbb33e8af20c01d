import type { Refusal } from "../../game/decision.ts";
import type { Actor } from "../../game/people.ts";
import type { Proposal } from "../../game/proposal.ts";
import type { Game } from "../../game/state.ts";
import { nameThatBetrays } from "../../game/warnings.ts";
import type { Move } from "../../moves/decide.ts";
import type { Note, Outcome, Query, Review, Success } from "../../moves/outcome.ts";
import type { UnclearStatement } from "../../moves/statement.ts";
import type { Verb } from "../../moves/verb.ts";
import type { Visible } from "../../views/visible.ts";
import { sayMechanicChanges } from "../holdings/account.ts";
import { accountContext } from "../holdings/mechanics-view.ts";
import { sayHoldingsSuccess } from "../holdings/receipts.ts";
import { changeView } from "../lawmaking/change-view.ts";
import {
  headingOf,
  type ProposalView,
  proposalView,
  sayChoice,
  sayRestoring,
  sayWarning,
} from "../lawmaking/proposal-view.ts";
import { wordsOf } from "../layout/markup.ts";
import { shorten } from "../layout/text-layout.ts";
import type { FixedKey } from "../wording/phrase-types.ts";
import { sayNews, sayRefusal } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { ballotWith, writeAnswer } from "./answers.ts";
import type { ReceiptItem } from "./receipt-view.ts";
import type { Troubles } from "./status-view.ts";

export interface MadeMove {
  move: Move;
  /** Who made the move, as they were before it. */
  actor: Actor;
  outcome: Outcome;
}

/** What outcomes are worded against. In a dry run `game` is not the store's. */
export interface ReceiptSource extends Troubles {
  game: Game;
  visibleTo(viewer: Actor): Visible;
  now: number;
}

const LONGEST_QUOTE = 200;
const MOST_UNCLEAR = 20;
const MOST_ANSWERS = 10;
/** In characters. It is checked before each answer, so the first is given whole, however large the ruleset is. */
const MOST_ANSWERED = 100_000;

/** Puts each outcome into words as it comes. `verbs` are those that help lists. */
export function receiptItems(source: ReceiptSource, verbs: readonly Verb[], made: Iterable<MadeMove>): ReceiptItem[] {
  const items: ReceiptItem[] = [];
  const cautioned = new Set<Move>();
  const asked = { count: 0, length: 0, cutOff: false };
  for (const { move, actor, outcome } of made) {
    if (outcome.kind === "reviewed") items.push(...reviewItems(source.game, outcome));
    else if (outcome.kind !== "query") items.push(itemFor(source, actor, move, outcome));
    else if (asked.count++ < MOST_ANSWERS && asked.length < MOST_ANSWERED) {
      const item = answerItem(source, verbs, actor, move, outcome.query);
      asked.length += item.kind === "answer" ? wordsOf(item.body).length : JSON.stringify(item).length;
      items.push(item);
    } else if (!asked.cutOff) {
      asked.cutOff = true;
      const reason = asked.count > MOST_ANSWERS ? "too-many-queries" : "answers-too-long";
      items.push(refusedItem(source.game, lineOf(source.game, move), { reason }));
    }
    if (outcome.kind !== "refused" && !cautioned.has(move)) items.push(...cautions(source.game, move, outcome));
    cautioned.add(move);
  }
  return items;
}

function cautions(game: Game, move: Move, outcome: Outcome): ReceiptItem[] {
  if (move.kind === "vote") return [];
  const previewed = outcome.kind === "query" && outcome.query.kind === "preview" ? outcome.query.proposal : null;
  const stored = outcome.kind === "proposed" ? game.proposals[outcome.proposal] : undefined;
  const proposal = stored?.status === "queued" ? stored.number : null;
  const written = stored ?? previewed;
  const name = written && nameThatBetrays(game, written);
  return [
    move.leftOut && say("done", "left-out", { text: move.leftOut }),
    move.undecoded && say("done", "undecoded", { proposal }),
    name && say("done", "names-author", { name, proposal }),
  ].flatMap((text) => (text ? [{ kind: "caution", text }] : []));
}

function reviewItems(game: Game, { plan, warnings, terms }: Review): ReceiptItem[] {
  const account = sayMechanicChanges(terms.before, terms.after, accountContext({ ...game, terms: terms.after }, true));
  const sentences = [...account, ...sayRestoring(plan), ...warnings.map((warning) => sayWarning(warning, "moderator"))];
  return sentences.map((text) => ({ kind: "caution", text }));
}

function itemFor(
  source: ReceiptSource,
  actor: Actor,
  move: Move,
  outcome: Exclude<Outcome, { kind: "query" | "reviewed" }>,
): ReceiptItem {
  if (outcome.kind !== "proposed") return plainItem(source.game, move, outcome);
  const proposal = source.game.proposals[outcome.proposal];
  if (!proposal) throw new Error(`Proposal ${outcome.proposal} was ${outcome.action}, but is not live`);
  return { kind: "proposal", action: outcome.action, proposal: draftersView(source.visibleTo(actor), proposal) };
}

/** An outcome that can be worded from the live game alone. */
export function plainItem(
  game: Game,
  move: Move,
  outcome: Exclude<Outcome, { kind: "query" | "reviewed" | "proposed" }>,
): ReceiptItem {
  switch (outcome.kind) {
    case "voted":
      return voteItem(game, outcome);
    case "noted":
      return { kind: "done", text: sayNote(outcome.note), changes: [] };
    case "acted":
    case "declared":
    case "corrected":
      return { kind: "done", text: sayHoldingsSuccess(game, outcome), changes: [] };
    case "announced":
      return { kind: "done", text: sayNews(game, outcome.news), changes: outcome.changes.map(changeView) };
    case "deferred":
      return { kind: "caution", text: say("done", "deferred", { line: shorten(lineOf(game, move), LONGEST_QUOTE) }) };
    case "refused":
      return refusedItem(game, lineOf(game, move), outcome.refusal);
  }
}

/** The cast is safe, since `note` has checked the fields against the phrase. */
function sayNote({ key, fields }: Note): string {
  return say("command", key as FixedKey<"command">, fields);
}

function draftersView(visible: Visible, proposal: Proposal): ProposalView {
  return proposalView(visible, visible.justWritten(proposal), "drafter");
}

function voteItem(game: Game, { proposal: number, ...cast }: Success & { kind: "voted" }): ReceiptItem {
  const [choice, was] = [sayChoice(game, cast.choice), cast.was && sayChoice(game, cast.was)];
  const vote = { number, title: game.proposals[number]?.title ?? "", choice, was: was === choice ? null : was };
  return { kind: "vote", number, text: say("done", "counted", vote) };
}

function answerItem(
  source: ReceiptSource,
  verbs: readonly Verb[],
  actor: Actor,
  move: Move,
  query: Query,
): ReceiptItem {
  const { game, now } = source;
  const visible = source.visibleTo(actor);
  if (query.kind === "preview") {
    return { kind: "proposal", action: "previewed", proposal: draftersView(visible, query.proposal) };
  }
  const body = writeAnswer(query, { visible, actor, now, verbs, troubles: source });
  return Array.isArray(body)
    ? { kind: "answer", body, tellsStage: query.kind === "status", ballot: ballotWith(query, visible, actor) }
    : refusedItem(game, lineOf(game, move), body.refusal);
}

export function refusedItem(game: Game, line: string | null, refusal: Refusal | Note): ReceiptItem {
  return {
    kind: "refused",
    line: line && shorten(line, LONGEST_QUOTE),
    why: "key" in refusal ? sayNote(refusal) : sayRefusal(game, refusal),
  };
}

export function unclearItems(unclear: readonly UnclearStatement[]): ReceiptItem[] {
  const shown = unclear.slice(0, MOST_UNCLEAR).map(({ line, doubt }): ReceiptItem => {
    return { kind: "refused", line: shorten(line, LONGEST_QUOTE), why: say("unclear", doubt.reason, doubt) };
  });
  const lines = unclear.length - shown.length;
  return lines > 0 ? [...shown, { kind: "refused", line: null, why: say("done", "more-unclear", { lines }) }] : shown;
}

/** A move in one line, as a receipt quotes it. */
export function lineOf(game: Game, move: Move): string {
  if (move.kind === "command") return move.line;
  if (move.kind === "proposal") return say("word", "proposal-line", { heading: headingOf(move) });
  const { proposal, choice } = move;
  const open = game.proposals[proposal]?.published ? game.proposals[proposal] : undefined;
  const written = typeof choice === "string" ? choice : say("word", "endorse", { name: choice.endorse });
  return say("word", "vote-line", { proposal, title: open?.title ?? null, choice: written });
}
