-- Moderators' tools, and solo games that share a place.

-- Whose solo game it is. 0 for a place's shared table.
ALTER TABLE tables ADD COLUMN owner INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET owner = coalesce((SELECT min(person_id) FROM table_people WHERE table_id = id), 0)
WHERE CASE WHEN json_valid(state) THEN state ->> '$.setup.solo' END;
DROP INDEX one_open_table_per_place;
CREATE UNIQUE INDEX one_open_table_per_place ON tables (front_end, place, owner) WHERE open;

CREATE INDEX matches_by_community ON matches (community_id);

-- It goes by the identity and not the person, so that erasing one's data lifts nothing.
CREATE TABLE sanctions (
    community_id INTEGER NOT NULL REFERENCES communities (id),
    sanction     TEXT NOT NULL,  -- 'barred' from games, or 'unlisted' on the leaderboard
    front_end    TEXT NOT NULL,
    key          TEXT NOT NULL,
    PRIMARY KEY (community_id, sanction, front_end, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX sanctions_by_identity ON sanctions (front_end, key);

CREATE TABLE moderator_acts (
    id           INTEGER PRIMARY KEY,
    community_id INTEGER NOT NULL REFERENCES communities (id),
    done_at      INTEGER NOT NULL,
    moderator_id INTEGER REFERENCES people (id) ON DELETE SET NULL,
    target_id    INTEGER REFERENCES people (id) ON DELETE SET NULL,
    act          TEXT NOT NULL  -- JSON
) STRICT;
CREATE INDEX acts_by_community ON moderator_acts (community_id);
CREATE INDEX acts_by_moderator ON moderator_acts (moderator_id);
CREATE INDEX acts_by_target ON moderator_acts (target_id);
