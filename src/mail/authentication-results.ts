const FASTMAIL = "*.messagingengine.com";
/** iCloud writes one header for each method, each under a name of its own, in this order. */
const ICLOUD_CHECKS = ["bimi", "arc", "dmarc", "dkim", "spf"].map((method) => ({
  method,
  id: `${method === "dkim" ? "dkim-verifier" : method}.icloud.com`,
}));
/** The values of TRUSTED_AUTHSERV_ID that stand for a provider's many names. Microsoft's older header has none. */
const PROVIDER_NAMES = new Map<string, (id: string | null) => boolean>([
  ["microsoft", (id) => id === null || id === "mx.microsoft.com"],
  ["icloud", (id) => ICLOUD_CHECKS.some((check) => check.id === id)],
  ["yahoo", (id) => isTrusted(id, "*.yahoo.com")],
]);
const SENDER_METHODS = ["dmarc", "dkim", "spf"];

interface MethodResult {
  method: string;
  result: string;
  properties: Map<string, string>;
}

interface ResultsHeader {
  id: string | null;
  results: MethodResult[];
  /** False where the sender's text may have broken out of the comment or string that held it. */
  sound: boolean;
}

/** What the Speaker's own provider says of a mail's `From`, given the Authentication-Results values, topmost first. */
export function providerVerdict(
  headers: readonly string[],
  fromAddress: string,
  trustedId: string | null,
): "pass" | "fail" | "none" {
  const header = providersHeader(headers);
  if (!header) return "none";
  // A failure is believed whoever wrote the header, since all that it causes is a request for confirmation.
  if (header.results.some(({ method, result }) => method === "dmarc" && result === "fail")) return "fail";
  if (trustedId === null || !header.sound || !isTrusted(header.id, trustedId.toLowerCase())) return "none";
  return header.results.some((result) => vouchesFor(result, domainOf(fromAddress))) ? "pass" : "none";
}

/** The value of TRUSTED_AUTHSERV_ID that would trust the topmost header, if it reports on the sender at all. */
export function authservIdToTrust(headers: readonly string[]): string | null {
  const header = providersHeader(headers);
  if (!header || !reportsOnSender(header)) return null;
  const provider = [...PROVIDER_NAMES.keys(), FASTMAIL].find((name) => isTrusted(header.id, name));
  // The answer is shown to the host, and the header may be a stranger's.
  return provider ?? (header.id !== null && /^[\w.-]{1,253}$/.test(header.id) ? header.id : null);
}

/** Whether the topmost header is one that this value of TRUSTED_AUTHSERV_ID trusts, whatever it says. */
export function isWrittenBy(headers: readonly string[], trustedId: string): boolean {
  const header = providersHeader(headers);
  return header !== null && isTrusted(header.id, trustedId);
}

/**
 * Any header below the topmost may be the sender's own (RFC 8601 section 7.1). Only Fastmail and iCloud, which write
 * several in a row, are read further, and no further than their own go.
 */
function providersHeader([topmost, ...lower]: readonly string[]): ResultsHeader | null {
  if (topmost === undefined) return null;
  const top = parse(topmost);
  return isTrusted(top.id, "icloud") ? joinICloud([topmost, ...lower]) : findFastmails(top, lower);
}

/** Joins iCloud's headers into one. The first that is out of iCloud's order may be the sender's, so it stops there. */
function joinICloud(values: readonly string[]): ResultsHeader {
  const joined: ResultsHeader = { id: "dmarc.icloud.com", results: [], sound: true };
  let turn = -1;
  for (const value of values) {
    const { id, results, sound } = parse(value);
    const next = ICLOUD_CHECKS.findIndex((check) => check.id === id);
    if (next <= turn) break;
    turn = next;
    joined.results.push(...results.filter(({ method }) => method === ICLOUD_CHECKS[next]?.method));
    joined.sound &&= sound;
  }
  return joined;
}

/** Fastmail gives DKIM, DMARC and SPF together, in a later header. Anyone else's topmost is returned as it is. */
function findFastmails(top: ResultsHeader, lower: readonly string[]): ResultsHeader {
  const isSplit = isTrusted(top.id, FASTMAIL) && top.results.some(({ method }) => method === "x-ptr");
  if (!isSplit || reportsOnSender(top)) return top;
  for (const value of lower) {
    const header = parse(value);
    if (header.id !== top.id) break;
    if (reportsOnSender(header)) return header;
  }
  return top;
}

