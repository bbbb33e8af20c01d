import type { Verb } from "../../moves/verb.ts";
import { choice } from "../../rules/terms.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { mechanicsView } from "../holdings/mechanics-view.ts";
import { termViews } from "../lawmaking/rule-views.ts";
import { say, sayHelp } from "../wording/templates.ts";
import type { Page } from "./page.ts";

export function guidePage({ game }: PublicRecord, verbs: readonly Verb[]): Page {
  const joining = game.stage.kind === "over" ? "over" : choice(game.terms, "joining");
  const admits = joining === "open" || joining === "approved";
  const commands = (asking: boolean): { usage: string; help: string }[] =>
    verbs
      .filter(
        ({ who, query, entersAs }) =>
          who !== "moderator" && (admits || entersAs !== "player") && Boolean(query) === asking,
      )
      .map(({ name, usage }) => ({ usage, help: sayHelp(name) }));
  const terms = termViews(game);
  const { holdings, actions, effects, dormant } = mechanicsView(game);
  const view = {
    joining,
    actions,
    kept: [...holdings, ...effects, ...dormant],
    asking: commands(true),
    acting: commands(false),
    stated: terms.filter(({ stated }) => stated[0]?.rule),
    unstated: terms.filter(({ stated }) => !stated[0]?.rule),
  };
  return { template: "how-to-play", title: say("page", "how-to-play"), view };
}
