import { dependsOnSomething } from "./conditions.ts";
import { wordsIn } from "./tokens.ts";

const REMARK_STARTS = /(?:[,.;!]| -+| [–—])? \(?(?=because |for |thanks\b|thank you\b|with thanks\b|cheers\b)/gi;
/** One clause of plain words. A number or a second clause may change what was asked for. */
const PLAIN_REMARK = /^(?:(?!\b(?:but|and|or|not|unless|if)\b)[\p{L}\p{M} '’-])+[.!]?\)?[.!]?$/iu;
const MOST_CUTS = 4;

/** Each way to read the line as something and then a reason or a thank-you on which nothing depends, less the latter. */
export function withoutTrailingRemark(line: string): string[] {
  return [...line.matchAll(REMARK_STARTS)].slice(0, MOST_CUTS).flatMap(({ 0: between, index }) => {
    const remark = line.slice(index + between.length);
    return PLAIN_REMARK.test(remark) && !dependsOnSomething(wordsIn(remark).join(" ")) ? [line.slice(0, index)] : [];
  });
}
