import { type EditorGame, type Unfinished, unfinished } from "../../reports/pages/editor-game.ts";
import { publicGame, unsentProposal } from "./public-game.ts";
import type { Work } from "./work.ts";

/** A queued proposal is its author's secret, so the editor knows it only if they paste it in. */
export function readUnpublished(published: EditorGame, { number, original }: Work): Unfinished | null {
  if (!original.trim()) return null;
  const game = publicGame(published);
  const source = { number: Number(number) || null, title: "", type: null, text: original };
  return unfinished(game, unsentProposal(game, source));
}

/** Cuts a text around the words that a doubt quotes. A quotation that ends in dots runs to the end of its line. */
export function splitAtUnclear(text: string, quoted: string | null): [string, string, string] {
  const words = quoted?.replace(/ \.\.\.$/, "").split(" ") ?? [];
  const pattern = words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("\\s+");
  const found = pattern ? new RegExp(pattern + (quoted?.endsWith(" ...") ? ".*" : "")).exec(text) : null;
  return found ? [text.slice(0, found.index), found[0], text.slice(found.index + found[0].length)] : [text, "", ""];
}
