import { Fraction } from "fraction.js";
import { Effort, roundedWithin } from "../rules/formula/numbers.ts";
import type { Scope } from "../rules/formula/scope.ts";
import { evaluateCondition, evaluateNumber } from "../rules/formula.ts";
import { LIMITS } from "../rules/limits.ts";
import { type FormulaTerm, formulas, governing, type Stated } from "../rules/terms.ts";
import { type Ballots, type Choice, finalChoice } from "./ballot.ts";
import { rollDie } from "./dice.ts";
import { frozenHoldings } from "./holdings/current.ts";
import type { Award, CitedFormula, CountedVote, Result, Roll, Verdict } from "./proposal.ts";
import { extend, gameScope, isMet, type ProposalInScope, seenBy, unlessFailing, withProposal } from "./scopes.ts";
import type { Poll } from "./state.ts";

export interface Countable extends ProposalInScope {
  appeals: number | null;
  seed: string;
  ballots: Ballots;
}

/** Works a formula out, or notes why it could not and gives `fallback`. */
type Attempt = <T>(term: FormulaTerm, stated: Stated, fallback: T, work: (formula: string) => T) => T;

const LARGEST_RESULT = 1_000_000_000;
const [ZERO, ONE] = [new Fraction(0), new Fraction(1)];

/**
 * Counts one proposal's ballots and works out its points, for weeks, turns and recounts alike.
 * `imposed` is the moderator's verdict on a proposal that was held. `shared` limits the work of many counts together.
 */
export function tally(proposal: Countable, poll: Poll, imposed?: Verdict, shared?: Effort): Result {
  const failures: Result["failures"] = [];
  const attempt: Attempt = (term, stated, fallback, work) => {
    try {
      return work(stated.value);
    } catch (error) {
      const known = failures.some((failure) => failure.term === term && failure.formula === stated.value);
      if (!known) failures.push({ ...cited(term, stated), error: (error as Error).message });
      return fallback;
    }
  };
  const { terms } = poll;
  const { voters, votes, ayes, nays, passes, counted } = count(proposal, poll, attempt, shared);

  const quorum = governing(terms, "quorum");
  const needed = attempt("quorum", quorum, ZERO, (formula) => evaluateNumber(formula, counted));
  const quorate = imposed !== undefined || needed.lte(votes.length);
  const conditions = (quorate ? (["adopted when", "adopted only if"] as const) : []).flatMap((term) =>
    formulas(terms, term).map((stated) => ({
      ...cited(term, stated),
      met: attempt(term, stated, false, (formula) => evaluateCondition(formula, counted)),
    })),
  );
  const carried = conditions.every(({ met }) => met) && votes.some(({ choice }) => choice === "FOR");
  const verdict = imposed ?? (quorate ? (carried ? "adopted" : "rejected") : "no-quorum");
  const adopted = verdict === "adopted";
  // An appeal earns nothing, so that nobody is paid or fined for disputing a ruling.
  const awards =
    quorate && proposal.appeals === null ? awardsFor(proposal, poll, votes, extend(counted, { adopted }), attempt) : [];
  const delayOf = (formula: string): number => Math.max(0, wholeNumber(formula, counted));
  const delay = adopted ? attempt("effect delay", governing(terms, "effect delay"), 0, delayOf) : 0;

  const held = failures.length > 0 && imposed === undefined;
  return {
    verdict: held ? "held" : verdict,
    votes,
    ayes: ayes.toFraction(),
    nays: nays.toFraction(),
    passes: passes.toFraction(),
    voters,
    quorum: { ...cited("quorum", quorum), needed: needed.toFraction() },
    conditions,
    awards: held ? [] : awards,
    delay,
    failures,
    byModerator: imposed !== undefined,
  };
}

/** Whether the ballots so far meet `closes early if`. */
export function closesEarly(proposal: Omit<Countable, "seed">, poll: Poll): boolean {
  if (formulas(poll.terms, "closes early if").length === 0) return false;
  const quietly: Attempt = (_, { value }, fallback, work) => unlessFailing(() => work(value)) ?? fallback;
  return isMet(poll.terms, "closes early if", count(proposal, poll, quietly).counted);
}

interface Count extends Record<"ayes" | "nays" | "passes", Fraction> {
  voters: number;
  votes: CountedVote[];
  /** What formulas can ask once the ballots are weighed. */
  counted: Scope;
}

