-- How someone reads the review of a game: the side that was theirs, and who the players were.
CREATE TABLE perspectives (
    user_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    analysis_id BIGINT NOT NULL REFERENCES analyses (id),
    color TEXT,
    -- A game that was played here has a number, and a pasted one may have names.
    game_id BIGINT REFERENCES games (id) ON DELETE CASCADE,
    dark_name TEXT,
    light_name TEXT,
    -- Whether they have tapped `Deeper` since they last asked for the review.
    is_deep BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, analysis_id)
);
CREATE INDEX perspectives_by_game ON perspectives (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX perspectives_by_age ON perspectives (opened_at);

-- A review that is under way keeps its asker's side, if only one side was theirs.
INSERT INTO perspectives (user_id, analysis_id, color, is_deep, opened_at)
SELECT user_id, analysis_id,
    CASE WHEN MAX(played_dark) = MAX(played_light) THEN NULL WHEN MAX(played_dark) = 1 THEN 'dark' ELSE 'light' END,
    MAX(is_deep), COALESCE(MAX(analyse_at), 0)
FROM reviews GROUP BY user_id, analysis_id;
ALTER TABLE reviews DROP COLUMN played_dark;
ALTER TABLE reviews DROP COLUMN played_light;

-- What reviews and `Deeper` have found out about single moves, for the analysis board to use.
CREATE TABLE findings (
    board TEXT NOT NULL,
    square TEXT NOT NULL,
    -- 'plain', 'deep' or 'exact'.
    sureness TEXT NOT NULL,
    -- The version of the engine's grading that found it.
    grading BIGINT NOT NULL,
    value BIGINT NOT NULL,
    is_best BIGINT NOT NULL,
    -- The best play after the move.
    sequel TEXT NOT NULL,
    PRIMARY KEY (board, square, sureness)
);

-- A mistake comes back after growing gaps, and says which game it is from.
ALTER TABLE mistakes RENAME COLUMN is_solved TO solves;
ALTER TABLE mistakes ADD COLUMN due_at BIGINT DEFAULT 0;
UPDATE mistakes SET due_at = asked_at + 86400000 WHERE solves > 0;
ALTER TABLE mistakes ADD COLUMN move_number BIGINT;
ALTER TABLE mistakes ADD COLUMN game_id BIGINT REFERENCES games (id) ON DELETE SET NULL;
-- The opponent's name, if the game was pasted with one.
ALTER TABLE mistakes ADD COLUMN opponent TEXT;
CREATE INDEX mistakes_by_game ON mistakes (game_id) WHERE game_id IS NOT NULL;

ALTER TABLE players ADD COLUMN details_first BIGINT NOT NULL DEFAULT 0;

-- A game with a coach counts its warnings. A move that is held back may give away a corner.
ALTER TABLE games ADD COLUMN is_coached BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN warnings BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN held_move TEXT;
ALTER TABLE games ADD COLUMN held_corner TEXT;
