/** What format 3 changes in the tables. */
export const FORMAT_3 = `
  ALTER TABLE rule_versions ADD COLUMN earlierHistory TEXT;

  CREATE TABLE waits (id INTEGER PRIMARY KEY, ends INTEGER NOT NULL, subject INTEGER, secret INTEGER NOT NULL, wait TEXT NOT NULL);
  CREATE INDEX waits_by_end ON waits (ends, id);
  CREATE INDEX waits_by_subject ON waits (subject, ends, id);
  CREATE TABLE questions (id INTEGER PRIMARY KEY, number INTEGER NOT NULL UNIQUE, question TEXT NOT NULL);

  -- Every change to every holding. The owner and the values are JSON, and "change" is null for all but a number.
  DROP VIEW score_ledger;
  DROP TABLE ledger;
  CREATE TABLE ledger (
    id INTEGER PRIMARY KEY, ownerKey TEXT NOT NULL, owner TEXT NOT NULL, holding TEXT NOT NULL, name TEXT NOT NULL,
    change INTEGER, before TEXT NOT NULL, after TEXT NOT NULL, secret INTEGER NOT NULL,
    why TEXT NOT NULL, rule TEXT, proposal INTEGER, reason TEXT, act INTEGER, round INTEGER NOT NULL, at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX ledger_by_holding ON ledger (ownerKey, holding, id, round, change, secret);
  CREATE INDEX ledger_of_things ON ledger (holding) WHERE owner ->> 'is' = 'thing';
  CREATE INDEX ledger_by_round ON ledger (round);
  CREATE VIEW score_ledger AS
    SELECT id, ownerKey, owner ->> 'id' AS player, change AS points, why, rule, proposal, reason, act, round, at
    FROM ledger WHERE holding = 'score';

  ALTER TABLE requests RENAME TO old_requests;
  CREATE TABLE requests (key TEXT, awaits TEXT, request TEXT NOT NULL) STRICT;
  INSERT INTO requests (key, request) SELECT key, request FROM old_requests ORDER BY rowid;
  DROP TABLE old_requests;
  CREATE INDEX requests_by_key ON requests (key);
  CREATE INDEX requests_by_address ON requests (request ->> 'address');

  UPDATE notes SET name = 'halt' WHERE name = 'hold';
  INSERT INTO notes SELECT 'sealsFrom', unixepoch() * 1000 WHERE EXISTS (SELECT 1 FROM events);
  ALTER TABLE held_receipts RENAME TO late_receipts;
  CREATE INDEX outbox_by_time ON outbox (queuedAt);
`;
