import { declaredBy } from "../../game/holdings/current.ts";
import { showMasks } from "../../views/addresses.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { say } from "../wording/templates.ts";
import { helpersFor, renderTemplate } from "./engine.ts";
import type { Page } from "./page.ts";
import type { SiteViews } from "./views.ts";

/** Every page states it too, since a static host sends no such header. */
export const CONTENT_POLICY =
  "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; base-uri 'none'; form-action 'self'";

/**
 * `path` is where the page stands in the site, so that its links can be relative.
 * `mailboxes` is where a practice game's are, if they are served beside the pages.
 */
export function renderPage(record: PublicRecord, page: Page, path: string, mailboxes: string | null = null): string {
  const { template, title, view } = page;
  const root = "../".repeat(path.split("/").length - 1);
  const helpers = helpersFor(record, root);
  const { holdings, thingKinds, hasMap } = declaredBy(record.game.terms);
  const frame: SiteViews["frame"] = {
    title,
    template,
    mailboxes,
    main: renderTemplate(`site/${template}`, view, helpers),
    hasHoldings: holdings.length + thingKinds.length > 0,
    hasMap,
    policy: CONTENT_POLICY,
  };
  return withMasksShown(renderTemplate("site/frame", frame, helpers));
}

export function withMasksShown(text: string): string {
  return showMasks(text, say("page", "address"));
}
