import { type ParsedMail, parseAddressHeader } from "mailparser";
import { groupBy } from "../text/group-by.ts";

export interface NamedAddress {
  name: string;
  /** In lower case. */
  address: string;
}

/**
 * A mail's header fields, by their names in lower case. They are taken from the raw lines, since mailparser keeps only
 * the first `From` and turns a bad `Date` into now.
 */
export class HeaderFields {
  readonly #lines: Map<string, { line: string }[]>;

  constructor({ headerLines }: ParsedMail) {
    this.#lines = groupBy(headerLines || [], ({ key }) => key);
  }

  /** Unfolded, topmost first. */
  values(name: string): string[] {
    const written = (this.#lines.get(name) ?? []).map(({ line }) => line.slice(line.indexOf(":") + 1));
    return written.map((value) => Buffer.from(value.replace(/\r?\n/g, ""), "latin1").toString().trim());
  }

  has(name: string, pattern = /^/): boolean {
    return this.values(name).some((value) => pattern.test(value));
  }

  mailboxes(name: string): NamedAddress[] {
    return this.values(name)
      .flatMap((value) => parseAddressHeader(value, { flatten: true }).value)
      .flatMap(({ name, address }) => (address ? [{ name, address: address.toLowerCase() }] : []));
  }

  addresses(name: string): string[] {
    return this.mailboxes(name).map(({ address }) => address);
  }

  /** With their angle brackets. */
  ids(name: string): string[] {
    return this.values(name).flatMap((value) => value.match(/<[^<>\s]+>/g) ?? []);
  }
}
