import { LIST_ITEM, listsIn } from "../../../text/lists.ts";
import { sole } from "../../../text/sole.ts";
import { slice } from "../../../text/spans.ts";
import { tablesIn } from "../../../text/tables.ts";
import type { Rule } from "../../rule.ts";
import { plainText, type TextChange } from "../instruction.ts";
import { paragraphs, sentences } from "../passages.ts";
import type { Scanner } from "../structure/scanner.ts";
import { bareName } from "../table-names.ts";
import { describes } from "../titles.ts";
import { REMOVE } from "./table-forms.ts";

const DESCRIBED = new RegExp(`^${REMOVE} the (?<noun>[a-z]+) (?:for|about|on|concerning|regarding) (?<topic>.+)$`);
const ALTERNATIVES = /^(?<before>.*?)(?<list>\S+(?:, \S+)*,? (?:and|or) \S+)(?<after>.*)$/;

/**
 * `Remove the rewards for passing six or seven Interchanges` probably means the one entry that has the words of each
 * alternative. That is never more than a guess.
 */
export function describedEntries(sentence: string, { text }: Rule, scanner: Scanner, start: number): TextChange[] {
  const { noun = "", topic } = DESCRIBED.exec(sentence)?.groups ?? {};
  if (!topic || !scanner.guesses.areAllowed) return [];
  const { before = "", list = topic, after = "" } = ALTERNATIVES.exec(topic)?.groups ?? {};
  const entries = entriesOf(text, noun);
  const meant = list.split(/,? (?:and|or) |, /).map((alternative) => {
    const words = (before + alternative + after).replaceAll('"', "");
    const about = entries.filter(({ says }) => describes(words, says));
    const named = about.filter(({ says }) => bareName(says).toLowerCase().startsWith(words.toLowerCase()));
    return sole(named.length > 0 ? named : about)?.written;
  });
  const found = [...new Set(meant)].filter((written) => written !== undefined);
  if (found.length < meant.length) return [];
  scanner.guesses.made.push({ kind: "described", text: scanner.excerpt(start) });
  return found.map((words) => ({ verb: "remove", target: { parts: [], quote: plainText(words, "quoted") } }));
}

/** The rows and items of a rule or, where it has none or the proposal says so, its paragraphs or sentences. */
function entriesOf(text: string, noun: string): { written: string; says: string }[] {
  const rows = tablesIn(text).flatMap((table) => table.rows.slice(1));
  const listed = /^(?:sentence|paragraph)/.test(noun) ? [] : [...rows, ...listsIn(text).flat()];
  const prose = /^(?:paragraph|entr)/.test(noun) ? paragraphs(text) : sentences(text);
  return (listed.length > 0 ? listed : prose).map((span) => {
    const written = slice(text, span);
    const cells = rows.find((row) => row === span)?.cells.map((cell) => cell.text);
    return { written, says: cells?.join(" ") ?? written.replace(LIST_ITEM, "") };
  });
}
