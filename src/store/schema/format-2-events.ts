// The shapes that format 2 stored, as far as the upgrade reads them. They import nothing, so that no later change to the
// game can change what an old event means.

/** Format 2 told a value's kind by its shape. */
type OldHeld = number | string | boolean | string[] | { player: number | null };

/** A player's id, or null for the game. Only a grant can be for every player. */
type OldOwner = number | null | "every player";

interface OldChange {
  owner: OldOwner;
  before: OldHeld | null;
  after: OldHeld | null;
}

/** A grant, or a value in the game file. */
interface OldGift {
  owner: OldOwner;
  value: OldHeld;
}

function owner(old: OldOwner): object {
  return typeof old === "number" ? { is: "player", id: old } : { is: old ?? "game" };
}

function held(old: OldHeld | null): object | null {
  if (old === null) return null;
  if (Array.isArray(old)) return { kind: "bag", value: old };
  if (typeof old === "object") return { kind: "player", value: old.player };
  return { kind: typeof old === "number" ? "number" : typeof old === "string" ? "words" : "yes-no", value: old };
}

function change(old: OldChange): object {
  return { ...old, owner: owner(old.owner), before: held(old.before), after: held(old.after) };
}

function gift(old: OldGift): object {
  return { ...old, owner: owner(old.owner), value: held(old.value) };
}

function withGrants(event: { interpretation: { plan: { grants?: OldGift[] } } }): object {
  const { interpretation } = event;
  const grants = interpretation.plan.grants?.map(gift);
  return grants ? { ...event, interpretation: { ...interpretation, plan: { ...interpretation.plan, grants } } } : event;
}

/** Format 2 knew a timer by its poll's id, or by null for the stage's. */
function withTimerNamed({ poll, ...event }: { poll: number | null }): object {
  return { ...event, timer: poll === null ? "stage" : `poll/${poll}` };
}

/** By type of event. A type that is not listed is stored alike in both formats. */
const UPGRADES: Partial<Record<string, (event: never) => object>> = {
  GameCreated: ({ players, holdings = [], ...event }: { players: { score: number }[]; holdings?: OldGift[] }) => {
    const scores = players.map(({ score }, index) => ({ owner: index + 1, holding: "score", value: score }));
    return {
      ...event,
      players: players.map(({ score: _, ...player }) => player),
      holdings: [...scores, ...holdings].map(gift),
    };
  },
  HoldingsChanged: (event: { changes: OldChange[] }) => ({ ...event, changes: event.changes.map(change) }),
  ActDone: (event: { act: { changes?: OldChange[] } }) => {
    const changes = event.act.changes?.map(change);
    return changes ? { ...event, act: { ...event.act, changes } } : event;
  },
  ProposalSubmitted: withGrants,
  ProposalRecalled: withGrants,
  ProposalRevised: withGrants,
  ProposalDrafted: withGrants,
  VotingOpened: withGrants,
  NoticeLeft: withTimerNamed,
  NoticeReturned: withTimerNamed,
  DeadlineMoved: withTimerNamed,
  CloseHeld: (event: { poll: number | null }) => ({ ...withTimerNamed(event), type: "ClosePostponed" }),
  Reminded: withTimerNamed,
  // No wait or interval could be running then, so these times do not matter.
  Resumed: (event: object) => ({ ...event, lasted: 0 }),
  ActionUsed: (event: { use: object }) => ({ ...event, use: { ...event.use, at: 0 } }),
  EffectNoticed: (event: { notice: { proposal: number | null } }) => ({
    ...event,
    notice: { ...event.notice, when: event.notice.proposal === null ? "round" : "vote" },
  }),
};

export function fromFormat2(event: { type: string }): object {
  return UPGRADES[event.type]?.(event as never) ?? event;
}
