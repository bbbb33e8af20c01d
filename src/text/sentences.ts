/** The marks that can end a sentence, to stand within the square brackets of a pattern. */
export const STOPS = ".!?";
/** The source of a pattern for a sentence's end: a stop, and any quotation marks, brackets or emphasis that close after it. */
export const STOP = String.raw`[${STOPS}]["”'’)\]*_]{0,3}`;

/** The source of a pattern for the words whose full stop never ends a sentence. */
export const ABBREVIATION = String.raw`\b(?:e\.g|i\.e|cf|viz|vs|Mrs?|Ms|Dr|P\.S)`;

const ANY_STOP = new RegExp(STOP);
const FINAL_STOP = new RegExp(`${STOP}$`);
const BETWEEN_SENTENCES = new RegExp(String.raw`(?<=${STOP})(?<!${ABBREVIATION}\.|\.\.)\s+`, "i");

export function hasStop(text: string): boolean {
  return ANY_STOP.test(text);
}

export function endsSentence(text: string): boolean {
  return FINAL_STOP.test(text.slice(-4));
}

/** Whether it ends in a colon, or in the ":-" that some people write for one. */
export function introduces(text: string): boolean {
  return text.endsWith(":") || text.endsWith(":-");
}

export function splitSentences(text: string): string[] {
  return text.split(BETWEEN_SENTENCES);
}
