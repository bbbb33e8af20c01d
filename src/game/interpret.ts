import { makePlan } from "../rules/amendment/make-plan.ts";
import { isSpecialRuleset } from "../rules/amendment/structure/headings.ts";
import { readProvisos } from "../rules/amendment/structure/provisos.ts";
import { changedMarks } from "../rules/marks/changes.ts";
import { findMarks, squash } from "../rules/marks/find-marks.ts";
import type { TakenBy } from "../rules/marks/phrase-overlap.ts";
import type { ClearPlan, Dependence, Filing, Plan, PlanContext, PlanSource } from "../rules/plan.ts";
import { compareTerms, rulesAfter } from "../rules/term-changes.ts";
import { type MarkName, TERM_NAMES, termsCalled } from "../rules/term-table.ts";
import { choice, readTerms, type Terms } from "../rules/terms.ts";
import { basisOf, makerOf, prerequisites } from "./dependence.ts";
import { filingSection } from "./filing.ts";
import { madeFinder } from "./holdings/current.ts";
import { pointsGranted } from "./holdings/granting.ts";
import { currentPlayers } from "./people.ts";
import { ruledPoints } from "./points-of-order.ts";
import { type Facts, type Interpretation, overlap, type Proposal } from "./proposal.ts";
import { type Game, rulesInForce } from "./state.ts";

/** What the Speaker needs to read a proposal. */
type Readable = Pick<Proposal, "number" | "author" | "title" | "type" | "text" | "draft" | "appeals">;

/** What planning needs besides the live game. */
export type Planning = Pick<PlanContext, "past"> & { takenBy: TakenBy };

/** How many proposals one may come to depend on without saying so. */
const MOST_MAKERS = 5;

/** Plans edits against the rules in force, keeping clear of the numbers that earlier proposals have reserved. */
export function planEdits(game: Game, { past, takenBy }: Planning, source: PlanSource, filing?: Filing): Plan {
  const reserved = Object.values(game.proposals)
    .filter(({ number, status }) => number !== source.number && (status !== "queued" || number < (source.number ?? 0)))
    .flatMap(({ plan }) => (plan.kind === "clear" ? plan.changes : []))
    .flatMap(({ before, after }) => (after && after.number !== before?.number ? [after.number] : []));
  return makePlan(source, {
    reserved,
    filing,
    past,
    takenBy,
    rules: rulesInForce(game),
    sections: game.sections,
    rulings: ruledPoints(game),
    firstProposal: game.firstProposal,
    players: currentPlayers(game),
    findMade: madeFinder(game),
    renumbering: choice(game.terms, "renumbering") === "on",
  });
}

/** Plans edits on behalf of a proposal. Where its new rules go may turn on what it does, so it may be read twice. */
export function planFor(game: Game, context: Planning, proposal: Readable, source: PlanSource): Plan {
  const makesSection = isSpecialRuleset(proposal.type);
  const plan = planEdits(game, context, source, { section: null, makesSection });
  if (!game.terms["new rules go in"]) return plan;
  const section = filingSection(game, { ...proposal, facts: factsOf(game, plan, source.text, proposal.author) });
  return section === null ? plan : planEdits(game, context, source, { section, makesSection });
}

export function exactEdits({ number, title }: Pick<PlanSource, "number" | "title">, text: string): PlanSource {
  return { number, title, type: null, text, isExact: true };
}

export function appealInstruction(point: number): string {
  return `Overrule Point ${point}.`;
}

/** The words that say what a proposal does: its draft if it has one, and for an appeal its one instruction. */
export function editsOf({ number, title, type, text, draft, appeals }: Readable): PlanSource {
  const exact = appeals === null ? draft?.text : appealInstruction(appeals);
  return exact === undefined ? { number, title, type, text } : exactEdits({ number, title }, exact);
}

/** The likely reading of an unclear proposal, as its edits would come out against the rules now in force. */
export function likelyPlan(game: Game, context: Planning, proposal: Proposal): Plan | null {
  const { plan } = proposal;
  const text = plan.kind === "doubtful" && plan.likely?.draft;
  return text ? planFor(game, context, proposal, exactEdits(proposal, text)) : null;
}

/** A draft keeps the dependences that the proposal's own words state. */
function statedDependences(game: Game, { number, text, draft, appeals }: Readable): Dependence[] {
  const stated = appeals === null ? [text, draft?.text ?? ""].flatMap((words) => readProvisos(words).dependsOn) : [];
  return [...new Set(stated)]
    .filter((proposal) => proposal >= game.firstProposal && proposal < number)
    .map((proposal) => ({ proposal, isStated: true }));
}

/** Reads a proposal against the rules as those that it depends on would leave them. */
function planAfterOthers(game: Game, context: Planning, proposal: Readable): Plan {
  const source = editsOf(proposal);
  const read = (dependsOn: Dependence[]): Plan => ({
    ...planFor(basisOf(game, { dependsOn }), context, proposal, source),
    ...(dependsOn.length > 0 && { dependsOn }),
  });
  let plan = read(statedDependences(game, proposal));
  for (let tries = 0; plan.kind === "doubtful" && tries < MOST_MAKERS; tries++) {
    const { doubt, dependsOn = [] } = plan;
    const maker = makerOf(game, basisOf(game, plan), proposal.number, doubt, source.text);
    if (!maker || dependsOn.some((each) => each.proposal === maker.number)) break;
    plan = read([...dependsOn, { proposal: maker.number, isStated: false }]);
  }
  // A doubt, or a likely reading, could quote another player's proposal before it is published.
  const isSecret = ({ published, author }: Proposal): boolean => !published && author !== proposal.author;
  if (plan.kind === "clear" || !prerequisites(game, plan).some(isSecret)) return plan;
  const alone = read([]);
  if (alone.kind === "doubtful") return { ...alone, dependsOn: plan.dependsOn };
  return { ...plan, doubt: { reason: "unseen" }, likely: undefined, understood: undefined };
}

