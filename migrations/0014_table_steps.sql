-- A row inserted here is one step of a stored table. It lets one statement store a whole batch of moves.
CREATE VIEW table_steps (table_id, state, version, due_at, down_ms, entries) AS
SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE false;

CREATE TRIGGER store_table_step INSTEAD OF INSERT ON table_steps
BEGIN
    UPDATE tables SET state = new.state, version = new.version, due_at = new.due_at, down_ms = new.down_ms
    WHERE id = new.table_id AND version = new.version - 1;

    SELECT RAISE(ABORT, 'version conflict') WHERE changes() = 0;

    -- `entries` is a JSON list of [number, [kind, body]].
    INSERT INTO entries (match_id, number, kind, body)
    SELECT new.table_id, value ->> 0, value ->> '$[1][0]', value ->> '$[1][1]' FROM json_each(new.entries);
END;
