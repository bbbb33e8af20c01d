import { authservIdToTrust, isWrittenBy, providerVerdict } from "../../mail/authentication-results.ts";
import type { Settings } from "../settings/settings.ts";
import { type Finding, note, ok } from "./advice.ts";
import type { SeenMail } from "./recent-mail.ts";

const DOMAINS_NEEDED = 3;
const WITHOUT_TRUST = "Without it, replies count at once and other mail is confirmed.";

/**
 * Where a provider writes no header, the topmost is whatever the sender wrote. So a name is advised only if it heads
 * every mail from outside, and vouches for mail from several domains.
 */
export function senderCheckFinding(settings: Settings, seen: readonly SeenMail[], ownAddress: string): Finding {
  if (settings.senderCheck === "from") {
    return note("SENDER_CHECK=from lets anyone vote in another's name. The safe value is strict.");
  }
  const set = settings.trustedAuthservId;
  // A provider seldom checks its own users' mail, and its notices come from them.
  const outside = seen.filter(({ from }) => from.includes("@") && siteOf(from) !== siteOf(ownAddress));
  const candidates = new Set([set, ...outside.map(({ results }) => authservIdToTrust(results))]);
  const id = [...candidates].find((one) => one && outside.every(({ results }) => isWrittenBy(results, one)));
  if (outside.length > 0 && !id) return note(notOnAllMail(set, outside));

  const passes = outside.filter(({ results, from }) => id && providerVerdict(results, from, id) === "pass");
  const domains = new Set(passes.map(({ from }) => siteOf(from))).size;
  if (domains < DOMAINS_NEEDED) {
    const state = !set
      ? "cannot be told yet"
      : id === set
        ? `is ${set}, which cannot be confirmed yet`
        : `is ${set}, which does not head the mail that has come`;
    return note(
      `TRUSTED_AUTHSERV_ID ${state}. That takes mail that passed your provider's checks from ${DOMAINS_NEEDED} other ` +
        `domains, and there is some from ${domains}. Ask players to write to ${ownAddress}, then run doctor again.`,
    );
  }

  const evidence = `heads all ${outside.length} recent mails from outside, and vouches for senders at ${domains} domains.`;
  const neighbour = seen.find(
    ({ from, results }) =>
      from !== ownAddress.toLowerCase() && siteOf(from) === siteOf(ownAddress) && !isWrittenBy(results, id ?? ""),
  );
  const caution = neighbour
    ? ` Mail from ${shown(neighbour)} lacks it, so others with an account at your provider might be able to forge it.`
    : "";
  if (id === set) return (caution ? note : ok)(`TRUSTED_AUTHSERV_ID=${id} ${evidence}${caution}`);
  return note(`Set TRUSTED_AUTHSERV_ID=${id}${set ? ` in place of ${set}` : ""}: it ${evidence}${caution}`);
}

function notOnAllMail(set: string | null, outside: readonly SeenMail[]): string {
  if (!set) {
    return `No one header of your provider's heads all recent mail from outside, so leave TRUSTED_AUTHSERV_ID blank. ${WITHOUT_TRUST}`;
  }
  const lacking = outside.filter(({ results }) => !isWrittenBy(results, set));
  return (
    `TRUSTED_AUTHSERV_ID=${set} does not head ${lacking.length} of ${outside.length} recent mails from outside, such ` +
    `as one from ${shown(lacking[0])}. Where your provider writes no header a sender can, and so vote in another's ` +
    `name. Unless those mails are your provider's own, make the setting blank. ${WITHOUT_TRUST}`
  );
}

/** The last two labels, so that one owner's subdomains count once. It errs low for the likes of co.uk. */
function siteOf(address: string): string {
  return (address.toLowerCase().split("@").at(-1) ?? "").split(".").slice(-2).join(".");
}

/** The address is a stranger's text, and goes to a terminal. */
function shown(mail: SeenMail | undefined): string {
  return (mail?.from ?? "").replace(/\p{C}/gu, "").slice(0, 100);
}
