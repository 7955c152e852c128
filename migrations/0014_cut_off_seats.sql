-- Whether a stranger's own side has stopped their turns from reaching them.
ALTER TABLE seats ADD COLUMN is_cut_off BIGINT NOT NULL DEFAULT 0;
