import { hash } from "node:crypto";
import type { ThingKind } from "../../rules/marks/holding.ts";

/** A name may be in any script, which not every web host keeps as it is in the name of a file. */
export function fileNameOf(key: string): string {
  if (!/^[a-z][a-z0-9 :]{3,60}$/.test(key)) return `_${hash("sha256", key).slice(0, 12)}`;
  return key.replaceAll(" ", "-").replace(":", "--");
}

export function holdingPath(key: string): string {
  return `holdings/${fileNameOf(key)}.html`;
}

/** The first page of a kind's things. Any others have their numbers before the ending. */
export function kindPath({ key }: ThingKind, page = 1): string {
  return `things/${fileNameOf(key)}${page > 1 ? `.${page}` : ""}.html`;
}
