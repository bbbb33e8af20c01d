import { squash } from "../rules/marks/find-marks.ts";
import type { Recognised } from "./recognised.ts";
import { VERBS } from "./registry.ts";
import type { ArgumentReader, Verb } from "./verb.ts";

const LONGEST_LINE = 10_000;
const LONGEST_COMMAND = 400;
const REASON = /^(?<command>.*?)[,:;]? (?:because(?: of)?|reason:) (?<reason>.+)$/i;
const NUMBER_OR_REMARK = /^(?: #?\d| (?:-+|[–—]) | \(|,? because )/;
const POLITE = /^please,? |,? please$/i;

export function readCommand(written: string): Recognised | null {
  // Most lines that start with a digit are votes, and none is a command.
  if (written.length > LONGEST_LINE || /^\s*\d/.test(written)) return null;
  const whole = squash(written);
  const split = REASON.exec(whole)?.groups;
  const trimmed = { text: trim(whole), reason: null };
  const withReason = split?.command && split.reason ? { text: trim(split.command), reason: split.reason } : null;
  for (const verb of VERBS) {
    const { text, reason } = verb.reason && withReason ? withReason : trimmed;
    if (text.length > LONGEST_COMMAND && !verb.text) continue;
    // As written first, for a verb whose line ends in the sender's own words.
    const match = (verb.text && !reason && verb.pattern.exec(whole)) || verb.pattern.exec(text);
    if (match) return recognised(verb, readArguments(verb, match.groups ?? {}), reason);
  }
  const lowerCase = trimmed.text.toLowerCase();
  const verb = VERBS.findLast((one) => startsLike(lowerCase, one));
  return verb ? recognised(verb, null, null) : null;
}

function readArguments({ args = {} }: Verb, groups: Partial<Record<string, string>>): object {
  const readers: [string, ArgumentReader<unknown>][] = Object.entries(args);
  return Object.fromEntries(readers.map(([name, read]) => [name, read(groups[name] ?? "")]));
}

function recognised(verb: Verb, args: object | null, reason: string | null): Recognised {
  const takesText = verb.text !== undefined && !(args && verb.isComplete?.(args));
  return { verb, args, reason, takesText };
}

function trim(text: string): string {
  return text.replace(/[.!:]$/, "").replace(POLITE, "");
}

/** "Rule 4 is silly" and "return the favour" are prose; "withdraw 101 and 102" and "add player Dee" are not. */
function startsLike(text: string, { name, query, startsSentences }: Verb): boolean {
  if (query || !text.startsWith(name)) return false;
  const rest = text.slice(name.length);
  return rest === "" || NUMBER_OR_REMARK.test(rest) || (name.includes(" ") && !startsSentences && rest.startsWith(" "));
}
