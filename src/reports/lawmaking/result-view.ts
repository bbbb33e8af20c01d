import { Fraction } from "fraction.js";
import type { Choice } from "../../game/ballot.ts";
import { hasFailed } from "../../game/dependence.ts";
import { declaredBy } from "../../game/holdings/current.ts";
import { nameOf, nameOrNull } from "../../game/people.ts";
import type { Award, CountedVote, Proposal, Result } from "../../game/proposal.ts";
import type { Game } from "../../game/state.ts";
import { parseFormula } from "../../rules/formula/parse.ts";
import { orProblem } from "../../rules/marks/mark-problem.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Visible } from "../../views/visible.ts";
import { sayCondition } from "../holdings/formula-words.ts";
import { sayObstacle, sayWaiting } from "../wording/sentences.ts";
import { say } from "../wording/templates.ts";
import { headingOf } from "./proposal-view.ts";

export interface ResultView {
  number: number;
  title: string;
  heading: string;
  author: string;
  verdict: Proposal["status"];
  /** "Adopted". */
  outcome: string;
  /** "5 aye · 0 nay". */
  count: string;
  votes: { choice: Choice; voters: string[] }[];
  ballots: number;
  /** The quorum and each condition, with the rules that state them. */
  workings: string[];
  points: string[];
  /** The dice thrown, and the seed that lets anyone throw them again. */
  dice: string[];
  seed: string | null;
  effect: string | null;
}

const CHOICES = ["FOR", "AGAINST", "PASS"] as const;

/** "2.5" where that is exact, and "1/3" where it is not. */
function figure(fraction: string): string {
  const decimal = new Fraction(fraction).toString();
  return decimal.includes("(") ? fraction : decimal;
}

export function sayCount({ ayes, nays, passes }: Result): string {
  return say("result", "count", { ayes: figure(ayes), nays: figure(nays), passes: figure(passes) });
}

/** With `counted`, it names no voter, and leaves out their dice. */
export function resultView(
  source: Visible,
  proposal: Proposal,
  voters: "named" | "counted" = "named",
): ResultView | null {
  const { game } = source;
  const { number, title, status, result, opening } = proposal;
  if (!result) return null;
  const awards = status === "adopted" ? [...result.awards, ...proposal.granted] : result.awards;
  const named = voters === "named";
  const listed = named ? awards : awards.filter(({ why }) => why !== "voter");
  const dice = listed.flatMap(({ player, dice: rolls }) =>
    rolls.map((roll) => say("result", "die", { ...roll, name: nameOf(game, player) })),
  );
  return {
    number,
    title,
    heading: headingOf(proposal),
    author: nameOf(game, proposal.author),
    verdict: status,
    outcome: say("result", status),
    count: sayCount(result),
    votes: (named ? CHOICES : [])
      .map((choice) => ({
        choice,
        voters: result.votes.filter((vote) => vote.choice === choice).map((vote) => sayVoter(game, vote)),
      }))
      .filter(({ voters }) => voters.length > 0),
    ballots: result.votes.length,
    workings: workings(result),
    points: [...sayAwards(game, listed), ...(named ? [] : sayVotersAwards(awards))],
    dice,
    seed: opening?.sealed ? opening.seed : null,
    effect: sayEffect(source, proposal),
  };
}

function sayVoter(game: Game, { player, endorses, weight }: CountedVote): string {
  const name = nameOf(game, player);
  if (endorses === null && weight === "1") return name;
  const endorsed = nameOrNull(game, endorses);
  return say("result", "voter", { name, endorsed, weight: weight === "1" ? null : figure(weight) });
}

