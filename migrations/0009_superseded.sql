-- The game whose start closed a search or a challenge, because both had live clocks.
ALTER TABLE searches ADD COLUMN superseded_by BIGINT;
ALTER TABLE challenges ADD COLUMN superseded_by BIGINT;
