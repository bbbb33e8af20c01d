import { indexPast, matchAt } from "../../../text/patterns.ts";
import { DIVIDER } from "../../../text/tables.ts";
import { squash } from "../../marks/find-marks.ts";
import type { Doubt, PlanContext, PlanSource } from "../../plan.ts";
import { excerpt, giveUp, unlessDoubted } from "../doubt.ts";
import type { Guesses } from "../guesses.ts";
import type { Instruction } from "../instruction.ts";
import { endOfUnreadInstruction } from "../structure/extent.ts";
import { type Heading, headingAt, ITEM_LABEL, isSpecialRuleset, readTag } from "../structure/headings.ts";
import { type Enclosure, outlineOf } from "../structure/outline.ts";
import { dedent } from "../structure/quotation.ts";
import { readText } from "../structure/read-text.ts";
import { passRemark, takeLabelledRemark, takePassingRemark } from "../structure/remarks.ts";
import { type ScanContext, Scanner } from "../structure/scanner.ts";
import { CONDITION } from "../structure/text-signs.ts";
import { voiceOf } from "../structure/voice.ts";
import { sameTitle } from "../titles.ts";
import { type EditSentence, type Focus, focusHere, NO_FOCUS } from "./focus.ts";
import { asNewText } from "./forms.ts";
import { openingOfInstructions, PREAMBLE, readInstructions } from "./instructions.ts";
import { NOWHERE } from "./references.ts";
import { doubtAboutPassage, guessAboutProse, guessLeadingReason, guessReminder, startsAsProse } from "./stray-prose.ts";
import { EDIT_START } from "./tokens.ts";

const MOST_INSTRUCTIONS = 100;
/** After a doubt, reading goes on only to show what else was understood. The limit keeps that quick. */
const MOST_DOUBTS = 10;

