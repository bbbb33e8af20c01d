import { diffArrays } from "diff";
import { sole } from "../../text/sole.ts";
import type { Figure } from "./figures.ts";
import type { MarkedText } from "./repetition.ts";

/** Past this many words of difference, the whole text counts as rewritten. */
const MOST_EDITS = 600;

interface Token {
  key: string;
  /** An ordinary word is given the kind `name`, since it may have replaced a name. */
  figure: Figure;
  isFigure: boolean;
}

interface Hunk {
  removed: Token[];
  added: Token[];
}

/** What became of each figure of a rule's prose when the rule was amended. */
export class ProseChange {
  /** For each figure that is gone, the stretch of change that it was in. */
  private readonly hunks = new Map<Figure, Hunk>();
  private readonly kept = new Map<Figure, Figure>();
  /** The figures that the new text has and the old had not. */
  readonly added: Figure[];

  constructor(before: MarkedText, after: MarkedText) {
    const [old, fresh] = [tokensOf(before), tokensOf(after)];
    const keys = (tokens: Token[]): string[] => tokens.map(({ key }) => key);
    const parts = diffArrays(keys(old), keys(fresh), { maxEditLength: MOST_EDITS }) ?? [];
    const hunks: Hunk[] = [];
    let hunk: Hunk = { removed: [], added: [] };
    for (const { removed, added, count } of parts) {
      const [gone, come] = [old.splice(0, added ? 0 : count), fresh.splice(0, removed ? 0 : count)];
      if (removed || added) {
        hunk = { removed: hunk.removed.concat(gone), added: hunk.added.concat(come) };
        continue;
      }
      for (const [at, { figure }] of gone.entries()) this.kept.set(figure, come[at]?.figure ?? figure);
      hunks.push(hunk);
      hunk = { removed: [], added: [] };
    }
    hunks.push({ removed: hunk.removed.concat(old), added: hunk.added.concat(fresh) });
    for (const each of hunks) for (const figure of figuresAmong(each.removed)) this.hunks.set(figure, each);
    this.added = hunks.flatMap(({ added }) => figuresAmong(added));
  }

  /** The same figure in the new text, if it was left alone. */
  keptAs(old: Figure): Figure | undefined {
    return this.kept.get(old);
  }

  /** What stands exactly in its place, where nothing next to it was changed. */
  swappedFor(old: Figure): Figure | undefined {
    const { removed = [], added = [] } = this.hunks.get(old) ?? {};
    const fresh = sole(removed) && sole(added);
    return fresh?.isFigure || old.kind === "name" ? fresh?.figure : undefined;
  }

  /** The figure that most likely takes its place: the only one of its sort that is new there, or else anywhere. */
  successorOf(old: Figure): Figure | undefined {
    const swapped = this.swappedFor(old);
    if (swapped || old.kind === "name") return swapped;
    const isAmount = ({ kind }: Figure): boolean => kind === "number" || kind === "share";
    const near = figuresAmong(this.hunks.get(old)?.added ?? []);
    const pools = [near, this.added].flatMap((figures) => [
      figures.filter(({ kind }) => kind === old.kind),
      figures.filter((figure) => isAmount(figure) && isAmount(old)),
    ]);
    return sole(pools.find((pool) => pool.length > 0) ?? []);
  }
}

function figuresAmong(tokens: readonly Token[]): Figure[] {
  return tokens.filter(({ isFigure }) => isFigure).map(({ figure }) => figure);
}

function tokensOf({ prose, figures }: MarkedText): Token[] {
  const wordsBetween = (start: number, end?: number): Token[] =>
    [...prose.slice(start, end).matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map(({ 0: words, index }) => {
      const span = { start: start + index, end: start + index + words.length };
      return { key: words.toLowerCase(), figure: { kind: "name", meaning: "", words, ...span }, isFigure: false };
    });
  return [
    ...figures.flatMap((figure, at) => [
      ...wordsBetween(figures[at - 1]?.end ?? 0, figure.start),
      { key: `${figure.meaning} ${figure.share?.isExceeded} ${figure.share?.isOfVoters}`, figure, isFigure: true },
    ]),
    ...wordsBetween(figures.at(-1)?.end ?? 0),
  ];
}
