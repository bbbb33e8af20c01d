import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { effect, likelyOf, planOf } from "./harbour.ts";

const page = readFileSync(new URL("../../docs/amendments.md", import.meta.url), "utf8");
const fenced = (language: string) => new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``).exec(page)[1];

const rules = fenced("rules")
  .split(/^Rule /m)
  .slice(1)
  .map((written, nth) => {
    const [, number, title, status, text] = /^(\d+) - (.*?)( \(immutable\))?\n(.*)$/s.exec(written.trim());
    return { id: nth + 1, number, title, text, immutable: status !== undefined };
  });

function examplesUnder(heading: string): string[] {
  const section = page.split(/^## /m).find((each) => each.startsWith(heading));
  return [...section.matchAll(/^\|[^`\n]*\| `(.*)` \|$/gm)].map(([, example]) => example.replaceAll("\\|", "|"));
}

function expectEffect(plan) {
  expect(plan).toMatchObject({ kind: "clear" });
  const changed = plan.changes.filter(
    ({ before, after }) => JSON.stringify(before) !== JSON.stringify({ id: before?.id, ...after }),
  );
  expect([...changed, ...plan.awards, ...(plan.sections ?? []), ...(plan.tasks ?? [])]).not.toEqual([]);
  expect(changed).toEqual(plan.changes);
}

test.each([fenced("text"), ...examplesUnder("What the Speaker applies")])("applied: %s", (text) => {
  expectEffect(planOf(text, { rules }));
});

test("the proposal in parts", () => {
  expect(effect(planOf(fenced("proposal"), { rules }))).toEqual({
    "1.7.1": "<Tea> There is tea at every Quay.",
    3: "Fog falls at dusk. It is cold.\n\nFog lifts at midnight.",
  });
});

const ALSO_ASKED_ABOUT = [
  "Repeal Rule 2 because nobody tows.",
  'Amend Rule 2 to read: "Towing is free.',
  "Repeal Rule 2. [Speaker: please refund everyone.]",
  "Reword Rule 2 to: Towing is free. Repeal Rule 3.",
  'Replace "Boat" with "Ship" throughout the ruleset.',
  'In Rule 3, delete "voyages take twice as long."',
  'Delete "at dusk" from Rule 3 and replace "two" with "six".',
  "In Rule 7, remove the entry for salt.",
  "Add Marsh to the Coast line.",
];

test.each([...examplesUnder("When the Speaker asks"), ...ALSO_ASKED_ABOUT])("asked about: %s", (text) => {
  expectEffect(likelyOf(text, { rules })?.plan);
});

const ALSO_LEFT_TO_A_PERSON = [
  "Repeal Rule 2 {last sentence only}",
  "Amend Rule 2 with the following: Tugs are red.",
  'Change Rule 2 to "Tugs".',
  "Repeal Rule 2 (Fog).",
  "Set quorum to votres / 2.",
];

test.each([...examplesUnder("What needs a person"), ...ALSO_LEFT_TO_A_PERSON])("left to a person: %s", (text) => {
  const { kind, likely } = planOf(text, { rules });
  expect([kind, likely]).toEqual(["doubtful", undefined]);
});
