import { list } from "../../reports/wording/templates.ts";
import { usualSecurity } from "../settings/mail-settings.ts";
import { settingFields } from "../settings/setting-fields.ts";
import { UserError } from "../user-error.ts";
import { type EnvValues, envFile } from "./env-file.ts";
import { answerAmong, type Prompter } from "./prompter.ts";

/** All send by STARTTLS, on port 587, since cheap hosts block 465. */
function servers(imap: string, smtp: string): EnvValues {
  return { IMAP_HOST: imap, IMAP_SECURITY: "tls", SMTP_HOST: smtp, SMTP_SECURITY: "starttls" };
}

/** As docs/providers.md gives them. */
export const PROVIDERS = {
  gmail: {
    ...servers("imap.gmail.com", "smtp.gmail.com"),
    TRUSTED_AUTHSERV_ID: "mx.google.com",
    SEND_PER_DAY: "450",
  },
  microsoft: {
    ...servers("outlook.office365.com", "smtp.office365.com"),
    OAUTH_PROVIDER: "microsoft",
    TRUSTED_AUTHSERV_ID: "microsoft",
    SEND_PER_MINUTE: "30",
    SEND_PER_DAY: "10000",
  },
  outlook: {
    ...servers("outlook.office365.com", "smtp-mail.outlook.com"),
    OAUTH_PROVIDER: "microsoft",
    OAUTH_TENANT: "consumers",
    TRUSTED_AUTHSERV_ID: "microsoft",
    SEND_PER_MINUTE: "30",
    SEND_PER_DAY: "250",
  },
  fastmail: { ...servers("imap.fastmail.com", "smtp.fastmail.com"), TRUSTED_AUTHSERV_ID: "*.messagingengine.com" },
  icloud: { ...servers("imap.mail.me.com", "smtp.mail.me.com"), TRUSTED_AUTHSERV_ID: "icloud" },
  yahoo: { ...servers("imap.mail.yahoo.com", "smtp.mail.yahoo.com"), TRUSTED_AUTHSERV_ID: "yahoo" },
} satisfies Record<string, EnvValues>;

type Provider = keyof typeof PROVIDERS;
const ANSWERS = [...(Object.keys(PROVIDERS) as Provider[]), "other", "later"] as const;

/** Microsoft's personal accounts, in every country: hotmail.fr, live.co.uk, outlook.com.br. */
const PERSONAL_MICROSOFT = /@(?:outlook|hotmail|live|msn)\.(?:com|(?:com?\.)?[a-z]{2})$/;
/** The domain that Microsoft 365 gives to a business before it has added its own. */
const STARTER_DOMAIN = /\.onmicrosoft\.com$/;
const STARTER_DOMAIN_PER_DAY = "100";

const USUAL_PORTS = { IMAP: 993, SMTP: 587 };

const KNOWN_DOMAINS: [RegExp, Provider][] = [
  [/@(?:gmail|googlemail)\.com$/, "gmail"],
  [PERSONAL_MICROSOFT, "outlook"],
  [STARTER_DOMAIN, "microsoft"],
  [/@fastmail\.com$/, "fastmail"],
  [/@(?:icloud|me)\.com$/, "icloud"],
  [/@yahoo\.com$/, "yahoo"],
];

export async function askForMail(prompter: Prompter, address: string): Promise<EnvValues> {
  const provider = await prompter.ask({
    about: "the mail provider",
    prompt: `Mail provider (${list(ANSWERS, "or")})`,
    otherwise: KNOWN_DOMAINS.find(([domain]) => domain.test(address))?.[1] ?? "later",
    read: answerAmong(ANSWERS),
  });
  if (provider === "later") return {};
  const users = { IMAP_USER: address, SMTP_USER: address };
  // Microsoft takes only OAuth2, so there is no password to ask for.
  if (provider === "microsoft" || provider === "outlook") return { ...microsoftSettings(prompter, address), ...users };
  const values = provider === "other" ? await askForServers(prompter, address) : { ...PROVIDERS[provider], ...users };
  return prompter.ask({
    about: "the mailbox's password (a blank line leaves it for later)",
    prompt: `${provider === "other" ? "Password" : "App password"} (not shown; blank for later)`,
    secret: true,
    read: (typed) => {
      // Google shows an app password in groups of four, and the spaces are no part of it.
      const password = provider === "gmail" ? typed.replace(/\s/g, "") : typed;
      const complete = { ...values, IMAP_PASSWORD: password, SMTP_PASSWORD: password };
      // This throws, and so asks again, if .env has no way to spell the password.
      envFile(complete);
      return complete;
    },
  });
}

/** People say "Outlook" and "Microsoft" of both kinds of account, so the address decides which this is. */
function microsoftSettings(prompter: Prompter, address: string): EnvValues {
  const warn = (...lines: string[]): void => prompter.say(lines.map((line) => `  ${line}`).join("\n"));
  if (PERSONAL_MICROSOFT.test(address)) {
    warn(
      "That is a personal Outlook.com account, which suits a game badly. A new one may be stopped after",
      "as few as 15 mails, some cannot send by SMTP at all, and an old one may send only about 300 a day.",
      "You must also turn IMAP on, and register an app with Microsoft. A Gmail account is much easier.",
    );
    return PROVIDERS.outlook;
  }
  warn("That is a Microsoft 365 account. Its administrator must turn on IMAP and Authenticated SMTP for it.");
  if (!STARTER_DOMAIN.test(address)) {
    warn("It may send 30 mails a minute, and 10,000 a day.");
    return PROVIDERS.microsoft;
  }
  warn(
    `An onmicrosoft.com address may send only ${STARTER_DOMAIN_PER_DAY} mails a day to people outside, so in a busy game`,
    "mail will wait for the next day. An address at a domain of your own has no such limit.",
  );
  return { ...PROVIDERS.microsoft, SEND_PER_DAY: STARTER_DOMAIN_PER_DAY };
}

async function askForServers(prompter: Prompter, address: string): Promise<EnvValues> {
  const values: EnvValues = {};
  for (const protocol of ["IMAP", "SMTP"] as const) {
    const { host, port } = await prompter.ask({
      about: `the ${protocol} server`,
      prompt: `${protocol} server (host, or host:port)`,
      read: readServer,
    });
    values[`${protocol}_HOST`] = host;
    values[`${protocol}_PORT`] = port;
    values[`${protocol}_SECURITY`] = await prompter.ask({
      about: `the ${protocol} server's security`,
      prompt: `${protocol} security (tls, starttls or none)`,
      otherwise: usualSecurity(Number(port || USUAL_PORTS[protocol])),
      read: answerAmong(["tls", "starttls", "none"]),
    });
  }
  const user = await prompter.ask({
    about: "the name to log in with",
    prompt: "Name to log in with",
    otherwise: address,
    read: String,
  });
  return { ...values, IMAP_USER: user, SMTP_USER: user };
}

function readServer(answer: string): { host: string; port: string } {
  const [, host = answer, port = ""] = /^([^:]+):(\d+)$/.exec(answer) ?? [];
  if (settingFields.safeParse({ IMAP_HOST: host, IMAP_PORT: port || undefined }).success) return { host, port };
  throw new UserError("Give a host such as mail.example.org, or a host and port such as mail.example.org:993.");
}
