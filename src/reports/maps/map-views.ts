import type { Drawing, MOST_DRAWN } from "./drawing.ts";
import type { GameMap } from "./game-maps.ts";

/** `templates/site/parts/map.eta` shows it. */
export interface MapView {
  /** It differs for each map of a page, and the ids in the drawing start with it. */
  id: string;
  kind: string;
  drawing: Drawing | null;
  key: { line: string; colour: string; dashed: boolean }[];
}

export interface MapPageView {
  maps: (MapView & {
    /** `index` is the stop's place in the drawing. */
    standing: { stop: string; index: number; here: readonly string[] }[];
    rows: GameMap["rows"];
  })[];
  most: typeof MOST_DRAWN;
}
