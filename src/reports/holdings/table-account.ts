import { holdingsMeant } from "../../rules/formula/tree.ts";
import { changedMarks } from "../../rules/marks/changes.ts";
import { type Holding, keptFor, type ThingKind } from "../../rules/marks/holding.ts";
import { marksNotIn, readsTable } from "../../rules/marks/mark-names.ts";
import { orProblem } from "../../rules/marks/mark-problem.ts";
import { type Held, wordKey } from "../../rules/marks/values.ts";
import { columnsOf, compareKinds, factOf, type KindChange, type Way } from "../../rules/review/table-changes.ts";
import { type WorkingMark, workingMarks } from "../../rules/review/working-marks.ts";
import { mechanicsOf, type Terms } from "../../rules/terms.ts";
import { readThingTable } from "../../rules/things/read-table.ts";
import { say } from "../wording/templates.ts";
import { type AccountContext, exampleOf, sayAction } from "./account.ts";
import { sayHeld } from "./held-words.ts";
import { paragraph, sayFirstFew } from "./paragraphs.ts";

/** How many changes of each sort are told for one kind of thing. The rule's text shows the rest. */
const MOST_TOLD = 8;
const MOST_STOPS = 30;
/** For how many things an example of play is given, and how many actions each example has. */
const MOST_EXAMPLES = 2;

/** What a change to tables and maps would do: to the things, and to the actions that take them. */
export function sayTableChanges(before: Terms, after: Terms, context: AccountContext): string[] {
  if (!changedMarks(before, after).some((mark) => readsTable(mark) || mark.thingKind)) return [];
  const [was, now] = [mechanicsOf(before).declared, mechanicsOf(after).declared];
  const fresh = marksNotIn(after.mechanics, before.mechanics);
  // A new action has an account of its own.
  const standing = workingMarks(after).filter(({ action }) => !action || !fresh.includes(action.mark));
  const changes = compareKinds(was, now);
  return [
    ...was.thingKinds.filter(({ name }) => !now.thingKind(name)).map((kind) => say("table", "kind-ended", kind)),
    ...changes.flatMap((change) => (change.was ? sayRows(change, standing, context) : sayNewKind(change.kind, after))),
    ...changes.flatMap((change) => [
      ...sayEach(change.opened, (way) => say("table", "opened", { ...way, stops: sayStops(way) })),
      ...sayEach(change.closed, (way) => say("table", "closed", { ...way, stops: sayStops(way) })),
    ]),
    ...fresh.filter(readsTable).flatMap((mark) => {
      const headers = orProblem(() => readThingTable(mark)).read?.passedOver ?? [];
      return headers.map((header) => say("table", "passed-over", { header, rule: mark.rule }));
    }),
  ];
}

function sayEach<Change>(changes: readonly Change[], sayOne: (change: Change, at: number) => string): string[] {
  return sayFirstFew(changes, MOST_TOLD, sayOne, (count) => say("table", "more", { count }));
}

function sayNewKind(kind: ThingKind, terms: Terms): string[] {
  const { thingKinds } = mechanicsOf(terms).declared;
  const onMap = thingKinds.some(({ lines }) => lines.some((line) => [line.lineKind, line.stopKind].includes(kind.key)));
  const names = [...kind.listed.values()].map(({ name }) => name);
  // The lines are told next, and name their stops.
  const things = onMap && columnsOf(kind).length === 0 ? [] : names.slice(0, MOST_TOLD);
  const described = things.map((thing) => withFacts(kind, thing));
  return [say("table", "new-kind", { name: kind.name, count: names.length, things: described })];
}

function withFacts(kind: ThingKind, thing: string): string {
  const facts = columnsOf(kind).flatMap((fact) => {
    const held = factOf(kind, thing, fact);
    return held.value === "" ? [] : `${fact.name}: ${sayCell(held)}`;
  });
  return facts.length > 0 ? `${thing} (${facts.join("; ")})` : thing;
}

function sayCell(held: Held): string {
  return say("table", "cell", { words: sayHeld(held, String) });
}