export function interpret(game: Game, context: Planning, proposal: Readable): Interpretation {
  const plan = planAfterOthers(game, context, proposal);
  const basis = basisOf(game, plan);
  const touched = rulesInForce(basis).filter(({ id, number }) => id > 0 && plan.touches.includes(number));
  const absent = plan.touches.filter((cited) => !touched.some((rule) => rule.number === cited));
  const read = {
    plan,
    facts: factsOf(basis, plan, editsOf(proposal).text, proposal.author),
    footprint: [...touched.map(({ id }) => `id ${id}`), ...absent.map((cited) => `number ${cited}`)],
  };
  // Restating a rule as it now reads would undo a change to it that is adopted but still to come.
  const toCome = Object.values(game.proposals).filter((other) => other.effect === "delayed" && overlap(other, read));
  const changesTerms = [...new Set([read, ...toCome].flatMap(({ facts }) => facts.changesTerms))];
  return { ...read, facts: { ...read.facts, changesTerms } };
}

/**
 * Reads a proposal again as its vote opens. If it has become unclear because one that it depended on was withdrawn, it
 * keeps that dependence, and so lapses.
 */
export function interpretAgain(game: Game, context: Planning, proposal: Proposal): Interpretation {
  const read = interpret(game, context, proposal);
  const { dependsOn } = proposal.plan;
  const hasLostGround =
    read.plan.kind === "doubtful" && dependsOn && dependsOn.length > (read.plan.dependsOn?.length ?? 0);
  return hasLostGround ? { ...read, plan: { ...read.plan, dependsOn } } : read;
}

export function termsAfter(game: Game, { changes }: ClearPlan): Terms {
  const marked = changes.some(({ before, after }) => before?.text.includes("[[") || after?.text.includes("[["));
  return marked ? readTerms(rulesAfter(rulesInForce(game), changes)) : game.terms;
}

function termsIn(...texts: string[]): MarkName[] {
  return [...new Set(texts.flatMap(findMarks).flatMap(({ name }) => termsCalled(name)))];
}

function marksChanged(before: Terms, after: Terms): MarkName[] {
  const mechanics = changedMarks(before, after).flatMap(({ name }) => termsCalled(name));
  return [...new Set([...compareTerms(before, after).map(({ term }) => term), ...mechanics])];
}

function factsOf(game: Game, plan: Plan, text: string, author: number): Facts {
  if (plan.kind === "doubtful") return presumedFacts(game, text, plan);
  const altered = plan.changes.flatMap(({ before, after }) => (before && after ? [{ before, after }] : []));
  const transmuted = altered.filter(({ before, after }) => before.immutable !== after.immutable);
  const alsoReworded = transmuted.filter(({ before, after }) => before.text !== after.text);
  const repealedImmutable = plan.changes.filter(({ before, after }) => before?.immutable && !after);
  const pointsTo = (others: boolean): number =>
    plan.awards.filter(({ player }) => (player !== author) === others).reduce((sum, { points }) => sum + points, 0) +
    pointsGranted(game, plan.grants ?? [], (player) => (player !== author) === others);
  return {
    ruleChanges: plan.changes.length + alsoReworded.length + repealedImmutable.length,
    enactments: plan.changes.filter(({ before }) => !before).length,
    amendments: altered.length,
    repeals: plan.changes.filter(({ after }) => !after).length,
    overrules: (plan.overrules ?? []).length > 0,
    touches: [...plan.touches, ...(plan.sections ?? []).map(({ number }) => number)],
    // Nothing can touch an immutable rule without transmuting it, even if it is made immutable again.
    transmutes: transmuted.length > 0 || plan.changes.some(({ before }) => before?.immutable),
    pointsToOthers: pointsTo(true),
    pointsToAuthor: pointsTo(false),
    changesTerms: marksChanged(game.terms, termsAfter(game, plan)),
    amendsTerms: termsIn(...altered.map(({ before }) => before.text)),
  };
}

/** Takes the wider view of what an unclear proposal might do, so that vagueness is no way round a stricter vote. */
function presumedFacts(game: Game, text: string, { touches }: Plan): Facts {
  const touched = rulesInForce(game).filter(({ number }) => touches.includes(number));
  const said = squash(text).toLowerCase();
  const stated = termsIn(...touched.map((rule) => rule.text));
  // Terms of one word, such as "play", are too common in prose to mean the term.
  const named = TERM_NAMES.filter((term) => term.includes(" ") && said.includes(term));
  return {
    ruleChanges: 1,
    enactments: 1,
    amendments: Math.max(1, touched.length),
    repeals: Math.max(1, touched.length),
    overrules: said.includes("overrul"),
    touches,
    transmutes: said.includes("transmut") || touched.some((rule) => rule.immutable),
    pointsToOthers: 0,
    pointsToAuthor: 0,
    changesTerms: [...new Set([...stated, ...named, ...termsIn(text)])],
    amendsTerms: stated,
  };
}
