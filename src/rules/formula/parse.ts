import { Fraction } from "fraction.js";
import { cardinal, NUMBER_IN_WORDS } from "../../text/numbers.ts";
import { nearest } from "../../text/typos.ts";
import { LIMITS } from "../limits.ts";
import { malformed, suggesting } from "../marks/mark-problem.ts";
import { samePlural } from "../marks/values.ts";
import { ALL_NAMES, CONSTANTS } from "../vocabulary.ts";
import { Cursor } from "./cursor.ts";
import { FUNCTIONS } from "./functions.ts";
import { insideGroup, isOwnName, lookUp, lookUpOwned, type Names } from "./names.ts";
import { isToken } from "./tokens.ts";
import {
  type Arithmetic,
  type Call,
  type Comparison,
  type Formula,
  type FormulaFunction,
  type Group,
  holdingsMeant,
  isCell,
  isGiven,
  outcomesOf,
  THEY,
  YOU,
} from "./tree.ts";

const COMPARISONS: Comparison[] = ["==", "!=", "<", "<=", ">", ">="];
const NUMBER_WORDS = new RegExp(NUMBER_IN_WORDS, "iy");
const ALL_PLAYERS: Group = { kind: null, name: "players", where: null };

/** A formula that stands alone. Throws what `orProblem` catches. */
export function parseFormula(source: string, names: Names): Formula {
  const cursor = new Cursor(source);
  const formula = readFormula(cursor, names);
  return cursor.token ? cursor.unexpected("end", 0) : formula;
}

/** `stops` are the words that may follow it, and so end a name. `longest` is in characters. */
export function readFormula(cursor: Cursor, names: Names, stops: string[] = [], longest?: number): Formula {
  return new Parser(cursor, names, stops, longest).whole();
}

/** The kind of thing, or the players, that the words from `first` name. `end` is where that name ends. */
export function groupAt(cursor: Cursor, first: number, names: Names): { group: Group; end: number } | null {
  const start = first + Number(isToken(cursor.tokens[first], "the"));
  const last = cursor.endOfWords(start);
  for (let end = Math.min(last, start + 3); end > start; end--) {
    if (end < last && !isToken(cursor.tokens[end], "where", "by", "called")) continue;
    const key = cursor.key(start, end);
    const kind = names.declared.thingKind(key) ?? null;
    if (kind) return { group: { kind, name: cursor.written(start, end), where: null }, end };
    if (samePlural(key, "player")) return { group: ALL_PLAYERS, end };
  }
  return null;
}

/** What `pick` draws from must be known before its kinds are checked, since a condition is asked of each player. */
function isList(formula: Formula): boolean {
  const isBag = (part: Formula): boolean => {
    if (part.is === "held") return holdingsMeant(part).some(({ kind }) => kind === "bag");
    if (part.is === "call") return part.row.gives === "bag";
    return part.is === "local" ? part.local.kind === "bag" : part.is === "copies" || isGiven(part, "nothing");
  };
  return isCell(formula) || outcomesOf(formula).some(isBag);
}

/** A function that takes a group, and names none, goes through the players. With too many values it gets no group. */
function amongPlayers(row: FormulaFunction, parts: Formula[]): Pick<Call, "parts" | "group"> {
  const [first, second = null, third] = parts;
  const withoutGroup = { parts, group: null };
  if (!row.group || !first || third) return withoutGroup;
  if (row.group === "successor") return { parts: [first], group: { ...ALL_PLAYERS, where: second } };
  if (second) return withoutGroup;
  if (row.group !== "selection") return { parts, group: ALL_PLAYERS };
  const drawsFromList = row.gives === "member" && isList(first);
  return drawsFromList ? withoutGroup : { parts: [], group: { ...ALL_PLAYERS, where: first } };
}

class Parser {
  private readonly cursor: Cursor;
  private readonly first: number;
  private readonly longest: number;
  private names: Names;
  private stops: string[];
  private dice = 0;

  constructor(cursor: Cursor, names: Names, stops: string[], longest: number = LIMITS.formula) {
    this.cursor = cursor;
    this.first = cursor.at;
    this.longest = longest;
    this.names = names;
    this.stops = stops;
  }

