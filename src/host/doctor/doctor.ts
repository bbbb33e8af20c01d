import type { Account } from "../../transport/account.ts";
import { connectMail } from "../../transport/connect.ts";
import { forgetRefusedLogins } from "../../transport/login-guard.ts";
import { NO_MAIL_SETTINGS, type Settings } from "../settings/settings.ts";
import { arrivalFinding, type Finding, failed, note, ok, outwardFinding, plusAddressFinding } from "./advice.ts";
import { RecentMail } from "./recent-mail.ts";
import { sendTestMail, type TestMail } from "./test-mail.ts";
import { senderCheckFinding } from "./trust-advice.ts";

const WAIT_SECONDS = 60;
/** A provider that bounces a mail because of its sender does so within seconds. */
const BOUNCE_SECONDS = 15;
const NO_MODERATOR = "The game has no moderator to write to, so nothing shows that its mail reaches other people.";
const LISTS_NEED_TRUST =
  "TRUSTED_LISTS does nothing without TRUSTED_AUTHSERV_ID, which shows that a post came from the list.";
const LABELS = { ok: "ok    ", note: "note  ", failed: "FAILED" };

export interface ExaminedGame {
  address: string;
  moderators: readonly string[];
  dir: string;
}

/** Tries the mail settings for real and prints what it finds. Says whether a game can be served with them. */
export async function doctor(
  settings: Settings,
  game: ExaminedGame,
  print: (line: string) => void,
  waitSeconds = WAIT_SECONDS,
): Promise<boolean> {
  let healthy = true;
  const report = ({ level, text }: Finding): void => {
    if (level === "failed") healthy = false;
    print(`${LABELS[level]}  ${text}`);
  };
  if (!settings.mail) {
    report(failed(NO_MAIL_SETTINGS));
    return false;
  }

  forgetRefusedLogins(game.dir);
  const { mailbox, courier } = connectMail(settings.mail, game.dir);
  try {
    const recent = new RecentMail(mailbox, game.address);
    const imapError = await recent.readHeaders();
    report(imapError ? failed(imapError) : reached("IMAP", settings.mail.imap, "read the mailbox"));

    const send = (to: string): Promise<TestMail> => sendTestMail(courier, game.address, to);
    const plain = await send(game.address);
    if (plain.delivery.outcome !== "sent") {
      const hint = plain.delivery.outcome === "unavailable" ? "" : ` Check the game's address, ${game.address}.`;
      report(failed(plain.delivery.error + hint));
      return false;
    }
    report(reached("SMTP", settings.mail.smtp, `sent a test mail to ${game.address}`));
    if (imapError) return false;

    const plus = await send(game.address.replace(/@(?=[^@]*$)/, "+doctor@"));
    const outward = await Promise.all(game.moderators.map(send));
    const hasEnded = ({ id, delivery }: TestMail): boolean =>
      delivery.outcome !== "sent" || recent.folderOf(id) !== null || recent.bounceOf(id) !== null;
    const bouncesBy = Date.now() + BOUNCE_SECONDS * 1000;
    print(`Waiting up to ${waitSeconds} seconds for the test mail, and for any bounce…`);
    const waitError = await recent.readUntil(
      () => hasEnded(plain) && hasEnded(plus) && (outward.every(hasEnded) || Date.now() >= bouncesBy),
      waitSeconds,
    );
    if (waitError) {
      report(failed(waitError));
      return false;
    }

    report(arrivalFinding(recent, plain));
    // Where no mail at all arrives, nothing is known about plus addresses.
    const plusWorks = recent.folderOf(plus.id) !== null;
    if (plusWorks || recent.folderOf(plain.id)) report(plusAddressFinding(settings, plus.to, plusWorks));
    for (const mail of outward) report(outwardFinding(recent, mail));
    if (outward.length === 0) report(note(NO_MODERATOR));
    report(senderCheckFinding(settings, recent.seen, game.address));
    if (settings.trustedLists.length > 0 && settings.senderCheck === "strict" && !settings.trustedAuthservId) {
      report(note(LISTS_NEED_TRUST));
    }
    return healthy;
  } finally {
    courier.close();
    await mailbox.close();
  }
}

function reached(protocol: string, { host, port, security, login }: Account, deed: string): Finding {
  const how = security === "none" ? "WITHOUT encryption" : `with ${security.toUpperCase()}`;
  const entry = login ? `logged in as ${login.user}` : "needed no login";
  return ok(`${protocol}: reached ${host}:${port} ${how}, ${entry} and ${deed}.`);
}
