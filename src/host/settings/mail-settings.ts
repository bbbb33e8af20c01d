import type { Account, Login, MailAccounts, OAuthGrant, Security } from "../../transport/account.ts";
import { oauthGrant } from "./oauth-settings.ts";
import type { SettingFields } from "./setting-fields.ts";

type SettingPrefix = "IMAP" | "SMTP";

const USUAL_PORTS: Record<SettingPrefix, Record<Security, number>> = {
  IMAP: { tls: 993, starttls: 143, none: 143 },
  SMTP: { tls: 465, starttls: 587, none: 25 },
};
const STARTTLS_PORTS = [25, 143, 587, 2525];

/** It is never `none`, since only the setting itself may give up TLS. */
export function usualSecurity(port: number | undefined): Security {
  return port && STARTTLS_PORTS.includes(port) ? "starttls" : "tls";
}

/** Puts the two accounts together, and adds to `problems` whatever is missing from them. Null where none is set. */
export function mailAccounts(fields: SettingFields, problems: string[]): MailAccounts | null {
  const [given] = namesSet(fields, /^(?:IMAP|SMTP|OAUTH)_/);
  if (!given) return null;
  const oauth = namesSet(fields, /^OAUTH_/).length > 0 ? oauthGrant(fields, problems) : null;

  const account = (protocol: SettingPrefix): Account => {
    const host = fields[`${protocol}_HOST`];
    if (!host) {
      const job = protocol === "IMAP" ? "holds" : "sends";
      problems.push(
        `${protocol}_HOST is missing, though ${given} is set. Name the server that ${job} the game's mail.`,
      );
    }
    const port = fields[`${protocol}_PORT`];
    const security = fields[`${protocol}_SECURITY`] ?? usualSecurity(port);
    const login = loginFor(protocol, fields, oauth, problems);
    return { host: host ?? "", port: port ?? USUAL_PORTS[protocol][security], security, login };
  };

  const accounts = { imap: account("IMAP"), smtp: account("SMTP") };
  if (oauth && fields.IMAP_PASSWORD && (fields.SMTP_PASSWORD || !fields.SMTP_USER)) {
    problems.push("IMAP_PASSWORD and the OAUTH_ settings are both set. Keep only those that you log in with.");
  }
  return accounts;
}

/** A server's own password comes before OAuth2, so that mail can be read at one provider and sent by another. */
function loginFor(
  protocol: SettingPrefix,
  fields: SettingFields,
  oauth: OAuthGrant | null,
  problems: string[],
): Login | null {
  const user = fields[`${protocol}_USER`];
  const password = fields[`${protocol}_PASSWORD`];
  if (!user) {
    if (protocol === "IMAP" || password) {
      problems.push(`${protocol}_USER is missing. Give the name to log in with, which is usually the game's address.`);
    }
    return null;
  }
  if (password) return { user, password };
  if (oauth) return { user, oauth };
  problems.push(`${protocol}_PASSWORD is missing. Give it (in quotes, if it holds a #), or use the OAUTH_ settings.`);
  return null;
}

function namesSet(fields: SettingFields, pattern: RegExp): string[] {
  return Object.entries(fields).flatMap(([name, value]) => (value !== undefined && pattern.test(name) ? name : []));
}
