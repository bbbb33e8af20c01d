/** What marks may not go past. docs/marks.md is checked against this. */
export const LIMITS = {
  /** Characters in one formula. */
  formula: 400,
  /** Characters in one mark. */
  mark: 10_000,
  /** Characters in a holding's name. */
  name: 40,
  /** Characters in a holding of words, or in a thing's name. */
  words: 80,
  /** Characters in an action's phrase, its slots aside. */
  phrase: 120,
  holdings: 100,
  actions: 100,
  "timed effects": 100,
  /** `applies only if`, of a rule or of a section. */
  "conditions on rules": 100,
  /** A hook counts once for each action that it runs with. */
  hooks: 300,
  /** The longest wait, and the longest time to answer a question. */
  days: { wait: 366, question: 90 },
  /** Running at once for one player. The marks that run for no player share one such limit. */
  waits: 2000,
  /** Open at once: for `each` player, as with waits, and in the whole game. */
  questions: { each: 20, all: 200 },
  /** The players or things that one question offers. */
  options: 1000,
  /** In one mark, an action's limits and conditions included. */
  steps: 40,
  slots: 6,
  choices: 400,
  "kinds of thing": 50,
  "holdings of one kind of thing": 20,
  /** In one table. */
  columns: 30,
  /** In all the tables and maps of a game. */
  "listed things": 5000,
  /** On all the lines of a game, where a stop counts once for each row that has it. */
  stops: 10_000,
  /** Those that steps have made and not removed, of all kinds. */
  "made things": 20_000,
  /** Things in one bag. */
  bag: 500,
  /** The size of a number that is held, on either side of zero. */
  number: 1_000_000_000_000,
  /** Digits above or below the line in any fraction on the way to a result. */
  digits: 100,
  /**
   * Work, counted in small sums. A `count` of votes is allowed `voter` more for each voter. An `effect` is one timed
   * effect for all its subjects, and a `close` is all the effects that fall due together.
   */
  effort: { action: 200_000, count: 300_000, voter: 2000, effect: 1_000_000, close: 4_000_000 },
  sides: 1_000_000,
  /** Dice in one `roll`. */
  dice: 20,
  /** Characters in an announcement, or in what a roll is for. */
  announcement: 2000,
} as const;
