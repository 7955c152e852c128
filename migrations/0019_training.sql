-- `mistakes` is the one queue of positions to practise. A position from an opening has the moves that
-- lead to it, turned so that the first is f5, and the English name of its family of openings.
ALTER TABLE mistakes ADD COLUMN line TEXT;
ALTER TABLE mistakes ADD COLUMN family TEXT;
-- The end of a person's latest game that has been searched for a costly departure from the book.
ALTER TABLE players ADD COLUMN openings_read_at BIGINT NOT NULL DEFAULT 0;

-- The analyses that are to be graded for someone's insights.
CREATE TABLE gradings (
    user_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    analysis_id BIGINT NOT NULL REFERENCES analyses (id),
    shard_key BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, analysis_id)
);
CREATE INDEX gradings_by_time ON gradings (due_at);

-- An analysis board that is posted in a channel.
CREATE TABLE studies (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    -- How many of the game's moves are on the board.
    shown BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    mover_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    moved_at BIGINT NOT NULL
);
CREATE INDEX studies_by_mover ON studies (mover_id) WHERE mover_id IS NOT NULL;
CREATE INDEX studies_by_age ON studies (moved_at);

-- A file of games that the host has added. Its state is 'filling', 'whole' or 'abandoned'.
CREATE TABLE collections (
    id BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
CREATE TABLE collected_games (
    fingerprint BIGINT PRIMARY KEY,
    collection BIGINT NOT NULL REFERENCES collections (id)
);
CREATE INDEX collected_games_by_collection ON collected_games (collection);

-- How often each move was played in each position. The source is the id of a collection or of a server.
CREATE TABLE continuations (
    source BIGINT NOT NULL,
    move_key BIGINT NOT NULL,
    games BIGINT NOT NULL,
    dark_wins BIGINT NOT NULL,
    light_wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    PRIMARY KEY (source, move_key)
);

-- A server's games that are in `continuations`, each with the result that is counted there. One that
-- was played before this table was made has a time instead, until it has been counted.
CREATE TABLE counted_games (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    result TEXT,
    count_at BIGINT
);
CREATE INDEX games_to_count ON counted_games (count_at) WHERE count_at IS NOT NULL;
INSERT INTO counted_games (game_id, count_at)
SELECT id, 0 FROM (
    SELECT id, ROW_NUMBER() OVER (PARTITION BY guild_id ORDER BY ended_at DESC) AS age FROM games
    WHERE guild_id IS NOT NULL AND result IS NOT NULL AND is_private = 0 AND tokens_only = 0
) AS finished WHERE age <= 5000;
