import { holdingsOf, ownersOf } from "../../game/holdings/current.ts";
import { currentPlayers } from "../../game/people.ts";
import type { Game } from "../../game/state.ts";
import { changedMarks } from "../../rules/marks/changes.ts";
import type { Grant } from "../../rules/marks/grants.ts";
import { wordKey } from "../../rules/marks/values.ts";
import { lateChanges } from "../../rules/review/late-changes.ts";
import { strayWords } from "../../rules/review/stray-words.ts";
import { workingMarks } from "../../rules/review/working-marks.ts";
import { compareTerms } from "../../rules/term-changes.ts";
import { mechanicsOf, type Terms } from "../../rules/terms.ts";
import { say } from "../wording/templates.ts";
import { shortForm } from "./account.ts";
import { sayWhose } from "./act-sentences.ts";

const MOST_WARNINGS = 10;
const MOST_STRANDED = 3;

/** Marks that are well formed, but would not do what they seem to. Only what the proposal brings about is told. */
export function sayMarkWarnings(game: Game, terms: Terms, grants: readonly Grant[]): string[] {
  if (changedMarks(game.terms, terms).length + compareTerms(game.terms, terms).length === 0) return [];
  const warnings = warningsIn({ ...game, terms }, grants);
  if (warnings.size === 0) return sayStranded(game, terms, grants);
  const standing = warningsIn(game, []);
  const fresh = [...warnings].flatMap(([about, sentence]) => (standing.has(about) ? [] : sentence));
  return [...fresh.slice(0, MOST_WARNINGS), ...sayStranded(game, terms, grants)];
}

/** The keys say what each warning is about, so that renumbering a rule does not make an old warning look new. */
function warningsIn(game: Game, grants: readonly Grant[]): Map<string, string> {
  const marks = workingMarks(game.terms);
  const holdings = holdingsOf(game);
  const strays = strayWords(marks, holdings, (holding) => [
    // A warning that came or went with a secret would give it away.
    ...ownersOf(holding, currentPlayers(game), holdings).flatMap((owner) =>
      holding.secret ? [] : holdings.read(holding, owner),
    ),
    ...grants.flatMap((grant) => (grant.holding === holding.key ? grant.value : [])),
  ]);
  return new Map([
    ...strays.map((stray) => [`${stray.place} "${stray.words}"`, say("table", "stray", stray)] as const),
    ...lateChanges(marks).map((late) => {
      const fields = { ...late, form: shortForm(late.action), canVoid: late.term.startsWith("adopted") };
      return [`${late.term}: ${late.holding}`, say("table", "late", fields)] as const;
    }),
  ]);
}

/** Warns where a holding names a thing that would be removed, as when a player stands at a Station that is closed. */
function sayStranded(game: Game, terms: Terms, grants: readonly Grant[]): string[] {
  const [holdings, after] = [holdingsOf(game), mechanicsOf(terms).declared];
  const remains = (key: string): boolean => after.thingKinds.some(({ listed }) => listed.has(key));
  const gone = new Map(
    holdings.declared.thingKinds.flatMap(({ listed }) => [...listed].filter(([key]) => !remains(key))),
  );
  if (gone.size === 0) return [];
  const places = new Map<string, string[]>();
  for (const holding of holdings.declared.holdings) {
    const isSetAnew = grants.some((grant) => grant.holding === holding.key);
    if (holding.kind !== "words" || holding.secret || isSetAnew || !after.keptUnder(holding.key)) continue;
    for (const owner of ownersOf(holding, currentPlayers(game), holdings)) {
      const thing = gone.get(wordKey(String(holdings.read(holding, owner).value)))?.name;
      const place = sayWhose(game, holding.name, owner).replace(/^The /, "the ");
      if (thing) places.set(thing, [...(places.get(thing) ?? []), place]);
    }
  }
  return [...places]
    .slice(0, MOST_WARNINGS)
    .map(([thing, all]) =>
      say("table", "stranded", { thing, places: all.slice(0, MOST_STRANDED), more: all.length - MOST_STRANDED }),
    );
}
