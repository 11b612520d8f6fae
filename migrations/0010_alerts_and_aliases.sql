-- Web Push alerts, seats that a second browser has claimed, and lasting personal links.

-- The server's own key, with which it signs every push (VAPID, RFC 8292). Subscriptions work only with this key.
CREATE TABLE push_key (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    secret BLOB NOT NULL
) STRICT;

-- A browser has at most one subscription, which ends with its session.
CREATE TABLE subscriptions (
    secret_hash BLOB PRIMARY KEY REFERENCES browsers (secret_hash) ON DELETE CASCADE,
    endpoint    TEXT NOT NULL UNIQUE,
    public_key  BLOB NOT NULL,
    auth_secret BLOB NOT NULL,
    language    TEXT NOT NULL,
    kinds       TEXT NOT NULL  -- JSON: the kinds of alert that are switched on
) STRICT, WITHOUT ROWID;

-- The latest alert that each person was sent about each room, so that none is sent twice, even after a restart.
CREATE TABLE latest_alerts (
    person_id INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    room_id   INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    occasion  TEXT NOT NULL,
    PRIMARY KEY (person_id, room_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX latest_alerts_by_room ON latest_alerts (room_id);

-- In this room, `person_id` acts as `member_id`.
CREATE TABLE aliases (
    room_id     INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    person_id   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    member_id   INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
    approver_id INTEGER REFERENCES people (id) ON DELETE SET NULL,
    approved_at INTEGER NOT NULL,
    PRIMARY KEY (room_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX aliases_by_person ON aliases (person_id);
CREATE INDEX aliases_by_member ON aliases (member_id);
CREATE INDEX aliases_by_approver ON aliases (approver_id);

-- A link that signs any browser in as the person, until they withdraw it.
CREATE TABLE personal_links (
    person_id INTEGER PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE,
    code_hash BLOB NOT NULL UNIQUE
) STRICT;

-- Withdrawing a personal link signs these browsers out.
ALTER TABLE browsers ADD COLUMN came_by_link INTEGER NOT NULL DEFAULT 0;
