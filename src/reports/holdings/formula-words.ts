import { printFormula } from "../../rules/formula/print.ts";
import {
  type Call,
  type Formula,
  type Group,
  type GroupWords,
  type HeldFormula,
  holdingsMeant,
  isGiven,
} from "../../rules/formula/tree.ts";
import { withUnit } from "../../rules/steps/durations.ts";
import type { Step } from "../../rules/steps/step.ts";
import type { TimeUnit } from "../../rules/term-values.ts";
import { say } from "../wording/templates.ts";

/** The point of view from which a formula is put into words. */
export interface Voice {
  subject: "sender" | "player" | "author" | "voter" | "newcomer";
  /** For steps that are under way: the subject's name, and the words for those values that are settled, by key. */
  known?: { subject: string | null; values: ReadonlyMap<string, string> };
  /** The subject is the one who reads this, and so is "you". */
  reader: boolean;
  /** Inside `count(…)` and its like, a holding is each player's. */
  eachPlayer?: boolean;
  /** The words around it already say whose holdings are meant, as in "the highest Shells of any player". */
  ownersSaid?: Group;
  /** Inside a group's `where`: the key of its kind of thing, whose holdings need no owner's name there. */
  sifting?: string;
  /** Whether even sums are put into words, as the statute has them. */
  inFull?: boolean;
}

const SIGNS = { "+": "+", "-": "-", "*": "×", "/": "/", mod: "mod" };
const SPELT_SIGNS = { "+": "plus", "-": "minus", "*": "times", "/": "divided by", mod: "mod" };
const NO_GROUP: GroupWords = { is: "none", one: "", many: "", where: "" };

export function sayFormula(formula: Formula, voice: Voice): string {
  const words = (part: Formula): string => sayFormula(part, voice);
  const condition = (part: Formula): string => sayCondition(part, voice);
  switch (formula.is) {
    case "number":
      return formula.digits;
    case "text":
      return `"${formula.text}"`;
    case "given":
      if (formula.key !== "you") return say("account", "name", formula);
      if (voice.known?.subject && !voice.reader) return voice.known.subject;
      return say("account", "subject", { reader: voice.reader, subject: say("account", voice.subject) });
    case "local":
      return voice.known?.values.get(formula.local.key) || say("account", `local-${formula.local.from}`, formula.local);
    case "held":
      return sayHolding(formula, voice);
    case "brackets":
      return `(${withoutOuterBrackets(formula.parts.map(words).join(", "))})`;
    case "negative":
      return `-${words(formula.parts[0])}`;
    case "arithmetic":
      if (voice.inFull && formula.operator === "/" && words(formula.parts[1]) === "2") {
        return say("account", "half", { whole: words(formula.parts[0]) });
      }
      return formula.parts.map(words).join(` ${(voice.inFull ? SPELT_SIGNS : SIGNS)[formula.operator]} `);
    case "copies":
      return formula.parts.map(words).join(" × ");
    case "and":
    case "or": {
      const [left, right] = formula.parts.map(condition);
      return say("account", "joined", { left, right, operator: formula.is });
    }
    case "not":
      if (formula.parts[0].is === "given") return say("account", "not-name", formula.parts[0]);
      return isNamed(formula.parts[0])
        ? say("account", "is-so", { name: words(formula.parts[0]), so: false })
        : say("account", "not", { part: words(formula.parts[0]) });
    case "if": {
      const [test, yes, no] = formula.parts;
      return say("account", "if", { condition: condition(test), ifSo: words(yes), otherwise: words(no) });
    }
    case "comparison": {
      const whether = sayWhetherAny(formula, voice);
      if (whether) return whether;
      const parts = formula.parts.map(words);
      const each = formula.operators.map((operator, at) =>
        say("account", "compared", { left: parts[at], operator, right: parts[at + 1] }),
      );
      return each.join(` ${say("word", "and")} `);
    }
    case "call":
      return sayCall(formula, voice);
  }
}

/** Takes off one pair of brackets if it encloses the whole, as it does not in "(a + b) × (c + d)". */
export function withoutOuterBrackets(words: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of words.startsWith("(") ? words.matchAll(/[()]/g) : []) {
    depth += bracket === "(" ? 1 : -1;
    if (depth === 0) return index === words.length - 1 ? words.slice(1, -1) : words;
  }
  return words;
}

/** A holding of yes or no stands alone in a formula, but not in a sentence. */
export function sayCondition(formula: Formula, voice: Voice): string {
  const name = sayFormula(formula, voice);
  return isNamed(formula) ? say("account", "is-so", { name, so: true }) : name;
}

