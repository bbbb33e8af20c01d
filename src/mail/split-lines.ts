import type { Line } from "./line.ts";

const QUOTE_MARKS = /^[\ufeff ]{0,4}>(?: {0,2}>){0,200} ?/;
/** GroupWise introduces an unprefixed quote with ">>> Bo <bo@example.org> 11/01/2027 11:20 >>>". */
const BETWEEN_ARROWS = /^>>> [^>].{0,300} >>> ?$/;

/** Splits a body into lines, each taken for the sender's own unless it has quote marks or is PGP's. */
export function splitLines(body: string): Line[] {
  const lines: Line[] = [];
  let pgp: "outside" | "header" | "signed" | "signature" = "outside";
  for (const written of body.trimEnd().split(/\r\n|[\n\r\u2028\u2029]/)) {
    if (written.startsWith("-----BEGIN PGP SIGNED MESSAGE")) pgp = "header";
    else if (written.startsWith("-----BEGIN PGP ")) pgp = "signature";

    // RFC 9580 section 7.2: in signed text, a line that starts with a dash is escaped.
    const line = toLine(pgp === "signed" ? written.replace(/^- /, "") : written);
    if (pgp === "header" || pgp === "signature") line.role = "signature";
    lines.push(line);

    if (pgp === "header" && isBlank(line)) pgp = "signed";
    else if (written.startsWith("-----END PGP ")) pgp = "outside";
  }
  return lines;
}

function toLine(text: string): Line {
  const marks = QUOTE_MARKS.exec(text)?.[0];
  if (!marks || BETWEEN_ARROWS.test(text))
    return { text, content: text, depth: 0, owner: "sender", role: "own", enclosed: false, about: null };
  const [content, depth] = [text.slice(marks.length), marks.split(">").length - 1];
  return { text, content, depth, owner: "other", role: "quote", enclosed: false, about: null };
}

export function isBlank(line: Line): boolean {
  return !/[^\s\p{Cf}]/u.test(line.content);
}

/** Whether it is a row of dashes or the like, which divides a mail. */
export function isRuler(line: Line): boolean {
  return /^[-_=─—]{5,}$/.test(line.content.trim());
}

/** The index of the next line that is not blank, or -1 if there is none within a dozen lines. */
export function nextFilled(lines: Line[], index: number): number {
  const ahead = lines.slice(index + 1, index + 13).findIndex((line) => !isBlank(line));
  return ahead < 0 ? -1 : index + 1 + ahead;
}
