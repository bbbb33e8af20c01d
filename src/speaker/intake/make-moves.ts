import { missedStage } from "../../game/calendar.ts";
import { freshEffort } from "../../game/context.ts";
import { refuse } from "../../game/decision.ts";
import type { Cause, GameEvent } from "../../game/events.ts";
import { actorAt } from "../../game/people.ts";
import { decide, type Move, verbOf } from "../../moves/decide.ts";
import type { Outcome } from "../../moves/outcome.ts";
import { VERBS } from "../../moves/registry.ts";
import type { Accepted } from "../../moves/verb.ts";
import { type MadeMove, receiptItems } from "../../reports/receipts/receipt-items.ts";
import type { ReceiptItem } from "../../reports/receipts/receipt-view.ts";
import type { RuleChange } from "../../rules/plan.ts";
import { haltAwaitsResume } from "../loop/halt.ts";
import { post } from "../sending/post.ts";
import type { UnitOfWork } from "../unit-of-work.ts";
import { doHousekeeping, type Origin } from "./housekeeping.ts";
import { type KeptMoves, toStored } from "./requests.ts";

/** Makes moves, and words what came of each. */
export function makeAndWord(work: UnitOfWork, origin: Origin, moves: readonly Move[]): ReceiptItem[] {
  return receiptItems(work, VERBS, makeMoves(work, origin, moves));
}

/**
 * Makes moves, whether they came by mail or from the command line. Each outcome is yielded before the next move is
 * made, so that a query is answered from the game as it stands at that place in the mail.
 */
export function* makeMoves(work: UnitOfWork, origin: Origin, moves: readonly Move[]): Iterable<MadeMove> {
  const { game, at, now, past, takenBy, seedFor, isDryRun } = work;
  const { senderName, mail, arrivedAt } = origin;
  const awaitsResume = (): boolean => haltAwaitsResume(work.store);
  const context = { game, senderName, mail, arrivedAt, at, now, past, takenBy, seedFor, isDryRun, awaitsResume };
  let { actor } = origin;
  for (const move of moves) {
    if (mail !== null && actor.player && actor.address && belongsToStage(move) && missedStage(game, arrivedAt)) {
      const kept: KeptMoves = { address: actor.address, senderName, mail, arrivedAt, moves: [toStored(move)] };
      if (!isDryRun) work.store.requests.keep("close", kept);
      yield { move, actor, outcome: { kind: "deferred" } };
      continue;
    }
    const decision = decide(move, { ...context, actor, effort: freshEffort() });
    if (decision.kind === "refused" || decision.kind === "query") yield { move, actor, outcome: decision };
    else if (decision.kind === "accepted") {
      const cause: Cause = mail === null ? { by: "host" } : { by: "mail", mail };
      for (const outcome of carryOut(work, decision, cause)) yield { move, actor, outcome };
      if (decision.review) yield { move, actor, outcome: { kind: "reviewed", ...decision.review } };
      // A command may have changed who its sender is: by joining, leaving or handing over.
      if (move.kind === "command" && actor.address) actor = actorAt(game, actor.address);
    } else {
      const done = doHousekeeping(work, origin, decision.job);
      if (done?.kind === "confirmed") {
        for (const confirmed of done.mails) yield* makeMoves(work, confirmed.origin, confirmed.moves);
        for (const { move, reason } of done.lapsed) yield { move, actor, outcome: refuse({ reason }) };
      } else if (done) yield { move, actor, outcome: done };
    }
  }
}

function belongsToStage(move: Move): boolean {
  return move.kind === "proposal" || verbOf(move)?.belongsToStage === true;
}

function carryOut(work: UnitOfWork, { events, success }: Accepted, cause: Cause): Outcome[] {
  const announced: Outcome[] = [];
  const changes: RuleChange[] = [];
  for (const event of events) {
    if (event.type === "RulesChanged") {
      for (const { rule, wording } of event.versions) {
        const before = work.game.rules[rule] ?? null;
        changes.push({ before, after: wording, ...(!before && rule < work.game.next.rule && { revives: rule }) });
      }
    }
    if (event.type === "Announced") announced.push({ kind: "announced", news: event.news, changes: changes.splice(0) });
    if (event.type === "ApplicationDeclined" && !work.isDryRun) tellDeclined(work, event);
    work.record(event, cause);
  }
  if (!success) return announced;
  return success.kind === "noted" || success.kind === "corrected" ? [success] : [success, ...announced];
}

/** An applicant gets none of the mail to all, which tells everyone else. */
function tellDeclined(work: UnitOfWork, { address, reason }: GameEvent & { type: "ApplicationDeclined" }): void {
  const name = work.game.applicants.find((applicant) => applicant.address === address)?.name ?? null;
  const watching = work.game.watchers.includes(address);
  post(work, [address], "declined", { name, reason, watching });
}