function count(proposal: Omit<Countable, "seed">, poll: Poll, attempt: Attempt, shared?: Effort): Count {
  const { ballots } = proposal;
  const voters = new Set([...poll.electorate, ...Object.keys(ballots).map(Number)]).size;
  const effort = new Effort(LIMITS.effort.count + LIMITS.effort.voter * voters, shared);
  const before = {
    ...voteScope(proposal, poll, voters, (player) => (ballots[player] ? finalChoice(ballots, player) : "none")),
    effort,
  };
  const votes = weigh(ballots, poll, before, attempt);
  // Weights that are each small can have a sum of any size.
  const sum = (choice: Choice): Fraction =>
    attempt("vote weight", governing(poll.terms, "vote weight"), ZERO, () =>
      votes.reduce((all, vote) => (vote.choice === choice ? effort.bounded(all.add(vote.weight)) : all), ZERO),
    );
  const [ayes, nays, passes] = [sum("FOR"), sum("AGAINST"), sum("PASS")];
  return { voters, votes, ayes, nays, passes, counted: extend(before, { ayes, nays, passes, ballots: votes.length }) };
}

function voteScope(proposal: ProposalInScope, poll: Poll, voters: number, voteOf: Scope["voteOf"]): Scope {
  const scope = withProposal(gameScope(poll.round, poll.circuit, voters, poll.rules, frozenHoldings(poll)), proposal);
  return { ...scope, voteOf };
}

/** What the steps that follow a result can ask of it, for each player. */
export function resultScope(proposal: ProposalInScope, poll: Poll, result: Result): (player: number) => Scope {
  const choices = new Map(result.votes.map(({ player, choice }) => [player, choice]));
  const voteOf = (player: number): Choice | "none" => choices.get(player) ?? "none";
  const before = voteScope(proposal, poll, result.voters, voteOf);
  const scope = extend(before, {
    ayes: new Fraction(result.ayes),
    nays: new Fraction(result.nays),
    passes: new Fraction(result.passes),
    ballots: result.votes.length,
    adopted: result.verdict === "adopted",
  });
  return (player) => forPlayer(scope, player, voteOf(player));
}

function wholeNumber(formula: string, scope: Scope): number {
  return roundedWithin(evaluateNumber(formula, scope), LARGEST_RESULT);
}

function cited(term: FormulaTerm, { value, rule }: Stated): CitedFormula {
  return { term, formula: value, rule };
}

function forPlayer(scope: Scope, player: number, vote: Choice | "none"): Scope {
  return extend(seenBy(scope, player), { vote });
}

function weigh(ballots: Ballots, poll: Poll, scope: Scope, attempt: Attempt): CountedVote[] {
  const stated = governing(poll.terms, "vote weight");
  return Object.entries(ballots).map(([id, ballot]) => {
    const player = Number(id);
    const choice = finalChoice(ballots, player);
    const weightOf = (formula: string): Fraction => evaluateNumber(formula, forPlayer(scope, player, choice));
    const weight = stated.rule === null ? ONE : attempt("vote weight", stated, ONE, weightOf);
    return {
      player,
      choice,
      endorses: typeof ballot.choice === "string" ? null : ballot.choice.endorses,
      weight: (weight.lt(0) ? ZERO : weight).toFraction(),
      mail: ballot.mail,
    };
  });
}

function awardsFor(proposal: Countable, poll: Poll, votes: CountedVote[], scope: Scope, attempt: Attempt): Award[] {
  const award = (why: "author" | "voter", player: number, vote: Choice | "none"): Award[] =>
    formulas(poll.terms, `award ${why}`).map((stated) => {
      const dice: Roll[] = [];
      const die = (position: number, sides: number): number => {
        const label = `rule${stated.rule}-die${stated.diceBefore + position + 1}-player${player}`;
        const face = rollDie(proposal.seed, label, sides);
        dice.push({ label, sides, face });
        return face;
      };
      const pointsOf = (formula: string): number => wholeNumber(formula, { ...forPlayer(scope, player, vote), die });
      return { player, points: attempt(`award ${why}`, stated, 0, pointsOf), why, rule: stated.rule, dice };
    });
  const authorsVote = votes.find(({ player }) => player === proposal.author)?.choice ?? "none";
  return [
    ...award("author", proposal.author, authorsVote),
    ...votes.flatMap(({ player, choice }) => award("voter", player, choice)),
  ].filter(({ points, dice }) => points !== 0 || dice.length > 0);
}
