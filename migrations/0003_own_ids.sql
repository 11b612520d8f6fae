-- People and communities get ids of our own, and what only Discord needs moves into rows of its own.
-- Stored JSON says which "format" it has. JSON that doesn't say has format 1.

DROP VIEW recounted_totals;
DROP VIEW played;
DROP INDEX hidden_people;
DROP INDEX one_open_table_per_channel;
ALTER TABLE people RENAME TO old_people;
ALTER TABLE tables RENAME TO old_tables;

CREATE TABLE people (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    preferences TEXT  -- JSON; NULL for the defaults
) STRICT;

-- What each front end calls a person.
CREATE TABLE identities (
    front_end TEXT NOT NULL,
    key       TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    PRIMARY KEY (front_end, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX identities_by_person ON identities (person_id);

CREATE TABLE communities (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    front_end TEXT NOT NULL,
    key       TEXT NOT NULL,              -- what that front end calls it
    settings  TEXT,                       -- JSON; NULL for the defaults
    epoch     INTEGER NOT NULL DEFAULT 0, -- the leaderboard counts only rounds of this epoch
    UNIQUE (front_end, key)
) STRICT;

-- A lobby or match, from its opening until its front end has shown its end.
CREATE TABLE tables (
    id           INTEGER PRIMARY KEY,  -- also that of its match
    community_id INTEGER REFERENCES communities (id),  -- NULL only if the table can't be read
    front_end    TEXT NOT NULL,
    place        TEXT NOT NULL,        -- what that front end calls where it is
    open         INTEGER NOT NULL,
    state        TEXT NOT NULL,        -- JSON: all of it but the match's log
    version      INTEGER NOT NULL,
    due_at       INTEGER,              -- when it next acts without a press
    down_ms      INTEGER NOT NULL,     -- `uptime.down_ms` when its times were last right
    set_aside    INTEGER NOT NULL DEFAULT 0  -- it could not be read, and is kept only for the operator
) STRICT;
CREATE UNIQUE INDEX one_open_table_per_place ON tables (front_end, place) WHERE open;

-- Whom each table's state names.
CREATE TABLE table_people (
    table_id  INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people (id),
    PRIMARY KEY (table_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tables_by_person ON table_people (person_id);

-- A front end's own row for a table that it delivers.
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    notes    TEXT NOT NULL,              -- JSON that only the front end reads
    shown    INTEGER NOT NULL DEFAULT 0  -- the newest version that it has shown
) STRICT;

-- From here on, what was stored is carried over. What can't be read is copied as it is.

CREATE TEMP TABLE readable_tables AS
SELECT id, state FROM old_tables WHERE CASE WHEN json_valid(state) THEN json_type(state, '$.stage') = 'object' END;

-- Each place in a table's state that holds a user's id.
CREATE TEMP TABLE mentions AS
SELECT readable_tables.id AS table_id, row_number() OVER (PARTITION BY readable_tables.id) AS number,
    fullkey AS path, atom AS user_id
FROM readable_tables, json_tree(state)
WHERE type = 'integer' AND (key = 'id' OR fullkey GLOB '*stop_votes*');
CREATE INDEX temp.mentions_by_table ON mentions (table_id, number);

CREATE TEMP TABLE new_people (old INTEGER PRIMARY KEY, new INTEGER NOT NULL);
INSERT INTO new_people
SELECT id, row_number() OVER (ORDER BY id)
FROM (SELECT id FROM old_people UNION SELECT person_id FROM names UNION SELECT person_id FROM ratings
      UNION SELECT person_id FROM results WHERE person_id IS NOT NULL UNION SELECT user_id FROM mentions);

CREATE TEMP TABLE new_communities (old INTEGER PRIMARY KEY, new INTEGER NOT NULL);
INSERT INTO new_communities
SELECT id, row_number() OVER (ORDER BY id)
FROM (SELECT id FROM servers UNION SELECT server_id FROM matches UNION SELECT server_id FROM names
      UNION SELECT state ->> '$.place.server' FROM readable_tables)
WHERE typeof(id) = 'integer';

INSERT INTO people SELECT new, preferences FROM new_people LEFT JOIN old_people ON id = old;
INSERT INTO identities SELECT 'discord', cast(old AS TEXT), new FROM new_people;

INSERT INTO communities
SELECT new, 'discord', cast(old AS TEXT),
    CASE WHEN json_valid(settings) THEN json_object(
        'format', 2,
        'defaults', json(coalesce(settings -> '$.defaults', '{}')),
        'wording', json_remove(coalesce(settings -> '$.style', '{}'), '$.feed'),
        'feed', coalesce(settings ->> '$.style.feed', 'grouped'),
        'places', json((SELECT json_group_array(cast(value AS TEXT)) FROM json_each(settings, '$.channels'))),
        'welcomed', json(coalesce(settings -> '$.welcomed', 'false')))
    ELSE settings END,
    coalesce(epoch, 0)
FROM new_communities LEFT JOIN servers ON id = old;

CREATE TEMP TABLE renumbered_tables AS
WITH RECURSIVE steps (id, number, state) AS (
    SELECT id, 0, state FROM readable_tables
    UNION ALL
    SELECT id, mentions.number, json_set(state, path, new)
    FROM steps JOIN mentions ON table_id = id AND mentions.number = steps.number + 1 JOIN new_people ON old = user_id)
SELECT id, state, max(number) FROM steps GROUP BY id;

CREATE TEMP TABLE new_states (id INTEGER PRIMARY KEY, state TEXT, community_id INTEGER, down_ms INTEGER, notes TEXT);
INSERT INTO new_states
SELECT id,
    json_object(
        'format', 2,
        'setup', state -> '$.setup',
        'wording', json_remove(state -> '$.style', '$.feed'),
        'phase', json(CASE
            WHEN state ->> '$.ending' IS NOT NULL THEN json_object('closed', json_array(state -> '$.ending', json(dealt)))
            WHEN dealt IS NOT NULL THEN json_object('match', json(dealt))
            ELSE json_object('lobby', json_set(state -> '$.stage.lobby',
                '$.stop_votes', state -> '$.stop_votes', '$.since', state -> '$.since')) END)),
    (SELECT new FROM new_communities WHERE old = state ->> '$.place.server'),
    (state ->> '$.downtime.secs') * 1000 + (state ->> '$.downtime.nanos') / 1000000,
    json_patch(coalesce(state -> '$.venue', '{}'),
        json_object('format', 1, 'server', state -> '$.place.server', 'feed', state -> '$.style.feed'))
FROM (SELECT id, state,
          CASE WHEN state -> '$.stage.match' IS NOT NULL THEN json_object(
              'roster', json_patch('{}', json_object('players', state -> '$.stage.match',
                  'predecessors', state -> '$.predecessors', 'latecomers', state -> '$.latecomers')),
              'stop_votes', state -> '$.stop_votes',
              'since', state -> '$.since',
              'take_pending', state -> '$.take_pending') END AS dealt
      FROM renumbered_tables);

INSERT INTO tables (id, community_id, front_end, place, open, state, version, due_at, down_ms)
SELECT id, community_id, 'discord', cast(channel_id AS TEXT), open, coalesce(new_states.state, old_tables.state),
    version, due_at, coalesce(down_ms, 0)
FROM old_tables LEFT JOIN new_states USING (id);

INSERT INTO deliveries
SELECT id, json_patch(coalesce(notes, '{}'), CASE WHEN json_valid(posting) THEN posting ELSE '{}' END), shown
FROM old_tables LEFT JOIN new_states USING (id);

INSERT INTO table_people
SELECT new_states.id, atom FROM new_states, json_tree(state) WHERE key = 'id' AND type = 'integer'
UNION
-- A state that can't be read has no keys to go by, and erasure must still reach it.
SELECT id, new FROM (SELECT id, state FROM old_tables WHERE id NOT IN (SELECT id FROM new_states))
CROSS JOIN new_people ON instr(state, cast(old AS TEXT));

ALTER TABLE matches RENAME COLUMN server_id TO community_id;
ALTER TABLE names RENAME COLUMN server_id TO community_id;
ALTER TABLE ratings RENAME COLUMN server_id TO community_id;
ALTER TABLE totals RENAME COLUMN server_id TO community_id;

UPDATE matches SET community_id = (SELECT new FROM new_communities WHERE old = community_id);
UPDATE results SET person_id = (SELECT new FROM new_people WHERE old = person_id) WHERE person_id IS NOT NULL;
UPDATE names SET community_id = (SELECT new FROM new_communities WHERE old = community_id),
    person_id = (SELECT new FROM new_people WHERE old = person_id);
UPDATE ratings SET community_id = (SELECT new FROM new_communities WHERE old = community_id),
    person_id = (SELECT new FROM new_people WHERE old = person_id);

-- What `totals` should hold, counted apart from the bot's own sums. An operator can rebuild it from this.
CREATE VIEW played AS
SELECT community_id, epoch, person_id, lost, won_match, 360360 / max(seats, 1) AS par,
    coalesce(date(finished_at / 1000, 'unixepoch', '-6 days', 'weekday 1'), '?') AS week,
    coalesce(strftime('%Y-%m', finished_at / 1000, 'unixepoch'), '?') AS month,
    coalesce(CASE WHEN json_valid(rules) THEN rules ->> 'preset' END, '?') AS preset,
    iif((SELECT count(*) FROM results AS others WHERE others.round_id = rounds.id AND others.level IS NULL) > 1,
        'people', 'solo') AS company
FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
WHERE person_id IS NOT NULL;

CREATE VIEW recounted_totals AS
SELECT community_id, epoch, CASE span WHEN 'week' THEN week WHEN 'month' THEN month ELSE 'all' END AS period,
    iif(by_preset, preset, 'all') AS preset, iif(by_company, company, 'all') AS company, person_id,
    sum(rounds) AS rounds, sum(losses) AS losses, sum(par) AS par, sum(matches_won) AS matches_won
FROM (SELECT community_id, epoch, week, month, preset, company, person_id,
          count(*) AS rounds, sum(lost) AS losses, sum(par) AS par, sum(won_match) AS matches_won
      FROM played GROUP BY 1, 2, 3, 4, 5, 6, 7), filters
GROUP BY 1, 2, 3, 4, 5, 6;

DELETE FROM totals;
INSERT INTO totals SELECT * FROM recounted_totals;

DROP TABLE old_people;
DROP TABLE old_tables;
DROP TABLE servers;
DROP TABLE readable_tables;
DROP TABLE mentions;
DROP TABLE new_people;
DROP TABLE new_communities;
DROP TABLE renumbered_tables;
DROP TABLE new_states;
