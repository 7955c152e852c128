-- The time zone in which a server's organisers give their times, by its IANA name.
ALTER TABLE servers ADD COLUMN zone TEXT;
ALTER TABLE servers ADD COLUMN is_zone_moderators BIGINT NOT NULL DEFAULT 0;

ALTER TABLE tournaments ADD COLUMN second_organiser_id BIGINT REFERENCES players (id) ON DELETE SET NULL;
CREATE INDEX tournaments_by_second_organiser ON tournaments (second_organiser_id) WHERE second_organiser_id IS NOT NULL;
-- Whether its time has come, and it waits for the channel's running tournament to end.
ALTER TABLE tournaments ADD COLUMN is_queued BIGINT NOT NULL DEFAULT 0;

-- A league's planned length, and its deadline.
ALTER TABLE tournaments ADD COLUMN length_seconds BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN ends_at BIGINT;
ALTER TABLE tournaments ADD COLUMN warn_at BIGINT;
ALTER TABLE tournaments ADD COLUMN is_past_deadline BIGINT NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN joined_at BIGINT;
ALTER TABLE entrants ADD COLUMN owes_check_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN ready_until BIGINT;
ALTER TABLE entrants ADD COLUMN times_ready BIGINT NOT NULL DEFAULT 0;
-- Whether the entrant was the second organiser when someone was removed.
ALTER TABLE entrants ADD COLUMN has_organised BIGINT NOT NULL DEFAULT 0;

-- A tournament's place in a series, which has the number of its first tournament.
CREATE TABLE series_events (
    tournament_id BIGINT PRIMARY KEY REFERENCES tournaments (id) ON DELETE CASCADE,
    series_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    rhythm TEXT NOT NULL,
    zone TEXT NOT NULL,
    first_at BIGINT NOT NULL,
    planned_at BIGINT NOT NULL,
    -- Four times the year, plus the quarter counted from 0.
    season BIGINT NOT NULL,
    drops_in_a_row BIGINT NOT NULL,
    is_dropped BIGINT NOT NULL,
    -- Whether the next event is still to be opened.
    goes_on BIGINT NOT NULL
);
CREATE INDEX series_events_by_season ON series_events (series_id, season);

CREATE TABLE champions (
    series_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    season BIGINT NOT NULL,
    user_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (series_id, season, user_id)
);
CREATE INDEX champions_by_player ON champions (user_id);
