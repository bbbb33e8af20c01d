import type { Actor } from "../game/people.ts";
import type { Game } from "../game/state.ts";
import type { Question } from "../game/timing/state.ts";
import type { ActionMatch } from "../rules/marks/match.ts";
import { CONDITION_OR_TIME_WORD } from "../text/conditions.ts";
import { anywhere, atStart } from "../text/patterns.ts";
import { ActionReader, asAction, asMissedAction } from "./action.ts";
import { bareAnswer, severalAnswers } from "./answers-in-other-words.ts";
import { readCommand } from "./command.ts";
import { AUXILIARY } from "./reading/surroundings/word-classes.ts";
import type { Recognised } from "./recognised.ts";

/** Where a remark may start after a whole command: at a mark, or at a word that gives a reason, thanks or a condition. */
const REMARK_STARTS = new RegExp(
  String.raw`[,.;!] | [-–—(]| (?:because|for|thanks?|with thanks|cheers|but|${CONDITION_OR_TIME_WORD})\b`,
  "gi",
);
const MOST_CUTS = 4;
const BETWEEN_ACTIONS = /,? (?:and then|and|then) |; /;
const NAME_OR_NUMBER = String.raw`\d|\p{Lu}\p{Ll}`;
const ANOTHER_PART = `(?:,? (?:and|&)| to| from| of| each) (?:${NAME_OR_NUMBER}|the |an? |my |every|all )`;
const ANOTHER_ITEM = String.raw`, (?:${NAME_OR_NUMBER})|,? or |,? and \S+$`;
const REPEATED = String.raw`,? (?:\d|twice|thrice|\w+ times)`;
/** After these, what was read would be only a part of the move: "and Zed", "to the Bank", "5 times" or "'s dog". */
const HAS_MORE_OF_MOVE = new RegExp(String.raw`^(?:${ANOTHER_PART}|${ANOTHER_ITEM}|${REPEATED}|[^\s,.;!])`, "u");
const CARRIES_ON_LIST = /^,? (?:and|or) |^, \d/;
const HAS_A_VERB = atStart(String.raw`\S+ ${AUXILIARY}`);
/** Where a phrase takes free words, these suggest that the line is only talk, or has a condition. */
const MORE_THAN_A_NAME = anywhere(CONDITION_OR_TIME_WORD, String.raw`^of|because|but|not|nothing|\w+[,;.] \w+`);

/**
 * For the mail reader. A game's own actions come first, so that no command that a release adds can take one over.
 * `repliedTo` is the question that the mail replies to, if there is one.
 */
export function recognise(
  actor: Actor,
  game: Game,
  repliedTo: Question | null = null,
): (line: string) => Recognised | null {
  const actions = new ActionReader(game, actor.player);
  return (written) => {
    // Commands are still read as written, since "3. Leave" is as likely to be an item of any list.
    const line = withoutFrame(written);
    const [match] = actions.matches(line);
    // Under `order (words)`, "Order is what we need" has the phrase's word for its subject, and orders nothing.
    if (match)
      return match.action.phrase[1]?.is === "words" && HAS_A_VERB.test(match.text) ? null : exactAction(line, match);
    const command = commandFor(actor, game, written);
    if (command && isUnderstood(command, game)) return command;
    const answer = severalAnswers(game, written) ?? unnumberedAnswer(actor, game, repliedTo, written);
    const loose = answer ?? looseAction(line, actions) ?? commandWithRemark(actor, game, written, command !== null);
    if (loose) return loose;
    const miss = actions.miss(line);
    return miss ? asMissedAction(line, miss) : command;
  };
}

/** The line without a list's number, emphasis, or the square brackets in which Mornington Nomic's players write each action. */
function withoutFrame(line: string): string {
  return line
    .replace(/^\d{1,2}[.)] +/, "")
    .replace(/^([*_]{1,2})(\S.*)\1$/, "$2")
    .replace(/^\[([^[\]]+)\]\.?$/, "$1");
}

/** The actions that a line comes to, each in the words of its phrase. */
function asActions(lines: string[], remark: string, isLikely: boolean): Recognised {
  return { ...asAction(lines[0] ?? null), meant: { lines, remark, isLikely } };
}

