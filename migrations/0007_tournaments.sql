-- Tournaments, seasons, and weeks and months that follow a community's time zone.

ALTER TABLE communities ADD COLUMN zone TEXT;  -- NULL for UTC
-- The seconds to add to `finished_at` to find the round's week and month.
ALTER TABLE rounds ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;
-- Why its table closed. A tournament reads it after the table is gone.
ALTER TABLE matches ADD COLUMN ending TEXT;

DROP VIEW played;
CREATE VIEW played AS
SELECT round_id, community_id, epoch, person_id, lost, won_match, 360360 / max(seats, 1) AS par, finished_at,
    coalesce(date(finished_at / 1000 + utc_offset, 'unixepoch', '-6 days', 'weekday 1'), '?') AS week,
    coalesce(strftime('%Y-%m', finished_at / 1000 + utc_offset, 'unixepoch'), '?') AS month,
    coalesce(CASE WHEN json_valid(rules) THEN rules ->> 'preset' END, '?') AS preset,
    iif((SELECT count(*) FROM results AS others WHERE others.round_id = rounds.id AND others.level IS NULL) > 1,
        'people', 'solo') AS company
FROM results JOIN rounds ON rounds.id = round_id JOIN matches ON matches.id = match_id
WHERE person_id IS NOT NULL;

CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY,
    community_id INTEGER NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    front_end    TEXT NOT NULL,     -- with `place`, as in `tables`
    place        TEXT NOT NULL,
    open         INTEGER NOT NULL,
    settled      INTEGER NOT NULL,  -- it is over, and so are its tables
    state        TEXT NOT NULL,     -- JSON
    version      INTEGER NOT NULL,
    down_ms      INTEGER NOT NULL,  -- as in `tables`
    notes        TEXT,              -- JSON that only its front end reads, until that has shown the end
    table_notes  TEXT,              -- the notes that each of its tables starts with
    set_aside    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_open_tournament_per_place ON tournaments (front_end, place) WHERE open;
CREATE INDEX tournaments_by_place ON tournaments (front_end, place);
CREATE INDEX tournaments_by_community ON tournaments (community_id);

-- Whom each tournament's state names.
CREATE TABLE tournament_people (
    tournament_id INTEGER NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    person_id     INTEGER NOT NULL REFERENCES people (id),
    PRIMARY KEY (tournament_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournaments_by_person ON tournament_people (person_id);

CREATE TABLE seasons (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    community_id      INTEGER NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    name              TEXT,
    first_day         TEXT NOT NULL,
    last_day          TEXT NOT NULL,
    zone              TEXT NOT NULL,
    company           TEXT NOT NULL,  -- as in `totals`
    rounds_to_qualify INTEGER NOT NULL,
    ends_at           INTEGER NOT NULL,
    frozen            INTEGER NOT NULL DEFAULT 0,
    place             TEXT,           -- where to announce its champion, until that is done
    language          TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_season_at_a_time ON seasons (community_id) WHERE NOT frozen;
CREATE INDEX seasons_by_community ON seasons (community_id);

-- A season's standings as they were at its end.
CREATE TABLE season_rows (
    season_id   INTEGER NOT NULL REFERENCES seasons (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    person_id   INTEGER REFERENCES people (id) ON DELETE SET NULL,
    place       INTEGER,           -- NULL for one who did not qualify
    rounds      INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    par         INTEGER NOT NULL,
    matches_won INTEGER NOT NULL,
    rating      INTEGER NOT NULL,
    PRIMARY KEY (season_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_rows_by_person ON season_rows (person_id);

-- Communities that have asked for a post each week.
CREATE TABLE weekly_posts (
    community_id INTEGER PRIMARY KEY REFERENCES communities (id) ON DELETE CASCADE,
    place        TEXT NOT NULL,
    language     TEXT NOT NULL,
    week         TEXT NOT NULL  -- the latest that needs no post any more, as in `totals`
) STRICT;