function reportsOnSender(header: ResultsHeader): boolean {
  return header.results.some(({ method }) => SENDER_METHODS.includes(method));
}

function isTrusted(id: string | null, trustedId: string): boolean {
  const provider = PROVIDER_NAMES.get(trustedId);
  if (provider) return provider(id);
  return trustedId.startsWith("*.") ? (id?.endsWith(trustedId.slice(1)) ?? false) : id === trustedId;
}

function vouchesFor({ method, result, properties }: MethodResult, fromDomain: string): boolean {
  if (result !== "pass" || fromDomain === "") return false;
  if (method === "dmarc") return domainOf(properties.get("header.from")) === fromDomain;
  if (method === "dkim") return covers(domainOf(properties.get("header.d") ?? properties.get("header.i")), fromDomain);
  return method === "spf" && covers(domainOf(properties.get("smtp.mailfrom")), fromDomain);
}

/**
 * Whether a domain is the author's or a parent of it. This is narrower than DMARC's relaxed alignment, which would need
 * the public suffix list.
 */
function covers(domain: string, fromDomain: string): boolean {
  return domain === fromDomain || (domain.includes(".") && fromDomain.endsWith(`.${domain}`));
}

function domainOf(address = ""): string {
  return address.slice(address.lastIndexOf("@") + 1).toLowerCase();
}

const KEYWORD = /[\w-]+/.source;
const NAME = `(?<name>${KEYWORD}(?: ?\\. ?${KEYWORD})?)`;
const VERSION = /(?: ?\/ ?\d+)?/.source;
const VALUE = /(?<value>(?:"[^"]*"|[^ "])*)/.source;
/** `method=result` or `ptype.property=value` (RFC 8601 section 2.2). */
const PAIR = new RegExp(` ?${NAME}${VERSION} ?= ?${VALUE}`, "gy");

function parse(value: string): ResultsHeader {
  const { clauses, sound } = splitClauses(value.toLowerCase());
  const first = clauses[0] ?? "";
  const id = readResult(first) ? null : (first.split(" ")[0] ?? "").replaceAll('"', "");
  const results = clauses.flatMap((clause) => readResult(clause) ?? []);
  return { id, results, sound };
}

function readResult(clause: string): MethodResult | null {
  const pairs = [...clause.matchAll(PAIR)].map(({ groups }): [string, string] => [
    (groups?.name ?? "").replaceAll(" ", ""),
    (groups?.value ?? "").replaceAll('"', ""),
  ]);
  const [first, ...rest] = pairs;
  if (!first) return null;
  const properties = new Map<string, string>();
  // A property given twice names nobody.
  for (const [name, value] of rest) properties.set(name, properties.has(name) ? "" : value);
  return { method: first[0], result: first[1], properties };
}

/** Splits at semicolons outside comments and quoted strings (RFC 5322 section 3.2), and drops the comments. */
function splitClauses(value: string): { clauses: string[]; sound: boolean } {
  const clauses: string[] = [];
  let clause = "";
  let depth = 0;
  let quoted = false;
  let sound = true;
  for (const [token] of value.matchAll(/\\.?|[()";]|[^\\()";]+/gs)) {
    if (token.startsWith("\\")) {
      // No domain holds an escaped character, so a stand-in loses nothing.
      if (depth === 0) clause += "?";
    } else if (quoted || (depth === 0 && token === '"')) {
      if (token === '"') quoted = !quoted;
      clause += token;
    } else if (token === "(") {
      depth++;
      clause += " ";
    } else if (token === ")") {
      if (depth === 0) sound = false;
      else depth--;
    } else if (depth > 0) {
      // Providers repeat the envelope sender in comments, and a quoted local part may hold a ")".
      if (token === '"') sound = false;
    } else if (token === ";") {
      clauses.push(clause);
      clause = "";
    } else {
      clause += token;
    }
  }
  return {
    clauses: [...clauses, clause].map((each) => each.replace(/\s+/g, " ").trim()),
    sound: sound && depth === 0 && !quoted,
  };
}
