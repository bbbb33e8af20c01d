import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGameDir } from "../../src/host/settings/given-values.ts";
import { settingFields } from "../../src/host/settings/setting-fields.ts";
import { readSettings } from "../../src/host/settings/settings.ts";
import { UserError } from "../../src/host/user-error.ts";
import { scratchFolder } from "../support/scratch.ts";

const EXAMPLE = readFileSync(".env.example", "utf8");
const MAIL = { IMAP_HOST: "imap.example", IMAP_USER: "speaker", IMAP_PASSWORD: "hunter2", SMTP_HOST: "smtp.example" };
const OAUTH = { OAUTH_PROVIDER: "google", OAUTH_CLIENT_ID: "id", OAUTH_REFRESH_TOKEN: "hunter2" };

function envFile(content: string | Buffer): string {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, content);
  return file;
}

const read = (environment: Record<string, string>, file: string | Buffer = "") =>
  readSettings(environment, envFile(file));

test(".env.example explains every setting", () => {
  const explained = [...EXAMPLE.matchAll(/^# .*\n(\w+)=$/gm)].map(([, name]) => name);
  expect(explained.sort()).toEqual(Object.keys(settingFields.shape).sort());
});

test("an unchanged .env.example gives the defaults, as does no file", () => {
  expect(read({}, EXAMPLE)).toEqual(readSettings({}, join(scratchFolder(), ".env")));
  expect(read({}, EXAMPLE)).toEqual({
    mail: null,
    signIn: null,
    senderCheck: "strict",
    trustedAuthservId: null,
    trustedLists: [],
    plusAddresses: false,
    sendPerMinute: null,
    sendPerHour: null,
    sendPerDay: null,
    pollSeconds: 60,
    backupDir: null,
    backupKeep: 30,
    publishDir: null,
    web: { host: "127.0.0.1", port: null },
    logLevel: "info",
  });
});

test("a file is read as people save it, and the environment wins", () => {
  const lines = [
    "\uFEFFGAME_DIR=my game",
    '  export IMAP_HOST = "imap.example" # ours',
    "  # IMAP_PORT=1",
    "IMAP_PASSWORD=' a#b$c\\n '",
    "IMAP_SECURITY=StartTLS",
    "sender_check=From",
    "PLUS_ADDRESSES=Yes",
    "TRUSTED_AUTHSERV_ID=*.MessagingEngine.com",
    "TRUSTED_LISTS=Nomic@lists.example.org, talk@example.net",
    "SEND_PER_DAY=",
    "POLL_SECONDS=5",
    "WEB_PORT=8080",
  ];
  const environment = { IMAP_USER: "speaker", SMTP_HOST: "::1", POLL_SECONDS: "7", WEB_PORT: " " };
  expect(readGameDir(environment, envFile(lines.join("\r\n")))).toBe("my game");
  expect(read(environment, lines.join("\r\n"))).toMatchObject({
    mail: {
      imap: { host: "imap.example", port: 143, security: "starttls", login: { password: " a#b$c\\n " } },
      smtp: { host: "::1", login: null },
    },
    senderCheck: "from",
    plusAddresses: true,
    trustedAuthservId: "*.messagingengine.com",
    trustedLists: ["nomic@lists.example.org", "talk@example.net"],
    sendPerDay: null,
    pollSeconds: 7,
    web: { port: 8080 },
  });
});

test.each([
  [{}, "tls 993, tls 465"],
  [{ IMAP_PORT: "143", SMTP_PORT: "587" }, "starttls 143, starttls 587"],
  [{ IMAP_PORT: "1143", SMTP_PORT: "25" }, "tls 1143, starttls 25"],
  [{ IMAP_SECURITY: "none", SMTP_SECURITY: "starttls" }, "none 143, starttls 587"],
  [{ SMTP_SECURITY: "none" }, "tls 993, none 25"],
])("%j means %s", (given, meaning) => {
  const accounts = Object.values(read({ ...MAIL, ...given }).mail ?? {});
  expect(accounts.map(({ security, port }) => `${security} ${port}`).join(", ")).toBe(meaning);
});

test("OAuth2 serves each server that has a user and no password", () => {
  const given = { ...MAIL, ...OAUTH, IMAP_PASSWORD: "", SMTP_USER: "relay", SMTP_PASSWORD: "p" };
  const grant = { clientId: "id", clientSecret: null, refreshToken: "hunter2" };
  expect(read(given).mail).toMatchObject({
    imap: { login: { user: "speaker", oauth: { ...grant, tokenUrl: "https://oauth2.googleapis.com/token" } } },
    smtp: { login: { user: "relay", password: "p" } },
  });
  expect(read({ ...given, OAUTH_TOKEN_URL: "https://login.example/token" }).mail?.imap.login).toMatchObject({
    oauth: { tokenUrl: "https://login.example/token" },
  });
});

test.each([
  [{ IMAP_PASSWORD: "hunter2" }, /IMAP_HOST is missing.*IMAP_USER is missing.*SMTP_HOST is missing/s],
  [{ ...MAIL, IMAP_PASSWORD: "" }, /IMAP_PASSWORD is missing/],
  [{ ...MAIL, SMTP_USER: "speaker" }, /SMTP_PASSWORD is missing/],
  [{ ...MAIL, SMTP_PASSWORD: "hunter2" }, /SMTP_USER is missing/],
  [{ ...MAIL, IMAP_PORT: "hunter2", SMTP_PORT: "70000" }, /IMAP_PORT must be a whole.*SMTP_PORT must be a whole/s],
  [{ ...MAIL, IMAP_HOST: "imaps://speaker:hunter2@imap.example" }, /IMAP_HOST must be a bare host name/],
  [{ ...MAIL, SMTP_SECURITY: "hunter2" }, /SMTP_SECURITY must be tls, starttls or none/],
  [{ ...MAIL, ...OAUTH }, /IMAP_PASSWORD and the OAUTH_ settings are both set/],
  [{ ...MAIL, OAUTH_CLIENT_SECRET: "hunter2" }, /OAUTH_PROVIDER is.*OAUTH_CLIENT_ID is/s],
  [{ OAUTH_TOKEN_URL: "http://login.example/token" }, /OAUTH_TOKEN_URL must be an address that starts with https/],
  [{ SENDER_CHECK: "off" }, /SENDER_CHECK must be strict or from/],
  [{ TRUSTED_AUTHSERV_ID: "*.com" }, /TRUSTED_AUTHSERV_ID must be one name/],
  [{ PLUS_ADDRESSES: "perhaps" }, /PLUS_ADDRESSES must be on or off/],
  [{ SEND_PER_DAY: "0", POLL_SECONDS: "1.5" }, /SEND_PER_DAY must be.*POLL_SECONDS must be/s],
])("%j is refused, by name and without the password", (given, message) => {
  expect(() => read(given)).toThrow(UserError);
  expect(() => read(given)).toThrow(message);
  expect(() => read(given)).toThrow(expect.objectContaining({ message: expect.not.stringContaining("hunter2") }));
});

test("a file reads the same however Notepad saved it, and a folder is not taken for an empty file", () => {
  const text = "IMAP_HOST=imap.example\nSMTP_HOST=smtp.example\nIMAP_USER=speaker\nIMAP_PASSWORD=café\n";
  const clean = read({}, Buffer.from(text));
  expect(clean.mail).toBeTruthy();
  expect(read({}, Buffer.from(`\uFEFF${text}`, "utf16le")).mail).toEqual(clean.mail);
  expect(read({}, Buffer.from(text, "latin1")).mail).toEqual(clean.mail);
  expect(() => readSettings({}, scratchFolder())).toThrow("cannot be read: it is a folder");
});

test("a password that dotenv would cut short at a # is refused", () => {
  const others = { ...MAIL, IMAP_PASSWORD: "" };
  expect(() => read(others, "IMAP_PASSWORD=hunter#2")).toThrow("IMAP_PASSWORD holds a #, which starts a comment.");
  expect(read(others, "IMAP_PASSWORD=hunter2 # ours").mail?.imap.login).toMatchObject({ password: "hunter2" });
  expect(read(MAIL, "IMAP_PASSWORD=hunter#2").mail?.imap.login).toMatchObject({ password: "hunter2" });
});

test("the game's folder can be read whatever else is wrong", () => {
  expect(readGameDir({ IMAP_PORT: "x" }, envFile("GAME_DIR=here\nLOG_LEVEL=loud"))).toBe("here");
  expect(readGameDir({}, envFile("GAME_DIR="))).toBeNull();
});
