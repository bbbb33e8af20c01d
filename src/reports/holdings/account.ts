import { parseFormula } from "../../rules/formula/parse.ts";
import { type Formula, holdingsRead, readsSecret, subformulas } from "../../rules/formula/tree.ts";
import type { ActionLimit, GameAction } from "../../rules/marks/actions.ts";
import { compareMechanics, type MechanicChange } from "../../rules/marks/changes.ts";
import type { Holding, ThingKind } from "../../rules/marks/holding.ts";
import { type Hook, withHooks } from "../../rules/marks/hooks.ts";
import type { RuleCondition, TimedEffect } from "../../rules/marks/mechanics.ts";
import { phraseForm, printPhrase, slotsOf } from "../../rules/marks/phrase.ts";
import type { Held } from "../../rules/marks/values.ts";
import { columnsOf, factOf } from "../../rules/review/table-changes.ts";
import { sectionOf } from "../../rules/rule.ts";
import { withUnit } from "../../rules/steps/durations.ts";
import { ONLY_IF } from "../../rules/steps/flow-steps.ts";
import { isAllSecret, showsSecrets } from "../../rules/steps/secrets.ts";
import { FORMULA_TERMS, termOf } from "../../rules/term-table.ts";
import { wholeUnits } from "../../rules/term-values.ts";
import { formulas, mechanicsOf, type Terms } from "../../rules/terms.ts";
import { say } from "../wording/templates.ts";
import { sayCondition, sayFormula, saySteps, type Voice } from "./formula-words.ts";
import { sayHeld } from "./held-words.ts";
import { paragraph } from "./paragraphs.ts";

/** What an account of marks needs to know of the game. */
export interface AccountContext {
  unit: "week" | "turn";
  /** A name for examples. */
  someone: string;
  /** The names of the things of the kind that a slot names. */
  things(kind: string): readonly string[];
  /** Whether the marks are only proposed, so that the account says what they would do. */
  would: boolean;
  /** If given, an action is described for this one thing, with the values from its row of the table. */
  known?: { kind: ThingKind; thing: string };
}

const MOST_CHOICES = 8;
const MOST_CHANGES = 40;
const SUBJECTS: Partial<Record<TimedEffect["is"], Voice["subject"]>> = {
  "on joining": "newcomer",
  "on enactment": "author",
  "on each result": "author",
  "on each ballot": "voter",
};

/** What would be different, a sentence or three for each mark. */
export function sayMechanicChanges(before: Terms, after: Terms, context: AccountContext): string[] {
  const changes = compareMechanics(before, after);
  // Warnings come last, and are never the ones left out.
  const isWarning = ({ kind }: MechanicChange): boolean =>
    ["dormant", "overlap", "same-phrase", "ended"].includes(kind);
  const shown = changes.filter((change, index) => index < MOST_CHANGES || isWarning(change));
  const count = changes.length - shown.length;
  return [
    ...shown.map((change) => sayMechanicChange(change, context)),
    ...sayTermsInWords(before, after, context),
    ...(count > 0 ? [say("account", "more", { count })] : []),
  ];
}

const TERMS_WITH_WORDS = ["wins when", "vote weight", "adopted only if", "admissible only if"] as const;

/** Puts into words each new formula of a term that reads holdings or things. Others are shown as they are written. */
function sayTermsInWords(before: Terms, after: Terms, { unit }: AccountContext): string[] {
  const { declared } = mechanicsOf(after);
  const voice: Voice = { subject: "player", reader: false };
  const readsMarks = (formula: Formula): boolean =>
    holdingsRead(formula).some(({ isScore }) => !isScore) ||
    subformulas(formula).some((part) => part.is === "call" && (part.group?.kind || part.row.gives === "bag"));
  return FORMULA_TERMS.flatMap((term) =>
    formulas(after, term)
      .filter(({ value }) => !formulas(before, term).some((old) => old.value === value))
      .map(({ value }) => parseFormula(value, { declared }))
      .filter(readsMarks)
      .map((formula) => {
        const isNumber = termOf(term).kind === "number";
        const words = isNumber ? sayFormula(formula, voice) : sayCondition(formula, voice);
        const own = TERMS_WITH_WORDS.find((each) => each === term);
        return own ? say("account", own, { words, unit }) : say("account", "other-term", { term, words, isNumber });
      }),
  );
}

