import { Info } from "luxon";
import { findMarks } from "../../rules/marks/find-marks.ts";
import { inOrder, type Wording } from "../../rules/rule.ts";
import { isZone, readWeekEnd } from "../../rules/term-values.ts";
import { choice, governing, readTerms } from "../../rules/terms.ts";
import { UserError } from "../user-error.ts";
import type { Prompter } from "./prompter.ts";

/**
 * Asks for `week ends`, which also gives the game its time zone, unless imported rules state it. If no rule has that
 * mark, a rule is added for it. The note tells the host which rule has it.
 */
export async function settleWeekEnd(
  prompter: Prompter,
  rules: Wording[],
  firstProposal: number,
  areImported: boolean,
): Promise<{ rules: Wording[]; note: string }> {
  const terms = readTerms(rules);
  const stated = governing(terms, "week ends");
  const noteOf = (value: string): string => `Rule ${stated.rule} gives the time zone and the week's end: ${value}.`;
  if (stated.rule !== null && areImported) return { rules, note: noteOf(stated.value) };

  const byTurns = choice(terms, "play") === "turns";
  const value = await askForWeekEnd(prompter, byTurns);
  const mark = `[[week ends: ${value}]]`;
  if (stated.rule !== null) {
    const edited = rules.map((rule) => {
      const old = rule.number === stated.rule && findMarks(rule.text).find(({ name }) => name === "week ends");
      return old ? { ...rule, text: rule.text.slice(0, old.start) + mark + rule.text.slice(old.end) } : rule;
    });
    return { rules: edited, note: noteOf(value) };
  }
  const text = byTurns
    ? `Times are given in the zone named here, where a week would end if play\nwent by weeks: ${mark}.`
    : `Each week ends on ${mark},\nand all times are given in that zone.`;
  const number = freeNumber(rules, firstProposal);
  return {
    rules: [...rules, { number, title: "Time", text, immutable: false }],
    note: `No rule gave the time zone, so Rule ${number} was added:\n${text.replace(/^/gm, "  ")}`,
  };
}

/** The last number that follows a rule's, other than the next proposal's, which that proposal's rule may need. */
function freeNumber(rules: readonly Wording[], firstProposal: number): string {
  const taken = new Set(rules.map(({ number }) => number));
  const free = inOrder(rules)
    .map(({ number }) => number.replace(/\d+$/, (last) => String(Number(last) + 1)))
    .filter((number) => !taken.has(number));
  return free.findLast((number) => number !== String(firstProposal)) ?? free.at(-1) ?? "1";
}

async function askForWeekEnd(prompter: Prompter, byTurns: boolean): Promise<string> {
  const here = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = await prompter.ask({
    about: "the time zone",
    prompt: "Time zone",
    otherwise: here && isZone(here) ? here : "UTC",
    read: readZone,
  });
  if (byTurns) return `Monday 09:00 ${zone}`;
  return prompter.ask({
    about: "when the week ends",
    prompt: "When each week ends",
    otherwise: "Monday 09:00",
    read: (answer) => {
      const end = readWeekEnd(`${answer.replace(/\s+/g, " ")} ${zone}`);
      if (!end) throw new UserError("Give a weekday and a time, such as Sunday 18:00 or Friday 6pm.");
      const time = [end.hour, end.minute].map((part) => String(part).padStart(2, "0")).join(":");
      return `${Info.weekdays("long", { locale: "en" })[end.weekday - 1]} ${time} ${zone}`;
    },
  });
}

function readZone(answer: string): string {
  const typed = answer.replace(/\s+/g, "_");
  if (!isZone(typed))
    throw new UserError("Give a region and a city, such as Europe/London or America/New_York, or UTC.");
  const proper = new Intl.DateTimeFormat("en", { timeZone: typed }).resolvedOptions().timeZone;
  // It may come back under an older name, such as Asia/Calcutta.
  return proper.toLowerCase() === typed.toLowerCase() ? proper : typed;
}
