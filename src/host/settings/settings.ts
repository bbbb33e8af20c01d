import { fileURLToPath } from "node:url";
import type { Policy } from "../../speaker/policy.ts";
import type { MailAccounts } from "../../transport/account.ts";
import { UserError } from "../user-error.ts";
import { type Environment, givenValues, readEnvFile } from "./given-values.ts";
import { mailAccounts } from "./mail-settings.ts";
import { type SignInServer, signInServer } from "./oauth-settings.ts";
import { type SettingFields, settingFields } from "./setting-fields.ts";

export interface Settings extends Policy {
  /** Null where no mail setting is given. */
  mail: MailAccounts | null;
  /** Null where the settings name no server at which to sign in. */
  signIn: SignInServer | null;
  pollSeconds: number;
  backupDir: string | null;
  backupKeep: number;
  publishDir: string | null;
  web: { host: string; port: number | null };
  logLevel: SettingFields["LOG_LEVEL"];
}

export const ENV_EXAMPLE = fileURLToPath(new URL("../../../.env.example", import.meta.url));
export const NO_MAIL_SETTINGS = `There are no mail settings. Put them in .env, which can start as a copy of ${ENV_EXAMPLE}`;

export function readSettings(environment: Environment = process.env, file = ".env"): Settings {
  const text = readEnvFile(file);
  const parsed = settingFields.safeParse(givenValues(environment, text));
  if (!parsed.success) throw mistakes(parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));
  const fields = parsed.data;
  const problems = cutSecrets(text, environment);
  const mail = mailAccounts(fields, problems);
  if (problems.length > 0) throw mistakes(problems);
  return {
    mail,
    signIn: signInServer(fields),
    senderCheck: fields.SENDER_CHECK,
    trustedAuthservId: fields.TRUSTED_AUTHSERV_ID ?? null,
    trustedLists: fields.TRUSTED_LISTS,
    plusAddresses: fields.PLUS_ADDRESSES,
    sendPerMinute: fields.SEND_PER_MINUTE ?? null,
    sendPerHour: fields.SEND_PER_HOUR ?? null,
    sendPerDay: fields.SEND_PER_DAY ?? null,
    pollSeconds: fields.POLL_SECONDS,
    backupDir: fields.BACKUP_DIR ?? null,
    backupKeep: fields.BACKUP_KEEP,
    publishDir: fields.PUBLISH_DIR ?? null,
    web: { host: fields.WEB_HOST, port: fields.WEB_PORT ?? null },
    logLevel: fields.LOG_LEVEL,
  };
}

const SECRET = String.raw`\w+_(?:PASSWORD|SECRET|TOKEN)`;
const BARE_WITH_HASH = String.raw`(?!['"\x60]|#\s)\S*#`;
const CUT_SECRET = new RegExp(String.raw`^[ \t]*(?:export )?(${SECRET})[ \t]*=[ \t]*${BARE_WITH_HASH}`, "gim");

/** dotenv would drop the rest of such a value, and the server would then refuse a password that looks right. */
function cutSecrets(text: string, environment: Environment): string[] {
  return [...text.matchAll(CUT_SECRET)]
    .map(([, name = ""]) => name.toUpperCase())
    .filter((name) => name in settingFields.shape && !environment[name]?.trim())
    .map((name) => `${name} holds a #, which starts a comment. Put the value in single quotes.`);
}

function mistakes(problems: string[]): UserError {
  const list = problems.map((problem) => `  - ${problem}`).join("\n");
  return new UserError(`The settings in .env or the environment need fixing (.env.example explains each):\n${list}`);
}