function sayMechanicChange(change: MechanicChange, context: AccountContext): string {
  switch (change.kind) {
    case "declared":
    case "ended":
    case "hidden":
    case "score-named":
      return say("account", change.kind, declaration(change.holding));
    case "afresh":
      return say("account", "afresh", {
        name: change.holding.name,
        declared: say("account", "declared", declaration(change.holding)),
      });
    case "new-start": {
      const phrase = change.holding.owner === "game" ? "new-start-of-game" : "new-start";
      return say("account", phrase, declaration(change.holding));
    }
    case "shadowed":
      return say("account", "shadowed", { ...change.holding, by: change.by.rule });
    case "dormant":
      return say("account", "dormant", change.mark);
    case "overlap": {
      const { action, other } = change;
      return say("account", "overlap", { form: shortForm(action), other: shortForm(other), rule: other.rule });
    }
    case "same-phrase": {
      const { action, other } = change;
      const rules = { rule: action.rule, otherRule: other.rule, first: action.yieldsTo[0] ?? action.rule };
      return say("account", "same-phrase", { form: shortForm(action), ...rules });
    }
    case "added": {
      const { mechanic, among } = change;
      if (mechanic.is !== "action") return sayEffect(mechanic, context);
      const offered = say("account", "action-offered", { example: exampleOf(mechanic, context) });
      return paragraph(offered, ...sayChoices(mechanic, context), sayAction(mechanic, among.hooks, context));
    }
    case "dropped": {
      const { mechanic } = change;
      if (mechanic.is === "action") return say("account", "action-dropped", { form: shortForm(mechanic) });
      return say("account", "effect-dropped", { account: sayEffect(mechanic, { ...context, would: false }) });
    }
  }
}

/** What a holding's declaration in force says. */
export function sayKept(holding: Holding): string {
  return say("account", holding.isScore ? "score-is-called" : "kept", declaration(holding));
}

function declaration(holding: Holding): Omit<Holding, "start"> & { start: string; every: string } {
  return { ...holding, start: sayQuoted(holding.start), every: holding.thingKind ?? say("account", "player") };
}

/** A value that a rule gives, within a sentence. */
function sayQuoted(held: Held): string {
  return held.kind === "words" ? `"${held.value}"` : sayHeld(held, String);
}

/** A line that a player could write to take the action. */
export function exampleOf(action: GameAction, context: AccountContext): string {
  const { someone, things } = context;
  const fillers = { amount: "3", proposal: "101", player: someone, words: say("account", "example-words") };
  return printPhrase(action.phrase, (slot) => {
    if (slot.is === "thing")
      return knownValues(action, context).get(slot.key) ?? things(slot.kind)[0] ?? `(${slot.kind})`;
    return slot.is === "choice" ? (slot.choices[0] ?? "") : fillers[slot.is];
  });
}

/** The words for the first slot that takes the known thing, and for that slot's facts. */
function knownValues({ given }: GameAction, { known }: AccountContext): Map<string, string> {
  const slot = known && given.find(({ thingKind }) => thingKind === known.kind.key);
  if (!known || !slot) return new Map();
  const facts = columnsOf(known.kind).map((fact): [string, string] => {
    const held = factOf(known.kind, known.thing, fact);
    return [`${slot.key}'s ${fact.key}`, sayQuoted(held)];
  });
  return new Map([[slot.key, known.thing], ...facts]);
}

/** The action's phrase, with any long list of choices cut short. */
export function shortForm({ phrase }: GameAction): string {
  return phraseForm(
    phrase.map((part) =>
      part.is === "choice" && part.choices.length > MOST_CHOICES
        ? { ...part, choices: [...part.choices.slice(0, MOST_CHOICES - 1), "…"] }
        : part,
    ),
  );
}

