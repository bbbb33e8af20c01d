import { finderOfNames } from "../../../text/names.ts";
import { findMarks } from "../../marks/find-marks.ts";
import type { Grant } from "../../marks/grants.ts";
import { readGrant } from "../../marks/read-grant.ts";
import type { Alteration, ClearPlan, PlanContext, PlanSource } from "../../plan.ts";
import { fillRecipe } from "../../recipes/fill.ts";
import { withoutLeadingZeros } from "../../rule.ts";
import { readNames } from "../../term-values.ts";
import { WorkingCopy } from "../apply-edits.ts";
import { excerpt, giveUp } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import {
  type Action,
  type Enactment,
  type Instruction,
  plainText,
  type RecipeInstruction,
  type Reference,
  type RuleInstruction,
  type Setting,
} from "../instruction.ts";
import { describes, sameTitle } from "../titles.ts";
import { inRulesOwnWords } from "./across-marks.ts";
import { type Existing, findRule } from "./find-rule.ts";
import { reEnactment, undoing } from "./going-back.ts";
import { grantIn } from "./grant.ts";
import { keepInStep } from "./in-step.ts";
import { splitOffTitle, withoutLabel } from "./labels.ts";
import { moveEdit } from "./move-edit.ts";
import { NewNumbers } from "./new-numbers.ts";
import { replacementAt } from "./replacement.ts";
import { tableEdit } from "./table-edit.ts";
import { textEdit } from "./text-edit.ts";

/** All that a plan does, without the account of its effect. */
export type PlannedSteps = Omit<ClearPlan, "kind" | "changes" | "touches">;

/** Turns instructions into edits of the rules, one at a time. One that raises a doubt leaves no trace. */
export class Planner {
  private readonly source: PlanSource;
  private readonly context: PlanContext;
  private readonly copy: WorkingCopy;
  private readonly awards: ClearPlan["awards"] = [];
  /** Marks for the terms that are set and that no rule states. They share one new rule. */
  private readonly newMarks = new Map<string, string>();
  private readonly grants: Grant[] = [];
  private readonly sections = new Map<string, string>();
  private readonly overrules = new Set<number>();
  private readonly tasks: string[] = [];
  /** The ids of the rules whose new words are taken as they stand, whatever becomes of their marks. */
  private readonly takenAtTheirWord = new Set<number>();
  private readonly guesses: Guesses;
  private readonly numbers: NewNumbers;

  constructor(source: PlanSource, context: PlanContext, guesses: Guesses) {
    this.guesses = guesses;
    this.source = source;
    this.context = context;
    this.copy = new WorkingCopy(context.rules);
    this.numbers = new NewNumbers(source, context, this.copy, this.sections);
  }

  follow(instruction: Instruction): void {
    if (instruction.verb === "enact") this.enact(instruction);
    else if (instruction.verb === "set") this.set(instruction);
    else if (instruction.verb === "overrule") this.overrule(instruction.point);
    else if (instruction.verb === "ask") this.tasks.push(instruction.task);
    else if (instruction.verb === "use-recipe") this.useRecipe(instruction);
    else if (instruction.verb === "undo") this.undo(instruction.proposal);
    else if (instruction.verb === "re-enact") this.copy.apply(reEnactment(instruction, this.copy, this.context.past));
    else if (instruction.verb === "award") this.award(instruction.player, instruction.points);
    else if (instruction.verb === "grant") this.grant(instruction.line);
    else if ("rule" in instruction) this.change(instruction);
    else this.section(instruction.verb === "create-section", instruction.number, instruction.title);
  }

  /** Enacts the one rule that states every term which was set and had no rule. */
  stateNewTerms(): void {
    if (this.newMarks.size === 0) return;
    const text = [...this.newMarks.values()].map((mark) => `The game is played with ${mark}.`).join("\n\n");
    this.copy.apply({ kind: "enact", number: this.numbers.unplaced(), title: this.ownTitle, text });
  }

