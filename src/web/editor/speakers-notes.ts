import { activePlayers, nameOf } from "../../game/people.ts";
import { inadmissible, tooLong } from "../../game/proposing.ts";
import type { Game } from "../../game/state.ts";
import { warningsFor } from "../../game/warnings.ts";
import { mechanicNotes } from "../../reports/holdings/mechanics-view.ts";
import { changeView } from "../../reports/lawmaking/change-view.ts";
import { sayWarnings } from "../../reports/lawmaking/proposal-view.ts";
import { sayDoubt, sayRefusal } from "../../reports/wording/sentences.ts";
import { say } from "../../reports/wording/templates.ts";
import type { PlanSource } from "../../rules/plan.ts";
import { withoutSecrets } from "../../views/visible-game.ts";
import { unsentProposal } from "./public-game.ts";
import { problem, type Sentence, told } from "./sentence.ts";

/** What the Speaker would say of these edits. Not knowing their author, it refuses only what nobody could send. */
export function speakersNotes(
  game: Game,
  source: PlanSource,
  mustBeAdmissible: boolean,
): { notes: Sentence[]; canApply: boolean } {
  const overlong = tooLong("title", source.title) ?? tooLong("type", source.type) ?? tooLong("text", source.text);
  if (overlong) return { notes: [problem(sayRefusal(game, overlong))], canApply: false };
  const proposal = unsentProposal(game, source);
  const { plan } = proposal;
  if (plan.kind === "doubtful")
    return { notes: [problem(say("editor", "doubt", { why: sayDoubt(plan.doubt) }))], canApply: false };

  const refusals = mustBeAdmissible
    ? activePlayers(game).map((player) => inadmissible(game, player, { ...proposal, author: player.id }))
    : [];
  const barred = refusals.includes(null) ? null : refusals[0];
  const warningsOf = (): ReturnType<typeof warningsFor> => warningsFor(game, proposal, []);
  const views = plan.changes.map(changeView);
  const firstToTakeNumber = views.find(
    ({ text, number }) => text !== null && number.split(".")[0] === String(source.number),
  );
  const isNew = source.number === game.next.proposal;
  const changes = views.map((view) =>
    say("editor", "change", { ...view, takesNumber: isNew && view === firstToTakeNumber }),
  );
  // What the marks do comes first, since a phone shows only the first few lines.
  const sentences = [
    ...mechanicNotes(game, proposal),
    ...sayWarnings({ warningsOf }, withoutSecrets(game, proposal, "export"), "drafter"),
    ...changes,
    ...(plan.tasks ?? []).map((task) => say("editor", "task", { task })),
    ...(plan.sections ?? []).map((section) => say("editor", "section", section)),
    ...plan.awards.map(({ player, points }) => say("editor", "award", { name: nameOf(game, player), points })),
  ];
  return { notes: [...(barred ? [problem(sayRefusal(game, barred))] : []), ...sentences.map(told)], canApply: true };
}