/** "Fine, Bob." and "Buy low, sell high." fit a phrase, and may not be meant as one. */
function exactAction(line: string, { action: { phrase }, text, slots }: ActionMatch, remark = ""): Recognised {
  const isAddressed = /^[^\s,]+,/.test(text);
  const isRunOn = (words: unknown): boolean =>
    typeof words === "string" && MORE_THAN_A_NAME.test(words) && !/["“:]/.test(text);
  const runsOn = phrase.some((part) => part.is === "words" && isRunOn(slots[part.key]?.value));
  return asActions([isAddressed ? text.replace(",", "") : line], remark, isAddressed || runsOn);
}

/** The ways to divide a line into a move and a remark, with the longest move first. */
function cuts(line: string): { head: string; remark: string }[] {
  const found = [...line.matchAll(REMARK_STARTS)].slice(0, MOST_CUTS).reverse();
  return found.map(({ index }) => ({ head: line.slice(0, index), remark: line.slice(index) }));
}

function unnumberedAnswer({ player }: Actor, game: Game, question: Question | null, line: string): Recognised | null {
  if (!player || !question) return null;
  const readings = [{ head: line, remark: "" }, ...cuts(line)];
  return readings.map(({ head, remark }) => bareAnswer(game, player, question, head, remark)).find(Boolean) ?? null;
}

/** Null unless every part is an action, in its own words or in others. */
function severalActions(parts: string[], actions: ActionReader): Recognised | null {
  const each = parts.map((part) => {
    const [match] = actions.looseMatches(part);
    if (match) return exactAction(part, match).meant;
    const reworded = actions.reworded(part);
    return reworded && !/\p{L}/u.test(reworded.rest) ? { lines: reworded.lines, isLikely: true } : undefined;
  });
  if (!each.every((meant) => meant !== undefined)) return null;
  const [lines, isLikely] = [each.flatMap((meant) => meant.lines), each.some((meant) => meant.isLikely)];
  return asActions(lines, "", isLikely);
}

/** Several actions in a row, or one with a remark or in other words. */
function looseAction(line: string, actions: ActionReader): Recognised | null {
  const parts = line.split(BETWEEN_ACTIONS, MOST_CUTS * 2 + 1);
  const several = parts.length > 1 && parts.length <= MOST_CUTS * 2 ? severalActions(parts, actions) : null;
  if (several) return several;
  const reworded = actions.reworded(line);
  // What follows may be a further action that could not be read, and then the first is only a part of the move.
  const isWhole = (rest: string): boolean =>
    !HAS_MORE_OF_MOVE.test(rest) &&
    rest
      .split(BETWEEN_ACTIONS, MOST_CUTS)
      .slice(1)
      .every((part) => !actions.startsLikeOne(part));
  for (const { head, remark } of cuts(line)) {
    if (reworded && reworded.rest.length < remark.length - 3) break;
    const [match] = isWhole(remark) ? actions.looseMatches(head) : [];
    if (match && match.action.phrase.at(-1)?.is !== "words") return exactAction(head, match, remark);
  }
  const rest = reworded?.rest ?? "";
  return reworded && isWhole(rest) && !HAS_A_VERB.test(`it${rest}`) ? asActions(reworded.lines, rest, true) : null;
}

/** "Withdraw 101 because of a typo" is plain. "Leave - it was fun" may be a command, and "leave for Spain" is none. */
function commandWithRemark(actor: Actor, game: Game, line: string, startsLikeOne: boolean): Recognised | null {
  if (!startsLikeOne && !/\d|confirm/i.test(line)) return null;
  for (const { head, remark } of cuts(line)) {
    const command = commandFor(actor, game, head);
    if (!command || !isUnderstood(command, game) || command.takesText || command.verb.reason) continue;
    if (CARRIES_ON_LIST.test(remark)) continue;
    const isPlain = (/\d$/.test(head) && !command.verb.query) || command.verb.confirms || command.verb.ballotOn;
    if (isPlain || startsLikeOne) return { ...command, meant: { lines: [head], remark, isLikely: !isPlain } };
  }
  return null;
}

function isUnderstood({ verb, args }: Recognised, game: Game): boolean {
  return args !== null && (verb.isUnderstood?.(args, game) ?? true);
}

/**
 * From anyone but a moderator, a line such as "approve of it" is only talk. If it gives a reason too, it is taken for the
 * command, so that the sender is told who may use it.
 */
function commandFor(actor: Actor, game: Game, line: string): Recognised | null {
  const command = readCommand(line);
  if (command?.args && !command.reason && command.verb.isProse?.(command.args, game)) return null;
  if (command?.verb.who !== "moderator" || actor.moderator) return command;
  return command.args && command.reason ? { ...command, takesText: false } : null;
}
