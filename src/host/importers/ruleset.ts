// Gathers a ruleset from its files: one, several volumes, or one for each rule.

import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { takenBy } from "../../moves/taken-phrases.ts";
import { sayMarkProblem } from "../../reports/holdings/mark-sentences.ts";
import { checkMarks } from "../../rules/marks/mark-check.ts";
import { inOrder, type Section } from "../../rules/rule.ts";
import { UserError } from "../user-error.ts";
import { type Document, READABLE_FILE, readDocument } from "./document.ts";
import { mostOf } from "./lines.ts";
import { quotedStart, type Remark, type Remarks, refuseIfAny } from "./remark.ts";
import { ownNumber, parseRuleFile } from "./rule-file.ts";
import { emptyVolume, type ImportedRule, numberedRulesIn, parseVolume, type Volume } from "./volume.ts";

export interface Ruleset {
  /** The files and folders, as they were named. */
  source: string;
  rules: ImportedRule[];
  sections: Section[];
  files: Remarks[];
}

const MOST_FILES = 5000;
const ABOUT_THE_FOLDER = /^(?:readme|index|licen[cs]e|changelog|contributing)\b/i;

export function readRuleset(paths: readonly string[]): Ruleset {
  const source = paths.join(", ");
  const folders = paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  const files = paths.flatMap((path) => (folders.includes(path) ? filesIn(path) : path));
  const isRead = (path: string): boolean => paths.includes(path) || READABLE_FILE.test(basename(path));
  const volumes = readVolumes(files.filter(isRead).map(readDocument), folders.length > 0);
  const unread = files
    .filter((path) => !isRead(path))
    .map((path) => passedOver(path, "It is not a kind of file that is read."));

  const rules = volumes.flatMap((volume) => volume.rules);
  if (rules.length === 0) {
    throw new UserError(
      `${source} has no rules that can be found. Start each on a line of its own, as "Rule 1.2.3 - Title", "101. Text" or "## Title".`,
    );
  }
  refuseRepeatsAndBadMarks(volumes, rules);
  const sections = new Map(volumes.toReversed().flatMap((volume) => volume.sections.map((one) => [one.number, one])));
  return { source, rules, sections: inOrder([...sections.values()]), files: [...volumes, ...unread] };
}

/** The files in a folder and its subfolders, except hidden ones. They are in natural order, with "2" before "10". */
function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^[.~]/.test(name));
  const files = entries.flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );
  if (files.length > MOST_FILES)
    throw new UserError(`${folder} holds more than ${MOST_FILES} files. Name the folder of the rules alone.`);
  return files.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** A file that is not read. It is marked as converted only so that the remark is printed with no line number. */
function passedOver(path: string, says: string): Volume {
  return { ...emptyVolume({ path, converted: true }), leftOut: [{ line: 1, says }] };
}

function readVolumes(documents: Document[], fromFolder: boolean): Volume[] {
  const [only] = documents;
  if (only && documents.length === 1) return [parseVolume(only, 0)];

  const numbers = new Map(documents.map((document) => [document, ownNumber(document)]));
  const holdsOtherRules = (document: Document): boolean =>
    numberedRulesIn(document).some((number) => number !== numbers.get(document));
  if (mostOf(documents, (document) => numbers.get(document) && !holdsOtherRules(document))) {
    return [...numbers].map(([document, number]) =>
      number
        ? parseRuleFile(document, number)
        : passedOver(document.path, "It has no rule's number, in its name or at its top."),
    );
  }

  const oneRuleEach = fromFolder && !documents.some(holdsOtherRules);
  const volumes: Volume[] = [];
  let highest = 0;
  for (const document of documents) {
    if (fromFolder && ABOUT_THE_FOLDER.test(basename(document.path)) && !holdsOtherRules(document)) {
      volumes.push(passedOver(document.path, "By its name, it describes the folder and is no rule."));
      continue;
    }
    const volume = oneRuleEach ? parseRuleFile(document, String(highest + 1)) : parseVolume(document, highest);
    highest = volume.rules.reduce((most, { number }) => Math.max(most, Number.parseInt(number, 10)), highest);
    volumes.push(volume);
  }
  return volumes;
}

/** Marks are checked all at once, since one may name a holding that another volume declares. */
function refuseRepeatsAndBadMarks(volumes: readonly Volume[], rules: readonly ImportedRule[]): void {
  const firstIn = new Map<string, Volume>();
  const badMarks = checkMarks(rules, [], takenBy);
  for (const volume of volumes) {
    const problems: Remark[] = [];
    for (const [number, { start }] of volume.blocks) {
      const earlier = firstIn.get(number);
      if (earlier) {
        const says = `Rule ${number} is also in ${earlier.path}. Leave one out, or give it another number.`;
        problems.push({ line: start.line.at, says });
      } else firstIn.set(number, volume);
    }
    for (const { rule, written, problem } of badMarks) {
      const block = volume.blocks.get(rule);
      if (!block) continue;
      const line = block.body.find(({ raw }) => raw.includes(written.split("\n", 1)[0] ?? "")) ?? block.start.line;
      const says = `Rule ${rule} has the mark ${quotedStart(written)}, but ${sayMarkProblem(problem)}`;
      problems.push({ line: line.at, says });
    }
    refuseIfAny(volume, problems);
  }
}
