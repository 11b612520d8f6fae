-- A room is stored as a state machine's state, with bans and access that runs out. Time lost in an outage survives
-- a restart, and results say which computer player sat where.

-- A room's rows are written only over the version that was read.
ALTER TABLE rooms ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
-- In a channel's room, the two people who may withdraw the guest link without being moderators.
ALTER TABLE rooms ADD COLUMN host_id INTEGER;
ALTER TABLE rooms ADD COLUMN link_issuer_id INTEGER;

-- The member with the lowest is the room's owner.
ALTER TABLE members ADD COLUMN seniority INTEGER NOT NULL DEFAULT 0;
-- When the access that a channel gave runs out. NULL for anyone else.
ALTER TABLE members ADD COLUMN expires_at INTEGER;

-- People who were removed from a room, or voted out of its match.
CREATE TABLE bans (
    room_id   INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    name      TEXT NOT NULL,
    is_guest  INTEGER NOT NULL,
    PRIMARY KEY (room_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX bans_by_person ON bans (person_id);

-- Time in a table's current wait in which its players could not act, as of the last heartbeat.
CREATE TABLE lost_time (
    table_id INTEGER PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    version  INTEGER NOT NULL,  -- the row counts only while the table has this version
    lost_ms  INTEGER NOT NULL
) STRICT;

-- The number that gave the seat's computer player its name. NULL for a person, and in earlier results.
ALTER TABLE results ADD COLUMN computer INTEGER;

UPDATE members SET seniority = id;

-- People who came from a channel get one day from the upgrade.
UPDATE members SET expires_at = (unixepoch() + 24 * 60 * 60) * 1000
WHERE NOT is_guest AND room_id IN (SELECT id FROM rooms WHERE kind = 'channel');

-- Hosts were not stored. A lobby names its host, and a match has its longest-known player stand in.
UPDATE rooms SET host_id = coalesce(
    (SELECT iif(json_valid(state), state ->> '$.phase.lobby.people[0].id', NULL) FROM tables WHERE id = rooms.table_id),
    (SELECT min(person_id) FROM table_people JOIN identities USING (person_id)
     WHERE table_people.table_id = rooms.table_id AND identities.front_end = rooms.front_end),
    (SELECT min(person_id) FROM rounds JOIN results ON round_id = rounds.id WHERE match_id = rooms.table_id))
WHERE kind = 'channel';
