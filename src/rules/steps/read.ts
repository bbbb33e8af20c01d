import { Cursor } from "../formula/cursor.ts";
import { withLocals } from "../formula/names.ts";
import { isToken } from "../formula/tokens.ts";
import { LIMITS } from "../limits.ts";
import { malformed, orProblem, within } from "../marks/mark-problem.ts";
import { insideLoop, PARTS, type SimplePart } from "./parts.ts";
import type { Parts, Step, StepContext, StepRow } from "./step.ts";
import { mendedProblem } from "./suggest.ts";
import { STEPS } from "./table.ts";

/** Takes a clause that is no step, such as an action's limit, and says whether it did. */
type OtherClause = (written: string) => boolean;

/** The steps of a mark, which are separated by semicolons. Throws what `orProblem` catches. */
export function readSteps(source: string, context: StepContext, takeOther?: OtherClause): Step[] {
  return new StepReader(source.replace(/\.$/, ""), true).list(context, takeOther);
}

/** The context for steps that follow these. It has the names that these give, and after a delay none of a vote's. */
function contextAfter(steps: readonly Step[], context: StepContext): StepContext {
  const isLater = steps.some(({ row }) => row.delays);
  const uses = context.uses.filter((group) => !isLater || group === "game" || group === "player");
  const given = steps.flatMap(({ gives }) => gives);
  return withLocals({ ...context, uses }, given);
}

/** A form's parts, and its fixed words with the other ways of writing each. */
function piecesOf({ form }: StepRow): ({ part: keyof Parts } | { words: string[] })[] {
  return [...form.matchAll(/<(\w+)>|[\w|]+|:/g)].map(([words, part]) =>
    part ? { part: part as keyof Parts } : { words: words.split("|") },
  );
}

class StepReader {
  private readonly cursor: Cursor;
  /** False while a suggestion is itself being tried. */
  private readonly suggests: boolean;
  private clauses = 0;
  private depth = 0;

  constructor(source: string, suggests: boolean) {
    this.cursor = new Cursor(source);
    this.suggests = suggests;
  }

  list(context: StepContext, takeOther?: OtherClause): Step[] {
    const { cursor } = this;
    const steps: Step[] = [];
    while (cursor.token && !(this.depth > 0 && cursor.sees(")"))) {
      if (cursor.take(";")) continue;
      if (takeOther?.(cursor.written(cursor.at, this.clause().end))) cursor.at = this.clause().end;
      else steps.push(this.step(contextAfter(steps, context), steps));
    }
    return steps;
  }

  private clause(): ReturnType<Cursor["outerTokens"]> {
    return this.cursor.outerTokens(";", ...(this.depth > 0 ? [")"] : []));
  }

  private step(context: StepContext, earlier: readonly Step[]): Step {
    const { cursor } = this;
    if (++this.clauses > LIMITS.steps) malformed({ reason: "too-many", what: "steps", limit: LIMITS.steps });
    cursor.take("and");
    cursor.take("then");
    const written = cursor.written(cursor.at, this.clause().end);
    const { read, problem } = orProblem(() => this.byForm(context, earlier));
    if (!problem) return read;
    const isSound = (source: string): boolean => !orProblem(() => new StepReader(source, false).list(context)).problem;
    // A problem that has its place comes from a step inside this one.
    const isOwn = this.suggests && problem.place === undefined;
    return within(written, () => malformed(isOwn ? mendedProblem(written, problem, context, isSound) : problem));
  }

  private byForm(outer: StepContext, earlier: readonly Step[]): Step {
    const { cursor } = this;
    const [first, { end }] = [cursor.at, this.clause()];
    const row = STEPS.find((each) => this.hasWordsOf(each)) ?? malformed({ reason: "bad-step" });
    if (row.delays && outer.isNested) malformed({ reason: "nested-step" });
    const pieces = piecesOf(row);
    const parts: Partial<Parts> = {};
    for (const [index, piece] of pieces.entries()) {
      const next = pieces[index + 1];
      if ("words" in piece) cursor.take(...piece.words) ?? cursor.unexpected("end", first);
      else if (piece.part === "steps") parts.steps = this.inner(parts.group ? insideLoop(outer, parts.group) : outer);
      else this.part(piece.part, parts, outer, next && "words" in next ? next.words : []);
    }
    if (cursor.at < end) cursor.unexpected("end", first);
    return { row, parts, gives: [row.check?.(parts as Parts, outer, earlier) ?? []].flat() };
  }

  private part<Name extends SimplePart>(
    name: Name,
    parts: Partial<Parts>,
    context: StepContext,
    stops: string[],
  ): void {
    parts[name] = PARTS[name].read({ cursor: this.cursor, context, stops });
  }

  /** Whether the clause starts with the row's first word, and has its other fixed words in order. */
  private hasWordsOf(row: StepRow): boolean {
    const [verb = [], ...others] = piecesOf(row).flatMap((piece) => ("words" in piece ? [piece.words] : []));
    if (!this.cursor.sees(...verb)) return false;
    for (const at of this.clause().places.slice(1))
      if (isToken(this.cursor.tokens[at], ...(others[0] ?? []))) others.shift();
    return others.length === 0;
  }

  private inner(outer: StepContext): Step[] {
    const { cursor } = this;
    const context = { ...outer, isNested: true };
    if (!cursor.take("(")) return [this.step(context, [])];
    this.depth++;
    const steps = this.list(context);
    this.depth--;
    if (!cursor.take(")")) cursor.unexpected(")", 0);
    return steps.length > 0 ? steps : malformed({ reason: "bad-step" });
  }
}