  whole(): Formula {
    const formula = this.either();
    this.checkLength();
    return formula;
  }

  /** The length is checked during parsing too, since it is what limits the depth of brackets. */
  private checkLength(): void {
    if (this.cursor.written(this.first).length > this.longest) malformed({ reason: "too-long", limit: this.longest });
  }

  private expect(text: ")" | "then" | "else"): void {
    if (!this.cursor.take(text)) this.cursor.unexpected(text, this.first);
  }

  private either(): Formula {
    return this.joined("or", () => this.joined("and", () => this.comparison()));
  }

  private joined(is: "and" | "or", part: () => Formula): Formula {
    let left = part();
    while (this.cursor.take(is)) left = { is, parts: [left, part()] };
    return left;
  }

  private comparison(): Formula {
    const sum = (): Formula =>
      this.arithmetic(["+", "-"], () => this.arithmetic(["*", "/", "mod", "x"], () => this.signed()));
    const left = sum();
    const operators: Comparison[] = [];
    const others: Formula[] = [];
    for (let operator = this.cursor.take(...COMPARISONS); operator; operator = this.cursor.take(...COMPARISONS)) {
      operators.push(operator);
      others.push(sum());
    }
    if (others.length === 0) return left;
    // `not a == b` denies the comparison. Where `a` is a yes or no, that comes to the same as denying `a`.
    if (left.is === "not" && others.length === 1) {
      return { is: "not", parts: [{ is: "comparison", operators, parts: [...left.parts, ...others] }] };
    }
    return { is: "comparison", operators, parts: [left, ...others] };
  }

  private arithmetic(operators: (Arithmetic | "x")[], part: () => Formula): Formula {
    let left = part();
    for (let operator = this.cursor.take(...operators); operator; operator = this.cursor.take(...operators)) {
      const parts: [Formula, Formula] = [left, part()];
      left = operator === "x" ? { is: "copies", parts } : { is: "arithmetic", operator, parts };
    }
    return left;
  }

  private signed(): Formula {
    this.checkLength();
    const sign = this.cursor.take("-", "not");
    if (sign) return { is: sign === "-" ? "negative" : "not", parts: [this.signed()] };
    let value = this.value();
    while (this.cursor.take("'s")) value = lookUpOwned(value, ...this.name(), this.names);
    return value;
  }

  private value(): Formula {
    const { cursor } = this;
    const { token } = cursor;
    if (token?.kind === "number" || token?.kind === "text") {
      cursor.at++;
      return token.kind === "text" ? { is: "text", text: token.text } : numberFrom(token.text);
    }
    if (cursor.take("(")) return { is: "brackets", parts: this.closed(this.list()) };
    if (cursor.take("if")) return { is: "if", parts: this.branches() };
    const whose = cursor.take("your", "my", "their");
    if (whose) return lookUpOwned(whose === "their" ? THEY : YOU, ...this.name(), this.names);
    if (cursor.endOfWords() === cursor.at) return cursor.unexpected("value", this.first);
    const number = this.numberInWords();
    if (number) return number;
    const [key, name] = this.name();
    return cursor.take("(") ? this.call(key) : lookUp(key, name, this.names);
  }

  private numberInWords(): Formula | null {
    const { cursor } = this;
    NUMBER_WORDS.lastIndex = cursor.token?.start ?? 0;
    const [words] = NUMBER_WORDS.exec(cursor.source) ?? [];
    if (!words || this.endOfKnownName() !== null) return null;
    while (cursor.token && cursor.token.start < NUMBER_WORDS.lastIndex) cursor.at++;
    return numberFrom(String(cardinal(words)));
  }

  private branches(): [Formula, Formula, Formula] {
    const condition = this.either();
    this.expect("then");
    const then = this.either();
    this.expect("else");
    return [condition, then, this.either()];
  }

  private list(): Formula[] {
    const parts = [this.either()];
    while (this.cursor.take(",")) parts.push(this.either());
    return parts;
  }

