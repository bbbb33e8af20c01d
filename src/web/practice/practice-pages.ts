import { DateTime } from "luxon";
import { declaredBy } from "../../game/holdings/current.ts";
import { actorAt, allPlayers, HOST, isAddress, mainAddress, playerAt } from "../../game/people.ts";
import { owedBy } from "../../game/voting.ts";
import { takenBy } from "../../moves/taken-phrases.ts";
import { clockButtons } from "../../practice/clock.ts";
import { nextStep } from "../../practice/next-step.ts";
import type { PostRoom } from "../../practice/post-room.ts";
import type { PracticeGame } from "../../practice/practice-game.ts";
import { standIns } from "../../practice/stand-ins.ts";
import { turnIn } from "../../practice/turns.ts";
import { helpersFor, renderTemplate } from "../../reports/pages/engine.ts";
import { moderatorsTasks } from "../../reports/receipts/tasks-view.ts";
import { sayStage } from "../../reports/wording/sentences.ts";
import { say } from "../../reports/wording/templates.ts";
import { visibleTo } from "../../views/visible.ts";
import type { MailboxOwner, PracticeViews } from "./practice-views.ts";

/** Somebody that the Speaker has never heard of, to try joining with. */
const NEWCOMER = "newcomer@example.org";

export function homeOf(address: string): string {
  return `/as/${encodeURIComponent(address).replace("%40", "@")}/`;
}

export function personAt({ store, now }: PracticeGame, address: string): MailboxOwner {
  const { game } = store;
  const { player, moderator, watcher } = actorAt(game, address);
  const everPlayed = playerAt(game, address);
  const tasks = moderator ? moderatorsTasks(visibleTo(store, HOST), now, takenBy).map(({ text }) => text) : [];
  const standing = {
    ...{ name: everPlayed?.name ?? null, moderator, watcher, tasks: tasks.length },
    idle: everPlayed?.standing === "idle",
    left: everPlayed?.standing === "left",
    applied: game.applicants.some((applicant) => applicant.address === address),
    owed: player ? owedBy(game, player.id).length : 0,
    toMove: game.stage.kind === "proposing" && game.stage.mover === player?.id,
  };
  const [name, role] = [say("practice", "name", standing), say("practice", "role", standing)];
  return { address, name, role, home: homeOf(address), playing: player !== null, moderator, tasks };
}

export function everyone(practice: PracticeGame): MailboxOwner[] {
  const { game } = practice.store;
  const applicants = game.applicants.map(({ address }) => address);
  const addresses = [...allPlayers(game).map(mainAddress), ...game.moderators, ...game.watchers, ...applicants];
  return [...new Set([...addresses, NEWCOMER])].map((address) => personAt(practice, address));
}

/** The Speaker's one-tap votes open the practice game's own form, as they would open a mail client. */
export function withVoteLinks(html: string, address: string): string {
  const link = (_: string, subject: string): string =>
    `href="${homeOf(address).replaceAll("'", "%27")}write?${subject}&amp;text=`;
  // Only within a tag, since a player's text may spell out such a link.
  return html.replace(/(?<=<a [^<>]*)href="mailto:[^"?]*\?(subject=[^"&]*)&amp;body=/g, link);
}

async function turnView(
  practice: PracticeGame,
  postRoom: PostRoom,
  address: string,
): Promise<PracticeViews["turn"] | null> {
  const { game } = practice.store;
  const turn = turnIn(practice);
  if (!turn) return null;
  const lines = [...turn.errands.slice(0, 1), ...turn.endings.slice(0, 2)];
  return {
    mover: personAt(practice, mainAddress(turn.player)),
    isOwn: turn.player === playerAt(game, address),
    isStandIn: (await standIns(game, postRoom, address)).includes(turn.player),
    lines: lines.map(({ line }) => line),
    hasMap: declaredBy(game.terms).hasMap,
    home: homeOf(address),
  };
}

export type PracticePage = {
  [Name in keyof PracticeViews]: { template: Name; title: string; view: PracticeViews[Name] };
}[keyof PracticeViews];

interface Visit {
  /** Whose mailbox the page belongs to. It is empty on the front page. */
  address: string;
  path: string;
  stale: boolean;
}

export async function renderPractice(
  practice: PracticeGame,
  postRoom: PostRoom,
  page: PracticePage,
  { address, path, stale }: Visit,
): Promise<string> {
  const { store, now } = practice;
  const person = isAddress(address) ? personAt(practice, address) : null;
  const step = person && page.template !== "write" ? await nextStep(practice, postRoom, address) : null;
  const isAtLeisure = step?.kind === "free" && step.stop.kind !== "use" && step.stop.kind !== "spend";
  const turn = isAtLeisure ? await turnView(practice, postRoom, address) : null;
  return store.read(() => {
    const { game } = store;
    const helpers = helpersFor(visibleTo(store, "members"), "/site/");
    const render = <Name extends keyof PracticeViews>(name: Name, view: PracticeViews[Name]): string =>
      renderTemplate(`practice/${name}`, view, helpers);
    const date = DateTime.fromMillis(now, { zone: helpers.game.zone, locale: say("word", "locale") });
    const people = everyone(practice);
    const hint = person && step ? render("hint", { step, people, home: person.home, here: path }) : "";
    return render("frame", {
      ...{ now, people, person, stale },
      title: page.title,
      main: render(page.template, page.view),
      hint: turn ? render("turn", turn) : hint,
      hasMap: declaredBy(game.terms).hasMap,
      today: date.toFormat(say("practice", "today")),
      stage: sayStage(game),
      buttons: clockButtons(game),
    });
  });
}
