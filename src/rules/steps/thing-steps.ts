import { expectKind } from "../formula/check.ts";
import { noSuchThing, wordsOf } from "../formula/evaluate.ts";
import { ArithmeticError } from "../formula/numbers.ts";
import { printFormula } from "../formula/print.ts";
import { thingKindOf } from "../formula/tree.ts";
import { LIMITS } from "../limits.ts";
import { plainWords } from "../marks/held.ts";
import type { ThingKind } from "../marks/holding.ts";
import { malformed } from "../marks/mark-problem.ts";
import { heldWords } from "../marks/values.ts";
import { memberName } from "./parts.ts";
import { Failed } from "./run.ts";
import { type Run, type StepRow, type StepScope, step } from "./step.ts";

/** Each of a thing's holdings is a line of the ledger as it begins and as it ends. */
const EFFORT_A_HOLDING = 50;

/** The steps that begin and end things. */
export const THING_STEPS: StepRow[] = [
  step({
    form: "make a|an <kind> called <value>",
    example: 'make a Tile called "North"',
    check({ kind, value }, context) {
      expectKind(value, "words", context);
      return memberName({ kind });
    },
    run({ kind, value }, scope, run) {
      const name = plainWords(wordsOf(value, scope)).slice(0, LIMITS.words);
      if (!name) throw new ArithmeticError(`it gives the new ${kind.name} no name`);
      make(kind, name, scope, run);
    },
    words: ({ kind, value }) => `make a new ${kind} called ${value}`,
  }),
  step({
    form: "make a|an <kind>",
    example: "make a Crop",
    check: memberName,
    run: ({ kind }, scope, run) => make(kind, null, scope, run),
    words: ({ kind }) => `make a new ${kind}`,
  }),
  step({
    form: "remove <value>",
    example: "remove Crop",
    check({ value }, context) {
      expectKind(value, "words", context);
      if (context.declared.thingKinds.length === 0) malformed({ reason: "not-a-thing", part: printFormula(value) });
    },
    run({ value }, scope, { holdings }) {
      const [wanted, known] = [wordsOf(value, scope), thingKindOf(value)];
      const kinds = holdings.declared.thingKinds.filter(({ key }) => key === (known ?? key));
      const found = kinds.filter(({ key }) => holdings.thingNamed(key, wanted) !== null);
      const [kind, other] = found;
      if (!kind) return noSuchThing(wanted, kinds, scope);
      if (other) throw new ArithmeticError(`"${wanted}" is the name of things of more than one kind`);
      scope.effort.spend(EFFORT_A_HOLDING * kind.holdings.size);
      const name = holdings.thingNamed(kind.key, wanted) ?? wanted;
      if (!holdings.remove(kind, name)) throw new Failed({ reason: "listed-thing", name, kind: kind.name });
    },
    words: ({ value }) => `remove ${value}`,
  }),
];

function make(kind: ThingKind, wanted: string | null, scope: StepScope, { holdings }: Run): undefined {
  scope.effort.spend(EFFORT_A_HOLDING * (kind.holdings.size + 1));
  const name = holdings.make(kind, wanted);
  if (name === null) throw new Failed({ reason: "name-taken", name: wanted ?? "", kind: kind.name });
  scope.locals.set(kind.key, heldWords(name));
}
