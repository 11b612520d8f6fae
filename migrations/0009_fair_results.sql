-- A saved choice of plain Donkey becomes the corrected game, a next season can be planned beside the running one, a
-- room knows who will be out of it when the round ends, and standings keep their guests' names.

-- Plain Donkey as 0.4.0 had it, and what is changed in it. With a house rule for the cards, a choice stays as it is.
CREATE TEMP TABLE donkey AS SELECT
    '["donkey","ace","ordinary","never","off","anticlockwise",true]' AS plain,
    json('{"first_trick":"safe","draw":"always","direction":"clockwise","trump":"forced"}') AS correction;

UPDATE communities
SET settings = json_set(settings, '$.defaults.rules', json_patch(settings -> '$.defaults.rules', correction))
FROM donkey
WHERE plain = iif(json_valid(settings), json_extract(settings -> '$.defaults.rules',
    '$.preset', '$.opening', '$.first_trick', '$.draw', '$.take', '$.direction', '$.trump'), NULL);

-- A match's set-up is only what its rematch starts from. The rules that it was played under are in `rules`.
UPDATE matches
SET setup = json_set(setup, '$.rules', json_patch(setup -> '$.rules', correction))
FROM donkey
WHERE plain = iif(json_valid(setup), json_extract(setup -> '$.rules',
    '$.preset', '$.opening', '$.first_trick', '$.draw', '$.take', '$.direction', '$.trump'), NULL);

-- Lobbies. The version is raised so that the channel is shown the change.
UPDATE tables
SET state = json_set(state, '$.setup.rules', json_patch(state -> '$.setup.rules', correction)), version = version + 1
FROM donkey
WHERE plain = iif(json_valid(state), iif(state -> '$.phase.lobby' IS NOT NULL, json_extract(state -> '$.setup.rules',
    '$.preset', '$.opening', '$.first_trick', '$.draw', '$.take', '$.direction', '$.trump'), NULL), NULL);

-- Tournaments that have not started.
UPDATE tournaments
SET state = json_set(state, '$.plan.setup.rules', json_patch(state -> '$.plan.setup.rules', correction))
FROM donkey
WHERE open AND plain = iif(json_valid(state), iif(json_array_length(state, '$.stages') = 0,
    json_extract(state -> '$.plan.setup.rules',
        '$.preset', '$.opening', '$.first_trick', '$.draw', '$.take', '$.direction', '$.trump'), NULL), NULL);

DROP TABLE donkey;

DROP INDEX one_season_at_a_time;
CREATE INDEX seasons_to_freeze ON seasons (ends_at) WHERE NOT frozen;

-- The member was voted out, and stays only to finish the round.
ALTER TABLE members ADD COLUMN is_leaving INTEGER NOT NULL DEFAULT 0;

-- A guest at a channel's table is on no record. This only lets the match's standings name them.
ALTER TABLE results ADD COLUMN guest_id INTEGER REFERENCES people (id) ON DELETE SET NULL;
CREATE INDEX results_by_guest ON results (guest_id) WHERE guest_id IS NOT NULL;
