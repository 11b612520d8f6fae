-- A room has a name and a next game, and each member can show it on a television.

ALTER TABLE rooms ADD COLUMN name TEXT;

ALTER TABLE rooms ADD COLUMN next_game_at INTEGER;
-- Set for a game that comes back each week, at the same time on this zone's clocks.
ALTER TABLE rooms ADD COLUMN next_game_zone TEXT;
ALTER TABLE rooms ADD COLUMN next_game_reminded INTEGER NOT NULL DEFAULT 0;
-- When the reminder is to be sent or, once it has been, when the game is over.
ALTER TABLE rooms ADD COLUMN next_game_due_at INTEGER;
CREATE INDEX rooms_by_next_game ON rooms (next_game_due_at) WHERE next_game_due_at IS NOT NULL;

-- SHA-256 of the code to type on the television and, once it is paired, of the television's secret.
ALTER TABLE members ADD COLUMN screen_hash BLOB;
ALTER TABLE members ADD COLUMN screen_paired INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN screen_expires_at INTEGER;
CREATE INDEX members_by_screen ON members (screen_hash) WHERE screen_hash IS NOT NULL;
