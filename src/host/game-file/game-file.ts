import { fileURLToPath } from "node:url";
import { parseDocument } from "yaml";
import type { z } from "zod";
import { wholeSecond } from "../../game/calendar.ts";
import type { GameCreated } from "../../game/events.ts";
import { declaredBy } from "../../game/holdings/current.ts";
import { inOrder } from "../../rules/rule.ts";
import { readTerms } from "../../rules/terms.ts";
import { readTextFile, withPlainSpaces } from "../text-file.ts";
import { UserError, unusableFile } from "../user-error.ts";
import { type GameFile, gameFileSchema, type PRESETS, presetSchema } from "./game-schema.ts";
import { startingHoldings } from "./starting-holdings.ts";

export const DATA = fileURLToPath(new URL("../../../data/", import.meta.url));

function readYaml<Schema extends z.ZodType>(text: string, path: string, schema: Schema): z.output<Schema> {
  // The failsafe schema keeps every value as it was typed, so that the rule number 1.10 never becomes 1.1.
  const document = parseDocument(text, { schema: "failsafe" });
  const [broken] = document.errors;
  if (broken) {
    const hint = /^\s*```/.test(text)
      ? "Remove the lines of backticks from its start and its end."
      : "Indent with spaces, and put quotation marks round a value that has a colon or starts with a bracket.";
    throw new UserError(`${path} is not valid YAML: ${broken.message.trim()}\n${hint}`);
  }
  const parsed = schema.safeParse(document.toJS());
  if (parsed.success) return parsed.data;
  const lines = parsed.error.issues.map(({ path: field, message }) => {
    const name = field.map((part) => (typeof part === "number" ? `[${part + 1}]` : `.${String(part)}`)).join("");
    return `  ${name.slice(1) || "The file"} ${message}`;
  });
  throw unusableFile(path, lines);
}

export function readGameFile(path: string): GameFile {
  if (/\.(?:csv|tsv|md|markdown)$/i.test(path)) {
    throw new UserError(
      `${path} is not a game file, which is YAML. Give a ruleset after --rules, and a roster after --roster.`,
    );
  }
  return parseGameFile(withPlainSpaces(readTextFile(path)), path);
}

export function parseGameFile(text: string, path: string): GameFile {
  return readYaml(text, path, gameFileSchema);
}

export function readPreset(name: (typeof PRESETS)[number]): Omit<z.output<typeof presetSchema>, "includes"> {
  const path = `${DATA}presets/${name}.yaml`;
  const { includes, firstProposal, sections, rules } = readYaml(readTextFile(path), path, presetSchema);
  const base = includes ? readPreset(includes) : { sections: [], rules: [] };
  return { firstProposal, sections: [...base.sections, ...sections], rules: [...base.rules, ...rules] };
}

/** The event that founds the game that a file describes. */
export function gameCreated(file: GameFile, now: number, practice: boolean): GameCreated {
  const preset = readPreset(file.preset);
  const start = file.start ?? now;
  const { name, address, announceTo, debate, site } = file;
  const rules = inOrder(file.rules ?? preset.rules);
  const terms = readTerms(rules);
  return {
    type: "GameCreated",
    name,
    address,
    channels: { debate, site, announceTo },
    practice,
    readsFrom: wholeSecond(Math.min(start, now)),
    start,
    firstRound: file.firstWeek,
    firstProposal: file.firstProposal ?? preset.firstProposal,
    moderators: file.moderators,
    players: file.players.map(({ name, email, idle }) => ({ name, addresses: email, idle })),
    rules: rules.map(({ history, ...wording }, index) => ({ id: index + 1, ...wording })),
    histories: Object.fromEntries(rules.flatMap(({ history }, index) => (history ? [[index + 1, history]] : []))),
    terms,
    sections: file.sections ?? (file.rules ? [] : preset.sections),
    holdings: startingHoldings(file, declaredBy(terms)),
  };
}
