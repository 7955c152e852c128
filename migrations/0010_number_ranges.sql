-- From `first_number` up to the next row's, no number of the series was handed out before
-- `not_before`, by Discord's clock. An older message that names one is from before a restore.
CREATE TABLE number_ranges (
    series TEXT NOT NULL,
    first_number BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    PRIMARY KEY (series, first_number)
);

-- That of the series' latest range.
ALTER TABLE counters ADD COLUMN not_before BIGINT NOT NULL DEFAULT 0;