  get steps(): PlannedSteps {
    const sections = [...this.sections].map(([number, title]) => ({ number, title }));
    return {
      edits: this.copy.edits,
      awards: this.awards,
      ...(this.grants.length > 0 && { grants: this.grants }),
      ...(sections.length > 0 && { sections }),
      ...(this.overrules.size > 0 && { overrules: [...this.overrules] }),
      ...(this.tasks.length > 0 && { tasks: this.tasks }),
    };
  }

  finish(): ClearPlan {
    this.numbers.checkSpecialRuleset();
    for (const { before, after } of this.source.isExact ? [] : this.copy.inForce) {
      const isAmended = before && before.text !== after.text && !this.takenAtTheirWord.has(before.id);
      if (isAmended) keepInStep(this.copy, { before, after }, this.guesses);
    }
    if (this.context.renumbering) this.takeProposalNumber();
    const changes = this.copy.finish(this.context.takenBy);
    const touches = [...new Set(changes.flatMap(({ before, after }) => (before ?? after)?.number ?? []))];
    return { kind: "clear", ...this.steps, changes, touches };
  }

  private useRecipe({ recipe, number, answers }: RecipeInstruction): void {
    const filled = fillRecipe(recipe, answers, this.copy.wordings);
    if ("wanted" in filled) giveUp({ reason: "bad-blank", ...filled, text: excerpt(filled.text) });
    const { title, text, settings } = filled;
    if (text) this.enact({ verb: "enact", number, section: null, title, text: plainText(text, "exact") });
    for (const setting of settings) this.set({ verb: "set", ...setting, was: null, rule: null });
  }

  private award(player: string, points: number): void {
    const read = readGrant(`Award ${player} ${points} points`, [], this.context.players);
    if (read && "grant" in read && read.grant.owner.is === "every player") this.grants.push(read.grant);
    else this.awards.push({ player: this.player(player), points });
  }

  private grant(line: string): void {
    this.grants.push(grantIn(line, this.copy.wordings, this.context));
  }

  private section(isNew: boolean, number: string, title: string): void {
    const known = this.sections.get(number) ?? this.context.sections?.find((each) => each.number === number)?.title;
    if (isNew && known !== undefined && !sameTitle(known, title)) {
      giveUp({ reason: "section-taken", section: number, title: known });
    }
    const hasRules = this.copy.wordings.some((rule) => rule.number.startsWith(`${number}.`));
    if (!isNew && known === undefined && !hasRules) {
      giveUp({ reason: "no-such-section", section: number });
    }
    this.sections.set(number, title);
  }

  private undo(proposal: number): void {
    for (const edit of undoing(proposal, this.copy, this.context.past)) {
      this.copy.apply(edit);
      if ("rule" in edit) this.takenAtTheirWord.add(edit.rule);
    }
  }

  private overrule(point: number): void {
    if (!this.context.rulings?.includes(point)) giveUp({ reason: "no-ruling", point });
    this.overrules.add(point);
  }

  private find(reference: Reference): Existing {
    return findRule(reference, this.copy, this.guesses);
  }

  private change(instruction: RuleInstruction): void {
    const rule = this.find(instruction.rule);
    const { number, text, immutable } = rule.after;
    // With no title to hold them against, the words after a rule's number could as well narrow it: "Last Line Only".
    const { title: written } = instruction.rule;
    const quotesRule = "target" in instruction && instruction.target.quote !== null;
    if (written && !rule.before.title && !rule.after.title && !quotesRule && !describes(written, text)) {
      giveUp({ reason: "untitled", rule: number, written: excerpt(written) });
    }
    const goesWithTransmuting =
      instruction.verb === "transmute" || (instruction.verb === "renumber" && !rule.before.immutable);
    if (immutable && !goesWithTransmuting) giveUp({ reason: "immutable", rule: number });
    if ("text" in instruction && instruction.text.bounds === "exact") this.takenAtTheirWord.add(rule.before.id);
    this.copy.alter(rule.before, this.alterationFor(instruction, rule));
  }

