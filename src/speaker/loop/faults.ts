import type { Logger } from "pino";
import { hideKeys } from "../../mail/reply-key.ts";

export class MailboxError extends Error {}

export class CloseError extends Error {
  constructor(cause: unknown) {
    super(hideKeys(cause instanceof Error ? cause.message : String(cause)), { cause });
  }
}

/** Logs the Speaker's own faults, each with its stack. */
export class FaultLog {
  readonly #log: Logger;
  readonly #latest = new Map<string, string>();

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Returns the fault as it was logged. */
  always(what: string, error: unknown, fields: object = {}): string {
    const fault = hideKeys((error instanceof Error && error.stack) || String(error));
    this.#log.error({ ...fields, fault }, what);
    return fault;
  }

  /** For work that is tried again and again: the same fault is not logged twice running. */
  once(what: string, error: unknown): void {
    if (this.#latest.get(what) !== String(error)) this.always(what, error);
    this.#latest.set(what, String(error));
  }
}
