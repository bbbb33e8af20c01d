import { ABBREVIATION, STOP } from "../../../text/sentences.ts";
import type { MailToRead } from "../mail-to-read.ts";
import { LONGEST_LINE } from "../tidy.ts";
import { isSureVote, isVoting } from "../votes/vote-line.ts";
import { isAction, type Part, type Sentence, voteIn } from "./piece.ts";

const AFTER_SENTENCE = String.raw`(?<=${STOP})(?<!${ABBREVIATION}\.) +|(?<=\])[ ,]*(?=\[)`;
const BEFORE_FIRST_PERSON = String.raw`(?<=[,;:]| -|\b(?:and|then|so|but|therefore|that)) (?=I\b)|(?<=\band) (?=vote )`;
const BEFORE_BALLOT = String.raw`(?<=[\p{L})][,;:]| -|\b(?:[Ww]eek|[Tt]urn) \d{1,3}:) (?=[\d#]|\p{Lu}{3}|Q\d)`;
/** The places within a line at which a move may start. */
const CUT = new RegExp(`(?<sentence>${AFTER_SENTENCE})|${BEFORE_FIRST_PERSON}|${BEFORE_BALLOT}`, "gu");
const LAST_LINK = /[,;]? (?:and|then|and then)$|;$|(?<=\bQ\d.*),$/;
const MOST_CUTS = 16;

/** Divides a line into its moves and the words between them: "That sounds pleasant. I vote FOR 101." */
export function splitLine(mail: MailToRead, { text, at }: Sentence): Part[] {
  const parts: Part[] = [];
  // `whole` is all of the line that has not yet been cut off.
  let [start, whole] = [0, partOf(mail, text, at)];
  for (const { index, 0: gap, groups } of [...text.slice(0, LONGEST_LINE).matchAll(CUT)].slice(0, MOST_CUTS)) {
    if (isAllMove(whole)) break;
    const rest = partOf(mail, text.slice(index + gap.length), at);
    if (voteIn(whole)?.kind === "prose" && voteIn(rest)?.kind === "prose") continue;
    const head = partOf(mail, text.slice(start, index).replace(LAST_LINK, ""), at);
    const endsCommand = groups?.sentence !== undefined && head.kind === "command" && head.command.args !== null;
    if (!endsCommand && !(startsMove(rest, head) && clausesIn(head) >= clausesIn(whole))) continue;
    // In "On the motion to adopt 101, I vote FOR", the first half says which proposal.
    if (groups?.sentence === undefined && voteIn(rest)?.kind === "bare" && voteIn(whole)?.kind === "votes") continue;
    parts.push(head);
    [start, whole] = [index + gap.length, rest];
  }
  // After other talk on the line, a command such as "Work." or "Leave." may be more talk, and so is only asked about.
  const isAmidTalk = [...parts, whole].findIndex(({ kind }) => kind === "command") > 0;
  return [...parts, whole].map((part) => (isAmidTalk && !/^(?:I\b|\[)/.test(part.text) ? inTalk(part) : part));
}

function partOf(mail: MailToRead, text: string, at: number[]): Part {
  const command = mail.reader.command(text);
  if (command && !command.takesText) return { at, text, kind: "command", command, block: null };
  return { at, text, kind: "words", vote: mail.reader.vote(text) };
}

function isAllMove(part: Part): boolean {
  if (part.kind === "command") {
    const { args, verb, meant } = part.command;
    return args !== null && !verb.ballotOn && !meant?.remark && !meant?.isLikely;
  }
  const vote = voteIn(part);
  return vote?.kind === "votes" && !vote.likely && !/\p{L}/u.test(vote.remark);
}

/** Whether a new move starts here. After a sure vote, words that are only likely to be a second vote are a remark. */
function startsMove(part: Part, before: Part): boolean {
  if (part.kind === "command") return part.command.args !== null && (isAction(part.command) || /\d/.test(part.text));
  const vote = voteIn(part);
  if (!isVoting(vote)) return false;
  const isDeclared = /^I\b/.test(part.text);
  if (isSureVote(voteIn(before)))
    return vote.kind === "votes" && !vote.likely && (isDeclared || !/^ ?\w/.test(vote.remark));
  return isDeclared || (!vote.likely && (vote.kind === "votes" || /^\p{Lu}{3}/u.test(part.text)));
}

/** How much of a list of sure votes a part has. A cut that leaves less of it would fall within that list. */
function clausesIn(part: Part): number {
  const vote = voteIn(part);
  if (vote?.kind !== "votes" || vote.likely) return 0;
  return vote.clauses.reduce((sum, { spans, except }) => sum + 1 + spans.length + except.length, 0);
}

function inTalk(part: Part): Part {
  if (part.kind !== "command" || part.command.verb.ballotOn) return part;
  const meant = { lines: [part.text], remark: "", ...part.command.meant, isLikely: true };
  return { ...part, command: { ...part.command, meant } };
}
