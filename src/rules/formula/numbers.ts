import type { Fraction } from "fraction.js";
import { LIMITS } from "../limits.ts";

/** Why a formula could not be worked out. Each reason has its wording in `templates/phrases/act.yaml`. */
export type FormulaFailure =
  /** `who` is the part of the formula that named nobody, such as "Warden". */
  | { reason: "nobody"; who: string }
  | { reason: "no-such-thing"; name: string; kinds: string[]; nearest: string[] }
  | { reason: "formula"; why: string };

/** The formula cannot be worked out with these figures, though it could be with others. */
export class ArithmeticError extends Error {
  readonly failure: FormulaFailure;

  constructor(why: string, failure: FormulaFailure = { reason: "formula", why }) {
    super(why);
    this.failure = failure;
  }
}

const TOO_LARGE = 10n ** BigInt(LIMITS.digits);
const LARGE = 2n ** 64n;
/** Reducing a fraction of many digits takes about as long as this many small sums. */
const COST_OF_LARGE = 100;

export function isWithinBounds({ n, d }: Fraction): boolean {
  return n < TOO_LARGE && d < TOO_LARGE;
}

/**
 * How much work some formulas may take between them, in small sums. It is counted and not timed, so that a game comes
 * out the same on any machine.
 */
export class Effort {
  private left: number;
  private readonly shared: Effort | undefined;

  /** Whatever this one spends, `shared` spends too. */
  constructor(allowed: number, shared?: Effort) {
    this.left = allowed;
    this.shared = shared;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  spend(amount: number): void {
    this.left -= amount;
    if (this.left < 0) throw new ArithmeticError("it takes too much working out");
    this.shared?.spend(amount);
  }

  /** Every number that a sum makes passes through here, so that none grows without bound. */
  bounded(value: Fraction): Fraction {
    if (value.n < LARGE && value.d < LARGE) return value;
    if (!isWithinBounds(value)) throw new ArithmeticError(`it needs a number of more than ${LIMITS.digits} digits`);
    this.spend(COST_OF_LARGE);
    return value;
  }
}

/** Halves round up. */
export function roundedWithin(value: Fraction, limit: number): number {
  if (value.abs().gt(limit)) throw new ArithmeticError(`it gives a number beyond ${limit.toLocaleString("en")}`);
  // Adding 0 turns -0 into 0.
  return value.round().valueOf() + 0;
}
