import type { Due } from "../../game/calendar.ts";
import { scoreOf } from "../../game/holdings/score.ts";
import { allPlayers } from "../../game/people.ts";
import { resultView } from "../../reports/lawmaking/result-view.ts";
import type { Forecast } from "../../store/notes.ts";
import type { Store } from "../../store/store.ts";
import { visibleTo } from "../../views/visible.ts";
import { runDue } from "./scheduler.ts";

const UNDO = new Error("only a forecast");

/** What a close would decide, and the keys of the mail that it would send. It is carried out, and undone. */
export function forecastClose(store: Store, due: Due, prepare: () => void): Forecast & { keys: string[] } {
  const found: Forecast & { keys: string[] } = { results: [], scores: [], keys: [] };
  try {
    store.write(() => {
      prepare();
      const { game, journal, outbox, history } = store;
      const [version, queued] = [journal.version, new Set(outbox.queued().map(({ id }) => id))];
      const before = new Map(allPlayers(game).map(({ id }) => [id, scoreOf(game, id)]));
      runDue(store, due, due.at);
      for (const { event } of journal.entriesAfter(version)) {
        const proposal = event.type === "ProposalDecided" ? history.proposal(event.number) : null;
        const view = proposal && resultView(visibleTo(store, "members"), proposal);
        if (view)
          found.results.push({ number: view.number, title: view.title, outcome: view.outcome, count: view.count });
      }
      found.scores = allPlayers(game).flatMap(({ id, name }) =>
        before.get(id) === scoreOf(game, id) ? [] : { name, score: scoreOf(game, id) },
      );
      found.keys = outbox.queued().flatMap(({ id, key }) => (queued.has(id) ? [] : key));
      throw UNDO;
    });
  } catch (error) {
    if (error !== UNDO) throw error;
  }
  return found;
}
