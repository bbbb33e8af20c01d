import type { Settings } from "../settings/settings.ts";
import type { RecentMail } from "./recent-mail.ts";
import type { TestMail } from "./test-mail.ts";

export interface Finding {
  /** A `note` is advice: the game works without it. */
  level: "ok" | "note" | "failed";
  text: string;
}

export const ok = (text: string): Finding => ({ level: "ok", text });
export const note = (text: string): Finding => ({ level: "note", text });
export const failed = (text: string): Finding => ({ level: "failed", text });

export function plusAddressFinding({ plusAddresses }: Settings, address: string, works: boolean): Finding {
  if (works && plusAddresses) return ok(`Mail to ${address} arrived, and PLUS_ADDRESSES is on.`);
  if (works) return note(`Mail to ${address} arrived, so you can set PLUS_ADDRESSES=on.`);
  const failure = `Mail to ${address} did not arrive`;
  return plusAddresses
    ? failed(`${failure}, so players' replies would be lost. Set PLUS_ADDRESSES=off.`)
    : ok(`${failure}, so leave PLUS_ADDRESSES off. The game works without it.`);
}

export function arrivalFinding(recent: RecentMail, { id, to }: TestMail): Finding {
  const [folder, bounce] = [recent.folderOf(id), recent.bounceOf(id)];
  if (folder === "INBOX") return ok("The test mail arrived in the inbox.");
  if (folder !== null) {
    const advice = "The Speaker reads that folder too, but players may miss its mail: check the domain's SPF and DKIM.";
    return note(`The test mail arrived in ${folder}. ${advice}`);
  }
  const advice = `Check that ${to} is the address of both IMAP_USER and SMTP_USER, and that no filter moves its mail.`;
  return failed(`The test mail did not arrive. ${advice}${bounce ? ` A bounce said: ${bounce}` : ""}`);
}

/** Mail to the game's own address never leaves its provider, so only the mail to a moderator shows that any can. */
export function outwardFinding(recent: RecentMail, { id, to, delivery }: TestMail): Finding {
  const advice = "Check that address. If it is right, the provider is keeping the game's mail from going out.";
  const bounce = recent.bounceOf(id);
  if (delivery.outcome !== "sent") {
    return failed(`Mail to the moderator, ${to}, was not taken. ${advice} ${delivery.error}`);
  }
  if (bounce !== null) {
    return failed(`Mail to the moderator, ${to}, came back. ${advice} The bounce said: ${bounce}`);
  }
  const check = "Look for it there, also among spam: only its arrival proves that the game's mail gets out.";
  return note(`A test mail went to the moderator, ${to}, and has not bounced. ${check}`);
}
