import { STOPS } from "../../../text/sentences.ts";
import { isDivider } from "../../../text/tables.ts";
import type { CastList } from "../cast-list.ts";
import { isGreeting, readSignOff, type SignOff } from "../courtesies.ts";
import type { MailToRead } from "../mail-to-read.ts";
import { dangles } from "../pieces/wrapping.ts";

export interface TrimmedText {
  text: string;
  /** The indexes of the lines that are in the text, and of those that are not. */
  used: number[];
  dropped: number[];
  /** The words that were taken off. */
  leftOut: string;
}

/** A sentence's stop, or what closes a quotation or a block. */
const ENDS_TEXT = new RegExp(String.raw`[${STOPS}}"”')\]\x60~]$`);
const DASHED_ITEM = /^\s*[-–—~] ?[^\s-]/;
const NAME_ALONE = /^\s*\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)?$/u;
const POSTSCRIPT = /^\(?p\.? ?s\b/i;
/** "Tea is served. Thanks, Bo" */
const AFTER_LAST_SENTENCE = new RegExp(String.raw`(?<=[${STOPS}}"”)\]]) +(?=[^${STOPS}]{1,60}[.!]?$)`);
/** A signature without its dashes, such as an office and a telephone number. */
const SIGNATURE = { lines: 5, length: 60 };
const FURTHEST_SIGN_OFF = 20;

/** Makes a text of the lines at `indexes`, less the greeting above it and the sign-off below. `END` keeps its last lines. */
export function withoutCourtesies({ lines, cast }: MailToRead, indexes: number[], isClosed: boolean): TrimmedText {
  const all = indexes.map((index) => (lines[index]?.text ?? "").trimEnd());
  const filledEnd = (end: number): number => all.slice(0, end).findLastIndex(Boolean) + 1;
  const [first = ""] = all;
  const greets = isGreeting(cast.plain(first)) && (all[1] === "" || first.endsWith(",")) && filledEnd(all.length) > 1;
  const start = greets ? all.findIndex((line, index) => index > 0 && line !== "") : 0;

  let end = filledEnd(all.length);
  const pastBlocks = indexes.findLastIndex((index) => lines[index]?.enclosed) + 1;
  const signOff = isClosed ? null : findSignOff(all.slice(0, end), Math.max(start, pastBlocks), cast);
  const cut = [...all.slice(0, start), ...all.slice(signOff ?? end, end)];
  end = filledEnd(signOff ?? end);
  // A lone divider at the end parts two proposals. With a partner, it frames part of the text.
  const isLone = all.slice(start, end).filter(isDivider).length % 2 === 1;
  if (isLone && end > pastBlocks && isDivider(all[end - 1] ?? "")) end = filledEnd(end - 1);

  const kept = all.slice(start, end);
  const [sentence = "", tail = ""] = isClosed || signOff !== null ? [] : splitLastLine(kept.at(-1) ?? "");
  const inline = readSignOff(tail, cast);
  if (inline?.name && (inline.farewell || inline.dash)) {
    kept.splice(-1, 1, sentence);
    cut.push(tail);
  }
  const dropped = indexes.filter((_, at) => (at < start || at >= end) && all[at] !== "");
  return { text: kept.join("\n"), used: indexes.slice(start, end), dropped, leftOut: cut.filter(Boolean).join("\n") };
}

function splitLastLine(line: string): [string, string] {
  const ending = line.slice(-80);
  const gap = AFTER_LAST_SENTENCE.exec(ending);
  const at = gap ? line.length - ending.length + gap.index : line.length;
  return [line.slice(0, at), line.slice(at).trim()];
}

/** The place at which the sender stops writing the text and signs it. */
function findSignOff(lines: string[], from: number, cast: CastList): number | null {
  for (let at = Math.max(from, lines.length - FURTHEST_SIGN_OFF); at < lines.length; at++) {
    const line = lines[at] ?? "";
    const below = lines.slice(at + 1).filter(Boolean);
    const above = lines.slice(Math.max(at - 4, 0), at).findLast(Boolean) ?? "";
    const standsApart = at === 0 || lines[at - 1] === "";
    const nextIsName = readSignOff(below[0] ?? "", cast)?.name === true || isFullerName(below[0] ?? "", cast);
    // Any few words will do for a farewell, as in "Yours in tea,", if the name follows.
    const isOwnFarewell =
      standsApart && nextIsName && /^\p{Lu}[^.:]{1,40},$/u.test(line) && !cast.plain(line).includes("§");
    const signOff = readSignOff(line, cast) ?? (isOwnFarewell ? { farewell: true, name: false, dash: false } : null);
    if (!signOff) continue;

    const isSigned = signOff.farewell && (signOff.name || nextIsName);
    if (!(isSigned && standsApart) && belongsToText(signOff, above, standsApart)) continue;
    const rest = nextIsName ? below.slice(1) : below;
    if (rest.length === 0 || POSTSCRIPT.test(rest[0] ?? "") || (isSigned && isSignature(rest))) return at;
  }
  return null;
}

/** After "The first Treasurer is:", or as one of a list, the name is the text. */
function belongsToText({ farewell, dash }: SignOff, above: string, standsApart: boolean): boolean {
  if (/[:,]$/.test(above) || dangles(above)) return true;
  if (farewell) return false;
  if (dash) return DASHED_ITEM.test(above) && !(standsApart && ENDS_TEXT.test(above));
  const endsText = !above || ENDS_TEXT.test(above) || isDivider(above);
  return !endsText && (!standsApart || NAME_ALONE.test(above));
}

/** Under a farewell, "Bo Brandt" is the player whom the game knows only as Bo. */
function isFullerName(line: string, cast: CastList): boolean {
  return /^\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){1,3}$/u.test(line) && cast.isSender(line.split(" ", 1)[0] ?? "");
}

function isSignature(lines: string[]): boolean {
  const isDetail = (line: string): boolean => line.length <= SIGNATURE.length && !/\p{Ll}[.:]$/u.test(line);
  return lines.length <= SIGNATURE.lines && lines.every(isDetail);
}
