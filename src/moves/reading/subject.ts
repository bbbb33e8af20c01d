import { CARDINAL, cardinal } from "../../text/numbers.ts";
import { anywhere } from "../../text/patterns.ts";
import { lowerWords } from "../../text/words.ts";

export interface MailSubject {
  /** Without list tags, reply prefixes, the game's name or "(was: …)". */
  text: string;
  /** Whether it starts with "Re:", "Fwd:" or the like. */
  isReply: boolean;
}

const REPLY_WORDS = "re|aw|sv|vs|antw|antwort|odp|r|rif|res|ref|ynt|vá|отв|ответ|απ|השב|回复|回覆|答复|返信|답장|회신";
const FORWARD_WORDS = "fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|转发|轉寄|転送|전달";
const PREFIX = new RegExp(`^(?:${REPLY_WORDS}|${FORWARD_WORDS})(?:\\[\\d+\\]|\\(\\d+\\))? ?[:：] ?`, "i");
const TAG = /^\[[^[\]]{0,80}\] ?/;

export function readSubject(subject: string, gameName: string): MailSubject {
  const names = waysToName(gameName);
  let text = subject.slice(0, 2000).replace(/\s+/g, " ").trim();
  let isReply = false;
  for (;;) {
    const prefix = PREFIX.exec(text);
    const found = prefix?.[0] ?? TAG.exec(text)?.[0] ?? gameTag(text, names);
    if (!found) return { text: text.replace(/ [([]was:.*$/i, ""), isReply };
    isReply ||= prefix !== null;
    text = text.slice(found.length);
  }
}

/** "Mornington Nomic", "MN" and "Nomic", in lower case. */
function waysToName(gameName: string): string[] {
  const words = lowerWords(gameName);
  const mainWords = words.filter((word) => !/^(?:the|of|a|an|and)$/.test(word));
  const initials = [words, mainWords].map((some) => some.map(([initial]) => initial).join(""));
  return [gameName.toLowerCase(), ...initials, ...mainWords.slice(0, 1), "nomic"].filter(Boolean);
}

/** "MN: ", "MN - " or "(MN) ". Before the word "Proposal", it needs no mark. */
function gameTag(text: string, names: string[]): string | undefined {
  const start = text.startsWith("(") ? 1 : 0;
  for (const name of names.filter((each) => text.slice(start, start + each.length).toLowerCase() === each)) {
    const mark = /^(?:\):? ?| ?[:：] ?| [-–—|] | (?=(?:\p{L}+ )?proposal ?:))/iu.exec(text.slice(start + name.length));
    if (mark) return text.slice(0, start + name.length + mark[0].length);
  }
  return undefined;
}

const ROUND = anywhere(`(?:week|turn) (?<round>${CARDINAL})`);

/** The number in "Week Forty-Four", "Turn Seven" or "week 12". */
export function roundIn(subject: string): number | null {
  const round = ROUND.exec(subject)?.groups?.round;
  return round ? cardinal(round) : null;
}
