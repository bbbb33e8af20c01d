import { hasWords } from "../text/words.ts";

/** A reply key, wherever it stands and whatever a client has done to its case. */
const KEY = /nk-[a-z0-9]{20}/gi;
const KEY_WITH_LABEL = new RegExp(`(?:reply key:? {0,3})?${KEY.source}`, "gi");

/** Each key once, in lower case and in the order written. */
export function findKeys(text: string): string[] {
  return [...new Set(text.match(KEY)?.map((key) => key.toLowerCase()))];
}

export function hasKey(text: string): boolean {
  return text.search(KEY) >= 0;
}

export function hideKeys(text: string): string {
  return text.replace(KEY, "(key)");
}

/** A key is a secret, and whatever a sender writes may be published. Its label goes with it. */
export function withoutKeys(text: string): string {
  return text.replace(KEY_WITH_LABEL, "");
}

/** Also the label alone, since a client may wrap the line before the key. */
export function isKeyLine(text: string): boolean {
  return hasKey(text) ? !hasWords(withoutKeys(text)) : /^\s*reply key:\s*$/i.test(text);
}
