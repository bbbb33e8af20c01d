import { nearest } from "../../text/typos.ts";
import { LIMITS } from "../limits.ts";
import { termName } from "../marks/find-marks.ts";
import type { Holding } from "../marks/holding.ts";
import { malformed, orProblem, suggesting } from "../marks/mark-problem.ts";
import type { ValueKind } from "../marks/values.ts";
import { TERM_NAMES, termsCalled } from "../term-table.ts";
import { CONSTANTS, hasVotes, type NameGroup, namesIn } from "../vocabulary.ts";
import { insideGroup, type Names } from "./names.ts";
import { isWithinBounds } from "./numbers.ts";
import { parseFormula } from "./parse.ts";
import { printFormula } from "./print.ts";
import { rewordings } from "./rewordings.ts";
import { type Call, type Formula, type HeldFormula, holdingsMeant, isCell, isGiven, throwsDice } from "./tree.ts";
import { type NameSearch, unknownHolding, unknownName } from "./unknown-names.ts";

/** What a formula may use, which depends on the mark that it stands in. */
export interface FormulaContext extends Names {
  uses: readonly NameGroup[];
  /** An award labels its dice by their place in the formula, so none can be thrown once for each of a group. */
  dice: "none" | "by-position" | "not-repeated" | "any";
  secrets: "none" | "own" | "all";
  /** The function or loop that is going through the players, if any. Bare names then mean the holdings of each. */
  eachPlayer?: "function" | "loop";
}

/** Words may stand for a player and a player for their name, and a table's cell for the things that it lists. */
function fits(formula: Formula, is: ValueKind, wanted: ValueKind): boolean {
  if (is === "words") return wanted === "words" || wanted === "player" || (wanted === "bag" && isCell(formula));
  return is === wanted || (is === "player" && wanted === "words");
}

/** Throws what `orProblem` catches, unless the formula gives that kind whichever way its conditions fall. */
export function expectKind(formula: Formula, wanted: ValueKind, context: FormulaContext): void {
  expectPart(formula, wanted, context, "whole");
}

/** A formula that is the whole value of its mark. Throws what `orProblem` catches. */
export function readWholeFormula(source: string, wanted: ValueKind, context: FormulaContext): Formula {
  const tried = (text: string): ReturnType<typeof orProblem<Formula>> =>
    orProblem(() => {
      const formula = parseFormula(text, context);
      expectKind(formula, wanted, context);
      return formula;
    });
  const { read, problem } = tried(source);
  if (read) return read;
  const instead = source.length > LIMITS.formula ? undefined : rewordings(source).find((text) => tried(text).read);
  return malformed(instead ? { reason: "other-words", instead } : problem);
}

/** Where things are wanted, words are one thing and a bag is all that it has. */
export function expectThings(formula: Formula, context: FormulaContext): void {
  const is = kindOf(formula, context, "words");
  if (is !== "bag" && !fits(formula, is, "words")) wrongKind(formula, is, "words", "whole");
}

/**
 * Where a part stands, which decides what can be suggested for it. A suggestion for an `operand` needs brackets. None is
 * made inside a `group` such as `count(…)`, where it would change what is being counted.
 */
type Standing = "whole" | "operand" | "group";

function expectPart(formula: Formula, wanted: ValueKind, context: FormulaContext, standing: Standing): ValueKind {
  const is = kindOf(formula, context, wanted);
  return fits(formula, is, wanted) ? is : wrongKind(formula, is, wanted, standing);
}

function wrongKind(formula: Formula, is: ValueKind, wanted: ValueKind, standing: Standing): never {
  const part = printFormula(formula);
  const mends: Partial<Record<`${ValueKind} to ${ValueKind}`, string>> = {
    "bag to number": `size(${part})`,
    "yes-no to number": `if ${part} then 1 else 0`,
    "number to yes-no": `${part} > 0`,
    "player to yes-no": `${part} != nobody`,
    "bag to yes-no": `size(${part}) > 0`,
  };
  // No mend is suggested for a sum or a comparison, since what was meant is unknown: `quorum: ayes > 2` does not ask
  // for 1 or 0.
  const isHeld = formula.is === "held" || formula.is === "local" || (formula.is === "call" && !throwsDice(formula));
  const mend = standing !== "group" && isHeld ? mends[`${is} to ${wanted}`] : undefined;
  const instead = mend && standing === "operand" && !mend.endsWith(")") ? `(${mend})` : mend;
  return malformed({ reason: "wrong-kind", part, is, wanted, ...suggesting(instead) });
}

/** Throws what `orProblem` catches. `hoped` serves only to suggest a mend. */
export function kindOf(formula: Formula, context: FormulaContext, hoped?: ValueKind): ValueKind {
  const all = (parts: readonly Formula[], kind: ValueKind): ValueKind => {
    for (const part of parts) expectPart(part, kind, context, "operand");
    return kind;
  };
  switch (formula.is) {
    case "number":
      if (!isWithinBounds(formula.value)) malformed({ reason: "too-many", what: "digits", limit: LIMITS.digits });
      return "number";
    case "text":
      return "words";
    case "local":
      return formula.local.kind;
    case "given":
      return (
        givenNames(context).get(formula.key) ??
        CONSTANTS.get(formula.key)?.kind ??
        unknownName(formula.name, searchFor(hoped, context))
      );
    case "held":
      return heldKind(formula, context, "reads");
    case "call":
      return callKind(formula, context);
    case "brackets": {
      const [inner, another] = formula.parts;
      return inner && !another
        ? kindOf(inner, context, hoped)
        : malformed({ reason: "list", part: printFormula(formula) });
    }
    case "negative":
    case "arithmetic":
      return all(formula.parts, "number");
    case "copies":
      all([formula.parts[0]], "number");
      expectThings(formula.parts[1], context);
      return "bag";
    case "not":
    case "and":
    case "or":
      return all(formula.parts, "yes-no");
    case "if":
      expectKind(formula.parts[0], "yes-no", context);
      return commonKind(formula.parts[1], formula.parts[2], context, hoped);
    case "comparison":
      for (const [index, operator] of formula.operators.entries()) {
        const [left, right] = formula.parts.slice(index) as [Formula, Formula];
        if (operator === "==" || operator === "!=") commonKind(left, right, context);
        else all([left, right], "number");
      }
      return "yes-no";
  }
}

