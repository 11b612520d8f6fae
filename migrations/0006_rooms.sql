-- Browsers that have signed in, and the rooms that their links lead to.

CREATE TABLE browsers (
    secret_hash BLOB PRIMARY KEY,  -- SHA-256 of its cookie
    person_id   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    used_at     INTEGER NOT NULL   -- to within a day
) STRICT, WITHOUT ROWID;
CREATE INDEX browsers_by_person ON browsers (person_id);

CREATE TABLE rooms (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    code         TEXT NOT NULL UNIQUE,
    kind         TEXT NOT NULL,     -- 'friends', 'solo', or 'channel' for another front end's table
    community_id INTEGER NOT NULL REFERENCES communities (id),
    front_end    TEXT NOT NULL,     -- with `place`, as in `tables`
    place        TEXT NOT NULL,
    table_id     INTEGER UNIQUE,    -- its latest table, which may be gone
    locked       INTEGER NOT NULL,  -- only members may enter
    used_at      INTEGER NOT NULL   -- to within a day
) STRICT;
CREATE INDEX rooms_by_place ON rooms (front_end, place);
CREATE INDEX rooms_by_community ON rooms (community_id);

-- Codes that a room has had. They still work for its members.
CREATE TABLE old_links (
    code    TEXT PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX old_links_by_room ON old_links (room_id);

CREATE TABLE members (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- the lowest in a room is its owner
    room_id   INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name      TEXT NOT NULL,
    is_guest  INTEGER NOT NULL,
    UNIQUE (room_id, person_id)
) STRICT;
CREATE INDEX members_by_person ON members (person_id);

-- One-time codes that sign another browser in.
CREATE TABLE passes (
    code_hash  BLOB PRIMARY KEY,
    person_id  INTEGER NOT NULL UNIQUE REFERENCES people (id) ON DELETE CASCADE,
    room_id    INTEGER REFERENCES rooms (id) ON DELETE SET NULL,  -- where it leads
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
