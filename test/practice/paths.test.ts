import fc from "fast-check";
import { expect, test } from "vitest";
import { inside, wordsOf } from "../site/site-files.ts";
import { TEA, visit } from "./visit.ts";

type Visit = ReturnType<typeof visit>;

const MOST_STEPS = 30;
const GAMES = {
  "weekly play": [],
  turns: ["play: turns"],
  "votes on their own clock": ["opens at once if: true"],
  "a delay": ["effect delay: 1"],
};

const latest = (ada: Visit) => ada.state().proposals.at(-1)?.number ?? 101;

/** What a visitor may do instead of following the hint. */
const DETOURS: Record<string, (ada: Visit) => Promise<unknown>> = {
  "follows it": (ada) => obey(ada),
  "follows it twice": async (ada) => [await obey(ada), await obey(ada)],
  "proposes tea": (ada) => ada.propose(TEA),
  "proposes an election": (ada) => ada.propose('Use the recipe "Election".'),
  "proposes a secret": (ada) => ada.propose('Use the recipe "Auction".'),
  "proposes words": (ada) => ada.propose("Be kind."),
  "proposes vaguely": (ada) => ada.propose("Amend Rule 1 so that it is kinder.", "Amendment"),
  "proposes as Bo": (ada) => ada.write("bo", "Be brief.", "Proposal: Brevity [Enactment]"),
  "votes against": (ada) => ada.write("ada", "ALL AGAINST"),
  "votes against as Cy": (ada) => ada.write("cy", "ALL AGAINST"),
  "writes as Bo": (ada) => ada.write("bo", "status"),
  withdraws: (ada) => ada.write("ada", `withdraw ${latest(ada)}`),
  "waits a day": (ada) => ada.turnClock("tomorrow"),
  "waits for the deadline": (ada) => ada.turnClock("deadline"),
  "goes idle": (ada) => ada.write("ada", "idle"),
  pauses: (ada) => ada.write("sam", "pause because it is August"),
};

/** Does what the hint says, and checks what it claims. Returns whether the tour is at its end. */
async function obey(ada: Visit): Promise<boolean> {
  const { words, until, links } = await ada.hint();
  const number = Number(/Proposal (\d+)/.exec(words)?.[1]);
  const proposal = () => ada.state().proposals.find((one) => one.number === number);
  if (words.includes("is law")) expect(proposal(), words).toMatchObject({ status: "adopted", effect: "applied" });
  if (words.includes("did not take effect")) expect(proposal().effect, words).not.toBe("applied");
  if (links.has("the results")) {
    // The hint names the proposal too, and it stands on every page.
    const [letter] = inside("article", await ada.read(links.get("the results")));
    expect(letter, words).toMatch(new RegExp(`\\b${number}\\b`));
  }
  if (words.includes("ends the tour")) return true;

  const [writing] = [...links].find(([, path]) => path.includes("/write?")) ?? [];
  if (writing) {
    expect(wordsOf(await ada.send(writing)), words).not.toMatch(/did not count|not counted/i);
    expect((await ada.hint()).words).not.toBe(words);
  } else if (links.has("Open the ballot")) {
    expect(await ada.read(links.get("Open the ballot"))).toContain(`text=${number}%20FOR`);
    await ada.write("ada", `${number} FOR`);
    expect((await ada.hint()).words).not.toBe(words);
  } else if (links.has("Be the moderator, and settle it")) await ada.write("sam", `settle ${number} no effect`);
  else {
    expect(until, words).toBeTruthy();
    await ada.press();
    const promised = /\. ([\w ]+) will vote FOR/.exec(words)?.[1].split(" and ") ?? [];
    for (const name of promised) expect(proposal().votes[name], words).toBe("FOR");
  }
  return false;
}

const walks = fc.sample(fc.array(fc.constantFrom(...Object.keys(DETOURS)), { minLength: 6, maxLength: 8 }), {
  seed: 31,
  numRuns: 12,
});
const games = Object.keys(GAMES);

test.each(walks.map((walk, index) => [games[index % games.length], walk] as const))(
  "with %s, the hint is true and leads to the tour's end after a visitor %j",
  async (game, walk) => {
    const ada = visit(...GAMES[game]);
    for (const detour of walk) await DETOURS[detour](ada);
    let steps = 0;
    while (!(await obey(ada))) expect(++steps, (await ada.hint()).words).toBeLessThan(MOST_STEPS);
    expect(ada.state().players[0].holdings).toMatchObject({ Shells: 7 });
  },
);
