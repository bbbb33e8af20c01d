import { type Liquid, type Template, toValue } from "liquidjs";
import { DateTime } from "luxon";
import { inWords } from "../../text/numbers.ts";
import { asText } from "../layout/as-text.ts";
import { MARKUP_FILTERS } from "../layout/filters.ts";
import { escapeHtml } from "../layout/html-escape.ts";
import { type Markup, parseMarkup } from "../layout/markup.ts";
import { markdown, shorten } from "../layout/text-layout.ts";
import type { FieldsFor, FixedKey, PhraseGroup, PhraseKey } from "./phrase-types.ts";
import { newLiquid, readPhrases, TEMPLATES } from "./template-files.ts";

export { TEMPLATES };

/** An engine with the filters that every template may use. For HTML it escapes all output. */
function createEngine(output: "text" | "html"): Liquid {
  const engine = newLiquid({
    cache: true,
    strictVariables: true,
    strictFilters: true,
    lenientIf: true,
    ...(output === "html" && { outputEscape: (value: unknown) => escapeHtml(String(toValue(value) ?? "")) }),
  });
  const filters = { markdown, shorten, list, count, signed, when, inWords: inTitleWords };
  for (const [name, filter] of Object.entries(filters)) engine.registerFilter(name, filter);
  return engine;
}

let markupEngine: Liquid | undefined;
let phraseEngine: Liquid | undefined;

/** What `templates/NAME.liquid` says, ready to be set as text or as HTML. Every part of it sees all of `view`. */
export function renderMarkup(name: string, view: object): Markup {
  if (!markupEngine) {
    markupEngine = createEngine("html");
    for (const [filter, handler] of Object.entries(MARKUP_FILTERS))
      markupEngine.registerFilter(filter, { handler, raw: true });
  }
  return parseMarkup(markupEngine.renderFileSync(name, {}, { globals: view }));
}

/** The same as plain text, for a terminal or an attachment. */
export function render(name: string, view: object): string {
  return asText(renderMarkup(name, view));
}

const groups = new Map<string, Record<string, string>>();
const parsed = new Map<string, Template[]>();

export function phrasesOf(group: PhraseGroup): Record<string, string> {
  const phrases = groups.get(group) ?? readPhrases(group);
  groups.set(group, phrases);
  return phrases;
}

/** Renders the phrase `key` of `templates/phrases/GROUP.yaml`, as plain text. */
export function say<Group extends PhraseGroup>(group: Group, key: FixedKey<Group>): string;
export function say<Group extends PhraseGroup, Key extends PhraseKey<Group>, Fields extends object>(
  group: Group,
  key: Key,
  fields: Fields & FieldsFor<Group, Key, Fields>,
): string;
export function say(group: PhraseGroup, key: string, fields: object = {}): string {
  const source = phrasesOf(group)[key];
  if (source === undefined) throw new Error(`templates/phrases/${group}.yaml has no phrase "${key}"`);
  return source.includes("{") ? renderPhrase(source, fields) : source;
}

/** A command's line of help. The registry's names are plain strings, so a test checks that each has one. */
export function sayHelp(command: string): string {
  return say("command", command as FixedKey<"command">);
}

function renderPhrase(source: string, fields: object): string {
  phraseEngine ??= createEngine("text");
  const template = parsed.get(source) ?? phraseEngine.parse(source);
  parsed.set(source, template);
  return phraseEngine.renderSync(template, fields);
}

export function list(items: readonly unknown[], last = say("word", "and")): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function count(amount: number | string, one: string, many = `${one}s`): string {
  return `${amount} ${Math.abs(Number(amount)) === 1 ? one : many}`;
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

export function when(at: number, zone: string): string {
  const date = DateTime.fromMillis(at, { zone, locale: say("word", "locale") }).toFormat(say("word", "date"));
  return say("word", "time", { date, zone });
}

/** As in the name of a week: "Forty-Four", or "One Hundred and Two". */
export function inTitleWords(number: number): string {
  return inWords(number).replace(/\b(?!and\b)[a-z]/g, (letter) => letter.toUpperCase());
}
