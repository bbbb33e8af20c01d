import { oneOf } from "../../../text/patterns.ts";
import type { RulePart, Text } from "../instruction.ts";
import { VERBS } from "../words.ts";
import { isVerb, placesIn, shapeOf, type Token } from "./keywords.ts";
import { isWithin, nests } from "./parts.ts";
import type { Place, Scope } from "./references.ts";

/** One verb and its operands, once the phrases that say where have been taken out. */
export interface Clause {
  shape: string;
  texts: Text[];
  /** The new number, in a renumbering. */
  number: string | null;
  place: Place | null;
  /** Where it applies, narrowed to the place if there is one. */
  scope: Scope;
  /** The parts named before the verb, which hold for the rest of the sentence. */
  lasting: RulePart[];
}

const A_VERB = oneOf(...Object.keys(VERBS));
const COMPLETE = new RegExp(`(?:${A_VERB}(?<!amend) .*text(?: (?:in|after|before|end) place| end)?|remove place)$`);

/** Splits at "and", but keeps "strike this and insert that" together as a replacement. */
export function clausesOf(tokens: Token[]): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of tokens) {
    // A comma, which leaves no token, parts two clauses as well as "and" does.
    if (isVerb(token.kind) && COMPLETE.test(shapeOf(pieces.at(-1) ?? []))) pieces.push([]);
    if (token.kind !== "and") pieces.at(-1)?.push(token);
    else if (!shapeOf(pieces.at(-1) ?? []).endsWith("between text")) pieces.push([]);
  }
  const clauses: Token[][] = [];
  let sharedFrom = 0;
  for (const piece of pieces.filter(({ length }) => length > 0)) {
    const previous = clauses.at(-1) ?? [];
    const verb = previous.findLast(({ kind }) => isVerb(kind));
    const removes = verb?.kind === "remove" || verb?.kind === "repeal";
    const text = piece.find(({ kind }) => kind === "text");
    if (removes && text && fillsGap(piece)) {
      previous.splice(previous.indexOf(verb), 1, { kind: "replace" });
      previous.push({ kind: "with" }, text);
    } else if (
      (verb?.kind === "replace" || verb?.kind === "remove") &&
      /^text(?: (?:with|to) text)?(?: in place)?$/.test(shapeOf(piece))
    ) {
      // A verb that is shared shares a place at the end too: 'Remove "this" and "that" from Rule 5'.
      const where = piece.at(-1)?.kind === "place" ? piece.slice(-2) : [];
      for (const clause of clauses.slice(sharedFrom)) if (!shapeOf(clause).includes("place")) clause.push(...where);
      clauses.push([{ kind: verb.kind }, ...piece]);
    } else if (verb?.kind === "replace" && /^place (?:with|to)(?: read)? text$/.test(shapeOf(piece))) {
      clauses.push([{ kind: verb.kind }, ...piece]);
    } else {
      sharedFrom = clauses.length;
      clauses.push(piece);
    }
  }
  return clauses;
}

const FILLS_GAP =
  /^(?:(?:insert|substitute)(?: instead)? text(?: instead)?|add text instead|replace(?: place)? with text)$/;

function fillsGap(piece: Token[]): boolean {
  const namesNothing = ({ rules, parts, aspect }: Place): boolean => rules.length + parts.length === 0 && !aspect;
  return FILLS_GAP.test(shapeOf(piece)) && placesIn(piece).every(namesNothing);
}

/** A move names two places, so the words that say where to are set apart from the rest of its clause. */
export function splitMove(tokens: Token[]): [clause: Token[], destination: Token[] | null] {
  const verb = tokens.findIndex(({ kind }) => kind === "move");
  return verb < 0 ? [tokens, null] : [tokens.slice(0, verb + 2), tokens.slice(verb + 2)];
}

export function readClause(tokens: Token[], inherited: Scope): Clause | null {
  const { operands, settings } = takeSettings(tokens);
  const places = placesIn(operands);
  const all = [...settings.map(({ place }) => place), ...places];
  const naming = all.filter(({ rules }) => rules.length > 0);
  if (naming.length > 1 || places.length > 1) return null;
  const narrowAll = (list: Place[]): Scope | null =>
    list.reduce<Scope | null>(
      (outer, place) => outer && narrow(outer, { ...place, rules: [] }),
      naming[0] ? { rules: naming[0].rules, parts: [] } : inherited,
    );
  const scope = narrowAll(all);
  const lasting = narrowAll(settings.filter(({ leads }) => leads).map(({ place }) => place));

  const meansEverywhere = ({ kind }: Token): boolean => kind === "everywhere" || kind === "throughout";
  const everywhere = tokens.some(meansEverywhere);
  const kept = operands.filter((token) => !meansEverywhere(token));
  const texts = kept.flatMap((token) => (token.kind === "text" ? [token.text] : []));
  const verb = kept.find(({ kind }) => isVerb(kind));
  const shape = shapeOf(verb && kept[0]?.kind !== "for" ? [verb, ...kept.filter((token) => token !== verb)] : kept);
  const renamed = /^(?:amend|reword|replace) place/.test(shape) ? places[0] : null;
  if (!scope || !lasting || all.some((place) => place.aspect === "title" && place !== renamed)) return null;
  return {
    shape,
    texts: everywhere ? texts.map((text) => ({ ...text, which: text.which ?? "every" })) : texts,
    number: kept.find((token) => token.kind === "number")?.number ?? null,
    place: places[0] ?? null,
    scope,
    lasting: lasting.parts,
  };
}

const AMEND_BY = new RegExp(
  `^(?:(?:amend place|place amend)(?: follows)?(?= (?:${A_VERB}|place|text read|in place|after|before|end))|replace place(?= ${A_VERB})|place have)`,
);

/** Takes out each phrase that says where: "in Rule 5", "amend Rule 5 by", and the "to Rule 5" of an addition. */
function takeSettings(tokens: Token[]): { operands: Token[]; settings: { place: Place; leads: boolean }[] } {
  const operands = [...tokens];
  const settings: { place: Place; leads: boolean }[] = [];
  const opening = AMEND_BY.exec(shapeOf(tokens))?.[0].split(" ") ?? [];
  const amended = tokens[opening.indexOf("place")];
  if (amended) operands.splice(0, opening.length, { kind: "in" }, amended);
  const adds = operands.some(({ kind }) => ["add", "insert", "append", "prepend"].includes(kind));
  for (let index = 0; index < operands.length; index++) {
    const [word, next] = [operands[index]?.kind, operands[index + 1]];
    if (next?.kind !== "place" || !(word === "in" || word === "throughout" || (word === "to" && (adds || index === 0))))
      continue;
    settings.push({ place: next.place, leads: index === 0 });
    operands.splice(index--, 2);
  }
  return { operands, settings };
}

/** The place, as seen from within the scope. Null if its parts cannot lie within one another. */
export function narrow(scope: Scope, { rules, parts }: Place): Scope | null {
  if (rules.length === 0 && parts.length === 0) return scope;
  const [first] = parts;
  const outer = rules.length > 0 ? [] : scope.parts.filter((part) => first && isWithin(first, part));
  const all = [...outer, ...parts];
  return nests(all) ? { rules: rules.length > 0 ? rules : scope.rules, parts: all } : null;
}
