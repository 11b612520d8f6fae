-- Each time that someone left strangers waiting in the middle of a round. Rows are deleted after a day.
CREATE TABLE walkouts (
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    table_id  INTEGER NOT NULL,
    left_at   INTEGER NOT NULL,
    PRIMARY KEY (person_id, table_id)
) STRICT, WITHOUT ROWID;

-- What `bondi admin` has asked of the server, which deletes each row once it is done.
CREATE TABLE admin_requests (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    request TEXT NOT NULL  -- JSON
) STRICT;

-- Where the latest process listened for browsers, for `bondi doctor`.
ALTER TABLE uptime ADD COLUMN site_address TEXT;

-- The names that people typed for their rooms. At an open table they are given one instead.
CREATE VIEW typed_names AS
SELECT members.id, person_id, members.name FROM members JOIN rooms ON rooms.id = room_id
WHERE members.name != '' AND kind != 'strangers';
