import { matchesAny } from "../../text/patterns.ts";
import { endsSentence } from "../../text/sentences.ts";
import { type Span, shifted, slice, spanOfMatch, startsWithin } from "../../text/spans.ts";
import { MASKED_MARK, maskMarks, paragraphs, sentences } from "../amendment/passages.ts";
import { findMarks, type Mark, squash } from "../marks/find-marks.ts";
import { formulaForShare, partIn, takesShare } from "../shares.ts";
import { isTermName } from "../term-table.ts";
import { type Figure, figuresIn, repeats } from "./figures.ts";

// Which of a rule's words each of its marks repeats.

export interface PlacedMark extends Mark {
  /** The mark on one line, with its brackets. */
  written: string;
  /** Their places are in `written`. */
  figures: Figure[];
  /** Whether it stands by itself, or after a colon, and is no part of a sentence. */
  isSetOff: boolean;
  /** Whether its value reads as part of a sentence, so that no words need say it too. */
  isInline: boolean;
  /** The sentence that it stands in, or that it alone follows. */
  sentence: Span | null;
}

export interface Repetition {
  said: Figure;
  marked: Figure;
}

const ENDS_IN_MARK = new RegExp(`${MASKED_MARK}$`);
const STARTS_WITH_MARK = new RegExp(String.raw`^\s*${MASKED_MARK}`);
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
/** These are in too many marks to show what one is about. */
const COMMON = /^(?:each|play|acti|take|from|then|else|when|only|with|game|that|move|amou)$/;
const stemOf = (word: string): string => word.toLowerCase().replace(/s$/, "").slice(0, 4);
const stemsIn = (text: string): string[] => (text.match(WORD) ?? []).map(stemOf);

/** Of the words that could be saying one figure of a mark, the nearest so many are weighed. */
const MOST_WEIGHED = 20;

/** Of some spans in order, the one in which `inner` starts, or else `inner` itself. */
function around(spans: readonly Span[], inner: Span): Span {
  let [low, high] = [0, spans.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((spans[middle]?.start ?? 0) <= inner.start) low = middle;
    else high = middle - 1;
  }
  const found = spans[low];
  return found && startsWithin(found, inner) ? found : inner;
}

/** A rule's text, as its marks and the prose around them. */
export class MarkedText {
  readonly marks: PlacedMark[];
  /** The text with each mark blanked out. */
  readonly prose: string;
  readonly figures: Figure[];
  private readonly sentences: Span[];
  private readonly paragraphs: Span[];
  private readonly repetitions = new Map<PlacedMark, Repetition[]>();

  /** `others` are marks of another version of the text, whose names count as figures here too. */
  constructor(text: string, others: readonly PlacedMark[] = []) {
    const found = findMarks(text).filter(({ value }) => value !== null);
    const masked = maskMarks(text, found);
    this.prose = maskMarks(text, found, " ");
    this.paragraphs = paragraphs(text);
    // A mark after a full stop would otherwise be the first word of the next sentence.
    this.sentences = this.paragraphs.flatMap(({ start, end }) =>
      sentences(this.prose.slice(start, end)).map((span) => shifted(span, start)),
    );
    this.marks = found.map((mark) => this.place(mark, masked));
    const names = [...this.marks, ...others].flatMap(({ figures }) => figures.filter(({ kind }) => kind === "name"));
    const stems = new Set(names.map(({ meaning }) => meaning));
    this.figures = withNames(this.prose, (word) => stems.has(stemOf(word)));
  }

