import { declaredBy } from "../game/holdings/current.ts";
import { differenceOf, type HoldingChange } from "../game/holdings/ledger.ts";
import type { Proposal } from "../game/proposal.ts";
import type { Player } from "../game/state.ts";
import { declaredIn } from "../rules/marks/declarations.ts";
import { isPlayer } from "../rules/marks/owner.ts";
import { recipeNamed } from "../rules/recipes/book.ts";
import { defaultAnswers, printForm } from "../rules/recipes/form.ts";
import type { PracticeGame } from "./practice-game.ts";
import { workingLines } from "./working-lines.ts";

/** How far a visitor has come in the tour, which ends once they have spent a currency of their own. */
export type TourStop =
  /** `form` is a proposal of a currency, for one who would rather not use the editor. */
  | { kind: "propose"; form: string }
  /** The line takes an action that one of their rules made, and the Speaker will accept it. */
  | { kind: "use"; line: string }
  | { kind: "spend"; line: string; currency: string }
  | { kind: "end"; currency: string };

/** `proposals` are the visitor's own, oldest first. */
export function tourStop(
  { store, nextMailAt }: PracticeGame,
  player: Player,
  proposals: readonly Proposal[],
): TourStop {
  const { game, history } = store;
  const applied = proposals.filter(({ effect }) => effect === "applied");
  const versions = applied.flatMap(({ number }) => history.versionsMadeBy(number));
  const acts = history.holdings
    .actsFrom(1)
    .flatMap((act) => (act.kind === "action" && act.player === player.id ? act : []));
  // A secret action leaves no trace, and would be offered for ever.
  const lines = workingLines(game, player, nextMailAt).filter(({ announced }) => announced);

  const currencies = applied.flatMap(holdingsMadeBy);
  const spends = (change: HoldingChange): boolean =>
    currencies.includes(change.holding) && isPlayer(change.owner, player.id) && (differenceOf(change) ?? 0) < 0;
  const spent = acts.flatMap(({ changes }) => changes).find(spends);
  for (const { line, changes } of spent ? [] : lines) {
    const currency = changes.find(spends)?.name;
    if (currency) return { kind: "spend", line, currency };
  }

  const unused = versions
    .filter(({ rule, at }) => !acts.some((act) => act.at >= at && act.rule === game.rules[rule]?.number))
    .map(({ rule }) => game.rules[rule]?.number);
  const untried = lines.find(({ rule }) => unused.includes(rule));
  if (untried) return { kind: "use", line: untried.line };
  if (spent) return { kind: "end", currency: spent.name };
  const money = recipeNamed("Money");
  return { kind: "propose", form: money ? printForm(money, defaultAnswers(money, declaredBy(game.terms))) : "" };
}

/** The keys of the players' holdings that a proposal brought in, leaving out secret ones. */
function holdingsMadeBy({ plan }: Proposal): string[] {
  const changes = plan.kind === "clear" ? plan.changes : [];
  const before = declaredIn(changes.flatMap((change) => change.before ?? []));
  const after = declaredIn(changes.flatMap((change) => change.after ?? []));
  return after.heldBy("player").flatMap(({ key, secret }) => (secret || before.keptUnder(key) ? [] : key));
}
