import type { PublicRecord } from "../../views/public-record.ts";

/** Things that many pages show alike. A record never changes, so each is made once for it, and is dropped with it. */
export class PerRecord<Key, Value> {
  readonly #made = new WeakMap<PublicRecord, Map<Key, Value>>();

  get(record: PublicRecord, key: Key, make: () => Value): Value {
    const made = this.#made.get(record) ?? new Map<Key, Value>();
    const value = made.get(key) ?? make();
    this.#made.set(record, made.set(key, value));
    return value;
  }
}