function sayChoices({ phrase }: GameAction, { things }: AccountContext): string[] {
  return slotsOf(phrase).flatMap((slot) => {
    const choices = slot.is === "thing" ? things(slot.kind) : slot.is === "choice" ? slot.choices : [];
    const [first, ...others] = choices.slice(0, MOST_CHOICES);
    return others.length > 0
      ? say("account", "action-choices", { first, others, more: choices.length - MOST_CHOICES })
      : [];
  });
}

export function sayAllowance(limit: ActionLimit, unit: AccountContext["unit"]): string {
  if (limit.per !== "interval")
    return say("account", "allowance", { ...limit, per: limit.per === "round" ? unit : limit.per });
  const length = wholeUnits(limit.length);
  return say("account", "interval", { length: withUnit(String(length.count), length.unit) });
}

/** When an action can be taken, and what it does. One that is in force addresses the reader as "you". */
export function sayAction(action: GameAction, hooks: readonly Hook[], context: AccountContext): string {
  const { unit, would } = context;
  const voice: Voice = {
    subject: "sender",
    reader: !would,
    known: { subject: null, values: knownValues(action, context) },
  };
  const isSecret = isAllSecret(withHooks(action, hooks).flatMap((mark) => mark.steps));
  const limits = action.limits.map((limit) => sayAllowance(limit, unit));
  // An "only if" that follows a "let" needs its name, and so is told among the steps.
  const first = action.steps.findIndex(({ row }) => row !== ONLY_IF);
  const steps = first < 0 ? [] : action.steps.slice(first);
  const leading = action.steps.slice(0, action.steps.length - steps.length);
  const conditions = leading.flatMap(({ parts }) => (parts.condition ? sayCondition(parts.condition, voice) : []));
  const rules = [...new Set(hooks.filter(({ runsWith }) => runsWith.has(action)).map(({ rule }) => rule))];
  const passing = hooks.filter(({ passes }) => would && passes.includes(action));
  return paragraph(
    limits.length + conditions.length > 0 && say("account", "action-terms", { limits, conditions, would }),
    say("account", steps.length > 0 ? "action-steps" : "action-bare", { steps: saySteps(steps, voice), would }),
    rules.length > 0 && say("account", "action-hooked", { rules, would }),
    isSecret && say("account", "action-secret", { would }),
    !isSecret && showsSecrets(action.steps) && say("account", "reads-own-secrets", { would }),
    ...passing.map((hook) => say("account", "hook-passes", { ...hook, forms: quotedForms([action]), would })),
  );
}

function quotedForms(actions: readonly GameAction[]): string[] {
  return actions.map((action) => `"${shortForm(action)}"`);
}

function sayHook({ is, rule, runsWith, passes }: Hook, would: boolean): string {
  const [{ steps = [] } = {}] = runsWith.values();
  const forms = quotedForms([...runsWith.keys()]);
  return paragraph(
    say("account", "hook", { is, forms, steps: saySteps(steps, { subject: "sender", reader: false }), would }),
    showsSecrets(steps) && say("account", "reads-own-secrets", { would }),
    passes.length > 0 && say("account", "hook-passes", { is, rule, forms: quotedForms(passes), would }),
  );
}

export function sayEffect(effect: Hook | TimedEffect | RuleCondition, { unit, would }: AccountContext): string {
  if ("runsWith" in effect) return sayHook(effect, would);
  if ("steps" in effect) {
    const steps = saySteps(effect.steps, { subject: SUBJECTS[effect.is] ?? "player", reader: false });
    return paragraph(
      say("account", effect.is, { steps, unit, would }),
      showsSecrets(effect.steps) && say("account", "reads-secrets", { would }),
    );
  }
  const condition = sayCondition(effect.condition, { subject: "player", reader: false });
  return paragraph(
    say("account", effect.is, { ...effect, section: sectionOf(effect.rule), condition, unit, would }),
    readsSecret(effect.condition) && say("account", "reads-secrets", { would }),
  );
}
