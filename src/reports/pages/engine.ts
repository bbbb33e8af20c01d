import { readFileSync } from "node:fs";
import { Eta } from "eta";
import { ruleInForce } from "../../game/state.ts";
import type { Visible } from "../../views/visible.ts";
import { escapeHtml } from "../layout/html-escape.ts";
import { shorten } from "../layout/text-layout.ts";
import { type GameView, gameView, sayRound } from "../wording/sentences.ts";
import { count, list, signed, TEMPLATES, when } from "../wording/templates.ts";
import type { Passage } from "./passage.ts";
import { type ChangeExcerpt, changeExcerpts, inlineHtml, proseHtml } from "./prose-html.ts";
import type { PartViews } from "./views.ts";

/** What every template can use by name, beside its own view, which is `it`. */
export interface Helpers {
  /** Leads from the page to the root of the site. */
  root: string;
  game: GameView;
  part<Name extends keyof PartViews>(name: Name, view: PartViews[Name]): string;
  inline(words: Passage): string;
  prose(words: Passage): string;
  excerpts(words: Passage): ChangeExcerpt[];
  capital(text: string): string;
  when(at: number): string;
  /** "Week 3" or "Turn 30". */
  roundName(round: number): string;
  /** Leads to the page of the rule that has this number today. */
  ruleHref(number: string): string;
  count: typeof count;
  list: typeof list;
  signed: typeof signed;
  shorten: typeof shorten;
}

export function helpersFor(source: Visible, root: string): Helpers {
  const game = gameView(source.game);
  const helpers: Helpers = {
    ...{ root, game, count, list, signed, shorten },
    part: (name, view) => renderTemplate(`site/parts/${name}`, view, helpers),
    inline: (words) => inlineHtml(words, root),
    prose: (words) => proseHtml(words, root),
    excerpts: (words) => changeExcerpts(words, root),
    capital: (text) => text.charAt(0).toUpperCase() + text.slice(1),
    when: (at) => when(at, game.zone),
    roundName: (round) => sayRound(source, round),
    ruleHref: (number) => `${root}rules/${ruleInForce(source.game, number)?.id}.html`,
  };
  return helpers;
}

const LINE_OF_CODE = /^[ \t]*(<% (?:(?!%>).)*%>)\r?\n/gm;

/** Pages are Eta and not Liquid, as mail is, because a site has thousands and Eta compiles them to plain functions. */
const eta = new Eta({ autoTrim: false, escapeFunction: (value) => escapeHtml(String(value ?? "")) });

/** Renders `templates/NAME.eta`. `npm run typecheck` checks each template against the type of its view. */
export function renderTemplate(name: string, view: unknown, helpers: Helpers): string {
  if (!eta.templatesSync.get(`@${name}`)) {
    // A line that holds only code leaves no line behind.
    const source = readFileSync(`${TEMPLATES}${name}.eta`, "utf8").replace(LINE_OF_CODE, "$1");
    eta.loadTemplate(`@${name}`, `<% const { ${Object.keys(helpers)} } = options.helpers; %>${source}`);
  }
  const options = { async: false, helpers };
  return eta.templatesSync.get(`@${name}`).call(eta, view as object, options);
}
