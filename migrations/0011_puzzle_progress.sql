-- The positions that a solver's own right moves have led to, one on each line.
ALTER TABLE puzzle_attempts ADD COLUMN reached TEXT NOT NULL DEFAULT '';