function sayRows(change: KindChange, marks: readonly WorkingMark[], context: AccountContext): string[] {
  const { kind, was, added, dropped, facts } = change;
  const taking = marks.filter((mark) => isActionTaking(kind, mark));
  const examplesOf = (actions: readonly WorkingMark[], thing: string): { line: string; account: string }[] => {
    const withThing = { ...context, known: { kind, thing } };
    const shown = actions.flatMap(({ action }) => action ?? []).slice(0, MOST_EXAMPLES);
    return shown.map((action) => ({ line: exampleOf(action, withThing), account: sayAction(action, [], withThing) }));
  };
  const inPlay = (actions: readonly WorkingMark[], thing: string, isNew: boolean): string[] =>
    examplesOf(actions, thing).map((example) => say("table", "in-play", { ...example, isNew }));
  // Only an action's own steps are told, so any other mark that reads the table is named by its rule.
  const affected = added.length + dropped.length > 0 ? columnsOf(kind) : [...new Set(facts.map(({ fact }) => fact))];
  const others = marks.filter((mark) => !taking.includes(mark) && affected.some((fact) => reads(mark, fact)));
  const rules = [...new Set(others.map(({ rule }) => rule))];
  return [
    ...sayEach(added, (thing, at) => {
      const news = say("table", "added", { kind: kind.name, thing: withFacts(kind, thing) });
      return at < MOST_EXAMPLES ? paragraph(news, ...inPlay(taking, thing, true)) : news;
    }),
    ...sayEach(dropped, (thing) => {
      const lines = examplesOf(taking, thing).map(({ line }) => `"${line}"`);
      const lost = keptFor(was ?? kind).map(({ name }) => name);
      return say("table", "dropped", { kind: kind.name, thing, lines, lost });
    }),
    ...sayEach(facts, ({ thing, fact, before, after }, at) => {
      const news = say("table", "fact", { thing, name: fact.name, before: sayCell(before), after: sayCell(after) });
      const isLastOfThing = wordKey(facts[at + 1]?.thing ?? "") !== wordKey(thing);
      const readers = taking.filter((mark) => reads(mark, fact));
      return at < MOST_EXAMPLES && isLastOfThing ? paragraph(news, ...inPlay(readers, thing, false)) : news;
    }),
    ...change.newColumns.map((fact) => sayNewColumn(kind, fact)),
    ...change.lostColumns.map(({ name }) => say("table", "lost-column", { kind: kind.name, name })),
    ...sayEach(change.shadowed, (row) => say("table", "shadowed", row)),
    ...(rules.length > 0 ? [say("table", "read-by", { kind: kind.name, rules })] : []),
  ];
}

/** Whether the mark is an action with a slot for a thing of this kind, and not one of that action's hooks. */
function isActionTaking(kind: ThingKind, { action, steps }: WorkingMark): boolean {
  if (!action || action.steps[0] !== steps[0]) return false;
  return action.given.some(({ thingKind }) => thingKind === kind.key);
}

function reads({ parts }: WorkingMark, fact: Holding): boolean {
  return parts.some((part) => part.is === "held" && holdingsMeant(part).some(({ key }) => key === fact.key));
}

function sayNewColumn(kind: ThingKind, fact: Holding): string {
  const things = [...kind.listed.values()].slice(0, MOST_TOLD);
  const values = things.map(({ name }) => say("table", "for", { value: sayCell(factOf(kind, name, fact)), name }));
  return say("table", "new-column", { kind: kind.name, name: fact.name, values, more: kind.listed.size - MOST_TOLD });
}

/** "Ash, Birch and Cedar, both ways", or with arrows where a stretch runs one way. */
function sayStops({ stops, bothWays }: Way): string {
  const shown = stops.slice(0, MOST_STOPS);
  const more = stops.length - shown.length;
  if (bothWays.every(Boolean)) return say("table", "both-ways", { stops: shown, more });
  if (!bothWays.some(Boolean)) return say("table", "one-way", { stops: shown, more });
  const way = shown.reduce((text, stop, at) => `${text} ${bothWays[at - 1] ? "<->" : "->"} ${stop}`);
  return say("table", "mixed-ways", { way, more });
}
