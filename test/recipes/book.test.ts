import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { planEdits } from "../../src/game/interpret.ts";
import { takenBy } from "../../src/moves/taken-phrases.ts";
import { recipeGroups } from "../../src/reports/lawmaking/recipe-views.ts";
import { RECIPES } from "../../src/rules/recipes/book.ts";
import { printForm } from "../../src/rules/recipes/form.ts";
import { startGame } from "../support/table.ts";
import { allVoteFor, bareForm, EXAMPLES, playStep } from "./examples.ts";

test.each(EXAMPLES)("$name plays as its example says", async ({ name, after, form, play, playersWrite }) => {
  const table = await startGame({ preset: "weekly" });
  await table.propose("Ada", name, [...after.map(bareForm), form].join("\n\n"));
  await allVoteFor(table);
  expect(table.proposal(101).effect).toBe("applied");
  for (const step of play) await playStep(table, step);
  if (playersWrite) expect(play.flatMap(Object.values)).toContain(playersWrite);
  expect(play.at(-1)).toHaveProperty("expect");
});

describe.each(["weekly", "classic"])("in the %s preset", (preset) => {
  test("every recipe, with every choice that it offers, is a clear proposal", async () => {
    const table = await startGame({ preset });
    const forms = RECIPES.flatMap((recipe) => [
      printForm(recipe, {}),
      ...recipe.blanks.flatMap((blank) =>
        blank.is === "choice" ? blank.choices.slice(1).map((each) => printForm(recipe, { [blank.label]: each })) : [],
      ),
    ]);
    const unclear = forms.filter(
      (text) =>
        planEdits(
          table.store.game,
          { past: table.store.history, takenBy },
          { number: 900, title: "Test", type: null, text },
        ).kind !== "clear",
    );
    expect(unclear).toEqual([]);
  });
});

test("all of them can be adopted in one week, as proposals of their own", async () => {
  const table = await startGame({ preset: "weekly" });
  await table.host("edit rules because many are wanted", "Set proposal limit to 50");
  for (const { name } of RECIPES) await table.propose("Ada", name, bareForm(name));
  await allVoteFor(table);
  const { proposals } = table.state();
  expect(proposals.filter(({ effect }) => effect !== "applied").map(({ title }) => title)).toEqual([]);
  expect(proposals).toHaveLength(RECIPES.length);
  expect(table.store.game.terms.dormant ?? []).toEqual([]);
  await table.endWeek();
  expect(table.mailsTo("Sam").filter(({ said }) => /failed/.test(said))).toEqual([]);
});

test("the manual's page is made from the recipes", async () => {
  const sectionOf = ({ name, recipe, form, playersWrite }) => {
    const blanks = recipe.blanks.map(
      ({ label, help, choices }) => `- **${label}:** ${help}.${choices ? ` Write one of: ${choices.join("; ")}.` : ""}`,
    );
    const then = playersWrite ? ` Players then write, for example, \`${playersWrite}\`.` : "";
    return `### ${name}\n\n${recipe.about}${then}\n\n\`\`\`text\n${form}\n\`\`\`\n\n${blanks.join("\n")}`;
  };
  const groups = recipeGroups().flatMap(({ title, recipes }) => [
    `## ${title}`,
    ...EXAMPLES.filter(({ recipe }) => recipes.includes(recipe)).map(sectionOf),
  ]);
  const [introduction] = readFileSync("docs/recipes.md", "utf8").split(/(?<=-->\n)/);
  await expect(`${introduction}\n${groups.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/recipes.md");
});
