import { wholeSecond } from "../game/calendar.ts";
import { activePlayers, actorAt, mainAddress, playerAt } from "../game/people.ts";
import { pollOf } from "../game/polls.ts";
import type { Proposal } from "../game/proposal.ts";
import { whyNotPropose } from "../game/proposing.ts";
import type { Game, Player } from "../game/state.ts";
import { openQuestions, questionsOwedBy } from "../game/timing/questions.ts";
import { owedBy } from "../game/voting.ts";
import { sayDoubt, sayRefusal } from "../reports/wording/sentences.ts";
import type { Plan } from "../rules/plan.ts";
import { choice } from "../rules/terms.ts";
import type { Store } from "../store/store.ts";
import { clockButtons } from "./clock.ts";
import { isVisitors, type PostRoom } from "./post-room.ts";
import type { PracticeGame } from "./practice-game.ts";
import type { PracticeMail } from "./practice-mail.ts";
import { standIns } from "./stand-ins.ts";
import { type TourStop, tourStop } from "./tour.ts";
import { answerLines } from "./working-lines.ts";

const MOST_ANSWERS = 4;

/** What a visitor can do next, on the way from joining to using a rule. `templates/practice/hint.eta` words it. */
export type NextStep =
  | { kind: "over" }
  /** The pause has no end. One for silence ends when a player returns, and any other when the moderator says. */
  | { kind: "paused"; bySilence: boolean }
  | { kind: "join" | "be-a-player" }
  | { kind: "applied"; name: string }
  | { kind: "answer"; question: number; lines: string[] }
  | ({ kind: "answered"; question: number } & Owing)
  | ({ number: number } & Progress)
  /** None of the visitor's proposals is undecided. `obstacle` says why they cannot make another now. */
  | { kind: "free"; last: Outcome | null; stop: TourStop; obstacle: string | null; button: string };

/** `button` is the label of one that turns the clock. `mail` is the id of the mail with the ballot. */
type Progress =
  | { kind: "unclear"; why: string; text: string }
  | { kind: "queued"; button: string }
  | { kind: "delayed"; button: string }
  | { kind: "vote"; mail: string | null }
  | ({ kind: "voted"; button: string } & Owing)
  | { kind: "with-moderator"; canSettle: boolean };

/** Of those who have yet to vote or answer, the `standIns` will do so by themselves, and the `played` will not. */
interface Owing {
  standIns: string[];
  played: string[];
}

/** What became of a proposal, and the id of the mail that tells it. */
interface Outcome {
  number: number;
  became: "law" | "no-effect" | "fell";
  mail: string | null;
}

export async function nextStep(practice: PracticeGame, postRoom: PostRoom, address: string): Promise<NextStep> {
  const { store } = practice;
  const { game, history } = store;
  const { player, moderator } = actorAt(game, address);
  const button = clockButtons(game).at(-1)?.label;
  if (game.stage.kind === "over") return { kind: "over" };
  if (button === undefined) return { kind: "paused", bySilence: game.pause?.why === "silence" && player !== null };
  if (!player) return moderator ? { kind: "be-a-player" } : wayIn(game, address);

  const mails = await postRoom.mailOf(address);
  const written = new Set(mails.filter(isVisitors).map(({ id }) => id));
  const own = history.proposalsBy(player.id).filter((one) => written.has(`p${one.mails[0]}`));
  const automatic = await standIns(game, postRoom, mainAddress(player));
  const steps = own.flatMap((proposal): NextStep[] => {
    const progress = progressOf(game, player, proposal, mails, automatic);
    return progress ? [{ ...progress, number: proposal.number }] : [];
  });
  // What the visitor must do comes before turning the clock, which would leave it undone.
  const step =
    steps.find(({ kind }) => kind === "unclear" || kind === "vote") ??
    questionStep(game, player, automatic) ??
    steps.at(-1);
  if (step) return step;

  const decided = own.filter(({ status }) => status !== "withdrawn");
  const [last, refusal] = [decided.at(-1), whyNotPropose(game, player)];
  return {
    ...{ kind: "free", button, obstacle: refusal && sayRefusal(game, refusal) },
    last: last ? { number: last.number, became: becameOf(store, last), mail: resultMail(store, mails, last) } : null,
    stop: tourStop(practice, player, decided),
  };
}

