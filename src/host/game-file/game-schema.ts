import { DateTime } from "luxon";
import { z } from "zod";
import { isAddress, isName } from "../../game/people.ts";
import { takenBy } from "../../moves/taken-phrases.ts";
import { sayMarkProblem } from "../../reports/holdings/mark-sentences.ts";
import { excerpt } from "../../rules/amendment/doubt.ts";
import { squash } from "../../rules/marks/find-marks.ts";
import { checkMarks } from "../../rules/marks/mark-check.ts";
import { RULE_NUMBER } from "../../rules/rule.ts";
import { nameKey } from "../../text/names.ts";

export const PRESETS = ["weekly", "classic", "crescent"] as const;

/** Every value comes as the text that was typed. Each error message is printed after the field's name. */
function text(what: string): z.ZodString {
  const error = ({ input }: { input: unknown }): string =>
    `${input === undefined ? "is missing. Give" : "must be"} ${what}.`;
  return z.string({ error }).trim().min(1, `is empty. Give ${what}.`);
}

function checked(what: string, test: (value: string) => boolean): z.ZodString {
  return text(what).refine((value) => !value || test(value), {
    error: ({ input }) => `is "${input}", but must be ${what}.`,
  });
}

/** A field that is left blank counts as left out. */
function optional<Schema extends z.ZodType, Default>(
  schema: Schema,
  otherwise: Default,
): z.ZodType<z.output<Schema> | Default> {
  const blank = (value: unknown): boolean => value === null || value === "" || value === "null" || value === "~";
  return z
    .preprocess((value) => (blank(value) ? undefined : value), schema.optional())
    .transform((value) => value ?? otherwise);
}

export function whole(least: number): z.ZodType<number> {
  const what = least < 0 ? "a whole number" : `a whole number from ${least} up`;
  return checked(what, (value) => /^[-+]?\d{1,9}$/.test(value) && Number(value) >= least).transform(Number);
}

function oneOrMany<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(schema).min(1, "is empty."));
}

/** Field names may be in any case. An unknown one is most often a misspelling, so it is an error. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = Object.keys(shape);
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? `has the unknown field "${issue.keys.join('", "')}". The fields are ${names.join(", ")}.`
      : `must be a set of "field: value" lines. The fields are ${names.join(", ")}.`;
  const proper = (key: string): string => names.find((name) => name.toLowerCase() === key.toLowerCase()) ?? key;
  const rename = (value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [proper(key), inner]))
      : value;
  return z.preprocess(rename, z.strictObject(shape, { error }));
}

function list<Schema extends z.ZodType>(
  schema: Schema,
  unique: Record<string, (item: z.output<Schema>) => string[]>,
): z.ZodType<z.output<Schema>[]> {
  return z.array(schema, { error: 'must be a list, with "- " before each entry.' }).superRefine((items, context) => {
    for (const [field, valuesOf] of Object.entries(unique)) {
      const seen = new Map<string, number>();
      for (const [index, item] of items.entries()) {
        for (const value of valuesOf(item)) {
          const first = seen.get(value) ?? index;
          const message = `is "${value}", as in entry ${first + 1}. Each must be different.`;
          if (first !== index) context.addIssue({ code: "custom", path: [index, field], message });
          seen.set(value, first);
        }
      }
    }
  });
}

export const address = checked("an address such as ada@example.org", isAddress).toLowerCase();
const line = (what: string): z.ZodType<string> =>
  text(what).max(200, "is longer than 200 characters.").transform(squash);
export const gameName = line("the game's name");
const ruleNumber = checked("a number such as 202 or 1.2.10", (value) => RULE_NUMBER.test(value));
const yesOrNo = checked("true or false", (value) => /^(?:true|false|yes|no)$/i.test(value)).transform((value) =>
  /^[ty]/i.test(value),
);

function readTime(value: string): DateTime {
  return DateTime.fromISO(value.replace(" ", "T").replace(" ", ""), { zone: "UTC" });
}

export const time = checked(
  "a date and time with its offset, such as 2030-01-07T09:00:00Z",
  (value) => /^\d{4}-\d\d-\d\d(?:$|.+(?:Z|[-+]\d\d(?::?\d\d)?)$)/i.test(value) && readTime(value).isValid,
).transform((value) => readTime(value).toMillis());

const ruleText = z
  .string({
    error: ({ input }) =>
      input === undefined ? "is missing. Give the rule's text." : "must be text. Put quotation marks round it.",
  })
  .transform((value) =>
    value
      .replace(/\r\n?/g, "\n")
      .replace(/^\s*\n/, "")
      .trimEnd(),
  )
  .refine((value) => value !== "", "is empty. Give the rule's text.");

const byNumber = { number: ({ number }: { number: string }) => [number] };
const rules = list(
  fields({
    number: ruleNumber,
    title: optional(line("a title"), null),
    text: ruleText,
    immutable: optional(yesOrNo, false),
    history: optional(ruleText, undefined).optional(),
  }),
  byNumber,
).superRefine((all, context) => {
  // All at once, since a mark may name a holding that another rule declares.
  const places = new Map(all.map(({ number }, index) => [number, index]));
  for (const { rule, written, problem } of checkMarks(all, [], takenBy)) {
    const message = `has the mark ${excerpt(written)}, but ${sayMarkProblem(problem)}`;
    context.addIssue({ code: "custom", path: [places.get(rule) ?? 0, "text"], message });
  }
});
const sections = list(fields({ number: ruleNumber, title: line("a title") }), byNumber);

/** A bag may be given as a list, whose things are then quoted, since one may hold a comma. */
const held = z.union(
  [
    z.string().nullable(),
    z
      .array(z.string())
      .transform((things) => things.map((one) => (/[,;]/.test(one) ? `"${one}"` : one)).join(", ") || "nothing"),
  ],
  "must be a value, or a list of things.",
);
/** By name, as typed. One that is left blank keeps the value that the rules start it at. */
const holdings = optional(
  z
    .record(z.string(), held, 'must be a set of "name: value" lines.')
    .transform((all) =>
      Object.fromEntries(Object.entries(all).flatMap(([name, value]) => (value ? [[name, value]] : []))),
    ),
  {} as Record<string, string>,
);

