import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attributeLines } from "../../src/mail/attribute-lines.ts";
import { parseMessage } from "../../src/mail/parse-message.ts";
import { withoutKeys } from "../../src/mail/reply-key.ts";
import { readStatements } from "../../src/moves/reading/read-statements.ts";
import { recognise } from "../../src/moves/recognise.ts";
import { createTestGame } from "../support/test-game.ts";

const SPEAKER = { name: "Test Nomic Speaker", address: "speaker@nomic.example" };
const DIGEST_SUBJECT = "[Test Nomic] Proposals for Voting on in Week Two";
export const KEY = "nk-7f3k2m9x4q8w1z5b6c0d";
export const PROPOSALS = [
  {
    number: 101,
    title: "Longer Weeks",
    type: "Amendment",
    text:
      "Amend Rule 4 so that a Week lasts ten days rather than seven. The\n" +
      "Speaker shall announce the closing time at the start of each Week.\n\n" +
      "{Comment: Some of us only open our mail at weekends.}",
  },
  {
    number: 102,
    title: "Against All Odds",
    type: "Enactment",
    text: "A Player who is alone in voting against a Proposal that passes gains\nfive points.",
  },
  {
    number: 103,
    title: "Tea for Two",
    type: "Enactment",
    text: "Once a Week, two Players may take tea together. Each of them gains one\npoint, and no Player may take tea alone.",
  },
];

const RULE = "-".repeat(72);

/** A digest's text. `under` adds lines below a proposal, as the Speaker's notes or a player's answer would. */
export function digest(proposals = PROPOSALS, under = (_number) => "") {
  return [
    `${RULE}\nTEST NOMIC\nProposals for Voting on in Week Two`,
    ...proposals.map(
      ({ number, title, type, text }) =>
        `${RULE}\nProposal ${number} - ${title} [${type}]\n\n${text}\n\nProposed by Bob.\n${under(number)}`,
    ),
    `${RULE}\nVoting closes on Monday 18 January 2027 at 09:00 UTC.\n`,
    ...proposals.map(({ number, title }) => `${number} [   ] ${title}`),
    "\nReply with FOR, AGAINST or PASS in each box, or with lines such as\n101 FOR\n",
    `Reply key: ${KEY}\n`,
  ].join("\n");
}

export const prefixed = (text) => text.replace(/^/gm, "> ");
export const gmailQuote = (text, from = `${SPEAKER.name} <${SPEAKER.address}>`) =>
  `On Mon, Jan 11, 2027 at 9:00 AM ${from} wrote:\n\n${prefixed(text)}`;
export const outlookQuote = (text, from = `${SPEAKER.name} <${SPEAKER.address}>`) =>
  `-----Original Message-----\nFrom: ${from}\nSent: Monday, January 11, 2027 9:00 AM\n` +
  `To: Alice Archer <alice@example.org>\nSubject: ${DIGEST_SUBJECT}\n\n${text}`;

/** A mail from Alice with a text part, an HTML part or both. */
function rawMail({ subject = `Re: ${DIGEST_SUBJECT}`, headers = "", text, html }) {
  const part = (type, body) => `Content-Type: text/${type}; charset=utf-8\n\n${body}\n`;
  const both = `Content-Type: multipart/alternative; boundary=b0\n\n--b0\n${part("plain", text)}--b0\n${part("html", html)}--b0--\n`;
  const body = html === undefined ? part("plain", text ?? "") : text === undefined ? part("html", html) : both;
  const head = `From: Alice Archer <alice@example.org>\nTo: ${SPEAKER.address}\nSubject: ${subject}\n`;
  return Buffer.from(`${head}${headers && `${headers}\n`}${body}`.replaceAll("\n", "\r\n"));
}

const PLAYERS = ["Alice", "Bob", "Carol", "Mary", "Mary Ann"];
const SHELLS =
  "[[each player has: Shells = 10]] " +
  "[[action: give (amount) Shells to (player); move amount from Shells to player's Shells]] " +
  "[[action: order (words); take 1 from Shells]]";

function gameWithAnAction() {
  const dir = mkdtempSync(join(tmpdir(), "nomic-reading-"));
  const players = PLAYERS.map((name, index) => ({ name, email: `player${index}@example.org` }));
  const store = createTestGame(dir, 0, {
    players,
    moderators: ["sam@example.org"],
    rules: [{ number: "1", text: SHELLS }],
  });
  const { game } = store;
  store.close();
  rmSync(dir, { recursive: true });
  return game;
}
const GAME = gameWithAnAction();

/** The game's own recognition of commands and actions, for Alice. */
export const recogniser = (moderator) => recognise({ moderator, player: Object.values(GAME.players)[0] }, GAME);

/** Reads a mail in week two, while `proposals` are open. */
export async function read(mail, { proposals = PROPOSALS, sent = [digest(proposals)], ...context } = {}) {
  const message = await parseMessage(
    Buffer.isBuffer(mail) ? mail : rawMail(typeof mail === "string" ? { text: mail } : mail),
  );
  const lines = attributeLines(message, { speaker: SPEAKER, proposals, sentTexts: () => sent });
  const reading = readStatements({ ...message, subject: withoutKeys(message.subject) }, lines, {
    round: 2,
    open: proposals,
    answersRound: null,
    answersProposals: null,
    players: PLAYERS,
    offices: ["Warden"],
    isToSpeaker: true,
    senderNames: ["Alice", "Ali"],
    gameName: "Test Nomic",
    types: [],
    recognise: recogniser(true),
    ...context,
  });
  return { message, lines, ...reading };
}

/** The statements in brief: `101F 102A ?conditional <Title> !help`. A move that is asked about has `~` before it. */
export async function gist(mail, game) {
  const brief = {
    vote: ({ proposal, choice }) => `${proposal}${choice.endorse ? `=${choice.endorse}` : choice[0]}`,
    unclear: ({ doubt }) => `?${doubt.reason}`,
    proposal: ({ title }) => `<${title}>`,
    command: ({ line }) => `!${line}`,
  };
  return (await read(mail, game)).statements
    .map((statement) => (statement.likely ? "~" : "") + brief[statement.kind](statement))
    .join(" ");
}