  private alterationFor(action: Action, { before, after }: Existing): Alteration {
    const { number, text, immutable } = after;
    const edited = { number, text, original: before.text, guesses: this.guesses };
    switch (action.verb) {
      case "transmute":
        // There and back would change an immutable rule and show no transmutation.
        if (immutable !== before.immutable) giveUp({ reason: "transmuted-twice", rule: number });
        return { kind: "transmute", immutable: action.immutable ?? !immutable };
      case "renumber":
        return { kind: "renumber", to: withoutLeadingZeros(action.to) };
      case "repeal":
        return { kind: "repeal" };
      case "rename":
        if (action.was) this.find({ number, title: action.was });
        return { kind: "rename", title: action.title };
      case "reword":
        return { kind: "reword", text: withoutLabel(action.text, after) };
      case "move":
        return moveEdit(edited, action);
      case "edit-table":
        return tableEdit(edited, action);
      default:
        return textEdit(edited, inRulesOwnWords(text, action));
    }
  }

  /** The proposal's title, which a new rule takes if it is given none. */
  private get ownTitle(): string | null {
    return this.source.title.trim() || null;
  }

  private enact(enactment: Enactment): void {
    const number = this.numberFor(enactment);
    const given = enactment.untitled ? null : (enactment.title ?? this.ownTitle);
    const headed = enactment.title === null ? splitOffTitle(enactment.text, given) : null;
    const { title, text } = headed ?? { title: given, text: enactment.text };
    if (headed) {
      const doubt = { reason: "label", text: excerpt(enactment.text.words) } as const;
      this.guesses.make({ kind: "title", text: headed.title }, doubt);
    }
    this.copy.apply({ kind: "enact", number, title, text: withoutLabel(text, { number, title, immutable: false }) });
  }

  private numberFor({ number, section }: Enactment): string {
    if (number !== null) return withoutLeadingZeros(number);
    return section ? this.numbers.nextIn(section) : this.numbers.unplaced();
  }

  private set({ term, value, was, rule: reference }: Setting): void {
    const mark = `[[${term}: ${value}]]`;
    if (/\[\[|\]\]/.test(value)) giveUp({ reason: "bad-mark", mark: excerpt(mark), problem: { reason: "malformed" } });
    // Any words pass for a list of names, a trailing condition among them.
    if (term === "turn order" && !/^(?:as joined|alphabetical)$/i.test(value)) {
      for (const name of readNames(value)) this.player(name);
    }
    const named = reference && this.find(reference);
    const statements = (named ? [named] : this.copy.inForce).flatMap(({ after }) =>
      findMarks(after.text).flatMap((span) => (span.name === term ? [{ number: after.number, span }] : [])),
    );
    const [statement, another] = statements;
    if (another) giveUp({ reason: "term-repeated", term, rules: [...new Set(statements.map(({ number }) => number))] });
    if (statement) {
      if (was !== null && was !== statement.span.value)
        giveUp({ reason: "text-missing", rule: statement.number, text: was });
      const rule = this.find({ number: statement.number, title: null });
      const { text } = rule.after;
      const name = text.slice(statement.span.start, text.indexOf(":", statement.span.start));
      this.copy.alter(rule.before, replacementAt(text, statement.span, `${name}: ${value}]]`));
    } else if (named) {
      giveUp({ reason: "term-not-in-rule", rule: named.after.number, term });
    } else {
      this.newMarks.set(term, mark);
    }
  }

  private player(written: string): number {
    const player = finderOfNames(this.context.players)(written);
    return player?.id ?? giveUp({ reason: "unknown-player", text: excerpt(written) });
  }

  private takeProposalNumber(): void {
    const to = String(this.source.number);
    if (this.source.number === null || this.copy.has(to) || this.context.reserved.includes(to)) return;
    const amended = this.copy.finish().find(({ before, after }) => after && before?.number === after.number)?.before;
    if (amended) this.copy.alter(amended, { kind: "renumber", to });
  }
}
