import { type Phrase, phraseForm, printPhrase, type Slot, slotsOf, splitPhrase } from "../rules/marks/phrase.ts";
import { phrasesOverlap, startsOf, type TakenBy } from "../rules/marks/phrase-overlap.ts";
import { readCommand } from "./command.ts";
import { readProposalHeading } from "./reading/texts/proposal-heading.ts";
import { END_OF_TEXT } from "./reading/texts/text-block.ts";
import { readVoteLine } from "./reading/votes/read-vote.ts";
import { TokenCursor, voteTokens } from "./reading/votes/tokens.ts";
import { OPENERS, type Vocabulary } from "./reading/votes/vote-words.ts";
import { VERBS } from "./registry.ts";

const [NAME, NUMBER, ADDRESS] = ["zed", "101", "zed@example.org"];
const VOCABULARY: Vocabulary = { titles: new Map(), endorsable: () => [{ name: NAME, words: [NAME] }] };
/** What free words may be, as the rest of a vote or a command. */
const FREE_WORDS = [NAME, NUMBER, ADDRESS, "the game", "for", `${NAME} on ${NUMBER}`];
/** A slot may have hundreds of choices. The usages are compared with all of them. */
const MOST_SAMPLES = 20;

const USAGES = VERBS.filter((verb) => !verb.yieldsToActions).flatMap((verb) =>
  usagePhrases(verb.usage).map((form) => ({
    verb,
    form,
    starts: startsOf(form),
    example: printPhrase(form, firstSample),
  })),
);

/**
 * A game's own actions are read first, so without this check a rule could take `confirm` or `pause` away. The phrase is
 * compared with each verb's usage, and then some lines of it are given to the readers, which know the other wordings.
 */
export const takenBy: TakenBy = (phrase) => {
  const starts = startsOf(phrase);
  const usage = USAGES.find((each) => phrasesOverlap(starts, each.starts));
  if (usage) return { command: phraseForm(usage.form) };
  const lines = sampleLines(phrase);
  const command = [...lines, ...linesAroundUsages(phrase)].find(isCommand);
  if (command) return { command };
  return lines.some(isVote) ? { command: null } : null;
};

/** A usage without its optional parts, and with them. Of several alternatives, each has only the first. */
function usagePhrases(usage: string): Phrase[] {
  const slotFor = (placeholder: string): string => {
    if (/^(?:N|NUMBER|POINTS|AMOUNT)$/.test(placeholder)) return "(amount)";
    return /^(?:WORDS|DURATION)$/.test(placeholder) ? "(words)" : "(player)";
  };
  return [usage.replace(/ \[.*?\]/g, ""), usage.replace(/[[\]]/g, "")].map((form) =>
    splitPhrase(form.replace(/\|.*/, "").replace(/\b(?:[A-Z]+|\d\w+)\b/g, slotFor)),
  );
}

/** Each sample of each slot is tried once, with the first sample in every other slot. */
function sampleLines(phrase: Phrase): string[] {
  const varied = slotsOf(phrase).flatMap((slot) => samplesFor(slot).map((sample) => ({ slot, sample })));
  return [null, ...varied.slice(0, MOST_SAMPLES)].map((one) =>
    printPhrase(phrase, (slot) => (slot === one?.slot ? one.sample : firstSample(slot))),
  );
}

/** Free words may be a whole command, which the phrase's own words then only introduce, as "go" does "idle". */
function linesAroundUsages(phrase: Phrase): string[] {
  return USAGES.flatMap(({ verb, example }) => {
    const line = printPhrase(phrase, (slot) => (slot.is === "words" ? example : firstSample(slot)));
    return verb.pattern.test(line) ? [line] : [];
  });
}

function firstSample(slot: Slot): string {
  return samplesFor(slot)[0] ?? "";
}

function samplesFor(slot: Slot): readonly string[] {
  if (slot.is === "choice") return slot.choices;
  if (slot.is === "words") return FREE_WORDS;
  return slot.is === "amount" || slot.is === "proposal" ? [NUMBER] : [NAME];
}

function isCommand(line: string): boolean {
  if (readProposalHeading(line) || END_OF_TEXT.test(line.toUpperCase())) return true;
  const command = readCommand(line);
  if (!command?.args || command.verb.yieldsToActions) return false;
  // "Approve the budget" and "approve 3" fit `approve NAME`, but name nobody. Only a query has a number as text: a rule's.
  const plausible = ["", NAME, ADDRESS, ...(command.verb.query ? [NUMBER] : [])];
  return Object.values(command.args).every((value) => typeof value !== "string" || plausible.includes(value));
}

function isVote(line: string): boolean {
  // A vote may open with a word such as "mine" or "update", but never needs to.
  if (new TokenCursor(voteTokens(line)).take(OPENERS)) return false;
  // In capitals, a vote is never taken for talk.
  const vote = readVoteLine(line.toUpperCase(), VOCABULARY);
  const isPlain = vote.kind === "votes" || (vote.kind === "bare" && typeof vote.choice === "string");
  return isPlain && !vote.remark && !vote.likely;
}
