import { sole } from "../../text/sole.ts";
import type { Span } from "../../text/spans.ts";
import { startsWithCapital } from "../../text/words.ts";
import { isDeclaration } from "../marks/declarations.ts";
import { findMarks, squash } from "../marks/find-marks.ts";
import type { RuleChange } from "../plan.ts";
import type { Wording } from "../rule.ts";
import { formulaForShare, printShare } from "../shares.ts";
import { type Figure, forMark, forProse, repeats } from "./figures.ts";
import { ProseChange } from "./prose-change.ts";
import { MarkedText, type PlacedMark, type Repetition } from "./repetition.ts";

/** Words and a mark that an amendment sets at odds, by changing the one and leaving the other. */
export interface Drift {
  kind: "mark-left-behind" | "prose-left-behind";
  /** The mark as the amendment leaves it. */
  mark: string;
  /** The words that were changed, or else those that were left. */
  words: string;
  /** For words that were left, their sentence without its marks. */
  sentence?: string;
  /** What would bring the two together again, in the amended text, where that can be told. */
  mend: (Span & { text: string }) | null;
}

/** Each mark is compared with each figure of the prose, so a rule with more marks than any game needs is left alone. */
const MOST_MARKS = 200;
const MOST_FIGURES_IN_MARKS = 2_000;
const MOST_DRIFTS = 10;

export function driftsIn(changes: readonly RuleChange[]): (Drift & { rule: Wording })[] {
  return changes.flatMap(({ before, after }) =>
    before && after ? driftsBetween(before.text, after.text).map((drift) => ({ ...drift, rule: after })) : [],
  );
}

export function driftsBetween(oldText: string, newText: string): Drift[] {
  const marks = [oldText, newText].map((text) => findMarks(text).length);
  if (oldText === newText || marks.some((count) => count === 0 || count > MOST_MARKS)) return [];
  const before = new MarkedText(oldText);
  const after = new MarkedText(newText, before.marks);
  const isCrowded = ({ marks }: MarkedText): boolean =>
    marks.flatMap(({ figures }) => figures).length > MOST_FIGURES_IN_MARKS;
  return isCrowded(before) || isCrowded(after) ? [] : new Amendment(before, after).drifts();
}

/** Whether a sentence that a mark left behind is still in the text, with no mark that says the same again. */
export function isStillStale(text: string, sentence: string, words: string): boolean {
  const marked = new MarkedText(text);
  const repeated = marked.marks.flatMap((mark) => marked.repeatedBy(mark));
  const isRepeated = repeated.some(({ said }) => said.words === words && marked.sentenceOf(said) === sentence);
  return squash(marked.prose).includes(sentence) && !isRepeated;
}

const says = (mark: PlacedMark, said: Figure): boolean => mark.figures.some((marked) => repeats(said, marked));
const timesIn = ({ figures }: PlacedMark, { meaning }: Figure): number =>
  figures.filter((figure) => figure.meaning === meaning).length;

const loses = (old: PlacedMark, now: PlacedMark, marked: Figure): boolean =>
  timesIn(now, marked) < timesIn(old, marked);

/** "Half of the voters" is neither "more than half" of them nor half of those who vote. */
function asksTheSame(fresh: Figure, old: Figure, { name, value }: PlacedMark): boolean {
  const [wanted, was] = [fresh, old].map(({ share }) => share && printShare(name, share));
  return !wanted || !was || wanted === was || wanted === (formulaForShare(name, value ?? "") ?? value);
}

class Amendment {
  private readonly before: MarkedText;
  private readonly after: MarkedText;
  private readonly prose: ProseChange;
  /** Each mark that is still there, changed or not, with what it has become. */
  private readonly successors = new Map<PlacedMark, PlacedMark>();
  /** The words whose mark was changed with them. Another mark that has the same figure is then not left behind. */
  private readonly followed = new Set<Figure>();

  constructor(before: MarkedText, after: MarkedText) {
    [this.before, this.after, this.prose] = [before, after, new ProseChange(before, after)];
    const unmatched = new Set(after.marks);
    for (const field of ["written", "name"] as const) {
      for (const old of before.marks.filter((mark) => !this.successors.has(mark))) {
        const now = [...unmatched].find((mark) => mark[field] === old[field]);
        if (now && unmatched.delete(now)) this.successors.set(old, now);
      }
    }
    for (const old of before.marks) {
      const now = this.successors.get(old);
      if (now?.written === old.written) continue;
      for (const { said, marked } of before.repeatedBy(old))
        if (!now || loses(old, now, marked)) this.followed.add(said);
    }
  }

  drifts(): Drift[] {
    const all: Drift[] = [];
    for (const [old, now] of this.successors) {
      const repeated = this.before.repeatedBy(old);
      const found = repeated.flatMap((repetition) =>
        loses(old, now, repetition.marked)
          ? (this.staleWords(repetition, old, now) ?? [])
          : (this.staleMark(repetition, old, now, repeated) ?? []),
      );
      const isExplained = found.length > 0 || repeated.some(({ said }) => said.kind !== "name");
      const beside =
        (isExplained ? null : this.besideMark(old, now)) ?? (found.length > 0 ? null : this.otherShare(old, now));
      if (all.push(...found, ...(beside ? [beside] : [])) >= MOST_DRIFTS) break;
    }
    return all.slice(0, MOST_DRIFTS);
  }

