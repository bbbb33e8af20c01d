import { expectKind, heldKind } from "../formula/check.ts";
import type { Cursor } from "../formula/cursor.ts";
import { insideGroup, withLocals } from "../formula/names.ts";
import { groupAt, readFormula } from "../formula/parse.ts";
import { printFormula, printGroup, printText } from "../formula/print.ts";
import { type Formula, type Group, type HeldFormula, holdingsMeant, type Local, subformulas } from "../formula/tree.ts";
import { unknownHolding, unknownKind } from "../formula/unknown-names.ts";
import { LIMITS } from "../limits.ts";
import { shortWords } from "../marks/declarations.ts";
import { readName } from "../marks/declared-names.ts";
import { squash } from "../marks/find-marks.ts";
import { malformed } from "../marks/mark-problem.ts";
import type { ValueKind } from "../marks/values.ts";
import { unitNamed } from "../term-values.ts";
import { ALL_NAMES } from "../vocabulary.ts";
import { type Duration, fixedDuration, printDuration } from "./durations.ts";
import type { Parts, StepContext } from "./step.ts";

/** Where a part is being read. `stops` are the words that follow it in its step's form. */
export interface Reading {
  cursor: Cursor;
  context: StepContext;
  stops: string[];
}

export type SimplePart = Exclude<keyof Parts, "steps">;

/** How each part of a step is read and checked, and how it is printed. */
export const PARTS: {
  [Name in SimplePart]: { read(reading: Reading): Parts[Name]; print(part: Parts[Name]): string };
} = {
  value: { read: readValue, print: printFormula },
  condition: { read: (reading) => readOfKind("yes-no", reading), print: printFormula },
  player: { read: (reading) => readOfKind("player", reading), print: printFormula },
  from: { read: (reading) => readPlace("reads", reading), print: printFormula },
  to: { read: (reading) => readPlace("writes", reading), print: printFormula },
  text: { read: readText, print: printText },
  name: { read: readNewName, print: String },
  kind: {
    read: (reading) => readKindOrPlayers(reading).kind ?? unknownKind("player", reading.context.declared),
    print: ({ name }) => name,
  },
  group: { read: readGroup, print: printGroup },
  duration: { read: readDuration, print: printDuration },
  asked: {
    read: (reading) => ({
      player: reading.cursor.take("everyone", "everybody") ? null : readOfKind("player", reading),
    }),
    print: ({ player }) => (player ? printFormula(player) : "everyone"),
  },
};

/** What later steps call a thing that has been made, or the thing or player that a loop has come to. */
export function memberName({ kind }: Pick<Group, "kind">): Local {
  if (!kind) return { key: "player", name: "player", kind: "player", from: "step" };
  return { key: kind.key, name: kind.name, kind: "words", from: "step", thingKind: kind.key };
}

/** Inside a loop, bare names are those of the thing or player that it has come to. */
export function insideLoop(context: StepContext, group: Pick<Group, "kind">): StepContext {
  return {
    ...withLocals(insideGroup(context, group), [memberName(group)]),
    ...(!group.kind && { eachPlayer: "loop" }),
  };
}

function formulaAt({ cursor, context, stops }: Reading): Formula {
  return readFormula(cursor, context, stops, context.wasPrinted ? LIMITS.mark : LIMITS.formula);
}

function readOfKind(kind: ValueKind, reading: Reading): Formula {
  const formula = formulaAt(reading);
  expectKind(formula, kind, reading.context);
  return formula;
}

function readValue(reading: Reading): Formula {
  const value = formulaAt(reading);
  for (const part of subformulas(value)) {
    if (part.is === "text") shortWords(part.text);
    if (part.is === "number" && part.value.gt(LIMITS.number))
      malformed({ reason: "number-too-large", limit: LIMITS.number });
  }
  return value;
}

function readPlace(access: "reads" | "writes", reading: Reading): HeldFormula {
  const place = formulaAt(reading);
  if (place.is === "given" && !ALL_NAMES.has(place.key)) unknownHolding(place.name, reading.context.declared);
  if (place.is !== "held" || place.key === "vote") return malformed({ reason: "not-a-place" });
  heldKind(place, reading.context, access);
  if (holdingsMeant(place).some(({ fact }) => fact)) malformed({ reason: "fixed-fact", name: place.name });
  return place;
}

function readDuration(reading: Reading): Duration {
  const { cursor, context, stops } = reading;
  cursor.take("for");
  const { end } = cursor.outerTokens(...stops, ";");
  const fixed = fixedDuration(cursor.written(cursor.at, end), context);
  const word = cursor.key(end - 1, end);
  const unit = unitNamed(word) ?? malformed({ reason: "no-unit" });
  const duration = fixed ?? { amount: readOfKind("number", { ...reading, stops: [word] }), unit };
  if (!fixed && cursor.at !== end - 1) cursor.unexpected("end", cursor.at);
  cursor.at = end;
  return duration;
}

function readText({ cursor }: Reading): string {
  const text = cursor.token?.kind === "text" ? squash(cursor.token.text) : "";
  if (!text) malformed({ reason: "bad-step" });
  if (text.length > LIMITS.formula)
    malformed({ reason: "too-many-characters", what: "message", limit: LIMITS.formula });
  cursor.at++;
  return text;
}

function readNewName({ cursor, stops }: Reading): string {
  cursor.take("the");
  const first = cursor.at;
  cursor.at = cursor.outerTokens(...stops).end;
  return readName(cursor.written(first));
}

function readKindOrPlayers({ cursor, context }: Reading): Group {
  const found = groupAt(cursor, cursor.at, context);
  if (!found) {
    const { end } = cursor.outerTokens("where", "called", ":", ";", ")");
    return unknownKind(cursor.written(cursor.at, end), context.declared);
  }
  cursor.at = found.end;
  return found.group;
}

function readGroup(reading: Reading): Group {
  const { kind } = readKindOrPlayers(reading);
  const context = insideLoop(reading.context, { kind });
  const where = reading.cursor.take("where") ? readOfKind("yes-no", { ...reading, context }) : null;
  return { kind, name: memberName({ kind }).name, where };
}
