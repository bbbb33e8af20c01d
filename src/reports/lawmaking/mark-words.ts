import type { Game } from "../../game/state.ts";
import { MarkedText } from "../../rules/agreement/repetition.ts";
import { parseFormula } from "../../rules/formula/parse.ts";
import { marksIn } from "../../rules/marks/declarations.ts";
import { markKey, type RuleMark, readsTable } from "../../rules/marks/mark-names.ts";
import { orProblem } from "../../rules/marks/mark-problem.ts";
import { readMechanic } from "../../rules/marks/mechanics.ts";
import type { Wording } from "../../rules/rule.ts";
import { meaningOf } from "../../rules/term-check.ts";
import { isTermName, NONE, type TermName, termOf } from "../../rules/term-table.ts";
import { governing, mechanicsOf } from "../../rules/terms.ts";
import { readNumberWords } from "../../text/numbers.ts";
import type { Span } from "../../text/spans.ts";
import { sayAction, sayEffect, sayKept, shortForm } from "../holdings/account.ts";
import { sayCondition, sayFormula, withoutOuterBrackets } from "../holdings/formula-words.ts";
import { accountContext } from "../holdings/mechanics-view.ts";
import { say } from "../wording/templates.ts";

export interface MarkWords extends Span {
  source: string;
  /** All that it says, as sentences. */
  account: string;
  /** What is read in its place, where it stands within a sentence. */
  inline: string | null;
  /** Why the Speaker does not go by it, if it does not. */
  idle: string | null;
}

/** A rule in force, as far as the Speaker is concerned. */
export interface Enforcement {
  /** Whether the Speaker carries out any of it, or only keeps its words. */
  isCarriedOut: boolean;
  marks: MarkWords[];
}

type MarkMeaning = Pick<MarkWords, "account" | "inline"> & { outrankedBy?: string | null };

export function enforcementOf(game: Game, rule: Wording): Enforcement {
  const read = marksIn(rule);
  const dormant = new Set(game.terms.dormant?.map(markKey));
  const placed = read.size > 0 ? new MarkedText(rule.text).marks : [];
  const marks = placed.flatMap(({ start, end, written: source, isSetOff }): MarkWords[] => {
    const mark = read.get(start);
    if (!mark) return [];
    const told = dormant.has(markKey(mark)) ? null : orProblem(() => sayMark(game, mark)).read;
    if (!told) return [{ start, end, source, account: source, inline: source, idle: say("statute", "dormant") }];
    const { account, outrankedBy } = told;
    const inline = isSetOff ? null : (told.inline ?? account.replace(/\.$/, ""));
    const idle = outrankedBy ? say("statute", "outranked", { by: outrankedBy, rule: rule.number }) : null;
    return [{ start, end, source, account, inline, idle }];
  });
  return { isCarriedOut: marks.some(({ idle }) => idle === null), marks };
}

function sayMark(game: Game, mark: RuleMark): MarkMeaning {
  if (isTermName(mark.name)) return sayTerm(game, mark.name, mark);
  if (readsTable(mark)) return { account: say("statute", mark.name === "map" ? "map" : "table", mark), inline: null };
  const { declared, actions, hooks } = mechanicsOf(game.terms);
  const mechanic = readMechanic(mark, declared, actions);
  const context = accountContext(game, false);
  if (mechanic.is === "action") {
    const account = say("statute", "action", {
      form: shortForm(mechanic),
      account: sayAction(mechanic, hooks, context),
    });
    return { account, inline: null };
  }
  if (mechanic.is !== "holding") return { account: sayEffect(mechanic, context), inline: null };
  const { holding } = mechanic;
  const { rule } = declared.keptUnder(holding.key) ?? holding;
  const inline = holding.isScore ? holding.name : null;
  return { account: sayKept(holding), inline, outrankedBy: rule === mark.rule ? null : rule };
}

function sayTerm({ terms }: Game, name: TermName, { value, rule }: RuleMark): MarkMeaning {
  const { declared } = mechanicsOf(terms);
  const [term, meant, first] = [termOf(name), meaningOf(name, value, declared), governing(terms, name)];
  const isPlain = meant !== value || value.toLowerCase() === NONE || readNumberWords(value) !== null;
  const formula = "uses" in term && !isPlain && orProblem(() => parseFormula(value, { declared })).read;
  const voice = { subject: name === "award author" ? "author" : "player", reader: false, inFull: true } as const;
  const words = formula ? (term.kind === "condition" ? sayCondition : sayFormula)(formula, voice) : value;
  const inline = formula && (formula.is === "if" || formula.is === "call") ? withoutOuterBrackets(words) : words;
  const governs = term.addsUp || (first.rule === rule && first.value === meant);
  return {
    account: say("statute", "term", { meaning: say("term", name), words: inline }),
    inline,
    outrankedBy: governs ? null : first.rule,
  };
}
