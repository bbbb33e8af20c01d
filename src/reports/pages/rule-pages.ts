import { rulesInForce } from "../../game/state.ts";
import type { Wording } from "../../rules/rule.ts";
import type { PublicRecord } from "../../views/public-record.ts";
import { enforcementOf } from "../lawmaking/mark-words.ts";
import { bySection, sayVersionKind, versionView } from "../lawmaking/rule-views.ts";
import { say } from "../wording/templates.ts";
import { type ListPart, partsOf } from "./list-parts.ts";
import type { Page } from "./page.ts";
import { passage, statutePassage } from "./passage.ts";
import { pointWithWords } from "./point-pages.ts";
import type { RuleWords } from "./views.ts";

const VERSIONS_ON_A_PAGE = 20;

function asLaw(record: PublicRecord, rule: Wording): RuleWords {
  const enforcement = enforcementOf(record.game, rule);
  return { enforcement, words: statutePassage(record, rule.text, enforcement.marks) };
}

export function statutePage(record: PublicRecord, withRepealed: boolean): Page {
  const { game, history } = record;
  const inForce = rulesInForce(game).map((rule) => {
    return { ...rule, anchor: `rule-${rule.number}`, repealed: false, ...asLaw(record, rule) };
  });
  const repealedCount = game.next.rule - 1 - inForce.length;
  const lastVersions = withRepealed && repealedCount > 0 ? history.latestVersions(game.stage.round) : [];
  const repealed = lastVersions
    .filter((last) => last.repealed)
    .map((last) => {
      const words = passage(record, last.text, { round: last.round, rules: "end" });
      // Another rule may have its number by now.
      return { ...last, id: last.rule, anchor: `repealed-${last.rule}`, words, enforcement: null };
    });
  const parts = bySection(game.sections, [...inForce, ...repealed]);
  const view = { parts, inForce: inForce.length, repealed: repealedCount, withRepealed };
  return { template: "statute", title: say("page", "statute", view), view };
}

export function ruleParts({ index }: PublicRecord, id: number): ListPart[] {
  return partsOf(`rules/${id}`, index.versionCount(id), VERSIONS_ON_A_PAGE);
}

/** Where a rule's history takes several pages, the earlier ones show only its versions. */
export function rulePage(record: PublicRecord, id: number, share: ListPart): Page | null {
  const { game, history } = record;
  const all = history.versionsOf(id).slice(0, share.skip + share.take);
  const [last, inForce] = [all.at(-1), game.rules[id]];
  if (!last) return null;
  const versions = Array.from({ length: share.take }, (_, offset) => {
    const index = share.skip + offset;
    const version = versionView(record, all, index);
    const words = version.diff ?? (index === 0 && all.length > 1 ? version.text : null);
    const written = { round: version.round, rules: "end" } as const;
    const reason = version.reason ? passage(record, version.reason, written) : null;
    return { ...version, ordinal: index + 1, reason, words: words ? passage(record, words, written) : null };
  }).reverse();
  const title = say("page", "rule", last);
  if (share.later) return { template: "rule-versions", title, view: { id, rule: last, versions, share } };

  const listed = all.map((version, index) => ({
    ordinal: index + 1,
    page: index < share.skip ? `${id}-${Math.floor(index / VERSIONS_ON_A_PAGE) + 1}.html` : "",
    action: sayVersionKind(version, all[index - 1]),
    round: version.round,
    proposal: version.proposal,
    byModerator: version.byModerator,
  }));
  const view = {
    ...{ id, rule: last, versions, share, listed: listed.reverse() },
    formerNumbers: [...new Set(all.map(({ number }) => number))].filter((number) => number !== last.number),
    ...(inForce
      ? asLaw(record, inForce)
      : { words: passage(record, last.text, { round: last.round, rules: "end" }), enforcement: null }),
    rulings: history.rulingsCiting(id).map((point) => pointWithWords(record, point)),
  };
  return { template: "rule", title, view };
}
