import type { Fraction } from "fraction.js";
import { isTrue, numberOf, working, workOut } from "./formula/evaluate.ts";
import { parseFormula } from "./formula/parse.ts";
import type { Scope, Value } from "./formula/scope.ts";

/** Throws an `ArithmeticError`, or any other error where the formula makes no sense. */
export function evaluate(formula: string, scope: Scope): Value {
  return workOut(parseFormula(formula, scope.holdings), working(scope));
}

export function evaluateNumber(formula: string, scope: Scope): Fraction {
  return numberOf(parseFormula(formula, scope.holdings), working(scope));
}

export function evaluateCondition(formula: string, scope: Scope): boolean {
  return isTrue(parseFormula(formula, scope.holdings), working(scope));
}