/** What some games put above a proposal for their records. */
const RECORD_LINE = /(?:author|co-?authors?|chamber|adoption index|ai): [^\n.:]{1,40}(?:\.\d)?(?=\n)/iy;
const BETWEEN_PARTS = new RegExp(String.raw`${DIVIDER}(?=\n\n|$)`, "y");
const DECLARES_HOLDING = /\[\[[^[\]:]{1,40}\s(?:has|called)\s*:/i;

export interface Parsed {
  /** Those that were understood, in order. */
  instructions: Instruction[];
  /** One for each part that was not. Any of them makes the whole proposal unclear. */
  doubts: Doubt[];
  /** The proposal without its comments. */
  spoken: string;
}

export function parse(
  source: PlanSource,
  { rules, players }: Pick<PlanContext, "rules" | "players">,
  guesses: Guesses,
): Parsed {
  const hasHoldings = [source, ...rules].some(({ text }) => DECLARES_HOLDING.test(text));
  return new ProposalReader(source, { rules, players, guesses, opening: openingOfInstructions(hasHoldings) }).run();
}

/** Accounts for each part of a proposal in turn: as a heading, a remark, an instruction with its text, or a doubt. */
class ProposalReader {
  private readonly instructions: Instruction[] = [];
  private readonly doubts: Doubt[] = [];
  private readonly source: PlanSource;
  private readonly context: ScanContext;
  private heading: Heading | null = null;
  private focus: Focus = NO_FOCUS;
  /** A heading or an opener that nothing has followed yet. */
  private unanswered: string | null = null;
  /** Whether the instructions under the current opener are items of a list, so that it ends with them. */
  private isListed = false;
  /** Whether nothing but awards has come since the start or the last heading, so that prose may be a rule's text. */
  private isFirstOfPart = true;
  /** Whether the last thing enacted was prose that no instruction announced. */
  private isAfterProse = false;
  private isAfterPreamble = false;
  /** Instructions in braces that nothing announced. If there are others outside the braces, these may be only a comment. */
  private braced: { text: string; count: number } | null = null;
  /** The doubts about braces that start like an instruction and hold none. They count only if the proposal has none at all. */
  private readonly doubtsInBraces: Doubt[] = [];
  private isNested = false;
  private lastSentence = "";

  constructor(source: PlanSource, context: ScanContext) {
    this.source = source;
    this.context = context;
  }

  run(): Parsed {
    const scanner = this.read(this.source.text);
    const { instructions, doubts, braced } = this;
    if (braced && braced.count < instructions.length)
      doubts.push({ reason: "remark-or-instruction", text: braced.text });
    if (instructions.length === 0) doubts.push(...this.doubtsInBraces);
    if (instructions.length === 0 && doubts.length === 0) doubts.push({ reason: "no-instruction" });
    return { instructions, doubts, spoken: scanner.restore(0, scanner.text.length) };
  }

  /** Reads the whole proposal, or the instructions that it has in braces or between fences. */
  private read(text: string): Scanner {
    const outline = outlineOf(text, this.context.guesses);
    if (outline.doubt) this.doubts.push(outline.doubt);
    const scanner = new Scanner(outline, this.context);
    while (scanner.afterBlanks() < scanner.text.length && this.doubts.length < MOST_DOUBTS) {
      const start = scanner.afterBlanks();
      unlessDoubted(
        () => this.readPart(scanner),
        (doubt) => this.recover(scanner, start, doubt),
      );
      if (this.instructions.length > MOST_INSTRUCTIONS || this.context.guesses.areTooMany) {
        this.doubts.unshift({ reason: "too-many", limit: MOST_INSTRUCTIONS });
        this.instructions.length = 0;
        break;
      }
    }
    if (this.unanswered !== null) this.doubts.push({ reason: "no-text", text: this.unanswered });
    return scanner;
  }

  /** Notes a doubt, and skips the instruction that raised it. */
  private recover(scanner: Scanner, start: number, doubt: Doubt): void {
    this.doubts.push(doubt);
    [this.focus, this.unanswered, this.isFirstOfPart, this.isAfterProse] = [NO_FOCUS, null, false, false];
    scanner.at = endOfUnreadInstruction(scanner, start);
  }

  private readPart(scanner: Scanner): void {
    const isNewLine = scanner.atLineEnd || scanner.at === 0;
    const isNewParagraph = scanner.atParagraphEnd;
    if (!isNewLine && takePassingRemark(scanner)) return;
    scanner.skipBlanks();
    if (isNewLine) scanner.margin = scanner.indentAt(scanner.at);
    const enclosure = scanner.enclosureAt(scanner.at);
    const heading = headingAt(scanner.text, scanner.at);
    if (enclosure) this.readEnclosure(scanner, enclosure);
    else if (scanner.take(PREAMBLE)) this.isAfterPreamble = true;
    else if (heading) this.startPart(scanner, heading);
    else if (!scanner.take(BETWEEN_PARTS) && !this.takeLabelled(scanner)) this.readSentence(scanner, isNewParagraph);
  }

  /** Where a rule's prose may start, "Reason:" or "Author:" could be its first word. */
  private takeLabelled(scanner: Scanner): boolean {
    if (this.isFirstOfPart && this.enactsProse()) return false;
    return (this.instructions.length === 0 && scanner.take(RECORD_LINE) !== null) || takeLabelledRemark(scanner);
  }

  private readEnclosure(scanner: Scanner, enclosure: Enclosure): void {
    scanner.at++;
    const { kind, isBlock, inside, written } = enclosure;
    const words = inside.trimStart();
    const start = words.slice(indexPast(ITEM_LABEL, words)).trimStart();
    const isAnnounced = this.isAfterPreamble || (this.unanswered !== null && this.focus.opened !== NOWHERE);
    const holdsInstructions =
      matchAt(this.context.opening, start) !== null || (isAnnounced && matchAt(EDIT_START, start) !== null);
    // Just below text in braces, more braces of the same shape may as well hold more text.
    const above = scanner.enclosureAt(scanner.text.slice(0, scanner.at - 1).trimEnd().length - 1);
    if (kind === "braces" && isBlock && above?.kind === "braces" && above.isBlock && !holdsInstructions) {
      giveUp({ reason: "braces", text: excerpt(written) });
    }
    const isNested = isBlock && (kind === "fence" || (kind === "braces" && holdsInstructions));
    if (isNested) this.readNested(enclosure, isAnnounced);
    else passRemark(scanner, enclosure);
  }

  /** Reads the instructions that stand in braces or between fences. */
  private readNested({ kind, inside, written }: Enclosure, isAnnounced: boolean): void {
    if (this.isNested) giveUp({ reason: "remark-or-instruction", text: excerpt(written) });
    const [before, doubted] = [this.instructions.length, this.doubts.length];
    this.isNested = true;
    this.read(dedent(inside, inside.startsWith("\n")));
    [this.isNested, this.focus] = [false, NO_FOCUS];
    if (isAnnounced) return;
    const isTalk = kind === "braces" && this.instructions.length === before && !/["“:]/.test(inside);
    if (isTalk) this.doubtsInBraces.push(...this.doubts.splice(doubted));
    else this.braced ??= { text: excerpt(inside), count: this.instructions.length - before };
  }

  private startPart(scanner: Scanner, heading: Heading): void {
    const text = scanner.excerpt();
    if (this.unanswered !== null) this.doubts.push({ reason: "no-text", text: this.unanswered });
    if (this.isAfterProse && !this.heading) this.doubts.push({ reason: "prose", text: scanner.excerpt(0) });
    if (CONDITION.test(heading.title ?? "")) giveUp({ reason: "condition", text });
    [this.heading, this.focus, this.isFirstOfPart, this.isAfterProse] = [heading, NO_FOCUS, true, false];
    this.unanswered = heading.tag ? text : null;
    scanner.label = null;
    scanner.at = heading.end;
  }

  private readSentence(scanner: Scanner, isNewParagraph: boolean): void {
    const start = scanner.at;
    const item = scanner.take(ITEM_LABEL)?.[0];
    if (item) scanner.skipBlanks();
    scanner.label = item ?? scanner.label;
    if (this.unanswered !== null) this.isListed = item !== undefined;
    const reminded = guessReminder(scanner);
    if (reminded) {
      this.focus = { ...NO_FOCUS, last: { rules: [reminded] } };
      return;
    }
    guessLeadingReason(scanner);
    const layout = { isItem: item !== undefined, isNewParagraph, followsList: this.isListed };
    const found = readInstructions(scanner, focusHere(scanner, this.focus, layout));
    this.isAfterPreamble = false;
    if (found) this.addSentence(scanner, start, found);
    else if (this.isRuleText(scanner, item)) this.enactProse(scanner, start);
  }

  private addSentence(scanner: Scanner, start: number, { instructions, focus }: EditSentence): void {
    const isOnlyGiving = instructions.every(({ verb }) => verb === "award" || verb === "grant");
    if (this.isAfterProse && !isOnlyGiving) this.doubtProseAbove(scanner.guesses);
    const sentence = squash(scanner.restore(start, scanner.at));
    const isRepeated = sentence === this.lastSentence && scanner.guesses.areAllowed && !isOnlyGiving;
    if (isRepeated) scanner.guesses.made.push({ kind: "repeated", text: sentence });
    else this.instructions.push(...instructions.map((each) => this.underHeading(each)));
    [this.lastSentence, this.focus] = [sentence, focus];
    this.unanswered = instructions.length > 0 ? null : scanner.excerpt(start);
    this.isFirstOfPart &&= instructions.length > 0 && isOnlyGiving;
  }

  /** Prose that an instruction follows may have been its preamble, and no rule. */
  private doubtProseAbove(guesses: Guesses): void {
    const index = this.instructions.findLastIndex(({ verb }) => verb === "enact");
    const prose = this.instructions[index];
    const text = prose?.verb === "enact" ? prose.text.words : "";
    if (guesses.areAllowed && voiceOf(text, "") === "law") {
      guesses.made.push({ kind: "enactment", text });
    } else {
      this.instructions.splice(index, 1);
      this.doubts.push({ reason: "prose", text: excerpt(text) });
    }
    this.isAfterProse = false;
  }

  /** Whether words that are no instruction are a new rule. If not, it moves past them on a guess, or gives up. */
  private isRuleText(scanner: Scanner, item: string | undefined): boolean {
    const opensPart = this.isFirstOfPart && startsAsProse(scanner);
    if (opensPart && this.enactsProse()) return true;
    const doubt = doubtAboutPassage(scanner);
    if (doubt.reason !== "prose" || (item && !/^part/i.test(item))) giveUp(doubt);
    const mayEnact = !this.source.type || isSpecialRuleset(this.source.type);
    const mayBeRule = opensPart && !this.heading && mayEnact && this.instructions.length === 0;
    return guessAboutProse(scanner, doubt, mayBeRule) === "enactment";
  }

  private underHeading(instruction: Instruction): Instruction {
    if (instruction.verb !== "enact" || !this.heading) return instruction;
    const { title, section } = this.heading;
    return { ...instruction, title: instruction.title ?? title, section: instruction.section ?? section };
  }

  /** Prose is a rule only in an Enactment, and not within a type of the game's own, whose parts may belong elsewhere. */
  private enactsProse(): boolean {
    const { type } = this.source;
    if (!this.heading) return type !== null && readTag(type) === "enactment";
    const isKnown = !type || isSpecialRuleset(type) || type.split(",").every((tag) => readTag(tag) !== null);
    return this.heading.tag === "enactment" && isKnown;
  }

  private enactProse(scanner: Scanner, start: number): void {
    [scanner.at, scanner.label] = [start, null];
    const { title = null, section = null } = this.heading ?? {};
    const [first = ""] = scanner.text.slice(scanner.at, scanner.at + 300).split("\n\n", 1);
    const repeatsTitle =
      sameTitle(first, title ?? this.source.title) && scanner.at + first.length < scanner.text.length;
    if (repeatsTitle) scanner.at += first.length;
    const text = readText(scanner, { unannounced: true });
    if (!text.words) giveUp({ reason: "no-instruction" });
    this.instructions.push({ verb: "enact", number: null, section, title, text: asNewText(text) });
    [this.unanswered, this.isFirstOfPart, this.isAfterProse] = [null, false, true];
  }
}