const thingsOfKind = z.record(z.string(), holdings, "must name each thing, followed by a colon and what it holds.");
/** By kind, and then by name. */
const things = optional(
  z.record(
    z.string(),
    optional(thingsOfKind, {} as z.output<typeof thingsOfKind>),
    "must name each kind of thing, followed by a colon and its things.",
  ),
  {} as Record<string, z.output<typeof thingsOfKind>>,
);

export const debatePlace = line("where players debate");
export const siteAddress = checked("a web address that starts with https://", (value) =>
  /^https?:\/\/\S+$/.test(value),
);

export const PLAYER_NAME = "a name of up to 40 characters, with a letter and no comma, semicolon, square bracket or @";

const players = list(
  fields({
    name: checked(PLAYER_NAME, isName).transform(squash),
    email: oneOrMany(address),
    score: optional(whole(Number.NEGATIVE_INFINITY), 0),
    idle: optional(yesOrNo, false),
    holdings,
  }),
  { name: ({ name }) => [nameKey(name)], email: ({ email }) => email },
);

const moderators = z.preprocess((value) => (typeof value === "string" ? [value] : value), list(address, {}));

const preset = text("weekly, classic or crescent")
  .toLowerCase()
  .pipe(z.enum(PRESETS, "must be weekly, classic or crescent."));

export function addressesOf(players: readonly { email: string[] }[]): string[] {
  return players.flatMap(({ email }) => email);
}

export const presetSchema = fields({
  includes: optional(preset, null),
  firstProposal: whole(0),
  sections: optional(sections, []),
  rules,
});

export const gameFileSchema = fields({
  name: gameName,
  address,
  preset: optional(preset, "weekly" as const),
  start: optional(time, null),
  firstWeek: optional(whole(1), 1),
  firstProposal: optional(whole(0), null),
  announceTo: optional(address, null),
  debate: optional(debatePlace, null),
  site: optional(siteAddress, null),
  moderators: optional(moderators, []),
  players: optional(players, []),
  holdings,
  things,
  sections: optional(sections, null),
  rules: optional(rules, null),
}).superRefine((game, context) => {
  const people = [...game.moderators, ...addressesOf(game.players)];
  if (people.includes(game.address)) {
    const message = "is also a player's or a moderator's. The Speaker needs an address of its own.";
    context.addIssue({ code: "custom", path: ["address"], message });
  }
  if (game.announceTo && [game.address, ...people].includes(game.announceTo)) {
    const message = "is also a person's address or the Speaker's. Give the mailing list's own.";
    context.addIssue({ code: "custom", path: ["announceTo"], message });
  }
});

export type GameFile = z.output<typeof gameFileSchema>;
export type Entrant = GameFile["players"][number];
