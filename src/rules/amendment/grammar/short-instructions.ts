import { phrase } from "../../../text/patterns.ts";
import { withoutLeadingZeros } from "../../rule.ts";
import type { Instruction } from "../instruction.ts";
import { readDelimited } from "../structure/read-text.ts";
import type { Scanner } from "../structure/scanner.ts";
import { couldBeTitle } from "../titles.ts";
import { CALLED, DASH, INSTRUCTION_END, NUMBER } from "../words.ts";
import { IN_BRACKETS, readQuotedTitle, takeBareTitle, takeTitle, withoutQuotes } from "./written-titles.ts";

// Instructions of one sentence that change no rule: about a section, a ruling or a task for the moderator.

const CREATE = "(?:create|add|enact|make|start|establish) (?:an? )?(?:new )?|new ";
const RETITLE = "(?:re-?title|re-?name) |change the (?:title|name) of ";
export const SECTION_OPENING = `(?:${CREATE}|${RETITLE})section,? (?:numbered )?${NUMBER}`;
const SECTION = phrase(`(?:(?<create>${CREATE})|${RETITLE})section,? (?:numbered )?(?<number>${NUMBER})`);
const TITLED = phrase(`,? ?(?:and )?(?:(?:to be )?${CALLED}|with the title)|${DASH}|[,:]`);
const TO = phrase("to|as");
const BARE_TITLE = phrase(String.raw`(?<title>[^\n.,;:"“\ufffc]{1,100})(?=\.?(?:\n|$)|\. )`);

/** `Create Section 2, titled "Birds".` or `Retitle Section 2 to "Gulls".` */
export function readSection(scanner: Scanner): Instruction | null {
  const { create, number } = scanner.take(SECTION)?.groups ?? {};
  if (!number) return null;
  const bracketed = withoutQuotes(takeTitle(scanner, IN_BRACKETS));
  if (bracketed && !couldBeTitle(bracketed)) return null;
  const isLed = scanner.take(create ? TITLED : TO) !== null;
  const title = create && bracketed ? bracketed : readTitle(scanner, isLed);
  if (!title || (create && bracketed && isLed) || !scanner.take(INSTRUCTION_END)) return null;
  return { verb: create ? "create-section" : "retitle-section", number: withoutLeadingZeros(number), title };
}

function readTitle(scanner: Scanner, mayBeBare: boolean): string | null {
  const isExact = scanner.enclosureAt(scanner.next)?.kind === "exact";
  const quoted = readQuotedTitle(scanner);
  if (isExact) return quoted;
  if (quoted !== null) return quoted.length <= 200 ? quoted.replace(/(?<!\.)\.$/, "") : null;
  const bare = mayBeBare ? takeBareTitle(scanner, BARE_TITLE) : "";
  return couldBeTitle(bare) ? bare : null;
}

const OVERRULE_POINT = "overrule (?:the ruling (?:on|in) )?point (?:of order )?#?";
export const OVERRULING_OPENING = String.raw`${OVERRULE_POINT}\d{1,9}`;
const OVERRULE = phrase(String.raw`${OVERRULE_POINT}(?<point>\d{1,9})`);

/** `Overrule Point 3.` */
export function readOverruling(scanner: Scanner): Instruction | null {
  const point = scanner.take(OVERRULE)?.groups?.point;
  return point && scanner.take(INSTRUCTION_END) ? { verb: "overrule", point: Number(point) } : null;
}

export const TASK_OPENING = "ask the moderator(?: to)?:";
const ASK = phrase(TASK_OPENING);

/** `Ask the moderator: "Refund every Lantern."` */
export function readTask(scanner: Scanner): Instruction | null {
  if (!scanner.take(ASK)) return null;
  scanner.skipBlanks();
  const task = readDelimited(scanner)?.words;
  scanner.take(/\./y);
  return task ? { verb: "ask", task } : null;
}
