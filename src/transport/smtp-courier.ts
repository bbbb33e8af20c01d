import type { Readable } from "node:stream";
import { createTransport } from "nodemailer";
import { AccessTokens } from "./access-tokens.ts";
import type { Account, Login } from "./account.ts";
import { composeMail } from "./compose.ts";
import type { ConnectionOptions } from "./connection-options.ts";
import { describeServerFailure, isLoginFailure, type ServerError } from "./failure.ts";
import { sortFailure } from "./smtp-outcome.ts";
import type { Courier, Delivery, OutgoingMail } from "./transport.ts";

/** Microsoft 365 allows a mailbox three at once. */
const CONNECTIONS = 3;
const TIMEOUT_MS = 120_000;
const CONNECT_TIMEOUT_MS = 20_000;

type Pool = ReturnType<typeof openPool>;

export class SmtpCourier implements Courier {
  readonly #account: Account;
  readonly #tokens: AccessTokens;
  readonly #pool: Pool;
  /** By a mail's bytes, the stream that the server reads them from. Nodemailer's errors do not say how far it got. */
  readonly #streams = new WeakMap<object, Readable>();

  constructor(account: Account, { tokens = new AccessTokens(), timeoutMs = TIMEOUT_MS }: ConnectionOptions = {}) {
    this.#account = account;
    this.#tokens = tokens;
    this.#pool = openPool(account, tokens, timeoutMs);
    this.#pool.use("stream", ({ data, message }, done) => {
      message.processFunc((stream) => {
        this.#streams.set(data.raw as Buffer, stream);
        return stream;
      });
      done();
    });
  }

  async send(mail: OutgoingMail): Promise<Delivery> {
    let raw: Buffer;
    try {
      raw = await composeMail(mail);
    } catch (error) {
      return { outcome: "refused", error: `The mail could not be put together: ${error}` };
    }
    try {
      // As an object, an address is one recipient whatever it holds.
      const envelope = { from: { name: "", address: mail.from.address }, to: [{ name: "", address: mail.to }] };
      await this.#pool.sendMail({ envelope, raw, messageId: mail.messageId });
      return { outcome: "sent" };
    } catch (thrown) {
      const error = thrown as ServerError;
      if (isLoginFailure(error)) this.#tokens.forget();
      const outcome = sortFailure(error, this.#streams.get(raw)?.readableEnded === true);
      return { outcome, error: describeServerFailure("SMTP", this.#account, this.#tokens.latest, error) };
    }
  }

  /** Sends in flight end as `unavailable` or `unconfirmed`. */
  close(): void {
    this.#tokens.abort();
    this.#pool.close({ force: true });
  }
}

function openPool({ host, port, security, login }: Account, tokens: AccessTokens, timeoutMs: number) {
  return createTransport({
    pool: true,
    maxConnections: CONNECTIONS,
    maxMessages: Number.POSITIVE_INFINITY,
    // One more try covers a pooled connection that had gone stale. The rest is the outbox's to decide.
    maxRequeues: 1,
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn it off.
    tls: { rejectUnauthorized: true },
    auth: login ? authFor(login, tokens) : undefined,
    forceAuth: login !== null,
    socketTimeout: timeoutMs,
    connectionTimeout: Math.min(timeoutMs, CONNECT_TIMEOUT_MS),
    greetingTimeout: Math.min(timeoutMs, CONNECT_TIMEOUT_MS),
    socketCloseTimeout: 0,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

function authFor(login: Login, tokens: AccessTokens) {
  if ("password" in login) return { user: login.user, pass: login.password };
  const provisionCallback = (_user: string, renew: boolean, done: (error: Error | null, token?: string) => void) => {
    if (renew) tokens.forget();
    tokens.get(login.oauth).then((token) => done(null, token), done);
  };
  return { type: "OAuth2" as const, user: login.user, provisionCallback };
}
