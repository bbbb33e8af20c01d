import { readFileSync } from "node:fs";
import type { Game } from "../../game/state.ts";
import type { Letter } from "../../store/outbox.ts";
import { actionViews } from "../holdings/mechanics-view.ts";
import type { LetterName } from "../wording/phrase-types.generated.ts";
import { gameView, laterVotes, sayStage } from "../wording/sentences.ts";
import { renderMarkup, say, TEMPLATES } from "../wording/templates.ts";
import { asHtml } from "./as-html.ts";
import { asText } from "./as-text.ts";
import { blocksOf, type Markup, wordsOf } from "./markup.ts";

export type { LetterName };

type LetterText = Pick<Letter, "subject" | "text" | "html">;

/** Gmail shows about 102 KB of a mail's HTML, and that may be counted after its transfer encoding. */
const UNCLIPPED_BYTES = 85_000;

/** The HTML before a letter, and after it. */
const FRAME = readFileSync(`${TEMPLATES}mail-frame.liquid`, "utf8").split("<!-- letter -->");

/**
 * Writes `templates/mail/NAME.liquid`. `key` is what stands for the recipient's reply key. Both parts have the same
 * words in the same order: a reply is read by comparing what it quotes with the text part, whichever part it quotes.
 */
export function writeLetter(game: Game, name: LetterName, view: object, key: string | null): LetterText {
  const shared = {
    game: gameView(game),
    stage: sayStage(game),
    key,
    laterVotes: laterVotes(game),
    actions: () => actionViews(game),
  };
  const written = blocksOf(renderMarkup(`mail/${name}`, { ...shared, ...view }));
  const subject = written.find(({ tag }) => tag === "subject");
  if (!subject) throw new Error(`templates/mail/${name}.liquid has no <subject>`);
  const whole = asHtml(written);
  const markup = Buffer.byteLength(whole) > UNCLIPPED_BYTES ? closingFirst(written) : written;
  return {
    subject: wordsOf(subject.children).replace(/\s+/g, " ").trim(),
    text: asText(markup),
    html: FRAME.join(markup === written ? whole : asHtml(markup)),
  };
}

/** The ballot and the key come straight after the banner or the greeting, where no client will clip them. */
function closingFirst(markup: Markup): Markup {
  const blocks = blocksOf(markup).filter(({ tag }) => tag !== "subject");
  const closing = blocks.filter(({ tag }) => tag === "closing" || tag === "footer");
  const rest = blocks.filter((block) => !closing.includes(block));
  const divider: Markup = rest[1]?.tag === "title" ? [{ tag: "divider", attributes: {}, children: [] }] : [];
  const reason: Markup = [{ tag: "p", attributes: {}, children: [say("word", "closing-first")] }];
  return [...rest.slice(0, 1), ...reason, ...closing, ...divider, ...rest.slice(1)];
}
