import { LONGEST } from "../../game/proposing.ts";
import type { Game } from "../../game/state.ts";
import { isModeratorsMove, type Move, verbOf } from "../../moves/decide.ts";
import { shorten } from "../../reports/layout/text-layout.ts";
import { lineOf } from "../../reports/receipts/receipt-items.ts";
import type { ReceiptItem } from "../../reports/receipts/receipt-view.ts";
import { say } from "../../reports/wording/templates.ts";
import { DryRun, type UnitOfWork } from "../unit-of-work.ts";
import type { Reply } from "./answer-mail.ts";
import type { Origin } from "./housekeeping.ts";
import { makeAndWord } from "./make-moves.ts";
import { givesAddress, needsKey } from "./requests.ts";
import type { Sender } from "./sender.ts";

export function needsConfirming(game: Game, { actor, doubt }: Sender, move: Move): boolean {
  const verb = verbOf(move);
  // A malformed command will only be refused.
  if (verb?.query || (move.kind === "command" && !verb)) return false;
  if (move.likely || needsKey(game, actor, move)) return true;
  return doubt !== null && verb?.who !== "moderator";
}

/**
 * Tries likely moves, new addresses and a moderator's commands in a dry run, so that a mistake is refused now and an
 * edit is shown.
 */
export function previewUnconfirmed(
  work: UnitOfWork,
  origin: Origin,
  waiting: readonly Move[],
): { refused: ReceiptItem[]; unconfirmed: Reply["unconfirmed"] } {
  const refused: ReceiptItem[] = [];
  const unconfirmed: Reply["unconfirmed"] = [];
  const isTriedFirst = (move: Move): boolean =>
    move.likely !== undefined || isModeratorsMove(work.game, origin.actor, move) || givesAddress(move);
  const trial = waiting.some(isTriedFirst) ? new DryRun(work) : null;
  for (const move of waiting) {
    // A move that may throw dice is not tried, or the outcome of a later command could show how they will fall.
    const tried = trial && !verbOf(move)?.throwsDice ? makeAndWord(trial, origin, [move]) : [];
    const outlook = isTriedFirst(move) ? tried : [];
    const text = move.kind === "vote" ? "" : shorten(move.text, LONGEST.text);
    const whyAsked = move.likely ? say("likely", move.likely.why, move.likely) : null;
    if (outlook.some(({ kind }) => kind === "refused")) refused.push(...outlook);
    else unconfirmed.push({ move, line: lineOf(work.game, move), text, whyAsked, outlook });
  }
  return { refused, unconfirmed };
}
