import { IANAZone } from "luxon";
import { cardinal, NUMBER_IN_WORDS } from "../text/numbers.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const LONGEST_DURATION = 90 * DAY;

export interface WeekEnd {
  /** 1 is Monday. */
  weekday: number;
  hour: number;
  minute: number;
  zone: string;
}

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const DAY_NAME = "(?<day>[a-z]{3,9}?)s?,?(?: at)?";
const CLOCK_TIME = String.raw`(?<hour>\d{1,2})(?:[:.](?<minute>\d\d))? ?(?<half>[ap]m)?`;
const WEEK_END = new RegExp(String.raw`^${DAY_NAME} ${CLOCK_TIME},? (?<zone>\S+)$`, "i");

export function readWeekEnd(value: string): WeekEnd | null {
  const parts = WEEK_END.exec(value)?.groups;
  if (!parts?.day || !parts.zone || !(parts.minute || parts.half) || !isZone(parts.zone)) return null;
  const day = parts.day.toLowerCase();
  const weekday = WEEKDAYS.findIndex((name) => name.startsWith(day)) + 1;
  const [written, minute] = [Number(parts.hour), Number(parts.minute ?? 0)];
  if (weekday === 0 || minute > 59 || written > (parts.half ? 12 : 23)) return null;
  const hour = parts.half ? (written % 12) + (parts.half.toLowerCase() === "pm" ? 12 : 0) : written;
  return { weekday, hour, minute, zone: parts.zone };
}

/** Abbreviations are refused: to the time zone database, BST is in Bangladesh and EST has no summer time. */
export function isZone(name: string): boolean {
  return /^(?:UTC|GMT)$|\//i.test(name) && IANAZone.create(name).isValid;
}

export const TIME_UNITS = { week: 7 * DAY, day: DAY, hour: HOUR, minute: MINUTE };
export type TimeUnit = keyof typeof TIME_UNITS;
const UNITS = Object.keys(TIME_UNITS) as TimeUnit[];
const AMOUNT = String.raw`\d+(?:\.\d+)?|${NUMBER_IN_WORDS}|an?`;
const SPAN = new RegExp(`(${AMOUNT}) ?(${UNITS.join("|")})s?(?:,? and |,? |$)`, "gy");

/** `3 days`, `a week` or `2 days and 12 hours`, in milliseconds. */
export function readDuration(value: string): number | null {
  let total = 0;
  const unread = value.toLowerCase().replace(SPAN, (_, amount: string, unit: TimeUnit) => {
    total += cardinal(amount) * TIME_UNITS[unit];
    return "";
  });
  return value && !unread ? Math.round(total) : null;
}

export function unitNamed(word: string): TimeUnit | undefined {
  return UNITS.find((unit) => word === unit || word === `${unit}s`);
}

/** A length of time in the largest unit that measures it exactly. */
export function wholeUnits(length: number): { count: number; unit: TimeUnit } {
  const unit = UNITS.find((each) => length % TIME_UNITS[each] === 0) ?? "minute";
  return { count: Math.round(length / TIME_UNITS[unit]), unit };
}

/** `Ada, Bo and Cy`. */
export function readNames(value: string): string[] {
  return value
    .split(/\s*[,;]\s*(?:and |then )?| and | then /i)
    .map((name) => name.trim())
    .filter(Boolean);
}