  /** For a figure that the mark still says, finds whether the words have ceased to say it. */
  private staleMark({ said, marked }: Repetition, old: PlacedMark, now: PlacedMark, all: Repetition[]): Drift | null {
    if (this.prose.keptAs(said) || this.followed.has(said)) return null;
    const swapped = this.prose.swappedFor(said);
    const isInStep = (figure: Figure): boolean =>
      repeats(figure, marked) ? asksTheSame(figure, said, now) : says(now, figure) && !says(old, figure);
    if (said.kind === "name") {
      // A name that is only dropped leaves the mark to speak for itself.
      if (!swapped) return null;
      const isRenamed = [swapped, marked].every(({ words }) => startsWithCapital(words));
      if (!isRenamed && this.after.figures.some((figure) => repeats(figure, marked))) return null;
    } else if ((swapped ? [swapped] : this.prose.added).some(isInStep)) return null;

    const fresh = this.prose.successorOf(said);
    if (!fresh) {
      const isSaidStill = all.some((other) => other.marked === marked && this.prose.keptAs(other.said));
      const wasOnlyRepeated = now.isInline && !this.prose.added.some(({ kind }) => kind === said.kind);
      if (isSaidStill || wasOnlyRepeated) return null;
    }
    const place = sole(now.figures.filter(({ meaning }) => meaning === marked.meaning));
    // To rename a holding in its declaration would end it.
    const canMend = place && fresh && !(said.kind === "name" && isDeclaration(now));
    const value = canMend && forMark(now.name, place, said, fresh);
    const text = value && now.written.slice(0, place.start) + value + now.written.slice(place.end);
    const mend = text ? { start: now.start, end: now.end, text } : null;
    return { kind: "mark-left-behind", mark: now.written, words: said.words, mend };
  }

  /** For a figure that the mark no longer says, finds whether the words still say it, or say some third thing. */
  private staleWords({ said, marked }: Repetition, old: PlacedMark, now: PlacedMark): Drift | null {
    const stale = this.prose.keptAs(said) ?? (said.kind === "name" ? undefined : this.prose.swappedFor(said));
    if (!stale || says(now, stale)) return null;
    const isAnothers = (mark: PlacedMark): boolean => this.after.repeatedBy(mark).some(({ said }) => said === stale);
    if (this.after.marks.some(isAnothers)) return null;
    const fresh = old.figures.length === now.figures.length ? now.figures[old.figures.indexOf(marked)] : undefined;
    const isAllOfIt = stale.kind !== "share" || now.written.endsWith(`: ${fresh?.words}]]`);
    const text = fresh && isAllOfIt && forProse(stale, fresh);
    const mend = text ? { start: stale.start, end: stale.end, text } : null;
    const sentence = this.after.sentenceOf(stale);
    return { kind: "prose-left-behind", mark: now.written, words: stale.words, sentence, mend };
  }

  /** A mark such as `ayes - nays` has no figure of its own, but puts those of its sentence into a formula. */
  private besideMark(old: PlacedMark, now: PlacedMark): Drift | null {
    const isOthers = (said: Figure): boolean => this.before.marks.some((mark) => says(mark, said));
    const beside = this.before
      .figuresBeside(old)
      .filter((said) => !isOthers(said) && (!old.isInline || said.kind === "share" || said.kind === "duration"));
    const about = { mark: now.written, mend: null };
    if (old.written === now.written) {
      const changed = beside.find((said) => !this.prose.keptAs(said) && this.differs(said, now));
      return changed ? { kind: "mark-left-behind", words: changed.words, ...about } : null;
    }
    const [first] = beside.filter(({ kind }) => kind === "number" || kind === "share");
    const isLeft = !old.isInline && beside.every((said) => this.prose.keptAs(said) && !says(now, said));
    if (!first || !isLeft) return null;
    return { kind: "prose-left-behind", words: first.words, sentence: this.before.sentenceOf(first), ...about };
  }

  /** Finds a second share that the words gain beside a share's mark. The Speaker would not count by it. */
  private otherShare(old: PlacedMark, now: PlacedMark): Drift | null {
    if (old.written !== now.written || !now.figures.some(({ kind }) => kind === "share")) return null;
    const isNew = (figure: Figure): boolean =>
      figure.kind === "share" &&
      !this.after.marks.some((mark) => says(mark, figure)) &&
      this.after.areInOneParagraph(figure, now);
    const words = this.prose.added.find(isNew)?.words;
    return words ? { kind: "mark-left-behind", mark: now.written, words, mend: null } : null;
  }

  private differs(said: Figure, now: PlacedMark): boolean {
    const fresh = this.prose.successorOf(said);
    return fresh !== undefined && fresh.meaning !== said.meaning && !says(now, fresh);
  }
}
