// A file that holds one rule, as games that are played in a repository keep them.
import { basename, dirname, extname } from "node:path";
import { parseDocument } from "yaml";
import type { Document } from "./document.ts";
import { blankOpening, hasContent, isWords, type RulesetText, splitRulesetText, wordsBelow } from "./lines.ts";
import { impliedStart, isBare, type Numbered, readNumbered } from "./numbered-line.ts";
import { quotedStart } from "./remark.ts";
import { trimBody } from "./rule-text.ts";
import { emptyVolume, takeRules, type Volume } from "./volume.ts";

const FRONT_MATTER = /^---[ \t]*\n(?<fields>[\s\S]*?)\n---[ \t]*$/m;
const NUMBER = /\d{1,9}(?:\.\d{1,9})*/;
const ONLY_A_LABEL = /^(?:the )?rule(?: text)?:?$|^text:?$/i;
const NOT_IN_FORCE = /draft|proposed|pending|rejected|repealed/i;

/** The fields between two lines of dashes at the top, by their names in lower case, and the lines below them. */
function splitFrontMatter(document: Document): { fields: Map<string, string>; page: RulesetText } {
  const found = FRONT_MATTER.exec(document.text);
  const yaml = found?.index === 0 ? parseDocument(found.groups?.fields ?? "", { schema: "failsafe" }) : null;
  const values: unknown = yaml?.errors.length === 0 ? yaml.toJS() : null;
  if (!found || !values || typeof values !== "object") return { fields: new Map(), page: splitRulesetText(document) };
  return {
    fields: new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), String(value)])),
    page: splitRulesetText({ ...document, text: blankOpening(document.text, found[0]) }),
  };
}

/** The number that a file gives its rule, in its fields, in its first line or in its name. */
export function ownNumber(document: Document): string | null {
  const { fields, page } = splitFrontMatter(document);
  const first = page.lines.find(isWords);
  const opening = first && readNumbered(first);
  const written =
    fields.get("rule") ??
    fields.get("number") ??
    (opening?.labelled || opening?.style === "heading" ? opening.number : null) ??
    basename(document.path).replace(/\.\p{L}\w*$/u, "");
  return NUMBER.exec(written)?.[0].replace(/(?<!\d)0+(?=\d)/g, "") ?? null;
}

export function parseRuleFile(document: Document, number: string): Volume {
  const { path } = document;
  const { fields, page } = splitFrontMatter(document);
  const volume = emptyVolume(document);
  const first = page.lines.find(hasContent);
  if (!first) return { ...volume, leftOut: [{ line: 1, says: `Rule ${number} has no text.` }] };

  const opening = readNumbered(first);
  const isNumbered = opening?.number === number && (!isBare(opening) || number !== "1");
  const isHeading = first.level > 0 && wordsBelow(first) !== undefined;
  const heading = isHeading && !isNumbered && !ONLY_A_LABEL.test(first.words) ? first.words : null;
  const named = ownNumber(document) ? null : basename(path, extname(path)).replace(/[-_]+/g, " ");
  const title = fields.get("title") ?? fields.get("name") ?? heading ?? named;
  const start: Numbered = isNumbered
    ? { ...opening, title: opening.title ?? (opening.rest ? null : title) }
    : impliedStart(first, { number, title, immutable: null });
  const body = trimBody(page.lines.slice(isNumbered || isHeading ? first.at : first.at - 1));
  takeRules(volume, page, [{ start, body, immutable: start.immutable ?? isImmutable(fields, path) }]);

  const status = fields.get("status") ?? "";
  if (NOT_IN_FORCE.test(status)) {
    const says = `Its status is ${quotedStart(status)}, but it is read as a rule in force. If it is not, move the file away.`;
    volume.toCheck.push({ line: 1, says });
  }
  return volume;
}

/** Goes by a field, such as `type: Immutable` or `mutable: false`, or else by the name of the file or of its folder. */
function isImmutable(fields: Map<string, string>, path: string): boolean {
  if (fields.has("mutable")) return /^(?:false|no|n)$/i.test(fields.get("mutable") ?? "");
  if (fields.has("immutable")) return /^(?:true|yes|y)$/i.test(fields.get("immutable") ?? "");
  const stated = [...fields.values()].find((value) => /^(?:im)?mutable$/i.test(value));
  return /immutable/i.test(stated ?? `${basename(dirname(path))}/${basename(path)}`);
}
