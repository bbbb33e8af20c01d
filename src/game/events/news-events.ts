import type { News } from "../news.ts";
import type { Game } from "../state.ts";

export const NEWS_EVENTS = {
  Announced(game: Game, { news }: { news: News }): void {
    game.news.push(news);
  },
  /** `withheld` are the places in `game.news` of what could not be told yet. Notes stay too, unless `notesToo`. */
  NewsSent(game: Game, { notesToo, withheld }: { notesToo: boolean; withheld: number[] }): void {
    game.news = game.news.filter(({ kind }, index) => withheld.includes(index) || (kind === "note" && !notesToo));
  },
};