function commonKind(left: Formula, right: Formula, context: FormulaContext, hoped?: ValueKind): ValueKind {
  const leftIs = kindOf(left, context, hoped);
  const rightIs = kindOf(right, context, leftIs);
  const kind = leftIs === "words" ? rightIs : leftIs;
  if (fits(left, leftIs, kind) && fits(right, rightIs, kind)) return kind;
  return malformed({ reason: "mixed-kinds", left: printFormula(left), right: printFormula(right), leftIs, rightIs });
}

function givenNames(context: FormulaContext): ReadonlyMap<string, ValueKind> {
  const names = new Map(namesIn(context.uses));
  if (context.eachPlayer) names.set("they", "player");
  return context.eachPlayer && hasVotes(context.uses) ? names.set("vote", "words") : names;
}

/** A mark may put something into a secret holding that it could not read. */
export function heldKind(formula: HeldFormula, context: FormulaContext, access: "reads" | "writes"): ValueKind {
  const { key, name, owner, holding, kinds } = formula;
  const isSubjects = owner ? isGiven(owner, "you") : holding?.owner === "player" && !context.eachPlayer;
  if (isSubjects && !context.uses.includes("player")) malformed({ reason: "no-subject", name });
  const isPlayers = owner !== null && expectPart(owner, "player", context, "operand") === "player";
  const candidates = holdingsMeant(isPlayers ? { ...formula, kinds: [] } : formula);
  const [meant, ...others] = candidates.filter((each) => !owner || each.owner !== "game");
  if (!meant && key === "vote") return hasVotes(context.uses) ? "words" : malformed({ reason: "no-votes", name });
  if (!meant && holding) malformed({ reason: "not-a-players", name, instead: holding.name });
  if (!meant && kinds[0]) malformed({ reason: "belongs-to-things", name, kind: kinds[0].name });
  if (!meant) return unknownHolding(name, context.declared, owner);
  if (others.some(({ kind }) => kind !== meant.kind)) malformed({ reason: "several-holdings", name });
  if (access === "reads" && holding?.secret) checkSecret(holding, isSubjects, context);
  return meant.kind;
}

function checkSecret({ name }: Holding, isOwn: boolean, { secrets }: FormulaContext): void {
  if (secrets === "none") malformed({ reason: "secret", name });
  if (secrets === "own" && !isOwn) malformed({ reason: "others-secret", name });
}

function callKind(call: Call, context: FormulaContext): ValueKind {
  const { name, row, parts, group } = call;
  const part = printFormula(call);
  if (row.needs === "proposal" && !context.uses.includes("proposal")) malformed({ reason: "no-proposal", part });
  if (row.needs === "dice" && context.dice === "none") malformed({ reason: "no-dice", part });
  if (group?.kind === null && context.eachPlayer === "function") malformed({ reason: "nested", part });
  if (row.needs === "dice" && context.dice === "not-repeated") malformed({ reason: "dice-for-each", part });
  const isFromBag = row.gives === "member" && !group && parts.length === 1;
  const { takes, optional = 0, many } = row;
  const countFits = parts.length >= takes.length - optional && (many || parts.length <= takes.length);
  if (!countFits || (row.group && !group && !isFromBag)) malformed({ reason: "arguments", part, example: row.example });

  const inner: FormulaContext = {
    ...insideGroup(context, group ?? { kind: null }),
    ...(group?.kind === null && { eachPlayer: "function" }),
    ...(group && context.dice === "by-position" && { dice: "not-repeated" }),
  };
  if (group?.where) expectPart(group.where, "yes-no", inner, "group");
  for (const [index, each] of parts.entries()) {
    const wanted = isFromBag ? "bag" : (takes[index] ?? takes[0] ?? "any");
    const standsIn = row.group === "successor" ? context : inner;
    if (wanted === "any") kindOf(each, standsIn, "words");
    else expectPart(each, wanted, standsIn, group ? "group" : "whole");
  }
  const [first] = parts;
  if ((name === "changes" || name === "amends") && first?.is === "text") expectTerm(first.text);
  return row.gives !== "member" ? row.gives : group?.kind === null ? "player" : "words";
}

function expectTerm(name: string): void {
  if (termsCalled(termName(name)).length > 0) return;
  malformed({ reason: "unknown-term", name, ...suggesting(nearest(name, TERM_NAMES)) });
}

function searchFor(hoped: ValueKind | undefined, context: FormulaContext): NameSearch {
  const isSound = (candidate: string): boolean => {
    const formula = orProblem(() => parseFormula(candidate, context)).read;
    const is = formula && orProblem(() => kindOf(formula, context)).read;
    return !!formula && !!is && fits(formula, is, hoped ?? is);
  };
  return { ...context, given: [...givenNames(context).keys()], hoped, isSound };
}