/** `has(Cargo, "Hat") > 0`, `size(Cargo) > 0` and `Warden != nobody` ask whether there is any, and are better said so. */
function sayWhetherAny(
  { parts: [left, right, more], operators }: Formula & { is: "comparison" },
  voice: Voice,
): string | null {
  if (!left || !right || more) return null;
  const test = `${operators[0]} ${printFormula(right).toLowerCase()}`;
  const so = ["> 0", ">= 1", "!= 0", "!= nobody"].includes(test);
  if (!so && !["== 0", "< 1", "== nobody"].includes(test)) return null;
  if (left.is === "call" && (left.name === "has" || left.name === "size")) {
    const [bag, thing] = left.parts.map((part) => sayFormula(part, voice));
    return thing ? say("account", "is-in", { bag, thing, so }) : say("account", "is-empty", { bag, so: !so });
  }
  const name = roleNamed(left);
  if (!name || right.is === "number") return null;
  return say("account", "is-filled", { name, so, article: /^[aeiou]/i.test(name) ? "an" : "a" });
}

/** The name of an office, or of what a question's answers have chosen. Either may be nobody. */
function roleNamed(formula: Formula): string | null {
  if (formula.is === "local") return formula.local.from === "answers" ? formula.local.name : null;
  const holding = formula.is === "held" ? formula.holding : null;
  return holding?.owner === "game" && holding.kind === "player" ? holding.name : null;
}

function isNamed({ is }: Formula): boolean {
  return is === "held" || is === "local";
}

function inside({ kind }: Group, voice: Voice): Voice {
  return { ...voice, ownersSaid: undefined, sifting: undefined, eachPlayer: voice.eachPlayer || !kind };
}

function sayGroup(group: Group, voice: Voice): GroupWords {
  const { kind, name, where } = group;
  const is = kind ? "things" : "players";
  const condition =
    where && !isGiven(where, "true") && sayCondition(where, { ...inside(group, voice), sifting: kind?.key });
  const one = kind?.name ?? say("account", "player");
  return { is, one, many: name, where: condition ? ` ${say("account", `where-${is}`, { condition })}` : "" };
}

function sayCall({ name, row, parts, group }: Call, voice: Voice): string {
  const isFigure = group !== null && row.group !== "successor";
  const said = parts.map((part) => {
    const words = sayFormula(part, isFigure ? { ...inside(group, voice), ownersSaid: group } : voice);
    return part.is === "arithmetic" && (isFigure || name === "die") ? `(${words})` : words;
  });
  const [route] = parts;
  if (name === "size" && route?.is === "call" && route.name === "route")
    return say("account", "stops", { route: said[0] });
  return row.words(said, group ? sayGroup(group, voice) : NO_GROUP);
}

function sayHolding(formula: HeldFormula, voice: Voice): string {
  const { owner, holding } = formula;
  const { reader, eachPlayer, ownersSaid } = voice;
  const [meant] = holdingsMeant(formula);
  const name = meant?.name ?? formula.name;
  const fact =
    owner?.is === "local" &&
    owner.local.from === "thing" &&
    voice.known?.values.get(`${owner.local.key}'s ${meant?.key}`);
  if (fact) return fact;
  if (!owner && holding?.owner === "game") return say("account", "games", { name });
  const unnamedThing = owner?.is === "local" && owner.local.from === "unnamed" ? owner.local.thingKind : null;
  if (ownersSaid && (ownersSaid.kind ? ownersSaid.kind.key === unnamedThing : !owner)) return name;
  if (unnamedThing && unnamedThing === voice.sifting) return say("account", "sifted", { name });
  const isSubjects = owner ? isGiven(owner, "you") : !eachPlayer;
  const subject = voice.known?.subject;
  if (isSubjects && subject && !reader) return say("account", "owned", { owner: subject, name });
  // Among each player's holdings, "their" would be taken for that player's.
  if (isSubjects && (reader || !eachPlayer)) return say("account", "subjects", { name, reader });
  if (!owner) return say("account", "eachs", { name });
  return say("account", owner.is === "call" ? "owned-by" : "owned", { owner: sayFormula(owner, voice), name });
}

export function saySteps(steps: readonly Step[], voice: Voice): string {
  return steps.map((step) => sayStep(step, voice)).join(say("account", "next-step"));
}

function sayStep({ row, parts }: Step, voice: Voice): string {
  const { value, condition, player, from, to, text, name, kind, group, steps, duration, asked } = parts;
  const words = (formula: Formula | undefined): string => (formula ? sayFormula(formula, voice) : "");
  return row.words({
    value: words(value),
    condition: condition ? sayCondition(condition, voice) : "",
    player: words(player),
    from: words(from),
    to: words(to),
    duration: duration ? sayDuration(words(duration.amount), duration.unit) : "",
    asked: words(asked?.player ?? undefined) || say("account", "everyone"),
    text: text ?? "",
    name: name ?? "",
    kind: kind?.name ?? "",
    group: group ? sayGroup(group, voice) : NO_GROUP,
    steps: saySteps(steps ?? [], group ? inside(group, voice) : voice),
  });
}

function sayDuration(amount: string, unit: TimeUnit): string {
  return /^[\d.]+$/.test(amount) ? withUnit(amount, unit) : say("account", "as-many", { amount, unit });
}