function workings(result: Result): string[] {
  const { quorum, conditions, failures, votes, voters, verdict, byModerator } = result;
  const failed = failures.map((failure) => say("result", "failure", failure));
  if (verdict === "held") return failed;
  if (byModerator) return [...failed, say("result", "by-moderator")];
  const noAye = verdict === "rejected" && conditions.every(({ met }) => met);
  return [
    say("result", "quorum", { voters, ballots: votes.length, ...quorum, needed: wholeQuorum(result) }),
    ...conditions.map((condition) =>
      say("result", "condition", { ayes: figure(result.ayes), nays: figure(result.nays), ...condition }),
    ),
    ...(noAye ? [say("result", "no-aye")] : []),
  ];
}

function wholeQuorum({ quorum: { needed } }: Result): string {
  return new Fraction(needed).ceil().toString();
}

/** The workings for a mail to all: in words, and with a condition spelt out only if it was not met. */
export function briefWorkings(game: Game, result: Result): string[] {
  const { quorum, conditions, votes, voters, verdict, byModerator } = result;
  if (verdict === "held" || byModerator) return workings(result);
  const turnout = { voters, ballots: votes.length, needed: wholeQuorum(result), rule: quorum.rule };
  if (verdict === "no-quorum") return [say("result", "too-few", turnout)];
  const unmet = conditions.filter(({ met }) => !met);
  const rules = [...new Set(conditions.flatMap(({ rule }) => rule ?? []))];
  if (verdict === "adopted") return [say("result", "carried", { ...turnout, rules })];
  const why = unmet.map(({ rule, formula }) =>
    say("result", "unmet", { rule, words: conditionInWords(game, formula) }),
  );
  return why.length > 0 ? why : [say("result", "no-aye")];
}

/** A formula that names a holding which has since been repealed can only be shown as it was written. */
function conditionInWords({ terms }: Game, formula: string): string {
  const { read } = orProblem(() => parseFormula(formula, { declared: declaredBy(terms) }));
  return read ? sayCondition(read, { subject: "author", reader: false }) : formula;
}

/** What each player gains under each rule, since one rule may make several awards. */
function summed(awards: readonly Award[]): Award[] {
  const sums = new Map<string, Award>();
  for (const award of awards) {
    const key = `${award.why} ${award.rule} ${award.player}`;
    sums.set(key, { ...award, points: award.points + (sums.get(key)?.points ?? 0) });
  }
  return [...sums.values()].filter(({ points }) => points !== 0);
}

/** One line for each rule. */
function sayVotersAwards(awards: readonly Award[]): string[] {
  const gains = summed(awards.filter(({ why }) => why === "voter"));
  return [...groupBy(gains, ({ rule }) => rule)].map(([rule, ofRule]) => {
    const points = ofRule.map((gain) => gain.points);
    const [least, most] = [Math.min(...points), Math.max(...points)];
    return say("result", "voters-points", { rule, least, most, voters: points.length });
  });
}

/** One line for all who gain the same under the same rule. */
function sayAwards(game: Game, awards: readonly Award[]): string[] {
  const alike = groupBy(summed(awards), ({ why, rule, points }) => `${why} ${rule} ${points}`);
  return [...alike.values()].map((same) => {
    const names = same.map(({ player }) => nameOf(game, player));
    return say("result", "points", { ...same[0], names });
  });
}

function sayEffect({ game, history }: Visible, { number, plan, effect, waiting }: Proposal): string | null {
  if (waiting) return sayWaiting(game, waiting, sayObstacle);
  if (effect === "lapsed") {
    const others = (plan.dependsOn ?? []).map(({ proposal }) => proposal);
    return say("result", "lapsed", { other: others.find((other) => hasFailed(history.proposal(other))) ?? others[0] });
  }
  if (effect !== "applied") return null;
  const tasks = Object.values(game.tasks).filter(({ proposal }) => proposal === number).length;
  const versions = history.versionsMadeBy(number);
  const numbers = (repealed: boolean): string[] => [
    ...new Set(versions.filter((version) => version.repealed === repealed).map((version) => version.number)),
  ];
  const byModerator = versions.some((version) => version.byModerator);
  return say("result", "applied", { changed: numbers(false), repealed: numbers(true), byModerator, tasks });
}
