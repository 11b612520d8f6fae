-- Each person's one counted try at each daily deal.
CREATE TABLE daily_tries (
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    number    INTEGER NOT NULL,  -- the deal's
    table_id  INTEGER,           -- NULL once the try is over
    place     INTEGER,           -- NULL until then, and for a try that was given up
    pick_ups  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_number ON daily_tries (number, place);

-- Who is on a community's list for a daily deal. A row moves on to the latest deal that its person asked for there.
CREATE TABLE daily_lists (
    community_id INTEGER NOT NULL REFERENCES communities (id) ON DELETE CASCADE,
    person_id    INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    name         TEXT NOT NULL,
    PRIMARY KEY (community_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_lists_by_person ON daily_lists (person_id);
