-- What `bondi status` reads of the running bot.

ALTER TABLE uptime ADD COLUMN servers INTEGER NOT NULL DEFAULT 0;

-- The log's newest warnings and errors.
CREATE TABLE problems (
    id   INTEGER PRIMARY KEY,
    line TEXT NOT NULL
) STRICT;
