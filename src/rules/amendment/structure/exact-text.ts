// Text between triple quotation marks is taken exactly as it stands. Two escapes carry what mail would spoil: a
// backslash at the start of a line is dropped, and \u{a0} is the character with that code.

export const EXACT_MARK = '"""';

const ESCAPE = /(?<=^|\n)\\(?!u\{)|\\u\{(?<code>10[\da-f]{4}|[\da-f]{1,5})\}/g;

const UNSAFE_CHARACTER = new RegExp(
  [
    String.raw`\\(?=u\{)`,
    '"(?="")|^"|"$',
    String.raw`[^\S \n\t]|[^\P{C}\n\t]|\ufffc`,
    // White space that would be trimmed or merged.
    String.raw`[ \t](?=\n|$)|^\n|\n$|(?<=\n\n)\n`,
  ].join("|"),
  "gu",
);

/** A line that a mail's reader might take for the end of the text, a heading, a quotation or a signature. */
const UNSAFE_LINE = /^(?:\\(?!u\{)|\W*(?:end|(?:new )?proposal|sent from|from:|key\b)|\s*(?:>|--|__)|.*wrote:$)/i;

export function writeExact(text: string): string {
  const escaped = text.replace(UNSAFE_CHARACTER, (found) => `\\u{${found.codePointAt(0)?.toString(16)}}`);
  const lines = escaped.split("\n").map((line) => (UNSAFE_LINE.test(line) ? `\\${line}` : line));
  const edge = lines.length > 1 ? "\n" : "";
  return EXACT_MARK + edge + lines.join("\n") + edge + EXACT_MARK;
}

/** `inside` is what stands between the marks. */
export function readExact(inside: string): string {
  return inside
    .replace(/^\n|\n[ \t]*$/g, "")
    .replace(ESCAPE, (_, code?: string) => (code ? String.fromCodePoint(Number.parseInt(code, 16)) : ""));
}

/** Whether the text would come through the mail unharmed between plain quotation marks. */
export function needsNoEscape(text: string): boolean {
  return text.search(UNSAFE_CHARACTER) < 0 && !text.split("\n").some((line) => UNSAFE_LINE.test(line));
}
