import { declaredIn } from "../../rules/marks/declarations.ts";
import type { Wording } from "../../rules/rule.ts";
import { readGameFile, readPreset } from "../game-file/game-file.ts";
import { addressesOf } from "../game-file/game-schema.ts";
import { readRoster } from "../importers/roster.ts";
import { readRuleset } from "../importers/ruleset.ts";
import { UserError } from "../user-error.ts";
import type { ProposedGame } from "./report.ts";

/** The files that a group brings from a game that it already plays. */
export interface ImportOptions {
  rules?: string[];
  roster?: string;
}

/** Where rules are numbered from 101, proposals run from 301 by custom, and give their numbers to new rules. */
export function likelyFirstProposal(rules: readonly Wording[]): number {
  const highest = rules.reduce((most, { number }) => (number.includes(".") ? most : Math.max(most, Number(number))), 0);
  return highest > 100 ? Math.max(301, highest + 1) : 101;
}

/** Reads a game file, and puts the imported rules and players in the place of its own. */
export function readGameWithImports(path: string, options: ImportOptions): ProposedGame {
  const file = readGameFile(path);
  const notes: string[] = [];
  const ruleset = options.rules ? readRuleset(options.rules) : null;
  if (ruleset) {
    if (file.rules) notes.push(`The rules in ${ruleset.source} replace those in ${path}.`);
    file.rules = ruleset.rules;
    if (ruleset.sections.length > 0) file.sections = ruleset.sections;
    if (file.firstProposal === null) {
      file.firstProposal = likelyFirstProposal(ruleset.rules);
      notes.push(`Proposals are numbered from ${file.firstProposal}, since ${path} has no firstProposal.`);
    }
  }
  if (options.roster === undefined) return { file, ruleset, roster: null, notes };

  const roster = readRoster(options.roster, declaredIn(file.rules ?? readPreset(file.preset).rules).all);
  const addresses = addressesOf(roster.players);
  if (file.announceTo && addresses.includes(file.announceTo)) {
    throw new UserError(`${roster.path} gives ${file.announceTo} to a player, but that is the game's mailing list.`);
  }
  if (addresses.includes(file.address)) {
    throw new UserError(`${roster.path} gives ${file.address} to a player. The Speaker needs an address of its own.`);
  }
  if (file.players.length > 0) notes.push(`The players in ${roster.path} replace those in ${path}.`);
  file.players = roster.players;
  return { file, ruleset, roster, notes };
}
