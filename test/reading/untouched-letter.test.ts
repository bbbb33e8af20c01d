import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines } from "../../src/mail/split-lines.ts";
import { untouchedLetterAt } from "../../src/mail/untouched-letter.ts";
import { digest, gist, gmailQuote, KEY, PROPOSALS, prefixed, read } from "./read-mail.ts";

const found = (text, sent = digest()) =>
  untouchedLetterAt(splitLines(text), { sentTexts: () => ["Another letter", sent] });

test("a whole letter is found under the sender's words, whatever its key", () => {
  const stored = digest().replace(KEY, `nk-${"0".repeat(20)}`);
  expect(found(`101 FOR\n\n${gmailQuote(digest())}`, stored)).toBe(4);
});

test.each([
  ["a box is filled in", gmailQuote(digest().replace("101 [   ]", "101 [FOR]")), "101F"],
  ["a vote stands within it", gmailQuote(digest()).replace("> Proposed by Bob.\n", "$&\nFOR\n\n"), "101F"],
  ["a vote stands below it", `${gmailQuote(digest())}\n\n102 AGAINST`, "102A"],
  ["its end is cut off", `103 PASS\n\n${gmailQuote(digest().slice(0, 400))}`, "103P"],
  ["it is within another quote", `103 PASS\n\n${prefixed(gmailQuote(digest()))}`, "103P"],
])("a letter is searched when %s", async (_, text, moves) => {
  expect(found(text)).toBeNull();
  expect(await gist(text)).toBe(moves);
});

test("a mail is read alike whether or not the letter under it is searched", async () => {
  const line = fc.constantFrom(
    ...["", "101 FOR", "AGAINST", "ALL FOR except 102", "102 [PASS] Against All Odds", "leave", "-- ", "-----"],
    ...["Proposal: Free Points", "Proposal 101 - Longer Weeks [Amendment]", "{", "}", "```", "And this is Bob's:"],
    ...["On Mon, Jan 11, 2027 at 9:00 AM Bob <bob@example.org> wrote:", "-----Original Message-----", "> 103 FOR"],
  );
  const text = fc.array(line, { maxLength: 6 }).map((lines) => lines.join("\n"));
  const quote = fc.constantFrom(gmailQuote, prefixed, (letter) => gmailQuote(letter, "Bob <bob@example.org>"));
  const headers = fc.constantFrom("", "In-Reply-To: <1@nomic.example>", "List-Id: <game.example.org>");
  await fc.assert(
    fc.asyncProperty(text, text, quote, headers, async (own, planted, quoted, headers) => {
      const proposals = PROPOSALS.with(1, { ...PROPOSALS[1], text: `Tea is at four.\n${planted}`.trim() });
      const letter = digest(proposals);
      const mail = { headers, text: `${own}\n\n${quoted(letter)}` };
      // One more mark in the stored letter is enough to have the quote searched, and adds no word to what is known.
      const searched = await read(mail, { proposals, sent: [`${letter}-`] });
      expect((await read(mail, { proposals })).statements).toEqual(searched.statements);
    }),
    { seed: 101, numRuns: 500 },
  );
});
