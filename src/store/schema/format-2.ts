/** What format 2 changes in the tables. */
export const FORMAT_2 = `
  ALTER TABLE events ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
  DROP TABLE polls;
  CREATE TABLE polls (id INTEGER PRIMARY KEY, poll TEXT NOT NULL) STRICT;
  -- "lastVersion" is the last of rule_versions when the point was raised.
  DROP TABLE points_of_order;
  CREATE TABLE points_of_order (number INTEGER PRIMARY KEY, lastVersion INTEGER NOT NULL, point TEXT NOT NULL) STRICT;
  CREATE INDEX news_by_proposal ON news (news ->> 'proposal');

  -- Every change to every holding. "owner" is null for the game, "change" for all but a number; values are JSON.
  DROP TABLE ledger;
  CREATE TABLE ledger (
    id INTEGER PRIMARY KEY, owner INTEGER, holding TEXT NOT NULL, name TEXT NOT NULL, change INTEGER,
    before TEXT NOT NULL, after TEXT NOT NULL, secret INTEGER NOT NULL,
    why TEXT NOT NULL, rule TEXT, proposal INTEGER, reason TEXT, act INTEGER, round INTEGER NOT NULL, at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX ledger_by_holding ON ledger (owner, holding, id, round, change, secret);
  CREATE INDEX ledger_by_round ON ledger (round);
  CREATE VIEW score_ledger AS
    SELECT id, owner AS player, change AS points, why, rule, proposal, reason, act, round, at
    FROM ledger WHERE holding = 'score';
  CREATE TABLE acts (
    id INTEGER PRIMARY KEY, round INTEGER NOT NULL, forModerator INTEGER NOT NULL, hasDice INTEGER NOT NULL,
    act TEXT NOT NULL
  ) STRICT;
  CREATE INDEX acts_by_round ON acts (round);
  CREATE INDEX acts_for_moderator ON acts (round) WHERE forModerator;
  CREATE TABLE round_seeds (round INTEGER PRIMARY KEY, hash TEXT NOT NULL, seed TEXT) STRICT;

  CREATE TABLE copies (mail INTEGER PRIMARY KEY REFERENCES inbox, identity BLOB NOT NULL, copy TEXT NOT NULL) STRICT;
  CREATE INDEX copies_by_identity ON copies (identity);
  CREATE TABLE lists (address TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- The key slot of a format 1 game's first letter is 100 random bits that were never sent. Taking it as the secret
  -- gives the game and each of its old backups the same one, whenever they are migrated.
  INSERT INTO notes VALUES ('secret', json_quote(coalesce(
    (SELECT letter ->> 'keySlot' FROM letters ORDER BY id LIMIT 1), hex(randomblob(32))
  )));
  CREATE TABLE key_generations (address TEXT PRIMARY KEY, generation INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE void_keys (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  ALTER TABLE outbox ADD COLUMN trouble TEXT;
  ALTER TABLE outbox ADD COLUMN troubledAt INTEGER;
  ALTER TABLE outbox ADD COLUMN triedAt INTEGER;
  ALTER TABLE outbox ADD COLUMN unconfirmed INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE outbox ADD COLUMN returns INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE outbox ADD COLUMN givenUpAt INTEGER;
  CREATE INDEX outbox_by_letter ON outbox (letter);
  CREATE INDEX outbox_given_up ON outbox (givenUpAt) WHERE givenUpAt IS NOT NULL;

  CREATE TABLE attempts (mail INTEGER PRIMARY KEY, alone INTEGER NOT NULL) STRICT;
`;
