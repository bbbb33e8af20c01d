import { hash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { z } from "zod";
import type { OAuthGrant } from "./account.ts";
import { TokenError } from "./failure.ts";

/** In the game's folder. It holds the refresh token of the last sign-in, or whichever has replaced it. */
export const TOKEN_FILE = "oauth-token.json";

export interface RefreshToken {
  refreshToken: string;
  tokenUrl?: string;
}

/** `replaces` is a hash of the token in the settings, so that a new token there wins over the file. */
const stored = z.object({ replaces: z.string(), refreshToken: z.string(), tokenUrl: z.url().optional() });

export function loadToken(file: string, grant: OAuthGrant): RefreshToken | null {
  if (!existsSync(file)) return null;
  try {
    const { replaces, ...token } = stored.parse(JSON.parse(readFileSync(file, "utf8")));
    // One provider's token must not be shown to another.
    if (grant.tokenUrl && token.tokenUrl && new URL(grant.tokenUrl).origin !== new URL(token.tokenUrl).origin)
      return null;
    return grant.refreshToken === null || replaces === fingerprint(grant) ? token : null;
  } catch {
    // The parser's own message would quote the token.
    throw new TokenError(`${file} cannot be read. Delete it, and run "nomic-speaker login".`);
  }
}

export function saveToken(file: string, grant: OAuthGrant, token: RefreshToken): void {
  const draft = `${file}.${process.pid}`;
  try {
    writeFileSync(draft, JSON.stringify({ replaces: fingerprint(grant), ...token }), { mode: 0o600, flush: true });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new TokenError(`The new refresh token could not be saved (${error}). Make ${file} writable.`);
  }
}

function fingerprint({ refreshToken }: OAuthGrant): string {
  return hash("sha256", refreshToken ?? "");
}