  private place(mark: Mark, masked: string): PlacedMark {
    const paragraph = around(this.paragraphs, mark);
    const before = masked.slice(paragraph.start, mark.start).trimEnd();
    const after = masked.slice(mark.end, paragraph.end);
    const isInRow = ENDS_IN_MARK.test(before) || STARTS_WITH_MARK.test(after);
    const followsBreak = endsSentence(before) || matchesAny(before, ENDS_IN_MARK, /^$|[:(]["”)]?$/);
    const isSetOff = followsBreak && !/^\s+\p{Ll}/u.test(after);
    const sentence = this.sentences.findLast((each) => each.start < mark.start && startsWithin(paragraph, each));
    const written = `[[${mark.label}: ${mark.value}]]`;
    return {
      ...mark,
      written,
      figures: figuresOfMark(mark, written),
      isSetOff,
      isInline: !isSetOff && (isTermName(mark.name) || mark.name === "score is called"),
      sentence: isSetOff && isInRow && !before.endsWith(":") ? null : (sentence ?? null),
    };
  }

  /** For each figure of the mark, the words that are most likely to be saying it. */
  repeatedBy(mark: PlacedMark): Repetition[] {
    const found = this.repetitions.get(mark) ?? mark.figures.flatMap((marked) => this.saying(marked, mark));
    this.repetitions.set(mark, found);
    return found;
  }

  private saying(marked: Figure, mark: PlacedMark): Repetition[] {
    const about = new Set(stemsIn(mark.written).filter((stem) => stem.length > 2 && !COMMON.test(stem)));
    for (const stem of stemsIn(marked.words)) about.delete(stem);
    const distance = ({ start }: Figure): number => Math.abs(start - mark.start);
    const weighed = this.figures
      .filter((said) => repeats(said, marked))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_WEIGHED)
      .map((said) => ({ said, weight: this.closeness(said, mark, about) }));
    const least = Math.max(mark.isInline ? 4 : 0, ...weighed.map(({ weight }) => weight - 1));
    return weighed.filter(({ weight }) => weight >= least).map(({ said }) => ({ said, marked }));
  }

  /** How surely a figure is about the same thing as a mark, by its place and by the stems of words that they share. */
  private closeness(said: Figure, mark: PlacedMark, about: Set<string>): number {
    const sentence = around(this.sentences, said);
    const nearby = this.prose.slice(Math.max(sentence.start, said.start - 200), Math.min(sentence.end, said.end + 200));
    const shared = new Set(stemsIn(nearby).filter((stem) => about.has(stem))).size;
    const next = stemsIn(this.prose.slice(said.end, Math.min(sentence.end, said.end + 40))).slice(0, 2);
    const place = sentence !== mark.sentence ? 0 : startsWithin(sentence, mark) ? 10 : 2;
    const weight = place + 2 * shared + (next.some((stem) => about.has(stem)) ? 2 : 0);
    const isElsewhere = mark.sentence && !this.areInOneParagraph(said, mark);
    return weight === 0 && isElsewhere ? -1 : weight;
  }

  areInOneParagraph(one: Span, other: Span): boolean {
    return startsWithin(around(this.paragraphs, one), other);
  }

  /** On one line, and without the stops that led to a mark at its end. */
  sentenceOf(figure: Figure): string {
    const sentence = around(this.sentences, figure);
    return squash(slice(this.prose, sentence)).replace(/[:,]? \.$|[:,]$/, "");
  }

  figuresBeside({ sentence }: PlacedMark): Figure[] {
    return this.figures.filter((figure) => sentence && startsWithin(sentence, figure) && figure.kind !== "name");
  }
}

function figuresOfMark({ name, value }: Mark, written: string): Figure[] {
  const start = written.indexOf(":") + 2;
  const formula = formulaForShare(name, value ?? "") ?? value ?? "";
  const meaning = takesShare(name) && partIn(formula)?.toFraction();
  if (meaning) return [{ kind: "share", meaning, words: value ?? "", start, end: written.length - 2 }];
  const verb = name === "action" ? value?.match(WORD)?.[0] : undefined;
  const isName = (word: string): boolean =>
    word === verb || (/^\p{Lu}\p{Ll}{2}/u.test(word) && !written.includes(`let ${word} `));
  // A figure in the mark's own name counts only where that starts with "each", as in "each week" and "each player secretly has".
  return withNames(written, isName).filter((figure) => figure.start >= start || /^each /.test(name));
}

function withNames(text: string, isName: (word: string) => boolean): Figure[] {
  const figures = figuresIn(text);
  const names = [...text.matchAll(WORD)]
    .filter(([word]) => isName(word))
    .map((match): Figure => ({ kind: "name", meaning: stemOf(match[0]), words: match[0], ...spanOfMatch(match) }))
    .filter((name) => around(figures, name) === name);
  return [...figures, ...names].sort((a, b) => a.start - b.start);
}