  private closed<Inside>(inside: Inside): Inside {
    this.expect(")");
    return inside;
  }

  /** Words such as `of` and `x` may be part of a game's own name, so they end a name only where it is whole. */
  private name(): [key: string, name: string] {
    const { cursor } = this;
    cursor.take("the");
    const [first, last] = [cursor.at, cursor.endOfWords()];
    if (last === first) cursor.unexpected("name", this.first);
    const stop = cursor.tokens.slice(first + 1, last).findIndex((token) => isToken(token, ...this.stops));
    cursor.at = this.endOfKnownName() ?? (stop < 0 ? last : first + 1 + stop);
    return [cursor.key(first), cursor.written(first)];
  }

  private endOfKnownName(): number | null {
    const { cursor } = this;
    const last = cursor.endOfWords();
    for (let end = Math.min(last, cursor.at + 3); end > cursor.at; end--) {
      if (end < last && !isToken(cursor.tokens[end], "x", ...this.stops)) continue;
      const key = cursor.key(cursor.at, end);
      if (isOwnName(key, this.names) || ALL_NAMES.has(key) || CONSTANTS.has(key)) return end;
    }
    return null;
  }

  private call(name: string): Call {
    const row = FUNCTIONS.get(name);
    if (!row) {
      const names = [...FUNCTIONS.keys()];
      return malformed({ reason: "unknown-name", name, names, ...suggesting(nearest(name, names)) });
    }
    const position = row.needs === "dice" ? this.dice++ : 0;
    return { is: "call", name, row, position, ...this.closed(this.insideCall(row)) };
  }

  private insideCall(row: FormulaFunction): Pick<Call, "parts" | "group"> {
    if (this.cursor.sees(")")) return { parts: [], group: null };
    const named = (row.group === "selection" && this.selection()) || (row.group === "figure" && this.figure());
    if (named) return named;
    return amongPlayers(row, this.list());
  }

  /** `Fish where X by Chance`. */
  private selection(): Pick<Call, "parts" | "group"> | null {
    const { cursor } = this;
    const found = groupAt(cursor, cursor.at, this.names);
    if (!found || !isToken(cursor.tokens[found.end], "where", "by", ")")) return null;
    const afterThe = cursor.at + Number(cursor.sees("the"));
    const isTaken = (end: number): boolean => {
      const meant = lookUp(cursor.key(afterThe, end), "", this.names);
      return meant.is === "held" || (meant.is === "local" && isList(meant));
    };
    if (isTaken(cursor.endOfWords(afterThe))) return null;
    cursor.at = found.end;
    const { group } = found;
    const clause = (word: string): Formula | null => (cursor.take(word) ? this.inside(group, "where", "by") : null);
    const [weight, where, weightAfter] = [clause("by"), clause("where"), clause("by")];
    return { parts: [weight, weightAfter].filter((each) => each !== null), group: { ...group, where } };
  }

  /** `Worth of Crops where X`. The kind comes after the figure, but decides what the figure's names mean. */
  private figure(): Pick<Call, "parts" | "group"> | null {
    const { cursor } = this;
    for (const at of cursor.outerTokens(")").places) {
      const found = isToken(cursor.tokens[at], "of") && groupAt(cursor, at + 1, this.names);
      if (!found || !isToken(cursor.tokens[found.end], "where", ")")) continue;
      if (isOwnName(cursor.key(at - 1, found.end), this.names)) continue;
      const figure = this.inside(found.group, "of");
      if (cursor.at !== at) cursor.unexpected("end", this.first);
      cursor.at = found.end;
      const where = cursor.take("where") ? this.inside(found.group) : null;
      return { parts: [figure], group: { ...found.group, where } };
    }
    return null;
  }

  private inside(group: Group, ...stops: string[]): Formula {
    const outer = [this.names, this.stops] as const;
    [this.names, this.stops] = [insideGroup(this.names, group), stops];
    const formula = this.either();
    [this.names, this.stops] = outer;
    return formula;
  }
}

function numberFrom(digits: string): Formula {
  return { is: "number", value: new Fraction(digits), digits };
}
