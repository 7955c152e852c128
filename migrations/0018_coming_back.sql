-- A game against the bot may copy a shared one, whose score its player tries to beat. Its rung is
-- then that game's, and not the one that Auto would choose.
ALTER TABLE games ADD COLUMN tries_to_beat BIGINT REFERENCES games (id) ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN is_rung_fixed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_that_try_to_beat ON games (tries_to_beat) WHERE tries_to_beat IS NOT NULL;

-- Whether games against the bot, stats, leaderboards and replays are private in a server.
ALTER TABLE servers ADD COLUMN is_private BIGINT NOT NULL DEFAULT 0;
-- The language of the moderator who chose the channel for the day's puzzle.
ALTER TABLE servers ADD COLUMN puzzle_language TEXT;

ALTER TABLE puzzle_attempts ADD COLUMN given_up_at BIGINT;

-- A streak also goes on if the next solve comes within 48 hours of the last.
ALTER TABLE players ADD COLUMN streak_last_at BIGINT;
UPDATE players SET streak_last_at = (
    SELECT MAX(solved_at) FROM puzzle_attempts WHERE user_id = players.id AND day = streak_last_day
) WHERE streak_days > 0;
