import { DAY } from "../rules/term-values.ts";
import type { Store } from "../store/store.ts";
import type { UnitOfWork } from "./unit-of-work.ts";

/**
 * How many mails of each kind one address can get from the Speaker in a day (UTC). The kinds are counted apart, so that
 * queries and forged mail do not use up a player's receipts. No move is lost to a limit: its receipt or request is
 * kept, and sent on a later day.
 */
const DAILY = {
  receipt: 20,
  help: 3,
  request: 4,
  unproven: 4,
  overheard: 4,
  "void-keys": 3,
  stranger: 1,
  application: 2,
  welcome: 2,
  "new-address": 3,
  tasks: 5,
  message: 10,
  "all messages": 200,
} as const;

export type Allowance = keyof typeof DAILY;

/** Anyone can make up more addresses, so all outsiders together share one more allowance. */
const OUTSIDERS = { address: "*", kind: "outsiders", daily: 30, shareOfQuota: 0.1 };

export function dayOf(at: number): number {
  return Math.floor(at / DAY);
}

/** When the mail that was over its daily allowance can be sent. Infinity if there is none. */
export function nextRoomAt({ allowances, requests, notes }: Store): number {
  const day = allowances.firstLateDay() ?? (requests.hasKept("room") ? allowances.countedDay() : null);
  const days = [day, notes.get("messages")?.day].filter((each) => typeof each === "number");
  return (Math.min(...days) + 1) * DAY;
}

export function remaining({ store, now }: UnitOfWork, address: string, kind: Allowance): number {
  return DAILY[kind] - store.allowances.answersGiven(dayOf(now), address, kind);
}

/** Says whether one more may be sent, and counts it if so. */
export function spend(work: UnitOfWork, address: string, kind: Allowance): boolean {
  if (remaining(work, address, kind) <= 0) return false;
  work.store.allowances.countAnswer(dayOf(work.now), address, kind, 1);
  return true;
}

export function refund({ store, now }: UnitOfWork, address: string, kind: Allowance): void {
  store.allowances.countAnswer(dayOf(now), address, kind, -1);
}

/** As `spend`, for an address that is no member's. It also counts against what all outsiders share. */
export function spendOnOutsider(
  work: UnitOfWork,
  address: string,
  kind: Allowance,
  sendPerDay: number | null,
): boolean {
  const { allowances } = work.store;
  const day = dayOf(work.now);
  const most = Math.min(OUTSIDERS.daily, Math.ceil((sendPerDay ?? Number.POSITIVE_INFINITY) * OUTSIDERS.shareOfQuota));
  const sentToOutsiders = allowances.answersGiven(day, OUTSIDERS.address, OUTSIDERS.kind);
  if (sentToOutsiders >= most || !spend(work, address, kind)) return false;
  allowances.countAnswer(day, OUTSIDERS.address, OUTSIDERS.kind, 1);
  return true;
}