function wayIn(game: Game, address: string): NextStep {
  const applicant = game.applicants.find((one) => one.address === address);
  if (applicant) return { kind: "applied", name: applicant.name };
  return { kind: choice(game.terms, "joining") === "closed" || playerAt(game, address) ? "be-a-player" : "join" };
}

/** Null once nothing more will come of the proposal. */
function progressOf(
  game: Game,
  player: Player,
  proposal: Proposal,
  mails: readonly PracticeMail[],
  automatic: readonly Player[],
): Progress | null {
  const { number, status, plan, text, waiting } = proposal;
  const buttons = clockButtons(game);
  const button = buttons.at(-1)?.label ?? "";
  if (status === "queued")
    return plan.kind === "doubtful" ? { kind: "unclear", why: sayDoubt(plan.doubt), text } : { kind: "queued", button };
  if (waiting?.reason === "delay") return { kind: "delayed", button };
  if (waiting || status === "held") return { kind: "with-moderator", canSettle: waiting?.reason === "doubt" };
  if (status !== "voting") return null;

  const owing = activePlayers(game).filter(({ id }) => owedBy(game, id).some((owed) => owed.number === number));
  if (owing.includes(player)) return { kind: "vote", mail: ballotMail(mails, number) };
  const ownButton = pollOf(game, proposal)?.timer ? buttons.find(({ until }) => until === "vote") : undefined;
  return { kind: "voted", button: ownButton?.label ?? button, ...whoOwes(owing, automatic) };
}

function questionStep(game: Game, player: Player, automatic: readonly Player[]): NextStep | null {
  const [owed] = answerLines(game, player.id);
  if (owed) return { kind: "answer", question: owed.question.number, lines: owed.lines.slice(0, MOST_ANSWERS) };
  const asked = openQuestions(game).find(({ subject }) => subject === player.id);
  if (!asked) return null;
  const owing = activePlayers(game).filter(({ id }) => questionsOwedBy(game, id).includes(asked));
  return { kind: "answered", question: asked.number, ...whoOwes(owing, automatic) };
}

function whoOwes(owing: readonly Player[], automatic: readonly Player[]): Owing {
  return {
    standIns: owing.filter((one) => automatic.includes(one)).map(({ name }) => name),
    played: owing.filter((one) => !automatic.includes(one)).map(({ name }) => name),
  };
}

function becameOf({ history }: Store, { number, status, effect, plan }: Proposal): Outcome["became"] {
  if (status !== "adopted" || effect !== "applied") return "fell";
  return history.versionsMadeBy(number).length > 0 || givesAnything(plan) ? "law" : "no-effect";
}

/** Whether it does anything besides changing rules. */
function givesAnything(plan: Plan): boolean {
  return plan.kind === "clear" && [plan.awards, plan.grants, plan.sections, plan.overrules].some((all) => all?.length);
}

/** `mails` are newest first, so this is the first that had a link to vote FOR the proposal. */
function ballotMail(mails: readonly PracticeMail[], number: number): string | null {
  const link = new RegExp(`<a [^<>]*href="mailto:[^"]*body=${number}%20FOR`);
  return mails.findLast(({ html }) => link.test(html ?? ""))?.id ?? null;
}

/** The mail with the proposal's result. Null once the visitor has written a later mail, and so has moved on. */
function resultMail({ journal }: Store, mails: readonly PracticeMail[], { number }: Proposal): string | null {
  const decision = [...journal.entriesAfter(0)].find(
    ({ event }) => event.type === "ProposalDecided" && event.number === number,
  );
  if (!decision) return null;
  // A mail's date has whole seconds.
  const since = wholeSecond(decision.at);
  const isResult = ({ fromSpeaker, subject }: PracticeMail): boolean =>
    fromSpeaker && /^\[.*\] Results? of /.test(subject);
  const result = mails.findLast((mail) => mail.date >= since && isResult(mail));
  return result && !mails.some((mail) => isVisitors(mail) && mail.date > result.date) ? result.id : null;
}
