-- `messages.round` keeps only a tournament's round. A seat, a ruling and a day each get a column.
-- Neither database rewrites the table to add a column that has no default.
ALTER TABLE messages ADD COLUMN entrant_seat BIGINT;
ALTER TABLE messages ADD COLUMN ruling_number BIGINT;
ALTER TABLE messages ADD COLUMN puzzle_day BIGINT;

-- Each `IS NOT NULL` lets a partial index find the rows, so that no game's board is read.
UPDATE messages SET entrant_seat = round, round = NULL WHERE tournament_id IS NOT NULL AND kind = 'no_show';
UPDATE messages SET ruling_number = round, round = NULL WHERE tournament_id IS NOT NULL AND kind = 'ruling';
UPDATE messages SET puzzle_day = round, round = NULL WHERE server_id IS NOT NULL AND kind = 'puzzle';
