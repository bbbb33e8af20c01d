// Takes the place of node:crypto in the editor's bundle, where a trial count may throw dice. WebCrypto has only promises.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

export function hash(_: "sha256", text: string): string {
  return bytesToHex(sha256(text));
}
