import { existsSync, readFileSync, statSync } from "node:fs";
import { isMember } from "../game/people.ts";
import { timeIn } from "../host/game-folder.ts";
import { UserError } from "../host/user-error.ts";
import { parseMessage } from "../mail/parse-message.ts";
import { hideKeys } from "../mail/reply-key.ts";
import { lineOf } from "../reports/receipts/receipt-items.ts";
import { render, say } from "../reports/wording/templates.ts";
import { isByMachine } from "../speaker/intake/admit-mail.ts";
import { readMail } from "../speaker/intake/read-mail.ts";
import { whyIgnored } from "../speaker/intake/screen-mail.ts";
import { identify } from "../speaker/intake/sender.ts";
import { MAX_MAIL_BYTES, MAX_MAIL_MEGABYTES, type Policy } from "../speaker/policy.ts";
import type { Store } from "../store/store.ts";

/** How the game as it stands would read a mail. It changes nothing. */
export async function explain(store: Store, policy: Policy, path: string): Promise<string> {
  if (!existsSync(path) || !statSync(path).isFile())
    throw new UserError(`${path} is not a file. Give a mail saved as .eml.`);
  if (statSync(path).size > MAX_MAIL_BYTES)
    throw new UserError(`${path} is over the limit of ${MAX_MAIL_MEGABYTES} MB, so it would not be read.`);
  const message = await parseMessage(readFileSync(path));
  return store.read(() => {
    const sender = identify(store, policy, message, timeIn(store));
    const { statements, explanation } = readMail(store, message, sender);
    const screened = whyIgnored(store, policy, message) ?? (isByMachine(message, statements) ? "automatic" : null);
    const view = {
      from: sender.address,
      subject: message.subject,
      screened,
      name: sender.actor.player?.name ?? null,
      member: isMember(sender.actor),
      doubt: sender.doubt,
      lines: explanation.map(({ owner, readAs, text }) => ({
        owner: say("word", `owner-${owner}`),
        readAs: say("line", readAs),
        text,
      })),
      moves: statements.filter((one) => one.kind !== "unclear").map((move) => lineOf(store.game, move)),
      unclear: statements
        .filter((one) => one.kind === "unclear")
        .map(({ line, doubt }) => ({ line, why: say("unclear", doubt.reason, doubt) })),
    };
    return hideKeys(render("answers/explain", view));
  });
}
